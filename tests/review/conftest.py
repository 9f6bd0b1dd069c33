import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from kl_anon_core.review.server import ReviewServer
from kl_anon_core.review.session import open_review
from tests.review import street

FLAGS = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS.split())


@pytest.fixture
def page(browser):
    """Fails on any script error, or breach of a page's policy."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    yield page
    page.close()
    assert not faults


@pytest.fixture
def out(tmp_path):
    """The output of a run on the bag tmp_path/drive."""
    street.run(street.write("mcap", tmp_path), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def serve(request):
    def start(folder):
        review = open_review(folder)
        server = ReviewServer(review.__enter__())
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        for last_first in (lambda: review.__exit__(None, None, None)), server.server_close, server.shutdown:
            request.addfinalizer(last_first)
        return server

    return start
