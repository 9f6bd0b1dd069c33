"""Chooses the frames that the detectors look at, from stamps and pixels alone. Persistence masks those in between."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import cv2
import numpy as np

from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.motion import View

_MAX_SKIPPED = 15  # in a row, however high the rate
_MAX_HELD = 24  # frames of other cameras, after which a camera counts as having stopped
_CHANGED = 20  # grey levels
_MAX_CHANGE = 0.15  # shares of the picture, summed since the last key frame; beyond that, boxes are hard to follow
_SUDDEN = 26  # grey levels by which a spot's change exceeds twice the usual change round it
_USUAL, _LATEST = 4, 2  # steps; the latest do not count as usual, as an object takes them to come into view
_JITTER, _SPOT, _NEIGHBOURHOOD = np.ones((3, 3), np.uint8), (5, 5), np.ones((61, 61), np.uint8)


@dataclass
class Candidate:
    """A frame on its way to the detectors."""

    id: FrameId
    frame: Frame | None  # None if it is skipped, which frees its pixels
    view: View | Exception  # or why its pixels cannot be had
    is_open: bool = False  # the camera's next frame decides whether it is skipped


def choose_key_frames(frames: Iterable[Frame], interval_ns: int) -> Iterator[Candidate]:
    """The same frames in the same order. Each skipped one lies between key frames at most `interval_ns` apart."""
    cameras: dict[str, _Camera] = defaultdict(lambda: _Camera(interval_ns))
    held: deque[Candidate] = deque()
    for frame in frames:
        held.append(_candidate(frame) if frame.id.stamp_ns is None else cameras[frame.id.stream].take(frame))
        while held and (not held[0].is_open or len(held) > _MAX_HELD):
            held[0].is_open = False
            yield held.popleft()
    yield from held


class _Camera:
    def __init__(self, interval_ns: int) -> None:
        self._interval_ns = interval_ns
        self._last: Candidate | None = None
        self._recent_changes: deque[np.ndarray] = deque(maxlen=_USUAL + _LATEST)
        self._key_ns, self._skipped, self._changed_share = 0, 0, 0.0  # of and since the last key frame

    def take(self, frame: Frame) -> Candidate:
        """Also settles the frame before: it is skipped if this one can stand in for it."""
        now = _candidate(frame)
        last, self._last = self._last or now, now
        then, stamp = last.id.stamp_ns or 0, now.id.stamp_ns or 0
        is_steady, share = self._compare(last.view, now.view, stamp - then)
        fits = stamp - self._key_ns <= self._interval_ns and self._changed_share + share <= _MAX_CHANGE
        if last.is_open and is_steady and fits and self._skipped < _MAX_SKIPPED:
            last.frame, self._skipped, self._changed_share = None, self._skipped + 1, self._changed_share + share
        else:
            self._key_ns, self._skipped, self._changed_share = then, 0, share
        last.is_open, now.is_open = False, is_steady
        return now

    def _compare(self, before: View | Exception, after: View | Exception, step_ns: int) -> tuple[bool, float]:
        """Whether nothing has come or gone all at once, and the share of the picture that has changed."""
        if not (
            0 < step_ns < self._interval_ns
            and isinstance(before, View)
            and isinstance(after, View)
            and before.size == after.size
        ):
            self._recent_changes.clear()
            return False, 0
        change = cv2.blur(cv2.max(_beyond(before.scene, after.scene), _beyond(after.scene, before.scene)), _SPOT)
        usual = cv2.dilate(np.max([0 * change, *islice(self._recent_changes, _USUAL)], axis=0), _NEIGHBOURHOOD)
        self._recent_changes.append(change)
        sudden = cv2.addWeighted(change, 1, usual, -2, 0).max()
        return sudden < _SUDDEN * after.light, float(np.mean(change > _CHANGED * after.light))


def _beyond(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """How far each pixel lies outside the range of those that were round it, so that a slight shift is no change."""
    return cv2.max(cv2.subtract(after, cv2.dilate(before, _JITTER)), cv2.subtract(cv2.erode(before, _JITTER), after))


def _candidate(frame: Frame) -> Candidate:
    """Detection only looks, so one conversion to RGB serves all stages."""
    try:
        rgb = frame.picture.rgb()
        return Candidate(frame.id, Frame(frame.id, RgbPicture(rgb, frame.picture.fields())), View(rgb))
    except Exception as error:
        return Candidate(frame.id, frame, error)
