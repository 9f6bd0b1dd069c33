"""The cascade: a context detector finds vehicles and people, and the part finder looks closely at each."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.part_finder import fuse, load_part_finder
from kl_anon_core.detect.runtime import STREAMS
from kl_anon_core.detect.windows import close_ups, whole_frame
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings
from kl_anon_core.stages.pairing import SURE_PERSON, likely_heads

SURE_CARRIER = 0.6  # weaker vehicles and people are looked at, but neither tracked nor audited
_PLAIN_TO_SEE = (60, 200)  # pixels across
_SCORE_WHEN_PLAIN = 0.55
_DARK = 170  # a frame whose highlights are darker is brightened


class Cascade:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._parts = load_part_finder(settings.part_finder, settings.device, STREAMS)
        self._context = load_context_detector(settings.context_model, settings.device)
        self.models = self._context.models + self._parts.models
        self.batch_size = self._context.batch_size

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        images = [brightened(image) for image in images]
        with ThreadPoolExecutor(1) as thread:  # the look at the whole frame need not wait for the carriers
            overviews = thread.map(self._overview, images)
            return list(map(self._find_parts, images, self._context.detect(images), overviews))

    def _overview(self, image: Rgb) -> list[Detections]:
        return self._parts.look(image, whole_frame((image.shape[1], image.shape[0])))

    def _find_parts(self, image: Rgb, carriers: Detections, overview: list[Detections]) -> Detections:
        details = self._parts.look(image, close_ups(carriers, (image.shape[1], image.shape[0])))
        return decide(carriers, fuse(overview + details), self._settings)


def decide(carriers: Detections, candidates: Detections, settings: Settings) -> Detections:
    """Mark what is too weak to mask, and make sure that every person's head is."""
    people = carriers[(carriers.labels == Label.PERSON) & (carriers.scores >= SURE_PERSON)]
    is_head = candidates.labels == Label.HEAD
    on_person = (geometry.share_inside(candidates.boxes, geometry.grow(people.boxes, 0.1)) > 0.6) & is_head[:, None]
    thresholds = np.where(is_head, settings.head_threshold, settings.plate_threshold)
    # A large part is plain to see, so a weak score there means a tree or a bumper; and its mask would hide much.
    caution = np.interp(np.sqrt(geometry.areas(candidates.boxes)), _PLAIN_TO_SEE, (0, 1))
    caution *= (_SCORE_WHEN_PLAIN - thresholds).clip(0)
    places = likely_heads(people.boxes)
    on_top = on_person & geometry.contains(geometry.grow(places, 0.3), geometry.centres(candidates.boxes))
    accepted = candidates.scores >= thresholds + caution * ~on_top.any(axis=1)
    accepted |= _completes(candidates, candidates[accepted]) & (candidates.scores >= thresholds)
    has_candidate = on_top.any(axis=0)
    if has_candidate.any():  # however weak, the best candidate at the top of a person is that person's head
        accepted[(on_top * candidates.scores[:, None]).argmax(axis=0)[has_candidate]] = True
    return Detections.join(
        replace(carriers, rejected=carriers.scores < SURE_CARRIER),
        replace(candidates, rejected=~accepted),
        Detections.of(places, people.scores, Label.HEAD, Origin.LIKELY_PLACE)[~has_candidate],
    )


def _completes(wholes: Detections, pieces: Detections) -> np.ndarray:
    """Which of `wholes` hold a large piece of their own kind, as a two-row plate holds one of its rows."""
    holds = geometry.share_inside(pieces.boxes, wholes.boxes).T > 0.7
    is_large = geometry.share_inside(wholes.boxes, pieces.boxes) > 0.25
    return (holds & is_large & (wholes.labels[:, None] == pieces.labels)).any(axis=1)


def brightened(image: Rgb) -> Rgb:
    highlights = float(np.quantile(image[::16, ::16], 0.995))
    return cv2.convertScaleAbs(image, alpha=min(4, 220 / max(highlights, 1))) if highlights < _DARK else image
