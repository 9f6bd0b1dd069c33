"""Cuts a frame into what the network sees, and maps its boxes back."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from more_itertools import sliced

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import LOWEST_SCORE, MULTIPLE, PARTS
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.scaling import scaled

Size = tuple[int, int]  # width and height
_TILE_AREA, _TILE_SIDE = 1 << 20, 960  # the network's memory grows with its input, so a larger view is tiled
_OVERLAP = 96  # between tiles; a larger object is whole in the next coarser view
_SPECK_TO_CLEAR = (8, 20)  # a box's side in the network's pixels
_COARSE_TO_FINE = (0.35, 0.8)  # a window's scale against the finest
_LIFTED = (255 * np.linspace(0, 1, 256) ** 0.6).astype(np.uint8)
_AT_EDGE = 1.5  # pixels from a window's edge within which a box counts as cut


@dataclass(frozen=True)
class Sheet:
    """Windows of a frame, all scaled to one size and stacked from top to bottom."""

    windows: np.ndarray  # n x (left, top, right, bottom) in whole pixels of the frame
    cell: Size
    mirrored: bool = False
    lifted: bool = False  # whether shadows are brightened, as faces behind glass need

    @property
    def shape(self) -> tuple[int, int]:
        return _padded(len(self.windows) * self.cell[1]), _padded(self.cell[0])

    def cut(self, image: Rgb) -> Rgb:
        pixels = np.zeros((*self.shape, 3), np.uint8)
        width, height = self.cell
        for row, (left, top, right, bottom) in enumerate(self.windows.tolist()):
            seen = scaled(image[top:bottom, left:right], self.cell)
            pixels[row * height : (row + 1) * height, :width] = cv2.flip(seen, 1) if self.mirrored else seen
        return cv2.LUT(pixels, _LIFTED) if self.lifted else pixels

    def to_frame(self, found: Detections, size: Size, finest: float = 0) -> Detections:
        """Leaves out what a window cuts through, which another one sees whole.

        A tiny part is doubted in a window that is coarser than the frame's `finest` scale, where it is seen better.
        """
        rows = (geometry.centres(found.boxes)[:, 1] // self.cell[1]).astype(int).clip(0, len(self.windows) - 1)
        windows, boxes = self.windows[rows], found.boxes - rows[:, None] * np.array([0, 1, 0, 1]) * self.cell[1]
        if self.mirrored:
            boxes = boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [self.cell[0], 0, self.cell[0], 0]
        is_at_edge = np.hstack([boxes[:, :2], self.cell - boxes[:, 2:]]) < _AT_EDGE
        is_cut = (is_at_edge & (windows != (0, 0, *size))).any(axis=1)
        boxes = np.tile(windows[:, :2], 2) + geometry.clip(boxes, self.cell) * np.tile(
            geometry.sizes(windows) / self.cell, 2
        )
        trust = np.interp(self.cell[0] / geometry.sizes(windows)[:, 0] / max(finest, 1e-9), _COARSE_TO_FINE, (0, 1))
        trust += (1 - trust) * np.interp(np.sqrt(geometry.areas(found.boxes)), _SPECK_TO_CLEAR, (0, 1))
        scores = found.scores * np.where(found.accepted(*PARTS), trust, 1)
        return Detections.of(boxes, scores, found.labels, found.origins)[
            ~is_cut & (scores >= LOWEST_SCORE) & (geometry.areas(boxes) > 0)
        ]


def whole_frame(size: Size, scale: float, mirrored: bool = False) -> list[Sheet]:
    """The frame at one scale, in as many overlapping tiles of one size as it takes."""
    seen = np.maximum(1, np.multiply(size, scale))
    counts = np.ceil((seen - _OVERLAP) / (_TILE_SIDE - _OVERLAP)).clip(1) if seen.prod() > _TILE_AREA else np.ones(2)
    extent = np.minimum(size, np.ceil((seen + (counts - 1) * _OVERLAP) / counts / scale)).astype(int)
    width, height = np.maximum(1, np.rint(extent * scale)).astype(int).tolist()
    starts = [
        np.linspace(0, side - part, int(count)).astype(int)
        for side, part, count in zip(size, extent, counts, strict=True)
    ]
    return [Sheet(np.array([[*corner, *(corner + extent)]]), (width, height), mirrored) for corner in product(*starts)]


def close_ups(squares: np.ndarray, size: Size, cell: int, lifted: bool = False) -> list[Sheet]:
    """Each square is moved into the frame where it would stick out."""
    extents = np.minimum(np.rint(geometry.sizes(squares)), size).clip(1)
    corners = np.rint(geometry.centres(squares) - extents / 2).clip(0, size - extents)
    windows = np.hstack([corners, corners + extents]).astype(int)
    return [Sheet(some, (cell, cell), lifted=lifted) for some in sliced(windows, _TILE_AREA // cell**2)]


def _padded(length: int) -> int:
    return -(-length // MULTIPLE) * MULTIPLE
