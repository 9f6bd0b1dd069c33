"""Finds the lines of text that a dashcam burns into its picture: coordinates, time and the owner's plate.

A line near the top or bottom counts if it stays put, and the scene moves or some of its digits change. A long one at
the very edge counts at once, as a ride begins parked at home. Its rows are then hidden from side to side, because
fields grow, and the position often appears only once the receiver has a fix.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.settings import Settings
from kl_anon_core.stages.text_lines import TextLine, find_text_lines, strokes_of
from kl_anon_core.stages.tracking.motion import View

_BORDER, _EDGE = 0.2, 0.1  # shares of the height that are searched, and in which a long line needs no more evidence
_MAX_GLYPH = 0.08  # of the height
_LONG_LINE = 14  # glyphs, as a date and time have
_PADDING = 0.45  # of a line's height, for descenders, outlines and degree signs
# Between two looks, of which a new line needs two within the look-ahead. The first ones come sooner.
_SECONDS, _FRAMES, _FIRST_SECONDS, _FIRST_LOOKS = 0.8, 16, 0.55, 4
# Looks without a sighting that a new line outlasts, and that each sighting adds. More hides text through longer glare,
# and keeps a strip hidden for longer after a lorry's lettering was taken for one.
_FIRST_CREDIT, _CREDIT = 40, 4
_MIN_STAYING = 0.6  # the correlation of a line's strokes between two looks, though some digits have changed
_CHANGE = 40  # grey levels by which a pixel differs when its stroke has come or gone
_STILL_SCENE = 0.6  # the share of a scene's edges that stay put, from which the camera counts as standing
_MIN_TICK, _MAX_SPILL = 0.04, 0.15  # a changed digit in squared heights, and the changes round a line against it


@dataclass
class _Band:
    top: float  # this and `bottom` are shares of the height
    bottom: float
    track: int
    credit: int = _FIRST_CREDIT  # looks for which it stays hidden without being seen

    def is_of(self, top: float, bottom: float) -> bool:
        """Whether a line lies in it, or is the ground between its glyphs."""
        return (self.top <= top and bottom <= self.bottom) or top < (self.top + self.bottom) / 2 < bottom


class _Look:
    """The top and bottom of one frame."""

    def __init__(self, view: View, frame: FrameId) -> None:
        self.view, self.frame = view, frame
        self.height = len(view.detail)
        rows = max(round(self.height * _BORDER), 1)
        self.borders = {0: view.detail[:rows], self.height - rows: view.detail[-rows:]}  # by first row

    @cached_property
    def strokes(self) -> dict[int, np.ndarray]:
        return {first: strokes_of(border) for first, border in self.borders.items()}

    @cached_property
    def edges(self) -> np.ndarray:
        """Of the scene between the borders."""
        rows = round(len(self.view.scene) * _BORDER)
        return cv2.Canny(self.view.scene[rows : len(self.view.scene) - rows], 40, 80)


class Overlay:
    """One stream's. What it has found holds for the frames that still wait, and for later ones.

    Among photos, it holds only for those that show one scene.
    """

    def __init__(self, track_ids: Iterator[int], settings: Settings) -> None:
        self._track_ids, self._settings = track_ids, settings
        self._bands: list[_Band] = []
        self._last: _Look | None = None
        self._looks = self._passed = 0

    def update(self, view: View, frame: FrameId, is_cut: bool) -> None:
        """Takes each frame in order. At a cut, the frames before it are about to be released."""
        if self._settings.rules == "paper":
            return
        if frame.stamp_ns is None and is_cut:
            self._last, self._looks, self._passed = _Look(view, frame), 1, 0
            return
        self._passed += 1
        last = self._last
        if last and last.view.size != view.size:
            last, self._looks = None, 0
        if not last or self._is_due(last.frame, frame, is_cut):
            self._last = now = _Look(view, frame)
            self._looks, self._passed = self._looks + 1, 0
            self._search(last or now, now)

    def end_scene(self) -> None:
        """Its frames have been released."""
        if self._last and self._last.frame.stamp_ns is None:
            self._bands = []

    def added_to(self, findings: Findings) -> Findings:
        """A line that is kept readable is added as rejected, so that the report can tell of it."""
        if not self._bands:
            return findings
        boxes = np.multiply([(0, band.top, 1, band.bottom) for band in self._bands], findings.size * 2)
        tracks = [band.track for band in self._bands]
        lines = Detections.of(boxes, 1, Label.REGION, Origin.OVERLAY, self._settings.keep_overlay, tracks)
        return replace(findings, detections=Detections.join(findings.detections, lines))

    def _is_due(self, last: FrameId, frame: FrameId, is_cut: bool) -> bool:
        seconds = abs((frame.stamp_ns or 0) - (last.stamp_ns or 0)) / 1e9
        if self._looks < _FIRST_LOOKS:
            return is_cut or not 0 < seconds < _FIRST_SECONDS
        return self._passed >= _FRAMES * (2 if self._bands else 1) and not 0 < seconds < _SECONDS

    def _search(self, before: _Look, now: _Look) -> None:
        seen = set()
        for first, strokes in now.strokes.items():
            for line in find_text_lines(np.minimum(strokes, before.strokes[first]), _MAX_GLYPH * now.height):
                top, bottom = (first + line.top) / now.height, (first + line.bottom) / now.height
                if known := {band.track for band in self._bands if band.is_of(top, bottom)}:
                    seen |= known
                    continue
                is_plain = line.glyphs >= _LONG_LINE and min(top, 1 - bottom) <= _EDGE
                has_evidence = is_plain or _has_moved(before, now) or _has_ticked(line, before, now, first)
                if has_evidence and _has_stayed(line, before.strokes[first], strokes):
                    padding = _PADDING * (bottom - top)
                    self._bands.append(_Band(max(top - padding, 0), min(bottom + padding, 1), next(self._track_ids)))
        for band in self._bands:
            band.credit += _CREDIT if band.track in seen else -1
        self._bands = [band for band in self._bands if band.credit > 0]


def _has_stayed(line: TextLine, *strokes: np.ndarray) -> bool:
    """Two unrelated textures have strokes in common too, but few of them."""
    before, now = (one[line.layer, line.top : line.bottom, line.left : line.right].astype(float) for one in strokes)
    return bool(np.corrcoef(before.ravel(), now.ravel())[0, 1] >= _MIN_STAYING)


def _has_moved(before: _Look, now: _Look) -> bool:
    return bool(np.count_nonzero(before.edges & now.edges) < _STILL_SCENE * np.count_nonzero(now.edges))


def _has_ticked(line: TextLine, before: _Look, now: _Look, first: int) -> bool:
    """Whether pixels have changed in the line's rows alone. Someone who passes a sign changes those round it too."""
    height = line.bottom - line.top
    difference = cv2.absdiff(before.borders[first], now.borders[first])
    changed = difference[:, max(line.left - 2 * height, 0) : line.right + 2 * height] > _CHANGE
    within = np.count_nonzero(changed[max(line.top - 1, 0) : line.bottom + 1])
    spill = np.count_nonzero(changed[max(line.top - height // 2 - 1, 0) : line.bottom + height // 2 + 1]) - within
    return bool(within >= _MIN_TICK * height**2 and spill <= _MAX_SPILL * within)
