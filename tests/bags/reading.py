"""Reads bags with other people's readers, and runs ours."""

import io
import sqlite3
import tempfile
from collections import namedtuple
from contextlib import closing
from pathlib import Path

import zstandard
from mcap.reader import NonSeekingReader, SeekingReader
from natsort import natsorted
from rosbags import rosbag1

from kl_anon_core.media.bags import Bag
from kl_anon_core.media.recording import Account
from kl_anon_core.settings import Settings
from tests.bags.building import hide_secret

Row = namedtuple("Row", "topic log_ns data sequence publish_ns", defaults=(0, 0))
Read = namedtuple("Read", "rows topics layout")  # layout: what else has to stay, such as compression and columns
Result = namedtuple("Result", "path bag ids account")


def unpacked(data):
    is_packed = data.startswith(b"\x28\xb5\x2f\xfd")
    return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read() if is_packed else data


def storage_files(path):
    files = natsorted(path.iterdir()) if path.is_dir() else [path]
    return [file for file in files if {".mcap", ".db3", ".bag", ".zstd", ".zst"} & {file.suffix}]


def read_file(path):
    data = unpacked(path.read_bytes())
    if data.startswith(b"\x89MCAP"):
        return _read_mcap(data)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(data)
        return _read_ros1(copy) if data.startswith(b"#ROSBAG") else _read_sqlite(copy)


def rows(path, topic=None):
    return [row for file in storage_files(path) for row in read_file(file).rows if topic in (None, row.topic)]


def payloads(path, topic="/camera"):
    return [unpacked(row.data) for row in rows(path, topic)]


def _read_mcap(data):
    def read(reader):
        found = reader(io.BytesIO(data), validate_crcs=True).iter_messages(log_time_order=False)
        return [Row(channel.topic, m.log_time, m.data, m.sequence, m.publish_time) for _, channel, m in found]

    found, reader = read(NonSeekingReader), SeekingReader(io.BytesIO(data))
    assert sorted(found) == sorted(read(SeekingReader))
    summary = reader.get_summary()
    topics = {id: (channel, summary.schemas.get(channel.schema_id)) for id, channel in summary.channels.items()}
    return Read(found, topics, (reader.get_header().profile, {chunk.compression for chunk in summary.chunk_indexes}))


def _read_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        query = "SELECT name, timestamp, data FROM messages JOIN topics ON topics.id = topic_id ORDER BY messages.id"
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        columns = {name: [column[1] for column in database.execute(f"PRAGMA table_info({name})")] for name in tables}
        kept = tables - {"messages", "metadata"}
        topics = {name: database.execute(f"SELECT * FROM {name}").fetchall() for name in kept}
        return Read([Row(*row) for row in database.execute(query)], topics, columns)


def _read_ros1(path):
    with rosbag1.Reader(path) as reader:
        found = [Row(connection.topic, log_ns, bytes(data)) for connection, log_ns, data in reader.messages()]
        topics = [connection[:-1] for connection in reader.connections]
    return Read(found, topics, {name for name in (b"bz2", b"lz4") if b"compression=" + name in path.read_bytes()})


def anonymise(path, folder, redact=hide_secret, **settings):
    """Both passes, with the checks that hold for every bag."""
    bag, seen, met = Bag(path, Settings(**settings)), Account(), []
    ids = [frame.id for frame in bag.frames(seen)]
    folder.mkdir()
    account = bag.rewrite(folder, lambda frame: met.append(frame.id) or redact(frame))
    assert met == ids
    assert names(folder) == [path.name]
    for stream, tally in seen.tallies.items():
        assert tally.read == sum(id.stream == stream for id in ids) + tally.left_out.total()
    for tally in account.tallies.values():
        assert tally.read == tally.written + tally.left_out.total()
    return Result(folder / path.name, bag, ids, account)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names(folder):
    return sorted(child.name for child in folder.iterdir())


def actions(bag):
    return {treatment.name: treatment.action for treatment in bag.plan.treatments}
