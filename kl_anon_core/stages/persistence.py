"""Decides by track what is masked: it bridges the frames in which detection missed an object, and steadies boxes."""

from collections import deque
from dataclasses import replace
from itertools import count

from kl_anon_core.detections import Detections, Findings
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings
from kl_anon_core.stages.overlay import Overlay
from kl_anon_core.stages.tracking.interpolation import bridge
from kl_anon_core.stages.tracking.motion import View
from kl_anon_core.stages.tracking.smoothing import REACH
from kl_anon_core.stages.tracking.timeline import Moment, next_moment
from kl_anon_core.stages.tracking.tracker import Tracker
from kl_anon_core.stages.tracking.verdicts import decided

MAX_WAITING = 120  # frames, whatever their stamps say
_EARLY = 0.9  # share of the look-ahead that counts as all of it, as cameras jitter


class Persistence:
    """One stream's persistence. Every frame that goes in comes out, in order, once it has had its look-ahead."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._track_ids = count()
        self._tracker = Tracker(settings.max_gap, self._track_ids)
        self._overlay = Overlay(self._track_ids, settings)
        self._waiting: deque[Moment] = deque()
        self._released: deque[Moment] = deque()  # the last few, which smoothing still needs

    def update(self, picture: Rgb | View, findings: Findings) -> list[Findings]:
        """Take the next frame, and give those that need wait no longer."""
        view = picture if isinstance(picture, View) else View(picture)
        if self._settings.sequence == "no":
            self._overlay.update(view, findings.id, is_cut=True)
            return [self._overlay.added_to(findings)]
        last = next(reversed(self._waiting or self._released), None)
        now = next_moment(last, view, findings, self._settings.sequence)
        self._overlay.update(view, findings.id, is_cut=now.number == 0)
        ready = self._end_scene() if now.number == 0 else []
        self._waiting.append(now)
        if self._settings.rules == "safe":
            moments = [*self._released, *self._waiting][-len(self._waiting) - 1 :]
            now.findings = replace(findings, detections=self._tracker.update(moments))
        while self._waiting and self._has_waited(self._waiting[0], now):
            ready.append(self._release())
        return ready

    def flush(self) -> list[Findings]:
        """Give every waiting frame now. The stream may go on afterwards."""
        return [self._release() for _ in range(len(self._waiting))]

    def reset(self) -> list[Findings]:
        """Give every waiting frame, and forget the recording."""
        ready = self._end_scene()
        self._overlay = Overlay(self._track_ids, self._settings)
        return ready

    def _end_scene(self) -> list[Findings]:
        ready = self.flush()
        self._overlay.end_scene()
        self._tracker, self._released = Tracker(self._settings.max_gap, self._track_ids), deque()
        return ready

    def _has_waited(self, moment: Moment, now: Moment) -> bool:
        if self._settings.rules == "paper":
            return moment is not now or not self._settings.look_ahead
        return now.time - moment.time >= self._settings.look_ahead * _EARLY or len(self._waiting) > MAX_WAITING

    def _release(self) -> Findings:
        moments, at = [*self._released, *self._waiting], len(self._released)
        found = moments[at].findings.detections
        if self._settings.rules == "safe":
            found = decided(self._tracker.tracks, moments, at, self._settings)
        elif 0 < at < len(moments) - 1:
            found = Detections.join(found, bridge(*(one.findings.detections for one in moments[at - 1 : at + 2])))
        self._released.append(self._waiting.popleft())
        if len(self._released) > REACH:
            self._tracker.forget(self._released.popleft())
        return self._overlay.added_to(replace(moments[at].findings, detections=found))
