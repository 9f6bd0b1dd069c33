"""Unites what was found in the two fields of an interlaced picture."""

from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Detections

_MIN_IOU = 0.3  # of one object's boxes in two fields; below it they stay two boxes, above it one box covers both


def unite_fields(first: Detections, second: Detections) -> Detections:
    """An object that both hold keeps its surer row, so that it is tracked and audited once."""
    both = Detections.join(first, second)
    is_alike = (first.labels[:, None] == second.labels) & (first.origins[:, None] == second.origins)
    overlaps = geometry.iou(first.boxes, second.boxes) * (is_alike & (first.rejected[:, None] == second.rejected))
    boxes, is_kept = both.boxes.copy(), np.ones(len(both), bool)
    while overlaps.max(initial=0) >= _MIN_IOU:
        row, column = np.unravel_index(overlaps.argmax(), overlaps.shape)
        overlaps[row], overlaps[:, column] = 0, 0
        pair = [int(row), len(first) + int(column)]
        boxes[pair] = geometry.hull(boxes[pair])
        is_kept[pair[both.scores[pair].argmin()]] = False
    return replace(both, boxes=boxes)[is_kept]
