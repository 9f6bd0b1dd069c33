"""Pads boxes into masks and draws them (Eq. 13-14)."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, Findings, Label
from kl_anon_core.frames import Frame, Plane, Redacted
from kl_anon_core.settings import Settings

_BLOCKS = 4  # along the shorter side of a pixelated mask
_RIM_COLOURS, _RIM_SAMPLES = 4, 8  # along each side of a smooth mask, and the samples that make each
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
    if len(masks):
        for plane in frame.picture.planes():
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
    return [plane.samples[top:bottom, left:right] for left, top, right, bottom in masks.tolist()]


def _put(region: np.ndarray, values: np.ndarray) -> None:
    region[...] = _rounded(values, region.dtype).reshape(region.shape)


def _rounded(values: np.ndarray, dtype: np.dtype) -> np.ndarray:
    if dtype.kind != "f":
        values = np.rint(values).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return values.astype(dtype)


def _finite(samples: np.ndarray) -> np.ndarray:
    return np.nan_to_num(samples, posinf=0, neginf=0) if samples.dtype.kind == "f" else samples


def _floats(samples: np.ndarray) -> np.ndarray:
    return _finite(np.ascontiguousarray(np.atleast_3d(samples), np.float32 if samples.itemsize <= 2 else np.float64))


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
    samples = np.atleast_3d(plane.samples)
    regions = _regions(Plane(samples), masks)
    means = _mean_colours(samples.shape, regions, masks)
    # All masks are flattened first, so that no rim holds a pixel that another mask hides.
    for region, mean in zip(regions, _rounded(means, samples.dtype), strict=True):
        region[...] = mean
    colours = np.concatenate([_rim_colours(samples, masks), means[:, None]], axis=1)
    fields = _rounded(_fade() @ colours, samples.dtype).reshape(len(masks), _FIELD, _FIELD, -1)
    for region, field in zip(regions, fields, strict=True):
        if field.dtype == np.uint8:
            region[...] = _resize(field, region.shape[1], region.shape[0], cv2.INTER_LINEAR)
        else:
            _put(region, _resize(_floats(field), region.shape[1], region.shape[0], cv2.INTER_LINEAR))


def _mean_colours(shape: tuple[int, ...], regions: list[np.ndarray], masks: NDArray[np.int32]) -> np.ndarray:
    """Masks that overlap share one mean: the difference of two would tell the colour of the sliver between them."""
    groups = geometry.groups(masks)
    sums, areas = np.zeros((len(masks), shape[2])), np.zeros((len(masks), 1))
    seen = _regions(Plane(np.zeros(shape[:2], bool)), masks)
    for group, region, counted in zip(groups.tolist(), regions, seen, strict=True):
        sums[group] += _finite(region).sum(axis=0, dtype=float).sum(axis=0)
        areas[group] += counted.size - np.count_nonzero(counted)
        region[...], counted[...] = 0, True  # so that the next mask adds only what is new
    return sums[groups] / areas[groups]


def _rim_colours(samples: np.ndarray, masks: NDArray[np.int32]) -> np.ndarray:
    """For each mask, a few mean colours from along its top, bottom, left and right sides."""
    height, width, channels = samples.shape
    left, top, right, bottom = (masks + np.array([-1, -1, 0, 0])).clip(0, [width - 1, height - 1] * 2).T[..., None]
    along = np.linspace(0, 1, _RIM_COLOURS * _RIM_SAMPLES)
    across, down = (np.rint(start + along * (end - start)).astype(int) for start, end in ((left, right), (top, bottom)))
    rims = [samples[top, across], samples[bottom, across], samples[down, left], samples[down, right]]
    return _finite(np.hstack(rims)).reshape(len(masks), -1, _RIM_SAMPLES, channels).mean(axis=2, dtype=float)


@cache
def _fade() -> np.ndarray:
    """For each cell of a mask's grid (rows), the weights of its rim colours and then of its mean (columns)."""
    pull = 2 * np.exp(-np.linspace(0, 9, _FIELD))
    spread = cv2.resize(np.eye(_RIM_COLOURS), (_RIM_COLOURS, _FIELD))
    top = pull[:, None, None] * spread
    left = top.transpose(1, 0, 2)
    weights = np.dstack([top, top[::-1], left, left[:, ::-1], np.ones((_FIELD, _FIELD))]).reshape(_FIELD**2, -1)
    return weights / weights.sum(axis=1, keepdims=True)


_STYLES = {"smooth": _smooth, "gaussian": _gaussian, "pixelate": _pixelate, "solid": _solid}
