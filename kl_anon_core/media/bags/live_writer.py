"""A ROS 2 MCAP bag that is written as its messages arrive."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from mcap import records

from kl_anon_core.media.bags.storage import description
from kl_anon_core.media.bags.storage.base import BATCH_BYTES, MESSAGE_OVERHEAD, Digest, Message, MessageBatch
from kl_anon_core.media.bags.storage.description import Written
from kl_anon_core.media.bags.storage.mcap_writing import McapWriter
from kl_anon_core.media.bags.topics import Buffer, Topic
from kl_anon_core.media.kinds import METADATA

_FOREVER = {"sec": 9223372036, "nsec": 854775807}


def describe_qos(profiles: Iterable[Any]) -> str:
    """rclpy's QoS profiles of a topic's publishers, for `Topic.qos`, in the form that Humble and Jazzy both read."""
    described = []
    for profile in profiles:
        policies: dict[str, Any] = {}
        for name in ("history", "depth", "reliability", "durability", "liveliness"):
            policies[name] = int(getattr(profile, name))
        for name in ("deadline", "lifespan", "liveliness_lease_duration"):
            seconds, nanoseconds = divmod(getattr(profile, name).nanoseconds, 10**9)
            policies[name] = {"sec": seconds, "nsec": nanoseconds} if seconds or nanoseconds else dict(_FOREVER)
        described.append(policies | {"avoid_ros_namespace_conventions": profile.avoid_ros_namespace_conventions})
    return yaml.safe_dump(described, sort_keys=False) if described else ""


class BagWriter:
    """Writes what it is given: keeping raw pictures out is the caller's task. Not for several threads at once."""

    def __init__(self, folder: Path, compression: str = "zstd") -> None:
        """`folder` must not exist. `compression` is zstd, lz4 or empty."""
        folder.mkdir(parents=True)
        self._folder, self._compression = folder, compression
        self._topics: dict[int, Topic] = {}
        self._channels: dict[str, int] = {}
        self._finished: list[Written] = []
        self._messages: list[Message] = []
        self._buffered = 0
        self._start_file()

    def add_topic(self, topic: Topic) -> None:
        """At any time, once for each name. ROS's own types need no definition."""
        from kl_anon_core.media.bags.messages.definitions import standard_definition

        if topic.name in self._channels:
            raise ValueError(f"{topic.name} has been added already")
        channel = self._channels[topic.name] = len(self._channels) + 1
        self._topics[channel] = replace(topic, definition=topic.definition or standard_definition(topic.type))
        self._declare(channel)

    def write(self, topic: str, data: Buffer, log_ns: int, publish_ns: int | None = None, sequence: int = 0) -> None:
        publish_ns = log_ns if publish_ns is None else publish_ns
        self._messages.append((self._channels[topic], log_ns, bytes(data), sequence, publish_ns))
        self._buffered += len(data) + MESSAGE_OVERHEAD
        if self._buffered > BATCH_BYTES:
            self._write_chunk()

    def flush(self) -> None:
        """Put all messages so far on the disk, where they can be salvaged after a power cut."""
        self._write_chunk()
        self._writer.sync()

    def split(self) -> None:
        """Finish the file and metadata.yaml, and go on in a new file."""
        self.close()
        self._start_file()

    def close(self) -> None:
        if self._finished and self._finished[-1] is self._current:
            return
        self._write_chunk()
        blank = description.blank("mcap", self._topics.values())
        self._writer.finish([description.dump(description.restate(blank, [self._current]), is_embedded=True)], ())
        self._writer.sync()
        self._writer.close()
        self._finished.append(self._current)
        draft = self._folder / f".{METADATA}"
        draft.write_text(description.dump(description.restate(blank, self._finished)), encoding="utf-8")
        draft.replace(self._folder / METADATA)

    def _start_file(self) -> None:
        self._current = Written(f"{self._folder.name}_{len(self._finished)}.mcap", self._topics, Digest())
        self._writer = McapWriter(self._folder / self._current.name, "ros2", self._compression)
        for channel in self._topics:
            self._declare(channel)

    def _declare(self, channel: int) -> None:
        topic = self._topics[channel]
        encoding = topic.definition_encoding if topic.definition else ""
        schema = records.Schema(id=channel, data=topic.definition, encoding=encoding, name=topic.type)
        metadata = {"offered_qos_profiles": topic.qos, "topic_type_hash": topic.type_hash}
        self._writer.add_channel(records.Channel(channel, topic.name, topic.serialization, metadata, channel), schema)

    def _write_chunk(self) -> None:
        messages, self._messages, self._buffered = self._messages, [], 0
        if messages:
            self._writer.write(MessageBatch(messages))
            self._current.digest.add(messages)
