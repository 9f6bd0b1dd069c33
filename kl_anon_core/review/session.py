"""An output folder under review: takes decisions, and applies them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from threading import RLock
from typing import Any

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Findings, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Rgb
from kl_anon_core.report.verdict import check_is_output, verdict_of
from kl_anon_core.report.writing import write_report
from kl_anon_core.review.applying import prepare
from kl_anon_core.review.footage import Footage
from kl_anon_core.review.subject import Subject
from kl_anon_core.stages.masks import hidden_labels
from kl_anon_core.stages.tracking.following import follow
from kl_anon_core.store.commit import Commit, finish
from kl_anon_core.store.corrections import Corrections, Decision, DecisionKind
from kl_anon_core.store.events import Event, Resolution
from kl_anon_core.store.layout import REVIEW_COMMIT, is_within, ledgers_in, recording_of
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.output import Output, claim
from kl_anon_core.store.owners import Owners

_MIN_SIDE = 2  # pixels of a drawn box
_COVERED = 0.95  # the share of a flag under a mask that closes its event; less could close one that still shows
_NEAR_FLAG = 0.1  # of a flag's size, by which a mask that was drawn for it may lie outside it
_MAX_TRACK_GAP = 60  # frames without a mask, after which its track has ended
_OPEN_LEDGERS = 16  # more reopen fewer, and take file descriptors
_MOST_WARNINGS = 8
log = logging.getLogger(__name__)


@contextmanager
def open_review(
    folder: Path, sources: Sequence[Path] = (), reviewer: str = "", only: Sequence[str] = ()
) -> Iterator["Session"]:
    """`sources` are inputs that have moved since the run. `reviewer` is named in the trail.

    With `only`, the review is of the recordings at or below these names.
    """
    check_is_output(folder)
    with claim(folder):
        _finish_commit(folder)
        with closing(Session(folder, sources, reviewer, only)) as session:
            yield session


def outstanding(folder: Path) -> tuple[int, int]:
    """How many events are undecided, and how many decisions not applied. Changes nothing, and needs no lock."""
    verdict = verdict_of(folder)
    return verdict.undecided_events, verdict.unapplied_decisions


def _finish_commit(folder: Path) -> None:
    finish(folder, REVIEW_COMMIT, lambda: write_report(Output(folder)))


class Session:
    """A camera is named by its place in `cameras`, and a frame by its position among those in the output."""

    def __init__(self, folder: Path, sources: Sequence[Path], reviewer: str, only: Sequence[str] = ()) -> None:
        self.folder, self._reviewer = folder, reviewer
        self._only = {Path(name).as_posix() for name in only}
        self._open_ledger = lru_cache(_OPEN_LEDGERS)(Ledger)  # one that is dropped closes when its last user is done
        self.lock = RLock()  # for callers with several threads; pictures and `progress` need none
        self.progress = 0  # frames that the current operation has been through
        self.stop_following = False  # another thread sets it, to stop a mask from following further in this direction
        self._is_closing = False
        self._corrections = Corrections(folder)
        self._load()
        for name in self._only:
            if not any(is_within(subject.name, {name}) for subject in self.subjects):
                raise KlAnonError(f"{folder} holds no recording at or below {name}; report.html lists their names")
        self._find_sources(sources)

    def close(self) -> None:
        self._is_closing = True
        with self.lock:
            self._unload()

    @property
    def pending(self) -> list[Decision]:
        return [one for one in self._corrections.pending(self._applied()) if self._is_chosen(one.recording)]

    def pending_on(self, camera: int) -> list[Decision]:
        subject, stream = self.cameras[camera]
        return [one for one in self.pending if (one.recording, one.stream) == (subject.name, stream)]

    def resolutions(self) -> dict[tuple[str, str], Resolution | None]:
        """By recording and event, of the decisions that are not applied yet."""
        return {(one.recording, event): one.resolution for one in self.pending for event in one.events}

    def picture(self, camera: int, position: int) -> bytes:
        return self._footage.jpeg(*self.locate(camera, position), position)

    def locate(self, camera: int, position: int = 0) -> tuple[Subject, str]:
        if not 0 <= camera < len(self.cameras):
            raise KlAnonError("there is no such camera")
        subject, stream = self.cameras[camera]
        if not 0 <= position < len(subject.overview.cameras[stream].numbers):
            raise KlAnonError("there is no such frame")
        return subject, stream

    def approve(self, camera: int, event: str) -> Decision:
        """What the event shows may be released as it is."""
        frames = self._undecided(camera, event).frames
        return self._decide(DecisionKind.APPROVE, camera, frames=frames, events=[event])

    def draw(self, camera: int, position: int, box: Sequence[float], event: str | None = None) -> Decision:
        """Hide an object wherever it can be followed. `event` is the one that the reviewer is looking at."""
        subject, stream = self.locate(camera, position)
        numbers = subject.overview.cameras[stream].numbers
        drawn = geometry.clip(np.array(box, float), subject.entry(stream, position).findings.size)
        if not (geometry.sizes(drawn) >= _MIN_SIDE).all():
            raise KlAnonError("the box is too small, or outside the picture")

        def load(places: range) -> Iterator[tuple[Rgb, Findings]]:
            self.stop_following = False
            for place in takewhile(lambda _: not self.stop_following, places):
                self._tick()
                yield self._footage.rgb(subject, stream, place, places.step < 0), subject.entry(stream, place).findings

        self.progress = 0
        followed, carrier = follow(load, len(numbers), position, drawn, subject.settings)
        masks = {numbers[place]: mask for place, mask in followed.items() if geometry.areas(mask)}
        gone, closed = self._dropped(camera), []
        for one in self._open_events(camera):
            left = set(one.frames) - gone
            if left <= masks.keys() and _is_hidden(subject, one, {key: masks[key] for key in left}, one.id == event):
                closed.append(one.id)
        boxes = [mask.tolist() for mask in masks.values()]
        return self._decide(DecisionKind.DRAW, camera, frames=[*masks], boxes=boxes, carrier=carrier, events=closed)

    def remove(self, camera: int, position: int, row: int) -> Decision:
        """Take away the mask of a detection, through its whole track."""
        subject, stream = self.locate(camera, position)
        numbers, found = subject.overview.cameras[stream].numbers, subject.entry(stream, position).findings.detections
        if not subject.source:
            raise KlAnonError(f"masks can only be added to {subject.name}, as {subject.why_no_source}")
        if row not in np.flatnonzero(found.accepted(*hidden_labels(subject.settings))) or row in self.removed_rows(
            camera, numbers[position]
        ):
            raise KlAnonError("there is no such mask")
        if found.origins[row] == Origin.FIXED_REGION:
            raise KlAnonError("this mask comes from the setting always_mask; run again to change it")
        rows = {position: row}
        if found.tracks[row] != NONE:
            for step in -1, 1:
                rows |= _rows_of_track(subject, stream, position, step, found.tracks[row])
        places = sorted(rows)
        return self._decide(
            DecisionKind.REMOVE, camera, frames=[numbers[at] for at in places], rows=[rows[at] for at in places]
        )

    def removed_rows(self, camera: int, number: int) -> set[int]:
        removals = (one for one in self.pending_on(camera) if one.kind == DecisionKind.REMOVE and number in one.frames)
        return {one.rows[one.frames.index(number)] for one in removals}

    def drop(self, camera: int, position: int, event: str | None = None) -> Decision:
        """Leave a frame out of the output, or every flagged frame of `event`."""
        subject, stream = self.locate(camera, position)
        asked = self._undecided(camera, event).frames if event else [subject.overview.cameras[stream].numbers[position]]
        gone = self._dropped(camera)
        if gone.issuperset(asked):
            raise KlAnonError("this frame is dropped already")
        frames = sorted(set(asked) - gone)
        gone.update(frames)
        closed = [one.id for one in self._open_events(camera) if gone.issuperset(one.frames)]
        return self._decide(DecisionKind.DROP, camera, frames=frames, events=closed)

    def undo(self) -> Decision:
        """Take back the latest decision that is not applied yet, and give it."""
        if not self.pending:
            raise KlAnonError("there is nothing to undo")
        last = self.pending[-1]
        self._corrections.add(DecisionKind.UNDO, self._applied(), by=self._reviewer, undoes=last.id)
        return last

    def apply(self) -> int:
        """Bring the files and reports up to date with the decisions, and give their number."""
        pending, self.progress = self.pending, 0
        if lost := {decision.recording for decision in pending} - {subject.name for subject in self.subjects}:
            raise KlAnonError(f"there are decisions about {min(lost)}, but its ledger is gone")
        sources = {subject.name: (subject.source, subject.why_no_source) for subject in self.subjects}
        try:
            commit = Commit(self.folder, self.folder / REVIEW_COMMIT, Owners(self.folder))
            for subject in self.subjects:
                if own := [decision for decision in pending if decision.recording == subject.name]:
                    if subject.source and not subject.is_made_from(subject.source):
                        raise KlAnonError(f"{subject.source} has changed or gone during the review")
                    prepare(subject, own, commit, self._tick)
            commit.commit(REVIEW_COMMIT)
        finally:
            self._unload()
            _finish_commit(self.folder)
            self._load()
            for subject in self.subjects:
                subject.source, subject.why_no_source = sources[subject.name]
        return len(pending)

    def _is_chosen(self, recording: str) -> bool:
        return not self._only or is_within(recording, self._only)

    def _load(self) -> None:
        chosen = (path for path in ledgers_in(self.folder) if self._is_chosen(recording_of(self.folder, path)))
        self.subjects = [Subject(self.folder, path, self._open_ledger) for path in chosen]
        self.cameras = [(subject, stream) for subject in self.subjects for stream in subject.overview.cameras]
        self._footage = Footage()

    def _unload(self) -> None:
        with self._footage.lock:
            self._open_ledger.cache_clear()
            self.subjects, self.cameras = [], []

    def _find_sources(self, given: Sequence[Path]) -> None:
        for path in given:
            if not path.exists():
                raise KlAnonError(f"{path} does not exist")
            if not _assign_source(path, self.subjects):
                raise KlAnonError(f"{path} is not an input of {self.folder}, or it has changed since the run")
        for subject in self.subjects:
            if not subject.source:
                subject.look_for_source()
        lacking = [subject for subject in self.subjects if "source" in subject.facts and not subject.source]
        for subject in lacking[:_MOST_WARNINGS]:
            log.warning("%s: masks can only be added, as %s", subject.name, subject.why_no_source)
        if more := lacking[_MOST_WARNINGS:]:
            log.warning("The same holds for %d more recordings", len(more))

    def _tick(self) -> None:
        if self._is_closing:
            raise KlAnonError("the review was closed")
        self.progress += 1

    def _open_events(self, camera: int) -> list[Event]:
        (subject, stream), closed = self.locate(camera), self.resolutions()
        events = (event for event in subject.overview.events if event.stream == stream)
        return [event for event in events if not event.decision and (subject.name, event.id) not in closed]

    def _undecided(self, camera: int, name: str) -> Event:
        for event in self._open_events(camera):
            if event.id == name:
                return event
        raise KlAnonError("this event is decided already")

    def _dropped(self, camera: int) -> set[int]:
        subject, stream = self.cameras[camera]
        earlier = {number for name, number in subject.overview.dropped if name == stream}
        return earlier.union(*(one.frames for one in self.pending_on(camera) if one.kind == DecisionKind.DROP))

    def _decide(self, kind: DecisionKind, camera: int, **details: Any) -> Decision:
        subject, stream = self.cameras[camera]
        details |= {"by": self._reviewer, "recording": subject.name, "stream": stream}
        return self._corrections.add(kind, self._applied(), **details)

    def _applied(self) -> set[int]:
        return {step["id"] for subject in self.subjects for step in subject.overview.trail}


def _rows_of_track(subject: Subject, stream: str, start: int, step: int, track: int) -> dict[int, int]:
    """By position, going one way from `start`: the row of the track's masked detection."""
    rows, last = {}, start
    for place in range(start + step, len(subject.overview.cameras[stream].numbers) if step > 0 else -1, step):
        if abs(place - last) > _MAX_TRACK_GAP:
            break
        there = subject.entry(stream, place).findings.detections
        for match in np.flatnonzero(there.accepted(*hidden_labels(subject.settings)) & (there.tracks == track)):
            rows[place], last = int(match), place
    return rows


def _assign_source(path: Path, subjects: list[Subject]) -> bool:
    """`path` is a whole tree, or else one recording. Tells whether any subject was made from it."""
    in_tree = [(one, path.joinpath(*Path(one.name).parts[1:])) for one in subjects]
    made = [(one, place) for one, place in in_tree if one.is_made_from(place)]
    if not made:
        nested = [one for one, place in in_tree if place != path]
        alike = [one for one in nested if Path(one.name).name == path.name]
        made = [(one, path) for one in alike or nested if one.is_made_from(path)]
    for subject, place in made:
        subject.source = place
    return bool(made)


def _is_hidden(subject: Subject, event: Event, masks: dict[int, np.ndarray], is_meant: bool) -> bool:
    """Whether the masks cover each of an event's flags or, if they were drawn for it, lie in them."""
    for number, mask in masks.items():
        entry = subject.ledger.entry(FrameId(event.stream, number))
        assert entry
        boxes = np.array([flag.box for owner, flag in subject.flags(entry) if owner == event.id])
        is_covered = geometry.share_inside(geometry.clip(boxes, entry.findings.size), mask[None])[:, 0] >= _COVERED
        is_on_it = geometry.contains(geometry.grow(boxes, _NEAR_FLAG), geometry.centres(mask)[None])[0]
        if not (is_covered | (is_on_it & is_meant)).all():
            return False
    return True
