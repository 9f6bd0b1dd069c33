"""Estimates from pixels how the camera and single objects move between two frames."""

from functools import cached_property, lru_cache

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.frames import Rgb
from kl_anon_core.scaling import scaled

_DETAIL_SIDES = (960, 1920)  # the longer side of the copy in which objects are followed: half, within these
_SCENE_SIDE = 480  # and of the one in which the camera is
_MIN_AGREEING = 14  # points that must move alike for two frames to show one scene
_CORNERS = 120  # followed by flow
FLOW_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
_DAYLIGHT = 80  # a frame's mean grey level
_BINS = 10
_PATCH = 20  # an object is matched at about this many pixels across
_WIDE, _COARSE_PATCH = 1.5, 16  # and at fewer from this reach, as the cost grows with the area searched
_GOOD_ENOUGH = 0.8  # a match at the expected size from which no other size is tried
_LONGEST_DRIFT = 1.0  # seconds for which an object is taken to keep its speed
_STILL = np.eye(2, 3)


def _shrink(image: np.ndarray, side: int) -> np.ndarray:
    scale = side / max(image.shape[:2])
    if scale >= 1:
        return image
    size = np.maximum(1, np.rint(np.multiply(image.shape[1::-1], scale))).astype(int)
    return scaled(image, size.tolist())


class View:
    """A frame as motion estimation sees it. Private, like the frame."""

    def __init__(self, rgb: Rgb) -> None:
        self.size = rgb.shape[1], rgb.shape[0]
        small = _shrink(rgb, int(np.clip(max(self.size) / 2, *_DETAIL_SIDES)))
        self.detail = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
        self.scene, self.colour = _shrink(self.detail, _SCENE_SIDE), _shrink(small, _SCENE_SIDE)

    @cached_property
    def light(self) -> float:
        """1 by day and less in the dark, where the same event changes fewer grey levels."""
        return float(np.clip(cv2.mean(self.scene)[0] / _DAYLIGHT, 0.25, 1))

    @cached_property
    def keypoints(self) -> tuple[np.ndarray, np.ndarray | None]:
        points, descriptors = cv2.ORB_create(600, fastThreshold=7, edgeThreshold=19).detectAndCompute(self.scene, None)
        return np.array([point.pt for point in points], np.float32), descriptors


def camera_motion(before: View, after: View) -> np.ndarray | None:
    """The 2x3 similarity that takes `before` to `after`, or None where they share no scene that can be told."""
    if min(before.scene.shape) < 48:
        return None
    # Flow is cheap and exact for small steps; descriptors survive the sway between frames half a second apart.
    for correspond, needed in ((_flow, 4 * _MIN_AGREEING), (_matches, _MIN_AGREEING)):
        starts, ends = correspond(before, after)
        if len(starts) < needed:
            continue
        matrix, agree = cv2.estimateAffinePartial2D(starts, ends, ransacReprojThreshold=5)
        if matrix is None or agree.sum() < needed or not 0.6 < np.hypot(*matrix[0, :2]) < 1.7:
            continue
        # A shared logo or time stamp in a corner is no shared scene.
        if (starts[agree.ravel() > 0].std(axis=0) > 0.04 * np.array(before.scene.shape[::-1])).all():
            return matrix * [1, 1, before.size[0] / before.scene.shape[1]]
    return None


def likeness(before: View, after: View) -> float:
    """The correlation of two frames' layouts of light and dark; 1 if either has none."""
    small = [cv2.resize(view.scene, (12, 8), interpolation=cv2.INTER_AREA).ravel() for view in (before, after)]
    return float(np.corrcoef(*small)[0, 1]) if min(values.std() for values in small) > 2 else 1.0


def _flow(before: View, after: View) -> tuple[np.ndarray, np.ndarray]:
    starts = cv2.goodFeaturesToTrack(cv2.resize(before.scene, None, fx=0.5, fy=0.5), _CORNERS, 0.005, 5)
    if starts is None:
        return np.empty((0, 2)), np.empty((0, 2))
    starts = 2 * starts + 0.5
    ends, followed, error = cv2.calcOpticalFlowPyrLK(
        before.scene, after.scene, starts, None, winSize=(16, 16), criteria=FLOW_STOP
    )
    good = (followed.ravel() > 0) & (error.ravel() < 14)
    return starts.reshape(-1, 2)[good], ends.reshape(-1, 2)[good]


def _matches(before: View, after: View) -> tuple[np.ndarray, np.ndarray]:
    (starts, first), (ends, second) = before.keypoints, after.keypoints
    if first is None or second is None:
        return np.empty((0, 2)), np.empty((0, 2))
    pairs = [match for match in cv2.BFMatcher(cv2.NORM_HAMMING, True).match(first, second) if match.distance < 56]
    return starts[[match.queryIdx for match in pairs]], ends[[match.trainIdx for match in pairs]]


def colours(view: View, box: np.ndarray) -> np.ndarray:
    """A histogram of the middle of a box, which stays alike while a person turns or walks."""
    edges = geometry.round_outwards(geometry.grow(box, (-0.2, -0.1)) * view.colour.shape[1] / view.size[0]).clip(0)
    patch = view.colour[edges[1] : edges[3] + 1, edges[0] : edges[2] + 1]
    if not patch.size:
        return np.zeros(3 * _BINS)
    luma, *chroma = cv2.cvtColor(cv2.resize(patch, (12, 12)), cv2.COLOR_RGB2YCrCb).reshape(-1, 3).T.astype(float)
    places = np.stack([np.sqrt(luma / 255), *((np.array(chroma) - 128) / 64 + 0.5).clip(0, 1)]) * (_BINS - 1)
    return (1 - np.abs(places[..., None] - np.arange(_BINS))).clip(0).mean(axis=1).ravel() / 2


def moved(boxes: np.ndarray, camera: np.ndarray | None, backwards: bool = False) -> np.ndarray:
    """Where the camera's motion alone takes boxes."""
    matrix = _STILL if camera is None else cv2.invertAffineTransform(camera) if backwards else camera
    middles = geometry.centres(boxes) @ matrix[:, :2].T + matrix[:, 2]
    return geometry.around(middles, geometry.sizes(boxes) * np.hypot(*matrix[0, :2]))


def coasted(
    boxes: np.ndarray, camera: np.ndarray | None, velocities: np.ndarray, step: float, backwards: bool = False
) -> np.ndarray:
    """Where boxes go in `step` seconds with the camera and their own velocities, which are in pixels a second."""
    drift = np.tile(velocities, 2) * min(step, _LONGEST_DRIFT)
    return moved(boxes, camera, backwards) + (-drift if backwards else drift)


def own_shift(before: np.ndarray, after: np.ndarray, camera: np.ndarray | None) -> np.ndarray:
    """How far boxes have moved apart from the camera's motion."""
    return geometry.centres(after - moved(before, camera))


def carried(box: np.ndarray, carrier_before: np.ndarray, carrier_after: np.ndarray) -> np.ndarray:
    """Where a box goes if it keeps its place on its carrier."""
    stretch = geometry.sizes(carrier_after) / geometry.sizes(carrier_before).clip(1)
    middle = carrier_after[:2] + (geometry.centres(box) - carrier_before[:2]) * stretch
    # A carrier that is cut by the frame's edge, or a walker's legs, change one axis only: trust the calmer one.
    return geometry.around(middle, geometry.sizes(box) * stretch[np.abs(stretch - 1).argmin()])


def search(
    source: View,
    box: np.ndarray,
    target: View,
    guess: np.ndarray,
    reach: float,
    surroundings: float,
    resizes: bool = True,
) -> tuple[np.ndarray, float]:
    """Find what `box` shows in `source` within `reach` box sizes of `guess` in `target`.

    Gives the box and its correlation. `surroundings` is the share of its size on each side that moves with it.
    """
    side = float(np.sqrt(geometry.areas(box)))
    if side < 2:
        return guess, 0.0
    extent = geometry.sizes(box) + 2 * surroundings * side
    zoom = (_PATCH if reach < _WIDE else _COARSE_PATCH) / np.sqrt(extent.prod())
    shape = np.maximum(4, np.rint(extent * zoom)).astype(int)
    template = _sample(source, geometry.centres(box), zoom, shape)
    if cv2.meanStdDev(template)[1].item() < 2:
        return guess, 0.0
    expected = np.sqrt(geometry.areas(guess).clip(1)) / side
    middle, steps = geometry.centres(guess), int(np.ceil(reach * side * zoom)) + 1

    def match(change: int) -> tuple[float, np.ndarray, float]:
        scale = expected * 1.17**change
        window = _sample(target, middle, zoom / scale, shape + 2 * steps)
        scores = cv2.matchTemplate(window, template, cv2.TM_CCOEFF_NORMED)
        _, merit, _, (x, y) = cv2.minMaxLoc(scores - _detour(steps))
        shift = np.array([x + _vertex(scores[y], x), y + _vertex(scores[:, x], y)]) - steps
        found = geometry.around(middle + shift * scale / zoom, geometry.sizes(box) * scale)
        return merit - 0.015 * abs(change), found, float(scores[y, x])

    matches = [match(0)]
    if resizes and reach >= 1 and matches[0][0] < _GOOD_ENOUGH:
        matches += [match(-1), match(1)]
        if best := max(range(3), key=lambda at: matches[at][0]):
            matches.append(match((0, -2, 2)[best]))
    return max(matches, key=lambda one: one[0])[1:]


@lru_cache(256)
def _detour(steps: int) -> np.ndarray:
    """Of two equally good places, the nearer is the likelier."""
    offsets = np.arange(-steps, steps + 1, dtype=np.float32)
    return 0.15 * np.hypot(offsets[:, None], offsets) / steps


def _vertex(values: np.ndarray, peak: int) -> float:
    """The fraction of a step by which a parabola moves the peak."""
    if not 0 < peak < len(values) - 1:
        return 0.0
    left, middle, right = values[peak - 1 : peak + 2].tolist()
    return min(max((right - left) / max(2 * (2 * middle - left - right), 1e-6), -0.5), 0.5)


def _sample(view: View, middle: np.ndarray, zoom: float, shape: np.ndarray) -> np.ndarray:
    """A patch of `shape` (width, height) round `middle`, at `zoom` patch pixels for each of the frame's."""
    image = view.scene if zoom * view.size[0] <= view.scene.shape[1] else view.detail
    step = image.shape[1] / view.size[0] / zoom
    corner = middle * image.shape[1] / view.size[0] - 0.5 - (2 * shape - 1) / 4 * step
    matrix = np.array([[step / 2, 0, corner[0]], [0, step / 2, corner[1]]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    double = cv2.warpAffine(image, matrix, (2 * shape).tolist(), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(double, shape.tolist(), interpolation=cv2.INTER_AREA)
