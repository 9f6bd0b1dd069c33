"""Carries a slow detector's boxes through the frames between its key frames."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, Origin
from kl_anon_core.stages.tracking.flow import follow
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import SURE, Place, Track


def carry_forwards(tracks: Sequence[Track], moments: Sequence[Moment]) -> None:
    """Into the last frame. The detector has not looked at it, so a track that it last saw is not missing."""
    if not tracks:
        return
    before, now = moments[-2:]
    [boxes] = _follow(tracks, [before, now])
    for track, box in zip(tracks, boxes, strict=True):
        last = track.places[before.number]
        missing = replace(last, box=box, unseen_seconds=last.unseen_seconds + now.step, rivals=[])
        track.places[now.number] = missing if last.unseen_frames else Place(box, Origin.INTERPOLATED)


def carry_backwards(tracks: Sequence[Track], moments: Sequence[Moment]) -> None:
    """From the last frame as far as the key frame before, as an object may have come into view anywhere between."""
    gap = list(takewhile(lambda moment: moment.findings.skipped, moments[-2::-1]))
    if not (gap and tracks):
        return
    for moment, boxes in zip(gap, _follow(tracks, [moments[-1], *gap]), strict=True):
        for track, box in zip(tracks, boxes, strict=True):
            known = track.places.get(moment.number)
            if known is None or known.origin == Origin.EXTENDED:
                track.places[moment.number] = Place(box, Origin.INTERPOLATED)
            elif geometry.intersections(box[None], known.box[None]).any():  # it may have been half in view before
                known.box = geometry.hull(np.array([box, known.box]))


def _follow(tracks: Sequence[Track], moments: Sequence[Moment]) -> list[np.ndarray]:
    boxes = np.array([track.places[moments[0].number].box for track in tracks])
    is_worth_searching = np.array([track.label in CARRIER_OF and track.score >= SURE for track in tracks])
    return follow([moment.view for moment in moments], boxes, is_worth_searching)
