"""The source node of a live camera. Frames are thinned here, and only here are they dropped under overload."""

import time
from collections import Counter
from collections.abc import Callable

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.nodes import Drop, Thinner, WithheldError, for_camera
from kl_anon_nodes.component import ERROR, Health
from kl_anon_nodes.options import LiveSourceOptions
from kl_anon_nodes.source import FrameSource

_SLOT_OFFSET = 1.5  # periods by which thinning starts early, so that its slots begin between frames


class LiveSource(FrameSource):
    options: LiveSourceOptions

    def setup(self) -> None:
        super().setup()
        cameras = {"*", self.options.camera, *self.options.cameras}
        for setting in "rotate", "always_mask":
            if unknown := getattr(self.settings, setting).keys() - cameras:
                known = ", ".join(sorted(cameras))
                raise KlAnonError(f"setting {setting}: no camera is named {min(unknown)}; choose from {known}")
        self.silence = "no picture arrives"  # what diagnostics say when that is so
        self._read, self._dropped = 0, Counter[str]()
        self._thinner: Thinner | None = None
        self._seen_at = time.monotonic()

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

    def offer(self, entered_ns: int, unpack: Callable[[], Picture]) -> None:
        """`unpack` is called only for a frame that is let in, and may raise WithheldError."""
        with self.lock:
            if self.stopping.is_set():
                return
            self._seen_at = time.monotonic()
            camera = self.options.camera
            try:
                self._check_for_room(entered_ns)
                rotation = for_camera(self.settings.rotate, camera, 0)
                self.admit(FrameId(camera, self._read, entered_ns), unpack(), camera, rotation, entered_ns)
            except WithheldError as reason:
                self._dropped[str(reason)] += 1
                if str(reason) not in (Drop.THINNING, Drop.TOO_EARLY):
                    self.meter.drop(str(reason))
            self._read += 1

    def on_loss(self, lost: list[RawFrame]) -> None:
        for message in lost:
            if message.ticket.kind == Ticket.FRAME:
                self.meter.drop(Drop.LOST)

    def marker(self, kind: int) -> Ticket:
        ticket = super().marker(kind)
        ticket.camera, ticket.frames_read = self.options.camera, self._read
        ticket.drop_reasons, ticket.drop_counts = [*self._dropped], [*self._dropped.values()]
        return ticket

    def health(self) -> Health:
        if self.is_ready and time.monotonic() - self._seen_at > self.options.stall_timeout:
            return ERROR, self.silence
        return super().health()

    def _check_for_room(self, entered_ns: int) -> None:
        if not self.is_ready:
            raise WithheldError(Drop.TOO_EARLY)
        if self._thinner is None:
            self._thinner = Thinner(self.settings.fps)
            if self.settings.fps:  # or jitter would thin a camera that has the wanted rate
                self._thinner.keeps(entered_ns - int(_SLOT_OFFSET * 1e9 / self.settings.fps))
        if not self._thinner.keeps(entered_ns):
            raise WithheldError(Drop.THINNING)
        if not self.has_room():
            raise WithheldError(Drop.OVERLOAD)
