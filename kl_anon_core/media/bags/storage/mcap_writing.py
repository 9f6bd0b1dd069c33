"""Writes indexed MCAP files, a chunk at a time."""

import json
import os
import struct
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from mcap import records
from mcap.data_stream import RecordBuilder
from mcap.opcode import Opcode

from kl_anon_core.media.bags.storage.base import Attachment, MessageBatch, StorageWriter
from kl_anon_core.media.bags.storage.compression import checksum, gather, pack
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.kinds import MCAP_MAGIC as MAGIC

MESSAGE_HEAD = struct.Struct("<BQHIQQ")  # opcode, length, channel, sequence, log time, publish time
DESCRIPTION = "rosbag2", "serialized_metadata"  # the metadata record, and its key, that hold a copy of metadata.yaml
_INDEXES = (Opcode.CHUNK_INDEX, Opcode.ATTACHMENT_INDEX, Opcode.METADATA_INDEX)
_METADATA_TYPE = "MCAP metadata record"


def _serialise(record: records.McapRecord) -> bytes:
    builder = RecordBuilder()
    record.write(builder)
    return bytes(builder.end())


class McapWriter(StorageWriter):
    """Each batch becomes one chunk, compressed as the chunk that it came from, or else with `compression`."""

    def __init__(self, path: Path, profile: str, compression: str = "") -> None:
        self._file = path.open("xb")
        self._compression = compression
        self._summary: defaultdict[Opcode, list[bytes]] = defaultdict(list)
        self._schemas: set[int] = set()
        self._counts: Counter[int] = Counter()
        self._times: list[int] = []
        self._file.write(MAGIC + _serialise(records.Header(profile=profile, library="kl-anon")))

    @staticmethod
    def wrap_metadata(record: records.Metadata) -> Attachment:
        """An attachment that `finish` writes as this metadata record."""
        return Attachment(record.name, _METADATA_TYPE, json.dumps(record.metadata).encode(), 0, 0)

    def add_channel(self, channel: records.Channel, schema: records.Schema | None) -> None:
        if schema is None:
            channel = replace(channel, schema_id=0)
        elif schema.id not in self._schemas:
            self._schemas.add(schema.id)
            self._declare(Opcode.SCHEMA, schema)
        self._declare(Opcode.CHANNEL, channel)

    def write(self, batch: MessageBatch) -> None:
        parts: list[Buffer] = []
        offset = 0
        indexes: defaultdict[int, list[int]] = defaultdict(list)
        pack_head, head_size, opcode = MESSAGE_HEAD.pack, MESSAGE_HEAD.size, int(Opcode.MESSAGE)
        for channel, log_ns, data, sequence, publish_ns in batch.messages:
            size = head_size + len(data)
            parts += pack_head(opcode, size - 9, channel, sequence, log_ns, publish_ns), data
            indexes[channel] += log_ns, offset
            offset += size
        plain = gather(parts)
        compression = batch.chunk.compression if batch.chunk else self._compression
        packed = pack(compression, plain, batch.chunk)
        packed_size = sum(map(len, packed))
        times = [message[1] for message in batch.messages]
        start_ns, end_ns, start = min(times), max(times), self._file.tell()
        name = compression.encode()
        head = struct.pack(
            f"<QQQII{len(name)}sQ", start_ns, end_ns, offset, checksum(plain), len(name), name, packed_size
        )
        self._file.writelines((struct.pack("<BQ", Opcode.CHUNK, len(head) + packed_size), head, *packed))
        end, index_offsets = self._file.tell(), {}
        for channel, entries in indexes.items():
            index_offsets[channel] = self._file.tell()
            self._counts[channel] += len(entries) // 2
            size = 8 * len(entries)
            self._file.write(
                struct.pack(f"<BQHI{len(entries)}Q", Opcode.MESSAGE_INDEX, 6 + size, channel, size, *entries)
            )
        self._times = [min(start_ns, *self._times, end_ns), max(start_ns, *self._times, end_ns)]
        index = records.ChunkIndex(
            chunk_length=end - start,
            chunk_start_offset=start,
            compression=compression,
            compressed_size=packed_size,
            message_end_time=end_ns,
            message_index_length=self._file.tell() - end,
            message_index_offsets=index_offsets,
            message_start_time=start_ns,
            uncompressed_size=offset,
        )
        self._summary[Opcode.CHUNK_INDEX].append(_serialise(index))

    def sync(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())

    def finish(self, descriptions: list[str], attachments: Iterable[Attachment]) -> None:
        for attachment in attachments:
            if attachment.media_type == _METADATA_TYPE:
                self._add_metadata(attachment.name, json.loads(attachment.data))
            else:
                self._attach(attachment)
        for description in descriptions:
            self._add_metadata(DESCRIPTION[0], {DESCRIPTION[1]: description})
        self._file.write(_serialise(records.DataEnd(data_section_crc=0)))
        self._write_summary()

    def close(self) -> None:
        self._file.close()

    def _declare(self, opcode: Opcode, record: records.McapRecord) -> None:
        """Outside the chunks, so that the loss of one chunk takes no topic with it."""
        self._summary[opcode].append(_serialise(record))
        self._file.write(self._summary[opcode][-1])

    def _add_metadata(self, name: str, values: dict[str, str]) -> None:
        offset = self._file.tell()
        length = self._file.write(_serialise(records.Metadata(name=name, metadata=values)))
        self._summary[Opcode.METADATA_INDEX].append(_serialise(records.MetadataIndex(offset, length, name)))

    def _attach(self, attachment: Attachment) -> None:
        offset = self._file.tell()
        fields: dict = {"name": attachment.name, "media_type": attachment.media_type}
        fields |= {"log_time": attachment.log_ns, "create_time": attachment.create_ns}
        length = self._file.write(_serialise(records.Attachment(data=attachment.data, **fields)))
        index = records.AttachmentIndex(offset=offset, length=length, data_size=len(attachment.data), **fields)
        self._summary[Opcode.ATTACHMENT_INDEX].append(_serialise(index))

    def _write_summary(self) -> None:
        summary = self._summary
        statistics = records.Statistics(
            attachment_count=len(summary[Opcode.ATTACHMENT_INDEX]),
            channel_count=len(summary[Opcode.CHANNEL]),
            channel_message_counts=self._counts,
            chunk_count=len(summary[Opcode.CHUNK_INDEX]),
            message_count=self._counts.total(),
            message_end_time=max(self._times, default=0),
            message_start_time=min(self._times, default=0),
            metadata_count=len(summary[Opcode.METADATA_INDEX]),
            schema_count=len(summary[Opcode.SCHEMA]),
        )
        summary[Opcode.STATISTICS].append(_serialise(statistics))
        start, data, offsets = self._file.tell(), bytearray(), b""
        for opcode in (Opcode.SCHEMA, Opcode.CHANNEL, Opcode.STATISTICS, *_INDEXES):
            if group := b"".join(summary[opcode]):
                offsets += _serialise(records.SummaryOffset(opcode, start + len(data), len(group)))
                data += group
        data += offsets + struct.pack("<BQQQ", Opcode.FOOTER, 20, start, start + len(data))
        self._file.writelines((data, struct.pack("<I", checksum([bytes(data)])), MAGIC))
