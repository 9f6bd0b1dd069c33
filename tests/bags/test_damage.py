"""Damaged bags end in a salvage with a true account, or in a clear error."""

import os
import random
import resource
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.recording import Reason
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.bare_files import pack_file, write_foxy_sqlite, write_mcap
from tests.bags.building import scenes
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import anonymise, names, payloads, rows, snapshot

COUNT = 12
HEADROOM_BYTES = 512 << 20
TRIALS = int(os.environ.get("KL_ANON_DAMAGE_TRIALS", 30))


def channels(serialization):
    cameras = [MESSAGE_TYPES[name].topic(scenes(COUNT), serialization, f"/{name}") for name in ("jpeg", "ffmpeg_h264")]
    return [*cameras, b.imu(COUNT, serialization)]


def _sqlite(path):
    write_foxy_sqlite(path, channels("cdr")).close()
    return path


def _mcap(compression, **options):
    return lambda path: write_mcap(path, channels("cdr"), compression=compression, chunk_size=4000, **options)


def _ros1(compression):
    return lambda path: b.write_ros1(path, channels("ros1"), compression, chunk_bytes=4000)


CONTAINERS = {
    "zstd.mcap": _mcap("zstd"),
    "lz4.mcap": _mcap("lz4"),
    "unchecked.mcap": _mcap("none", enable_crcs=False),
    "unchunked.mcap": _mcap("none", use_chunking=False),
    "packed.mcap": lambda path: pack_file(_mcap("none")(path)),
    "plain.bag": _ros1(None),
    "lz4.bag": _ros1("lz4"),
    "bz2.bag": _ros1("bz2"),
    "plain.db3": _sqlite,
    "packed.db3": lambda path: pack_file(_sqlite(path)),
}


def damage(data, trial):
    chance, damaged = random.Random(trial), bytearray(data)
    at = chance.randrange(16, len(data))
    if trial % 5 == 0:
        del damaged[at:]
    elif trial % 5 == 1:
        damaged[at : at + 4096] = bytes(len(damaged[at : at + 4096]))
    else:
        for _ in range(chance.choice((1, 1, 4, 30))):
            damaged[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    return damaged


def try_damaged_copies(folder):
    for name, write in CONTAINERS.items():
        source, salvaged = write(folder / name), 0
        sound = source.read_bytes()
        for trial in range(TRIALS):
            print(name, trial, flush=True)
            source.write_bytes(damage(sound, trial))
            shutil.rmtree(folder / "out", ignore_errors=True)
            try:
                result = anonymise(source, folder / "out")
            except KlAnonError as error:
                assert "\n" not in str(error)
                assert "read back" not in str(error)
                continue
            salvaged += 1
            tallies, written = result.account.tallies.values(), rows(result.path)
            assert len(written) == sum(tally.written for tally in tallies)
            assert sum(tally.read for tally in tallies) >= 3 * COUNT or result.account.notes
            for row in written:
                if b"\xff\xd8\xff\xe0\0\x10JFIF" in row.data:
                    assert not b.shows_secret(b.decompress(row.data[row.data.index(b"\xff\xd8\xff\xe0") :]))
        assert salvaged or name.startswith("packed")


def test_damaged_copies_under_a_memory_cap(tmp_path, pytestconfig):
    command = [sys.executable, "-m", "tests.bags.test_damage", tmp_path]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=10 * TRIALS)
    assert run.returncode == 0, run.stdout[-30:] + run.stderr


@pytest.mark.parametrize("name", [name for name in CONTAINERS if not name.startswith("packed")])
def test_a_cut_off_bag_keeps_what_is_whole(tmp_path, name):
    source = CONTAINERS[name](tmp_path / name)
    whole = rows(anonymise(source, tmp_path / "whole").path, "/imu")
    source.write_bytes(source.read_bytes()[: source.stat().st_size * 2 // 3 + 1])
    result = anonymise(source, tmp_path / "out")
    kept = rows(result.path, "/imu")
    assert 3 <= len(kept) < COUNT
    assert kept == whole[: len(kept)]
    assert any("cut off" in note or "lost" in note for note in result.account.notes)


@pytest.mark.parametrize("name", ["zstd.mcap", "lz4.bag", "bz2.bag"])
def test_a_damaged_chunk_costs_its_own_messages_only(tmp_path, name):
    source = CONTAINERS[name](tmp_path / name)
    data = bytearray(source.read_bytes())
    start = data.index(b"zstd" if name.endswith("mcap") else b"compression=", len(data) // 2)
    data[start - 20 : start + 80] = bytes(100)
    source.write_bytes(data)
    result = anonymise(source, tmp_path / "out")
    assert 0 < sum(tally.left_out[Reason.LOST] for tally in result.account.tallies.values()) < 10
    assert {tally.read for tally in result.account.tallies.values()} == {COUNT}
    assert rows(result.path, "/imu")[-1].log_ns > b.START_NS + (COUNT - 1) * b.PERIOD_NS


def test_a_damaged_page_costs_its_own_rows_only(tmp_path):
    source = b.write_bag(tmp_path / "bag", "sqlite3", [b.imu(300)])
    data = bytearray((source / "bag.db3").read_bytes())
    page = data.index(b.imu(150).payloads[-1]) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (source / "bag.db3").write_bytes(data)
    tally = anonymise(source, tmp_path / "out").account.tallies["/imu"]
    assert tally.read == 300
    assert 0 < tally.left_out[Reason.LOST] < 15


def test_messages_still_in_the_write_ahead_log_are_read_and_the_input_is_untouched(tmp_path):
    for name in ("live", "bag"):
        (tmp_path / name).mkdir()
    database = write_foxy_sqlite(tmp_path / "live/bag_0.db3", channels("cdr"), journal_mode="WAL")
    for name in ("bag_0.db3", "bag_0.db3-wal"):
        shutil.copy(tmp_path / "live" / name, tmp_path / "bag" / name)
    database.close()
    before = snapshot(tmp_path / "bag")
    result = anonymise(tmp_path / "bag", tmp_path / "out")
    assert len(rows(result.path)) == 3 * COUNT
    assert snapshot(tmp_path / "bag") == before
    assert names(result.path) == ["bag_0.db3", "metadata.yaml"]


def test_a_ros1_recorder_that_never_closed_its_chunk(tmp_path):
    data = bytearray(b.write_ros1(tmp_path / "whole.bag", channels("ros1")).read_bytes())
    for field, size in ((b"index_pos=", 8), (b"size=", 8)):  # the chunk's size is followed by its length
        at = data.index(field) + len(field)
        data[at : at + size] = bytes(size)
    (tmp_path / "in.bag.active").write_bytes(data[: data.index(b"op=\x04") - 20])
    assert anonymise(tmp_path / "in.bag.active", tmp_path / "out").account.tallies["/imu"].written == COUNT - 1


@pytest.mark.parametrize("name", ["raw", "jpeg"])
def test_a_picture_that_damage_moves_to_another_topic_is_withheld(tmp_path, name):
    database = write_foxy_sqlite(tmp_path / "in.db3", [b.imu(30), MESSAGE_TYPES[name].topic(scenes(30))])
    database.execute("UPDATE messages SET topic_id = 1 WHERE id = 60").connection.commit()
    database.close()
    result = anonymise(tmp_path / "in.db3", tmp_path / "out")
    assert payloads(result.path, "/imu") == b.imu(30).payloads
    assert result.account.tallies["/imu"].left_out.total() == 1


def test_a_jpeg_that_decodes_only_in_part_is_reported(tmp_path):
    jpeg = b.compress(scenes(1)[0])
    camera = b.ros_channel("/camera", b.COMPRESSED, [{"data": jpeg[:-300] + jpeg[-2:]}])
    result = anonymise(write_mcap(tmp_path / "in.mcap", [camera]), tmp_path / "out")
    assert result.account.notes == ["/camera: damaged images, written as far as they could be decoded: 1"]
    assert not b.shows_secret(MESSAGE_TYPES["jpeg"].show(payloads(result.path))[0])


def test_images_that_declare_an_absurd_size(tmp_path):
    jpeg = bytearray(b.compress(scenes(1)[0]))
    struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5, 65000, 65000)
    raw = b.raw_fields(scenes(1)[0]) | {"width": 2**31, "height": 2**31}
    made = [b.ros_channel("/raw", b.IMAGE, [raw]), b.ros_channel("/jpeg", b.COMPRESSED, [{"data": bytes(jpeg)}])]
    result = anonymise(write_mcap(tmp_path / "in.mcap", made), tmp_path / "out")
    assert [(tally.read, tally.written) for tally in result.account.tallies.values()] == [(1, 0)] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#ROSBAG V1.2\n" + bytes(99), "rosbag fix"),
        (b"#ROSBAG V2.0\n", "no whole message"),
        (b"\x89MCAP0\r\n", "no whole message"),
        (b"SQLite format 3\0" + bytes(999), "damaged"),
    ],
)
def test_a_file_with_nothing_to_salvage(tmp_path, content, cause):
    (tmp_path / "in.db3").write_bytes(content)
    with pytest.raises(KlAnonError, match=cause):
        Bag(tmp_path / "in.db3", Settings())


if __name__ == "__main__":
    cv2.setNumThreads(0)
    anonymise(CONTAINERS["zstd.mcap"](Path(sys.argv[1], "warm.mcap")), Path(sys.argv[1], "warm"))
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + HEADROOM_BYTES,) * 2)
    try_damaged_copies(Path(sys.argv[1]))
