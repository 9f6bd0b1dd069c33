"""A photo with what is known of the objects in it."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Rgb
from kl_anon_core.training.label_files import LabelledSet
from kl_anon_core.training.label_formats import Box

HELD_OUT = 0.06
_FACE_TO_HEAD = np.array([-0.1, -0.25, 0.1, 0.02])  # hair and ears, in shares of a face's box
_SURE = 0.6


@dataclass
class Photo:
    group: str  # its set or recording
    name: str
    source: bytes | Rgb  # an image file's content, or its pixels
    size: tuple[int, int]
    objects: Detections  # a score is a certainty; a rejected box is an area in which its label may or may not occur

    def false_alarms(self) -> np.ndarray:
        """The boxes of certainty 0, round what a detector took for a plate or head."""
        return self.objects.boxes[~self.objects.rejected & (self.objects.scores == 0)]

    def sure(self, *labels: Label) -> np.ndarray:
        """The boxes that have one of these labels beyond much doubt."""
        return self.objects.boxes[self.objects.accepted(*labels) & (self.objects.scores >= _SURE)]

    def pixels(self) -> Rgb:
        if not isinstance(self.source, bytes):
            return self.source
        decoded = cv2.imdecode(np.frombuffer(self.source, np.uint8), cv2.IMREAD_COLOR)
        if decoded is None:
            raise KlAnonError(f"{self.group}: {self.name} cannot be decoded")
        return cv2.cvtColor(decoded, cv2.COLOR_BGR2RGB)


def split(photos: list[Photo]) -> tuple[list[Photo], list[Photo]]:
    """Photos to train on, and the end of each group to measure on, so that neighbouring frames stay on one side."""
    groups: dict[str, list[Photo]] = {}
    for photo in photos:
        groups.setdefault(photo.group, []).append(photo)
    cuts = [(group, len(group) - int(HELD_OUT * len(group))) for group in groups.values()]
    return [photo for group, cut in cuts for photo in group[:cut]], [one for group, cut in cuts for one in group[cut:]]


def photos_of(labelled: LabelledSet) -> list[Photo]:
    photos = [
        Photo(str(labelled.folder), path.name, path.read_bytes(), (0, 0), _parts(boxes))
        for path, boxes in labelled.images.items()
    ]
    with ThreadPoolExecutor() as pool:  # a photo that cannot be decoded must fail now, and not an hour into training
        return list(pool.map(lambda photo: replace(photo, size=photo.pixels().shape[1::-1]), photos))


def preloaded(photos: list[Photo]) -> list[Photo]:
    """The photos with their pixels decoded, which is much quicker to train on, if half of the memory holds them."""
    needed = 3 * sum(photo.size[0] * photo.size[1] for photo in photos)
    if needed > os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2:
        return photos
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda photo: replace(photo, source=photo.pixels()), photos))


def _parts(boxes: list[Box]) -> Detections:
    edges = np.reshape([box.edges for box in boxes], (-1, 4))
    is_face = np.array([box.kind == "face" for box in boxes], bool)[:, None]
    edges = edges + is_face * _FACE_TO_HEAD * np.tile(edges[:, 2:] - edges[:, :2], 2)
    labels = [Label.PLATE if box.kind == "plate" else Label.HEAD for box in boxes]
    return Detections.of(edges, 1, labels, Origin.FIXED_REGION, [box.ignored for box in boxes])
