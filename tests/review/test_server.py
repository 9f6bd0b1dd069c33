import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from kl_anon_core.errors import KlAnonError
from kl_anon_core.review.session import open_review
from tests.bags.building import compress
from tests.review import street
from tests.review.street import outstanding


def request(url, name, order=None, **headers):
    address = urlsplit(url)
    body = order if isinstance(order, bytes | None) else json.dumps({"version": 0} | order)
    with closing(HTTPConnection(address.netloc)) as connection:
        headers = {"Content-Type": "application/json"} | {key.replace("_", "-"): one for key, one in headers.items()}
        connection.request("POST" if body else "GET", address.path + name, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_only_its_own_page_is_answered(out, serve):
    server = serve(out)
    url, drop = server.url, {"kind": "drop"}
    assert server.server_address[0] == "127.0.0.1"
    for name in "", "review.js", "state", "frame/0/0", "picture/0/0", "report.html":
        assert request(url, name)[0] == 200
        assert request(url.replace(server.token + "/", ""), name)[0] == 403
        assert request(url.replace(server.token, "x" * len(server.token)), name)[0] == 403
        assert request(url, name, Host=f"example.org:{server.server_port}")[0] == 403
        assert request(url, name, Origin="http://example.org")[0] == 403
    for origin in "null", "http://127.0.0.1:1":
        assert request(url, "decide", drop, Origin=origin)[0] == 403
    assert request(url, "decide", drop, Content_Type="text/plain")[0] == 404
    for name in "ledger/drive.sqlite", "../drive/drive.mcap", "..%2f..%2fdrive", "picture/0/-1", "drive/drive.mcap":
        assert request(url, name)[0] == 404
    assert outstanding(out) == (1, 0)


@pytest.mark.parametrize(
    ("order", "status"),
    [
        (b"{", 400),
        (b"[" * 4000, 400),
        (b" " * 5000, 413),
        ({"kind": "format"}, 400),
        ({"kind": "draw", "box": [0, 0, float("nan"), 9]}, 400),
        ({"kind": "draw", "box": [900, 900, 950, 950]}, 409),
        ({"kind": "draw", "box": [50, 50, 10, 10]}, 409),
        ({"kind": "drop", "position": -1}, 409),
        ({"kind": "drop", "camera": 1}, 409),
        ({"kind": "drop", "version": 7}, 409),
        ({"kind": "remove", "row": 99}, 409),
        ({"kind": "approve", "event": "none"}, 409),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_decides_nothing(out, serve, order, status):
    answer = request(serve(out).url, "decide", order)
    assert answer[0] == status and json.loads(answer[1])["error"]
    assert outstanding(out) == (1, 0)


@pytest.mark.parametrize("way", ["still", "ledger", "bag", "bag file", "report"])
def test_nothing_outside_the_folder_is_served(out, tmp_path, serve, way):
    raw = tmp_path / "raw.jpg"
    raw.write_bytes(compress(street.picture(0)))
    name, link, target = {
        "still": (f"picture/0/{street.PEAK}", next(out.rglob("*.jpg")), raw),
        "ledger": (f"picture/0/{street.PEAK}", None, None),
        "bag": ("picture/0/0", out / "drive", tmp_path / "drive"),
        "bag file": ("picture/0/0", out / "drive/drive.mcap", tmp_path / "drive/drive.mcap"),
        "report": ("report.html", out / "report.html", raw),
    }[way]
    if link:
        shutil.move(link, tmp_path / "aside")
        link.symlink_to(target)
    else:
        with closing(sqlite3.connect(out / "ledger/drive.sqlite")) as ledger, ledger:
            ledger.execute("UPDATE frames SET still = '../raw.jpg' WHERE still IS NOT NULL")
    status, body = request(serve(out).url, name)
    assert status == 409 and b"leads out of the output folder" in body


def test_decisions_survive_a_kill_and_a_torn_line(out):
    command = [sys.executable, "-m", "kl_anon_core", "review", out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            [event] = json.loads(request(url, "state")[1])["events"]
            assert request(url, "decide", {"kind": "approve", "event": event["id"]})[0] == 200
        finally:
            process.kill()
    log = out / "ledger/corrections.jsonl"
    log.write_bytes(log.read_bytes() + b'{"format": 1, "id": 2, "at')
    with open_review(out) as session:
        session.drop(0, 0)
    assert outstanding(out) == (0, 2)

    log.write_bytes(log.read_bytes().replace(b'"format": 1', b'"format": 2'))
    with pytest.raises(KlAnonError, match="not of format 1"):
        outstanding(out)
