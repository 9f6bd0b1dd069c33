"""Scales pictures for models and motion estimation."""

from collections.abc import Sequence

import cv2
import numpy as np


def scaled(pixels: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """Every pixel counts, as with INTER_AREA, but halving is several times quicker."""
    while pixels.shape[1] > 2 * size[0] and min(pixels.shape[:2]) > 1:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))
    return cv2.resize(pixels, size)
