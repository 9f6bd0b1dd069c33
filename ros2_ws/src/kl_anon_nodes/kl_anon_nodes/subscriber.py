"""Subscribes to somebody else's topic, whatever its type and QoS turn out to be, and notices loss and silence."""

import math
import time
from collections.abc import Callable
from copy import copy
from importlib import import_module
from typing import Any

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from kl_anon_nodes.component import Component
from kl_anon_nodes.parameters import qos_options

_PERIOD = 0.5  # seconds between searches for publishers; shorter misses fewer first messages
_LOSS_MEMORY = 10.0  # seconds for which diagnostics warn of a loss
_IF_ABSENT = "its publisher must be on this host, in this ROS domain, and use no discovery server"
_IF_SILENT = "if its publisher is in another container, that must share /dev/shm (ipc: host) and the user"
_IF_LOSSY = "make its publisher reliable or give it this package's DDS profile, and raise net.core.rmem_max to 16 MB"


def message_class(name: str) -> Any:
    package, *_, kind = name.split("/")
    return getattr(import_module(f"{package}.msg"), kind)


class AnyTypeSubscriber:
    """Asks for the most that all publishers offer, and subscribes again when that changes."""

    def __init__(
        self,
        node: Component,
        topic: str,
        depth: int,
        take: Callable[["AnyTypeSubscriber", bytes, int], None],
        on_loss: Callable[["AnyTypeSubscriber", int], None] = lambda *_: None,
        is_wanted: Callable[["AnyTypeSubscriber"], bool] = lambda _: True,
    ) -> None:
        """`take` is given each message, still serialised, and the time at which it arrived."""
        self.topic = node.resolve_topic_name(topic)
        self.type = ""
        self.publishers: list[Any] = []
        self.fault = self._absence = f"nobody publishes {self.topic}; {_IF_ABSENT}"
        self.silence = f"no message arrives on {self.topic}; {_IF_SILENT}"
        self.received = self.lost = 0
        self._node, self._depth, self._take, self._on_loss, self._is_wanted = node, depth, take, on_loss, is_wanted
        self._subscription, self._qos = None, None
        self._last_number: int | None = None  # of a sole publisher's last message, if the DDS tells it
        self._subscribed_at, self._lost_at = math.inf, -math.inf
        node.every(_PERIOD, self._discover)

    def warning(self) -> str:
        """A topic that has spoken before may be a rare one, so only its owner can tell that it has fallen silent."""
        now = time.monotonic()
        if now - self._lost_at < _LOSS_MEMORY:
            return f"messages of {self.topic} are lost on the way; {_IF_LOSSY}"
        is_silent = not self.received and now - self._subscribed_at > self._node.options.stall_timeout
        return self.silence if is_silent and self.publishers else ""

    def figures(self) -> dict[str, object]:
        return {f"received: {self.topic}": self.received, f"lost: {self.topic}": self.lost}

    def unsubscribe(self) -> None:
        """Until it is wanted again. A latched topic then repeats its messages."""
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._subscription, self._qos, self._last_number, self._subscribed_at = None, None, None, math.inf

    def _discover(self) -> None:
        publishers = self._node.get_publishers_info_by_topic(self.topic)
        if [one.endpoint_gid for one in publishers] != [one.endpoint_gid for one in self.publishers]:
            self._last_number = None
        if not publishers:
            self.fault = self._absence
            return
        name = self.type or publishers[0].topic_type  # a topic keeps its type
        try:
            kind = message_class(name)
        except (ImportError, AttributeError):
            self.fault = f"{self.topic} has the type {name}, which is not installed here"
            return
        self.type, self.publishers, self.fault = name, publishers, ""
        if not self._is_wanted(self):
            self.unsubscribe()
        elif (qos := self._best_qos()) != self._qos:
            self.unsubscribe()
            self._qos, self._subscribed_at = qos, time.monotonic()
            self._subscription = self._node.create_subscription(
                kind,
                self.topic,
                self._arrive,
                copy(qos),  # which overrides would change
                raw=True,
                event_callbacks=SubscriptionEventCallbacks(message_lost=self._take_loss_event),
                qos_overriding_options=qos_options(self._node, self.topic, "subscription"),
            )

    def _best_qos(self) -> Any:
        offered = [publisher.qos_profile for publisher in self.publishers]
        qos = QoSProfile(depth=self._depth)
        if any(profile.reliability != ReliabilityPolicy.RELIABLE for profile in offered):
            qos.reliability = ReliabilityPolicy.BEST_EFFORT
        if all(profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for profile in offered):
            qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
        return qos

    def _arrive(self, payload: bytes, info: dict[str, Any]) -> None:
        """A gap in the numbers also shows what the subscription's own queue has dropped, of which no event tells."""
        if not payload:  # rclpy gives this when a message is still incomplete
            return
        number = info.get("publication_sequence_number") if len(self.publishers) == 1 else None
        missing = number - self._last_number - 1 if number and self._last_number else 0
        if missing > 0 and self._node.count_publishers(self.topic) == 1:
            self._lose(missing)
        self._last_number, self.received = number, self.received + 1
        self._take(self, payload, info["received_timestamp"] or time.time_ns())

    def _take_loss_event(self, event: Any) -> None:
        if self.received and not self._last_number and event.total_count_change:
            self._lose(event.total_count_change)

    def _lose(self, count: int) -> None:
        self.lost, self._lost_at = self.lost + count, time.monotonic()
        self._on_loss(self, count)
