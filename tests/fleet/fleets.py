"""A fleet of small bags, and what two outputs of it must have in common."""

import json
import os
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

from kl_anon_core.detections import Label
from tests.core.stand_ins import COLOURS, scene, write_bag

FRAMES = 8
PLAIN = ["--device", "cpu", "--no-second-look", "--no-recheck", "--review-risk", "0"]
COMMAND = [sys.executable, "-m", "tests.fleet.watched"]
CAR = COLOURS[Label.VEHICLE], (130, 60, 300, 220)


def pictures(seed, count=FRAMES):
    """No two are alike. A head goes unseen now and then, and every third ride has a car without a plate."""
    odd = {"plate": None, "marks": [CAR]} if seed % 3 == 0 else {}
    return [scene(2 * at, seed, head=None if at % 4 == 2 else COLOURS[Label.HEAD], **odd) for at in range(count)]


def write_fleet(root, count):
    for seed in range(count):
        (root / f"day{seed // 5}").mkdir(parents=True, exist_ok=True)
        write_bag(root / f"day{seed // 5}" / f"ride{seed % 5}", {"/front": pictures(seed)})
    return root


def content(out):
    """Every file's bytes; but the rows of a ledger, and the reports without their time and the corrections' hash."""
    found = {}
    for path in filter(Path.is_file, out.rglob("*")):
        name = path.relative_to(out).as_posix()
        if path.suffix == ".sqlite":
            with closing(sqlite3.connect(path)) as ledger:
                found[name] = list(ledger.iterdump())
        elif name == "qc_summary_report.json":
            found[name] = json.loads(path.read_text()) | {"written_at": None, "review_sha256": None}
        elif name == "report.html":
            found[name] = [line for line in path.read_text().splitlines() if " · written " not in line]
        else:
            found[name] = path.read_bytes()
    return found


def environment(log, **more):
    return os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "WATCH_LOG": str(log)} | more


def logged(log, deed):
    """The process and the subject of each such line that `watched` wrote."""
    lines = [line.split(" ", 2) for line in log.read_text().split("\n")[:-1]] if log.exists() else []
    return [(int(process), subject) for done, process, subject in lines if done == deed]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return found
