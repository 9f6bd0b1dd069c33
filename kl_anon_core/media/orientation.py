"""Turns stored pictures upright."""

import cv2
import numpy as np

# EXIF orientation -> clockwise turn, and whether the picture is mirrored before it
EXIF_ORIENTATIONS = {
    1: (0, False),
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (270, True),
    6: (90, False),
    7: (90, True),
    8: (270, False),
}
_ROTATIONS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


def upright(array: np.ndarray, turn: int, mirrored: bool = False) -> np.ndarray:
    """A writable view: mirrored left to right first, if asked, then turned clockwise by `turn` degrees."""
    return np.rot90(array[:, ::-1] if mirrored else array, -(turn // 90))


def upright_size(width: int, height: int, turn: int) -> tuple[int, int]:
    return (height, width) if turn % 180 else (width, height)


def upright_rgb(rgb: np.ndarray, turn: int, mirrored: bool = False) -> np.ndarray:
    """The same as `upright`, but contiguous, and several times quicker than copying that view."""
    rgb = cv2.flip(rgb, 1) if mirrored else rgb
    return cv2.rotate(rgb, _ROTATIONS[turn % 360]) if turn % 360 else np.ascontiguousarray(rgb)
