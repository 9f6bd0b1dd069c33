"""Finds which way up a picture lies, for cameras that are mounted sideways or upside down and do not say so."""

from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import PARTS, ROLL_BINS
from kl_anon_core.detect.finder.sheets import Size
from kl_anon_core.detections import Detections

_TURNS = (0, 90, 180, 270)
_WORTH_A_LOOK = 0.2  # the chance from which a turn is tried, at the cost of another pass
_WORTH_A_LOOK_AS_IT_IS = 0.05
_SURE = 0.5  # the score from which a part counts although the picture was probably the wrong way up


def likely_turns(rolls: np.ndarray) -> tuple[int, ...]:
    """The clockwise turns that may make a picture upright, from the logits of its cells' roll."""
    odds = np.exp(rolls - rolls.max(axis=0))
    by_bin = (odds / odds.sum(axis=0)).mean(axis=(1, 2))
    # Each bin counts for the turn that brings it nearest to upright, and one halfway between two counts for both.
    left = np.cos(np.radians(np.arange(ROLL_BINS) * 360 / ROLL_BINS + np.array(_TURNS)[:, None]))
    chances = np.interp(left, (0.6, 0.81), (0, 1)) @ by_bin
    return tuple(
        turn
        for turn, chance in zip(_TURNS, chances, strict=True)
        if chance >= (_WORTH_A_LOOK if turn else _WORTH_A_LOOK_AS_IT_IS)
    )


def settle(finds: dict[int, Detections], size: Size) -> Detections:
    """All from the turn that showed most, and what only another is sure of, in the picture as it lies."""
    back = [replace(found, boxes=_turned_back(found.boxes, turn, size)) for turn, found in finds.items()]
    best, *others = sorted(back, key=lambda found: -(found.scores[~found.rejected] ** 2).sum())
    for other in others:
        sure = other[other.accepted(*PARTS) & (other.scores >= _SURE)]
        is_new = geometry.share_inside(sure.boxes, best.boxes[best.accepted(*PARTS)]).max(axis=1, initial=0) < 0.5
        best = Detections.join(best, sure[is_new])
    return best


def _turned_back(boxes: np.ndarray, turn: int, size: Size) -> np.ndarray:
    """`size` is the picture's before it was turned."""
    for step in range(turn // 90, 0, -1):
        width = size[step % 2]  # of the picture after this many quarter turns
        boxes = np.column_stack([boxes[:, 1], width - boxes[:, 2], boxes[:, 3], width - boxes[:, 0]])
    return boxes
