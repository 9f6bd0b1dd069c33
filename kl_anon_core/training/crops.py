"""Cuts training crops out of photos: scaled, turned, tiled, blurred and compressed as cameras do it."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np
from torch.utils.data import Dataset

from kl_anon_core import geometry
from kl_anon_core.detect.part_coding import PARTS
from kl_anon_core.detections import Label
from kl_anon_core.frames import Rgb
from kl_anon_core.training.photos import Photo
from kl_anon_core.training.staging import Stager

SIDE = 256
MOST_BOXES = 64
# The columns of a crop's boxes after the four edges.
PART, STATE = 4, 5
ABSENT, PRESENT, UNSURE = 0, 1, 2
_SMALLEST = 7.5  # the side of a square of equal area, below which a part need not be found


class Crops(Dataset):
    """`length` crops, each with a table of MOST_BOXES boxes. A crop depends only on the seed and its index."""

    def __init__(self, photos: Sequence[Photo], length: int, seed: int) -> None:
        self._photos, self._length, self._seed = photos, length, seed
        sizes = Counter(photo.group for photo in photos)
        # Small sets count for more than their size, and so do photos with something in them.
        weights = [sizes[photo.group] ** -0.3 * (0.5 + (~photo.parts.rejected).any()) for photo in photos]
        self._cumulative = np.cumsum(weights) / np.sum(weights)
        self._stager = Stager(photos, np.random.default_rng(seed))

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> tuple[Rgb, np.ndarray]:
        random = np.random.default_rng([self._seed, index])
        crop = np.empty((SIDE, SIDE, 3), np.uint8)
        x, y = (int(random.integers(80, SIDE - 80)) if random.random() < 0.55 else SIDE for _ in range(2))
        tables = []
        for left, top, right, bottom in (0, 0, x, y), (x, 0, SIDE, y), (0, y, x, SIDE), (x, y, SIDE, SIDE):
            if left < right and top < bottom:
                crop[top:bottom, left:right], table = self._tile((right - left, bottom - top), random)
                table[:, :4] += (left, top, left, top)
                tables.append(table)
        table = np.concatenate(tables)
        if len(table) > MOST_BOXES:  # those that do not fit become one unsure area for each label
            table, rest = table[: MOST_BOXES - 2], table[MOST_BOXES - 2 :]
            hull = [*rest[:, :2].min(axis=0), *rest[:, 2:4].max(axis=0)]
            table = np.concatenate([table, [[*hull, part, UNSURE] for part in np.unique(rest[:, PART])]])
        padded = np.zeros((MOST_BOXES, 6), np.float32)
        padded[: len(table)] = table
        present = table[table[:, STATE] == PRESENT]
        if len(present) and random.random() < 0.25:
            _occlude(crop, present[random.integers(len(present)), :4], random)
        return _degrade(crop, random), padded

    def _tile(self, size: tuple[int, int], random: np.random.Generator) -> tuple[Rgb, np.ndarray]:
        photo = self._photos[min(int(self._cumulative.searchsorted(random.random())), len(self._photos) - 1)]
        photo = self._stager.stage(photo, random)
        image, parts = photo.pixels(), photo.parts
        extent = np.array(image.shape[1::-1])
        present = np.flatnonzero(~parts.rejected)
        if len(present) and random.random() < 0.7:
            row = present[random.integers(len(present))]
            box = parts.boxes[row]
            wanted = np.exp(random.uniform(np.log(9), np.log(min(size) * 0.55)))
            scale = np.clip(
                wanted / np.sqrt(geometry.areas(box) + 1), random.uniform(0.2, 0.5), random.uniform(1.5, 3.5)
            )
            anchor, at = geometry.centres(box), random.uniform(0.12, 0.88, 2) * size
        else:
            scale = np.exp(random.uniform(np.log(0.6), np.log(2.6)))
            anchor, at = random.uniform(0.2, 0.8, 2) * extent, np.divide(size, 2)
        linear = _random_turn(random) * scale
        # Slide the photo so that it covers as much of the tile as it can.
        spare = np.abs(np.abs(linear) @ extent - size) / 2
        middle = np.clip(at + linear @ (extent / 2 - anchor), np.divide(size, 2) - spare, np.divide(size, 2) + spare)
        shift = middle - linear @ extent / 2
        shrink = 1
        if scale < 0.55 and extent.min() > 8:  # warping alone would skip pixels
            shrink = 2
            image = cv2.resize(image[: extent[1] // 2 * 2, : extent[0] // 2 * 2], (extent // 2).tolist())
        matrix = np.column_stack([linear * shrink, shift + linear.sum(axis=1) * shrink / 2 - 0.5])
        fill = [int(random.integers(256) * (random.random() < 0.4))] * 3
        tile = cv2.warpAffine(image, matrix, size, borderValue=fill)

        halves = geometry.sizes(parts.boxes) / 2
        cornered, rounded = halves @ np.abs(linear).T, np.sqrt(halves**2 @ (linear**2).T)
        halves = np.where(((parts.labels == Label.HEAD) & ~parts.rejected)[:, None], rounded, cornered)
        whole = geometry.around(geometry.centres(parts.boxes) @ linear.T + shift, 2 * halves)
        boxes = geometry.clip(whole, size)
        seen = geometry.areas(boxes)
        unsure = parts.rejected | (seen < 0.35 * geometry.areas(whole)) | (seen < _SMALLEST**2)
        table = np.column_stack([boxes, parts.labels == PARTS[1], np.where(unsure, UNSURE, PRESENT)])
        return tile, table[seen > 0]


def _random_turn(random: np.random.Generator) -> np.ndarray:
    """Mostly a small turn; with the stretch and shear of wide lenses, and half of the time mirrored."""
    kind = random.random()
    angle = np.radians(
        random.normal(0, 4) if kind < 0.6 else random.uniform(-55, 55) if kind < 0.94 else random.uniform(0, 360)
    )
    cos, sin = np.cos(angle), np.sin(angle)
    stretch = np.exp(random.normal(0, 0.11))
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
