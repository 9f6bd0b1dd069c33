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
_CREDIBLE_HEAD, _CREDIBLE_PLATE = 0.5, 0.85  # shares of the best score from which another view's box may enlarge one
_UNSURE = 0.55  # the score below which a close-up may change what is done
_CONTEXT = 3.5  # a close-up's side, in sides of its subject
_LEAST_SIDE = 48  # pixels; enlarging fewer shows nothing new
_SMALLEST_VEHICLE = 56  # pixels along one whose plate could be read
_GLASS_RISE, _GLASS_WIDTH = 0.2, 0.8  # how far above a vehicle's middle its windows are, and how wide, as shares
_CLOSE_UP_WEIGHT = 0.65  # against that of the first look
_WEAKEST_PART = 0.12  # that is passed on, for tracks and the audit
_WEAKEST_CARRIER, _SURE_CARRIER = 0.2, 0.45  # those between are kept for containment, but not tracked or audited
_STRAY = 0.1  # what a head on no person or vehicle needs beyond the threshold, as most such are signs and lamps
_LESS_PLAIN = 2.7  # how much larger a plate, or a head behind glass, must be for that
_PLAIN_TO_SEE = (20, 80)  # pixels across, over which the score that a part needs rises to the next
_SCORE_WHEN_PLAIN = 0.55
_MAX_DRIVER_SHARE = 0.3  # of a vehicle's height
_FAINT_SLACK = 0.14  # added to each side of a faint head behind glass, which is not well placed either
_FAINT_TO_CLEAR = (0.5, 0.9)  # the scores over which that falls to nothing
_UPRIGHT = 0.55  # a person's width against their height, below which they stand before a vehicle and do not sit in it
_MAX_PLATE_SHARE = 0.25  # of its vehicle's box, beyond which a plate needs the next score
_SCORE_WHEN_IMPLAUSIBLE = 0.75
_IN_GREY = 0.88  # the power to which a head's score is raised


def fuse(views: Sequence[Detections]) -> Detections:
    """One box for each object, with its best score. Where views disagree on a part, the box goes round them all."""
    found = Detections.join(*views)
    carriers, parts = found[found.accepted(*CARRIERS)], found[found.accepted(*PARTS)]
    carriers = carriers[geometry.suppress(carriers.boxes, carriers.scores, carriers.labels, _SAME_CARRIER)]
    best = parts[geometry.suppress(parts.boxes, parts.scores, parts.labels, _SAME_PART)]
    least = best.scores * np.where(best.labels == Label.HEAD, _CREDIBLE_HEAD, _CREDIBLE_PLATE)
    rows, columns = _showing(best, parts, least)
    np.minimum.at(best.boxes[:, :2], rows, parts.boxes[columns, :2])
    np.maximum.at(best.boxes[:, 2:], rows, parts.boxes[columns, 2:])
    return Detections.join(carriers, best)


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


def vehicles_to_search(found: Detections, largest: float) -> np.ndarray:
    """Squares round each small vehicle, and round the glass of each large one, the largest first."""
    vehicles = found.boxes[found.accepted(Label.VEHICLE) & (found.scores >= _SURE_CARRIER)]
    width, height = geometry.sizes(vehicles).T
    longer, middles = np.maximum(width, height), geometry.centres(vehicles)
    is_large = longer > largest
    middles[:, 1] -= is_large * _GLASS_RISE * height
    squares = geometry.around(middles, np.where(is_large, _GLASS_WIDTH * longer, 1.1 * longer)[:, None])
    return squares[np.argsort(-longer)[: np.count_nonzero(longer >= _SMALLEST_VEHICLE)]]


def with_close_ups(found: Detections, close: Sequence[Detections], squares: np.ndarray) -> Detections:
    """A doubtful part in the middle of a close-up gets the mean of its two scores."""
    if not close:
        return found
    closer = Detections.join(*close)
    closer = closer[closer.accepted(*PARTS)]
    every = fuse([found, closer])
    first, second = (_best_scores(every, one) for one in (found, closer))
    was_seen = geometry.contains(geometry.grow(squares, -0.2), geometry.centres(every.boxes)).any(axis=1)
    is_judged = every.accepted(*PARTS) & (first < _UNSURE) & (was_seen | (second > first))
    scores = np.where(is_judged, first + _CLOSE_UP_WEIGHT * (second - first), every.scores)
    return Detections.of(every.boxes, scores, every.labels, every.origins)


def without_colour(found: Detections) -> Detections:
    """A monochrome camera shows no skin colour, so its faint heads score too low."""
    return replace(found, scores=np.where(found.labels == Label.HEAD, found.scores**_IN_GREY, found.scores))


def decide(found: Detections, settings: Settings) -> Detections:
    """Mark what is too weak to mask, and make sure that every person's head is."""
    carriers = found[found.accepted(*CARRIERS) & (found.scores >= _WEAKEST_CARRIER)]
    carriers = replace(carriers, rejected=carriers.scores < _SURE_CARRIER)
    parts = found[
        found.accepted(*PARTS) & (found.scores >= min(_WEAKEST_PART, settings.head_threshold, settings.plate_threshold))
    ]
    is_head = parts.labels == Label.HEAD
    thresholds = np.where(is_head, settings.head_threshold, settings.plate_threshold)
    people = carriers[carriers.accepted(Label.PERSON)]
    at_top = _at_top(parts, people) & is_head[:, None]
    # A large part is plain to see, so a weak score there means a tree or a bumper; and its mask would hide much.
    vehicles = carriers[carriers.accepted(Label.VEHICLE)]
    in_window = is_head & _in_window(parts, vehicles)
    sides = np.sqrt(geometry.areas(parts.boxes)) / np.where(in_window | ~is_head, _LESS_PLAIN, 1)
    plainness = np.interp(sides, _PLAIN_TO_SEE, (0, 1)) * ~at_top.any(axis=1)
    is_stray = is_head & ~geometry.contains(carriers.boxes, geometry.centres(parts.boxes)).any(axis=1)
    needed = np.maximum(thresholds + _STRAY * is_stray, thresholds + plainness * (_SCORE_WHEN_PLAIN - thresholds))
    is_implausible = ~is_head & _fills_its_vehicle(parts, vehicles)
    accepted = parts.scores >= np.where(is_implausible, np.maximum(needed, _SCORE_WHEN_IMPLAUSIBLE), needed)
    accepted |= _completes(parts, parts[accepted]) & (parts.scores >= thresholds) & ~is_implausible
    is_sure, has_candidate = people.scores >= SURE_PERSON, at_top.any(axis=0)
    if (is_sure & has_candidate).any():  # however weak, the best candidate at the top of a person is their head
        accepted[(at_top * parts.scores[:, None]).argmax(axis=0)[is_sure & has_candidate]] = True
    has_head = geometry.contains(people.boxes, geometry.centres(parts.boxes[accepted & is_head])).any(axis=0)
    headless = people[is_sure & ~has_candidate & ~has_head]
    is_walking = (at_top & (np.divide(*geometry.sizes(people.boxes).clip(1).T) < _UPRIGHT)).any(axis=1)
    slack = (in_window & ~is_walking) * np.interp(parts.scores, _FAINT_TO_CLEAR, (_FAINT_SLACK, 0))
    return Detections.join(
        carriers,
        replace(parts, boxes=geometry.snapped(geometry.grow(parts.boxes, slack[:, None])), rejected=~accepted),
        Detections.of(likely_heads(headless.boxes), headless.scores, Label.HEAD, Origin.LIKELY_PLACE),
    )


def _showing(objects: Detections, candidates: Detections, least: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows of objects, and of the candidates that show them with at least each object's `least` score."""
    rows, columns = geometry.overlapping(objects.boxes, candidates.boxes, _SAME_PART)
    agree = (objects.labels[rows] == candidates.labels[columns]) & (candidates.scores[columns] >= least[rows])
    return rows[agree], columns[agree]


def _best_scores(objects: Detections, candidates: Detections) -> np.ndarray:
    scores = np.full_like(objects.scores, LOWEST_SCORE)
    rows, columns = _showing(objects, candidates, scores)
    np.maximum.at(scores, rows, candidates.scores[columns])
    return scores


def _at_top(parts: Detections, people: Detections) -> np.ndarray:
    """Whether each part (rows) is where each person's head (columns) would be."""
    is_on = geometry.share_inside(parts.boxes, geometry.grow(people.boxes, 0.1)) > 0.6
    return is_on & geometry.contains(geometry.grow(likely_heads(people.boxes), 0.3), geometry.centres(parts.boxes))


def _in_window(heads: Detections, vehicles: Detections) -> np.ndarray:
    """Whether it lies in the upper half of a vehicle, and is of a size to be someone inside."""
    halves = np.column_stack([vehicles.boxes[:, :3], geometry.centres(vehicles.boxes)[:, 1]])
    shares = geometry.sizes(heads.boxes)[:, 1:] / geometry.sizes(vehicles.boxes)[:, 1].clip(1)
    return (geometry.contains(halves, geometry.centres(heads.boxes)) & (shares < _MAX_DRIVER_SHARE)).any(axis=1)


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
