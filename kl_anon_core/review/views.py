"""What the review page is told, as JSON. Holds no pixels."""

from bisect import bisect_left
from typing import Any

import numpy as np

from kl_anon_core.detections import Label, Origin
from kl_anon_core.report import wording
from kl_anon_core.review.session import Session
from kl_anon_core.stages.masks import hidden_labels, masks_of
from kl_anon_core.store.corrections import DecisionKind

Json = dict[str, Any]


def overall(session: Session) -> Json:
    """The cameras, and their events by risk."""
    resolutions, cameras, events = session.resolutions(), list[Json](), list[Json]()
    place_of = {(subject.name, stream): camera for camera, (subject, stream) in enumerate(session.cameras)}
    for subject, stream in session.cameras:
        is_plain = len(session.subjects) == 1 or stream.startswith(subject.name)
        cameras.append(
            {
                "name": stream if is_plain else f"{subject.name} · {stream}",
                "frames": len(subject.overview.cameras[stream].numbers),
                "add_only": "" if subject.source else f"Masks can only be added here, as {subject.why_no_source}.",
            }
        )
    for subject in session.subjects:
        for event in subject.overview.events:
            if not (kept := subject.overview.kept_frames(event)):
                continue
            frames = subject.overview.cameras[event.stream]
            at, first, last = (bisect_left(frames.numbers, number) for number in (event.frame, kept[0], kept[-1]))
            at = min(max(at, first), last)
            events.append(
                {
                    "id": event.id,
                    "camera": place_of[subject.name, event.stream],
                    "reason": wording.reason(event.reason),
                    "risk": event.risk,
                    "level": wording.level(event.risk),
                    "when": wording.clock(frames.stamps[at] - frames.stamps[0]) if frames.stamps else f"photo {at + 1}",
                    "box": event.box,
                    "frames": len(kept),
                    "span": (first, last),
                    "at": at,
                    "decision": event.decision or resolutions.get((subject.name, event.id)),
                }
            )
    events.sort(key=lambda event: -event["risk"])
    return {
        "name": session.folder.resolve().name,
        "cameras": cameras,
        "events": events,
        "pending": len(session.pending),
    }


def frame(session: Session, camera: int, position: int) -> Json:
    """A frame's masks and flags, with the decisions that are not applied yet."""
    subject, stream = session.locate(camera, position)
    entry, stamps = subject.entry(stream, position), subject.overview.cameras[stream].stamps
    found, number = entry.findings.detections, entry.findings.id.index
    here = [decision for decision in session.pending_on(camera) if number in decision.frames]
    removed = session.removed_rows(camera, number)
    rows = np.flatnonzero(found.accepted(*hidden_labels(subject.settings))).tolist()
    return {
        "size": entry.findings.size,
        "title": entry.findings.id.name or f"{wording.clock(stamps[position] - stamps[0])} · frame {number}",
        "masks": [
            {
                "row": row,
                "box": mask.tolist(),
                "what": f"{Label(found.labels[row]).name}, {Origin(found.origins[row]).name}".lower().replace("_", " "),
                "removed": row in removed,
            }
            for row, mask in zip(rows, masks_of(entry.findings, subject.settings), strict=True)
        ],
        "flags": [{"box": flag.box, "event": event} for event, flag in subject.flags(entry)],
        "drawn": [one.boxes[one.frames.index(number)] for one in here if one.kind == DecisionKind.DRAW],
        "dropped": any(one.kind == DecisionKind.DROP for one in here),
    }
