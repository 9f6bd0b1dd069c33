"""Draws masks into a picture's own samples (Eq. 13-14)."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from kl_anon_core import geometry
from kl_anon_core.detections import Findings
from kl_anon_core.frames import Frame, Outline, Plane, Redacted
from kl_anon_core.settings import Settings
from kl_anon_core.stages.masks import coverage, masks_of, shapes_of

__all__ = ["gaussian_kernel", "masks_of", "redact", "render"]

_BLOCKS = 4  # along the shorter side of a pixelated mask
_RIM_COLOURS, _RIM_SAMPLES = 4, 8  # along each side of a smooth mask, and the samples that make each
_FIELD = 16  # a smooth mask is worked out on a grid of this size, then enlarged
_ALIKE = 0.6  # the share of one outline's box in another's from which the two masks have one colour


class _Patch(NamedTuple):
    """One mask in one plane."""

    samples: np.ndarray  # a view of its box: rows x columns x channels
    covered: np.ndarray | None  # which of them are hidden, if not all
    soft_edge: int  # samples


def redact(frame: Frame, findings: Findings, settings: Settings) -> Redacted:
    masks, outlines = shapes_of(findings, settings)
    return render(frame, masks, settings.redaction, outlines)


def render(frame: Frame, masks: NDArray[np.int32], style: str, outlines: Sequence[Outline | None] = ()) -> Redacted:
    """Draw the masks into the frame's own picture. One without an outline fills its box."""
    size, masks = frame.picture.size, geometry.clip(masks, frame.picture.size)
    rows = np.flatnonzero(geometry.areas(masks) > 0).tolist()
    masks, outlines = masks[rows], [outlines[row] if outlines else None for row in rows]
    if len(masks):
        for plane in filter(lambda plane: plane.samples.size, frame.picture.planes()):
            boxes, scale = _in_samples(masks, size, plane), np.divide(plane.samples.shape[1::-1], size)
            patches = [_patch(plane, box, outline, scale) for box, outline in zip(boxes, outlines, strict=True)]
            _STYLES[style](plane, boxes, patches)
    return Redacted(frame.id, frame.picture, masks, outlines)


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


def _patch(plane: Plane, box: np.ndarray, outline: Outline | None, scale: np.ndarray) -> _Patch:
    left, top, right, bottom = box.tolist()
    samples = np.atleast_3d(plane.samples)[top:bottom, left:right]
    if outline is None or not (covered := coverage(box, outline, scale)).any():
        return _Patch(samples, None, 0)
    return _Patch(samples, covered, int(outline.soft_edge * scale.min()))


def _put(patch: _Patch, values: np.ndarray) -> None:
    hidden = True if patch.covered is None else patch.covered.view(bool)[..., None]
    np.copyto(patch.samples, _rounded(values, patch.samples.dtype), where=hidden)


def _rounded(values: np.ndarray, dtype: np.dtype) -> np.ndarray:
    if dtype.kind != "f" and values.dtype != dtype:
        values = np.rint(values).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return values.astype(dtype, copy=False)


def _finite(samples: np.ndarray) -> np.ndarray:
    return np.nan_to_num(samples, posinf=0, neginf=0) if samples.dtype.kind == "f" else samples


def _floats(samples: np.ndarray) -> np.ndarray:
    return _finite(np.ascontiguousarray(np.atleast_3d(samples), np.float32 if samples.itemsize <= 2 else np.float64))


def _resize(values: np.ndarray, width: int, height: int, method: int) -> np.ndarray:
    return np.atleast_3d(cv2.resize(values, (width, height), interpolation=method))


def _solid(plane: Plane, _: NDArray[np.int32], patches: list[_Patch]) -> None:
    for patch in patches:
        _put(patch, np.array(plane.black, patch.samples.dtype))


def _gaussian(_plane: Plane, _: NDArray[np.int32], patches: list[_Patch]) -> None:
    for patch in patches:
        kernel = gaussian_kernel(*patch.samples.shape[1::-1])
        _put(patch, np.atleast_3d(cv2.GaussianBlur(_floats(patch.samples), kernel, 0)))


def _pixelate(_plane: Plane, _: NDArray[np.int32], patches: list[_Patch]) -> None:
    for patch in patches:
        height, width = patch.samples.shape[:2]
        block = max(2, min(width, height) / _BLOCKS)
        small = _resize(
            _floats(patch.samples), max(1, round(width / block)), max(1, round(height / block)), cv2.INTER_AREA
        )
        _put(patch, _resize(small, width, height, cv2.INTER_NEAREST))


def _smooth(plane: Plane, boxes: NDArray[np.int32], patches: list[_Patch]) -> None:
    """Fade from the colours just outside each mask to the mean colour inside it."""
    samples = np.atleast_3d(plane.samples)
    means = _mean_colours(boxes, patches)
    # All masks are flattened first, so that no rim holds a pixel that another mask hides.
    for patch, mean in zip(patches, _rounded(means, samples.dtype), strict=True):
        _put(patch, mean)
    colours = np.concatenate([_rim_colours(samples, boxes), means[:, None]], axis=1)
    fields = _rounded(_fade() @ colours, samples.dtype).reshape(len(boxes), _FIELD, _FIELD, -1)
    for row in np.argsort(-geometry.areas(boxes), kind="stable"):  # a small mask stays whole before a large one
        patch, field = patches[row], fields[row] if samples.dtype == np.uint8 else _floats(fields[row])
        values = _resize(field, patch.samples.shape[1], patch.samples.shape[0], cv2.INTER_LINEAR)
        if patch.soft_edge:
            _blend_round(patch, values)
        _put(patch, values)


def _blend_round(patch: _Patch, values: np.ndarray) -> None:
    """Lets a mask run out into the samples next to it."""
    shares = np.minimum(2 * cv2.boxFilter(patch.covered, cv2.CV_32F, (2 * patch.soft_edge + 1,) * 2), 1)
    edge = (shares > 0) & (patch.covered == 0)
    own, share = _finite(patch.samples[edge]), shares[edge, None]
    patch.samples[edge] = _rounded(own * (1 - share) + values[edge] * share, own.dtype)


def _mean_colours(boxes: NDArray[np.int32], patches: list[_Patch]) -> np.ndarray:
    """Masks that overlap much share one mean: the difference of two would tell the colour of the sliver between."""
    is_plain = np.array([patch.covered is None for patch in patches])
    inside = geometry.share_inside(boxes, boxes)
    groups = geometry.groups(np.maximum(inside, inside.T) > np.where(is_plain[:, None] & is_plain, 0, _ALIKE))
    means = np.empty((len(boxes), patches[0].samples.shape[2]))
    for group in np.unique(groups):
        rows = np.flatnonzero(groups == group)
        hull = geometry.hull(boxes[rows])
        is_counted, total = np.zeros(geometry.sizes(hull)[::-1], bool), 0
        for row, (left, top, right, bottom) in zip(rows, (boxes[rows] - np.tile(hull[:2], 2)).tolist(), strict=True):
            samples, covered, _ = patches[row]
            counted = is_counted[top:bottom, left:right]
            is_new = ~counted if covered is None else ~counted & covered.view(bool)
            total += np.einsum("yx,yxc->c", is_new, _finite(samples), dtype=float)
            counted |= is_new
        means[rows] = total / np.count_nonzero(is_counted)
    return means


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
