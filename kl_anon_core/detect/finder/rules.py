"""From the finder's candidates in several views to what is masked."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import CARRIERS, LOWEST_SCORE, PARTS
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.settings import Settings
from kl_anon_core.stages.pairing import SURE_PERSON, likely_heads

_SAME_PART, _SAME_CARRIER = 0.4, 0.55  # overlaps; people in a group overlap more than their heads do
_UNSURE = 0.55  # the score below which a close-up may change what is done
_CONTEXT = 3.5  # a close-up's side, in sides of its subject
_LEAST_SIDE = 48  # pixels; enlarging fewer shows nothing new
_CLOSE_UP_WEIGHT = 0.5  # against that of the first look
_WEAKEST_CARRIER, _SURE_CARRIER = 0.2, 0.35  # those between are kept for containment, but not tracked or audited
_STRAY = 0.1  # what a head on no person or vehicle needs beyond the threshold, as most such are signs and lamps
_PLAIN_TO_SEE = (60, 200)  # pixels across, over which the score that a part needs rises to the next
_SCORE_WHEN_PLAIN = 0.55
_MAX_PLATE_SHARE = 0.25  # of its vehicle's box, beyond which a plate needs the next score
_SCORE_WHEN_IMPLAUSIBLE = 0.75


def fuse(views: Sequence[Detections]) -> Detections:
    """One box for each object, best first, with its best score and the mean of the boxes that agree."""
    found = Detections.join(*views)
    fused = []
    for labels, overlap in (CARRIERS, _SAME_CARRIER), (PARTS, _SAME_PART):
        own = found[found.accepted(*labels)]
        best = own[geometry.suppress(own.boxes, own.scores, own.labels, overlap)]
        weights = _agreement(best, own, overlap) ** 3
        boxes = weights @ own.boxes / weights.sum(axis=1, keepdims=True)
        fused.append(replace(best, boxes=geometry.snapped(boxes)))
    return Detections.join(*fused)


def worth_a_close_up(found: Detections, largest: float) -> np.ndarray:
    """Squares round doubtful parts and the tops of people without a head, the most promising first."""
    unsure = found[found.accepted(*PARTS) & (found.scores < _UNSURE)]
    people = found[found.accepted(Label.PERSON) & (found.scores >= _SURE_CARRIER)]
    is_headless = ~_at_top(found[found.accepted(Label.HEAD)], people).any(axis=0)
    boxes = np.vstack([unsure.boxes, likely_heads(people.boxes[is_headless])])
    scores = np.concatenate([unsure.scores, people.scores[is_headless] / 2])
    sides = _CONTEXT * np.sqrt(geometry.areas(boxes))
    squares = geometry.around(geometry.centres(boxes), sides.clip(_LEAST_SIDE)[:, None])
    # What is too small to identify anyone can wait.
    rows = geometry.suppress(squares, scores * np.minimum(sides / _LEAST_SIDE, 1), np.zeros(len(scores), int), 0.5)
    return squares[rows[sides[rows] < largest]]


def with_close_ups(found: Detections, close: Sequence[Detections], squares: np.ndarray) -> Detections:
    """A doubtful part in the middle of a close-up gets the mean of its two scores."""
    if not close:
        return found
    closer = Detections.join(*close)
    closer = closer[closer.accepted(*PARTS)]
    every = fuse([found, closer])
    first, second = (_agreement(every, one, _SAME_PART).max(axis=1, initial=LOWEST_SCORE) for one in (found, closer))
    was_seen = geometry.contains(geometry.grow(squares, -0.2), geometry.centres(every.boxes)).any(axis=1)
    is_judged = every.accepted(*PARTS) & (first < _UNSURE) & (was_seen | (second > first))
    scores = np.where(is_judged, first + _CLOSE_UP_WEIGHT * (second - first), every.scores)
    return Detections.of(every.boxes, scores, every.labels, every.origins)


def decide(found: Detections, settings: Settings) -> Detections:
    """Mark what is too weak to mask, and make sure that every person's head is."""
    carriers = found[found.accepted(*CARRIERS) & (found.scores >= _WEAKEST_CARRIER)]
    carriers, parts = replace(carriers, rejected=carriers.scores < _SURE_CARRIER), found[found.accepted(*PARTS)]
    is_head = parts.labels == Label.HEAD
    thresholds = np.where(is_head, settings.head_threshold, settings.plate_threshold)
    people = carriers[carriers.accepted(Label.PERSON)]
    at_top = _at_top(parts, people) & is_head[:, None]
    # A large part is plain to see, so a weak score there means a tree or a bumper; and its mask would hide much.
    plainness = np.interp(np.sqrt(geometry.areas(parts.boxes)), _PLAIN_TO_SEE, (0, 1)) * ~at_top.any(axis=1)
    is_stray = is_head & ~geometry.contains(carriers.boxes, geometry.centres(parts.boxes)).any(axis=1)
    needed = np.maximum(thresholds + _STRAY * is_stray, thresholds + plainness * (_SCORE_WHEN_PLAIN - thresholds))
    is_implausible = ~is_head & _fills_its_vehicle(parts, carriers[carriers.accepted(Label.VEHICLE)])
    accepted = parts.scores >= np.where(is_implausible, np.maximum(needed, _SCORE_WHEN_IMPLAUSIBLE), needed)
    accepted |= _completes(parts, parts[accepted]) & (parts.scores >= thresholds) & ~is_implausible
    is_sure, has_candidate = people.scores >= SURE_PERSON, at_top.any(axis=0)
    if (is_sure & has_candidate).any():  # however weak, the best candidate at the top of a person is their head
        accepted[(at_top * parts.scores[:, None]).argmax(axis=0)[is_sure & has_candidate]] = True
    has_head = geometry.contains(people.boxes, geometry.centres(parts.boxes[accepted & is_head])).any(axis=0)
    headless = people[is_sure & ~has_candidate & ~has_head]
    return Detections.join(
        carriers,
        replace(parts, rejected=~accepted),
        Detections.of(likely_heads(headless.boxes), headless.scores, Label.HEAD, Origin.LIKELY_PLACE),
    )


def _agreement(objects: Detections, candidates: Detections, overlap: float) -> np.ndarray:
    """For each object (rows), the scores of the candidates (columns) that show it."""
    is_same = (geometry.iou(objects.boxes, candidates.boxes) > overlap) & (objects.labels[:, None] == candidates.labels)
    return is_same * candidates.scores


def _at_top(parts: Detections, people: Detections) -> np.ndarray:
    """Whether each part (rows) is where each person's head (columns) would be."""
    is_on = geometry.share_inside(parts.boxes, geometry.grow(people.boxes, 0.1)) > 0.6
    return is_on & geometry.contains(geometry.grow(likely_heads(people.boxes), 0.3), geometry.centres(parts.boxes))


def _fills_its_vehicle(plates: Detections, vehicles: Detections) -> np.ndarray:
    """Whether it lies on a vehicle, and is too large for each that it lies on."""
    is_on = geometry.contains(vehicles.boxes, geometry.centres(plates.boxes))
    fits = geometry.areas(plates.boxes)[:, None] <= _MAX_PLATE_SHARE * geometry.areas(vehicles.boxes)
    return is_on.any(axis=1) & ~(is_on & fits).any(axis=1)


def _completes(wholes: Detections, pieces: Detections) -> np.ndarray:
    """Which of `wholes` hold a large piece of their own kind, as a two-row plate holds one of its rows."""
    holds = geometry.share_inside(pieces.boxes, wholes.boxes).T > 0.7
    is_large = geometry.share_inside(wholes.boxes, pieces.boxes) > 0.25
    return (holds & is_large & (wholes.labels[:, None] == pieces.labels)).any(axis=1)
