"""Decides which way up, where and how closely the finder looks at a frame."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from more_itertools import sliced

from kl_anon_core.detect.finder import orientation
from kl_anon_core.detect.finder.coding import PARTS
from kl_anon_core.detect.finder.model import Look, load_model
from kl_anon_core.detect.finder.rules import decide, fuse, with_close_ups, worth_a_close_up
from kl_anon_core.detect.finder.sheets import Sheet, Size, close_ups, whole_frame
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings

_AREA = 960 * 540  # at which a frame is seen, within the scales below
_SCALES = (0.5, 1.5)  # at the first, a face of 16 px is still found, however large the frame
_STEP = 3  # between the scales of one pyramid
_CLOSER = 1.5  # how much larger a frame without neighbours is seen a second time
_RECHECK = 0.85  # so that the audit's view is none of the detector's
_CELL = 96  # of a close-up
_CLOSE_UPS, _CLOSE_UPS_ALONE = 8, 24  # for each `_AREA` that is seen, and for a frame without neighbours
_DARK = 170  # a frame whose highlights are darker is brightened to the next level, by at most the factor after it
_BRIGHT, _MAX_GAIN = 220, 4
_GPU_BATCH = 8


class Query(NamedTuple):
    image: Rgb
    is_alone: bool = True  # no neighbouring frame will make up for a miss
    is_upright: bool = False  # the user has said which way is up

    @property
    def size(self) -> Size:
        return self.image.shape[1], self.image.shape[0]


class Finder:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, load_model(settings.part_finder, settings.device)
        self.models = list(self._model.models)
        self.batch_size = _GPU_BATCH if self._model.batch_pixels else 1

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        return self.search([*map(Query, images)])

    def search(self, queries: Sequence[Query]) -> list[Detections]:
        """The smallest view tells which way up a frame lies, and the others see it level."""
        queries = [query._replace(image=_brightened(query.image)) for query in queries]
        turns, level, overviews = [], [], []
        for query, overview in zip(queries, self._overviews(queries), strict=True):
            turns.append(orientation.likely_turns(overview.rolls, query.size, query.is_upright))
            for turn in turns[-1]:
                level.append(query._replace(image=orientation.turned(query.image, turn)))
                overviews.append((self._overviews(level[-1:])[0] if turn else overview).found)
        finds = iter(self._find(level, overviews))
        return [
            orientation.settle({turn: next(finds) for turn in own}, query.size)
            for query, own in zip(queries, turns, strict=True)
        ]

    def _overviews(self, queries: Sequence[Query]) -> list[Look]:
        return self._model.look([(one.image, whole_frame(one.size, self._pyramid(one.size)[-1])[0]) for one in queries])

    def _find(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        firsts = self._first_finds(queries, overviews)
        squares = [*map(self._worth_a_close_up, queries, firsts)]
        sheets = [
            [close_ups(some, query.size, _CELL) for some in sliced(own, _CLOSE_UPS_ALONE)]
            for query, own in zip(queries, squares, strict=True)
        ]
        finds = map(with_close_ups, firsts, self._look(queries, sheets), squares)
        return [decide(found, self._settings) for found in finds]

    def _first_finds(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        wide = self._look(queries, [*map(self._wide_views, queries)])
        return [fuse([*views, overview]) for views, overview in zip(wide, overviews, strict=True)]

    def _look(self, queries: Sequence[Query], sheets: Sequence[Sequence[Sheet]]) -> list[list[Detections]]:
        jobs = [(query.image, sheet) for query, own in zip(queries, sheets, strict=True) for sheet in own]
        looks = iter(self._model.look(jobs))
        return [[look.found for look in islice(looks, len(own))] for own in sheets]

    def _pyramid(self, size: Size, zoom: float = 1) -> list[float]:
        """Ever smaller scales, down to one at which a face that fills the frame is found."""
        scales = [zoom * float(np.clip(np.sqrt(_AREA / (size[0] * size[1])), *_SCALES))]
        while len(scales) < 2 or scales[-1] * max(size) > self._model.largest:
            scales.append(scales[-1] / _STEP)
        return scales

    def _wide_views(self, query: Query) -> list[Sheet]:
        sheets = [sheet for scale in self._pyramid(query.size)[:-1] for sheet in whole_frame(query.size, scale)]
        if query.is_alone:  # mirrored, so that two views rarely make the same mistake
            closer = self._pyramid(query.size, _CLOSER)[:2]
            sheets += [sheet for scale in closer for sheet in whole_frame(query.size, scale, mirrored=True)]
        return sheets

    def _worth_a_close_up(self, query: Query, found: Detections) -> np.ndarray:
        scale = self._pyramid(query.size)[0]
        areas = max(1, round(query.size[0] * query.size[1] * scale**2 / _AREA))
        most = areas * (_CLOSE_UPS_ALONE if query.is_alone else _CLOSE_UPS) if self._settings.second_look else 0
        return worth_a_close_up(found, _CELL / scale)[:most]


class Recheck(Finder):
    """The audit's look at the output, for plates and heads that can still be seen."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.models = [replace(model, role="recheck") for model in self.models]

    def _find(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        return [found[found.accepted(*PARTS)] for found in self._first_finds(queries, overviews)]

    def _wide_views(self, query: Query) -> list[Sheet]:
        scales = self._pyramid(query.size, _RECHECK)[:-1]
        return [sheet for scale in scales for sheet in whole_frame(query.size, scale, mirrored=True)]


def _brightened(image: Rgb) -> Rgb:
    highlights = float(np.quantile(image[::32, ::32], 0.995))
    return (
        cv2.convertScaleAbs(image, alpha=min(_MAX_GAIN, _BRIGHT / max(highlights, 1))) if highlights < _DARK else image
    )
