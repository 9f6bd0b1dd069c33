"""Decoding and encoding run beside redaction, a bounded way ahead and behind."""

import threading

import pytest

from kl_anon_core.media.bags import Bag, reading, replacing
from kl_anon_core.settings import Settings
from tests.bags.building import hide_secret, scenes, write_bag
from tests.bags.message_types import MESSAGE_TYPES

COUNT = 40


@pytest.fixture
def bag(tmp_path):
    (tmp_path / "out").mkdir()
    return Bag(write_bag(tmp_path / "bag", "mcap", [MESSAGE_TYPES["jpeg"].topic(scenes(COUNT))]), Settings())


def record(monkeypatch, module, name):
    """A list of the thread of each call."""
    threads, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: threads.append(threading.current_thread()) or function(*given))
    return threads


def test_only_a_few_frames_are_on_their_way(bag, tmp_path, monkeypatch):
    decoded, encoded = record(monkeypatch, reading, "still_picture"), record(monkeypatch, replacing, "encode_image")
    redacted, held = [], []

    def redact(frame):
        redacted.append(threading.current_thread())
        held.append(len(decoded) - len(encoded))
        return hide_secret(frame)

    bag.rewrite(tmp_path / "out", redact)
    assert len(encoded) == COUNT and max(held) <= 6
    assert set(redacted) == {threading.current_thread()}
    assert len({*decoded, *redacted, *encoded}) == 3


@pytest.mark.parametrize("failing", ["still_picture", "redact", "encode_image"])
def test_a_fault_in_any_thread_ends_all_of_them(bag, tmp_path, monkeypatch, failing):
    def fail(*_):
        raise ZeroDivisionError

    if failing != "redact":
        monkeypatch.setattr(reading if failing == "still_picture" else replacing, failing, fail)
    before = set(threading.enumerate())
    with pytest.raises(ZeroDivisionError):
        bag.rewrite(tmp_path / "out", fail if failing == "redact" else hide_secret)
    assert set(threading.enumerate()) <= before
