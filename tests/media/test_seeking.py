"""One stream's frames from a given time are those that a whole pass gives."""

import numpy as np
import pytest

from kl_anon_core.media.bags.storage.chunked import ChunkedFile
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.message_types import MESSAGE_TYPES
from tests.media.scenes import scene, write_tracks


def assert_seeks(path, stream, starts):
    recording = open_recording(path, Settings())
    whole = [frame for frame in recording.frames(Account()) if frame.id.stream == stream]
    assert [frame.id for frame in recording.frames(Account(), stream)] == [frame.id for frame in whole]
    for start in starts:
        found = list(recording.frames(Account(), stream, whole[start].id.stamp_ns))
        assert [frame.id.stamp_ns for frame in found] == [frame.id.stamp_ns for frame in whole[start:]]
        assert np.array_equal(found[0].picture.rgb(), whole[start].picture.rgb())
    assert not list(recording.frames(Account(), stream, whole[-1].id.stamp_ns + 1))
    assert not list(recording.frames(Account(), "absent"))


def cameras(serialization):
    return [MESSAGE_TYPES["jpeg"].topic(b.scenes(12), serialization, name) for name in ("/camera", "/camera2")]


@pytest.mark.parametrize("storage", ["mcap", "sqlite3", "ros1"])
def test_a_bag(tmp_path, storage):
    path = tmp_path / ("a.bag" if storage == "ros1" else "bag")
    assert_seeks(b.write_bag(path, storage, cameras("ros1" if storage == "ros1" else "cdr")), "/camera2", (0, 5, 11))


def test_the_chunks_before_the_start_are_not_read(tmp_path, monkeypatch):
    b.write_ros1(tmp_path / "a.bag", cameras("ros1"), chunk_bytes=1)
    bag, chunks, read = open_recording(tmp_path / "a.bag", Settings()), [], ChunkedFile._batch_of
    *_, last = bag.frames(Account(), "/camera")
    monkeypatch.setattr(ChunkedFile, "_batch_of", lambda *given: chunks.append(given) or read(*given))
    assert len(list(bag.frames(Account(), "/camera", last.id.stamp_ns))) == len(chunks) == 1


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts", "a.avi"])
def test_a_video(tmp_path, name):
    pictures = [scene(3 * shift) for shift in range(16)]
    assert_seeks(write_tracks(tmp_path / name, pictures, pictures[::-1]), f"{name}/track2", (0, 4, 6, 15))
