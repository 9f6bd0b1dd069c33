"""Pads detections into masks, and gives each its outline."""

import cv2
import numpy as np
from numpy.typing import NDArray

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, Detections, Findings, Label
from kl_anon_core.frames import Outline
from kl_anon_core.settings import Settings

_BODY_PADDING = 0.05
_LEAST_MARGIN = 3  # pixels of padding, as a small box is off by as many as a large one
_SQUARENESS = 2.6  # the exponent of a head's superellipse: 2 is an ellipse, and more takes in more of its box's corners
_AT_EDGE = 2  # pixels from the frame's edge within which a head counts as cut
_BEYOND_EDGE = 0.35  # how much of it is then taken to lie outside, so that no rounded corner lays it open
_SOFT_EDGE = 0.03  # of a rounded mask's shorter side, outside what it covers
_ANGLES = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_ROUNDED = np.sign(_CIRCLE) * np.abs(_CIRCLE) ** (2 / _SQUARENESS) / 2
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
_SHIFT = 4  # bits of a pixel to which OpenCV draws


def hidden_labels(settings: Settings) -> tuple[Label, ...]:
    return (*HIDDEN, *(Label[name.upper()] for name in settings.hide))


def masks_of(findings: Findings, settings: Settings) -> NDArray[np.int32]:
    """The box in whole pixels round the mask of each accepted plate, head and region, in the detections' order."""
    return shapes_of(findings, settings)[0]


def shapes_of(findings: Findings, settings: Settings) -> tuple[NDArray[np.int32], list[Outline | None]]:
    """Those boxes, and each mask's outline. None is a mask that fills its box."""
    found = findings.detections[findings.detections.accepted(*hidden_labels(settings))]
    padding = np.zeros((len(Label), 2))
    padding[Label.PLATE], padding[Label.HEAD] = settings.plate_padding, settings.head_padding
    padding[[Label.VEHICLE, Label.PERSON]] = _BODY_PADDING
    is_fitted = settings.mask_shape == "fitted"
    margins = geometry.sizes(found.boxes) * padding[found.labels]
    margins = np.maximum(margins, _LEAST_MARGIN * is_fitted * (margins > 0))
    boxes = found.boxes + np.hstack([-margins, margins])
    outlines = _outlines(found, boxes, findings.size, is_fitted)
    for row, outline in enumerate(outlines):
        if outline:
            boxes[row] = (
                *(outline.corners.min(axis=0) - outline.soft_edge),
                *(outline.corners.max(axis=0) + outline.soft_edge),
            )
    return geometry.round_outwards(geometry.clip(boxes, findings.size)), outlines if is_fitted else [None] * len(boxes)


def _outlines(found: Detections, padded: np.ndarray, size: tuple[int, int], is_fitted: bool) -> list[Outline | None]:
    is_rounded = (found.labels == Label.HEAD) & is_fitted
    is_cut = np.hstack([found.boxes[:, :2], size - found.boxes[:, 2:]]) < _AT_EDGE
    padded = (
        padded + (is_cut & is_rounded[:, None]) * np.tile(geometry.sizes(padded), 2) * (-1, -1, 1, 1) * _BEYOND_EDGE
    )
    middles, sides, turns = geometry.centres(padded), geometry.sizes(padded), geometry.rotations(found.tilts)
    soft_edges = (sides.min(axis=1) * _SOFT_EDGE * is_rounded).astype(int).tolist()
    return [
        Outline(middle + ((_ROUNDED if rounded else _SQUARE) * side) @ turn.T, soft_edge) if rounded or tilt else None
        for middle, side, turn, rounded, tilt, soft_edge in zip(
            middles, sides, turns, is_rounded, found.tilts, soft_edges, strict=True
        )
    ]


def coverage(mask: np.ndarray, outline: Outline, scale: np.ndarray) -> NDArray[np.uint8]:
    """1 for each sample within `mask` that the outline covers. `scale` is a plane's samples for each pixel."""
    left, top, right, bottom = mask.tolist()
    covered = np.zeros((bottom - top, right - left), np.uint8)
    corners = np.rint((outline.corners * scale - (left + 0.5, top + 0.5)) * (1 << _SHIFT)).astype(np.int32)
    cv2.fillConvexPoly(covered, corners, 1, shift=_SHIFT)
    # A sample of a smaller plane stands for several pixels, any of which may be covered.
    return covered if scale.min() >= 1 else cv2.dilate(covered, None)


def painted(size: tuple[int, int], masks: NDArray[np.int32], outlines: list[Outline | None]) -> NDArray[np.bool_]:
    """Which pixels of a frame are hidden."""
    hidden = np.zeros(size[::-1], bool)
    for mask, outline in zip(masks, outlines, strict=True):
        left, top, right, bottom = mask.tolist()
        if left < right and top < bottom:
            hidden[top:bottom, left:right] |= coverage(mask, outline, np.ones(2)).view(bool) if outline else True
    return hidden
