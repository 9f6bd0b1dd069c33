"""A drawn mask between the follower, which counts positions, and its decision, which names frames."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.review.covering import is_covered
from kl_anon_core.review.objects import TrackedObject
from kl_anon_core.review.subject import Subject
from kl_anon_core.stages.masks import masks_of
from kl_anon_core.stages.tracking.following import End, Followed, KeyBoxes
from kl_anon_core.store.corrections import Decision, DecisionKind
from kl_anon_core.store.events import Event
from kl_anon_core.store.overview import CameraFrames


def as_details(keys: KeyBoxes, followed: Followed, camera: CameraFrames) -> dict[str, Any]:
    """The fields of its decision."""
    numbers, places = camera.numbers, sorted(followed.masks)
    return {
        "frames": [numbers[place] for place in places],
        "boxes": [followed.masks[place].tolist() for place in places],
        "key_boxes": {numbers[place]: box.round(1).tolist() for place, box in sorted(keys.items())},
        "interpolated": sorted(numbers[place] for place in followed.interpolated),
        "ends": followed.ends,
        "carrier": followed.carrier,
    }


def as_followed(drawn: Decision, camera: CameraFrames) -> tuple[KeyBoxes, Followed]:
    """Without the frames that have been dropped since. A mask of release 0.1 has no key boxes, so its ends serve."""
    place = {number: at for number in drawn.frames if (at := camera.position_of(number)) is not None}
    masks = {place[one]: np.array(box) for one, box in zip(drawn.frames, drawn.boxes, strict=True) if one in place}
    keys = {place[number]: np.array(box) for number, box in drawn.key_boxes.items() if number in place}
    ends = [*map(End, drawn.ends)] or [End.UNSURE, End.UNSURE]
    followed = Followed(masks, {place[number] for number in drawn.interpolated if number in place}, ends)
    return keys or {at: masks[at].astype(float) for at in [*masks][:1] + [*masks][-1:]}, followed


def add_sightings(followed: Followed, candidate: TrackedObject, subject: Subject, stream: str) -> None:
    """Takes in the mask that a run would have drawn for each."""
    for seen in candidate.sightings:
        findings = subject.entry(stream, seen.position).findings
        own = replace(findings.detections[[seen.row]], rejected=np.array([False]))
        [mask] = masks_of(replace(findings, detections=own), subject.settings)
        followed.masks[seen.position] = geometry.hull(np.array([mask, followed.masks.get(seen.position, mask)]))


def closed_by(
    masks: dict[int, Sequence[int]],
    subject: Subject,
    events: Sequence[Event],
    meant: Container[str | None],
    earlier: Sequence[Decision],
    gone: set[int],
) -> dict[str, Any]:
    """The `events` that new masks close, alone or with the `earlier` decisions that this then `relies_on`.

    `gone` are the dropped frames.
    """
    drops = [one for one in earlier if one.kind == DecisionKind.DROP]
    draws = [one for one in earlier if one.kind == DecisionKind.DRAW]
    drawn = [masks]
    drawn += [dict(zip(one.frames, one.boxes, strict=True)) for one in draws]
    closed, relied = [], set()
    for event in events:
        left = set(event.frames) - gone
        for used, helping in ([masks], drops), (drawn, drops + draws):
            boxes = {number: [one[number] for one in used if number in one] for number in left}
            if left & masks.keys() and all(boxes.values()) and is_covered(subject, event, boxes, event.id in meant):
                closed.append(event.id)
                relied |= {one.id for one in helping if not set(event.frames).isdisjoint(one.frames)}
                break
    return {"events": closed, "relies_on": sorted(relied)}
