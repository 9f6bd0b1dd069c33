"""The cascade: a context detector finds vehicles and people, and the part finder looks closely at each."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.part_finder import fuse, load_part_finder
from kl_anon_core.detect.windows import close_ups, whole_frame
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings

SURE_CARRIER = 0.6  # weaker vehicles and people are looked at, but neither tracked nor audited
_SURE_PERSON = 0.85  # from which a person has a head even if none is found
_DARK = 170  # a frame whose highlights are darker is brightened


class Cascade:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._parts = load_part_finder(settings.part_finder, settings.device)
        self._context = load_context_detector(settings.context_model, settings.device)
        self.models = self._context.models + self._parts.models
        self.batch_size = self._context.batch_size

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        images = [brightened(image) for image in images]
        return [self._find_parts(*seen) for seen in zip(images, self._context.detect(images), strict=True)]

    def _find_parts(self, image: Rgb, carriers: Detections) -> Detections:
        size = image.shape[1], image.shape[0]
        candidates = fuse(self._parts.look(image, whole_frame(size) + close_ups(carriers, size)))
        return decide(carriers, candidates, self._settings)


def decide(carriers: Detections, candidates: Detections, settings: Settings) -> Detections:
    """Mark what is too weak to mask, and make sure that every person's head is."""
    thresholds = np.where(candidates.labels == Label.HEAD, settings.head_threshold, settings.plate_threshold)
    rejected = candidates.scores < thresholds
    people = carriers[(carriers.labels == Label.PERSON) & (carriers.scores >= _SURE_PERSON)]
    places = likely_heads(people.boxes)
    on_top = geometry.contains(geometry.grow(places, 0.3), geometry.centres(candidates.boxes))
    merits = on_top * (candidates.scores * (candidates.labels == Label.HEAD))[:, None]
    has_candidate = merits.any(axis=0)
    if has_candidate.any():  # however weak, the best candidate at the top of a person is that person's head
        rejected[merits.argmax(axis=0)[has_candidate]] = False
    return Detections.join(
        replace(carriers, rejected=carriers.scores < SURE_CARRIER),
        replace(candidates, rejected=rejected),
        Detections.of(places, people.scores, Label.HEAD, Origin.LIKELY_PLACE)[~has_candidate],
    )


def likely_heads(people: np.ndarray) -> np.ndarray:
    width, height = geometry.sizes(people).T
    side = np.minimum(height, np.maximum(height / 6, 0.4 * np.minimum(width, height)))
    middles = np.stack([geometry.centres(people)[:, 0], people[:, 1] + side / 2], axis=1)
    return geometry.around(middles, np.stack([np.minimum(width, 1.1 * side), side], axis=1))


def brightened(image: Rgb) -> Rgb:
    highlights = float(np.quantile(image[::16, ::16], 0.995))
    return cv2.convertScaleAbs(image, alpha=min(4, 220 / max(highlights, 1))) if highlights < _DARK else image
