from threading import Thread

import pytest

from kl_anon_core.review.server import ReviewServer
from kl_anon_core.review.session import open_review
from tests.review import street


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
