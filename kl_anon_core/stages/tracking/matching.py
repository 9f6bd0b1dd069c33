"""Decides which detection continues which track: the sure ones first, and then the weak, as ByteTrack does."""

from collections.abc import Sequence

import numpy as np

from kl_anon_core.detections import CARRIER_OF, Detections
from kl_anon_core.stages.pairing import distances, pair
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import SURE, Track, predict

# What a match may cost, in box sizes. A higher limit loses fewer tracks, and swaps more neighbours.
_FAR, _NEAR, _CLOSE = 1.6, 0.8, 0.55
_RIVAL = 0.2  # added for a place that only second-best evidence gives
_COLOUR = 2.0  # added across a large step for wholly different colours
_SAME_CARRIER = 0.5  # what is left of a distance on one carrier


class Matcher:
    """For one frame. Every track gets a place in it, which a match then replaces."""

    def __init__(self, tracks: list[Track], found: Detections, before: Moment, now: Moment) -> None:
        self._tracks, self._found, self._before, self._now = tracks, found, before, now
        self._lasts = [track.places[before.number] for track in tracks]
        self._places = predict(tracks, self._lasts, before, now)
        for track, place in zip(tracks, self._places, strict=True):
            track.places[now.number] = place
        self._is_alike = np.array([int(track.label) for track in tracks])[:, None] == found.labels
        self._is_sure = np.array([track.score >= SURE for track in tracks])
        self._free_tracks, self._free_rows = np.ones(len(tracks), bool), np.ones(len(found), bool)
        self._matches: dict[int, Track] = {}

    def over_a_small_step(self) -> dict[int, Track]:
        """Most objects are where they were predicted, and need no search."""
        is_accepted, costs = ~self._found.rejected, self._distances()
        self._assign(costs, _CLOSE, self._is_sure, is_accepted)
        self._assign(costs, _CLOSE, True, is_accepted)
        self._assign(costs, _CLOSE, True, True)
        if self._tracks[0].label in CARRIER_OF and (self._free_tracks & self._is_sure).any():
            self._correct(self._free_tracks & self._is_sure)
            costs = self._distances()
        self._assign(costs, _NEAR, True, is_accepted)
        return self._matches

    def over_a_large_step(self, colours: Sequence[np.ndarray], carriers: Sequence[Track | None]) -> dict[int, Track]:
        """Too much has moved for places alone to tell, so each detection comes with its colours and carrier."""
        self._correct(self._free_tracks)
        costs, is_accepted = self._distances(), ~self._found.rejected
        for at, place in enumerate(self._places):
            for rival in place.rivals:
                costs[at] = np.minimum(costs[at], distances(rival[None], self._found.boxes)[0] + _RIVAL)
        for at, row in zip(*np.nonzero(self._is_alike & (costs < _FAR / _SAME_CARRIER)), strict=True):
            if (track := self._tracks[at]).colours is not None:
                costs[at, row] *= _SAME_CARRIER if track.carrier and track.carrier is carriers[row] else 1
                costs[at, row] += _COLOUR * np.abs(track.colours - colours[row]).sum() / 2
        self._assign(costs, _FAR, self._is_sure, is_accepted & (self._found.scores >= SURE))
        self._assign(costs, _NEAR, True, is_accepted)
        self._assign(costs, _CLOSE, self._is_sure, True)
        return self._matches

    def _correct(self, chosen: np.ndarray) -> None:
        for at in np.flatnonzero(chosen):
            track, last, place = self._tracks[at], self._lasts[at], self._places[at]
            track.follow_carrier(last, self._before, place, self._now)
            track.recognise(last, self._before, place, self._now)

    def _distances(self) -> np.ndarray:
        return distances(np.array([place.box for place in self._places]), self._found.boxes)

    def _assign(self, costs: np.ndarray, limit: float, tracks: np.ndarray | bool, rows: np.ndarray | bool) -> None:
        is_possible = (
            (costs < limit) & self._is_alike & (self._free_tracks & tracks)[:, None] & (self._free_rows & rows)
        )
        ats, columns = np.flatnonzero(is_possible.any(axis=1)), np.flatnonzero(is_possible.any(axis=0))
        for at, column in pair(np.where(is_possible, costs, limit)[ats][:, columns], limit):
            self._matches[int(columns[column])] = self._tracks[ats[at]]
            self._free_tracks[ats[at]] = self._free_rows[columns[column]] = False
