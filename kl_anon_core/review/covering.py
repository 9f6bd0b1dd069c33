"""What masks truly cover after a correction. An event that they do not cover stays open until it is approved."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Flag, Origin
from kl_anon_core.reasons import FlagReason
from kl_anon_core.review.subject import Subject
from kl_anon_core.stages.masks import hidden_labels, masks_of, painted, shapes_of
from kl_anon_core.stages.pairing import likely_heads
from kl_anon_core.store.corrections import Decision
from kl_anon_core.store.events import Event
from kl_anon_core.store.ledger import Entry

_COVERED = 0.9  # the share of a flag under masks that closes it; less could close one that still shows
_IN_THE_WAY = 0.3  # the share of an uncovered object under another mask from which the reviewer is told
_HEAD_COVERED = 0.55  # the same for the place of a person's head, which is larger than the head
_LEAST_PLATE = (0.12, 0.06)  # of a vehicle's width and height; a smaller mask cannot hold its plate
_ABOVE_PLATES = 0.3  # the top share of a vehicle, in which a mask is not taken for its plate's


def is_covered(subject: Subject, event: Event, drawn: Mapping[int, Sequence[Sequence[int]]], is_meant: bool) -> bool:
    """`drawn` has the drawn masks of each of its frames that stay. `is_meant` if the reviewer was looking at it."""
    for number, boxes in drawn.items():
        entry = subject.entry_of(event.stream, number)
        flags, masks = [flag for owner, flag in subject.flags(entry) if owner == event.id], np.array(boxes)
        if not geometry.intersections(np.array([flag.box for flag in flags]), masks).any(axis=1).all():
            return False
        hidden = _hidden(subject, entry, masks)
        if not all(_is_hidden(flag, hidden) or (is_meant and _could_be_plate(flag, masks)) for flag in flags):
            return False
    return True


def count_still_covered(subject: Subject, removal: Decision, removals: Sequence[Decision]) -> int:
    """The frames in which another mask lies on what `removal` uncovers, once all `removals` are applied."""
    gone = {pair for one in removals if one.stream == removal.stream for pair in zip(one.frames, one.rows, strict=True)}
    covered = set()
    for number, row in zip(removal.frames, removal.rows, strict=True):
        findings = subject.entry_of(removal.stream, number).findings
        found = findings.detections
        others = found[[other for other in range(len(found)) if (number, other) not in gone]]
        masks = masks_of(replace(findings, detections=others), subject.settings)
        if geometry.share_inside(found.boxes[[row]], masks).max(initial=0) >= _IN_THE_WAY:
            covered.add(number)
    return len(covered)


def _hidden(subject: Subject, entry: Entry, drawn: np.ndarray) -> np.ndarray:
    """The pixels under the run's masks and these. Drawn masks that the ledger holds may have been undone since."""
    found = entry.findings.detections
    masks, outlines = shapes_of(entry.findings, subject.settings)
    rows = np.flatnonzero(found.origins[found.accepted(*hidden_labels(subject.settings))] != Origin.REVIEWER)
    every = np.vstack([masks[rows], drawn]).astype(np.int32)
    return painted(entry.findings.size, every, [*(outlines[row] for row in rows), *[None] * len(drawn)])


def _is_hidden(flag: Flag, hidden: np.ndarray) -> bool:
    box, least = np.array(flag.box), _COVERED
    if flag.reason == FlagReason.PERSON_WITHOUT_HEAD_MASK:
        box, least = likely_heads(box[None])[0], _HEAD_COVERED
    left, top, right, bottom = np.rint(box).clip(0).astype(int)
    inside = hidden[top:bottom, left:right]
    return bool(np.count_nonzero(inside) >= least * inside.size > 0)


def _could_be_plate(flag: Flag, masks: np.ndarray) -> bool:
    """Only the reviewer knows where a flagged vehicle's plate is, but her mask must have the size and place of one."""
    if flag.reason not in (FlagReason.VEHICLE_WITHOUT_PLATE_MASK, FlagReason.PLATE_TRACK_BROKEN):
        return False
    vehicle = np.array(flag.box, float)
    is_large = (geometry.sizes(masks) >= geometry.sizes(vehicle) * _LEAST_PLATE).all(axis=1)
    vehicle[1] += _ABOVE_PLATES * geometry.sizes(vehicle)[1]
    return bool((is_large & geometry.contains(vehicle[None], geometry.centres(masks))[:, 0]).any())
