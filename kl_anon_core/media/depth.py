"""The one decision between picture and depth, for a deep image of one channel in a bag or a folder.

A picture taken for depth is a leak, and depth taken for a picture may be damaged. So labels make a claim, and the
weaker it is, the more the pixels have to show.
"""

import re
from collections.abc import Callable
from enum import IntEnum

import numpy as np

_DEPTH_WORDS = {"depth", "depths", "depthmap", "depthmaps", "disparity", "disparities", "disp"}
_LIGHT_WORDS = {"ir", "nir", "infra", "infrared", "amplitude", "intensity", "reflectivity", "thermal", "gray", "grey"}
_LIGHT_WORDS |= {"mono", "rgb", "color", "colour", "bayer"}
# Words that say how an image was prepared or stored, and not what it shows or which device took it.
_PLAIN_WORDS = {"image", "images", "img", "frame", "frames", "map", "maps", "data", "raw", "rect", "rectified"}
_PLAIN_WORDS |= {"aligned", "registered", "sync", "proj", "filled", "filtered", "dense", "sparse", "metric", "mm"}
_PLAIN_WORDS |= {"gt", "groundtruth", "occ", "noc", "train", "val", "test", "throttle", "throttled", "undistorted"}
_PLAIN_WORDS |= {"compressed", "zstd", "zlib", "png", "tif", "tiff", "pgm", "hw", "sw"}
_TARGET = re.compile(r"(?<=depth)_(registered_)?(to|in)_.*|_to_depth")  # the camera to which an image is aligned

_GRID = 160  # samples along the longer side; more would measure noise, and fewer the scene's layout
_COARSE_GRID = 40  # at which a blurred photo still has texture
_MIN_SAMPLES = 200  # with fewer, the pixels say nothing and the image is a picture
_RIPPLE = 0.02  # of the range of values; a smaller rise and fall is noise
_RANGE_NOISE = 0.01  # of the distance, for a sensor that faces a flat wall
_MAX_TEXTURE, _MAX_TEXTURE_WITH_HOLES = 0.025, 0.07  # higher keeps rougher depth, and lets plainer photos pass
_STEP, _MIN_STEPS = 0.1, 0.002  # of the range of values, and of the pixels; lower lets softer photos pass
_MIN_HOLES = 0.005  # share of pixels; fewer may be a camera's dead ones
_MIN_RAGGEDNESS = 0.15  # corners for each pixel of the holes' outlines, which masks and borders stay below
_MIN_NEAREST = 12  # steps between zero and the nearest measurement; a dark photo has values all the way down
_NEAREST, _FURTHEST = 1e-3, 1e5  # metres; a wider range takes more colours for packed floats
_MIN_DISTANCES = 0.99  # share of pixels in that range or missing; lower allows more stray values


class Claim(IntEnum):
    """What names, encodings and formats say. Only the middle two leave the decision to the pixels."""

    PICTURE = 0
    NONE = 1
    DOUBTFUL = 2
    DEPTH = 3


def claim_of(name: str) -> Claim:
    """Of a topic with its field, or of a path. The last part that says what is shown counts.

    That is `depth` in /camera/depth/image_raw. In /depth_camera/image or /depth/left/image it may be a device's name.
    """
    is_own = True
    for part in reversed(re.split(r"[/.]", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())):
        words = set(re.findall(r"[a-z]+", _TARGET.sub("", part))) - _PLAIN_WORDS
        if words & _DEPTH_WORDS:
            return Claim.DEPTH if is_own and words <= _DEPTH_WORDS else Claim.DOUBTFUL
        if words & _LIGHT_WORDS:
            return Claim.PICTURE
        is_own &= not words
    return Claim.NONE


def claim_of_file(folder: str, name: str) -> Claim:
    """A file's name is often a scene's or its photo's, so its folder counts as its own name too."""
    of_folder, of_file = claim_of(folder), claim_of(name)
    if of_file is Claim.PICTURE:
        return Claim.NONE if of_folder is Claim.DEPTH else of_file
    return of_folder if of_file is Claim.NONE else max(of_folder, of_file)


def is_depth(claim: Claim, read: Callable[[], np.ndarray]) -> bool:
    """`read` gives the samples as rows, and is called only if they decide."""
    if claim in (Claim.PICTURE, Claim.DEPTH):
        return claim is Claim.DEPTH
    samples = read()
    if not samples.any():  # as a range sensor's first frames often are
        return claim is Claim.DOUBTFUL
    if _has_holes(samples):
        return _texture(samples, _RANGE_NOISE) <= _MAX_TEXTURE_WITH_HOLES
    if claim is Claim.NONE or _texture(samples) > _MAX_TEXTURE:
        return False
    # A photo that is out of focus has no fine texture either, but it has coarse texture and no sharp steps.
    return _has_steps(samples) or _texture(samples, grid=_COARSE_GRID) <= _MAX_TEXTURE


def unpacked_floats(bgra: np.ndarray) -> np.ndarray | None:
    """The metres whose four bytes RTAB-Map stores as the channels of a PNG. None if they are colours."""
    metres = np.ascontiguousarray(bgra).view("<f4")[..., 0]
    with np.errstate(invalid="ignore"):
        is_distance = (metres > _NEAREST) & (metres < _FURTHEST)
    # An opaque colour reads as a huge negative number or as NaN, but hardly ever as the plain NaN of a missing value.
    is_missing = np.isin(metres.view("<u4") & 0x7FFFFFFF, (0, 0x7F800000, 0x7FC00000))
    return metres if (is_distance | is_missing).mean() > _MIN_DISTANCES else None


def _is_measured(samples: np.ndarray) -> np.ndarray:
    return np.isfinite(samples) & (samples > 0) if samples.dtype.kind == "f" else samples > 0


def _has_holes(samples: np.ndarray) -> bool:
    """Whether measurements are missing in ragged patches, as only a range sensor leaves them."""
    stride = max(1, len(samples) // _GRID)
    rows = samples[:-1:stride]
    upper = _is_measured(rows)
    if upper.sum() < _MIN_SAMPLES or upper.mean() > 1 - _MIN_HOLES:
        return False
    lower = _is_measured(samples[1::stride])
    down = upper ^ lower
    corners, outline = (down[:, 1:] ^ down[:, :-1]).sum(), down.sum() + (upper[:, 1:] ^ upper[:, :-1]).sum()
    levels = np.unique(rows[upper]).astype(float)
    if corners <= _MIN_RAGGEDNESS * outline or len(levels) < 2:
        return False
    return bool(np.percentile(rows[upper], 1) >= _MIN_NEAREST * np.median(np.diff(levels[:_MIN_NEAREST])))


def _has_steps(samples: np.ndarray) -> bool:
    """Whether values jump from one pixel to the next, as they do round a near object."""
    rows = samples[:: max(1, len(samples) // _GRID)].astype(float)
    rows[~_is_measured(rows)] = np.nan
    low, high = np.nanpercentile(rows, (5, 95))
    return bool(np.mean(np.abs(np.diff(rows, 2)) > _STEP * (high - low)) >= _MIN_STEPS)


def _texture(samples: np.ndarray, noise: float = 0, grid: int = _GRID) -> float:
    """The share of samples that stand out from both neighbours. Depth has slopes and steps, but few of those."""
    stride = max(1, max(samples.shape) // grid)
    taken = samples[::stride, ::stride]
    values = taken[_is_measured(taken)].astype(float)  # row by row, without the holes
    if len(values) < _MIN_SAMPLES:
        return 1
    low, middle, high = np.percentile(values, (5, 50, 95))
    if low == high:  # whatever it shows is too small to judge by
        return 1
    steps = np.diff(values)
    signs = np.sign(steps) * (np.abs(steps) > max(_RIPPLE * (high - low), noise * middle))
    return float(np.mean(signs[1:] * signs[:-1] < 0))
