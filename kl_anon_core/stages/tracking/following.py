"""Carries a drawn mask through the frames before and after the one that it was drawn in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Findings, Label
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings
from kl_anon_core.stages.tracking import motion
from kl_anon_core.stages.tracking.timeline import UNTIMED_STEP, Moment, next_moment

_RECOGNISED = 0.7  # the correlation from which a search is believed
_CHANGED = 0.85  # and below which the object's look is learnt anew; learning it in every frame would drift
_EDGE = 0.12  # of a drawn box's shorter side, which is taken for background that moves otherwise
_MAX_SHRINKING = 0.2  # a second, beyond what camera or carrier explain; a mask that is too small leaks
_SLACK = {True: 0.12, False: 0.3}  # growth of the mask on each side, by whether the object was recognised
_ON_CARRIER = 0.6  # the share of a box that lies on its vehicle or person
_CARRIER_MARGIN = 0.1  # of that one's size, by which a part may stick out
_REACH_GROWTH, _MAX_REACH = 6, 4  # box sizes a second, and in all; a wider search finds more look-alikes
_SETTLING = 0.2  # seconds in which the velocity follows a change; less lets it jitter
_MIN_GAP = 0.5  # seconds for which a lost object stays masked, however short max_gap is

Load = Callable[[range], Iterator[tuple[Rgb, Findings]]]  # by position; a picture may be smaller than its frame


@dataclass
class _Observation:
    """A frame and the object's box, in the pixels of its picture."""

    moment: Moment
    box: np.ndarray
    carrier: np.ndarray | None


def follow(
    load: Load, count: int, start: int, box: np.ndarray, settings: Settings
) -> tuple[dict[int, np.ndarray], int]:
    """The mask at each of `count` positions where the object may be, and the track of its carrier."""
    rgb, findings = next(load(range(start, start + 1)))
    first = next_moment(None, motion.View(rgb), findings, settings.sequence)
    carrier = _carrier_under(box, findings)
    masks = {start: _mask(box, findings, recognised=True)}
    if settings.sequence == "no":
        return masks, carrier
    for onwards in range(start - 1, -1, -1), range(start + 1, count):
        observation = _Observation(first, box * _scale(first), _place_of(carrier, first))
        masks |= zip(onwards, _masks(load(onwards), observation, carrier, settings), strict=False)
    return dict(sorted(masks.items())), carrier


def _masks(
    frames: Iterator[tuple[Rgb, Findings]], last: _Observation, carrier: int, settings: Settings
) -> Iterator[np.ndarray]:
    """Until the scene ends, the object leaves the picture, or neither it nor its carrier has been seen for a while."""
    drawn = template = sure = last
    velocity, lost_seconds = np.zeros(2), 0.0
    for rgb, findings in frames:
        now = next_moment(last.moment, motion.View(rgb), findings, settings.sequence)
        on = _place_of(carrier, now)
        if now.number == 0 and (on is None or now.view.size != last.moment.view.size):
            return
        step = _seconds_between(last.moment, now)
        if on is not None and sure.carrier is not None:
            guess = motion.carried(sure.box, sure.carrier, on)
        else:
            guess = motion.coasted(last.box, now.camera, velocity, step)
        reach = min(1 + _REACH_GROWTH * (step + lost_seconds), _MAX_REACH)
        edge = _EDGE * np.sqrt(np.divide(*sorted(geometry.sizes(template.box))))
        found, score = motion.search(template.moment.view, template.box, now.view, guess, reach, -edge)
        recognised = score >= _RECOGNISED and (on is None or _lies_on(found, on[None]).item())
        least = geometry.sizes(guess) * np.exp(-_MAX_SHRINKING * step)
        found = geometry.around(geometry.centres(found), np.maximum(geometry.sizes(found), least))
        before, last = last, _Observation(now, found if recognised else guess, on)
        if recognised:
            measured = motion.own_shift(before.box, found, now.camera) / step
            velocity = velocity + (measured - velocity) * min(1, step / _SETTLING)
            template = last if score < _CHANGED else template
        sure = last if recognised and on is not None else sure
        # A search can slip, and a carrier can turn, so the mask covers what either of them says.
        kept = last.box if on is None or drawn.carrier is None else motion.carried(drawn.box, drawn.carrier, on)
        either = np.concatenate([np.minimum(last.box, kept)[:2], np.maximum(last.box, kept)[2:]])
        mask = _mask(either / _scale(now), findings, recognised)
        if lost_seconds > max(settings.max_gap, _MIN_GAP) or (not geometry.areas(mask) and on is None):
            return
        lost_seconds = 0 if recognised or on is not None else lost_seconds + step
        yield mask


def _scale(moment: Moment) -> float:
    return moment.view.size[0] / moment.findings.size[0]


def _seconds_between(first: Moment, second: Moment) -> float:
    stamps = [moment.findings.id.stamp_ns or 0 for moment in (first, second)]
    return abs(stamps[1] - stamps[0]) / 1e9 or UNTIMED_STEP


def _mask(box: np.ndarray, findings: Findings, recognised: bool) -> np.ndarray:
    return geometry.round_outwards(geometry.clip(geometry.grow(box, _SLACK[recognised]), findings.size))


def _lies_on(box: np.ndarray, carriers: np.ndarray) -> np.ndarray:
    return geometry.share_inside(box[None], geometry.grow(carriers, _CARRIER_MARGIN))[0] >= _ON_CARRIER


def _carrier_under(box: np.ndarray, findings: Findings) -> int:
    """The track of the smallest vehicle or person that holds the box."""
    found = findings.detections
    found = found[found.accepted(Label.VEHICLE, Label.PERSON) & (found.tracks != NONE) & _lies_on(box, found.boxes)]
    return int(found.tracks[geometry.areas(found.boxes).argmin()]) if len(found) else NONE


def _place_of(carrier: int, moment: Moment) -> np.ndarray | None:
    found = moment.findings.detections
    boxes = found.boxes[found.tracks == carrier]
    return boxes[0] * _scale(moment) if carrier != NONE and len(boxes) else None
