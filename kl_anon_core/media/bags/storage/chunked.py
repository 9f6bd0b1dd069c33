"""What MCAP and ROS 1 files share: messages lie in compressed chunks, which an index at the end lists."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import IO, NamedTuple

from kl_anon_core.media.bags.storage.base import MALFORMED, Message, MessageBatch, Samples, StorageFile
from kl_anon_core.media.bags.storage.compression import Chunk
from kl_anon_core.media.bags.topics import Buffer

_SAMPLED_CHUNKS = 4  # of each channel; more finds more samples of a slow topic, and opens a bag more slowly


class IndexEntry(NamedTuple):
    offset: int
    channels: list[int]
    end_ns: int


class ChunkedFile(StorageFile):
    @abstractmethod
    def _index(self, file: IO[bytes]) -> list[IndexEntry]:
        """Also sets the topics and counts. Raises one of `MALFORMED` if there is no sound index."""

    @abstractmethod
    def _chunk_at(self, file: IO[bytes], offset: int) -> MessageBatch: ...

    @abstractmethod
    def _messages(self, plain: Buffer) -> tuple[list[Message], int]:
        """A chunk's messages, and how many of its bytes are sound."""

    def _batch_of(self, chunk: Chunk, offset: int, is_cut: bool) -> MessageBatch:
        messages, whole = self._messages(chunk.plain)
        if (lost := len(chunk.plain) - whole) and not is_cut:
            self._note(f"the chunk at byte {offset} is damaged, and its last {lost} bytes are lost")
        return MessageBatch(messages, chunk)

    def _sample(self, file: IO[bytes], samples: Samples | None, index: list[IndexEntry]) -> bool:
        """Reads only the first few chunks of each channel. Whether each channel has samples then."""
        if samples is None:
            return True
        tries = Counter({channel: _SAMPLED_CHUNKS for channel in self.topics if self.counts[channel]})
        needed = list(tries)
        for entry in index:
            if any(tries[channel] > 0 and samples.wants(self.topics[channel]) for channel in entry.channels):
                tries.subtract(entry.channels)
                with suppress(*MALFORMED):  # noted when the file is read through
                    samples.take(self._chunk_at(file, entry.offset).messages, self.topics)
        return all(samples.of[self.topics[channel]] for channel in needed)

    def _seek(self, file: IO[bytes], channels: Collection[int], start_ns: int) -> Iterator[MessageBatch]:
        index = []
        with suppress(*MALFORMED):
            index = self._index(file)
        if not index or not all(entry.channels for entry in index):
            yield from self._scan(file)
            return
        for entry in index:
            if entry.end_ns >= start_ns and any(channel in channels for channel in entry.channels):
                with suppress(*MALFORMED):
                    yield self._chunk_at(file, entry.offset)
