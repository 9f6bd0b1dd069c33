"""Merges the flags on one object into one event, so that a parked car is one decision."""

import zlib
from dataclasses import dataclass, field
from enum import StrEnum, auto

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Flag, Label, Verdict
from kl_anon_core.reasons import FlagReason
from kl_anon_core.stages.pairing import distances

_MAX_GAP_NS = 2_000_000_000  # after which flags without a track no longer belong together
_SAME_PLACE_IOU = 0.3  # for flags without a track; lower merges neighbours, and higher splits one object
_TRACK_MEMORY_NS = 60_000_000_000  # for flags with a track; longer merges more of them, and compares each with more
_HANDOVER_NS, _HANDOVER_DISTANCE = 1_000_000_000, 0.6  # and box sizes; more could give two neighbours one approval
_PARTS: dict[str, Label] = {
    FlagReason.POSSIBLE_HEAD: Label.HEAD,
    FlagReason.VISIBLE_HEAD: Label.HEAD,
    FlagReason.POSSIBLE_PLATE: Label.PLATE,
    FlagReason.VISIBLE_PLATE: Label.PLATE,
}


class Resolution(StrEnum):
    APPROVED = auto()
    MASKED = auto()
    DROPPED = auto()


@dataclass
class Event:
    id: str  # names its first flag, so it outlasts a review
    stream: str
    reason: str
    risk: float
    frame: int  # the riskiest one, which `reason`, `stamp_ns`, `box`, `track` and `still` belong to
    stamp_ns: int | None
    box: tuple[float, float, float, float]
    track: int
    still: str | None = None
    frames: list[int] = field(default_factory=list)  # every flagged one
    decision: str | None = None  # a Resolution, once a review has been applied
    name: str = ""  # of a photo


class Events:
    """Takes each stream's verdicts in order."""

    def __init__(self) -> None:
        self.all: list[Event] = []
        self.event_ids: list[str] = []  # the event of each flag in the latest verdict
        self._open: dict[str, list[tuple[Event, Flag, int]]] = {}
        self._shown_risks: dict[str, float] = {}  # by event

    def update(self, verdict: Verdict, can_be_shown: bool = True) -> list[Event]:
        """Give the events of which this is the riskiest frame so far, among those that can be shown."""
        self.event_ids = []
        if not verdict.flags:
            return []
        frame, peaked = verdict.id, []
        now = frame.stamp_ns or 0
        # Each still is released or held back by itself, so it shares no event.
        earlier = self._open.get(frame.stream, []) if frame.stamp_ns is not None else []
        active = [(event, last, at) for event, last, at in earlier if abs(now - at) <= _TRACK_MEMORY_NS]
        tracks = {flag.track for flag in verdict.flags}
        for place, flag in enumerate(verdict.flags):
            row = _row_of(flag, active, now, tracks)
            if row is None:
                name = f"{checksum(frame.stream)}-{frame.index}-{place}"
                self.all.append(
                    Event(name, frame.stream, flag.reason, 0, frame.index, frame.stamp_ns, flag.box, flag.track)
                )
            event = self.all[-1] if row is None else active.pop(row)[0]
            event.name, event.risk = frame.name, max(event.risk, flag.risk)
            if can_be_shown and flag.risk > self._shown_risks.get(event.id, -1):
                self._shown_risks[event.id] = flag.risk
                event.frame, event.stamp_ns = frame.index, frame.stamp_ns
                event.reason, event.box, event.track = flag.reason, flag.box, flag.track
                peaked.append(event)
            if event.frames[-1:] != [frame.index]:
                event.frames.append(frame.index)
            active.append((event, flag, now))
            self.event_ids.append(event.id)
        self._open[frame.stream] = active
        return peaked


def checksum(stream: str) -> str:
    return f"{zlib.crc32(stream.encode(errors='surrogateescape')):08x}"


def _row_of(flag: Flag, active: list[tuple[Event, Flag, int]], now: int, tracks: set[int]) -> int | None:
    """Of its event. `tracks` are those that are flagged in its frame."""
    for row, (_, last, at) in enumerate(active):
        if _same_object(last, flag, abs(now - at)):
            return row
    # A doubtful head or plate is lost and found again under a later track, near where it was last flagged.
    if flag.track == NONE or flag.reason not in _PARTS:
        return None
    ended = {
        row: distances(np.array([last.box]), np.array([flag.box])).item()
        for row, (_, last, at) in enumerate(active)
        if _PARTS.get(last.reason) == _PARTS[flag.reason]
        and NONE != last.track < flag.track
        and last.track not in tracks
        and 0 < abs(now - at) <= _HANDOVER_NS
    }
    return min((row for row in ended if ended[row] <= _HANDOVER_DISTANCE), key=ended.__getitem__, default=None)


def _same_object(last: Flag, flag: Flag, gap_ns: int) -> bool:
    if NONE not in (flag.track, last.track):  # one approval must not cover a row of parked cars
        return flag.track == last.track
    if gap_ns > _MAX_GAP_NS or flag.reason != last.reason:
        return False
    return geometry.iou(np.array([last.box]), np.array([flag.box])).item() > _SAME_PLACE_IOU
