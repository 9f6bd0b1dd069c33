"""What the part finder's output means.

Each cell of a grid holds a logit for each of `PARTS`, then the logarithms of its distances to the left, top, right
and bottom of the box that it lies in.
"""

import cv2
import numpy as np

from kl_anon_core.detections import Detections, Label, Origin

PARTS = (Label.PLATE, Label.HEAD)
CHANNELS = len(PARTS) + 4
CELL = 4  # pixels
UNIT = 8  # pixels that a distance of e^0 stands for
MULTIPLE = 32  # of which the input's sides must be
LOWEST_SCORE = 0.15
_LOWEST_LOGIT = np.log(LOWEST_SCORE / (1 - LOWEST_SCORE))
_MOST_PER_LABEL = 2000


def decode(output: np.ndarray) -> Detections:
    """The local peaks of one image's channels x rows x columns."""
    found = []
    for logits, label in zip(output, PARTS, strict=False):
        if logits.max() <= _LOWEST_LOGIT:
            continue
        peaks = (logits >= cv2.dilate(logits, np.ones((3, 3), np.uint8))) & (logits > _LOWEST_LOGIT)
        rows, columns = np.nonzero(peaks)
        best = np.argsort(-logits[rows, columns], kind="stable")[:_MOST_PER_LABEL]
        rows, columns = rows[best], columns[best]
        middles = (np.stack([columns, rows] * 2, axis=1) + 0.5) * CELL
        boxes = middles + np.exp(output[len(PARTS) :, rows, columns].T.clip(max=6)) * UNIT * [-1, -1, 1, 1]
        found.append(Detections.of(boxes, 1 / (1 + np.exp(-logits[rows, columns])), label, Origin.PART_FINDER))
    return Detections.join(*found)
