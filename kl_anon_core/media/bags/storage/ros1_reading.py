"""Reads ROS 1 bags, sound or not."""

import re
import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags.storage import salvage
from kl_anon_core.media.bags.storage.base import MALFORMED, Message, MessageBatch, Samples
from kl_anon_core.media.bags.storage.chunked import ChunkedFile, IndexEntry
from kl_anon_core.media.bags.storage.compression import Chunk, unpack
from kl_anon_core.media.bags.storage.ros1_writing import (
    HEADER_BYTES,
    MAGIC,
    OP_FIRST,
    SECOND,
    SORTED,
    Op,
    Ros1Writer,
    connection_record,
    pack_fields,
)
from kl_anon_core.media.bags.storage.salvage import read_at, read_record
from kl_anon_core.media.bags.topics import Buffer, Topic

_CHUNK_START = re.compile(
    rb"[\x28\x29]\0\0\0(\x04\0\0\0op=\x05|\x09\0\0\0size=....|[\x0f\x10]\0\0\0compression=(none|bz2|lz4)){3}", re.DOTALL
)
_CONNECTION_FIELDS = {b"type", b"md5sum", b"message_definition"}
_MAX_HEADER_BYTES = 1 << 16

Fields = dict[bytes, bytes]


def _number(data: Buffer) -> int:
    return struct.unpack("<I" if len(data) == 4 else "<Q", data)[0]


def _fields(data: Buffer) -> Fields:
    fields, offset = {}, 0
    while offset < len(data):
        end = offset + 4 + int.from_bytes(data[offset : offset + 4], "little")
        name, value = bytes(data[offset + 4 : end]).split(b"=", 1)
        fields[name], offset = value, end
    if offset > len(data):
        raise ValueError("a field does not fit")
    return fields


def _head(data: Buffer, offset: int) -> tuple[Fields, int, int]:
    """A record's header, and the start and length of its data."""
    start = offset + 4 + struct.unpack_from("<I", data, offset)[0]
    (length,) = struct.unpack_from("<I", data, start)
    return _fields(data[offset + 4 : start]), start + 4, length


def _read_head(file: IO[bytes], offset: int) -> tuple[Fields, int, int]:
    size = min(_number(read_at(file, offset, 4)), _MAX_HEADER_BYTES)
    fields, start, length = _head(read_at(file, offset, size + 8), 0)
    return fields, offset + start, length


class Ros1File(ChunkedFile):
    identifier = "ros1"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._connections: dict[int, bytes] = {}
        self._doubtful: set[int] = set()

    def writer(self, path: Path, channels: Collection[int]) -> Ros1Writer:
        return Ros1Writer(path, {channel: self._connection(channel) for channel in channels})

    def _connection(self, channel: int) -> bytes:
        """A record that is damaged in both its copies is mended, or other readers would refuse the whole bag."""
        if channel not in self._doubtful or not self.damage:
            return self._connections[channel]
        topic = self.topics[channel]
        name, text = topic.name.encode(), topic.definition.decode(errors="replace").encode()
        data = pack_fields(topic=name, type=topic.type.encode(), md5sum=b"*", message_definition=text)
        return connection_record(channel, name, data)

    def _read_index(self, file: IO[bytes], samples: Samples | None) -> bool:
        if read_at(file, 0, len(MAGIC)) != MAGIC:
            raise KlAnonError(f"{self.path} is not in bag format 2.0; convert it with 'rosbag fix'")
        try:
            index = self._index(file)
        except MALFORMED:
            self._connections.clear()
            self.topics.clear()
            self._doubtful.clear()
            self._note("its index is missing or damaged, and is made again")
            return False
        if self._doubtful and samples:  # the chunks hold a second copy of each connection
            return False
        return self._sample(file, samples, index)

    def _chunk_at(self, file: IO[bytes], offset: int) -> MessageBatch:
        return self._chunk(file, *_read_head(file, offset))[0]

    def _index(self, file: IO[bytes]) -> list[IndexEntry]:
        header, _, _ = _read_head(file, len(MAGIC))
        if header.get(b"encryptor", b"rosbag/NoEncryptor") not in (b"", b"rosbag/NoEncryptor"):
            raise KlAnonError(f"{self.path} is encrypted; decrypt it with 'rosbag decrypt'")
        offset, chunks, self.counts = _number(header[b"index_pos"]), [], Counter()
        if not offset:
            raise ValueError("the bag was never closed")
        while offset != salvage.file_size(file):
            fields, start, length = _read_head(file, offset)
            data, offset = read_record(file, start, length), start + length
            if fields[b"op"][0] == Op.CONNECTION:
                self._connect(fields, data)
            else:
                counts = dict(struct.iter_unpack("<II", data))
                seconds, nanoseconds = struct.unpack("<II", fields[b"end_time"])
                chunks.append(IndexEntry(_number(fields[b"chunk_pos"]), list(counts), seconds * SECOND + nanoseconds))
                self.counts.update(counts)
        stated = _number(header[b"conn_count"]), _number(header[b"chunk_count"])
        if stated != (len(self.topics), len(chunks)) or not self.counts.keys() <= self.topics.keys():
            raise ValueError("the index is incomplete")
        return sorted(chunks)

    def _scan(self, file: IO[bytes]) -> Iterator[MessageBatch]:
        offset, size = len(MAGIC), salvage.file_size(file)
        while offset < size:
            batch = None
            try:
                fields, start, length = _read_head(file, offset)
                op, end = Op(fields[b"op"][0]), start + length
                if op == Op.CHUNK:
                    batch, end = self._chunk(file, fields, start, length)
                elif op == Op.CONNECTION:
                    self._connect(fields, read_record(file, start, length))
                elif not self._is_sound(op, fields, length):
                    raise ValueError("no record starts here")
            except MALFORMED:
                end = salvage.find_next(file, _CHUNK_START, offset + 1)
                self._note(salvage.unreadable(offset, end))
            if batch:
                yield batch
            offset = end
        if offset > size:
            self._note(salvage.cut_off(size))

    @staticmethod
    def _is_sound(op: Op, fields: Fields, length: int) -> bool:
        """Whether a record that holds no messages can be skipped by its length."""
        if op == Op.BAG_HEADER:
            return b"index_pos" in fields and length < HEADER_BYTES + 8
        return op != Op.MESSAGE and length == _number(fields[b"count"]) * (12 if op == Op.INDEX else 8)

    def _connect(self, fields: Fields, data: Buffer) -> None:
        channel, described = _number(fields[b"conn"]), _fields(data)
        topic = Topic(
            fields[b"topic"].decode(errors="replace"),
            described.get(b"type", b"").decode(errors="replace"),
            described.get(b"message_definition", b""),
            "ros1msg",
            "ros1",
            is_latching=described.get(b"latching") == b"1",
        )
        text = b" ".join((fields[b"topic"], *described, *described.values())).decode(errors="replace")
        is_sound = described.keys() >= _CONNECTION_FIELDS and "\N{REPLACEMENT CHARACTER}" not in text
        if self.topics.get(channel, topic) != topic:
            self._note(f"it describes connection {channel} in two ways, so one of them is damaged")
        if channel not in self.topics or (is_sound and channel in self._doubtful):
            self.topics[channel], self._connections[channel] = topic, connection_record(channel, fields[b"topic"], data)
            self._doubtful = self._doubtful - {channel} if is_sound else self._doubtful | {channel}

    def _chunk(self, file: IO[bytes], fields: Fields, start: int, length: int) -> tuple[MessageBatch, int]:
        """The chunk's messages, and where it ends."""
        compression, size = fields[b"compression"].decode().replace("none", ""), _number(fields[b"size"])
        rest = salvage.file_size(file) - start
        if not compression and length != size:
            raise ValueError("the chunk's sizes disagree")
        if not length and not size and not _CHUNK_START.match(read_at(file, start, 64)):
            # A recorder fills in both sizes only when it closes the chunk.
            was_closed = _number(_read_head(file, len(MAGIC))[0][b"index_pos"])
            length = 0 if was_closed else rest + 1
        is_cut = length > rest
        if is_cut and compression and salvage.find_next(file, _CHUNK_START, start) < start + rest:
            raise ValueError("the chunk's length is wrong")
        packed = read_record(file, start, min(length, rest))
        plain = unpack(compression, packed, size, is_cut)
        if not is_cut and len(plain) != size:
            raise ValueError("the chunk's sizes disagree")
        return self._batch_of(Chunk(compression, packed, plain), start, is_cut), start + length

    def _messages(self, plain: Buffer) -> tuple[list[Message], int]:
        messages: list[Message] = []
        view, offset, size = memoryview(plain), 0, len(plain)
        layout, before_channel, before_time = SORTED
        with suppress(*MALFORMED):
            while offset < size:
                first, channel, second, seconds, nanoseconds, length = layout.unpack_from(plain, offset)
                start = offset + layout.size
                if first != before_channel or second != before_time:
                    fields, start, length = _head(view, offset)
                    if fields[b"op"][0] == Op.CONNECTION and start + length <= size:
                        self._connect(fields, view[start : start + length])
                        offset = start + length
                        continue
                    channel, seconds, nanoseconds = struct.unpack("<III", fields[b"conn"] + fields[b"time"])
                    layout, before_channel, before_time = OP_FIRST if next(iter(fields)) == b"op" else SORTED
                log_ns = seconds * SECOND + nanoseconds
                if start + length > size or log_ns >= SECOND << 32:
                    break
                offset = start + length
                messages.append((channel, log_ns, view[start:offset], 0, 0))
        return messages, offset
