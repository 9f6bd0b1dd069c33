"""Writes indexed ROS 1 bags, a chunk at a time."""

import struct
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

from kl_anon_core.media.bags.storage.base import Attachment, MessageBatch, StorageWriter
from kl_anon_core.media.bags.storage.compression import gather, pack
from kl_anon_core.media.bags.topics import Buffer

MAGIC = b"#ROSBAG V2.0\n"
SECOND = 10**9
HEADER_BYTES = 4096
# Writers differ in the order of a message's header fields: op first (rosbags), or by the alphabet (ROS's own).
# Each is the layout of the header and data length, and the constant bytes before the connection and before the time.
OP_FIRST = struct.Struct("<21sI9sIII"), b"\x26\0\0\0\x04\0\0\0op=\x02\x09\0\0\0conn=", b"\x0d\0\0\0time="
SORTED = struct.Struct("<13sI17sIII"), b"\x26\0\0\0\x09\0\0\0conn=", b"\x04\0\0\0op=\x02\x0d\0\0\0time="
_u32, _u64 = struct.Struct("<I").pack, struct.Struct("<Q").pack


class Op(IntEnum):
    MESSAGE = 2
    BAG_HEADER = 3
    INDEX = 4
    CHUNK = 5
    CHUNK_INFO = 6
    CONNECTION = 7


def pack_fields(**fields: bytes) -> bytes:
    pairs = [name.encode() + b"=" + value for name, value in fields.items()]
    return b"".join(_u32(len(pair)) + pair for pair in pairs)


def connection_record(channel: int, topic: bytes, data: Buffer) -> bytes:
    return _head(Op.CONNECTION, len(data), conn=_u32(channel), topic=topic) + data


def _head(op: Op, data_size: int, **fields: bytes) -> bytes:
    header = pack_fields(op=bytes([op]), **fields)
    return _u32(len(header)) + header + _u32(data_size)


def _record(op: Op, numbers: list[int], **fields: bytes) -> bytes:
    return _head(op, 4 * len(numbers), **fields) + struct.pack(f"<{len(numbers)}I", *numbers)


def _time(ns: int) -> bytes:
    return struct.pack("<II", *divmod(ns, SECOND))


class Ros1Writer(StorageWriter):
    def __init__(self, path: Path, connections: dict[int, bytes]) -> None:
        """`connections` are whole records, so that caller ids, latching and checksums stay as they were."""
        self._file = path.open("xb")
        self._connections = connections
        self._unannounced = dict(connections)
        self._chunk_infos: list[bytes] = []
        self._write_header(index_offset=0)

    def write(self, batch: MessageBatch) -> None:
        parts: list = []
        offset, unannounced = 0, self._unannounced
        indexes: defaultdict[int, list[int]] = defaultdict(list)
        # In the source's order, so that an unchanged chunk comes out the same and needs no compressing.
        is_sorted = batch.chunk and batch.chunk.plain[: len(SORTED[1])] == SORTED[1]
        layout, before_channel, before_time = SORTED if is_sorted else OP_FIRST
        pack_head, head_size = layout.pack, layout.size
        for channel, log_ns, data, _, _ in batch.messages:
            if channel in unannounced:
                parts.append(unannounced.pop(channel))
                offset += len(parts[-1])
            seconds, nanoseconds = divmod(log_ns, SECOND)
            parts += pack_head(before_channel, channel, before_time, seconds, nanoseconds, len(data)), data
            indexes[channel] += seconds, nanoseconds, offset
            offset += head_size + len(data)
        compression = batch.chunk.compression if batch.chunk else ""
        packed, start = pack(compression, gather(parts), batch.chunk), self._file.tell()
        name = (compression or "none").encode()
        self._file.write(_head(Op.CHUNK, sum(map(len, packed)), compression=name, size=_u32(offset)))
        self._file.writelines(packed)
        counts = []
        for channel, entries in indexes.items():
            counts += [channel, len(entries) // 3]
            self._file.write(_record(Op.INDEX, entries, ver=_u32(1), conn=_u32(channel), count=_u32(counts[-1])))
        times = [message[1] for message in batch.messages]
        span = {"start_time": _time(min(times)), "end_time": _time(max(times))}
        self._chunk_infos.append(
            _record(Op.CHUNK_INFO, counts, ver=_u32(1), chunk_pos=_u64(start), **span, count=_u32(len(indexes)))
        )

    def finish(self, descriptions: list[str], attachments: Iterable[Attachment]) -> None:
        index_offset = self._file.tell()
        self._file.writelines((*self._connections.values(), *self._chunk_infos))
        self._write_header(index_offset)

    def close(self) -> None:
        self._file.close()

    def _write_header(self, index_offset: int) -> None:
        counts = {"conn_count": _u32(len(self._connections)), "chunk_count": _u32(len(self._chunk_infos))}
        padding = HEADER_BYTES + 8 - len(_head(Op.BAG_HEADER, 0, index_pos=_u64(0), **counts))
        self._file.seek(0)
        self._file.write(MAGIC + _head(Op.BAG_HEADER, padding, index_pos=_u64(index_offset), **counts))
        self._file.write(b" " * padding)
