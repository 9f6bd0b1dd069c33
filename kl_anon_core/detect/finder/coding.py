"""What the finder's outputs mean.

There is one output for each of `GRIDS`. A cell holds a logit for each of the grid's labels, and then a box for each:
the offset of its centre from the cell's, in strides, and the logarithms of its sides in units of `UNIT` strides.
The last output holds, for each cell of 32 px, logits of how far the scene is rolled clockwise.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from kl_anon_core.detections import Detections, Label, Origin


class Grid(NamedTuple):
    stride: int
    labels: tuple[Label, ...]
    smallest: float  # the sizes that it answers for, as the side of a square of the box's area
    largest: float


PARTS, CARRIERS = (Label.PLATE, Label.HEAD), (Label.VEHICLE, Label.PERSON)
LARGEST_PART = 144  # a larger one is found in a smaller view
GRIDS = (
    Grid(4, PARTS, 0, LARGEST_PART),
    Grid(8, CARRIERS, 0, 56),
    Grid(16, CARRIERS, 40, 176),
    Grid(32, CARRIERS, 128, math.inf),
)
UNIT = 4
MAX_LOG_SIDE = 4
ROLL_BINS = 24
MULTIPLE = 32  # of which the input's sides must be
LOWEST_SCORE = 0.08  # nothing weaker is worth a close-up
_LOWEST_LOGIT = math.log(LOWEST_SCORE / (1 - LOWEST_SCORE))
_MAX_PEAKS = 4000  # of one grid
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def peaks(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The channel, row, column and score of each local maximum in channels x rows x columns."""
    highest = np.stack([cv2.dilate(channel, _NEIGHBOURS) for channel in logits])
    at = np.flatnonzero((logits > _LOWEST_LOGIT) & (logits >= highest))
    at = at[np.argsort(-logits.flat[at], kind="stable")[:_MAX_PEAKS]]
    channels, rows, columns = np.unravel_index(at, logits.shape)
    return channels, rows, columns, 1 / (1 + np.exp(-logits.flat[at]))


def decode(outputs: Sequence[np.ndarray]) -> Detections:
    """One picture's candidates, in the network's pixels. Two grids may give the same object."""
    found = []
    for grid, output in zip(GRIDS, outputs, strict=False):
        count = len(grid.labels)
        channels, rows, columns, scores = peaks(output[:count])
        coded = output[count:].reshape(count, 4, *output.shape[1:])[channels, :, rows, columns]
        middles = (np.column_stack([columns, rows]) + 0.5 + coded[:, :2]) * grid.stride
        halves = np.exp(np.minimum(coded[:, 2:], MAX_LOG_SIDE)) * UNIT * grid.stride / 2
        found.append(np.column_stack([middles - halves, middles + halves, scores, np.take(grid.labels, channels)]))
    table = np.concatenate(found)
    return Detections.of(table[:, :4], table[:, 4], table[:, 5], Origin.PART_FINDER)


def decode_with_part_finder(outputs: Sequence[np.ndarray]) -> Detections:
    """Plates and heads from the first output, which is a part finder's of release 0.1, and the rest as usual.

    That has a cell for every 4 px, with two logits and the logarithms of its distances to a box's sides, in 8 px.
    """
    channels, rows, columns, scores = peaks(outputs[0][: len(PARTS)])
    reach = np.exp(np.minimum(outputs[0][len(PARTS) :, rows, columns].T, 6)) * 8
    boxes = (np.column_stack([columns, rows] * 2) + 0.5) * 4 + reach * [-1, -1, 1, 1]
    rest = decode(outputs[1:])
    parts = Detections.of(boxes, scores, np.take(PARTS, channels), Origin.PART_FINDER)
    return Detections.join(parts, rest[rest.accepted(*CARRIERS)])
