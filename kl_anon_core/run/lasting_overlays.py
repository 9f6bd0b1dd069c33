"""Carries a line of burnt-in text that was found late back to its camera's first frame, between the two passes."""

from collections import Counter
from dataclasses import replace

import numpy as np

from kl_anon_core.detections import Detections, Findings, Origin

_MIN_SHARE = 0.25  # of a camera's frames; less lets lettering that is met near the end mask a strip of them all


class LastingOverlays:
    """A line lasts if the camera's last frame still has it."""

    def __init__(self) -> None:
        self._frames: Counter[str] = Counter()
        self._sightings: Counter[tuple[str, int]] = Counter()  # by stream and track
        self._latest: dict[str, Findings] = {}

    def note(self, findings: Findings) -> None:
        """Takes every frame of the first pass. Photos are left alone."""
        if findings.id.stamp_ns is not None:
            stream, lines = findings.id.stream, _lines(findings)
            self._frames[stream] += 1
            self._sightings.update((stream, track) for track in lines.tracks.tolist())
            self._latest[stream] = replace(findings, detections=lines)

    def added_to(self, findings: Findings) -> Findings:
        """The same object if it lacks none."""
        stream, last = findings.id.stream, self._latest.get(findings.id.stream)
        if not last or not len(last.detections):
            return findings
        lines, present = last.detections, _lines(findings).tracks
        sightings = np.array([self._sightings[stream, track] for track in lines.tracks.tolist()])
        lines = lines[(sightings >= _MIN_SHARE * self._frames[stream]) & ~np.isin(lines.tracks, present)]
        if not len(lines):
            return findings
        boxes = (lines.boxes * np.divide(findings.size * 2, last.size * 2)).astype(np.float32)
        return replace(findings, detections=Detections.join(findings.detections, replace(lines, boxes=boxes)))


def _lines(findings: Findings) -> Detections:
    return findings.detections[findings.detections.origins == Origin.OVERLAY]
