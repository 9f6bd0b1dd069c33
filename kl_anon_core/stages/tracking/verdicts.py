"""Decides by track what is masked in a frame, once the frames after it have been seen."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Detections, Label, Origin
from kl_anon_core.settings import Settings
from kl_anon_core.stages.masks import hidden_labels
from kl_anon_core.stages.pairing import SURE_PERSON, likely_heads
from kl_anon_core.stages.tracking.smoothing import smoothed
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import CERTAIN, SURE, Place, Track

MAX_EXTENSION = 1.0  # seconds before the first sighting and after the last
_EXTENSION_PER_SIGHTING = 0.05  # a single false alarm must not leave a long trail
_STEPS_PER_SIGHTING = 2.2  # the same in frames, for a certain track or at a low rate
_BLIND_EXTENSION = 0.15  # seconds for which an object that cannot be recognised is still masked
_DOUBTFUL_GAP = 0.5  # the share of the longest gap for which a track that is not certain is followed
_WEAK_GAP = 0.35  # seconds for which a track that was never sure is followed
_GLIMPSE = 0.35  # the score from which one sighting is enough
_LASTING = 3  # sightings from which any score is
_PERSISTENT = 10  # sightings from which a small head on a person or vehicle counts although none was accepted
_SMALL, _LARGE = 32, 90  # sides in pixels, over which the mean score that a track needs rises to the next
_MEAN_WHEN_LARGE = 0.45
_BEYOND_DOUBT = 0.85  # a score that needs nothing else
_SAME_PLACE = 0.7  # the share of one box in another from which two tracks are taken for one object
_BLINK = 0.21  # seconds
_SLACK = 0.2  # on each side of a box that was estimated across a large step


def longest_gap(track: Track, max_gap: float) -> float:
    return min(_WEAK_GAP, max_gap) if track.score < SURE else max_gap * (1 if track.score >= CERTAIN else _DOUBTFUL_GAP)


def decided(tracks: Sequence[Track], moments: Sequence[Moment], at: int, settings: Settings) -> Detections:
    """The detections of `moments[at]`, with one smoothed box for each object to hide that is thought to be in it."""
    moment, max_gap, hidden = moments[at], settings.max_gap, hidden_labels(settings)
    found, present = moment.findings.detections, [track for track in tracks if moment.number in track.places]
    # Only a frame with close neighbours on both sides can tell that a weak sighting was alone.
    can_judge = not moment.is_large_step and moment.number >= _LASTING and len(moments) - at > _LASTING
    masked = [track for track in present if track.label in hidden and _is_masked(track, moment, can_judge, max_gap)]
    boxes = smoothed(masked, moments, at)
    is_needed = ~_repeats(masked, boxes, moment)
    masked, boxes = [*compress(masked, is_needed)], boxes[is_needed]
    row_of = {track: row for row, track in enumerate(found.tracks.tolist())}
    own_boxes, rejected, estimates = found.boxes.copy(), found.rejected.copy(), []
    rejected[found.accepted(*hidden) & (found.tracks != NONE)] = True
    for track, box in zip(masked, boxes, strict=True):
        place = track.places[moment.number]
        if place.origin is None:
            own_boxes[row_of[track.id]], rejected[row_of[track.id]] = box, False
        else:
            box = _with_rivals(box, place) if moment.is_large_step else box
            estimates.append(
                (*box, track.score, track.label, place.origin, False, track.id, track.carrier_id, track.tilt)
            )
    found = replace(found, boxes=geometry.snapped(own_boxes), rejected=rejected)
    added = _from_rows(estimates)
    added = Detections.join(added, _likely_heads(present, moment, Detections.join(found, added)))
    return Detections.join(found, added[geometry.areas(geometry.clip(added.boxes, moment.view.size)) > 0])


def _is_confirmed(track: Track, side: float) -> bool:
    """Whether all its sightings together speak for an object. A large one, whose mask hides much, needs more."""
    if track.is_slow or track.score >= _BEYOND_DOUBT:
        return True
    lasts = track.score >= _GLIMPSE or track.accepted_sightings >= _LASTING
    return lasts and track.score_sum / track.sightings >= _MEAN_WHEN_LARGE * min((side - _SMALL) / (_LARGE - _SMALL), 1)


def _is_masked(track: Track, moment: Moment, can_judge: bool, max_gap: float) -> bool:
    place = track.places[moment.number]
    left, top, right, bottom = place.box.tolist()
    side = math.sqrt(max((right - left) * (bottom - top), 0))
    is_small_head = track.label == Label.HEAD and side <= _SMALL
    if is_small_head and track.carrier and track.sightings >= _PERSISTENT and track.score < SURE:
        return place.origin != Origin.EXTENDED or place.unseen_frames <= 1  # however faint, it is always there
    if not track.accepted_at:
        return False
    is_confirmed = _is_confirmed(track, side)
    since_accepted = min(abs(time - moment.time) for time in track.accepted_at)
    if place.origin is None:
        if not since_accepted:
            return is_confirmed or not can_judge
        return is_confirmed and since_accepted <= max(longest_gap(track, max_gap), moment.step)
    is_timed = moment.findings.id.stamp_ns is not None
    # Stills of one scene may be hours apart, so what cannot be found in them again has gone.
    is_credible = place.is_known or (is_timed and (place.origin == Origin.INTERPOLATED or not moment.is_large_step))
    if not (is_credible and is_confirmed):
        return False
    if place.origin == Origin.INTERPOLATED:
        return track.is_slow or since_accepted <= max(longest_gap(track, max_gap), moment.step)
    earns_steps = is_timed and (track.score >= CERTAIN or moment.is_large_step)
    per_sighting = _STEPS_PER_SIGHTING * moment.step if earns_steps else 0
    earned = track.sure_sightings * max(_EXTENSION_PER_SIGHTING, per_sighting)
    allowed = min(earned, MAX_EXTENSION if place.is_known else _BLIND_EXTENSION)
    return track.score >= SURE and (place.unseen_frames <= 1 or place.unseen_seconds <= allowed)


def _repeats(tracks: Sequence[Track], boxes: np.ndarray, moment: Moment) -> np.ndarray:
    """Which tracks have no accepted sighting here, and lie where a better known one of their kind does."""
    places = [track.places[moment.number] for track in tracks]
    kinds = np.array([2 * track.label + track.is_slow for track in tracks])
    is_accepted = np.array([moment.time in track.accepted_at for track in tracks], bool)
    ranks = np.array([place.score - place.unseen_seconds for place in places]) + is_accepted
    inside = geometry.share_inside(boxes, boxes)
    is_same = (np.maximum(inside, inside.T) > _SAME_PLACE) & (kinds[:, None] == kinds)
    is_whole = np.array([track.label == Label.PLATE and track.score >= CERTAIN for track in tracks], bool)
    is_same &= ~is_whole[:, None] | (inside > _SAME_PLACE)  # half of a plate behind a post does not stand for all of it
    is_blinking = np.array([_blinks(track, moment) for track in tracks], bool)
    return ~is_accepted & ~is_blinking & (is_same & (ranks[:, None] < ranks)).any(axis=1)


def _blinks(track: Track, moment: Moment) -> bool:
    """Whether it is accepted just before and just after, so that its mask would flash off and on again."""
    near = [time - moment.time for time in track.accepted_at if abs(time - moment.time) <= _BLINK]
    return bool(near) and near[0] < 0 < near[-1]


def _with_rivals(box: np.ndarray, place: Place) -> np.ndarray:
    """One box round an estimate and the rival places that touch it."""
    every = np.array([box, *place.rivals])
    near = every[geometry.intersections(every, every[:1])[:, 0] > 0]
    return geometry.grow(geometry.hull(np.vstack([box, near])), _SLACK)


def _likely_heads(tracks: Sequence[Track], moment: Moment, found: Detections) -> Detections:
    """Of people who are sure in some frame, and have no head in this one."""
    sure = [track for track in tracks if track.label == Label.PERSON and track.score >= SURE_PERSON]
    places = [(track, track.places[moment.number]) for track in sure]
    people = _from_rows(
        [
            (*place.box, track.score, Label.HEAD, Origin.LIKELY_PLACE, False, NONE, track.id, track.tilt)
            for track, place in places
            if not place.unseen_frames
        ]
    )
    heads = found.boxes[found.accepted(Label.HEAD) & (found.origins != Origin.GROUNDING_DINO)]
    bare = people[~geometry.contains(geometry.grow(people.boxes, 0.1), geometry.centres(heads)).any(axis=0)]
    return replace(bare, boxes=geometry.snapped(likely_heads(bare.boxes)))


def _from_rows(rows: list[tuple]) -> Detections:
    table = np.reshape(rows, (-1, 11))
    return Detections.of(table[:, :4], *table[:, 4:].T)
