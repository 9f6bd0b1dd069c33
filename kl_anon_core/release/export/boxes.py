"""The masks, vehicles and people of each frame in the output, read from the ledgers one frame at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, NONE, Label, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.store.layout import ledgers_in, still_name
from kl_anon_core.store.ledger import Entry, Ledger
from kl_anon_core.store.names import public_name
from kl_anon_core.store.provenance import Facts

NOTICE = (
    "These boxes are model-labelled by kl-anon. Models found them in the raw frames, so they are no ground truth. "
    "A box that is masked is that of its mask, padding included. One whose origin is reviewer was drawn in a review."
)
CLASSES = [label.name.lower() for label in Label]


class ExportedBox(NamedTuple):
    corners: list[float]  # left, top, right, bottom in upright pixels
    label: Label
    score: float
    track: int  # from 1 within its sequence; an object that was not tracked has a number of its own
    is_masked: bool
    origin: str

    @property
    def xywh(self) -> list[float]:
        left, top, right, bottom = self.corners
        return [left, top, round(right - left, 2), round(bottom - top, 2)]

    @property
    def class_id(self) -> int:
        return self.label + 1


class LabelledFrame(NamedTuple):
    position: int  # from 0 among its camera's frames in the output
    name: str  # a still's path in the release; for a bag or video, the one that --stills would give
    stamp_ns: int | None
    size: tuple[int, int]
    boxes: list[ExportedBox]


class CameraSequence(NamedTuple):
    """One camera's frames, or one folder's photos."""

    name: str  # safe as a relative path
    recording: str
    stream: str
    frames: Iterator[LabelledFrame]


class Sequences:
    """Each must be read through before the next is taken."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self.counts: Counter[str] = Counter()

    def __iter__(self) -> Iterator[CameraSequence]:
        for path in ledgers_in(self._out):
            with closing(Ledger(path)) as ledger:
                facts = ledger.facts("name", "source", "settings")
                for stream, entries in groupby(ledger.entries(), lambda entry: entry.findings.id.stream):
                    yield CameraSequence(
                        _folder_of(facts["name"], stream), facts["name"], stream, self._frames(facts, entries)
                    )

    def _frames(self, facts: Facts, entries: Iterator[Entry]) -> Iterator[LabelledFrame]:
        hidden = (*HIDDEN, *(Label[name.upper()] for name in facts["settings"].get("hide", ())))
        numbers = count(1)
        tracks = defaultdict[tuple[Label, int], int](numbers.__next__)
        for position, entry in enumerate(entries):
            found, frame, boxes = entry.findings.detections, entry.findings.id, list[ExportedBox]()
            for row, corners, is_masked in _rows(entry, hidden):
                label, origin = Label(found.labels[row]), Origin(found.origins[row])
                key = label, int(found.tracks[row])
                is_tracked = key[1] != NONE and all(box.track != tracks[key] for box in boxes)
                track, score = tracks[key] if is_tracked else next(numbers), round(float(found.scores[row]), 4)
                boxes.append(ExportedBox(corners, label, score, track, is_masked, origin.name.lower()))
            self.counts.update(frames=1, boxes=len(boxes))
            yield LabelledFrame(position, public_name(facts, frame), frame.stamp_ns, entry.findings.size, boxes)


def _folder_of(recording: str, stream: str) -> str:
    parts = still_name(recording, FrameId(stream, 0)).parent.parts
    return "/".join(part for part in parts if part not in ("/", ".."))


def _rows(entry: Entry, hidden: tuple[Label, ...]) -> Iterator[tuple[int, list[float], bool]]:
    """Each box with the row of its detection, and whether it is a mask."""
    found = entry.findings.detections
    masked = np.flatnonzero(found.accepted(*hidden))
    if len(masked) != len(entry.masks):  # a mask that lay outside the frame was not drawn
        masked = masked[geometry.iou(entry.masks, found.boxes[masked]).argmax(axis=1)]
    others = np.flatnonzero(found.accepted(Label.VEHICLE, Label.PERSON) & ~found.accepted(*hidden))
    boxes = np.vstack([entry.masks, geometry.clip(found.boxes[others], entry.findings.size)]).astype(float).round(2)
    for place, (row, box) in enumerate(zip([*masked, *others], boxes, strict=True)):
        if geometry.areas(box) > 0:
            yield int(row), box.tolist(), place < len(masked)
