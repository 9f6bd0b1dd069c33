"""One pass over a ledger: its cameras, its events and what has been decided about them."""

from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from kl_anon_core.store.corrections import resolutions
from kl_anon_core.store.events import Event, Events, Resolution
from kl_anon_core.store.ledger import Ledger

DROPPED_IN_REVIEW = "dropped in review"


@dataclass
class CameraFrames:
    """A camera's frames in the output, as parallel arrays."""

    numbers: array = field(default_factory=lambda: array("q"))
    stamps: array = field(default_factory=lambda: array("q"))  # empty for photos
    masks: array = field(default_factory=lambda: array("i"))

    def position_of(self, number: int) -> int | None:
        """None for a frame that is not in the output."""
        position = bisect_left(self.numbers, number)
        return position if position < len(self.numbers) and self.numbers[position] == number else None


class Overview:
    def __init__(self, ledger: Ledger, any_frame_can_be_shown: bool = False) -> None:
        """An event is shown by its riskiest frame among those that have a still, unless stills can be made anew."""
        self.facts = ledger.facts()
        self.cameras: defaultdict[str, CameraFrames] = defaultdict(CameraFrames)
        self.paper = Counter(paper_vehicle_findings=0, paper_person_findings=0, paper_flagged_frames=0)
        self.dropped: set[tuple[str, int]] = set()
        self.event_ids: dict[tuple[str, int], list[str]] = {}  # by frame, the event of each of its flags
        merger = Events()
        for verdict, masks, still in ledger.verdicts():
            frame = verdict.id
            for event in merger.update(verdict, masks is not None and (any_frame_can_be_shown or bool(still))):
                event.still = still
            if merger.event_ids:
                self.event_ids[frame.stream, frame.index] = merger.event_ids
            if masks is None:
                self.dropped.add((frame.stream, frame.index))
                continue
            camera = self.cameras[frame.stream]
            camera.numbers.append(frame.index)
            camera.masks.append(masks)
            if frame.stamp_ns is not None:
                camera.stamps.append(frame.stamp_ns)
            if verdict.paper_vehicle_findings or verdict.paper_person_findings:
                self.paper["paper_vehicle_findings"] += verdict.paper_vehicle_findings
                self.paper["paper_person_findings"] += verdict.paper_person_findings
                self.paper["paper_flagged_frames"] += 1
        self.events = sorted(merger.all, key=lambda event: -event.risk)
        decided = resolutions(self.trail)
        for event in self.events:
            event.decision = decided.get(event.id) if self.kept_frames(event) else Resolution.DROPPED

    @property
    def trail(self) -> list[dict[str, Any]]:
        return self.facts.get("review", [])

    def kept_frames(self, event: Event) -> list[int]:
        return [number for number in event.frames if (event.stream, number) not in self.dropped]

    def open_frames(self) -> set[tuple[str, int]]:
        """The frames that still need review."""
        undecided = (event for event in self.events if not event.decision)
        return {(event.stream, number) for event in undecided for number in self.kept_frames(event)}
