"""Merges the flags on one object into one event, so that a parked car is one decision."""

from dataclasses import dataclass, field

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Flag, Verdict

_MAX_SILENCE_NS = 2_000_000_000  # after which flags without a track no longer belong together
_TRACK_MEMORY_NS = 60_000_000_000


@dataclass
class Event:
    stream: str
    reason: str
    risk: float
    frame: int  # the first flagged one, which `box` and `still` show
    stamp_ns: int | None
    box: tuple[float, float, float, float]
    track: int
    still: str | None = None
    frames: list[int] = field(default_factory=list)  # every flagged one


class Events:
    """Takes each stream's verdicts in order."""

    def __init__(self) -> None:
        self._open: dict[str, list[tuple[Event, Flag, int]]] = {}

    def update(self, verdict: Verdict) -> list[Event]:
        """Give the events that begin with this frame. Later frames add to them."""
        frame, begun = verdict.id, []
        now = frame.stamp_ns or 0
        # Each still is released or held back by itself, so it shares no event.
        earlier = self._open.get(frame.stream, []) if frame.stamp_ns is not None else []
        going = [(event, last, at) for event, last, at in earlier if abs(now - at) <= _TRACK_MEMORY_NS]
        for flag in verdict.flags:
            row = next(
                (row for row, (_, last, at) in enumerate(going) if _same_object(last, flag, abs(now - at))), None
            )
            if row is None:
                begun.append(
                    Event(frame.stream, flag.reason, flag.risk, frame.index, frame.stamp_ns, flag.box, flag.track)
                )
            event = begun[-1] if row is None else going.pop(row)[0]
            event.risk = max(event.risk, flag.risk)
            if event.frames[-1:] != [frame.index]:
                event.frames.append(frame.index)
            going.append((event, flag, now))
        self._open[frame.stream] = going
        return begun


def _same_object(last: Flag, flag: Flag, silence_ns: int) -> bool:
    if flag.track != NONE and flag.track == last.track:
        return True
    overlap = geometry.iou(np.array([last.box]), np.array([flag.box])).item()
    return silence_ns <= _MAX_SILENCE_NS and flag.reason == last.reason and overlap > 0.3
