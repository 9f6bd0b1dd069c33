"""Prepares one recording's corrected output, from its ledger and its source or else from the output itself."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Detections, Findings, Flag, Label, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.reasons import FlagReason
from kl_anon_core.review.footage import FramePositions
from kl_anon_core.review.subject import Subject
from kl_anon_core.run.writing import redraw, write_recording
from kl_anon_core.stages.masks import masks_of
from kl_anon_core.stages.redaction import render
from kl_anon_core.store.commit import Commit
from kl_anon_core.store.corrections import Decision, DecisionKind, now
from kl_anon_core.store.draft import write_still
from kl_anon_core.store.layout import by_verdict, inside, read_still, still_name
from kl_anon_core.store.ledger import Entry, Ledger, is_photos
from kl_anon_core.store.overview import DROPPED_IN_REVIEW, Overview

_UNCOVERED_RISK = 0.5  # only ranks the flag on what a removed mask hid
FrameKey = tuple[str, int]  # a frame's stream and number
History = Mapping[int | None, Decision]  # every decision, by its id


def needs_source(decision: Decision, history: History) -> bool:
    """Whether it brings back pixels that the output lacks."""
    if decision.kind == DecisionKind.UNDO:
        return history[decision.undoes].kind != DecisionKind.APPROVE
    return decision.kind == DecisionKind.REMOVE


def prepare(
    subject: Subject, decisions: list[Decision], history: History, commit: Commit, tick: Callable[[], None]
) -> None:
    """Stage all that changes, and tell the commit what goes or moves. Each frame is a `tick`."""
    if not subject.source and any(needs_source(decision, history) for decision in decisions):
        raise KlAnonError(f"{subject.name}: nothing can be uncovered, as {subject.why_no_source}; undo that decision")
    with closing(Ledger(commit.revise_ledger(subject.name))) as ledger:
        _Revision(subject, ledger, commit, tick).make(decisions, history)


class _Revision:
    def __init__(self, subject: Subject, ledger: Ledger, commit: Commit, tick: Callable[[], None]) -> None:
        self._subject, self._ledger, self._commit, self._tick = subject, ledger, commit, tick
        self._added: defaultdict[FrameKey, list[np.ndarray]] = defaultdict(list)
        self._changed: set[FrameKey] = set()  # drawn on or uncovered
        self._dropped: set[FrameKey] = set()
        self._rendered: set[FrameKey] = set()
        self._restored: dict[FrameId, Path] = {}  # by undoing a drop; each with its still, in the folder of a verdict
        self._hashes = {file["path"]: file for file in subject.facts.get("files_written", ())}

    def make(self, decisions: list[Decision], history: History) -> None:
        subject = self._subject
        trail = {step["id"]: step for step in subject.overview.trail}
        for decision in decisions:
            trail[decision.id] = self._trail_entry(decision)
            if decision.kind == DecisionKind.UNDO:
                undone = trail.pop(decision.undoes)
                trail[decision.id] |= {"undone": undone, "rendered_from": undone["rendered_from"] and "source"}
                self._revert(history[decision.undoes], undone, decision)
            elif decision.kind != DecisionKind.APPROVE:
                self._correct_ledger(decision)
        self._ledger.set_facts(review=[*trail.values()])
        is_rewritten = subject.is_container and bool(self._changed or self._dropped)
        overview = Overview(self._ledger, any_frame_can_be_shown=is_rewritten)
        self._open = overview.open_frames()
        self._changed -= self._dropped
        self._sort_stills(is_rewritten)
        lost = Counter(stream for stream, _ in self._dropped)
        lost.subtract(frame.stream for frame in self._restored)
        if is_rewritten:
            self._shown = {(event.stream, event.frame) for event in overview.events}
            lost = self._rewrite()
        elif self._changed:
            for frame, still in self._restored.items():
                still = self._commit.owners.place_for(subject.name, Path(), [still]) / still
                self._ledger.set_still(frame, by_verdict(still, needs_review=True))
            self._render_stills()
        if missed := self._changed - self._rendered:
            stream, number = min(missed)
            fault = f"frame {number} of {stream} could not be written again"
            raise KlAnonError(f"{subject.name}: {fault}; nothing was changed")
        self._ledger.count_left_out(lost, DROPPED_IN_REVIEW)
        self._ledger.set_facts(files_written=[*self._hashes.values()])

    def _correct_ledger(self, decision: Decision) -> None:
        for place, number in enumerate(decision.frames):
            frame = FrameId(decision.stream, number)
            if decision.kind == DecisionKind.DRAW:
                if findings := self._ledger.findings(frame):
                    self._added[decision.stream, number].append(np.array(decision.boxes[place]))
                    self._amend(_with_mask(findings, decision, place))
            elif entry := self._ledger.entry(frame):
                if decision.kind == DecisionKind.DROP:
                    self._drop(entry)
                else:
                    self._store(_without_mask(entry, decision, place))

    def _amend(self, findings: Findings) -> None:
        """Also those of a dropped frame, as its drop may be undone."""
        if entry := self._ledger.entry(findings.id):
            self._store(replace(entry, findings=findings))
        else:
            self._ledger.set_detections(findings)

    def _store(self, entry: Entry) -> None:
        self._ledger.set_detections(entry.findings)
        self._ledger.complete(masks_of(entry.findings, self._subject.settings), entry.verdict, entry.still)
        self._changed.add((entry.findings.id.stream, entry.findings.id.index))

    def _revert(self, decision: Decision, step: dict[str, Any], undo: Decision) -> None:
        """Rows and flags stay where they are, as other decisions and events are named after their places."""
        if decision.kind == DecisionKind.DROP:
            self._restore(decision, Path(step.get("folder", self._subject.name)), undo)
        if decision.kind not in (DecisionKind.DRAW, DecisionKind.REMOVE):
            return
        for place, number in enumerate(decision.frames):
            if not (findings := self._ledger.findings(FrameId(decision.stream, number))):
                continue
            found, is_drawn = findings.detections, decision.kind == DecisionKind.DRAW
            own = found.tracks == decision.track if is_drawn else np.arange(len(found)) == decision.rows[place]
            self._amend(replace(findings, detections=replace(found, rejected=np.where(own, is_drawn, found.rejected))))

    def _restore(self, drop: Decision, folder: Path, undo: Decision) -> None:
        """Masks that were drawn in the meantime have passed these frames by, so each is flagged."""
        subject, numbers = self._subject, set(drop.frames)
        gone = [one.verdict for one in self._ledger.verdicts() if one.masks is None]
        asked = {one.id for one in gone if one.id.stream == drop.stream and one.id.index in numbers}
        stamps, topic = {frame.stamp_ns for frame in asked}, subject.topic_of(drop.stream)
        for verdict in gone:
            frame = verdict.id
            is_in_message = frame.stream != drop.stream and subject.topic_of(frame.stream) == topic
            if frame in asked or (subject.is_container and is_in_message and frame.stamp_ns in stamps):
                findings = self._ledger.findings(frame)
                assert findings
                flag = Flag(FlagReason.FRAME_RESTORED, (0, 0, *findings.size), _UNCOVERED_RISK, undo.track)
                verdict = replace(verdict, flags=(*verdict.flags, flag))
                self._store(Entry(findings, masks_of(findings, subject.settings), verdict, None))
                self._restored[frame] = folder / frame.name if frame.name else still_name(subject.name, frame)

    def _drop(self, entry: Entry) -> None:
        """A message goes as a whole, with any other pictures that it holds."""
        subject, frame = self._subject, entry.findings.id
        self._ledger.complete(None, entry.verdict, entry.still)
        self._dropped.add((frame.stream, frame.index))
        if not subject.is_container:
            return
        for stream, camera in subject.overview.cameras.items():
            if stream != frame.stream and subject.topic_of(stream) == subject.topic_of(frame.stream):
                stamp = frame.stamp_ns or 0
                alike = camera.numbers[bisect_left(camera.stamps, stamp) : bisect_right(camera.stamps, stamp)]
                other = self._ledger.entry(FrameId(stream, alike[0] if len(alike) == 1 else frame.index))
                if other and other.findings.id.stamp_ns == stamp:
                    self._drop(other)

    def _trail_entry(self, decision: Decision) -> dict[str, object]:
        rendered_from = "source" if self._subject.source else "anonymised output"
        return {name: getattr(decision, name) for name in ("id", "at", "by", "kind", "stream", "events")} | {
            "outcome": decision.resolution,
            "frames": len({*decision.frames}),
            "first_frame": min(decision.frames),
            "last_frame": max(decision.frames),
            "applied_at": now(),
            "rendered_from": None if decision.kind == DecisionKind.APPROVE else rendered_from,
            **decision.model_dump(
                include={"relies_on", "has_consent", "candidate"}, exclude_defaults=True, mode="json"
            ),
            **self._photos_of(decision),
        }

    def _photos_of(self, decision: Decision) -> dict[str, object]:
        """Their names, and their `folder` within that of a verdict."""
        if not is_photos(self._subject.facts):
            return {}
        frames = [FrameId(decision.stream, number) for number in sorted({*decision.frames})]
        told: dict[str, object] = {"photos": [one.id.name for one in map(self._ledger.findings, frames) if one]}
        if decision.kind == DecisionKind.DROP and (entry := self._ledger.entry(frames[0])) and entry.still:
            told["folder"] = Path(*Path(entry.still).parts[1 : -len(Path(entry.findings.id.name).parts)]).as_posix()
        return told

    def _sort_stills(self, is_rewritten: bool) -> None:
        """Move each still to the folder of its verdict, or discard it if it is out of date."""
        name = self._subject.name
        for frame, old in [(one.verdict.id, one.still) for one in self._ledger.verdicts() if one.still]:
            key, described = (frame.stream, frame.index), self._hashes.pop(old, None)
            still = Path(*Path(old).parts[1:])
            if (new := by_verdict(still, key in self._open)) != old:
                new = by_verdict(self._commit.owners.place_for(name, Path(), [still]) / still, key in self._open)
            is_gone = is_rewritten or key in self._dropped
            self._ledger.set_still(frame, None if is_gone else new)
            if is_gone or key in self._changed:
                self._commit.discard(name, old)
                continue
            self._commit.move(name, old, new)
            if described:
                self._hashes[new] = described | {"path": new}

    def _rewrite(self) -> Counter[str]:
        """Gives how many messages of each topic are now left out."""
        subject = self._subject
        target = inside(self._commit.stage, subject.name)
        if subject.source:
            with subject.open_source() as source:
                account = write_recording(source, target, self._from_source)
        else:
            output = subject.open_output()
            self._places = {stream: FramePositions(subject, output, stream) for stream in subject.overview.cameras}
            account = write_recording(output, target, self._from_output)
        self._commit.discard(subject.name, subject.name)
        self._hashes = {}
        before = {name: tally["written"] for name, tally in subject.facts["streams"].items() if name in account.tallies}
        lost = Counter({name: count - account.tallies[name].written for name, count in before.items()})
        if unasked := lost - Counter(subject.topic_of(stream) for stream, _ in self._dropped):
            raise KlAnonError(f"{subject.name}: messages of {min(unasked)} would be lost; nothing was changed")
        return Counter({name: count for name, count in lost.items() if count})

    def _from_source(self, frame: Frame) -> Redacted | None:
        self._tick()
        if not self._subject.is_container and (frame.id.stream, frame.id.index) not in self._changed:
            return None  # its still stays
        redacted, entry = redraw(frame, self._ledger, self._subject.facts, self._subject.settings)
        return self._write_still(redacted, entry) if entry else redacted

    def _from_output(self, frame: Frame) -> Redacted:
        self._tick()
        stream = frame.id.stream
        place = self._places[stream].of(frame.id) if stream in self._places else None
        if place is None:  # recorded in the moment before a power cut, and anonymised like the rest
            return render(frame, np.zeros((0, 4), np.int32), self._subject.settings.redaction)
        entry = self._ledger.entry(FrameId(stream, self._subject.overview.cameras[stream].numbers[place]))
        if not entry:
            raise WithheldError(DROPPED_IN_REVIEW)
        return self._add_masks(frame, entry)

    def _add_masks(self, frame: Frame, entry: Entry) -> Redacted:
        """To a frame that has been anonymised already, and that a video may have scaled."""
        masks = np.reshape(self._added.get((entry.findings.id.stream, entry.findings.id.index), []), (-1, 4))
        scaled = geometry.round_outwards(masks * np.tile(frame.picture.size, 2) / np.tile(entry.findings.size, 2))
        return self._write_still(render(frame, scaled, self._subject.settings.redaction), entry)

    def _write_still(self, redacted: Redacted, entry: Entry) -> Redacted:
        frame, still = entry.findings.id, entry.still
        key = frame.stream, frame.index
        if self._subject.is_container and key in self._shown:
            still = by_verdict(still_name(self._subject.name, frame), key in self._open)
            self._ledger.set_still(frame, still)
        if still:
            inside(self._commit.stage, still)
            write_still(self._commit.stage, still, replace(redacted, id=frame))
        self._rendered.add(key)
        return redacted

    def _render_stills(self) -> None:
        subject = self._subject
        if subject.source:
            with subject.open_source() as source:
                write_recording(source, None, self._from_source, lambda: self._rendered == self._changed)
            return
        for key in sorted(self._changed):
            self._tick()
            old, new = subject.entry_of(*key), self._ledger.entry(FrameId(*key))
            assert old.still and new
            with suppress(WithheldError):
                self._add_masks(read_still(subject.folder, old.still, old.findings.id, subject.facts["settings"]), new)


def _with_mask(findings: Findings, decision: Decision, place: int) -> Findings:
    box = decision.boxes[place]
    drawn = Detections.of(box, 1, Label.REGION, Origin.REVIEWER, False, decision.track, decision.carrier)
    return replace(findings, detections=Detections.join(findings.detections, drawn))


def _without_mask(entry: Entry, decision: Decision, place: int) -> Entry:
    """Nobody has seen what the mask hid, so the frame is flagged."""
    found, row = entry.findings.detections, decision.rows[place]
    left, top, right, bottom = found.boxes[row].tolist()
    findings = replace(
        entry.findings, detections=replace(found, rejected=found.rejected | (np.arange(len(found)) == row))
    )
    flag = Flag(FlagReason.MASK_REMOVED, (left, top, right, bottom), _UNCOVERED_RISK, decision.track)
    verdict = replace(entry.verdict, flags=(*entry.verdict.flags, flag))
    return replace(entry, findings=findings, verdict=verdict)
