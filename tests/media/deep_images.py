"""Drawn 16-bit images: a camera's, and depth as different sensors give it."""

import cv2
import numpy as np

from tests.bags.building import HEIGHT, WIDTH, scenes

_random = np.random.default_rng(0)
_rows, _columns = np.indices((HEIGHT, WIDTH))
_is_near = np.hypot(_rows - 50, _columns - 60) < 25

PHOTO = (scenes(1)[0][..., 1].astype(int) * 12 + _random.integers(100, 500, (HEIGHT, WIDTH))).astype("<u2")
SMOOTH = (np.where(_is_near, 1200, 6000 - 30 * _rows) + _columns + _random.integers(0, 9, PHOTO.shape)).astype("<u2")
WITH_HOLES = SMOOTH * (cv2.blur(_random.random(PHOTO.shape), (3, 3)) > 0.38)
SPARSE = SMOOTH * (_random.random(PHOTO.shape) < 0.15)


def encoded(samples, suffix=".png"):
    return cv2.imencode(suffix, samples)[1].tobytes()


def as_packed_floats(metres):
    """As RTAB-Map stores them."""
    return encoded(metres.astype("<f4").view(np.uint8).reshape(HEIGHT, WIDTH, 4))
