"""Masks the frames that detection skipped, by following what the key frames on both sides of them show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, Detections, Findings, Label, Origin
from kl_anon_core.settings import Settings
from kl_anon_core.stages.flow import follow
from kl_anon_core.stages.motion import View
from kl_anon_core.stages.timeline import Seen
from kl_anon_core.stages.tracks import SURE

_SLACK = 0.05  # on each side of a plate or head that has been followed
_AGREEMENT = 0.5  # the overlap from which an object's boxes from both sides become one
NOT_SEARCHED = "the detector failed on a key frame beside it"


def longest_skip_ns(settings: Settings) -> int:
    """Skipped frames are masked from both sides, so they need a sequence and a look-ahead that spans them."""
    can_fill = settings.rules == "safe" and settings.sequence != "no" and settings.look_ahead >= settings.key_interval
    return round(settings.key_interval * 1e9) if can_fill else 0


def fill(before: Seen, between: Sequence[Seen], after: Seen) -> list[Findings]:
    """What only one of the two key frames shows is masked all the way to the other."""
    views = [before.view, *(frame.view for frame in between), after.view]
    ends = before.findings.detections, after.findings.detections
    early, late = _followed(*ends), _followed(*ends[::-1])
    forwards, backwards = _paths(views[:-1], early), _paths(views[:0:-1], late)[::-1]
    is_same = (early.labels[:, None] == late.labels) & (early.tracks[:, None] == late.tracks) & (late.tracks != NONE)
    rows, columns = np.nonzero(is_same)
    filled = []
    for place, (frame, ahead, behind) in enumerate(zip(between, forwards, backwards, strict=True), 1):
        progress = place / (len(between) + 1)
        agree = geometry.iou(ahead[rows], behind[columns]).diagonal() >= _AGREEMENT
        first, second = rows[agree], columns[agree]
        met = Detections.join(
            replace(early[first], boxes=ahead[first] + progress * (behind[second] - ahead[first])),
            _alone(replace(early, boxes=ahead), first, is_nearer=progress <= 0.5),
            _alone(replace(late, boxes=behind), second, is_nearer=progress > 0.5),
        )
        boxes = geometry.grow(met.boxes, _SLACK * met.accepted(*CARRIER_OF)[:, None])
        met = Detections.of(boxes, met.scores, met.labels, Origin.INTERPOLATED, False, met.tracks, met.carriers)
        met = met[geometry.areas(geometry.clip(met.boxes, frame.view.size)) > 0]
        filled.append(replace(frame.findings, detections=Detections.join(frame.findings.detections, met)))
    return filled


def hidden_whole(findings: Findings) -> Findings:
    """For a skipped frame without a key frame close by on each side. Anything may be in it."""
    whole = Detections.of([0, 0, *findings.size], 1, Label.REGION, Origin.INTERPOLATED)
    return replace(findings, detections=whole)


def is_hidden_whole(findings: Findings) -> bool:
    found = findings.detections
    return findings.skipped and bool(((found.labels == Label.REGION) & (found.origins == Origin.INTERPOLATED)).any())


def _followed(found: Detections, opposite: Detections) -> Detections:
    """A track that has been extended as far as it may be goes no further."""
    has_ended = (found.origins == Origin.EXTENDED) & ~np.isin(found.tracks, opposite.tracks)
    return found[found.accepted(*CARRIER_OF, *CARRIER_OF.values()) & ~has_ended]


def _paths(views: Sequence[View], found: Detections) -> list[np.ndarray]:
    return follow(views, found.boxes, found.accepted(*CARRIER_OF) & (found.scores >= SURE))


def _alone(found: Detections, merged: np.ndarray, is_nearer: bool) -> Detections:
    """Vehicles and people come from the nearer key frame only, as the audit would take a twin for a bare one."""
    kept = found.accepted(*CARRIER_OF) | is_nearer
    kept[merged] = False
    return found[kept]
