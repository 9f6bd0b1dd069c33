"""Pairs boxes one to one: across frames, and parts with their carriers."""

import numpy as np
from lap import lapjv

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, Detections, Label

SURE_PERSON = 0.85  # the score from which a person has a head even if none is found
_MIN_SHARE_ON_CARRIER = 0.5


def pair(costs: np.ndarray, limit: float) -> list[tuple[int, int]]:
    """The cheapest (row, column) pairs that each cost less than `limit`."""
    if not costs.size:
        return []
    _, columns, _ = lapjv(np.minimum(costs, limit), extend_cost=True)
    return [(row, column) for row, column in enumerate(columns.tolist()) if column >= 0 and costs[row, column] < limit]


def distances(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """How far apart boxes are in units of their size, plus how much their sizes differ."""
    first_side, second_side = (np.sqrt(geometry.areas(boxes)).clip(1) for boxes in (first, second))
    (x, y), (other_x, other_y) = geometry.centres(first).T, geometry.centres(second).T
    apart = np.hypot(x[:, None] - other_x, y[:, None] - other_y)
    first_side = first_side[:, None]
    return apart / np.sqrt(first_side * second_side) + np.abs(np.log(first_side / second_side))


def carrier_rows(found: Detections) -> np.ndarray:
    """For each accepted plate and head, the row of its vehicle or person, or NONE. No carrier has two."""
    carriers = np.full(len(found), NONE)
    for part, carrier in CARRIER_OF.items():
        parts, owners = np.flatnonzero(found.accepted(part)), np.flatnonzero(found.accepted(carrier))
        boxes, bodies = found.boxes[parts], found.boxes[owners]
        place = (geometry.centres(boxes)[:, None] - bodies[None, :, :2]) / geometry.sizes(bodies).clip(1)
        costs = np.linalg.norm(place - ((0.5, 0.1) if part == Label.HEAD else (0.5, 0.65)), axis=-1)
        costs[geometry.share_inside(boxes, geometry.grow(bodies, 0.1)) < _MIN_SHARE_ON_CARRIER] = np.inf
        for row, column in pair(costs, 2):
            carriers[parts[row]] = owners[column]
    return carriers


def likely_heads(people: np.ndarray) -> np.ndarray:
    """Where the head of each person probably is."""
    width, height = geometry.sizes(people).T
    side = np.minimum(height, np.maximum(height / 6, 0.4 * np.minimum(width, height)))
    middles = np.stack([geometry.centres(people)[:, 0], people[:, 1] + side / 2], axis=1)
    return geometry.around(middles, np.stack([np.minimum(width, 1.1 * side), side], axis=1))
