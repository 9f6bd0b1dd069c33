"""Chooses where, and how closely, the part finder looks."""

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.part_finder import Window
from kl_anon_core.detections import Detections, Label

_FRAME_AREA = 1280 * 720  # at which a frame is seen, within the scales below
_FRAME_SCALES = (0.6, 1.5)
_MAX_FRAME_AREA = 6_000_000  # a large photo is not seen more closely than this
_SMALLEST_SIDE = 64
_CANVAS = {Label.VEHICLE: (192, 160), Label.PERSON: (96, 96)}
_MAX_ZOOM = 3.0
_WORTH_ZOOMING = 1.2


def frame_scale(size: tuple[int, int]) -> float:
    area = size[0] * size[1]
    return float(min(np.clip(np.sqrt(_FRAME_AREA / area), *_FRAME_SCALES), np.sqrt(_MAX_FRAME_AREA / area)))


def whole_frame(size: tuple[int, int]) -> list[Window]:
    """The frame at ever smaller sizes, down to one at which a face that fills it is found."""
    windows: list[Window] = []
    sides = np.multiply(size, frame_scale(size))
    while not windows or sides.min() >= _SMALLEST_SIDE:
        width, height = map(int, np.ceil(sides))
        # Every other level is mirrored, so that two levels rarely make the same mistake.
        windows.append(Window((0, 0, *size), (width, height), mirrored=len(windows) % 2 == 1))
        sides = sides / 2
    return windows


def close_ups(carriers: Detections, size: tuple[int, int]) -> list[Window]:
    """Each vehicle and the top of each person, enlarged, where that shows more than the whole frame does."""
    windows = []
    for box, label in zip(carriers.boxes, carriers.labels, strict=True):
        width, height = geometry.sizes(box)
        if label == Label.PERSON:
            height = min(height, max(width, 0.45 * height))
        canvas = np.array(_CANVAS[Label(label)])
        zoom = min(_MAX_ZOOM, *(canvas / (1.3 * np.array([width, height]).clip(1))))
        if zoom >= _WORTH_ZOOMING * frame_scale(size):
            middle = box[:2] + np.array([0.5 * width, (0.4 if label == Label.PERSON else 0.5) * height])
            edges = geometry.round_outwards(geometry.clip(geometry.around(middle, canvas / zoom), size))
            seen = np.rint(geometry.sizes(edges) * zoom).astype(int).clip(1, canvas)
            windows.append(Window(tuple(edges.tolist()), tuple(seen.tolist()), canvas=_CANVAS[Label(label)]))
    return windows
