"""Adds to real photos what public sets have too little of: unusual plates, drivers behind glass, and signs."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.training.drawn_plates import random_plate
from kl_anon_core.training.drawn_signs import random_sign
from kl_anon_core.training.photos import Photo

_STOCK = 400  # plates of each shape, signs and heads
_MIN_VEHICLE_HEIGHT = 70
_BUST = 48  # pixels across a stored head and shoulders, of which the head takes the middle half
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2


class Stager:
    def __init__(self, photos: Sequence[Photo], random: np.random.Generator) -> None:
        self._plates = [[random_plate(random, two_rows) for _ in range(_STOCK)] for two_rows in (False, True)]
        self._signs = [random_sign(random) for _ in range(_STOCK)]
        some = [photos[row] for row in random.permutation(len(photos))[: 8 * _STOCK]]
        large = [(photo, box) for photo in some for box in photo.sure(Label.HEAD) if geometry.sizes(box).min() > 24]
        self._busts = [_bust(*large[row]) for row in random.permutation(len(large))[:_STOCK]]
        ramp = np.linspace(-1, 1, _BUST, dtype=np.float32) ** 2
        self._vignette = (2.5 - 2.5 * np.sqrt(ramp[:, None] + 1.5 * ramp)).clip(0, 1)[..., None]

    def stage(self, photo: Photo, random: np.random.Generator) -> Photo:
        """Mostly the photo itself, else a changed copy."""
        if (choice := random.random()) >= 0.44:
            return photo
        plates, vehicles = photo.sure(Label.PLATE), photo.sure(Label.VEHICLE)
        vehicles = vehicles[geometry.sizes(vehicles)[:, 1] >= _MIN_VEHICLE_HEIGHT]
        if choice < 0.16 and len(plates):
            change, boxes = self._replace_plate, plates
        elif 0.16 <= choice < 0.22 and len(vehicles):
            change, boxes = self._mount_plate, vehicles
        elif 0.22 <= choice < 0.38 and len(vehicles) and self._busts:
            change, boxes = self._seat_driver, vehicles
        elif choice >= 0.38 and len(boxes := _free_squares(photo, random)):
            change = self._post_sign
        else:
            return photo
        image = photo.pixels().copy()
        added = change(image, boxes[random.integers(len(boxes))], random)
        return replace(photo, source=image, objects=Detections.join(photo.objects, added))

    def _replace_plate(self, image: Rgb, box: np.ndarray, random: np.random.Generator) -> Detections:
        width, height = geometry.sizes(box)
        if height >= 6 and width >= 1.2 * height and height < 200:
            plate = self._plates[int(width < 2.3 * height)][random.integers(_STOCK)]
            _paint(
                image,
                plate,
                geometry.centres(box) + (_SQUARE + random.normal(0, 0.03, (4, 2))) * (width, height),
                random,
            )
        return Detections.empty()

    def _mount_plate(self, image: Rgb, box: np.ndarray, random: np.random.Generator) -> Detections:
        """Low on the vehicle, and seen from the side or above."""
        plate = self._plates[int(random.random() < 0.65)][random.integers(_STOCK)]
        middle = box[:2] + geometry.sizes(box) * (random.uniform(0.15, 0.85), random.uniform(0.5, 0.85))
        shape = np.array(plate.shape[1::-1]) * (random.uniform(0.45, 1.1), 1)
        shape *= max(12, geometry.sizes(box).min() * random.uniform(0.1, 0.25)) / np.sqrt(shape.prod())
        across, down = random.normal(0, 0.5), random.normal(0, 0.2)
        axes = np.array([[np.cos(across), np.sin(across)], [-np.sin(down + across / 2), np.cos(down + across / 2)]])
        corners = middle + (_SQUARE + random.normal(0, 0.03, (4, 2))) * shape @ axes
        _paint(image, plate, corners, random)
        return Detections.of([*corners.min(axis=0), *corners.max(axis=0)], 1, Label.PLATE, Origin.FIXED_REGION)

    def _seat_driver(self, image: Rgb, box: np.ndarray, random: np.random.Generator) -> Detections:
        """Faintly, in the darkest of a few places where a window would be."""
        side = int(geometry.sizes(box)[1] * random.uniform(0.22, 0.32))
        shares = np.column_stack([random.uniform(0.22, 0.78, 6), random.uniform(0.15, 0.3, 6)])
        corners = (box[:2] + geometry.sizes(box) * shares - side / 2).astype(int).clip(0)
        seats = [(image[y : y + side, x : x + side], x, y) for x, y in corners]
        seats = [seat for seat in seats if seat[0].shape[:2] == (side, side) and seat[0].mean() < 110]
        if not seats:
            return Detections.empty()
        seat, x, y = min(seats, key=lambda seat: seat[0].mean() + 2 * seat[0].std())
        bust = self._busts[random.integers(len(self._busts))]
        light = (bust - 0.6 * bust.mean()) * random.uniform(0.12, 0.55) * random.uniform(0.8, 1.1, 3)
        is_lost = light.std() < max(4, 0.5 * seat.std(axis=(0, 1)).mean())  # in the reflections
        seat[...] = (seat + cv2.resize(light * self._vignette, (side, side))).clip(0, 255)
        head = geometry.around(np.array([x, y]) + side / 2, np.array([0.45, 0.55]) * side)
        return Detections.of(head, 1, Label.HEAD, Origin.FIXED_REGION, rejected=is_lost)

    def _post_sign(self, image: Rgb, box: np.ndarray, random: np.random.Generator) -> Detections:
        left, top, right, bottom = box.tolist()
        region, sign = image[top:bottom, left:right], self._signs[random.integers(_STOCK)]
        layer = cv2.resize(sign, region.shape[1::-1], interpolation=cv2.INTER_AREA)
        layer = cv2.GaussianBlur(layer, (0, 0), random.uniform(0.4, 1))
        lit = layer[..., :3] * random.uniform(0.45, 1.1) + layer[..., 3:] * random.uniform(0, 40)
        region[...] = (region * (1 - layer[..., 3:]) + lit).clip(0, 255)
        return Detections.of(box, 0, Label.HEAD, Origin.FIXED_REGION)


def _free_squares(photo: Photo, random: np.random.Generator) -> np.ndarray:
    """A few places for a sign, where it hides no object."""
    side = int(min(np.exp(random.uniform(2.9, 4.6)), *photo.size))
    corners = random.integers(np.subtract(photo.size, side - 1), size=(4, 2))
    squares = np.hstack([corners, corners + side])
    return squares[~geometry.intersections(squares, photo.objects.boxes).any(axis=1)]


def _bust(photo: Photo, head: np.ndarray) -> np.ndarray:
    side = int(1.8 * geometry.sizes(head)[1])
    patch = cv2.getRectSubPix(photo.pixels(), (side, side), geometry.centres(head).tolist())
    return cv2.resize(patch, (_BUST, _BUST), interpolation=cv2.INTER_AREA).astype(np.float32)


def _paint(image: Rgb, plate: Rgb, corners: np.ndarray, random: np.random.Generator) -> None:
    """Draw a plate between four corners, in the light of the place."""
    left, top = np.floor(corners.min(axis=0)).astype(int).clip(0)
    right, bottom = np.ceil(corners.max(axis=0)).astype(int).clip(0)
    region = image[top:bottom, left:right]
    if not region.size:
        return
    size = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).astype(int).clip(2)
    light = np.clip(region.max() / 235, 0.35, 1) * random.uniform(0.6, 1)
    glare = np.linspace(random.uniform(0, 45), random.uniform(0, 45), size[0])[:, None]
    lit = cv2.resize(plate, size.tolist(), interpolation=cv2.INTER_AREA) * light + glare
    layer = np.dstack([lit, np.ones(lit.shape[:2])]).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(((_SQUARE + 0.5) * size).astype("f"), (corners - (left, top)).astype("f"))
    layer = cv2.GaussianBlur(cv2.warpPerspective(layer, matrix, region.shape[1::-1]), (0, 0), random.uniform(0.3, 0.8))
    region[...] = (region * (1 - layer[..., 3:]) + layer[..., :3]).clip(0, 255)
