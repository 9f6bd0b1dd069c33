"""What every node has: settings, a thread for its work, a way to stop, and diagnostics."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from inspect import get_annotations
from threading import Event
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.publisher import Publisher
from rclpy.qos import DurabilityPolicy

from kl_anon_core import KlAnonError
from kl_anon_nodes import parameters
from kl_anon_nodes.local_links import LocalLink, LocalLinks
from kl_anon_nodes.meter import Meter
from kl_anon_nodes.options import Options
from kl_anon_nodes.topics import OUTPUT_DEPTH, TopicSpec

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR
Health = tuple[bytes, str]
POLL = 0.1  # seconds for which a working thread waits before it checks for a stop
_DIAGNOSTICS_PERIOD = 1.0  # seconds, as REP 107 asks


def is_heard(publisher: Publisher) -> bool:
    """Whether a message is worth making."""
    is_kept = publisher.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL
    return is_kept or publisher.get_subscription_count() > 0


class Component(Node):
    """Callbacks only take messages in. `run` does the work, so that diagnostics go on while a model is busy."""

    options: Options  # a subclass declares its parameters by annotating this anew
    adjustable: tuple[str, ...] = ()  # the settings that can be changed on this node while it runs

    def __init__(self, name: str, local_links: LocalLinks | None = None, **placement: Any) -> None:
        """`local_links` are shared by the nodes of a graph that runs in one process."""
        super().__init__(name, automatically_declare_parameters_from_overrides=True, **placement)
        annotated = (get_annotations(base).get("options") for base in type(self).__mro__)
        self.options, self.settings = parameters.read(self, next(filter(None, annotated)), self.adjustable)
        self.changes: dict[str, str] = {}  # a sentence for the report on each setting that has been changed
        self.meter = Meter()
        self.stopping = Event()
        self.outcome: Future[None] = Future()
        self._give_up_at = math.inf
        self._local_links = local_links
        self._links: list[Publisher] = []
        self._outputs: dict[tuple[str, TopicSpec], Publisher] = {}
        self._reported: Health = OK, ""
        self._diagnostics = self.advertise(DiagnosticArray, "/diagnostics")
        self.every(_DIAGNOSTICS_PERIOD, self._diagnose)
        self.add_on_set_parameters_callback(self._check_change)
        self.add_post_set_parameters_callback(self._change)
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

    def figures(self) -> dict[str, object]:
        """The values in diagnostics."""
        return self.meter.values()

    def every(self, seconds: float, call: Callable[[], None]) -> None:
        """By the steady clock, as simulated time may stand still."""
        self.create_timer(seconds, call, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def ros_time(self, wall_ns: int) -> int:
        """The time of something that has just happened. Simulated time is 0 until /clock has spoken."""
        clock = self.get_clock()
        return clock.now().nanoseconds if clock.ros_time_is_active else wall_ns

    def link_to(self, channel: TopicSpec) -> Publisher | LocalLink:
        if self._local_links is not None:
            return self._local_links[channel.name]
        self._links.append(self.create_publisher(channel.type, channel.name, channel.link_qos()))
        return self._links[-1]

    def link_from(self, channel: TopicSpec, take: Callable[[Any], None]) -> None:
        if self._local_links is None:
            self.create_subscription(channel.type, channel.name, take, channel.link_qos())
        else:
            self._local_links[channel.name].subscribers.append(take)

    def advertise(self, kind: type, topic: str, node: Node | None = None) -> Publisher:
        overrides = parameters.qos_options(self, topic, "publisher")
        return (node or self).create_publisher(kind, topic, OUTPUT_DEPTH, qos_overriding_options=overrides)

    def output(self, camera: str, channel: TopicSpec) -> Publisher:
        if (camera, channel) not in self._outputs:
            self._outputs[camera, channel] = self.advertise(channel.type, f"{camera}/{channel.name}")
        return self._outputs[camera, channel]

    def deliver(self) -> None:
        """Let the last messages arrive before the process ends."""
        deadline = time.monotonic() + self.options.drain_timeout / 2
        for publisher in [*self._links, *self._outputs.values()]:
            publisher.wait_for_all_acked(Duration(seconds=max(deadline - time.monotonic(), 0)))

    def _adjusted(self, given: list[Parameter]) -> dict[str, Any]:
        return {one.name: one.value for one in given if one.name in self.adjustable}

    def _check_change(self, given: list[Parameter]) -> SetParametersResult:
        try:
            if values := self._adjusted(given):
                parameters.changed(self.settings, values)
        except KlAnonError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _change(self, given: list[Parameter]) -> None:
        if values := self._adjusted(given):
            self.settings, when = parameters.changed(self.settings, values), time.strftime("%F %T")
            self.changes = self.changes | {
                name: f"{name} was set to {value} on the node {self.get_name()} at {when}"
                for name, value in values.items()
            }

    def _diagnose(self) -> None:
        level, message = self.health()
        if (level, message) != self._reported:
            self._reported = level, message
            if level == OK:
                self.get_logger().info(message)
            else:
                self.get_logger().warning(message)
        values = [KeyValue(key=key, value=str(value)) for key, value in self.figures().items()]
        name = self.get_fully_qualified_name()
        status = DiagnosticStatus(level=level, name=name, message=message, hardware_id="kl_anon", values=values)
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
