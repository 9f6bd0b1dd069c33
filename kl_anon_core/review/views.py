"""What the review page is told, as JSON. Holds no pixels."""

from bisect import bisect_left
from dataclasses import asdict
from typing import Any

import numpy as np

from kl_anon_core.detections import Label, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.report import wording
from kl_anon_core.report.spot_check import figures_of
from kl_anon_core.review.covering import count_still_covered
from kl_anon_core.review.objects import TrackedObject
from kl_anon_core.review.session import Session
from kl_anon_core.review.subject import Subject
from kl_anon_core.review.wall import sections_of
from kl_anon_core.stages.masks import hidden_labels, masks_of
from kl_anon_core.stages.tracking.following import End
from kl_anon_core.store.corrections import Decision, DecisionKind

Json = dict[str, Any]
_TIMELINE_STEPS = 600
_USUAL_RATE = 30  # frames a second, where the stamps give none
_ENDS = {
    End.SCENE: "the scene changes",
    End.OUT_OF_VIEW: "the object leaves the picture",
    End.UNSURE: "following became unsure",
    End.STOPPED: "you stopped it",
}


def overall(session: Session) -> Json:
    """The cameras, their events by risk, the decisions, the spot check and the verdict."""
    camera_of = {(subject.name, stream): camera for camera, (subject, stream) in enumerate(session.cameras)}
    events, verdict = _events(session, camera_of), session.verdict()
    return {
        "name": session.folder.resolve().name,
        "cameras": [_camera(session, subject, stream) for subject, stream in session.cameras],
        "events": sorted(events, key=lambda event: -event["risk"]),
        "decisions": [_decision(session, one, camera_of) for one in session.decisions],
        "pending": verdict.unapplied_decisions,
        "verdict": asdict(verdict) | {"obstacles": verdict.obstacles()},
        "spot_check": _spot_check(session, camera_of),
    }


def frame(session: Session, camera: int, position: int) -> Json:
    """A frame's masks and flags, with the decisions that are not applied yet."""
    subject, stream = session.locate(camera, position)
    entry = subject.entry(stream, position)
    found, number = entry.findings.detections, entry.findings.id.index
    here = [decision for decision in session.pending_on(camera) if number in decision.frames]
    removed = session.removed_rows(camera, number)
    undone = [session.history[one.undoes].track for one in here if one.kind == DecisionKind.UNDO]
    rows = np.flatnonzero(found.accepted(*hidden_labels(subject.settings))).tolist()
    labels, origins, tracks = found.labels.tolist(), found.origins.tolist(), found.tracks.tolist()
    return {
        "camera": camera,
        "position": position,
        "size": entry.findings.size,
        "title": _moment(subject, stream, position),
        "masks": [
            {
                "row": row,
                "box": mask,
                "what": f"{Label(labels[row]).name}, {Origin(origins[row]).name}".lower().replace("_", " "),
                "removed": row in removed or tracks[row] in undone,
            }
            for row, mask in zip(rows, masks_of(entry.findings, subject.settings).tolist(), strict=True)
        ],
        "flags": [{"box": flag.box, "event": event} for event, flag in subject.flags(entry)],
        "drawn": [
            _drawn(one, number) for one in session.decisions_on(camera, DecisionKind.DRAW) if number in one.frames
        ],
        "removals": [
            {"decision": one.id, "box": found.boxes[one.rows[one.frames.index(number)]].tolist()}
            for one in session.decisions_on(camera, DecisionKind.REMOVE)
            if number in one.frames
        ],
        "dropped": any(one.kind == DecisionKind.DROP for one in here),
    }


def done(session: Session, decision: Decision) -> Json:
    """What has just been decided or undone."""
    told = decision.model_dump(include={"id", "kind", "events"}) | {"frames": len({*decision.frames})}
    if decision.kind == DecisionKind.REMOVE and decision in session.pending:
        subject = next(one for one in session.subjects if one.name == decision.recording)
        removals = [one for one in session.pending if one.kind == decision.kind and one.recording == subject.name]
        told["still_covered"] = count_still_covered(subject, decision, removals)
    return told


def timeline(session: Session, camera: int) -> Json:
    """The most masks in a frame, in steps of equally many frames."""
    subject, stream = session.locate(camera)
    masks = np.asarray(subject.overview.cameras[stream].masks)
    starts = np.unique(np.arange(_TIMELINE_STEPS) * len(masks) // _TIMELINE_STEPS)
    sections = [
        f"{_when(subject, stream, places[0])} to {_when(subject, stream, places[-1])}"
        for places in sections_of(subject, stream)
    ]
    return {"masks": np.maximum.reduceat(masks, starts).tolist(), "sections": sections}


def wall(session: Session, camera: int, section: int) -> Json:
    """Its tiles, each with the decision that has been taken about it."""
    (subject, stream), own = session.locate(camera), session.wall(camera, section)
    numbers = subject.overview.cameras[stream].numbers
    removals = session.decisions_on(camera, DecisionKind.REMOVE)
    decided = {pair: one for one in removals for pair in zip(one.frames, one.rows, strict=True)}
    decided |= {one.candidate: one for one in session.decisions_on(camera, DecisionKind.DRAW) if one.candidate}

    def tile(one: TrackedObject, is_masked: bool) -> Json:
        best = one.best
        decision = decided.get((numbers[best.position], best.row))
        return {
            "is_masked": is_masked,
            "what": one.label.name.capitalize(),
            "score": None if best.is_estimate else round(best.score, 2),
            "position": best.position,
            "row": best.row,
            "box": best.box.tolist(),
            "when": _when(subject, stream, best.position),
            "frames": len({seen.position for seen in one.sightings}),
            "decision": decision and decision.id,
            "outcome": decision and ("Kept visible" if decision.has_consent else "Removed" if is_masked else "Masked"),
        }

    return {"tiles": [*(tile(one, True) for one in own.masked), *(tile(one, False) for one in own.rejected)]}


def _camera(session: Session, subject: Subject, stream: str) -> Json:
    frames = subject.overview.cameras[stream]
    step = float(np.median(np.diff(frames.stamps[:100]))) if len(frames.stamps) > 1 else 0
    return {
        "name": stream
        if len(session.subjects) == 1 or stream.startswith(subject.name)
        else f"{subject.name} · {stream}",
        "frames": len(frames.numbers),
        "noun": "frame" if frames.stamps else "photo",
        "rate": 1e9 / step if step > 0 else _USUAL_RATE,
        "add_only": "" if subject.source else f"Masks can only be added here, as {subject.why_no_source}.",
    }


def _events(session: Session, camera_of: dict[tuple[str, str], int]) -> list[Json]:
    pending = session.pending_by_recording
    return [
        _place(session, camera_of.get((subject.name, event.stream)), event.frames, event.frame)
        | {
            "id": event.id,
            "key": f"{subject.name}\n{event.id}",
            "reason": wording.reason(event.reason),
            "risk": event.risk,
            "level": wording.level(event.risk),
            "box": event.box,
            "decision": decision,
        }
        | ({"when": event.name} if event.name else {})
        for subject in session.subjects
        for event, decision in subject.decided_events(pending.get(subject.name, ()))
    ]


def _decision(session: Session, decision: Decision, camera_of: dict[tuple[str, str], int]) -> Json:
    undone = vars(session.history[decision.undoes]) if decision.kind == DecisionKind.UNDO else None
    camera = camera_of.get((decision.recording, decision.stream))
    told = _place(session, camera, decision.frames, next(iter(decision.key_boxes or decision.frames), 0))
    subject = next((one for one in session.subjects if one.name == decision.recording), None)
    if subject and not told["span"] and decision.frames:
        gone = subject.ledger.findings(FrameId(decision.stream, decision.frames[0]))
        told["when"] = (gone and gone.id.name) or f"frame {decision.frames[0]}"
    ends = zip(decision.ends, decision.frames[:1] + decision.frames[-1:], ("before", "after"), strict=False)
    return told | {
        "id": decision.id,
        "kind": decision.kind,
        "deed": wording.deed(vars(decision) | {"undone": undone}),
        "by": decision.by,
        "is_applied": decision.id in session.applied,
        "frames": len({*decision.frames}),
        "events": decision.events,
        "interpolated": len(decision.interpolated),
        "ends": [
            {"side": side, "frame": number, "why": _ENDS[End(end)], "is_open": end in (End.UNSURE, End.STOPPED)}
            for end, number, side in ends
            if end != End.RECORDING
        ],
    }


def _drawn(decision: Decision, number: int) -> Json:
    return {
        "decision": decision.id,
        "box": decision.boxes[decision.frames.index(number)],
        "is_key": number in decision.key_boxes,
        "is_interpolated": number in decision.interpolated,
    }


def _spot_check(session: Session, camera_of: dict[tuple[str, str], int]) -> Json:
    check, leaks = session.sampler.check, []
    for leak in session.leaks():
        place = _place(session, camera_of.get((leak.recording, leak.stream)), [leak.frame], leak.frame)
        leaks.append(place | {"leak": (leak.recording, leak.stream, leak.frame)})
    if not check:
        return {"figures": None, "next": None, "leaks": leaks}
    figures = figures_of(check)
    figures["bound"] = wording.bound(figures["upper_bound"])
    return {"figures": figures, "next": session.sampler.next_place(), "leaks": leaks}


def _place(session: Session, camera: int | None, numbers: list[int], shown: int) -> Json:
    """Where in the output these frames are. `span` is None if all have been dropped."""
    if camera is not None:
        subject, stream = session.cameras[camera]
        frames = subject.overview.cameras[stream]
        kept = (one for one in numbers if frames.position_of(one) is not None)
        if (first := next(kept, None)) is not None:
            last = next(one for one in reversed(numbers) if frames.position_of(one) is not None)
            start, at, end = (bisect_left(frames.numbers, one) for one in (first, min(max(shown, first), last), last))
            when = _when(subject, stream, at)
            return {"camera": camera, "span": (start, end), "at": at, "when": when, "frames": len(numbers)}
    return {"camera": camera, "span": None, "at": None, "when": "not in the output", "frames": len(numbers)}


def _when(subject: Subject, stream: str, position: int) -> str:
    """A photo's name, or a frame's time."""
    if stamps := subject.overview.cameras[stream].stamps:
        return wording.clock(stamps[position] - stamps[0])
    return subject.entry(stream, position).findings.id.name


def _moment(subject: Subject, stream: str, position: int) -> str:
    frames = subject.overview.cameras[stream]
    return _when(subject, stream, position) + (f" · frame {frames.numbers[position]}" if frames.stamps else "")
