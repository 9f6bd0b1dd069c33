"""What a bag is besides its messages stays, and what is asked to go goes."""

import base64
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing

import numpy as np
import pytest
import yaml
from mcap.reader import make_reader
from mcap.writer import IndexType
from rosbags.highlevel import AnyReader

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.bags.storage.base import StorageFile
from kl_anon_core.media.bags.storage.mcap_writing import McapWriter
from kl_anon_core.media.kinds import is_bag
from kl_anon_core.media.recording import Account, Action, Reason
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.building import scenes
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import actions, anonymise, names, read_file, rows, snapshot, storage_files

ROOT = "rosbag2_bagfile_information"


def channels(serialization="cdr", count=10):
    fix = b.ros_channel("/gps/fix", "sensor_msgs/msg/NavSatFix", [{}] * 3, serialization)
    quiet = b.ros_channel("/quiet", "sensor_msgs/msg/Image", [], serialization)
    return [MESSAGE_TYPES["jpeg"].topic(scenes(count), serialization), b.imu(count, serialization), fix, quiet]


def described(folder):
    return yaml.safe_load((folder / "metadata.yaml").read_bytes())[ROOT]


def counts(description):
    return {e["topic_metadata"]["name"]: e["message_count"] for e in description["topics_with_message_count"]}


@pytest.mark.parametrize("compression", ["none", "lz4", "zstd"])
def test_mcap_keeps_channels_compression_and_message_fields(tmp_path, compression):
    source = write_mcap(tmp_path / "in.mcap", channels(), compression=compression, chunk_size=2000)
    given, got = read_file(source), read_file(anonymise(source, tmp_path / "out").path)
    assert (got.topics, got.layout) == (given.topics, given.layout)
    assert [row._replace(data=0) for row in got.rows] == [row._replace(data=0) for row in given.rows]


@pytest.mark.parametrize(
    "options",
    [
        {"use_chunking": False},
        {"index_types": IndexType.NONE, "use_statistics": False, "repeat_channels": False, "repeat_schemas": False},
        {"repeat_schemas": False},
        {"index_types": IndexType.CHUNK},
    ],
)
def test_mcap_needs_neither_chunks_nor_indexes(tmp_path, options):
    expected = anonymise(write_mcap(tmp_path / "full.mcap", channels()), tmp_path / "expected")
    result = anonymise(write_mcap(tmp_path / "in.mcap", channels(), **options), tmp_path / "out")
    assert rows(result.path) == rows(expected.path)
    assert (result.bag.plan, result.account) == (expected.bag.plan, expected.account)


@pytest.mark.parametrize("compression", [None, "lz4", "bz2"])
def test_ros1_keeps_connections_and_compression(tmp_path, compression):
    source = b.write_ros1(tmp_path / "in.bag", channels("ros1"), compression, chunk_bytes=2000)
    result = anonymise(source, tmp_path / "out")
    given, got = read_file(source), read_file(result.path)
    assert (got.topics, got.layout) == (given.topics, given.layout)
    assert [row[:2] for row in got.rows] == [row[:2] for row in given.rows]
    if compression == "lz4":  # ROS's decoder takes only independent blocks with a checksum and no stated size
        assert result.path.read_bytes().count(b"\x04\x22\x4d\x18\x64") == source.read_bytes().count(b"compression=lz4")


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize("compression", [None, "file", "message"])
def test_thinned_and_dropped_topics_are_described_truly(tmp_path, storage, compression):
    source = b.write_bag(tmp_path / "bag", storage, channels(), compression)
    result = anonymise(source, tmp_path / "out", fps=2, drop_topics=["/gps/*", "/typo"])
    expected = {"/camera": 2, "/imu": 10, "/quiet": 0}
    assert [(id.index, id.stamp_ns) for id in result.ids] == [(n, b.START_NS + n * b.PERIOD_NS) for n in (0, 5)]
    assert counts(described(result.path)) == expected
    assert result.account.tallies["/camera"].left_out == {Reason.THINNED: 8}
    assert result.account.tallies["/gps/fix"].left_out.total() == 3
    assert result.account.notes == ["--drop-topics /typo matches no topic"]
    assert names(result.path) == names(source)
    assert not any(b"/gps/fix" in data for data in snapshot(result.path).values())
    with AnyReader([result.path]) as reader:
        assert {name: topic.msgcount for name, topic in reader.topics.items()} == expected
        assert len([reader.deserialize(data, c.msgtype) for c, _, data in reader.messages()]) == 12


def test_the_description_inside_a_file_is_brought_up_to_date(tmp_path):
    source = b.write_bag(tmp_path / "bag", "sqlite3", channels()) / "bag.db3"
    with closing(sqlite3.connect(anonymise(source, tmp_path / "out", fps=2).path)) as database:
        (text,) = database.execute("SELECT metadata FROM metadata").fetchone()
    assert counts(yaml.safe_load(text))["/camera"] == 2


SAVED = {
    "bom_crlf": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "utf16": lambda text: text.encode("utf-16"),
    "stale_counts": lambda text: text.replace("message_count: 10", "message_count: 4").encode(),
    "renamed_file": lambda text: text.replace("bag.db3", "older_name.db3").encode(),
    "cut_off": lambda text: text.encode()[:300],
    "empty": lambda text: b"",
    "not_yaml": lambda text: b"{[\0",
    "wrong_shapes": lambda text: (
        f"{ROOT}: {{version: 5, topics_with_message_count: [3], relative_file_paths: 7}}".encode()
    ),
    "missing": None,
}


@pytest.mark.parametrize("how", SAVED)
def test_metadata_as_people_save_it(tmp_path, how):
    source = b.write_bag(tmp_path / "bag", "sqlite3", channels())
    expected, metadata = anonymise(source, tmp_path / "expected"), source / "metadata.yaml"
    metadata.write_bytes(SAVED[how](metadata.read_text())) if SAVED[how] else metadata.unlink()
    result = anonymise(source, tmp_path / "out")
    assert rows(result.path) == rows(expected.path)
    assert result.account.tallies == expected.account.tallies
    assert counts(described(result.path)) == counts(described(expected.path))
    with AnyReader([result.path]) as reader:
        assert len(list(reader.messages())) == 23
    if how in ("bom_crlf", "utf16"):
        assert described(result.path) == described(expected.path)
        assert not result.account.notes


def test_splits_that_the_metadata_omits_or_that_are_gone(tmp_path):
    source = b.write_bag(tmp_path / "bag", "mcap", channels())
    for name in ("bag_2.mcap", "bag_10.mcap"):
        shutil.copy(source / "bag.mcap", source / name)
    (source / "bag_11.mcap").touch()
    (source / "photo.jpg").write_bytes(b.compress(scenes(1)[0]))
    result = anonymise(source, tmp_path / "out")
    assert described(result.path)["relative_file_paths"] == ["bag.mcap", "bag_2.mcap", "bag_10.mcap"]
    assert len(names(result.path)) == 4
    assert [id.index for id in result.ids] == list(range(30))
    assert actions(result.bag)["photo.jpg"] is actions(result.bag)["bag_11.mcap"] is Action.DROP
    assert any("bag_11.mcap" in note and "lost" in note for note in result.account.notes)


def test_the_unpacked_twin_that_playback_leaves_is_not_read_twice(tmp_path):
    source = b.write_bag(tmp_path / "bag", "mcap", channels(), "file")
    shutil.copy(b.write_bag(tmp_path / "twin", "mcap", channels()) / "twin.mcap", source / "bag.mcap")
    assert len(rows(anonymise(source, tmp_path / "out").path)) == 23


def test_names_stay_text(tmp_path):
    camera = MESSAGE_TYPES["raw"].topic(scenes(1), name="/caméra'; DROP TABLE topics; --")
    source = b.write_bag(tmp_path / "bag", "sqlite3", [camera, b.Channel("007", "a/msg/B", [b"\0\1\0\0"], b"bool on")])
    result = anonymise(source.rename(tmp_path / "ride 100%? #1 路"), tmp_path / "out")
    assert counts(described(result.path)) == {camera.name: 1, "007": 1}


def test_attachments_and_metadata_records_with_pictures_are_withheld(tmp_path):
    jpeg = b.compress(scenes(1)[0])
    attachments = [
        ("calibration.yaml", "text/yaml", b"fx: 1"),
        ("innocent.bin", "", jpeg),
        ("padded.bin", "", bytes(999) + jpeg),
        ("photos.zip", "", b"PK\x03\x04" + bytes(99)),
    ]
    metadata = [("rider", {"weight": "70"}), ("preview", {"image": base64.b64encode(jpeg).decode()})]
    result = anonymise(write_mcap(tmp_path / "in.mcap", [b.imu(1)], attachments, metadata), tmp_path / "out")
    with result.path.open("rb") as file:
        reader = make_reader(file)
        assert [(a.name, a.media_type, a.data) for a in reader.iter_attachments()] == attachments[:1]
        assert [(m.name, m.metadata) for m in reader.iter_metadata()] == metadata[:1]
    assert sum(tally.left_out.total() for tally in result.account.tallies.values()) == 4
    assert result.bag.plan.identifiers == ("attachments: rider, calibration.yaml",)


def test_the_plan_lists_what_masks_do_not_touch(tmp_path):
    log = b.ros_channel("/rosout", "rcl_interfaces/msg/Log", [{}])
    audio = b.Channel("/mic", "audio_common_msgs/msg/AudioData", [b"\0\1\0\0\0\0\0\0"], b"uint8[] data")
    bag = Bag(write_mcap(tmp_path / "in.mcap", [*channels(), log, audio]), Settings())
    assert bag.plan.identifiers == ("GNSS: /gps/fix", "logs: /rosout", "audio: /mic")
    assert [(t.name, t.count) for t in bag.plan.treatments if t.action is Action.REDACT] == [
        ("/camera", 10),
        ("/quiet", 0),
    ]


def test_ordinary_data_is_not_mistaken_for_pictures(tmp_path):
    random = np.random.default_rng(0)
    arrays = [
        random.bytes(1 << 24),
        random.choice(3, 1 << 18, p=(0.8, 0.1, 0.1)).astype(np.uint8).tobytes(),
        np.arange(1 << 16, dtype=">u4").tobytes(),
        np.arange(1 << 16, dtype="<u4").tobytes(),
        b"encoding: rgb8, format: jpeg, mono8 bayer_rggb8 " * 99,
    ]
    blobs = b.ros_channel("/data", "rig_msgs/msg/Blob", [{"content": array} for array in arrays[::-1]])
    grid = {"width": 64, "height": 64, "data": arrays[1][:4096]}
    costs = b.ros_channel("/costmap_updates", "map_msgs/msg/OccupancyGridUpdate", [grid])
    source = write_mcap(tmp_path / "in.mcap", [blobs, costs], compression="none")
    result = anonymise(source, tmp_path / "out")
    assert rows(result.path) == rows(source)
    assert set(actions(result.bag).values()) == {Action.COPY}


def test_a_bag_without_pictures_is_not_read_to_find_frames(tmp_path, monkeypatch):
    bag = Bag(write_mcap(tmp_path / "in.mcap", channels()[1:]), Settings())
    monkeypatch.delattr(StorageFile, "batches")
    assert list(bag.frames(Account())) == []


def test_a_write_that_goes_wrong_is_noticed(tmp_path, monkeypatch):
    write = McapWriter.write
    monkeypatch.setattr(McapWriter, "write", lambda self, batch: write(self, type(batch)(batch.messages[1:])))
    with pytest.raises(KlAnonError, match="did not read back"):
        anonymise(write_mcap(tmp_path / "in.mcap", channels()), tmp_path / "out")


def test_what_is_no_bag(tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.db")) as database:
        database.execute("CREATE TABLE photos(name)")
    (tmp_path / "metadata.yaml").write_text("version: 2\ncamera: front")
    (tmp_path / "photo.mcap").write_bytes(b.compress(scenes(1)[0]))
    assert not any(map(is_bag, (tmp_path, *tmp_path.iterdir())))
    assert is_bag(write_mcap(tmp_path / "no suffix", channels()))


_KILLED = """
import os, pathlib, signal, sys
from kl_anon_core.media.bags import Bag
from kl_anon_core.settings import Settings
from tests.bags.building import hide_secret

def redact(frame):
    return hide_secret(frame) if frame.id.index < 40 else os.kill(os.getpid(), signal.SIGKILL)

Bag(pathlib.Path(sys.argv[1]), Settings()).rewrite(pathlib.Path(sys.argv[2]), redact)
"""


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_no_raw_data_stays_behind_after_a_kill(tmp_path, storage, pytestconfig):
    source = b.write_bag(tmp_path / "bag", storage, [MESSAGE_TYPES["raw"].topic(scenes(50))], "file")
    before, scratch = snapshot(source), tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, "-c", _KILLED, source, scratch]
    run = subprocess.run(command, env=os.environ | {"TMPDIR": str(scratch)}, cwd=pytestconfig.rootpath)
    assert run.returncode == -signal.SIGKILL
    assert snapshot(source) == before
    assert (bytes(24) + b"\xff" * 24) * 2 not in b"".join(snapshot(scratch).values())


@pytest.mark.parametrize("storage", ["mcap", "sqlite3", "ros1"])
def test_memory_does_not_grow_with_length(tmp_path, storage):
    serialization, peaks = "ros1" if storage == "ros1" else "cdr", []
    for count in (200, 200, 1200):  # the first run fills caches
        made = [MESSAGE_TYPES["raw"].topic(scenes(1), serialization), b.imu(10, serialization)]
        for channel in made:
            channel.times = np.linspace(0, 10**10, count * len(channel.payloads), dtype=int).tolist()
            channel.payloads *= count
        folder = tmp_path / str(len(peaks))
        (folder / "out").mkdir(parents=True)
        (source,) = storage_files(b.write_bag(folder / "in.bag", storage, made))
        tracemalloc.start()
        Bag(source, Settings(fps=1)).rewrite(folder / "out", b.hide_secret)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.2 * peaks[1]


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
@pytest.mark.parametrize("stated", ["''", "", "rosbag_v2"])
def test_an_empty_or_wrong_storage_identifier_is_corrected(tmp_path, storage, stated):
    source = b.write_bag(tmp_path / "bag", storage, [b.imu(3)])
    text = (source / "metadata.yaml").read_text()
    (source / "metadata.yaml").write_text(text.replace(f"identifier: {storage}", f"identifier: {stated}"))
    written = anonymise(source, tmp_path / "out").path
    assert f"storage_identifier: {storage}\n" in (written / "metadata.yaml").read_text()
    with AnyReader([written]) as reader:
        assert len(list(reader.messages())) == 3
