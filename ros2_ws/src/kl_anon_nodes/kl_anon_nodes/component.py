"""What every node has: settings, a thread for its work, a way to stop, and diagnostics."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from inspect import get_annotations
from threading import Event
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.publisher import Publisher

from kl_anon_nodes import parameters
from kl_anon_nodes.meter import Meter
from kl_anon_nodes.options import Options
from kl_anon_nodes.topics import LINK_QOS, OUTPUT_QOS, TopicSpec

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR
Health = tuple[bytes, str]
POLL = 0.1  # seconds for which a working thread waits before it checks for a stop
_DIAGNOSTICS_PERIOD = 1.0  # seconds, as REP 107 asks


class Component(Node):
    """Callbacks only take messages in. `run` does the work, so that diagnostics go on while a model is busy."""

    options: Options  # a subclass declares its parameters by annotating this anew

    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, automatically_declare_parameters_from_overrides=True, **placement)
        annotated = (get_annotations(base).get("options") for base in type(self).__mro__)
        self.options, self.settings = parameters.read(self, next(filter(None, annotated)))
        self.meter = Meter()
        self.stopping = Event()
        self.outcome: Future[None] = Future()
        self._give_up_at = math.inf
        self._links: list[Publisher] = []
        self._outputs: dict[tuple[str, TopicSpec], Publisher] = {}
        self._reported: Health = OK, ""
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", OUTPUT_QOS)
        self.create_timer(_DIAGNOSTICS_PERIOD, self._diagnose)
        self.setup()

    def setup(self) -> None:
        """Load any model, and then join the graph."""

    def run(self) -> None:
        """Work until done, or until `stopping` is set and what was begun is finished."""
        raise NotImplementedError

    def stop(self) -> None:
        self._give_up_at = min(self._give_up_at, time.monotonic() + self.options.drain_timeout)
        self.stopping.set()

    @property
    def must_give_up(self) -> bool:
        """Playback is all or nothing, so after Ctrl-C it has nothing to finish."""
        return self.stopping.is_set() and (not self.options.live or time.monotonic() > self._give_up_at)

    def health(self) -> Health:
        return (WARN, f"dropping frames: {reason}") if (reason := self.meter.recent_drop) else (OK, "running")

    def link_to(self, channel: TopicSpec) -> Publisher:
        self._links.append(self.create_publisher(channel.type, channel.name, LINK_QOS))
        return self._links[-1]

    def link_from(self, channel: TopicSpec, take: Callable[[Any], None]) -> None:
        self.create_subscription(channel.type, channel.name, take, LINK_QOS)

    def output(self, camera: str, channel: TopicSpec) -> Publisher:
        if (camera, channel) not in self._outputs:
            self._outputs[camera, channel] = self.create_publisher(channel.type, f"{camera}/{channel.name}", OUTPUT_QOS)
        return self._outputs[camera, channel]

    def deliver(self) -> None:
        """Let the last messages arrive before the process ends."""
        deadline = time.monotonic() + self.options.drain_timeout / 2
        for publisher in [*self._links, *self._outputs.values()]:
            publisher.wait_for_all_acked(Duration(seconds=max(deadline - time.monotonic(), 0)))

    def _diagnose(self) -> None:
        level, message = self.health()
        if (level, message) != self._reported:
            self._reported = level, message
            if level == OK:
                self.get_logger().info(message)
            else:
                self.get_logger().warning(message)
        values = [KeyValue(key=key, value=str(value)) for key, value in self.meter.values().items()]
        name = self.get_fully_qualified_name()
        status = DiagnosticStatus(level=level, name=name, message=message, hardware_id="kl_anon", values=values)
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
