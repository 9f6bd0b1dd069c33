"""Follows many boxes at once through consecutive frames."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.stages.tracking.motion import FLOW_STOP, View, search

_SPOTS = np.array([[0, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]]) / 4  # by which a box is followed, from its middle
_WINDOW = (16, 16)
_MISMATCH = 8  # mean grey levels from which flow may have lost a box; twice that once its speed is known
_REACH = 0.1  # of the frame's width, within which it is then searched for
_MAX_REACH = 6  # box sizes
_RECOGNISED = 0.8


def follow(views: Sequence[View], boxes: np.ndarray, is_worth_searching: np.ndarray) -> list[np.ndarray]:
    """Where the boxes of the first view are in each of the others."""
    if not len(boxes):
        return [boxes] * (len(views) - 1)
    path: list[np.ndarray] = []
    speeds, first = np.zeros((len(boxes), 2)), boxes
    is_fast = np.zeros(len(boxes), bool)
    for source, target in pairwise(views):
        shifts, mismatch = _flow(source, target, boxes, speeds)
        # Flow cannot see a small object that moves by its own size. Once one is known, it keeps its speed when hidden.
        is_in_doubt = is_fast | (mismatch > _MISMATCH * target.light * (2 if path else 1))
        is_in_view = geometry.areas(geometry.clip(boxes, source.size)) > 0
        for row in np.flatnonzero(is_worth_searching & is_in_doubt & is_in_view):
            side = np.sqrt(geometry.areas(first[row]).clip(1))
            guess = boxes[row] + np.tile(speeds[row], 2)
            reach = min(_REACH * max(source.size) / side, _MAX_REACH)
            box, likeness = search(views[0], first[row], target, guess, reach, 0, resizes=False)
            shift = geometry.centres(box - boxes[row])
            if likeness >= _RECOGNISED and np.hypot(*(shift - shifts[row])) > 0.2 * side:
                shifts[row], is_fast[row] = shift, True
            elif likeness < _RECOGNISED and is_fast[row]:
                shifts[row] = speeds[row]
        boxes, speeds = boxes + np.tile(shifts, 2), shifts
        path.append(boxes)
    return path


def _flow(source: View, target: View, boxes: np.ndarray, speeds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each box's shift, and how unlike it looks there. A spot that is lost, as at the edge, keeps its box's speed."""
    scale = source.detail.shape[1] / source.size[0]
    starts = ((geometry.centres(boxes)[:, None] + _SPOTS * geometry.sizes(boxes)[:, None]) * scale).astype(np.float32)
    guesses = (starts + scale * speeds[:, None]).astype(np.float32)
    ends, followed, errors = cv2.calcOpticalFlowPyrLK(
        source.detail,
        target.detail,
        starts.reshape(-1, 2),
        guesses.reshape(-1, 2),
        winSize=_WINDOW,
        criteria=FLOW_STOP,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    followed = followed.reshape(len(boxes), -1) > 0
    shifts = np.where(followed[..., None], (ends.reshape(starts.shape) - starts) / scale, speeds[:, None])
    return np.median(shifts, axis=1), np.median(np.where(followed, errors.reshape(followed.shape), 255), axis=1)
