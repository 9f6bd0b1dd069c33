"""Chooses where, and how closely, the part finder looks."""

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.part_finder import Window
from kl_anon_core.detections import Detections, Label

_FRAME_AREA = 1280 * 720  # at which a frame is seen, within the scales below
_FRAME_SCALES = (0.6, 1.5)
_MAX_FRAME_AREA = 6_000_000  # a large photo is not seen more closely than this
_SMALLEST_SIDE = 64
_VEHICLE_CANVAS, _PERSON_CANVAS, _GLASS_CANVAS = (192, 160), (96, 96), (320, 160)
_SMALLEST_CARRIER = (32, 56)  # the longer side of a person and a vehicle whose part could be made out
_MAX_ZOOM = 3.0
_WORTH_ZOOMING = 1.2


def frame_scale(size: tuple[int, int]) -> float:
    area = size[0] * size[1]
    return float(min(np.clip(np.sqrt(_FRAME_AREA / area), *_FRAME_SCALES), np.sqrt(_MAX_FRAME_AREA / area)))


def whole_frame(size: tuple[int, int], scale: float = 1) -> list[Window]:
    """The frame at ever smaller sizes, down to one at which a face that fills it is found."""
    windows: list[Window] = []
    sides = np.multiply(size, scale * frame_scale(size))
    while not windows or sides.min() >= _SMALLEST_SIDE:
        width, height = map(int, np.ceil(sides))
        # Every other level is mirrored, so that two levels rarely make the same mistake.
        windows.append(
            Window(
                (0, 0, *size),
                (width, height),
                mirrored=len(windows) % 2 == 1,
                speck_trust=max(0, 1 - 0.5 * len(windows)),
            )
        )
        sides = sides / 2
    return windows


def close_ups(carriers: Detections, size: tuple[int, int]) -> list[Window]:
    """Each small vehicle and the top of each small person, enlarged; and the glass of each large vehicle."""
    windows = []
    carriers = carriers[
        geometry.sizes(carriers.boxes).max(axis=1) >= np.where(carriers.labels == Label.PERSON, *_SMALLEST_CARRIER)
    ]
    carriers = carriers[geometry.suppress(carriers.boxes, carriers.scores, carriers.labels, 0.6)]
    for (left, top, right, bottom), label in zip(carriers.boxes, carriers.labels, strict=True):
        width, height = right - left, bottom - top
        if label == Label.PERSON:
            depth = min(height, max(width, 0.45 * height))
            box, canvas = np.array([left, top - 0.1 * depth, right, top + 0.9 * depth]), _PERSON_CANVAS
        else:
            box, canvas = np.array([left, top, right, bottom]), _VEHICLE_CANVAS
        if _zoom(box, canvas) >= _WORTH_ZOOMING * frame_scale(size):
            windows.append(close_up(box, canvas, size))
        elif label == Label.VEHICLE:
            glass = np.array([left + 0.1 * width, top + 0.08 * height, right - 0.1 * width, top + 0.5 * height])
            windows.append(close_up(glass, _GLASS_CANVAS, size))
    return windows


def close_up(box: np.ndarray, canvas: tuple[int, int], size: tuple[int, int]) -> Window:
    zoom = _zoom(box, canvas)
    edges = geometry.round_outwards(
        geometry.clip(geometry.around(geometry.centres(box), np.divide(canvas, zoom)), size)
    )
    seen = np.rint(geometry.sizes(edges) * zoom).astype(int).clip(1, canvas)
    trust = 1 if zoom >= frame_scale(size) else 0
    return Window(tuple(edges.tolist()), tuple(seen.tolist()), canvas=canvas, lifted=True, speck_trust=trust)


def _zoom(box: np.ndarray, canvas: tuple[int, int]) -> float:
    return min(_MAX_ZOOM, *(canvas / (1.3 * geometry.sizes(box).clip(1))))
