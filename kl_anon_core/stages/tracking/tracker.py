"""Follows vehicles, people, plates and heads through one scene, also where they were not detected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, SLOW, Detections, Label
from kl_anon_core.stages.pairing import carrier_rows
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.carrying import carry_backwards, carry_forwards
from kl_anon_core.stages.tracking.matching import Matcher
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import SURE, Track, predict
from kl_anon_core.stages.tracking.verdicts import MAX_EXTENSION, longest_gap

_VELOCITY_SECONDS = 0.3  # over which a speed is averaged; longer is calmer, and slower to follow a turn


class Tracker:
    """Tracks of one scene."""

    def __init__(self, max_gap: float, ids: Iterator[int]) -> None:
        self._max_gap, self._ids = max_gap, ids
        self.tracks: list[Track] = []

    def update(self, moments: Sequence[Moment]) -> Detections:
        """Take in the last of `moments` and give its detections with their tracks. The others can still be mended."""
        now = moments[-1]
        found, living = now.findings.detections, self._living(now)
        tracks, carriers = found.tracks.copy(), found.carriers.copy()
        slow_rows = np.isin(found.origins, SLOW)
        for is_slow in False, True:
            rows, own = np.flatnonzero(slow_rows == is_slow), [track for track in living if track.is_slow == is_slow]
            if is_slow and now.findings.skipped:
                carry_forwards(own, moments)
            elif len(rows) or own:
                owners = self._associate(own, found[rows].on_one_scale(), moments, is_slow)
                tracks[rows[[*owners]]] = [track.id for track in owners.values()]
                carriers[rows[[*owners]]] = [track.carrier_id for track in owners.values()]
                if is_slow:
                    carry_backwards([track for track in owners.values() if track.score], moments)
        return replace(found, tracks=tracks, carriers=carriers)

    def forget(self, moment: Moment) -> None:
        """All that is known of this frame."""
        for track in self.tracks:
            track.places.pop(moment.number, None)
            while len(track.accepted_at) > 1 and track.accepted_at[1] <= moment.time:
                track.accepted_at.popleft()
        self.tracks = [track for track in self.tracks if track.places]

    def _living(self, now: Moment) -> list[Track]:
        lasts = [(track, place) for track in self.tracks if (place := track.places.get(now.number - 1))]
        boxes = geometry.clip(np.reshape([place.box for _, place in lasts], (-1, 4)), now.view.size)
        return [
            track
            for (track, place), area in zip(lasts, geometry.areas(boxes).tolist(), strict=True)
            if area
            and (
                place.unseen_frames <= (track.score >= SURE)
                or place.unseen_seconds <= longest_gap(track, self._max_gap)
            )
        ]

    def _associate(
        self, living: list[Track], found: Detections, moments: Sequence[Moment], is_slow: bool
    ) -> dict[int, Track]:
        """The track of each row that has one. Carriers come first, as they guide their parts."""
        now, owners, bodies = moments[-1], dict[int, Track](), carrier_rows(found)
        is_part = (found.labels == Label.PLATE) | (found.labels == Label.HEAD)
        for are_parts, chosen in (False, found.accepted(*CARRIER_OF.values())), (True, is_part):
            rows, own = np.flatnonzero(chosen).tolist(), found[chosen]
            carriers = [None if body == NONE else owners.get(body) for body in bodies[rows].tolist()]
            colours = [motion.colours(now.view, box) for box in own.boxes] if now.is_large_step else []
            matches = {}
            if lost := [track for track in living if (track.label in CARRIER_OF) == are_parts]:
                matcher = Matcher(lost, own, *moments[-2:])
                matches = (
                    matcher.over_a_large_step(colours, carriers) if now.is_large_step else matcher.over_a_small_step()
                )
                _update_velocities(matches, own.boxes, now)
            sightings = zip(rows, own.boxes.astype(float), own.scores.tolist(), own.rejected.tolist(), strict=True)
            for at, (row, box, score, is_rejected) in enumerate(sightings):
                if at not in matches:
                    if is_rejected and now.is_large_step:  # it could not be told from a false alarm next time
                        continue
                    self.tracks.append(Track(next(self._ids), Label(own.labels[at]), is_slow))
                track = owners[row] = matches.get(at, self.tracks[-1])
                was_doubted, was_seen = track.score < SURE, track.last_seen == now.number - 1
                track.sight(box, score, not is_rejected, now)
                track.tilt = own.tilts[at]
                track.carrier, track.colours = carriers[at] or track.carrier, colours[at] if colours else None
                if track.score >= SURE and not was_seen and (now.is_large_step or (was_doubted and are_parts)):
                    _trace_back(track, moments)
        return owners


def _update_velocities(matches: dict[int, Track], boxes: np.ndarray, now: Moment) -> None:
    if tracks := [*matches.values()]:
        lasts = np.array([track.places[now.number - 1].box for track in tracks])
        measured = motion.own_shift(lasts, boxes[[*matches]], now.camera) / max(now.step, 0.01)
        known = np.array([track.velocity for track in tracks])
        for track, velocity in zip(
            tracks, known + (measured - known) * min(1, now.step / _VELOCITY_SECONDS), strict=True
        ):
            track.velocity = velocity


def _trace_back(track: Track, moments: Sequence[Moment]) -> None:
    """Follow a track back into the frames that have not left yet, as far as its last sighting."""
    last = track.places[moments[-1].number]
    for later, earlier in pairwise(reversed(moments)):
        known = track.places.get(earlier.number)
        if (known and known.origin is None) or not last.is_known or last.unseen_seconds >= MAX_EXTENSION:
            break
        [place] = predict([track], [last], later, earlier)
        track.follow_carrier(last, later, place, earlier)
        track.recognise(last, later, place, earlier)
        if known is None:
            track.places[earlier.number] = place
        elif place.is_known:
            known.rivals += [place.box, *place.rivals]
        last = place
