"""Subscribes to the topics that are recorded beside the cameras, and queues their messages for the recorder."""

import re
from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from ament_index_python import get_package_share_directory

from kl_anon_core.media.bags import Topic, describe_qos
from kl_anon_core.nodes import Drop
from kl_anon_core.nodes.recording import LiveRecording
from kl_anon_nodes.component import Component
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class

_DEPTH = 1000  # messages; a second of a fast IMU
_MAX_WAITING_BYTES = 256 << 20  # more outlasts a longer stall of the disk, and takes more memory
_MESSAGE_OVERHEAD = 256  # bytes that a queued message costs beyond its payload


class SideTopics:
    def __init__(self, node: Component, names: tuple[str, ...], is_wanted: Callable[[AnyTypeSubscriber], bool]) -> None:
        self._node, self._lock = node, Lock()
        self._waiting: deque[tuple[AnyTypeSubscriber, bytes, int]] = deque()
        self._room = _MAX_WAITING_BYTES
        self._left_out: Counter[tuple[str, Drop]] = Counter()  # by topic and reason
        self._topics: dict[str, Topic] = {}
        self.subscribers = [
            AnyTypeSubscriber(node, topic, _DEPTH, self._take, self._count_loss, is_wanted)
            for topic in dict.fromkeys(map(node.resolve_topic_name, names))
        ]

    def reset(self) -> None:
        """For a new recording, which needs a latched topic's messages again."""
        self._empty()
        for subscriber in self.subscribers:
            subscriber.unsubscribe()

    def figures(self) -> dict[str, object]:
        return {name: value for subscriber in self.subscribers for name, value in subscriber.figures().items()}

    def copy_into(self, recording: LiveRecording) -> None:
        """The messages since the last call."""
        waiting, left_out = self._empty()
        for (name, reason), count in left_out.items():
            recording.count_left_out(name, reason.value, count)
        for subscriber, payload, stamp_ns in waiting:
            if (name := subscriber.topic) not in self._topics:
                qos = describe_qos(publisher.qos_profile for publisher in subscriber.publishers)
                self._topics[name] = Topic(name, subscriber.type, definition(subscriber.type), qos=qos)
            recording.copy(self._topics[name], payload, stamp_ns)
        recording.silent = {one.topic: (one.type, one.fault or "no message arrived") for one in self.subscribers}

    def _empty(self) -> tuple[deque[tuple[AnyTypeSubscriber, bytes, int]], Counter[tuple[str, Drop]]]:
        with self._lock:
            taken = self._waiting, self._left_out
            self._waiting, self._left_out, self._room = deque(), Counter(), _MAX_WAITING_BYTES
        return taken

    def _take(self, subscriber: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        with self._lock:
            if self._room > 0:
                self._room -= len(payload) + _MESSAGE_OVERHEAD
                self._waiting.append((subscriber, payload, self._node.ros_time(arrived_ns)))
            else:
                self._left_out[subscriber.topic, Drop.SLOW_DISK] += 1

    def _count_loss(self, subscriber: AnyTypeSubscriber, count: int) -> None:
        with self._lock:
            self._left_out[subscriber.topic, Drop.IN_TRANSPORT] += count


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
