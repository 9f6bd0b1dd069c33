"""A recording's counts, cameras and events. Its ledger keeps them, so that a report need not read every frame."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import fmean

import numpy as np

from kl_anon_core.frames import FrameId
from kl_anon_core.stages.area import masked_share
from kl_anon_core.stages.masks import shapes_of
from kl_anon_core.store.events import Event
from kl_anon_core.store.hashes import hash_files
from kl_anon_core.store.ledger import Ledger, is_container, read_facts
from kl_anon_core.store.overlays import overlays_in
from kl_anon_core.store.overview import CameraFrames, Overview
from kl_anon_core.store.provenance import Facts, settings_of

_TIMELINE_STEPS = 240  # more show shorter events apart, and make the report larger
_LEAST_RISK = 0.001  # so that an event without risk still shows on the timeline


def finalise(folder: Path, ledger: Ledger) -> None:
    """Give a ledger all that a report needs. Each file is hashed once, so the hash stays that of what was written."""
    facts = ledger.facts()
    written = [facts["name"]] if is_container(facts) else []
    files = hash_files(folder, written + ledger.stills(), facts.get("files_written", ()))
    ledger.set_facts(files_written=files, digest=digest(ledger))


def kept_digest(facts: Facts) -> Facts | None:
    """The digest that a ledger keeps, unless a review has been applied since."""
    kept = facts.get("digest")
    return kept if kept and kept["review"] == facts.get("review", []) else None


def digest_of(path: Path) -> Facts:
    if kept := kept_digest(read_facts(path, "digest", "review")):
        return kept
    with closing(Ledger(path)) as ledger:
        return digest(ledger)


def digest(ledger: Ledger) -> Facts:
    """The part of a recording's report that takes a pass over all its frames."""
    overview = Overview(ledger)
    tallies = overview.facts["streams"].values()
    counts = {
        "frames": sum(len(camera.numbers) for camera in overview.cameras.values()),
        "masks": sum(sum(camera.masks) for camera in overview.cameras.values()),
        "flagged_frames": len(overview.open_frames()),
        **overview.paper,
        "events": sum(not event.decision for event in overview.events),
        "decided_events": sum(bool(event.decision) for event in overview.events),
        "messages_read": sum(tally["read"] for tally in tallies),
        "messages_written": sum(tally["written"] for tally in tallies),
        "messages_left_out": sum(sum(tally["left_out"].values()) for tally in tallies),
    }
    by_stream = defaultdict(list)
    for event in overview.events:
        by_stream[event.stream].append(event)
    return {
        "counts": counts,
        "masked_area": _masked_area(ledger, overview),
        "cameras": [_camera(stream, frames, by_stream[stream]) for stream, frames in overview.cameras.items()],
        "overlays": overlays_in(ledger, overview),
        "events": [*map(vars, overview.events)],
        "review": overview.trail,
    }


def _masked_area(ledger: Ledger, overview: Overview) -> Facts | None:
    """Frames that a review may have changed since their audit are measured again."""
    corrected = defaultdict[str, set[int]](set)
    for step in overview.trail:
        if step["rendered_from"]:
            corrected[step["stream"]].update(range(step["first_frame"], step["last_frame"] + 1))
    settings, areas = settings_of(overview.facts) if corrected else None, []
    for stream, number, area in ledger.masked_areas():
        if area is None:
            return None
        if settings and number in corrected[stream] and (findings := ledger.findings(FrameId(stream, number))):
            area = masked_share(findings.size, *shapes_of(findings, settings))
        areas.append(area)
    return {"mean": round(fmean(areas), 6), "peak": max(areas)} if areas else None


def _camera(stream: str, frames: CameraFrames, events: list[Event]) -> Facts:
    """Its timeline has steps of equally many frames."""
    count = len(frames.numbers)
    steps = min(count, _TIMELINE_STEPS)
    step_of = np.arange(count) * steps // count
    numbers, risks, decided = np.asarray(frames.numbers), np.zeros(steps), np.zeros(steps)
    undecided = np.zeros(steps, int)
    for event in events:
        touched = step_of[np.searchsorted(numbers, event.frames).clip(max=count - 1)]
        np.maximum.at(decided if event.decision else risks, touched, max(event.risk, _LEAST_RISK))
        undecided[touched] += not event.decision
    return {
        "stream": stream,
        "frames": count,
        "masks": sum(frames.masks),
        "first_stamp_ns": frames.stamps[0] if frames.stamps else None,
        "last_stamp_ns": frames.stamps[-1] if frames.stamps else None,
        "timeline": {
            "masks": (np.bincount(step_of, frames.masks) / np.bincount(step_of)).round(1).tolist(),
            "open_events": undecided.tolist(),
            "open_risk": risks.tolist(),
            "decided_risk": decided.tolist(),
        },
    }
