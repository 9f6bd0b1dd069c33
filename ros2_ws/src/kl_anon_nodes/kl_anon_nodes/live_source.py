"""The source node of a live camera. Frames are thinned here, and only here are they dropped under overload."""

import time
from collections import Counter
from collections.abc import Callable

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.nodes import Drop, Thinner, WithheldError, for_camera
from kl_anon_nodes.component import ERROR, OK, WARN, Health
from kl_anon_nodes.lifecycle import Managed
from kl_anon_nodes.options import LiveSourceOptions
from kl_anon_nodes.source import FrameSource

_SLOT_OFFSET = 1.5  # periods by which thinning starts early, so that its slots begin between frames
_USUAL_PASSAGE_NS = 200_000_000  # longer lets a fast camera outlast longer hitches, and queues more in overload


class LiveSource(FrameSource, Managed):
    options: LiveSourceOptions
    adjustable = ("fps",)

    def setup(self) -> None:
        super().setup()
        cameras = {"*", self.options.camera, *self.options.cameras}
        for setting in "rotate", "always_mask":
            if unknown := getattr(self.settings, setting).keys() - cameras:
                known = ", ".join(sorted(cameras))
                raise KlAnonError(f"setting {setting}: no camera is named {min(unknown)}; choose from {known}")
        self.silence = "no picture arrives"  # what diagnostics say when that is so
        self._read, self._dropped = 0, Counter[str]()
        self._thinners: dict[float | None, Thinner] = {}  # that of the present rate
        self._seen_at = time.monotonic()
        self.offer_lifecycle(self.options.autostart)

    def capture(self) -> None:
        """Offer frames until the node is stopped or the input ends."""
        raise NotImplementedError

    def run(self) -> None:
        try:
            self.capture()
        finally:
            with self.lock:
                self.stop()
                self.is_probing = False
                self.end()
        if self.is_ready:
            self.wait_until(self.is_clear)

    def offer(self, entered_ns: int, stamp_ns: int, unpack: Callable[[], Picture], **details: str) -> None:
        """`stamp_ns` is `entered_ns` in ROS time. `unpack` is called only for a frame that is let in."""
        with self.lock:
            if self.stopping.is_set():
                return
            self._seen_at = time.monotonic()
            camera = self.options.camera
            try:
                self._check_for_room(stamp_ns)
                frame, rotation = FrameId(camera, self._read, stamp_ns), for_camera(self.settings.rotate, camera, 0)
                self.admit(frame, unpack(), camera, rotation=rotation, entered_ns=entered_ns, **details)
                self._read += 1
            except WithheldError as reason:
                self.drop(str(reason))

    def drop(self, reason: str, count: int = 1) -> None:
        with self.lock:
            self._read += count
            self._dropped[reason] += count
            if reason not in (Drop.THINNING, Drop.TOO_EARLY, Drop.INACTIVE):
                self.meter.drop(reason, count)

    def has_room(self) -> bool:
        """A fast camera fills the graph with more frames than a slow one, though none of them waits long."""
        if super().has_room() or "max_in_flight" in self.options.model_fields_set:
            return super().has_room()
        return time.time_ns() - next(iter(self.in_flight.values())).ticket.entered_ns < _USUAL_PASSAGE_NS

    def on_loss(self, lost: list[RawFrame]) -> None:
        for message in lost:
            if message.ticket.kind == Ticket.FRAME:
                self.meter.drop(Drop.LOST)

    def marker(self, kind: int) -> Ticket:
        ticket = super().marker(kind)
        ticket.camera, ticket.frames_read = self.options.camera, self._read
        ticket.drop_reasons, ticket.drop_counts = [*map(str, self._dropped)], [*self._dropped.values()]
        return ticket

    def health(self) -> Health:
        if self.is_ready and time.monotonic() - self._seen_at > self.options.stall_timeout:
            return ERROR, self.silence
        if not self.ros_time(time.time_ns()):
            return WARN, "use_sim_time is set, but no time has arrived on /clock"
        health = super().health()
        return (OK, Drop.INACTIVE.value) if health[0] == OK and not self.is_active else health

    def _check_for_room(self, stamp_ns: int) -> None:
        if not self.is_active:
            raise WithheldError(Drop.INACTIVE)
        if not (self.is_ready and stamp_ns):
            raise WithheldError(Drop.TOO_EARLY)
        if (fps := self.settings.fps) not in self._thinners:
            self._thinners = {fps: Thinner(fps)}
            if fps:  # or jitter would thin a camera that has the wanted rate
                self._thinners[fps].keeps(stamp_ns - int(_SLOT_OFFSET * 1e9 / fps))
        if not self._thinners[fps].keeps(stamp_ns):
            raise WithheldError(Drop.THINNING)
        if not self.has_room():
            raise WithheldError(Drop.OVERLOAD)
