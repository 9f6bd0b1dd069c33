"""Steadies a track's box by those in the frames before and after, so that masks neither jitter nor pulse."""

from collections.abc import Sequence

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.stages.tracking.timeline import Moment
from kl_anon_core.stages.tracking.tracks import Track

REACH = 8  # frames on each side
_PLACE_SECONDS, _SIZE_SECONDS = 0.05, 0.3  # the deviations of the weights; longer is calmer, and lags in a turn
_ESTIMATE_WEIGHT = 0.1  # as a score
_MAX_SHRINK, _MAX_GROWTH = 0.06, 0.4  # how far an edge may leave the frame's own box, in shares of its size
_DOUBTED_SHRINK = 0.15  # and how much further if that box is faint
_DOUBTED_TO_TRUSTED = (0.3, 0.6)  # scores


def smoothed(tracks: Sequence[Track], moments: Sequence[Moment], at: int) -> np.ndarray:
    """Each track's box in `moments[at]`. The camera's motion is taken out first, so a shake is still followed."""
    now, near = moments[at], moments[max(0, at - REACH) : at + REACH + 1]
    own = np.reshape([track.places[now.number].box for track in tracks], (-1, 4))
    if now.is_large_step or not tracks:
        return own
    places = [[track.places.get(moment.number) for moment in near] for track in tracks]
    boxes = np.array([[place.box if place else box for place in row] for row, box in zip(places, own, strict=True)])
    trust = np.array([[place.score or _ESTIMATE_WEIGHT if place else 0 for place in row] for row in places])
    poses = np.tile(np.eye(3), (len(near), 1, 1))
    for step, moment in enumerate(near[1:], 1):
        poses[step, :2] = poses[step - 1, :2] if moment.camera is None else moment.camera @ poses[step - 1]
    to_now = poses[now.number - near[0].number] @ np.linalg.inv(poses)
    middles = np.einsum("fij,tfj->tfi", to_now[:, :2, :2], geometry.centres(boxes)) + to_now[:, :2, 2]
    times = np.array([moment.time - now.time for moment in near])
    sides = np.exp(_fitted(np.log(geometry.sizes(boxes).clip(1)), trust, times / _SIZE_SECONDS))
    doubt = np.interp(trust[:, now.number - near[0].number], _DOUBTED_TO_TRUSTED, (1, 0))[:, None]
    steady = geometry.around(_fitted(middles, trust, times / _PLACE_SECONDS), sides)
    outwards = np.tile(geometry.sizes(own), 2) * (-1, -1, 1, 1)
    least, most = own - (_MAX_SHRINK + doubt * _DOUBTED_SHRINK) * outwards, own + _MAX_GROWTH * outwards
    return np.clip(steady, *np.sort([least, most], axis=0))


def _fitted(values: np.ndarray, trust: np.ndarray, times: np.ndarray) -> np.ndarray:
    """For tracks x frames x 2 values, each track's weighted straight line at time 0."""
    weights = trust * np.exp(-(times**2) / 2)
    weights /= weights.sum(axis=1, keepdims=True)
    mean_time = weights @ times
    apart = times - mean_time[:, None]
    slopes = weights * apart / ((weights * apart**2).sum(axis=1, keepdims=True) + 1e-6)
    return np.einsum("tf,tfi->ti", weights - mean_time[:, None] * slopes, values)
