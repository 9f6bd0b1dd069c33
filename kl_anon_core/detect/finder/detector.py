"""Decides which way up, where and how closely the finder looks at a frame."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from kl_anon_core.detect.finder import orientation
from kl_anon_core.detect.finder.coding import LARGEST_PART, PARTS
from kl_anon_core.detect.finder.model import Look, Model, load_model
from kl_anon_core.detect.finder.rules import (
    decide,
    fuse,
    vehicles_to_search,
    with_close_ups,
    without_colour,
    worth_a_close_up,
)
from kl_anon_core.detect.finder.sheets import Sheet, Size, close_ups, whole_frame
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings

_AREA = 960 * 540  # at which a frame is seen, within the scales below
_SCALES = (0.5, 1.5)  # at the first, a face of 16 px is still found, however large the frame
_STEP = 3  # between the scales of one pyramid
_OVERVIEW = 3 * LARGEST_PART  # the longest side of the view that tells the roll
_SECOND_VIEW = 0.6  # the scale of a mirrored view of a frame without neighbours, against the first view's
_ODD_VIEW = 0.8  # and of the mirrored view that every other frame of a video gets in place of the first
_RECHECK = 0.7  # so that the audit's view is none of the detector's
_PART_CELL, _VEHICLE_CELL = 96, 160  # the sides of close-ups
_WHOLE_VEHICLE = 0.7  # the share of a cell up to which a vehicle, as the first view has it, is shown whole
# The most close-ups for each `_AREA` that is seen, by whether the frame is without neighbours.
_PARTS_A_FRAME, _VEHICLES_A_FRAME = {False: 6, True: 32}, {False: 2, True: 10}
_VEHICLES_IN_TURN = 6  # the largest in a video, which take turns
_DARK = 170  # a frame whose highlights are darker is brightened to the next level, by at most the factor after it
_BRIGHT, _MAX_GAIN = 220, 4
_TINT = 4  # levels by which compression may part the channels of a grey picture
_GPU_BATCH = 8


class Query(NamedTuple):
    image: Rgb
    is_alone: bool = True  # no neighbouring frame will make up for a miss
    is_upright: bool = False  # the user has said which way is up
    position: int = 0  # in its stream; neighbours are seen in different ways, and so make different mistakes

    @property
    def size(self) -> Size:
        return self.image.shape[1], self.image.shape[0]


class Finder:
    def __init__(self, settings: Settings, like: "Finder | None" = None) -> None:
        """It shares the loaded model of the finder that it is `like`."""
        self._settings = settings
        self._model: Model = like._model if like else load_model(settings.part_finder, settings.device)
        self.models = list(self._model.models)
        self.batch_size = _GPU_BATCH if self._model.batch_pixels else 1

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        return self.search([*map(Query, images)])

    def search(self, queries: Sequence[Query]) -> list[Detections]:
        """A small view tells which way up a frame lies, and the others see it level."""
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
        return self._model.look(
            [
                (one.image, whole_frame(one.size, self._overview_scale(one.size))[0], self._pyramid(one.size)[0])
                for one in queries
            ]
        )

    def _find(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        finds = self._first_finds(queries, overviews)
        if self._settings.second_look:
            on_vehicles = self._look(queries, [*map(self._vehicle_sheets, queries, finds)])
            finds = [fuse([found, *map(_parts, more)]) for found, more in zip(finds, on_vehicles, strict=True)]
            squares = [*map(self._doubtful_places, queries, finds)]
            sheets = [close_ups(own, query.size, _PART_CELL) for query, own in zip(queries, squares, strict=True)]
            finds = [*map(with_close_ups, finds, self._look(queries, sheets), squares)]
        return [decide(found, self._settings) for found in map(_allowing_for_grey, queries, finds)]

    def _first_finds(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        wide = self._look(queries, [*map(self._wide_views, queries)])
        return [fuse([*views, overview]) for views, overview in zip(wide, overviews, strict=True)]

    def _look(self, queries: Sequence[Query], sheets: Sequence[Sequence[Sheet]]) -> list[list[Detections]]:
        jobs = [
            (query.image, sheet, self._pyramid(query.size)[0])
            for query, own in zip(queries, sheets, strict=True)
            for sheet in own
        ]
        looks = iter(self._model.look(jobs))
        return [[look.found for look in islice(looks, len(own))] for own in sheets]

    def _pyramid(self, size: Size, zoom: float = 1) -> list[float]:
        """Ever smaller scales, down to one at which a face that fills the frame is found."""
        scales = [zoom * float(np.clip(np.sqrt(_AREA / (size[0] * size[1])), *_SCALES))]
        while len(scales) < 2 or scales[-1] * max(size) > LARGEST_PART:
            scales.append(scales[-1] / _STEP)
        return scales

    def _overview_scale(self, size: Size) -> float:
        return next(scale for scale in self._pyramid(size)[1:] if scale * max(size) <= _OVERVIEW)

    def _wide_views(self, query: Query) -> list[Sheet]:
        size, scales = query.size, self._pyramid(query.size)
        coarse = [scale for scale in scales[1:] if scale != self._overview_scale(size)]
        views = [(scale, False) for scale in coarse]
        if query.is_alone:
            views += [(scales[0], False), (scales[0] * _SECOND_VIEW, True)]
        else:
            views.append((scales[0] * _ODD_VIEW, True) if query.position % 2 else (scales[0], False))
        return [sheet for scale, mirrored in views for sheet in whole_frame(size, scale, mirrored)]

    def _vehicle_sheets(self, query: Query, found: Detections) -> list[Sheet]:
        areas, scale = self._areas(query.size), self._pyramid(query.size)[0]
        squares, most = (
            vehicles_to_search(found, _WHOLE_VEHICLE * _VEHICLE_CELL / scale),
            areas * _VEHICLES_A_FRAME[query.is_alone],
        )
        if not query.is_alone:
            squares = np.roll(squares[: areas * _VEHICLES_IN_TURN], -most * query.position, axis=0)
        return close_ups(squares[:most], query.size, _VEHICLE_CELL, lifted=True)

    def _doubtful_places(self, query: Query, found: Detections) -> np.ndarray:
        squares = worth_a_close_up(found, _PART_CELL / self._pyramid(query.size)[0])
        return squares[: self._areas(query.size) * _PARTS_A_FRAME[query.is_alone]]

    def _areas(self, size: Size) -> int:
        return max(1, round(size[0] * size[1] * self._pyramid(size)[0] ** 2 / _AREA))


class Recheck(Finder):
    """The audit's look at the output, for plates and heads that can still be seen."""

    def __init__(self, settings: Settings, like: Finder | None = None) -> None:
        super().__init__(settings, like)
        self.models = [replace(model, role="recheck") for model in self.models]

    def _find(self, queries: Sequence[Query], overviews: Sequence[Detections]) -> list[Detections]:
        return [*map(_parts, map(_allowing_for_grey, queries, self._first_finds(queries, overviews)))]

    def _wide_views(self, query: Query) -> list[Sheet]:
        scales = self._pyramid(query.size, _RECHECK)[:1]
        return [sheet for scale in scales for sheet in whole_frame(query.size, scale, mirrored=True)]


def _parts(found: Detections) -> Detections:
    return found[found.accepted(*PARTS)]


def _allowing_for_grey(query: Query, found: Detections) -> Detections:
    return without_colour(found) if np.ptp(query.image[::32, ::32], axis=2).max() <= _TINT else found


def _brightened(image: Rgb) -> Rgb:
    highlights = float(np.quantile(image[::32, ::32], 0.995))
    return (
        cv2.convertScaleAbs(image, alpha=min(_MAX_GAIN, _BRIGHT / max(highlights, 1))) if highlights < _DARK else image
    )
