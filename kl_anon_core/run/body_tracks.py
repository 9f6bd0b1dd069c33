"""Prepares a finished ledger for hiding whole people or vehicles.

It has their detections, but gaps are bridged only in the tracks of what is hidden. So those are tracked again.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np

from kl_anon_core.detections import Detections, Findings, Label
from kl_anon_core.frames import Frame
from kl_anon_core.media.recording import Account, Recording
from kl_anon_core.pipeline import persisted
from kl_anon_core.prefetch import prefetched
from kl_anon_core.progress import progress_bar
from kl_anon_core.settings import Settings
from kl_anon_core.stages.tracking.motion import View
from kl_anon_core.stages.tracking.timeline import Seen
from kl_anon_core.store.ledger import Ledger


def complete_body_tracks(recording: Recording, ledger: Ledger, settings: Settings, progress: bool) -> None:
    """Of what `settings` hide for the first time. Rows keep their places and tracks, which decisions refer to."""
    facts = ledger.facts("name", "settings", "tracked_bodies")
    tracked = {*facts["settings"].get("hide", ()), *facts.get("tracked_bodies", ())}
    if tracked or settings.hide:
        ledger.set_facts(tracked_bodies=sorted(tracked | {*settings.hide}))
    if not (labels := [Label[name.upper()] for name in settings.hide if name not in tracked]):
        return
    old_tracks: dict[tuple[str, int], int] = {}
    waiting: deque[tuple[Findings, np.ndarray, Detections]] = deque()  # a track may begin before its first detection
    with (
        progress_bar(f"{facts['name']}: tracking", None, progress) as bar,
        closing(prefetched(recording.frames(Account()))) as frames,
    ):
        for findings in persisted(_bodies(frames, ledger, labels), settings):
            stored, bodies = ledger.findings(findings.id), _only(findings.detections, labels)
            assert stored
            rows = np.flatnonzero(np.isin(stored.detections.labels, labels))
            old_tracks.update(zip(_keys(stored, bodies), stored.detections.tracks[rows].tolist(), strict=False))
            waiting.append((stored, rows, bodies))
            while waiting and all(key in old_tracks for key in _keys(waiting[0][0], waiting[0][2])):
                stored, rows, bodies = waiting.popleft()
                tracks = np.array([old_tracks[key] for key in _keys(stored, bodies)], np.int32)
                ledger.set_detections(_with_bodies(stored, rows, replace(bodies, tracks=tracks)))
            bar.update()
    assert not waiting


def _bodies(frames: Iterable[Frame], ledger: Ledger, labels: list[Label]) -> Iterator[Seen]:
    for frame in frames:
        if findings := ledger.findings(frame.id):
            yield Seen(View(frame.picture.rgb()), replace(findings, detections=_only(findings.detections, labels)))


def _only(found: Detections, labels: list[Label]) -> Detections:
    return found[np.isin(found.labels, labels)]


def _keys(findings: Findings, bodies: Detections) -> list[tuple[str, int]]:
    return [(findings.id.stream, track) for track in bodies.tracks.tolist()]


def _with_bodies(stored: Findings, rows: np.ndarray, bodies: Detections) -> Findings:
    """The first of `bodies` replace those rows, and the rest are added."""
    count = len(stored.detections)
    order = np.concatenate([np.arange(count), np.arange(count + len(rows), count + len(bodies))])
    order[rows] = count + np.arange(len(rows))
    return replace(stored, detections=Detections.join(stored.detections, bodies)[order])
