"""Decides which way up, where and how closely the finder looks at a frame."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.finder import orientation
from kl_anon_core.detect.finder.coding import PARTS
from kl_anon_core.detect.finder.model import Look, load_model
from kl_anon_core.detect.finder.rules import decide, fuse, worth_a_close_up
from kl_anon_core.detect.finder.sheets import Sheet, Size, close_ups, whole_frame
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.media.orientation import upright_rgb
from kl_anon_core.settings import Settings

_AREA = 960 * 540  # at which a frame is seen, within the scales below
_SCALES = (0.5, 1.5)  # at the first, a face of 16 px is still found, however large the frame
_STEP = 3  # between the scales of one pyramid
_CLOSER = 1.6  # how much larger a frame without neighbours is seen a second time
_RECHECK = 0.85  # so that the audit's view is none of the detector's
_CELL = 96  # of a close-up
_CLOSE_UPS = {False: 8, True: 32}  # for each `_AREA`, by whether the frame is alone
_DARK = 170  # a frame whose highlights are darker is brightened
_GPU_BATCH = 8


class Query(NamedTuple):
    image: Rgb
    is_alone: bool = True  # no neighbouring frame will make up for a miss
    is_upright: bool = False  # the user has said which way is up


class Finder:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, load_model(settings.part_finder, settings.device)
        self.models = list(self._model.models)
        self.batch_size = _GPU_BATCH if self._model.batch_pixels else 1

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        return self.search([*map(Query, images)])

    def search(self, queries: Sequence[Query]) -> list[Detections]:
        queries = [one._replace(image=_brightened(one.image)) for one in queries]
        overviews = self._overviews(queries)
        turns = [
            (0,) if one.is_upright else orientation.likely_turns(look.rolls)
            for one, look in zip(queries, overviews, strict=True)
        ]
        turned = [
            one._replace(image=upright_rgb(one.image, turn))
            for one, own in zip(queries, turns, strict=True)
            for turn in own
        ]
        known = [None if turn else look for look, own in zip(overviews, turns, strict=True) for turn in own]
        looks = [look or self._overviews([one])[0] for one, look in zip(turned, known, strict=True)]
        finds = iter(self._find_upright(turned, looks))
        return [
            orientation.settle({turn: next(finds) for turn in own}, _size(one.image))
            for one, own in zip(queries, turns, strict=True)
        ]

    def _overviews(self, queries: Sequence[Query]) -> list[Look]:
        sheets = [whole_frame(_size(one.image), self._pyramid(_size(one.image))[-1])[0] for one in queries]
        return self._model.look([(one.image, sheet) for one, sheet in zip(queries, sheets, strict=True)])

    def _find_upright(self, queries: Sequence[Query], overviews: Sequence[Look]) -> list[Detections]:
        wide = self._look(queries, [self._wide_views(one) for one in queries])
        firsts = [fuse([*views, overview.found]) for views, overview in zip(wide, overviews, strict=True)]
        close = self._look(queries, [*map(self._close_ups, queries, firsts)])
        return [decide(fuse([first, *views]), self._settings) for first, views in zip(firsts, close, strict=True)]

    def _look(self, queries: Sequence[Query], sheets: Sequence[Sequence[Sheet]]) -> list[list[Detections]]:
        looks = iter(
            self._model.look([(one.image, sheet) for one, own in zip(queries, sheets, strict=True) for sheet in own])
        )
        return [[look.found for look in islice(looks, len(own))] for own in sheets]

    def _pyramid(self, size: Size, zoom: float = 1) -> list[float]:
        """Ever smaller scales, down to one at which a face that fills the frame is found."""
        scales = [zoom * float(np.clip(np.sqrt(_AREA / (size[0] * size[1])), *_SCALES))]
        while len(scales) < 2 or scales[-1] * max(size) > self._model.largest:
            scales.append(scales[-1] / _STEP)
        return scales

    def _wide_views(self, query: Query) -> list[Sheet]:
        size = _size(query.image)
        sheets = [sheet for scale in self._pyramid(size)[:-1] for sheet in whole_frame(size, scale)]
        if query.is_alone:
            for scale in self._pyramid(size, _CLOSER)[:2]:
                sheets += whole_frame(size, scale, mirrored=True)
        return sheets

    def _close_ups(self, query: Query, found: Detections) -> list[Sheet]:
        size = _size(query.image)
        scale = self._pyramid(size)[0]
        most = _CLOSE_UPS[query.is_alone] * max(1, round(size[0] * size[1] * scale**2 / _AREA))
        squares = worth_a_close_up(found, _CELL / scale)[: most * self._settings.second_look]
        groups = np.split(squares, range(_CLOSE_UPS[True], len(squares), _CLOSE_UPS[True]))
        return [close_ups(geometry.centres(one), geometry.sizes(one)[:, 0], size, _CELL) for one in groups if len(one)]


class Recheck(Finder):
    """The audit's look at the output, for plates and heads that can still be seen."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.models = [replace(model, role="recheck") for model in self.models]

    def _find_upright(self, queries: Sequence[Query], overviews: Sequence[Look]) -> list[Detections]:
        sizes = [_size(one.image) for one in queries]
        sheets = [
            [sheet for scale in self._pyramid(size, _RECHECK)[:-1] for sheet in whole_frame(size, scale, True)]
            for size in sizes
        ]
        finds = [
            fuse([*views, overview.found])
            for views, overview in zip(self._look(queries, sheets), overviews, strict=True)
        ]
        return [found[found.accepted(*PARTS)] for found in finds]


def _size(image: Rgb) -> Size:
    return image.shape[1], image.shape[0]


def _brightened(image: Rgb) -> Rgb:
    highlights = float(np.quantile(image[::32, ::32], 0.995))
    return cv2.convertScaleAbs(image, alpha=min(4, 220 / max(highlights, 1))) if highlights < _DARK else image
