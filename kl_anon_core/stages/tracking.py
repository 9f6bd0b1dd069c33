"""Follows vehicles, people, plates and heads through one scene, also where they were not detected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, Detections, Label, Origin
from kl_anon_core.stages import motion
from kl_anon_core.stages.pairing import carrier_rows, distances, pair
from kl_anon_core.stages.timeline import Moment

_RECOGNISED = 0.6  # the correlation from which a search is believed
_SMALL_STEP = 0.15  # seconds in which an object stays on top of its last box
_MAX_EXTENSION = 1.0  # seconds before the first sighting and after the last
_EXTENSION_PER_SIGHTING = 0.06  # a single false alarm must not leave a long trail
_BLIND_EXTENSION = 0.2  # seconds for which an object that cannot be recognised is still masked
_SLACK = {True: 0.05, False: 0.2}  # growth of an estimated box on each side, by whether it was recognised


@dataclass
class Place:
    """Where a track is in one frame."""

    box: np.ndarray
    origin: Origin | None = None  # None for a sighting
    recognised: bool = True
    unseen_frames: int = 0  # from the nearest sighting
    unseen_seconds: float = 0.0


@dataclass(eq=False)
class Track:
    id: int
    label: Label
    family: bool  # each detector's finds are tracked apart, so adding a detector takes no mask away
    score: float = 0.0
    sightings: int = 0
    last_seen: int = 0
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))  # pixels a second, apart from the camera's
    carrier: "Track | None" = None
    places: dict[int, Place] = field(default_factory=dict)  # by frame number


class Tracker:
    """Tracks of one scene."""

    def __init__(self, max_gap: float, ids: Iterator[int]) -> None:
        self._max_gap = max_gap
        self._ids = ids
        self._tracks: list[Track] = []

    def update(self, moments: Sequence[Moment]) -> Detections:
        """Take in the last of `moments`, and give its detections with their tracks. The others can still be mended."""
        now = moments[-1]
        found = now.findings.detections
        owners: dict[int, Track] = {}
        for label in Label.VEHICLE, Label.PERSON, Label.PLATE, Label.HEAD:  # carriers first, as they guide their parts
            for family in False, True:
                rows = np.flatnonzero(found.accepted(label) & ((found.origins == Origin.GROUNDING_DINO) == family))
                owners |= self._assign(moments, rows, label, family)
        for family in False, True:
            rows = np.array([row for row, track in owners.items() if track.family == family], int)
            for row, carrier in zip(rows, carrier_rows(found[rows]), strict=True):
                if carrier != NONE:
                    owners[row].carrier = owners[rows[carrier]]
        for track in owners.values():
            if track.sightings == 1 and track.label in CARRIER_OF:
                self._trace_back(track, moments)
        tracks, carriers = found.tracks.copy(), found.carriers.copy()
        for row, track in owners.items():
            tracks[row], carriers[row] = track.id, _carrier_id(track)
        return replace(found, tracks=tracks, carriers=carriers)

    def unseen(self, moment: Moment) -> Detections:
        """The plates and heads that are thought to be in a frame although they were not detected in it."""
        estimates = []
        for track in self._tracks:
            place = track.places.get(moment.number)
            if place and place.origin is not None and track.label in CARRIER_OF and _worth_masking(track, place):
                box = geometry.grow(place.box, _SLACK[place.recognised])
                estimates.append(
                    Detections.of(box, track.score, track.label, place.origin, False, track.id, _carrier_id(track))
                )
            track.places.pop(moment.number - 1, None)
        self._tracks = [track for track in self._tracks if track.places]
        every = Detections.join(*estimates)
        return every[geometry.areas(geometry.clip(every.boxes, moment.view.size)) > 0]

    def _assign(self, moments: Sequence[Moment], rows: np.ndarray, label: Label, family: bool) -> dict[int, Track]:
        now = moments[-1]
        found = now.findings.detections
        lost = [
            track
            for track in self._tracks
            if (track.label, track.family) == (label, family) and self._lives(track, now)
        ]
        for track in lost:
            track.places[now.number] = _predict(track, moments[-2], now)
        owners: dict[int, Track] = {}

        def match(limit: float) -> None:
            free = [int(row) for row in rows if row not in owners]
            boxes = np.reshape([track.places[now.number].box for track in lost], (-1, 4))
            pairs = pair(distances(boxes, found.boxes[free]), limit)
            owners.update({free[column]: lost[row] for row, column in pairs})
            lost[:] = [track for track in lost if track not in owners.values()]

        if now.step < _SMALL_STEP:  # most objects need no search
            match(0.4)
        for track in lost:
            _recognise(track, moments[-2], now)
        match(0.9)
        for row in map(int, rows):
            if row not in owners:
                owners[row] = Track(next(self._ids), label, family)
                self._tracks.append(owners[row])
            _sight(owners[row], moments, found.boxes[row].astype(float), float(found.scores[row]))
        return owners

    def _lives(self, track: Track, now: Moment) -> bool:
        place = track.places.get(now.number - 1)
        if place is None or not geometry.areas(geometry.clip(place.box, now.view.size)):
            return False
        return place.unseen_frames <= 1 or place.unseen_seconds <= self._max_gap

    def _trace_back(self, track: Track, moments: Sequence[Moment]) -> None:
        """Follow a new track back into the frames that have not left yet."""
        for later, earlier in pairwise(reversed(moments)):
            place = track.places[earlier.number] = _predict(track, later, earlier)
            _recognise(track, later, earlier)
            if not place.recognised or place.unseen_seconds >= _MAX_EXTENSION:
                break


def _carrier_id(track: Track) -> int:
    return track.carrier.id if track.carrier else NONE


def _predict(track: Track, source: Moment, target: Moment) -> Place:
    """Move a track to a neighbouring frame: with its carrier if that is known in both, else with the camera."""
    last = track.places[source.number]
    backwards = target.number < source.number
    later = source if backwards else target
    on_carrier = [track.carrier.places.get(moment.number) for moment in (source, target)] if track.carrier else []
    known = [place.box for place in on_carrier if place and place.recognised]
    if len(known) == 2:
        box = motion.carried(last.box, *known)
    else:
        drift = np.tile(track.velocity, 2) * min(later.step, 1)
        box = motion.moved(last.box, later.camera, backwards) + (-drift if backwards else drift)
    return Place(
        box, Origin.EXTENDED, False, last.unseen_frames + 1, last.unseen_seconds + abs(target.time - source.time)
    )


def _recognise(track: Track, source: Moment, target: Moment) -> None:
    """Correct a prediction by looking for the object near it."""
    last, place = track.places[source.number], track.places[target.number]
    if not last.recognised:
        return
    is_part = track.label in CARRIER_OF
    step = min(max(source, target, key=lambda moment: moment.number).step, 0.5)
    reach = 0.4 + step * (9 if is_part else 3.5)
    box, score = motion.search(source.view, last.box, target.view, place.box, reach, 0.4 if is_part else 0)
    if score >= _RECOGNISED:
        place.box, place.recognised = box, True


def _sight(track: Track, moments: Sequence[Moment], box: np.ndarray, score: float) -> None:
    now = moments[-1]
    if predicted := track.places.get(now.number):
        # The error that shows now is spread over the gap that led to it.
        for number in range(track.last_seen + 1, now.number):
            if place := track.places.get(number):
                place.origin = Origin.INTERPOLATED
                if not place.recognised or now.step < _SMALL_STEP:
                    place.box = place.box + (box - predicted.box) * place.unseen_frames / predicted.unseen_frames
        with_camera = motion.moved(track.places[now.number - 1].box, now.camera)
        velocity = (geometry.centres(box) - geometry.centres(with_camera)) / max(now.step, 0.01)
        track.velocity = track.velocity + (velocity - track.velocity) * min(1, now.step / 0.3)
    track.places[now.number] = Place(box)
    track.score, track.last_seen, track.sightings = score, now.number, track.sightings + 1


def _worth_masking(track: Track, place: Place) -> bool:
    if place.origin == Origin.INTERPOLATED or place.unseen_frames == 1:
        return True
    earned = min(_MAX_EXTENSION if place.recognised else _BLIND_EXTENSION, _EXTENSION_PER_SIGHTING * track.sightings)
    return place.unseen_seconds <= earned
