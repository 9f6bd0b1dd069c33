"""A live camera's way into the graph. Frames are thinned here, and only here are they dropped under overload."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.media.recording import Tally, WithheldError
from kl_anon_core.media.thinning import THINNED, Thinner
from kl_anon_core.settings.section import for_camera
from kl_anon_nodes.component import ERROR, Health
from kl_anon_nodes.options import EntranceOptions
from kl_anon_nodes.source import Source

Kind = TypeVar("Kind", bound=EntranceOptions)
OVERLOAD = "the stages were busy"
LOST = "lost between the stages"
TOO_EARLY = "the stages had not started"


class Entrance(Source[Kind]):
    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        cameras = {"*", self.options.camera, *self.options.cameras}
        for setting in "rotate", "always_mask":
            if unknown := getattr(self.settings, setting).keys() - cameras:
                known = ", ".join(sorted(cameras))
                raise KlAnonError(f"setting {setting}: no camera is named {min(unknown)}; choose from {known}")
        self.silence = "no picture arrives"  # what diagnostics say when that is so
        self._tally = Tally()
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
                turn = for_camera(self.settings.rotate, camera, 0)
                self.admit(FrameId(camera, self._tally.read, entered_ns), unpack(), camera, turn, entered_ns)
            except WithheldError as reason:
                self._tally.left_out[str(reason)] += 1
                if str(reason) not in (THINNED, TOO_EARLY):
                    self.meter.drop(str(reason))
            self._tally.read += 1

    def on_loss(self, lost: list[RawFrame]) -> None:
        for message in lost:
            if message.ticket.kind == Ticket.FRAME:
                self.meter.drop(LOST)

    def tallies(self) -> dict[str, Any]:
        return {self.options.camera: vars(self._tally)}

    def health(self) -> Health:
        if self.is_ready and time.monotonic() - self._seen_at > self.options.stall_timeout:
            return ERROR, self.silence
        return super().health()

    def _check_for_room(self, entered_ns: int) -> None:
        if not self.is_ready:
            raise WithheldError(TOO_EARLY)
        if self._thinner is None:
            self._thinner = Thinner(self.settings.fps)
            if self.settings.fps:
                # Slots are set to begin between frames, or jitter would thin a camera that has the wanted rate.
                self._thinner.keeps(entered_ns - int(1.5e9 / self.settings.fps))
        if not self._thinner.keeps(entered_ns):
            raise WithheldError(THINNED)
        if not self.has_room():
            raise WithheldError(OVERLOAD)
