"""Reads what the nodes publish and write."""

import json
from contextlib import closing
from dataclasses import astuple

import numpy as np

from kl_anon_core import Settings
from kl_anon_core.media.bags import Bag, read_picture
from kl_anon_core.media.recording import Account
from kl_anon_core.store.layout import LEDGERS, REPORT
from kl_anon_core.store.ledger import Ledger
from tests.bags import building

# The planted pattern of tests.bags.building, as the setting that hides it.
HIDE_SECRET = {
    "always_mask": ["*=" + ",".join(map(str, np.divide(building.SECRET, (building.WIDTH, building.HEIGHT) * 2)))],
    "redaction": "solid",
}


def pixels(message):
    """Of an Image or a CompressedImage."""
    if hasattr(message, "format"):
        return building.decompress(message.data)
    if message.encoding != "rgb8":
        return read_picture(message, "", Settings()).rgb()
    return np.frombuffer(message.data, np.uint8).reshape(message.height, message.width, 3)


def recorded_pictures(ride):
    return [frame.picture.rgb() for frame in Bag(ride / "bag", Settings()).frames(Account())]


def report_of(out):
    return json.loads((out / REPORT).read_text())


def entries_of(out):
    [path] = (out / LEDGERS).glob("*.sqlite")
    with closing(Ledger(path)) as ledger:
        return list(ledger.entries())


def assert_equal_ledgers(out, expected):
    np.testing.assert_equal(*([astuple(entry) for entry in entries_of(folder)] for folder in (out, expected)))


def files_of(out):
    """Every file but the ledger and the reports, which name their own folder or time."""
    kept = (path for path in out.rglob("*") if path.is_file() and path.parent not in (out / LEDGERS, out))
    return {path.relative_to(out): path.read_bytes() for path in kept}
