"""Writes storage files that have no bag folder round them, as other tools and older recorders do."""

import sqlite3

import zstandard
from mcap.writer import CompressionType, Writer

from tests.bags.building import in_order

QOS = "- history: 1\n  depth: 7\n  reliability: 2\n  durability: 2\n"


def write_mcap(path, channels, attachments=(), metadata=(), compression="zstd", **options):
    """A bare file, whose messages have sequence numbers and publish times of their own."""
    encodings = {"cdr": "ros2msg", "ros1": "ros1msg", "json": "jsonschema"}
    with path.open("wb") as file:
        writer = Writer(file, compression=CompressionType[compression.upper()], **options)
        writer.start("ros2" if all(channel.serialization == "cdr" for channel in channels) else "")
        ids = {}
        for channel in channels:
            encoding = encodings.get(channel.serialization, channel.serialization)
            encoding = "ros2idl" if b"\nIDL: " in channel.definition else encoding
            schema = writer.register_schema(channel.type, encoding, channel.definition)
            qos = {"offered_qos_profiles": QOS}
            ids[id(channel)] = writer.register_channel(channel.name, channel.serialization, schema, qos)
        for number, (log_ns, channel, payload) in enumerate(in_order(channels)):
            writer.add_message(ids[id(channel)], log_ns, payload, publish_time=log_ns - 3, sequence=number + 10)
        for name, media_type, data in attachments:
            writer.add_attachment(1, 2, name, media_type, data)
        for name, values in metadata:
            writer.add_metadata(name, values)
        writer.finish()
    return path


def write_foxy_sqlite(path, channels, journal_mode="MEMORY"):
    """A bare file with no definitions. The database is returned open."""
    database = sqlite3.connect(path)
    database.executescript(
        f"PRAGMA journal_mode={journal_mode}; PRAGMA wal_autocheckpoint=0;"
        "CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT,"
        " offered_qos_profiles TEXT);"
        "CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);"
    )
    ids = {id(channel): number for number, channel in enumerate(channels, start=1)}
    topics = [(ids[id(channel)], channel.name, channel.type, QOS) for channel in channels]
    database.executemany("INSERT INTO topics VALUES (?, ?, ?, 'cdr', ?)", topics)
    rows = [(ids[id(channel)], log_ns, payload) for log_ns, channel, payload in in_order(channels)]
    database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", rows)
    database.commit()
    return database


def pack_file(path):
    """Compress a file as a whole, as rosbag2 does."""
    packed = path.with_name(path.name + ".zstd")
    packed.write_bytes(zstandard.compress(path.read_bytes()))
    path.unlink()
    return packed
