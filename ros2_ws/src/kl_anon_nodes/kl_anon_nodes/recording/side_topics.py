"""Subscribes to the topics that are recorded beside the cameras, and queues their messages for the recorder."""

import re
from collections import Counter, deque
from pathlib import Path
from threading import Lock

from ament_index_python import get_package_share_directory
from rclpy.node import Node

from kl_anon_core.media.bags import Topic, describe_qos
from kl_anon_core.nodes.recording import LiveRecording
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class

_DEPTH = 1000  # messages; a second of a fast IMU
_MAX_WAITING_BYTES = 256 << 20  # more outlasts a longer stall of the disk, and takes more memory
_MESSAGE_OVERHEAD = 256  # bytes that a queued message costs beyond its payload


class SideTopics:
    def __init__(self, node: Node, names: tuple[str, ...]) -> None:
        self._lock = Lock()
        self._waiting: deque[tuple[AnyTypeSubscriber, bytes, int]] = deque()
        self._room = _MAX_WAITING_BYTES
        self._overflow: Counter[str] = Counter()
        self._topics: dict[str, Topic] = {}
        topics = dict.fromkeys(map(node.resolve_topic_name, names))
        self.subscribers = [AnyTypeSubscriber(node, topic, _DEPTH, self._take) for topic in topics]

    def copy_into(self, recording: LiveRecording) -> None:
        """The messages since the last call."""
        with self._lock:
            waiting, overflow = self._waiting, self._overflow
            self._waiting, self._overflow, self._room = deque(), Counter(), _MAX_WAITING_BYTES
        for name, count in overflow.items():
            recording.count_left_out(name, "the disk was too slow", count)
        for subscriber, payload, arrived_ns in waiting:
            if (name := subscriber.topic) not in self._topics:
                qos = describe_qos(publisher.qos_profile for publisher in subscriber.publishers)
                self._topics[name] = Topic(name, subscriber.type, definition(subscriber.type), qos=qos)
            recording.copy(self._topics[name], payload, arrived_ns)
        recording.silent = {one.topic: (one.type, one.fault or "no message arrived") for one in self.subscribers}

    def _take(self, subscriber: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        with self._lock:
            if self._room > 0:
                self._room -= len(payload) + _MESSAGE_OVERHEAD
                self._waiting.append((subscriber, payload, arrived_ns))
            else:
                self._overflow[subscriber.topic] += 1


def definition(type: str) -> bytes:
    """An installed type's .msg text, followed by that of every type in it. Empty if one has no such file."""
    names, texts = [type.replace("/msg/", "/")], list[str]()
    for name in names:
        package, *_, kind = name.split("/")
        try:
            text = Path(get_package_share_directory(package), "msg", f"{kind}.msg").read_text(encoding="utf-8")
        except (LookupError, OSError):
            return b""
        texts.append(f"{'=' * 80}\nMSG: {name}\n{text}" if texts else text)
        inner = re.findall(r"\w+/\w+", " ".join(message_class(name).get_fields_and_field_types().values()))
        names += [other for other in dict.fromkeys(inner) if other not in names]
    return "\n".join(texts).encode()
