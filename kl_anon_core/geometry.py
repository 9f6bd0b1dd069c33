"""Arithmetic on boxes, each a row of (left, top, right, bottom)."""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

_STRIP = 256  # neighbouring boxes that are compared at once

Boxes = NDArray[np.floating]


def sizes(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def areas(boxes: np.ndarray) -> np.ndarray:
    sides = np.maximum(sizes(boxes), 0)
    return sides[..., 0] * sides[..., 1]


def around(middles: np.ndarray, extents: np.ndarray) -> Boxes:
    return np.concatenate([middles - extents / 2, middles + extents / 2], axis=-1)


def grow(boxes: np.ndarray, share: ArrayLike) -> Boxes:
    """Add a share of each box's width and height on each side."""
    margins = sizes(boxes) * np.asarray(share)
    return boxes + np.concatenate([-margins, margins], axis=-1)


def clip(boxes: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return np.minimum(np.maximum(boxes, 0), (*size, *size)).astype(boxes.dtype)


def hull(boxes: np.ndarray) -> np.ndarray:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def snapped(boxes: ArrayLike) -> NDArray[np.float32]:
    """To eighths of a pixel, which pass through the ledger and ROS messages unchanged."""
    return (np.rint(np.array(boxes, np.float32).reshape(-1, 4) * 8) / 8).astype(np.float32)


def round_outwards(boxes: np.ndarray) -> NDArray[np.int32]:
    return np.concatenate([np.floor(boxes[..., :2]), np.ceil(boxes[..., 2:])], axis=-1).astype(np.int32)


def intersections(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The area that each of `first` (rows) shares with each of `second` (columns)."""
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    return areas(np.concatenate([low, high], axis=-1))


def iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    shared = intersections(first, second)
    return shared / np.maximum(areas(first)[:, None] + areas(second)[None] - shared, 1e-9)


def overlapping(first: np.ndarray, second: np.ndarray, min_iou: float) -> tuple[np.ndarray, np.ndarray]:
    """The rows of `first` and of `second` that overlap by more, without the whole matrix of a panorama's boxes."""
    pairs = [np.empty((2, 0), np.intp)]
    order = np.argsort(first[:, 0])
    for start in range(0, len(order), _STRIP):
        rows = order[start : start + _STRIP]
        near = np.flatnonzero(intersections(hull(first[rows])[None], second)[0])
        own, other = np.nonzero(iou(first[rows], second[near]) > min_iou)
        pairs.append(np.stack([rows[own], near[other]]))
    rows, columns = np.hstack(pairs)
    return rows, columns


def share_inside(inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    """How much of each of `inner` (rows) lies in each of `outer` (columns)."""
    return intersections(inner, outer) / np.maximum(areas(inner)[:, None], 1e-9)


def contains(boxes: np.ndarray, points: np.ndarray) -> NDArray[np.bool_]:
    """Whether each point (rows) lies in or on each box (columns)."""
    within = (points[:, None] >= boxes[None, :, :2]) & (points[:, None] <= boxes[None, :, 2:])
    return within[..., 0] & within[..., 1]


def rotations(degrees: ArrayLike) -> np.ndarray:
    """The 2x2 matrix that turns points clockwise, for each angle."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.stack([np.stack([cos, -sin], -1), np.stack([sin, cos], -1)], -2)


def groups(is_linked: np.ndarray) -> NDArray[np.intp]:
    """For each row of a symmetric matrix, the first among those that a chain of links joins it to."""
    rows, columns = np.nonzero(is_linked)
    firsts = np.arange(len(is_linked))
    while (firsts[rows] != firsts[columns]).any():
        np.minimum.at(firsts, rows, firsts[columns])
        firsts = firsts[firsts]
    return firsts


def suppress(boxes: np.ndarray, scores: np.ndarray, labels: np.ndarray, max_iou: float) -> NDArray[np.intp]:
    """Non-maximum suppression within each label. Gives the rows to keep, best first."""
    rectangles = np.column_stack([boxes[:, :2] - boxes.min(initial=0), sizes(boxes)]).astype(float)
    ranks = np.argsort(np.argsort(-scores, kind="stable"))
    kept = (
        cv2.dnn.NMSBoxesBatched(rectangles, (len(ranks) - ranks).tolist(), labels.tolist(), 0, max_iou)
        if len(ranks)
        else ()
    )
    return np.array(kept, np.intp)
