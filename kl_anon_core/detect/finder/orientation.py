"""Finds which way up a picture lies: cameras are mounted sideways or upside down, and lean with their bike."""

from dataclasses import replace

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import PARTS, ROLL_BINS
from kl_anon_core.detect.finder.sheets import Size
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb

_QUARTERS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
_ROLLS = np.arange(ROLL_BINS) * 360 / ROLL_BINS
_WORTH_A_LOOK = 0.25  # the chance from which a quarter turn is tried, at the cost of another pass
_WORTH_A_LOOK_AS_IT_IS = 0.1
_LEAN = 20  # degrees from which a picture is levelled, which costs up to twice its pixels
_SURE_OF_LEAN = 0.55  # the chance that the roll is within a bin of the estimate
_MAX_LEVELLED_PIXELS = 1 << 24  # a larger picture is no bike's, and levelling needs a copy of it
_SURE = 0.5  # the score from which a part counts although the picture was probably the wrong way up


def likely_turns(rolls: np.ndarray, size: Size, is_upright: bool = False) -> tuple[int, ...]:
    """The clockwise turns, in degrees, that may make a picture level, from the logits of its cells' roll."""
    odds = np.exp(rolls - rolls.max(axis=0))
    chances = (odds / odds.sum(axis=0)).mean(axis=(1, 2))
    turns = []
    for quarter in (0,) if is_upright else (0, *_QUARTERS):
        leans = (_ROLLS + quarter + 180) % 360 - 180  # what each bin's roll comes to after this turn
        own = chances * np.interp(np.abs(leans), (37.5, 52.5), (1, 0))
        if is_upright or own.sum() >= (_WORTH_A_LOOK if quarter else _WORTH_A_LOOK_AS_IT_IS):
            near = chances * (np.abs(leans - leans[own.argmax()]) <= 360 / ROLL_BINS)
            lean = round(float(near @ leans / near.sum().clip(1e-6)))
            is_leaning = abs(lean) >= _LEAN and near.sum() >= _SURE_OF_LEAN
            turns.append((quarter - lean * (is_leaning and size[0] * size[1] <= _MAX_LEVELLED_PIXELS)) % 360)
    return tuple(dict.fromkeys(turns))


def turned(image: Rgb, turn: int) -> Rgb:
    if turn % 90 == 0:
        return cv2.rotate(image, _QUARTERS[turn]) if turn else image
    size, matrix = (image.shape[1], image.shape[0]), geometry.rotations(turn)
    canvas = _turned_size(size, turn)
    shift = (canvas - 1) / 2 - matrix @ (np.array(size) - 1) / 2
    return cv2.warpAffine(image, np.column_stack([matrix, shift]), canvas.astype(int).tolist())


def settle(finds: dict[int, Detections], size: Size) -> Detections:
    """All from the turn that showed most, and what only another is sure of, in the picture as it lies."""
    back = [_turned_back(found, turn, size) if turn else found for turn, found in finds.items()]
    best, *others = sorted(back, key=lambda found: -(found.scores[~found.rejected] ** 2).sum())
    for other in others:
        sure = other[other.accepted(*PARTS) & (other.scores >= _SURE)]
        is_new = geometry.share_inside(sure.boxes, best.boxes[best.accepted(*PARTS)]).max(axis=1, initial=0) < 0.5
        best = Detections.join(best, sure[is_new])
    return best


def _turned_size(size: Size, turn: int) -> np.ndarray:
    return np.rint(np.abs(geometry.rotations(turn)) @ size)


def _turned_back(found: Detections, turn: int, size: Size) -> Detections:
    """`size` is the picture's before it was turned. What is no quarter turn stays as the boxes' tilt."""
    quarters = round(turn / 90)
    middles = (geometry.centres(found.boxes) - _turned_size(size, turn) / 2) @ geometry.rotations(turn)
    sides = geometry.sizes(found.boxes)[:, :: -1 if quarters % 2 else 1]
    boxes = geometry.snapped(geometry.around(middles + np.divide(size, 2), sides))
    found = replace(found, boxes=boxes, tilts=np.full_like(found.tilts, 90 * quarters - turn))
    return found[geometry.areas(geometry.clip(boxes, size)) > 0]
