"""Cuts training crops out of photos: scaled, turned, tiled, blurred and compressed as cameras do it."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

import cv2
import numpy as np
from torch.utils.data import Dataset

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import MULTIPLE, PARTS
from kl_anon_core.detections import NONE, Detections, Label
from kl_anon_core.frames import Rgb
from kl_anon_core.training.photos import Photo
from kl_anon_core.training.staging import Stager

SIDE = 320
MOST_BOXES = 128
# The columns of a crop's boxes after the four edges. A certainty of NONE marks an area that counts neither way.
LABEL, CERTAINTY = 4, 5
SMALL_PARTS = (7.5, 70.0)  # the sizes at which parts are mostly shown, as the side of a square of their area
_LEAST_SIZE = np.array([1.9, 1.6, 0.8, 0.85])  # by label: below this share of the smallest part, none need be found
_SQUARENESS = np.array([0.5, 0.4, 0.9, 0.1])  # by label: a turned plate's box grows, and a turned head's hardly
_LEAST_SEEN = 0.35  # of an object that the crop's edge cuts
_MINED = 0.25  # the chance that a photo's false alarms, if it has any, stand in for its parts as what to cut round
_USUAL_AREA = 640 * 640


class Crops(Dataset):
    """Endless crops, each with a table of MOST_BOXES boxes and its cells' roll. Seed and index decide a crop."""

    def __init__(self, photos: Sequence[Photo], seed: int, part_sizes: tuple[float, float] = SMALL_PARTS) -> None:
        self._photos, self._seed, self._part_sizes = photos, seed, part_sizes
        counts = Counter(photo.group for photo in photos)
        # Small sets count for more than their size, and so do large photos and those with much in them.
        weights = [
            counts[photo.group] ** -0.25
            * (0.6 + np.sqrt(min(len(photo.sure(*PARTS)), 12)) / 2)
            * np.sqrt(np.clip(np.prod(photo.size) / _USUAL_AREA, 0.4, 3))
            for photo in photos
        ]
        self._cumulative = np.cumsum(weights) / np.sum(weights)
        self._stager = Stager(photos, np.random.default_rng(seed))

    def __len__(self) -> int:
        return 1 << 40

    def __getitem__(self, index: int) -> tuple[Rgb, np.ndarray, np.ndarray]:
        random = np.random.default_rng([self._seed, index])
        crop, rolls = np.empty((SIDE, SIDE, 3), np.uint8), np.empty((SIDE // MULTIPLE,) * 2, np.float32)
        cuts = [[0, *[int(random.integers(110, SIDE - 110))] * (random.random() < 0.42), SIDE] for _ in "xy"]
        tables = []
        for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
            roll = _random_roll(random)
            crop[top:bottom, left:right], table = self._tile(np.array([right - left, bottom - top]), roll, random)
            rolls[round(top / MULTIPLE) : round(bottom / MULTIPLE), round(left / MULTIPLE) :] = roll
            table[:, :4] += (left, top, left, top)
            tables.append(table)
        table = _fitted(np.concatenate(tables))
        parts = table[(table[:, LABEL] >= Label.PLATE) & (table[:, CERTAINTY] > 0), :4]
        for box in parts[(random.random(len(parts)) < 0.07) & (geometry.sizes(parts).min(axis=1) > 12)]:
            _occlude(crop, box, random)
        return _degrade(crop, random), table, rolls

    def _tile(self, size: np.ndarray, roll: float, random: np.random.Generator) -> tuple[Rgb, np.ndarray]:
        photo = self._photos[min(int(self._cumulative.searchsorted(random.random())), len(self._photos) - 1)]
        photo = self._stager.stage(photo, random)
        extent, parts, false_alarms = np.array(photo.size), photo.sure(*PARTS), photo.false_alarms()
        if len(false_alarms) and random.random() < _MINED:
            parts = false_alarms
        if len(parts) and random.random() < 0.7:
            box = parts[random.integers(len(parts))]
            is_small = random.random() < 0.86
            wanted = np.exp(random.uniform(*np.log(self._part_sizes if is_small else (40, 0.9 * size.min()))))
            least = max(random.uniform(0.65, 1.2) * (size / extent).min(), 0.13)
            scale = max(min(wanted / np.sqrt(geometry.areas(box) + 1), random.uniform(1.3, 3.2)), least)
            middle = geometry.centres(box) + random.uniform(-0.45, 0.45, 2) * size / scale
        else:
            scale, middle = np.exp(random.uniform(-0.9, 0.7)), random.uniform(0, 1, 2) * extent
        # Mostly the photo fills as much of the tile as it can, and sometimes its edge shows, as a frame's does.
        reach = np.minimum(size / scale, extent) / 2 * (1 if random.random() < 0.8 else 0.6)
        linear = _random_warp(roll, random) * scale
        shift = size / 2 - linear @ middle.clip(reach, extent - reach)
        fill = int(random.integers(256) * (random.random() < 0.4))
        return _warped(photo.pixels(), linear, shift, size, fill), self._moved(photo.objects, linear, shift, size)

    def _moved(self, objects: Detections, linear: np.ndarray, shift: np.ndarray, size: np.ndarray) -> np.ndarray:
        halves, squareness = geometry.sizes(objects.boxes) / 2, _SQUARENESS[objects.labels, None]
        halves = squareness * (halves @ np.abs(linear).T) + (1 - squareness) * np.sqrt(halves**2 @ (linear**2).T)
        whole = geometry.around(geometry.centres(objects.boxes) @ linear.T + shift, 2 * halves)
        boxes = geometry.clip(whole, tuple(size))
        seen = geometry.areas(boxes)
        is_cut = (seen < _LEAST_SEEN * geometry.areas(whole)) & (geometry.sizes(boxes).min(axis=1) < 60)
        is_unsure = objects.rejected | is_cut | (seen < (_LEAST_SIZE[objects.labels] * self._part_sizes[0]) ** 2)
        table = np.column_stack([boxes, objects.labels, np.where(is_unsure, NONE, objects.scores)])
        return table[seen > 0]


def _fitted(table: np.ndarray) -> np.ndarray:
    """Exactly MOST_BOXES rows. Boxes that do not fit become one unsure area for each label."""
    if len(table) > MOST_BOXES:
        table, rest = np.split(table[np.argsort(-table[:, LABEL], kind="stable")], [MOST_BOXES - len(_LEAST_SIZE)])
        hull = geometry.hull(rest[:, :4])
        table = np.concatenate([table, [[*hull, label, NONE] for label in np.unique(rest[:, LABEL])]])
    padded = np.full((MOST_BOXES, 6), NONE, np.float32)
    padded[: len(table)] = table
    return padded


def _warped(image: Rgb, linear: np.ndarray, shift: np.ndarray, size: np.ndarray, fill: int) -> Rgb:
    step = 1
    while step**2 * abs(np.linalg.det(linear)) < 0.36 and min(image.shape[:2]) > 8:  # warping alone would skip pixels
        height, width = image.shape[0] // 2, image.shape[1] // 2
        image, step = cv2.resize(image[: 2 * height, : 2 * width], (width, height)), 2 * step
    matrix = np.column_stack([linear * step, shift + linear.sum(axis=1) * step / 2 - 0.5])
    return cv2.warpAffine(image, matrix, size.tolist(), borderValue=[fill] * 3)


def _random_roll(random: np.random.Generator) -> float:
    """Radians clockwise: mostly next to none, often a rider's lean, and sometimes a camera on its side or head."""
    kind = random.random()
    degrees = random.uniform(-52, 52) if kind < 0.24 else random.normal(0, 3.5)
    return float(np.radians(degrees + (90 * random.integers(1, 4) if kind > 0.91 else 0)))


def _random_warp(roll: float, random: np.random.Generator) -> np.ndarray:
    """The roll, with the stretch and shear of wide lenses, and half of the time mirrored."""
    cos, sin = np.cos(roll), np.sin(roll)
    stretch = np.exp(random.normal(0, 0.1))
    side = 1 if random.random() < 0.5 else -1
    return np.array([[cos, -sin], [sin, cos]]) @ np.array([[side * stretch, 0], [random.normal(0, 0.06), 1 / stretch]])


def _occlude(crop: Rgb, box: np.ndarray, random: np.random.Generator) -> None:
    """Hide an edge of a part behind something round, as a shoulder or a mudguard does."""
    angle = random.uniform(0, 2 * np.pi)
    middle = geometry.centres(box) + geometry.sizes(box) * (np.cos(angle), np.sin(angle)) * random.uniform(0.55, 0.8)
    radii = geometry.sizes(box) * random.uniform(0.4, 0.7, 2)
    colour = crop[random.integers(SIDE), random.integers(SIDE)].tolist()
    cv2.ellipse(crop, middle.astype(int).tolist(), radii.astype(int).tolist(), 0, 0, 360, colour, -1, cv2.LINE_AA)


def _degrade(crop: Rgb, random: np.random.Generator) -> Rgb:
    kind = random.random()
    if kind < 0.1:  # motion
        kernel = np.zeros((7, 7), np.float32)
        dx, dy = random.integers(-3, 4), random.integers(-2, 3)
        cv2.line(kernel, (int(3 - dx), int(3 - dy)), (int(3 + dx), int(3 + dy)), 1)
        crop = cv2.filter2D(crop, -1, kernel / kernel.sum())
    elif kind < 0.22:  # few pixels, enlarged
        small = int(SIDE / random.uniform(1.3, 2.5))
        crop = cv2.resize(cv2.resize(crop, (small, small)), (SIDE, SIDE))
    elif kind < 0.34:  # a camera's own sharpening
        crop = cv2.addWeighted(crop, 2, cv2.GaussianBlur(crop, (5, 5), 0), -1, 0)
    if random.random() < 0.15:
        crop = cv2.imdecode(cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(20, 75))])[1], 1)
    return crop
