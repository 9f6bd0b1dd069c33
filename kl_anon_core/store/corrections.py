"""The decisions of a review, in a file of JSON lines that only a takedown shortens."""

import json
import os
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Any, Final, Literal

from pydantic import BaseModel

from kl_anon_core.detections import NONE
from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.events import Resolution
from kl_anon_core.store.layout import LEDGERS, inside, replace_text

FORMAT_VERSION: Final = 1
CORRECTIONS = f"{LEDGERS}/corrections.jsonl"
_FIRST_TRACK = 1_000_000_000  # above any that the tracker gives


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class DecisionKind(StrEnum):
    APPROVE = auto()
    DRAW = auto()
    REMOVE = auto()
    DROP = auto()
    UNDO = auto()


_RESOLUTIONS = {
    DecisionKind.APPROVE: Resolution.APPROVED,
    DecisionKind.DRAW: Resolution.MASKED,
    DecisionKind.DROP: Resolution.DROPPED,
    DecisionKind.UNDO: Resolution.MASKED,  # of a removal, whose mask comes back
}


class Decision(BaseModel):
    format: Literal[1]
    id: int
    at: str
    by: str = ""
    kind: DecisionKind
    recording: str = ""
    stream: str = ""
    frames: list[int] = []
    events: list[str] = []  # those that it closes
    relies_on: list[int] = []  # other decisions, without any of which those events are open again
    boxes: list[tuple[int, int, int, int]] = []  # draw: the mask in each frame
    carrier: int = NONE  # draw: the track of the vehicle or person that the mask was on
    key_boxes: dict[int, tuple[float, float, float, float]] = {}  # draw: what the reviewer drew, by frame
    interpolated: list[int] = []  # draw: the frames between key boxes in which the object was not recognised
    ends: list[str] = []  # draw: why following stopped, before the first frame and after the last
    candidate: tuple[int, int] | None = None  # draw: the frame and row of the rejected detection that it masks
    rows: list[int] = []  # remove: the detection in each of `frames`, which repeats a frame that has several
    has_consent: bool = False  # remove: the mask was right, but its person may be shown
    undoes: int | None = None  # undo; or draw, in place of the same mask with one key box fewer

    @property
    def resolution(self) -> Resolution | None:
        """Of the events that it closes."""
        return _RESOLUTIONS.get(self.kind)

    @property
    def track(self) -> int:
        """Of the mask that it draws, or of the flags on what it uncovers."""
        return _FIRST_TRACK + self.id


def _line(decision: Decision) -> str:
    return json.dumps(decision.model_dump(exclude_defaults=True)) + "\n"


class Corrections:
    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, inside(folder, CORRECTIONS)
        # A last line without its end was cut off by a crash, before the reviewer was told that it was saved.
        whole, end, _ = (self._path.read_bytes() if self._path.exists() else b"").rpartition(b"\n")
        self._size = len(whole + end)
        try:
            self.all = [Decision(**json.loads(line)) for line in whole.splitlines()]
        except (ValueError, TypeError) as error:
            raise KlAnonError(f"{self._path} is damaged, or not of format {FORMAT_VERSION}") from error

    def add(self, kind: DecisionKind, applied: Iterable[int] = (), **details: Any) -> Decision:
        """It is on the disk when this returns. Its id also follows those `applied`, in case this file was lost."""
        last = max([*applied, *(one.id for one in self.all)], default=0)
        decision = Decision(format=FORMAT_VERSION, id=last + 1, at=now(), kind=kind, **details)
        line = _line(decision).encode()
        with self._path.open("ab") as file:
            file.truncate(self._size)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._size += len(line)
        self.all.append(decision)
        return decision

    def withdraw(self, recording: str) -> None:
        """Undo all decisions about a recording, whose frames are no longer the ones that were judged."""
        while own := [decision for decision in self.pending(set()) if decision.recording == recording]:
            for decision in own:
                self.add(DecisionKind.UNDO, undoes=decision.id)

    def erase(self, ids: Container[int]) -> None:
        """For a takedown. Each leaves an undo of nothing, so that its id is not given again."""
        if any(one.id in ids for one in self.all):
            blank = partial(Decision, format=FORMAT_VERSION, at=now(), kind=DecisionKind.UNDO)
            self.all = [blank(id=one.id) if one.id in ids else one for one in self.all]
            replace_text(self._folder, CORRECTIONS, text := "".join(map(_line, self.all)))
            self._size = len(text)

    def in_force(self) -> list[Decision]:
        """Those that are not undone."""
        undone, kept = set[int | None](), []
        for decision in reversed(self.all):
            if decision.id not in undone:
                kept.append(decision)
                undone.add(decision.undoes)
        return kept[::-1]

    def pending(self, applied: set[int]) -> list[Decision]:
        """Those that the output does not hold yet. An undo is one only if the output holds what it undoes."""
        waiting = (one for one in self.in_force() if one.id not in applied)
        return [one for one in waiting if one.kind != DecisionKind.UNDO or one.undoes in applied]


def resolutions(trail: Sequence[Mapping[str, Any]], pending: Sequence[Decision] = ()) -> dict[str, Resolution]:
    """By event, from one recording's applied decisions and those that wait."""
    undone = {one.undoes for one in pending}
    steps = [step for step in trail if step["id"] not in undone]
    steps += [vars(one) | {"outcome": one.resolution} for one in pending]
    ids = {step["id"] for step in steps}
    sound = (step for step in steps if ids.issuperset(step.get("relies_on", ())))
    return {event: Resolution(step["outcome"]) for step in sound for event in step["events"]}
