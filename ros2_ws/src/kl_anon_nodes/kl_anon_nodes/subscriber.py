"""Subscribes to somebody else's topic, whatever its type and QoS turn out to be."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

_PERIOD = 0.5  # seconds between searches for publishers; shorter misses fewer first messages


def message_class(name: str) -> Any:
    package, *_, kind = name.split("/")
    return getattr(import_module(f"{package}.msg"), kind)


class AnyTypeSubscriber:
    """Asks for the most that all publishers offer, and subscribes again when that changes."""

    def __init__(
        self, node: Node, topic: str, depth: int, take: Callable[["AnyTypeSubscriber", bytes, int], None]
    ) -> None:
        """`take` is given each message, still serialised, and the time at which it arrived."""
        self.topic = node.resolve_topic_name(topic)
        self.type = ""
        self.publishers: list[Any] = []
        self.fault = f"nobody publishes {self.topic}"
        self.qos: QoSProfile | None = None
        self._node, self._depth, self._take = node, depth, take
        self._subscription = None
        node.create_timer(_PERIOD, self._discover)

    def _discover(self) -> None:
        publishers = self._node.get_publishers_info_by_topic(self.topic)
        if not publishers:
            self.fault = f"nobody publishes {self.topic}"
            return
        name = self.type or publishers[0].topic_type  # a topic keeps its type
        offered = [publisher.qos_profile for publisher in publishers]
        qos = QoSProfile(depth=self._depth)
        if any(profile.reliability != ReliabilityPolicy.RELIABLE for profile in offered):
            qos.reliability = ReliabilityPolicy.BEST_EFFORT
        if all(profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for profile in offered):
            qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
        try:
            kind = message_class(name)
        except (ImportError, AttributeError):
            self.fault = f"{self.topic} has the type {name}, which is not installed here"
            return
        self.type, self.publishers, self.fault = name, publishers, ""
        if qos != self.qos:
            if self._subscription:
                self._node.destroy_subscription(self._subscription)
            self.qos = qos
            self._subscription = self._node.create_subscription(kind, self.topic, self._arrive, qos, raw=True)

    def _arrive(self, payload: bytes, info: dict[str, Any]) -> None:
        self._take(self, payload, info["received_timestamp"])
