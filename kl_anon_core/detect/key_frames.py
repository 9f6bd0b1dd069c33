"""Decides from stamps alone how much each frame gets beyond the finder's usual look."""

from typing import NamedTuple

from kl_anon_core.frames import FrameId
from kl_anon_core.settings import Settings

_LONELY_NS = 200_000_000  # after a longer step, the frame before says little about this one


class Effort(NamedTuple):
    is_key: bool  # the slow detectors look too
    is_alone: bool  # no neighbour will make up for a miss, so the finder looks more closely


class Schedule:
    """Takes each stream's frames in order."""

    def __init__(self, settings: Settings) -> None:
        # Between key frames, a slow detector's boxes are followed from both sides.
        can_follow = settings.rules == "safe" and settings.sequence != "no"
        has_time = can_follow and settings.look_ahead >= settings.key_interval
        self._interval_ns = settings.key_interval * 1e9 if has_time else 0
        self._lonely_ns = _LONELY_NS if can_follow else 0
        self._stamps: dict[str, tuple[int, int]] = {}  # of each stream's last frame and last key frame

    def __call__(self, frame: FrameId) -> Effort:
        if (now := frame.stamp_ns) is None:
            return Effort(is_key=True, is_alone=True)
        last, key = self._stamps.get(frame.stream, (now, now))
        step = now - last
        is_key = step <= 0 or now + step - key > self._interval_ns  # or the next frame would be too late
        self._stamps[frame.stream] = now, now if is_key else key
        return Effort(is_key, not 0 < step < self._lonely_ns)
