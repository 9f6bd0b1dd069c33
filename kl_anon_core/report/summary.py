"""Builds qc_summary_report.json from the recordings' ledgers."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kl_anon_core.media.recording import Action
from kl_anon_core.report.spot_check import spot_check_of
from kl_anon_core.report.verdict import event_decisions, judge_output, pending_by_recording
from kl_anon_core.settings.cuts import without_secrets
from kl_anon_core.store.corrections import CORRECTIONS, Corrections, Decision, now
from kl_anon_core.store.digest import digest_of
from kl_anon_core.store.layout import inside
from kl_anon_core.store.ledger import read_facts
from kl_anon_core.store.omissions import Omissions
from kl_anon_core.store.spot_checks import SPOT_CHECKS, SpotChecks
from kl_anon_core.version import __version__

SCHEMA_VERSION = 1
Report = dict[str, Any]
_FACTS = "name", "plan", "identifiers_left", "files_written", "settings", "models", "notes", "streams"
_COUNTS = "frames", "masks", "flagged_frames", "events", "decided_events"  # there even if no recording is
_FOLDERS = re.compile(r"""(?<![\w.])/(?:[^/'"\n:]+/)+""")


def summarise(ledgers: Iterable[Path], omissions: Omissions | None = None) -> Report:
    """What the ledgers alone tell."""
    recordings = [without_paths(read_facts(path, *_FACTS)) | digest_of(path) for path in ledgers]
    totals = Counter(dict.fromkeys(_COUNTS, 0))
    for recording in recordings:
        totals.update(recording["counts"])
    omissions = omissions or Omissions()
    totals["left_out"] = _left_out(recordings, omissions)
    return {
        "schema_version": SCHEMA_VERSION,
        "kl_anon_version": __version__,
        "written_at": now(),
        "counts": dict(totals),
        **asdict(omissions),
        "recordings": recordings,
    }


def with_review(summary: Report, folder: Path) -> Report:
    """The whole report: with the verdict, the spot check and the decisions that are not applied yet."""
    recordings, reviewed = summary["recordings"], review_hash(folder)
    corrections, checks = Corrections(folder), SpotChecks.read(folder)
    pending = pending_by_recording(recordings, corrections)
    verdict = judge_output(recordings, pending, corrections, checks)
    return {
        "verdict": verdict.name,
        "verdict_counts": asdict(verdict),
        "spot_check": spot_check_of(folder, {one["name"] for one in recordings}, checks),
        "review_sha256": reviewed,
        **summary,
        "counts": summary["counts"] | {"events": verdict.undecided_events, "decided_events": verdict.decided_events},
        "recordings": [_with_pending(one, pending[one["name"]]) for one in recordings],
    }


def review_hash(folder: Path) -> str:
    """Of the decisions and spot checks, so that a report can be told from an outdated one."""
    paths = (inside(folder, name) for name in (CORRECTIONS, SPOT_CHECKS))
    saved = b"".join(path.read_bytes() for path in paths if path.exists())
    return hashlib.sha256(saved).hexdigest() if saved else ""


def _with_pending(recording: Report, pending: list[Decision]) -> Report:
    """An event counts as decided from when its decision is saved, as on the review page."""
    decisions = event_decisions(recording, pending)
    events = [
        event | {"decision": decision, "is_pending": decision != event["decision"]}
        for event, decision in zip(recording["events"], decisions, strict=True)
    ]
    counts = {"events": decisions.count(None), "decided_events": len(decisions) - decisions.count(None)}
    return recording | {"events": events, "counts": recording["counts"] | counts}


def _left_out(recordings: list[Report], omissions: Omissions) -> int:
    """The messages and files of the inputs that are not in the output, other than those of whole recordings."""
    count = sum(one["count"] for one in omissions.skipped)
    listed = {str(folder) for one in omissions.skipped for folder in (Path(one["name"]), *Path(one["name"]).parents)}
    for recording in recordings:
        count += recording["counts"]["messages_left_out"]
        for one in recording["plan"]:
            if one["type"] == "file" and one["action"] == Action.DROP and one["name"] not in recording["streams"]:
                count += one["count"] or 1  # it lies in a bag's folder
            elif one["type"] == "files" and recording["name"] in listed:
                count -= one["count"]  # it lay among photos, and the job's list is the later one
    return count


def without_paths(facts: Report) -> Report:
    """The report travels with the data, so it must not tell of the folders on the user's machine."""
    public: Report = {
        name: facts[name] for name in ("name", "plan", "identifiers_left", "files_written") if name in facts
    }
    public["settings"] = {name: _last_part(value) for name, value in without_secrets(facts["settings"]).items()}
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
