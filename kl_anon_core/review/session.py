"""An output folder under review: takes decisions, and applies them."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from threading import RLock
from typing import Any

import numpy as np
from more_itertools import map_reduce

from kl_anon_core import geometry
from kl_anon_core.detections import Findings, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Rgb
from kl_anon_core.report.verdict import OutputVerdict, check_is_output, judge_output, open_leaks
from kl_anon_core.report.writing import write_report
from kl_anon_core.review import drawing
from kl_anon_core.review.applying import History, prepare
from kl_anon_core.review.footage import Footage
from kl_anon_core.review.objects import TrackedObject, masked_object
from kl_anon_core.review.sampling import Sampler
from kl_anon_core.review.sources import find_sources
from kl_anon_core.review.subject import Subject
from kl_anon_core.review.wall import Wall, sections_of
from kl_anon_core.stages.masks import hidden_labels
from kl_anon_core.stages.tracking.following import Followed, KeyBoxes, follow
from kl_anon_core.store.commit import Commit, finish
from kl_anon_core.store.corrections import Corrections, Decision, DecisionKind
from kl_anon_core.store.events import Event
from kl_anon_core.store.layout import REVIEW_COMMIT, REVIEW_MOVES, is_within, ledgers_in, recording_of
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.output import Output, claim
from kl_anon_core.store.owners import Owners
from kl_anon_core.store.spot_checks import Answer

_MIN_SIDE = 2  # pixels of a drawn box
_ASIDE_MEMORY = 0.1  # of what the frames round the one on the screen may take
_OPEN_LEDGERS = 16  # more reopen fewer, and take file descriptors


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


def _finish_commit(folder: Path) -> None:
    finish(folder, REVIEW_COMMIT, lambda: write_report(Output(folder)))


class Session:
    """A camera is named by its place in `cameras`, and a frame by its position among those in the output."""

    def __init__(self, folder: Path, sources: Sequence[Path], reviewer: str, only: Sequence[str] = ()) -> None:
        self.folder, self.reviewer = folder, reviewer
        self._only = {Path(name).as_posix() for name in only}
        self._open_ledger = lru_cache(_OPEN_LEDGERS)(Ledger)  # one that is dropped closes when its last user is done
        self.lock = RLock()  # for callers with several threads; pictures and `progress` need none
        self.progress = 0  # frames that the current operation has been through
        self.stop_following = False  # another thread sets it, to stop a mask from following further in this direction
        self._is_closing = self._is_closed = self.has_changed = False
        self._reporting = RLock()
        self._walls: dict[tuple[int, int], Wall] = {}  # only the latest
        self._corrections = Corrections(folder)
        self._load()
        for name in self._only:
            if not any(is_within(subject.name, {name}) for subject in self.subjects):
                raise KlAnonError(f"{folder} holds no recording at or below {name}; report.html lists their names")
        find_sources(folder, self.subjects, sources)

    def close(self) -> None:
        self._is_closing = True
        with self.lock, self._reporting:
            try:
                if self.has_changed and not (self.folder / REVIEW_MOVES).exists():
                    self.write_reports()
            finally:
                self._is_closed = True
                self._unload()

    @property
    def pending(self) -> list[Decision]:
        return [one for one in self._corrections.pending(self.applied) if self._is_chosen(one.recording)]

    @property
    def pending_by_recording(self) -> dict[str, list[Decision]]:
        return map_reduce(self.pending, lambda one: one.recording)

    @property
    def decisions(self) -> list[Decision]:
        """Those in force, applied or not. An undo is among them while it waits."""
        pending = {one.id for one in self.pending}
        held = (one for one in self._corrections.in_force() if one.id in pending or one.id in self.applied)
        return [one for one in held if one.kind != DecisionKind.UNDO or one.id in pending]

    @property
    def history(self) -> History:
        return {one.id: one for one in self._corrections.all}

    def pending_on(self, camera: int) -> list[Decision]:
        return self._on(camera, self.pending)

    def decisions_on(self, camera: int, kind: DecisionKind) -> list[Decision]:
        return [one for one in self._on(camera, self.decisions) if one.kind == kind]

    def verdict(self) -> OutputVerdict:
        """Of the recordings under review."""
        recordings = (subject.told for subject in self.subjects)
        return judge_output(recordings, self.pending_by_recording, self._corrections, self.sampler.checks)

    def leaks(self) -> list[Answer]:
        return open_leaks({subject.name for subject in self.subjects}, self.sampler.checks, self._corrections)

    def picture(self, camera: int, position: int, is_playing: bool = False) -> bytes:
        return self._footage.jpeg(*self.locate(camera, position), position, is_playing)

    def picture_aside(self, camera: int, position: int) -> bytes:
        """Far from the frame on the screen, whose place in the recording is kept."""
        return self._aside.jpeg(*self.locate(camera, position), position)

    def wall(self, camera: int, section: int) -> Wall:
        subject, stream = self.locate(camera)
        if section >= len(sections := sections_of(subject, stream)):
            raise KlAnonError("there is no such section")
        if (camera, section) not in self._walls:
            held = self._on(camera, [one for one in self._corrections.all if one.id in self.applied])
            removals = (one for one in held if one.kind == DecisionKind.REMOVE)
            removed = {pair for one in removals for pair in zip(one.frames, one.rows, strict=True)}
            self._walls = {(camera, section): Wall(subject, stream, sections[section], removed)}
        return self._walls[camera, section]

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

    def draw(
        self, camera: int, position: int, box: Sequence[float], event: str | None = None, extends: int | None = None
    ) -> Decision:
        """Hide an object for as long as it can be followed. `event` is the one that the reviewer is looking at.

        With `extends`, the box is a further key box of the mask that this decision drew.
        """
        subject, stream = self.locate(camera, position)
        drawn = geometry.clip(np.array(box, float), subject.entry(stream, position).findings.size)
        if not (geometry.sizes(drawn) >= _MIN_SIDE).all():
            raise KlAnonError("the box is too small, or outside the picture")
        keys, earlier, details = dict[int, np.ndarray](), Followed(), dict[str, Any]()
        if extends is not None:
            old = next((one for one in self.decisions_on(camera, DecisionKind.DRAW) if one.id == extends), None)
            if not old:
                raise KlAnonError("there is no such mask")
            keys, earlier = drawing.as_followed(old, subject.overview.cameras[stream])
            details = {"undoes": None if old.id in self.applied else old.id, "candidate": old.candidate}
        keys[position] = drawn
        return self._add_mask(camera, keys, self._follow(camera, keys, position, earlier), event, **details)

    def restore(self, camera: int, candidate: TrackedObject) -> Decision:
        """Mask what the run rejected: wherever it was seen, and as far as it can be followed."""
        subject, stream = self.locate(camera)
        best, numbers = candidate.best, subject.overview.cameras[stream].numbers
        keys = {best.position: best.box.astype(float)}
        followed = self._follow(camera, keys, best.position, Followed())
        drawing.add_sightings(followed, candidate, subject, stream)
        return self._add_mask(camera, keys, followed, None, candidate=(numbers[best.position], best.row))

    def remove(self, camera: int, position: int, row: int, has_consent: bool = False) -> Decision:
        """Take away the mask of a detection, wherever its object has one."""
        subject, stream = self.locate(camera, position)
        numbers, found = subject.overview.cameras[stream].numbers, subject.entry(stream, position).findings.detections
        if not subject.source:
            raise KlAnonError(f"masks can only be added to {subject.name}, as {subject.why_no_source}")
        masked = np.flatnonzero(found.accepted(*hidden_labels(subject.settings)))
        if row not in masked or row in self.removed_rows(camera, numbers[position]):
            raise KlAnonError("there is no such mask")
        if found.origins[row] == Origin.FIXED_REGION:
            raise KlAnonError("this mask comes from the setting always_mask; run again to change it")
        sightings = masked_object(subject, stream, position, row).sightings
        frames, rows = [numbers[one.position] for one in sightings], [one.row for one in sightings]
        return self._decide(DecisionKind.REMOVE, camera, frames=frames, rows=rows, has_consent=has_consent)

    def removed_rows(self, camera: int, number: int) -> set[int]:
        removals = (one for one in self.pending_on(camera) if one.kind == DecisionKind.REMOVE and number in one.frames)
        return {row for one in removals for frame, row in zip(one.frames, one.rows, strict=True) if frame == number}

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
        flagged = {number for one in self._open_events(camera) if one.id in closed for number in one.frames}
        others = [one.id for one in self.decisions_on(camera, DecisionKind.DROP) if flagged.intersection(one.frames)]
        return self._decide(DecisionKind.DROP, camera, frames=frames, events=closed, relies_on=others)

    def undo(self, decision: int | None = None) -> Decision:
        """Take back the decision with this id, or else the latest that is not applied yet, and give it."""
        chosen = self.pending[-1:] if decision is None else [one for one in self.decisions if one.id == decision]
        if not chosen:
            raise KlAnonError("there is nothing to undo")
        [undone] = chosen
        details: dict[str, Any] = {"by": self.reviewer, "undoes": undone.id}
        if undone.id in self.applied:
            subject = next(one for one in self.subjects if one.name == undone.recording)
            if undone.kind != DecisionKind.APPROVE and not subject.source:
                raise KlAnonError(f"this is in the output and cannot be undone, as {subject.why_no_source}")
            uncovered = (one for one in subject.overview.events if one.track == undone.track)
            details |= undone.model_dump(include={"recording", "stream", "frames"})
            details["events"] = [one.id for one in uncovered if undone.kind == DecisionKind.REMOVE]
        self._corrections.add(DecisionKind.UNDO, self.applied, **details)
        self._changed()
        return undone

    def write_reports(self) -> None:
        """Bring them up to date with the decisions that are not applied yet."""
        with self._reporting:
            if not self._is_closed:
                write_report(Output(self.folder))

    def apply(self) -> int:
        """Bring the files and reports up to date with the decisions, and give their number."""
        with self._reporting:
            return self._apply()

    def _apply(self) -> int:
        pending, self.progress = self.pending_by_recording, 0
        if lost := pending.keys() - {subject.name for subject in self.subjects}:
            raise KlAnonError(f"there are decisions about {min(lost)}, but its ledger is gone")
        sources = {subject.name: (subject.source, subject.why_no_source) for subject in self.subjects}
        try:
            commit = Commit(self.folder, self.folder / REVIEW_COMMIT, Owners(self.folder))
            for subject in self.subjects:
                if own := pending.get(subject.name):
                    if subject.source and not subject.is_made_from(subject.source):
                        raise KlAnonError(f"{subject.source} has changed or gone during the review")
                    prepare(subject, own, self.history, commit, self._tick)
            commit.commit(REVIEW_COMMIT)
        finally:
            self._unload()
            _finish_commit(self.folder)
            self._load()
            for subject in self.subjects:
                subject.source, subject.why_no_source = sources[subject.name]
        return sum(map(len, pending.values()))

    def _is_chosen(self, recording: str) -> bool:
        return not self._only or is_within(recording, self._only)

    def _load(self) -> None:
        chosen = (path for path in ledgers_in(self.folder) if self._is_chosen(recording_of(self.folder, path)))
        self.subjects = [Subject(self.folder, path, self._open_ledger) for path in chosen]
        self.cameras = [(subject, stream) for subject in self.subjects for stream in subject.overview.cameras]
        self.applied = {step["id"] for subject in self.subjects for step in subject.overview.trail}
        self._footage, self._aside = Footage(), Footage(_ASIDE_MEMORY)
        self._walls = {}
        self.sampler = Sampler(self.folder, self.cameras, self._changed)
        self._is_held_back = self.verdict().needs_review

    def _unload(self) -> None:
        with self._footage.lock, self._aside.lock:
            self._open_ledger.cache_clear()
            self.subjects, self.cameras = [], []

    def _tick(self) -> None:
        if self._is_closing:
            raise KlAnonError("the review was closed")
        self.progress += 1

    def _follow(self, camera: int, keys: KeyBoxes, start: int, earlier: Followed) -> Followed:
        subject, stream = self.cameras[camera]

        def load(places: range) -> Iterator[tuple[Rgb, Findings]]:
            self.stop_following = False
            for place in places:
                rgb = self._footage.frame(subject, stream, place, places.step < 0).picture.rgb()
                yield rgb, subject.entry(stream, place).findings
                if self.stop_following:
                    return
                self._tick()

        self.progress = 0
        return follow(load, len(subject.overview.cameras[stream].numbers), keys, start, subject.settings, earlier)

    def _add_mask(self, camera: int, keys: KeyBoxes, followed: Followed, meant: str | None, **details: Any) -> Decision:
        """It closes the events that it covers, alone or with the masks that were drawn before."""
        subject, stream = self.cameras[camera]
        details |= drawing.as_details(keys, followed, subject.overview.cameras[stream])
        replaced = self.history.get(details.get("undoes"))
        details |= drawing.closed_by(
            dict(zip(details["frames"], details["boxes"], strict=True)),
            subject,
            self._open_events(camera, replaced),
            [meant, *(replaced.events if replaced else ())],
            [one for one in self._on(camera, self.decisions) if one is not replaced],
            self._dropped(camera),
        )
        return self._decide(DecisionKind.DRAW, camera, **details)

    def _on(self, camera: int, decisions: list[Decision]) -> list[Decision]:
        subject, stream = self.cameras[camera]
        return [one for one in decisions if (one.recording, one.stream) == (subject.name, stream)]

    def _open_events(self, camera: int, without: Decision | None = None) -> list[Event]:
        """As if the pending decision `without` had not been taken."""
        subject, stream = self.locate(camera)
        events = subject.decided_events([one for one in self.pending_on(camera) if one is not without])
        return [event for event, decision in events if event.stream == stream and not decision]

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
        details |= {"by": self.reviewer, "recording": subject.name, "stream": stream}
        decision = self._corrections.add(kind, self.applied, **details)
        self._changed()
        return decision

    def _changed(self) -> None:
        """The reports' counts may lag until `write_reports`, but they must never pass an output that needs review."""
        was_held_back, self._is_held_back, self.has_changed = self._is_held_back, self.verdict().needs_review, True
        if self._is_held_back and not was_held_back:
            self.write_reports()
