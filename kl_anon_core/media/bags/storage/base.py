"""What the three storage formats have in common."""

import struct
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, ClassVar

from mcap.exceptions import McapError

from kl_anon_core.media.bags.storage.compression import Chunk, checksum, open_unpacked
from kl_anon_core.media.bags.topics import Buffer, Topic

BATCH_BYTES = 1 << 20  # larger is quicker, and loses more messages with one damaged chunk
MESSAGE_OVERHEAD = 256  # what a message weighs in memory besides its data
SAMPLES = 16  # the most messages by which a topic is judged
SAMPLE_BYTES = 1 << 20  # the same in bytes; more of either judges better, and opens a bag more slowly
_MAX_NOTES = 20  # of damage in one file; more make a report long
MALFORMED = (struct.error, ValueError, KeyError, IndexError, OverflowError, McapError)

# Channel, log time, data, and MCAP's sequence and publish time. A tuple, as millions of them pass through.
Message = tuple[int, int, Buffer, int, int]


@dataclass
class MessageBatch:
    """Messages that follow each other in a file."""

    messages: list[Message]
    chunk: Chunk | None = None  # where they came from, so that an unchanged chunk is not compressed again


@dataclass
class Digest:
    """Enough about a file's messages to describe them, and to tell whether the same ones are read back."""

    counts: Counter[int] = field(default_factory=Counter)
    start_ns: int | None = None
    end_ns: int | None = None
    sums: tuple[int, ...] = (0, 0, 0)
    crc: int = 0

    def add(self, messages: list[Message]) -> None:
        if not messages:
            return
        channels, times, payloads, sequences, publish_times = zip(*messages, strict=True)
        self.counts.update(channels)
        self.start_ns = min(times if self.start_ns is None else (self.start_ns, *times))
        self.end_ns = max(times if self.end_ns is None else (self.end_ns, *times))
        self.sums = tuple(map(sum, (times, sequences, publish_times), self.sums))
        self.crc = checksum(payloads, self.crc)


class Samples:
    """The first few messages of each topic."""

    def __init__(self) -> None:
        self.of: defaultdict[Topic, list[bytes]] = defaultdict(list)

    def wants(self, topic: Topic) -> bool:
        return len(self.of[topic]) < SAMPLES and sum(map(len, self.of[topic])) < SAMPLE_BYTES

    def take(self, messages: Iterable[Message], topics: dict[int, Topic]) -> None:
        wanted = {channel for channel, topic in topics.items() if self.wants(topic)}
        if not wanted:
            return
        for channel, _, data, _, _ in messages:
            if channel in wanted:
                self.of[topics[channel]].append(bytes(data))
                if not self.wants(topics[channel]):
                    wanted.remove(channel)


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    data: bytes
    log_ns: int
    create_ns: int


class StorageWriter(ABC):
    @abstractmethod
    def write(self, batch: MessageBatch) -> None:
        """Of at least one message."""

    @abstractmethod
    def finish(self, descriptions: list[str], attachments: Iterable[Attachment]) -> None:
        """Write the indexes, with the given copies of metadata.yaml and attachments where the format holds them."""

    @abstractmethod
    def close(self) -> None: ...


class StorageFile(ABC):
    """One file of a bag, open only while it is being read. Damage is skipped and noted."""

    identifier: ClassVar[str]  # rosbag2's name for the format

    def __init__(self, path: Path) -> None:
        self.path = path
        self.topics: dict[int, Topic] = {}  # by channel
        self.counts: Counter[int] = Counter()  # by channel, as the index states them if there is one
        self.descriptions: list[str] = []  # the copies of metadata.yaml that newer files hold
        self.is_ros2 = False
        self.damage: dict[str, None] = {}  # an ordered set, as every pass finds the same
        self.omissions: dict[str, None] = {}  # sound parts that are not written again

    def survey(self, samples: Samples) -> None:
        """Find the topics, their counts and their first messages. Only a file with no sound index is read whole."""
        with self._open() as file:
            if self._read_index(file, samples):
                return
            self.counts.clear()
            for batch in self._scan(file):
                self.counts.update(message[0] for message in batch.messages)
                samples.take(batch.messages, self.topics)

    def batches(self, channels: Collection[int] | None = None, start_ns: int | None = None) -> Iterator[MessageBatch]:
        """Every whole message in the order of the file, or those of some channels from a log time on."""
        with self._open() as file:
            if channels is None:
                yield from self._scan(file)
                return
            for batch in self._seek(file, channels, start_ns) if start_ns and not self.damage else self._scan(file):
                yield MessageBatch([one for one in batch.messages if one[0] in channels and one[1] >= (start_ns or 0)])

    def read_through(self) -> Iterator[MessageBatch]:
        """The index and then every message, for a file that has not been surveyed."""
        with self._open() as file:
            self._read_index(file, None)
            yield from self._scan(file)

    def attachments(self) -> Iterator[Attachment]:
        return iter(())

    @abstractmethod
    def writer(self, path: Path, channels: Collection[int]) -> StorageWriter:
        """Start a file like this one, with the given channels."""

    @abstractmethod
    def _read_index(self, file: IO[bytes], samples: Samples | None) -> bool:
        """Whether the index gave the topics, their counts and, if asked, their samples."""

    @abstractmethod
    def _scan(self, file: IO[bytes]) -> Iterator[MessageBatch]: ...

    @abstractmethod
    def _seek(self, file: IO[bytes], channels: Collection[int], start_ns: int) -> Iterator[MessageBatch]:
        """At least these channels' messages from this log time on, in a file that has shown no damage."""

    def _open(self) -> AbstractContextManager[IO[bytes]]:
        return open_unpacked(self.path, self._note)

    def _note(self, damage: str) -> None:
        is_listed = damage in self.damage or len(self.damage) < _MAX_NOTES
        self.damage[damage if is_listed else "it is damaged in further places"] = None
