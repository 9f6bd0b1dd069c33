"""Pads boxes into masks and draws them (Eq. 13-14)."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, Findings, Label
from kl_anon_core.frames import Frame, Plane, Redacted
from kl_anon_core.settings import Settings

_BLOCKS = 4  # along the shorter side of a pixelated mask
_RIM_SAMPLES = 4  # colours taken from along each side of a smooth mask
_FIELD = 16  # a smooth mask is worked out on a grid of this size, then enlarged


def masks_of(findings: Findings, settings: Settings) -> NDArray[np.int32]:
    """One padded box in whole pixels for each accepted plate, head and region, in the order of the detections."""
    parts = findings.detections[findings.detections.accepted(*HIDDEN)]
    padding = np.where((parts.labels == Label.PLATE)[:, None], settings.plate_padding, settings.head_padding)
    padding[parts.labels == Label.REGION] = 0
    return geometry.round_outwards(geometry.clip(geometry.grow(parts.boxes, padding), findings.size))


def render(frame: Frame, masks: NDArray[np.int32], style: str) -> Redacted:
    """Draw the masks into the frame's own picture."""
    masks = geometry.clip(masks, frame.picture.size)
    masks = masks[geometry.areas(masks) > 0]
    for plane in frame.picture.planes() if len(masks) else ():
        if plane.samples.size:
            _STYLES[style](plane, _in_samples(masks, frame.picture.size, plane))
    return Redacted(frame.id, frame.picture, masks)


def gaussian_kernel(width: int, height: int) -> tuple[int, int]:
    """Eq. 14."""
    return max(3, 2 * (width // 2) + 1), max(3, 2 * (height // 2) + 1)


def _in_samples(masks: NDArray[np.int32], size: tuple[int, int], plane: Plane) -> NDArray[np.int32]:
    """The samples of a plane that show any masked pixel."""
    pixels, samples = np.tile(size, 2), np.tile(plane.samples.shape[1::-1], 2)
    # Where the plane is no exact fraction of the picture, its odd sample may be at either end.
    is_exact = (pixels % samples == 0) & np.isin(pixels // samples, (1, 2, 4))
    slack = ~is_exact * np.array([-0.75, -0.75, 0.75, 0.75])
    return geometry.round_outwards((masks * samples / pixels + slack).clip(0, samples))


def _regions(plane: Plane, masks: NDArray[np.int32]) -> list[np.ndarray]:
    return [plane.samples[top:bottom, left:right] for left, top, right, bottom in masks]


def _put(region: np.ndarray, values: np.ndarray) -> None:
    if region.dtype.kind != "f":
        limits = np.iinfo(region.dtype)
        values = np.rint(values).clip(limits.min, limits.max)
    region[...] = values.reshape(region.shape) if values.size == region.size else values


def _floats(samples: np.ndarray) -> np.ndarray:
    values = np.ascontiguousarray(np.atleast_3d(samples), np.float32 if samples.itemsize <= 2 else np.float64)
    return np.nan_to_num(values, posinf=0, neginf=0) if samples.dtype.kind == "f" else values


def _resize(values: np.ndarray, width: int, height: int, method: int) -> np.ndarray:
    return np.atleast_3d(cv2.resize(values, (width, height), interpolation=method))


def _solid(plane: Plane, masks: NDArray[np.int32]) -> None:
    for region in _regions(plane, masks):
        region[...] = plane.black


def _gaussian(plane: Plane, masks: NDArray[np.int32]) -> None:
    for region in _regions(plane, masks):
        _put(region, cv2.GaussianBlur(_floats(region), gaussian_kernel(*region.shape[1::-1]), 0))


def _pixelate(plane: Plane, masks: NDArray[np.int32]) -> None:
    for region in _regions(plane, masks):
        height, width = region.shape[:2]
        block = max(2, min(width, height) / _BLOCKS)
        small = _resize(_floats(region), max(1, round(width / block)), max(1, round(height / block)), cv2.INTER_AREA)
        _put(region, _resize(small, width, height, cv2.INTER_NEAREST))


def _smooth(plane: Plane, masks: NDArray[np.int32]) -> None:
    """Fade from the colours just outside each mask to the mean colour inside it."""
    regions, means = _regions(plane, masks), _mean_colours(plane, masks)
    # All masks are flattened first, so that no rim holds a pixel that another mask hides.
    for region, mean in zip(regions, means, strict=True):
        _put(region, mean)
    for (left, top, right, bottom), region, mean in zip(masks, regions, means, strict=True):
        framed = plane.samples[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1]
        rims = [_floats(side) for side in (framed[:1], framed[-1:], framed[:, :1], framed[:, -1:])]
        _put(region, _resize(_fade(rims, mean), region.shape[1], region.shape[0], cv2.INTER_LINEAR))


def _mean_colours(plane: Plane, masks: NDArray[np.int32]) -> NDArray[np.floating]:
    """Masks that overlap share one mean: the difference of two would tell the colour of the sliver between them."""
    count, groups = connected_components(geometry.intersections(masks, masks) > 0, directed=False)
    sums, areas = np.zeros((count, np.atleast_3d(plane.samples).shape[2])), np.zeros((count, 1))
    seen = np.zeros(plane.samples.shape[:2], bool)
    for group, region, counted in zip(groups, _regions(plane, masks), _regions(Plane(seen), masks), strict=True):
        sums[group] += _floats(region).sum(axis=0, dtype=float).sum(axis=0)
        areas[group] += counted.size - np.count_nonzero(counted)
        region[...], counted[...] = 0, True  # so that the next mask adds only what is new
    return (sums / areas)[groups].astype(_floats(plane.samples[:0]).dtype)


def _fade(rims: list[np.ndarray], mean: np.ndarray) -> np.ndarray:
    """A small colour field from the top, bottom, left and right rims and the mean."""
    pull = 2 * np.exp(-np.linspace(0, 9, _FIELD, dtype=np.float32))[:, None, None]
    across = pull.transpose(1, 0, 2)
    total, weights = mean, np.ones((1, 1, 1), np.float32)
    for rim, weight in zip(rims, (pull, pull[::-1], across, across[:, ::-1]), strict=True):
        coarse = _resize(rim, min(rim.shape[1], _RIM_SAMPLES), min(rim.shape[0], _RIM_SAMPLES), cv2.INTER_AREA)
        total, weights = total + weight * _resize(coarse, _FIELD, _FIELD, cv2.INTER_LINEAR), weights + weight
    return total / weights


_STYLES = {"smooth": _smooth, "gaussian": _gaussian, "pixelate": _pixelate, "solid": _solid}
