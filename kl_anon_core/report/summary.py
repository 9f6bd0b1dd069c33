"""Builds qc_summary_report.json from the recordings' ledgers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np

from kl_anon_core import __version__
from kl_anon_core.store.events import Event
from kl_anon_core.store.ledger import Ledger, read_facts
from kl_anon_core.store.omissions import Omissions
from kl_anon_core.store.overview import Frames, Overview

SCHEMA_VERSION = 1
Report = dict[str, Any]
_TIMELINE_STEPS = 240
_FACTS = "name", "plan", "identifiers_left", "files_written", "settings", "models", "notes", "streams"
_COUNTS = "frames", "masks", "flagged_frames", "events", "decided_events"  # there even if no recording is
_FOLDERS = re.compile(r"""(?<![\w.])/(?:[^/'"\n:]+/)+""")


def summarise(ledgers: Iterable[Path], omissions: Omissions | None = None) -> Report:
    recordings = [_recording(path) for path in ledgers]
    totals = Counter(dict.fromkeys(_COUNTS, 0))
    for recording in recordings:
        totals.update(recording["counts"])
    omissions = omissions or Omissions()
    totals["left_out"] = _left_out(recordings, omissions)
    return {
        "schema_version": SCHEMA_VERSION,
        "kl_anon_version": __version__,
        "written_at": now(),
        "verdict": "review_required" if totals["flagged_frames"] else "high_confidence",
        "counts": dict(totals),
        **asdict(omissions),
        "recordings": recordings,
    }


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def kept_digest(facts: Report) -> Report | None:
    """The digest that a ledger keeps, unless a review has been applied since."""
    kept = facts.get("digest")
    return kept if kept and kept["review"] == facts.get("review", []) else None


def digest_of(path: Path) -> Report:
    if kept := kept_digest(read_facts(path, "digest", "review")):
        return kept
    with closing(Ledger(path)) as ledger:
        return digest(ledger)


def digest(ledger: Ledger) -> Report:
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
        "cameras": [_camera(stream, frames, by_stream[stream]) for stream, frames in overview.cameras.items()],
        "events": [*map(vars, overview.events)],
        "review": overview.trail,
    }


def _left_out(recordings: list[Report], omissions: Omissions) -> int:
    """The messages and files of the inputs that are not in the output, other than those of whole recordings."""
    count = sum(one["count"] for one in omissions.skipped)
    listed = {str(folder) for one in omissions.skipped for folder in (Path(one["name"]), *Path(one["name"]).parents)}
    for recording in recordings:
        count += recording["counts"]["messages_left_out"]
        for one in recording["plan"]:
            if one["type"] == "file" and one["action"] == "drop" and one["name"] not in recording["streams"]:
                count += one["count"] or 1  # it lies in a bag's folder
            elif one["type"] == "files" and recording["name"] in listed:
                count -= one["count"]  # it lay among photos, and the job's list is the later one
    return count


def _recording(path: Path) -> Report:
    return _without_paths(read_facts(path, *_FACTS)) | digest_of(path)


def _camera(stream: str, frames: Frames, events: list[Event]) -> Report:
    """Its timeline has steps of equally many frames."""
    count = len(frames.numbers)
    steps = min(count, _TIMELINE_STEPS)
    step_of = np.arange(count) * steps // count
    numbers, risks, decided = np.asarray(frames.numbers), np.zeros(steps), np.zeros(steps)
    undecided = np.zeros(steps, int)
    for event in events:
        touched = step_of[np.searchsorted(numbers, event.frames).clip(max=count - 1)]
        np.maximum.at(decided if event.decision else risks, touched, max(event.risk, 0.001))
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


def _without_paths(facts: Report) -> Report:
    """The report travels with the data, so it must not tell of the folders on the user's machine."""
    public: Report = {
        name: facts[name] for name in ("name", "plan", "identifiers_left", "files_written") if name in facts
    }
    public["settings"] = {name: _last_part(value) for name, value in facts["settings"].items()}
    public["models"] = [model | {"name": _last_part(model["name"])} for model in facts["models"]]
    public["notes"] = [*map(plain_failure, facts["notes"])]
    public["streams"] = {}
    for stream, tally in facts["streams"].items():
        left_out: Counter[str] = Counter()
        for reason, count in tally["left_out"].items():
            left_out[plain_failure(reason)] += count
        public["streams"][stream] = tally | {"left_out": dict(left_out)}
    return public


def _last_part(value: Any) -> Any:
    return Path(value).name if isinstance(value, str) and value.startswith(("/", "~", "../")) else value


def plain_failure(text: str) -> str:
    """Only a library's error message may hold a path. Elsewhere, what looks like one is a topic."""
    before, mark, message = text.partition("failed (")
    return before + mark + _FOLDERS.sub("", message)
