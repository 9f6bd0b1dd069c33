"""What goes into a context network, and what its outputs mean."""

import math
from dataclasses import dataclass

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Rgb

LABELS = (Label.VEHICLE, Label.PERSON)  # the columns of a network's scores
LOWEST_SCORE = 0.2
AREA = 1024 * 576
STRIDE = 32

Size = tuple[int, int]  # width and height


@dataclass(frozen=True)
class Coding:
    sha256: str
    sizes: tuple[Size, ...]  # the only input sizes that the network takes; empty if it takes any
    max_iou: float  # above which two boxes are one object

    def input_size(self, image: Rgb) -> Size:
        height, width = image.shape[:2]
        if self.sizes:
            return min(self.sizes, key=lambda size: abs(math.log(size[0] / size[1] * height / width)))
        scale = math.sqrt(AREA / (width * height))
        if scale > 1:  # enlarging costs time and adds no detail, so go half of the way
            scale = min(math.sqrt(scale), 2)
        return _whole_strides(width * scale), _whole_strides(height * scale)

    def decode(self, scores: np.ndarray, boxes: np.ndarray, image: Rgb) -> Detections:
        """`boxes` are centres and sizes in shares of the image."""
        if not (np.isfinite(scores).all() and np.isfinite(boxes).all()):
            raise FloatingPointError("the context detector gave values that are not numbers")
        size = image.shape[1], image.shape[0]
        rows, columns = np.nonzero(scores >= LOWEST_SCORE)
        corners = geometry.clip(geometry.around(boxes[rows, :2] * size, boxes[rows, 2:] * size), size)
        found = Detections.of(corners, scores[rows, columns], np.take(LABELS, columns), Origin.CONTEXT)
        found = found[geometry.areas(found.boxes) > 0]
        return found[geometry.suppress(found.boxes, found.scores, found.labels, self.max_iou)]


def _whole_strides(length: float) -> int:
    return max(round(length / STRIDE), 2) * STRIDE
