"""Follows vehicles, people, plates and heads through one scene, also where they were not detected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, SLOW, Detections, Label, Origin
from kl_anon_core.stages.pairing import SURE_PERSON, carrier_rows, distances, likely_heads, pair
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.carrying import carry_backwards, carry_forwards
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import SURE, Place, Track

_MAX_EXTENSION = 1.0  # seconds before the first sighting and after the last
_EXTENSION_PER_SIGHTING = 0.05  # a single false alarm must not leave a long trail
_BLIND_EXTENSION = 0.15  # seconds for which an object that cannot be recognised is still masked
_WEAK_GAP = 0.07  # seconds for which a track that was never sure is followed
_CERTAIN = 0.7  # a track whose best score is lower is followed for a share of the longest gap only
_DOUBTFUL_GAP = 0.15
_SLACK = 0.05  # on each side of a box that was estimated across a large step
# Across a large step, a match costs its distance in box sizes plus this much for wholly different colours.
_COLOUR = 2.0
_SURE_MATCH, _WEAK_MATCH, _CLOSE_MATCH = 1.6, 0.8, 0.5


class Tracker:
    """Tracks of one scene."""

    def __init__(self, max_gap: float, ids: Iterator[int]) -> None:
        self._max_gap = max_gap
        self._ids = ids
        self._tracks: list[Track] = []

    def update(self, moments: Sequence[Moment]) -> Detections:
        """Take in the last of `moments` and give its detections with their tracks. The others can still be mended."""
        now = moments[-1]
        found, living = now.findings.detections, [track for track in self._tracks if self._lives(track, now)]
        tracks, carriers, rejected = found.tracks.copy(), found.carriers.copy(), found.rejected.copy()
        slow_rows = np.isin(found.origins, SLOW)
        for is_slow in False, True:
            rows, own = np.flatnonzero(slow_rows == is_slow), [track for track in living if track.is_slow == is_slow]
            if is_slow and now.findings.skipped:
                carry_forwards(own, moments)
            elif len(rows) or own:
                owners = self._associate(own, found[rows], moments, is_slow)
                for row, track in owners.items():
                    tracks[rows[row]], carriers[rows[row]], rejected[rows[row]] = track.id, _carrier_id(track), False
                if is_slow:
                    carry_backwards([*owners.values()], moments)
        return replace(found, tracks=tracks, carriers=carriers, rejected=rejected)

    def unseen(self, moment: Moment) -> Detections:
        """The plates and heads that are thought to be in a frame although they were not detected in it."""
        estimates, people = [], []
        for track in self._tracks:
            place = track.places.get(moment.number)
            if place and place.origin is not None and track.label in CARRIER_OF:
                identity = track.score, track.label, place.origin, False, track.id, _carrier_id(track)
                estimates += [(*box, *identity) for box in _masked_boxes(track, place, moment)]
            elif place and not place.unseen_frames and track.label == Label.PERSON and track.score >= SURE_PERSON:
                people.append((*place.box, track.score, Label.HEAD, Origin.LIKELY_PLACE, False, NONE, track.id))
            track.places.pop(moment.number - 1, None)
        self._tracks = [track for track in self._tracks if track.places]
        every = _from_rows(estimates)
        if people:
            every = Detections.join(every, _headless(_from_rows(people), moment.findings.detections))
        return every[geometry.areas(geometry.clip(every.boxes, moment.view.size)) > 0]

    def _associate(
        self, living: list[Track], found: Detections, moments: Sequence[Moment], is_slow: bool
    ) -> dict[int, Track]:
        """The track of each row that has one. A rejected plate or head can continue a sure track, but starts none."""
        now = moments[-1]
        owners: dict[int, Track] = {}
        bodies = carrier_rows(found)
        for label in Label.VEHICLE, Label.PERSON, Label.PLATE, Label.HEAD:  # carriers first, as they guide their parts
            rows = np.flatnonzero((found.labels == label) & (~found.rejected | (label in CARRIER_OF))).tolist()
            carriers = [owners.get(bodies[row]) for row in rows]
            lost = [track for track in living if track.label == label]
            colours = [motion.colours(now.view, found.boxes[row]) if now.is_large_step else None for row in rows]
            matches = _match(lost, found[rows], carriers, colours, moments) if lost else {}
            for column, row in enumerate(rows):
                if column not in matches:
                    if found.rejected[row]:
                        continue
                    self._tracks.append(Track(next(self._ids), label, is_slow))
                track = owners[row] = matches.get(column, self._tracks[-1])
                was_doubted, was_seen = track.score < SURE, track.last_seen == now.number - 1
                track.sight(found.boxes[row].astype(float), float(found.scores[row]), now)
                track.carrier, track.colours = carriers[column] or track.carrier, colours[column]
                is_worth_tracing = now.is_large_step or (was_doubted and label in CARRIER_OF)
                if track.score >= SURE and not was_seen and is_worth_tracing:
                    _trace_back(track, moments)
        return owners

    def _lives(self, track: Track, now: Moment) -> bool:
        place = track.places.get(now.number - 1)
        if place is None or not geometry.areas(geometry.clip(place.box, now.view.size)):
            return False
        if track.score < SURE:
            return place.unseen_seconds <= _WEAK_GAP
        return place.unseen_frames <= 1 or place.unseen_seconds <= self._max_gap * (
            1 if track.score >= _CERTAIN else _DOUBTFUL_GAP
        )


def _match(
    lost: list[Track], found: Detections, carriers: list[Track | None], colours: list, moments: Sequence[Moment]
) -> dict[int, Track]:
    """The track of each detection that has one. Every track gets a place in the new frame."""
    before, now = moments[-2:]
    for track in lost:
        track.places[now.number] = track.predict(track.places[before.number], before, now)
    matches: dict[int, Track] = {}

    def assign(limit: float, sure_tracks: bool, is_eligible: np.ndarray) -> None:
        taken = set(matches.values())
        tracks = [track for track in lost if track not in taken and (track.score >= SURE or not sure_tracks)]
        free = [column for column in np.flatnonzero(is_eligible).tolist() if column not in matches]
        if not (tracks and free):
            return
        places = [track.places[now.number] for track in tracks]
        costs = distances(np.reshape([place.box for place in places], (-1, 4)), found.boxes[free])
        if now.is_large_step:  # too much has moved for places alone to tell
            for row, place in enumerate(places):
                for rival in place.rivals:
                    costs[row] = np.minimum(costs[row], distances(rival[None], found.boxes[free])[0] + 0.2)
            for (row, track), (at, column) in product(enumerate(tracks), enumerate(free)):
                if costs[row, at] < 2 * limit and track.colours is not None:
                    same_carrier = track.carrier is not None and track.carrier is carriers[column]
                    unlike = np.abs(track.colours - colours[column]).sum() / 2
                    costs[row, at] = costs[row, at] * (0.5 if same_carrier else 1) + _COLOUR * unlike
        matches.update({free[at]: tracks[row] for row, at in pair(costs, limit)})

    is_sure = ~found.rejected & (found.scores >= SURE)
    if now.is_large_step:
        _recognise(lost, before, now)
        assign(_SURE_MATCH, True, is_sure)
        assign(_WEAK_MATCH, False, ~found.rejected)
        assign(_CLOSE_MATCH, True, found.rejected)
    else:  # most objects need no search
        assign(_CLOSE_MATCH, True, is_sure)
        assign(_CLOSE_MATCH, False, ~found.rejected)
        assign(_CLOSE_MATCH, True, found.rejected)
        _recognise(
            [track for track in lost if track.label in CARRIER_OF and track not in matches.values()], before, now
        )
        assign(_WEAK_MATCH, False, ~found.rejected)
    return matches


def _recognise(tracks: list[Track], before: Moment, now: Moment) -> None:
    for track in tracks:
        track.recognise(track.places[before.number], before, track.places[now.number], now)


def _trace_back(track: Track, moments: Sequence[Moment]) -> None:
    """Follow a track back into the frames that have not left yet, as far as its last sighting."""
    last = track.places[moments[-1].number]
    for later, earlier in pairwise(reversed(moments)):
        known = track.places.get(earlier.number)
        if (known and known.origin is None) or not last.is_known or last.unseen_seconds >= _MAX_EXTENSION:
            break
        place = track.predict(last, later, earlier)
        track.recognise(last, later, place, earlier)
        if known is None:
            track.places[earlier.number] = place
        elif place.is_known:
            known.rivals += [place.box, *place.rivals]
        last = place


def _masked_boxes(track: Track, place: Place, moment: Moment) -> list[np.ndarray]:
    is_timed, is_large_step = moment.findings.id.stamp_ns is not None, moment.is_large_step
    # Stills of one scene may be hours apart, so what cannot be found in them again has gone.
    is_credible = place.is_known or (is_timed and (place.origin == Origin.INTERPOLATED or not is_large_step))
    if not is_credible:
        return []
    if place.origin == Origin.EXTENDED:
        per_sighting = 2.2 * moment.step if is_timed and track.score >= _CERTAIN else 0
        earned = track.sure_sightings * max(_EXTENSION_PER_SIGHTING, per_sighting)
        allowed = min(earned, _MAX_EXTENSION if place.is_known else _BLIND_EXTENSION)
        if track.score < SURE or (place.unseen_frames > 1 and place.unseen_seconds > allowed):
            return []
    if not is_large_step:
        return [place.box]
    rivals = [
        box for box in place.rivals if geometry.share_inside(box[None], geometry.grow(place.box, _SLACK)[None]) < 0.9
    ]
    return [geometry.grow(box, _SLACK) for box in (place.box, *rivals)]


def _headless(people: Detections, found: Detections) -> Detections:
    """The likely heads of people who are sure in other frames, and have no head in this one."""
    heads = found.boxes[found.accepted(Label.HEAD) & (found.origins != Origin.GROUNDING_DINO)]
    bare = people[~geometry.contains(geometry.grow(people.boxes, 0.1), geometry.centres(heads)).any(axis=0)]
    return Detections.of(likely_heads(bare.boxes), bare.scores, bare.labels, bare.origins, carriers=bare.carriers)


def _from_rows(rows: list[tuple]) -> Detections:
    table = np.reshape(rows, (-1, 10))
    return Detections.of(table[:, :4], *table[:, 4:].T)


def _carrier_id(track: Track) -> int:
    return track.carrier.id if track.carrier else NONE
