"""Carries a drawn mask through the frames before and after the one that it was drawn in, for as long as it is sure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import takewhile

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, SLOW, Detections, Findings, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings
from kl_anon_core.stages.pairing import distances
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.timeline import UNTIMED_STEP, Moment, next_moment

_RECOGNISED = 0.7  # the correlation from which a search is believed
_CHANGED = 0.85  # and below which the object's look is learnt anew; learning it in every frame would drift
_STILL_ALIKE = 0.6  # the correlation with a look that other evidence vouched for, below which a search has drifted
_EDGE = 0.12  # of a drawn box's shorter side, which is taken for background that moves otherwise
_MAX_SHRINKING = 0.2  # a second, beyond what camera or carrier explain; a mask that is too small leaks
_SLACK = {True: 0.15, False: 0.3}  # growth of the mask on each side, by whether the object was recognised
_ON_CARRIER = 0.6  # the share of a box that lies on its vehicle or person
_CARRIER_MARGIN = 0.1  # of that one's size, by which a part may stick out
_SAME_COLOURS = 1.15  # the overlap of two colour histograms, of at most 1.5, from which they show one object
_PULL = 0.3  # the share of the way to a sighting that the box goes; more follows the sightings' jitter
_SIGHTED = 0.25  # the overlap from which a sighting is of the object
_OWN_REACH = 1.0  # box sizes within which a sighting of the object's own track is believed
_MOST_SWERVE = 0.7  # box sizes from where it was heading, beyond which a mere match is taken for a look-alike
_GROWTH = (0, 0.025, -0.015)  # on each side in one frame, that are tried where no sighting gives the size
_COVERED = 0.5  # the share of the object in a nearer person or vehicle from which it may be behind that one
_LEAST_REACH, _REACH_GROWTH, _MAX_REACH = 0.5, 6, 4  # box sizes, and a second; a wider search finds more look-alikes
_SETTLING = 0.2  # seconds in which the velocity follows a change; less lets it jitter
_PATIENCE = 0.3  # seconds for which the object may go unrecognised; more bridges more, and guesses more

Load = Callable[[range], Iterator[tuple[Rgb, Findings]]]  # by position; a picture may be smaller than its frame
KeyBoxes = dict[int, np.ndarray]  # what a person has drawn, by position


class End(StrEnum):
    """Why a mask goes no further. Corrections store the values."""

    RECORDING = auto()
    SCENE = auto()
    OUT_OF_VIEW = auto()
    UNSURE = auto()
    STOPPED = auto()


@dataclass
class Followed:
    """By position."""

    masks: dict[int, np.ndarray] = field(default_factory=dict)
    interpolated: set[int] = field(default_factory=set)
    ends: list[End] = field(default_factory=lambda: [End.SCENE, End.SCENE])
    carrier: int = NONE


@dataclass
class _Observation:
    """A frame and the object's box, in the pixels of its picture."""

    moment: Moment
    box: np.ndarray
    carrier: np.ndarray | None


def follow(load: Load, count: int, keys: KeyBoxes, start: int, settings: Settings, earlier: Followed) -> Followed:
    """The mask among `count` positions, once the key box at `start` is added to those that gave `earlier`."""
    findings = next(load(range(start, start + 1)))[1]
    neighbours = (
        max((at for at in keys if at < start), default=None),
        min((at for at in keys if at > start), default=None),
    )
    anew = range(0 if neighbours[0] is None else neighbours[0] + 1, count if neighbours[1] is None else neighbours[1])
    result = Followed(
        {at: mask for at, mask in earlier.masks.items() if at not in anew},
        {at for at in earlier.interpolated if at not in anew},
        [*earlier.ends],
        _carrier_under(keys[start], findings),
    )
    result.masks[start] = _mask(keys[start], findings.size, recognised=True)
    for side, (other, step) in enumerate(zip(neighbours, (-1, 1), strict=True)):
        if other is not None:
            # The earlier path is not followed anew, as the pictures may show its mask by now, and not the object.
            back = range(other - step, start - step, -step)
            sure = takewhile(lambda at: at in earlier.masks and at not in earlier.interpolated, back)
            paths = {
                other: _path(load, keys[start], range(start, other + step, step), settings)[0],
                start: {at: earlier.masks[at] for at in sure},
            }
            masks, guessed = _between(paths, keys, findings.size)
            result.interpolated |= guessed
        else:
            masks, result.ends[side] = _path(load, keys[start], range(start, count if side else -1, step), settings)
        result.masks |= masks
    result.masks = {at: mask for at, mask in sorted(result.masks.items()) if geometry.areas(mask)}
    return result


def _between(
    paths: dict[int, dict[int, np.ndarray]], keys: KeyBoxes, size: tuple[int, int]
) -> tuple[dict[int, np.ndarray], set[int]]:
    """The masks between two key boxes, and which of them are interpolated. Each has the path that makes for it."""
    known: dict[int, np.ndarray] = {}
    one, other = paths
    for goal, masks in paths.items():
        if (arrived := masks.pop(goal, None)) is None:
            known |= {at: geometry.hull(np.array([mask, known.get(at, mask)])) for at, mask in masks.items()}
        elif geometry.share_inside(keys[goal][None], arrived[None]).item() >= _ON_CARRIER:
            return masks, set()
        # A path that arrives elsewhere has slipped, and nobody knows where.
    anchors = dict(sorted((known | {at: _mask(keys[at], size, recognised=True) for at in (one, other)}).items()))
    guessed = set(range(min(one, other), max(one, other))) - anchors.keys()
    edges = np.transpose([*anchors.values()])
    for at in guessed:
        known[at] = _mask(np.array([np.interp(at, [*anchors], edge) for edge in edges]), size, recognised=True)
    return known, guessed


def _path(load: Load, box: np.ndarray, places: range, settings: Settings) -> tuple[dict[int, np.ndarray], End]:
    """The masks after the first of `places`, where the object is at `box`."""
    masks: dict[int, np.ndarray] = {}
    doubted: dict[int, np.ndarray] = {}  # these count only if the object is then recognised, or leaves the picture
    if settings.sequence == "no":
        return masks, End.SCENE
    follower, at, sure = None, None, box
    for at, (rgb, findings) in zip(places, load(places), strict=False):
        if follower is None:
            follower = _Follower(next_moment(None, _CloseView(rgb), findings, settings.sequence), box)
            continue
        now = next_moment(follower.last.moment, _CloseView(rgb), findings, settings.sequence)
        if follower.is_cut(now):
            return masks, End.UNSURE if doubted else End.SCENE
        found, is_sure = follower.update(now)
        in_view = geometry.share_inside(found[None], np.array([[0, 0, *findings.size]])).item()
        doubted[at] = _mask(found, findings.size, is_sure)
        if is_sure:
            bridge = np.linspace(sure, found, len(doubted) + 1)[1:]
            masks |= {one: _mask(box, findings.size, one == at) for one, box in zip(doubted, bridge, strict=True)}
            sure, doubted = found, {}
        if not in_view or follower.is_lost:
            return (masks | doubted, End.OUT_OF_VIEW) if in_view < _COVERED else (masks, End.UNSURE)
    return masks, End.STOPPED if at != places[-1] else End.UNSURE if doubted else End.RECORDING


class _Follower:
    """Weighs the object's look, the finder's sightings however weak, and the track of its person or vehicle."""

    def __init__(self, first: Moment, box: np.ndarray) -> None:
        self._carrier = _carrier_under(box, first.findings)
        self.last = _Observation(first, box * _scale(first), _place_of(self._carrier, first))
        self._first = self._template = self._sure = self.last
        self._vouched = self.last  # by the reviewer or by a sighting; all else can drift
        self._velocity, self._lost_seconds, self._lost_frames = np.zeros(2), 0.0, 0
        self._in_front = _in_front_of(self.last, self._carrier)  # which cannot have hidden it, as it was drawn
        sighting, self._track = _sighting_at(self.last)
        self._others = _tracks_beside(self.last)
        # The mask stays as much larger than its sightings as it was drawn.
        self._margin = (
            1 if sighting is None else np.maximum(geometry.sizes(self.last.box) / geometry.sizes(sighting), 1)
        )

    @property
    def is_lost(self) -> bool:
        return self._lost_seconds > _PATIENCE and self._lost_frames > 1

    def is_cut(self, now: Moment) -> bool:
        is_carried = _place_of(self._carrier, now) is not None and now.view.size == self.last.moment.view.size
        return now.number == 0 and not is_carried

    def update(self, now: Moment) -> tuple[np.ndarray, bool]:
        """The object's box in the frame's pixels, and whether that is sure."""
        before, on = self.last, _place_of(self._carrier, now)
        step = _seconds_between(before.moment, now)
        guesses = [motion.coasted(before.box, now.camera, self._velocity, step)]
        if on is not None and self._sure.carrier is not None:
            guesses.append(motion.carried(self._sure.box, self._sure.carrier, on))
        reach = min(_LEAST_REACH + _REACH_GROWTH * (step + self._lost_seconds), _MAX_REACH)
        found, score = max((_search(self._template, now, guess, reach) for guess in guesses), key=lambda one: one[1])
        least = geometry.sizes(before.box) * np.exp(-_MAX_SHRINKING * step)
        found = geometry.around(geometry.centres(found), np.maximum(geometry.sizes(found), least))

        seen = _Observation(now, found if score >= _RECOGNISED else guesses[0], on)
        sighting, track = _sighting_at(seen, self._track)
        is_clear = _in_front_of(seen, self._carrier) <= self._in_front
        if sighting is None or track in self._others:
            is_steady = now.is_large_step or before is self._first
            is_steady |= distances(np.array(guesses), found[None]).min() <= _MOST_SWERVE
            is_sure = sighting is None and is_clear and is_steady and score >= _RECOGNISED and self._settles(seen)
        else:
            # A track can pass to a neighbour, and another track can be the same object: two of three must agree.
            looks_right = score >= _RECOGNISED or _is_alike_in_colour(self._vouched, _Observation(now, sighting, on))
            is_sure = sum((track == self._track != NONE, is_clear, looks_right)) >= 2
        if not is_sure:
            self.last = _Observation(now, guesses[0], on)
            self._lost_seconds, self._lost_frames = self._lost_seconds + step, self._lost_frames + 1
            return self.last.box / _scale(now), False

        covered = seen.box
        if sighting is not None:
            seen.box = seen.box + (sighting - seen.box) * (_PULL if score >= _RECOGNISED else 1)
            widened = geometry.around(geometry.centres(sighting), geometry.sizes(sighting) * self._margin)
            covered, self._vouched, self._track = geometry.hull(np.array([seen.box, widened])), seen, track
        measured = motion.own_shift(before.box, seen.box, now.camera) / step
        self._velocity = self._velocity + (measured - self._velocity) * min(1, step / _SETTLING)
        self._template = seen if score < _CHANGED or sighting is not None else self._template
        self._sure = seen if on is not None else self._sure
        self.last, self._lost_seconds, self._lost_frames = seen, 0, 0
        self._others = (self._others | _tracks_beside(seen)) - {self._track}
        return covered / _scale(now), True

    def _settles(self, seen: _Observation) -> bool:
        """Fits a match that no sighting bears out to the look that was vouched for, and tells whether it has that."""
        if seen.carrier is not None and not _lies_on(seen.box, seen.carrier[None]).item():
            return False
        tries = (_search(self._vouched, seen.moment, geometry.grow(seen.box, share), 0) for share in _GROWTH)
        seen.box, likeness = max(tries, key=lambda one: one[1])
        return likeness >= _STILL_ALIKE and _is_alike_in_colour(self._vouched, seen)


class _CloseView(motion.View):
    """With all of the picture's detail, as what a reviewer draws round is often small."""

    def __init__(self, rgb: Rgb) -> None:
        super().__init__(rgb)
        self.detail, self.colour = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), rgb


def _is_alike_in_colour(one: _Observation, other: _Observation) -> bool:
    return np.minimum(*(motion.colours(seen.moment.view, seen.box) for seen in (one, other))).sum() >= _SAME_COLOURS


def _search(look: _Observation, now: Moment, guess: np.ndarray, reach: float) -> tuple[np.ndarray, float]:
    edge = _EDGE * np.sqrt(np.divide(*sorted(geometry.sizes(look.box))))
    return motion.search(look.moment.view, look.box, now.view, guess, reach, -edge)


def _sightings(moment: Moment) -> tuple[np.ndarray, np.ndarray]:
    """The boxes and tracks of the heads and plates that a detector saw, masked or not."""
    found = moment.findings.detections
    found = found[np.isin(found.origins, (Origin.PART_FINDER, *SLOW)) & np.isin(found.labels, [*CARRIER_OF])]
    return found.boxes * _scale(moment), found.tracks


def _sighting_at(seen: _Observation, own: int = NONE) -> tuple[np.ndarray | None, int]:
    """With its track. One of the track `own` may lie further off than any other."""
    boxes, tracks = _sightings(seen.moment)
    is_own = (tracks == own) & (own != NONE) & (distances(boxes, seen.box[None])[:, 0] <= _OWN_REACH)
    overlaps = geometry.iou(boxes, seen.box[None])[:, 0] + is_own
    if overlaps.max(initial=0) < _SIGHTED:
        return None, NONE
    return boxes[overlaps.argmax()], int(tracks[overlaps.argmax()])


def _tracks_beside(seen: _Observation) -> set[int]:
    """Of the heads and plates that are seen elsewhere at the same time, and so are others."""
    boxes, tracks = _sightings(seen.moment)
    return set(tracks[~geometry.contains(seen.box[None], geometry.centres(boxes))[:, 0]].tolist()) - {NONE}


def _in_front_of(seen: _Observation, carrier: int) -> set[int]:
    """The tracks of the people and vehicles that stand nearer than the object's own, and where it is."""
    if seen.carrier is None:
        return set()
    others = _carriers(seen.moment.findings)
    boxes = others.boxes * _scale(seen.moment)
    is_over = geometry.share_inside(seen.box[None], boxes)[0] >= _COVERED
    return set(others.tracks[is_over & (boxes[:, 3] > seen.carrier[3])].tolist()) - {carrier}


def _scale(moment: Moment) -> float:
    return moment.view.size[0] / moment.findings.size[0]


def _seconds_between(first: Moment, second: Moment) -> float:
    stamps = [moment.findings.id.stamp_ns or 0 for moment in (first, second)]
    return abs(stamps[1] - stamps[0]) / 1e9 or UNTIMED_STEP


def _mask(box: np.ndarray, size: tuple[int, int], recognised: bool) -> np.ndarray:
    return geometry.round_outwards(geometry.clip(geometry.grow(box, _SLACK[recognised]), size))


def _lies_on(box: np.ndarray, carriers: np.ndarray) -> np.ndarray:
    return geometry.share_inside(box[None], geometry.grow(carriers, _CARRIER_MARGIN))[0] >= _ON_CARRIER


def _carriers(findings: Findings) -> Detections:
    found = findings.detections
    return found[found.accepted(Label.VEHICLE, Label.PERSON) & (found.tracks != NONE)]


def _carrier_under(box: np.ndarray, findings: Findings) -> int:
    """The track of the smallest vehicle or person that holds the box. A person holds it only as a head or whole."""
    found = _carriers(findings)
    is_on_top = box[1] - found.boxes[:, 1] < geometry.sizes(box)[1]
    found = found[_lies_on(box, found.boxes) & (is_on_top | (found.labels == Label.VEHICLE))]
    return int(found.tracks[geometry.areas(found.boxes).argmin()]) if len(found) else NONE


def _place_of(carrier: int, moment: Moment) -> np.ndarray | None:
    found = moment.findings.detections
    boxes = found.boxes[found.tracks == carrier]
    return boxes[0] * _scale(moment) if carrier != NONE and len(boxes) else None
