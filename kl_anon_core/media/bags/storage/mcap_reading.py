"""Reads MCAP files, sound or not."""

import io
import re
import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from mcap import records
from mcap.data_stream import ReadDataStream
from mcap.opcode import Opcode

from kl_anon_core.media.bags.storage import base, salvage
from kl_anon_core.media.bags.storage.base import MALFORMED, Attachment, Message, MessageBatch, Samples
from kl_anon_core.media.bags.storage.chunked import ChunkedFile, IndexEntry
from kl_anon_core.media.bags.storage.compression import MAX_RECORD_BYTES, Chunk, checksum, unpack
from kl_anon_core.media.bags.storage.mcap_writing import DESCRIPTION, MAGIC, MESSAGE_HEAD, McapWriter
from kl_anon_core.media.bags.storage.salvage import read_at
from kl_anon_core.media.bags.topics import Buffer, Topic

_RECORD_HEAD = struct.Struct("<BQ")
_CHUNK_HEAD = struct.Struct("<xQ16xQII")
_FOOTER = struct.Struct("<BQQQI8s")
_CHUNK_START = re.compile(rb"\x06.{4}\0{4}.{20}\0{4}.{4}(\0\0\0\0|\x04\0\0\0zstd|\x03\0\0\0lz4)", re.DOTALL)


def _parse(kind: Any, body: Buffer) -> Any:
    return kind.read(ReadDataStream(io.BytesIO(body)))


def _body(file: IO[bytes], offset: int, length: int) -> bytes:
    return salvage.read_record(file, offset + _RECORD_HEAD.size, length)


def _records(data: Buffer) -> Iterator[tuple[int, Buffer]]:
    view, offset = memoryview(data), 0
    while offset < len(data):
        opcode, length = _RECORD_HEAD.unpack_from(data, offset)
        offset += _RECORD_HEAD.size + length
        yield opcode, view[offset - length : offset]


class McapFile(ChunkedFile):
    identifier = "mcap"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._header = records.Header(profile="", library="")
        self._schemas: dict[int, records.Schema] = {}
        self._channels: dict[int, records.Channel] = {}
        self._attachments: dict[int, int] = {}  # offset -> length
        self._metadata: dict[int, records.Metadata] = {}  # by offset

    def writer(self, path: Path, channels: Collection[int]) -> McapWriter:
        writer = McapWriter(path, self._header.profile)
        for channel in channels:
            writer.add_channel(self._channels[channel], self._schemas.get(self._channels[channel].schema_id))
        return writer

    def attachments(self) -> Iterator[Attachment]:
        """Other writers' metadata records are given as attachments too, so that they are judged alike."""
        for record in self._metadata.values():
            yield McapWriter.wrap_metadata(record)
        if not self._attachments:
            return
        with self._open() as file:
            for offset, length in self._attachments.items():
                try:
                    found = _parse(records.Attachment, _body(file, offset, length))
                except MALFORMED:
                    self._note(f"the attachment at byte {offset} is damaged or too large, and is lost")
                else:
                    yield Attachment(found.name, found.media_type, found.data, found.log_time, found.create_time)

    def _read_index(self, file: IO[bytes], samples: Samples | None) -> bool:
        try:
            index = self._index(file)
        except MALFORMED:
            for learnt in (self.topics, self._schemas, self._channels, self._attachments):
                learnt.clear()
            return False
        return self._sample(file, samples, index)

    def _index(self, file: IO[bytes]) -> list[IndexEntry]:
        end = salvage.file_size(file) - _FOOTER.size
        footer = read_at(file, max(end, 0), _FOOTER.size)
        _, _, start, _, crc, magic = _FOOTER.unpack(footer)
        if magic != MAGIC or not 0 < start < end:
            raise ValueError("no summary")
        summary = _body(file, start - _RECORD_HEAD.size, end - start)
        if crc not in (0, checksum([summary, footer[:-12]])):
            self._note("its index is damaged, and is made again")
            raise ValueError("wrong checksum")
        self._read_record(file, len(MAGIC))
        chunks, statistics = [], None
        for opcode, body in sorted(_records(summary), key=lambda record: record[0]):
            if opcode in (Opcode.SCHEMA, Opcode.CHANNEL):
                self._declare(opcode, body)
            elif opcode == Opcode.CHUNK_INDEX:
                chunks.append(_parse(records.ChunkIndex, body))
            elif opcode == Opcode.STATISTICS:
                statistics = _parse(records.Statistics, body)
            elif opcode in (Opcode.ATTACHMENT_INDEX, Opcode.METADATA_INDEX):
                self._read_record(file, struct.unpack_from("<Q", body)[0])
        if not statistics or not (
            statistics.channel_count <= len(self._channels)  # rosbag2 does not count empty ones
            and statistics.attachment_count == len(self._attachments)
            and statistics.message_count == sum(statistics.channel_message_counts.values())
            and statistics.channel_message_counts.keys() <= self._channels.keys()
            and all(channel.schema_id in (0, *self._schemas) for channel in self._channels.values())
        ):
            raise ValueError("the summary is incomplete")
        self.counts = Counter(statistics.channel_message_counts)
        return sorted(IndexEntry(c.chunk_start_offset, [*c.message_index_offsets], c.message_end_time) for c in chunks)

    def _scan(self, file: IO[bytes]) -> Iterator[MessageBatch]:
        offset, size = len(MAGIC), salvage.file_size(file)
        loose: list[Message] = []
        loose_start = offset
        while offset + _RECORD_HEAD.size <= size:
            try:
                end, found = self._read_record(file, offset, is_scan=True)
            except MALFORMED:
                end, found = salvage.find_next(file, _CHUNK_START, offset + 1), None
                self._note(salvage.unreadable(offset, end))
            if isinstance(found, tuple):
                loose.append(found)
            if loose and (isinstance(found, MessageBatch) or end - loose_start > base.BATCH_BYTES):
                yield MessageBatch(loose)
                loose, loose_start = [], end
            if isinstance(found, MessageBatch):
                yield found
            if found is Opcode.DATA_END:
                self._find_empty_topics(file, end)
                break
            offset = end
        else:
            if read_at(file, max(size - len(MAGIC), len(MAGIC)), len(MAGIC)) != MAGIC:
                self._note(salvage.cut_off(size))
            elif offset > size:
                self._note(salvage.unreadable(loose_start, size))
        yield MessageBatch(loose)

    def _find_empty_topics(self, file: IO[bytes], summary_start: int) -> None:
        """Only the summary names them, even one that is too incomplete or damaged to be relied on."""
        with suppress(*MALFORMED):
            summary = _body(file, summary_start - _RECORD_HEAD.size, salvage.file_size(file) - summary_start)
            for opcode, body in _records(summary):
                if opcode in (Opcode.SCHEMA, Opcode.CHANNEL):
                    self._declare(opcode, body)

    def _read_record(self, file: IO[bytes], offset: int, is_scan: bool = False) -> tuple[int, Any]:
        """Where the record ends, and the message, batch or end mark that it holds, if any."""
        head = read_at(file, offset, 64)
        opcode, length = _RECORD_HEAD.unpack_from(head)
        end = offset + _RECORD_HEAD.size + length
        if opcode == Opcode.CHUNK and is_scan:
            return end, self._chunk_at(file, offset)
        if opcode == Opcode.MESSAGE and is_scan:
            _, _, channel, sequence, log_ns, publish_ns = MESSAGE_HEAD.unpack_from(head)
            data = memoryview(_body(file, offset, length))[MESSAGE_HEAD.size - _RECORD_HEAD.size :]
            return end, (channel, log_ns, data, sequence, publish_ns)
        if opcode == Opcode.DATA_END and length == 4:
            return end, Opcode.DATA_END
        if opcode == Opcode.HEADER and offset == len(MAGIC):
            self._header = _parse(records.Header, _body(file, offset, length))
            self.is_ros2 = self._header.profile == "ros2"
        elif opcode in (Opcode.SCHEMA, Opcode.CHANNEL):
            self._declare(opcode, _body(file, offset, length))
        elif opcode == Opcode.METADATA:
            self._add_metadata(offset, _parse(records.Metadata, _body(file, offset, length)))
        elif opcode == Opcode.ATTACHMENT and end <= salvage.file_size(file):
            self._attachments[offset] = length
        elif opcode >= 0x80 and end <= salvage.file_size(file) and not _CHUNK_START.match(b"\x06" + head[1:]):
            self.omissions["records private to its writer are left out, as they cannot be inspected"] = None
        elif opcode != Opcode.MESSAGE_INDEX or length != 6 + struct.unpack_from("<I", head, 11)[0]:
            raise ValueError("no record starts here")
        return end, None

    def _add_metadata(self, offset: int, record: records.Metadata) -> None:
        name, key = DESCRIPTION
        if record.name != name or list(record.metadata) != [key]:
            self._metadata[offset] = record
        elif record.metadata[key] not in self.descriptions:
            self.descriptions.append(record.metadata[key])

    def _declare(self, opcode: int, body: Buffer) -> None:
        record = _parse(records.Schema if opcode == Opcode.SCHEMA else records.Channel, body)
        known: dict[int, Any] = self._schemas if opcode == Opcode.SCHEMA else self._channels
        if known.setdefault(record.id, record) != record:
            self._note(f"it describes {Opcode(opcode).name.lower()} {record.id} in two ways, so one of them is damaged")
        elif opcode == Opcode.CHANNEL and record.id not in self.topics:
            schema = self._schemas.get(record.schema_id) or records.Schema(id=0, data=b"", encoding="", name="")
            qos, type_hash = (record.metadata.get(key, "") for key in ("offered_qos_profiles", "topic_type_hash"))
            described = record.topic, schema.name, schema.data, schema.encoding, record.message_encoding
            is_latching = record.metadata.get("latching") in ("1", "true")
            self.topics[record.id] = Topic(*described, qos, type_hash, is_latching)

    def _chunk_at(self, file: IO[bytes], offset: int) -> MessageBatch:
        head = read_at(file, offset, 64)
        length, size, crc, name_length = _CHUNK_HEAD.unpack_from(head)
        name, packed_size = struct.unpack_from(f"<{name_length}sQ", head, _CHUNK_HEAD.size)
        start = _CHUNK_HEAD.size + name_length + 8
        if start + packed_size != _RECORD_HEAD.size + length or max(size, packed_size) > MAX_RECORD_BYTES:
            raise ValueError("the chunk's sizes disagree")
        start += offset
        packed = read_at(file, start, min(packed_size, salvage.file_size(file) - start))
        is_cut = len(packed) < packed_size
        plain = unpack(name.decode(), packed, size, is_cut)
        if not is_cut and (len(plain) != size or (crc and crc != checksum([plain]))):
            raise ValueError("wrong checksum")
        return self._batch_of(Chunk(name.decode(), packed, plain), offset, is_cut)

    def _messages(self, plain: Buffer) -> tuple[list[Message], int]:
        messages: list[Message] = []
        view, offset, size = memoryview(plain), 0, len(plain)
        read_head, head_size, message_opcode = MESSAGE_HEAD.unpack_from, MESSAGE_HEAD.size, int(Opcode.MESSAGE)
        with suppress(*MALFORMED):
            while offset < size:
                if plain[offset] == message_opcode:
                    _, length, channel, sequence, log_ns, publish_ns = read_head(plain, offset)
                    end = offset + 9 + length
                    if not offset + head_size <= end <= size:
                        break
                    messages.append((channel, log_ns, view[offset + head_size : end], sequence, publish_ns))
                else:
                    opcode, length = _RECORD_HEAD.unpack_from(plain, offset)
                    end = offset + 9 + length
                    if end > size or opcode not in (Opcode.SCHEMA, Opcode.CHANNEL):
                        break
                    self._declare(opcode, view[offset + 9 : end])
                offset = end
        return messages, offset
