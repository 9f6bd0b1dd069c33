"""One object's path through a scene, and how it is followed into a frame that has no sighting of it."""

from dataclasses import dataclass, field

import numpy as np

from kl_anon_core.detections import CARRIER_OF, Label, Origin
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.timeline import Moment

SURE = 0.46  # a weaker track is mostly a false alarm: short gaps in it are filled, but it is not searched for
_RECOGNISED = 0.6  # the correlation from which a search is believed
_PLAINLY = 0.85  # and from which the prediction that it replaces is dropped
_SURROUNDINGS = {Label.PLATE: 0.4, Label.HEAD: 0.1}  # a plate's move with it; a head's are background


@dataclass
class Place:
    """Where a track is in one frame."""

    box: np.ndarray
    origin: Origin | None = None  # None for a sighting
    recognised: bool = True  # by its pixels
    carried: bool = False  # by a carrier that was seen or recognised
    unseen_frames: int = 0  # from the nearest sighting
    unseen_seconds: float = 0.0
    rivals: list[np.ndarray] = field(default_factory=list)  # where other evidence puts it

    @property
    def is_known(self) -> bool:
        return self.recognised or self.carried


@dataclass(eq=False)
class Track:
    id: int
    label: Label
    is_slow: bool  # slow detectors' finds are tracked apart from the finder's, so adding one takes no mask away
    score: float = 0.0  # its best
    sure_sightings: int = 0
    last_seen: int = -1
    colours: np.ndarray | None = None
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))  # pixels a second, apart from the camera's
    carrier: "Track | None" = None
    places: dict[int, Place] = field(default_factory=dict)  # by frame number

    def predict(self, last: Place, source: Moment, target: Moment) -> Place:
        """Move to a neighbouring frame: with the carrier if that is known in both, else with the camera."""
        backwards = target.number < source.number
        later = source if backwards else target
        bodies = [self.carrier.places.get(moment.number) for moment in (source, target)] if self.carrier else []
        known = [place.box for place in bodies if place and place.recognised]
        if len(known) == 2:
            box = motion.carried(last.box, *known)
        else:
            box = motion.coasted(last.box, later.camera, self.velocity, later.step, backwards)
        seconds = last.unseen_seconds + abs(target.time - source.time)
        return Place(box, Origin.EXTENDED, False, len(known) == 2 and last.is_known, last.unseen_frames + 1, seconds)

    def recognise(self, last: Place, source: Moment, place: Place, target: Moment) -> None:
        """Correct a prediction by looking for the object near it."""
        if not last.recognised or self.score < SURE:
            return
        later = source if source.number > target.number else target
        step = min(later.step, 0.5)
        reach = 0.4 + step * (9 if self.label in CARRIER_OF and not place.carried else 3)
        box, score = motion.search(
            source.view, last.box, target.view, place.box, reach, _SURROUNDINGS.get(self.label, 0)
        )
        if score >= _RECOGNISED:
            if later.is_large_step and (place.carried or score < _PLAINLY):
                place.rivals.append(place.box)
            place.box, place.recognised = box, True

    def sight(self, box: np.ndarray, score: float, now: Moment) -> None:
        if predicted := self.places.get(now.number):
            # The error that shows now is spread over the gap that led to it.
            for number in range(self.last_seen + 1, now.number):
                if place := self.places.get(number):
                    place.origin = Origin.INTERPOLATED
                    mended = place.box + (box - predicted.box) * place.unseen_frames / predicted.unseen_frames
                    if place.recognised and now.is_large_step:
                        place.rivals.append(mended)
                    else:
                        place.box = mended
            velocity = motion.own_shift(self.places[now.number - 1].box, box, now.camera) / max(now.step, 0.01)
            self.velocity = self.velocity + (velocity - self.velocity) * min(1, now.step / 0.3)
        self.places[now.number] = Place(box)
        self.score, self.last_seen = max(self.score, score), now.number
        self.sure_sightings += score >= SURE
