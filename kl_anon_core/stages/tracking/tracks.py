"""One object's path through a scene, and how it is followed into a frame that has no sighting of it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kl_anon_core.detections import CARRIER_OF, NONE, SCORE_SCALES, Label, Origin
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.timeline import Moment

# A track that is not sure is often a false alarm: short gaps in it are filled, but it is not searched for.
SURE, CERTAIN = SCORE_SCALES[Origin.PART_FINDER]
_RECOGNISED = 0.6  # the correlation from which a search is believed
_PLAINLY = 0.85  # and from which the prediction that it replaces is dropped
_SURROUNDINGS = {Label.PLATE: 0.4, Label.HEAD: 0.1}  # a plate's move with it; a head's are background
_LEAST_REACH = 0.4  # box sizes within which an object is searched for
_FREE_SPEED, _CARRIED_SPEED = 9, 3  # box sizes a second by which that grows, for a part alone and for all else
_LONGEST_STEP = 0.5  # seconds, beyond which a wider search finds mostly other objects


@dataclass(slots=True)
class Place:
    """Where a track is in one frame."""

    box: np.ndarray
    origin: Origin | None = None  # None for a sighting
    recognised: bool = True  # by its pixels
    carried: bool = False  # by a carrier that was seen or recognised
    unseen_frames: int = 0  # from the nearest sighting
    unseen_seconds: float = 0.0
    score: float = 0.0  # of a sighting
    rivals: list[np.ndarray] = field(default_factory=list)  # where other evidence puts it

    @property
    def is_known(self) -> bool:
        return self.recognised or self.carried


@dataclass(eq=False, slots=True)
class Track:
    id: int
    label: Label
    is_slow: bool  # slow detectors' finds are tracked apart from the finder's, so adding one takes no mask away
    score: float = 0.0  # the best of its accepted sightings
    sightings: int = 0
    score_sum: float = 0.0  # of all sightings
    accepted_sightings: int = 0
    sure_sightings: int = 0
    accepted_at: deque[float] = field(default_factory=deque)  # the times of the recent accepted sightings
    last_seen: int = -1
    tilt: int = 0  # of its last sighting
    colours: np.ndarray | None = None
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))  # pixels a second, apart from the camera's
    carrier: "Track | None" = None
    places: dict[int, Place] = field(default_factory=dict)  # by frame number

    @property
    def carrier_id(self) -> int:
        return self.carrier.id if self.carrier else NONE

    def follow_carrier(self, last: Place, source: Moment, place: Place, target: Moment) -> None:
        """Correct a prediction by the carrier's motion, if that is known in both frames."""
        bodies = [self.carrier.places.get(moment.number) for moment in (source, target)] if self.carrier else []
        known = [body.box for body in bodies if body and body.recognised]
        if len(known) == 2:
            place.box, place.carried = motion.carried(last.box, *known), last.is_known

    def recognise(self, last: Place, source: Moment, place: Place, target: Moment) -> None:
        """Correct a prediction by looking for the object near it."""
        if not last.recognised or self.score < SURE:
            return
        later = source if source.number > target.number else target
        speed = _FREE_SPEED if self.label in CARRIER_OF and not place.carried else _CARRIED_SPEED
        reach = _LEAST_REACH + min(later.step, _LONGEST_STEP) * speed
        box, score = motion.search(
            source.view, last.box, target.view, place.box, reach, _SURROUNDINGS.get(self.label, 0)
        )
        if score >= _RECOGNISED:
            if later.is_large_step and (place.carried or score < _PLAINLY):
                place.rivals.append(place.box)
            place.box, place.recognised = box, True

    def sight(self, box: np.ndarray, score: float, is_accepted: bool, now: Moment) -> None:
        if predicted := self.places.get(now.number):
            self._close_gap(box - predicted.box, predicted.unseen_frames, now)
        self.places[now.number], self.last_seen = Place(box, score=score), now.number
        self.sightings, self.score_sum = self.sightings + 1, self.score_sum + score
        if is_accepted:
            self.score = max(self.score, score)
            self.accepted_sightings += 1
            self.sure_sightings += score >= SURE
            self.accepted_at.append(now.time)

    def _close_gap(self, error: np.ndarray, length: int, now: Moment) -> None:
        """The error that shows now is spread over the gap that led to it."""
        for place in filter(None, map(self.places.get, range(self.last_seen + 1, now.number))):
            place.origin = Origin.INTERPOLATED
            mended = place.box + error * place.unseen_frames / length
            if place.recognised and now.is_large_step:
                place.rivals.append(mended)
            else:
                place.box = mended


def predict(tracks: Sequence[Track], lasts: Sequence[Place], source: Moment, target: Moment) -> list[Place]:
    """Each track's place in a neighbouring frame, by the camera's motion and its own."""
    is_backwards = target.number < source.number
    later = source if is_backwards else target
    velocities = np.array([track.velocity for track in tracks])
    boxes = motion.coasted(np.array([last.box for last in lasts]), later.camera, velocities, later.step, is_backwards)
    elapsed = abs(target.time - source.time)
    return [
        Place(box, Origin.EXTENDED, False, False, last.unseen_frames + 1, last.unseen_seconds + elapsed)
        for box, last in zip(boxes, lasts, strict=True)
    ]
