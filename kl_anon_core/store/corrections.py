"""The decisions of a review, in a file of JSON lines that only ever grows."""

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, Final, Literal

from pydantic import BaseModel

from kl_anon_core.detections import NONE
from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.events import Resolution
from kl_anon_core.store.layout import LEDGERS, inside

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
    boxes: list[tuple[int, int, int, int]] = []  # draw: the mask in each frame
    carrier: int = NONE  # draw: the track of the vehicle or person that the mask was on
    rows: list[int] = []  # remove: the detection in each frame
    undoes: int | None = None

    @property
    def resolution(self) -> Resolution | None:
        """Of the events that it closes."""
        return _RESOLUTIONS.get(self.kind)

    @property
    def track(self) -> int:
        """Of the mask that it draws, or of the flags on what it uncovers."""
        return _FIRST_TRACK + self.id


class Corrections:
    def __init__(self, folder: Path) -> None:
        self._path = inside(folder, CORRECTIONS)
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
        line = json.dumps(decision.model_dump(exclude_defaults=True)).encode() + b"\n"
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
        for decision in self.pending(set()):
            if decision.recording == recording:
                self.add(DecisionKind.UNDO, undoes=decision.id)

    def pending(self, applied: set[int]) -> list[Decision]:
        done = applied | {decision.undoes for decision in self.all}
        return [decision for decision in self.all if decision.kind != DecisionKind.UNDO and decision.id not in done]
