"""Builds qc_summary_report.json from the recordings' ledgers."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kl_anon_core import __version__
from kl_anon_core.report.events import Event, Events
from kl_anon_core.report.ledger import Ledger

SCHEMA_VERSION = 1
Report = dict[str, Any]


def summarise(ledgers: Iterable[Path]) -> Report:
    recordings = [_recording(path) for path in ledgers]
    totals: Counter[str] = Counter()
    for recording in recordings:
        totals.update(recording["counts"])
    return {
        "schema_version": SCHEMA_VERSION,
        "kl_anon_version": __version__,
        "verdict": "review_required" if totals["flagged_frames"] else "high_confidence",
        "counts": dict(totals),
        "recordings": recordings,
    }


def _recording(path: Path) -> Report:
    names = (
        "frames",
        "masks",
        "flagged_frames",
        "paper_vehicle_findings",
        "paper_person_findings",
        "paper_flagged_frames",
    )
    counts = Counter(dict.fromkeys(names, 0))
    merger, events = Events(), list[Event]()
    with closing(Ledger(path)) as ledger:
        facts = ledger.facts()
        for verdict, masks, still in ledger.verdicts():
            vehicles, people = verdict.paper_vehicle_findings, verdict.paper_person_findings
            values = 1, masks, int(bool(verdict.flags)), vehicles, people, int(bool(vehicles or people))
            counts.update(dict(zip(names, values, strict=True)))
            for event in merger.update(verdict):
                event.still = still
                events.append(event)
    tallies = facts["streams"].values()
    messages = {
        "messages_read": sum(tally["read"] for tally in tallies),
        "messages_written": sum(tally["written"] for tally in tallies),
        "messages_left_out": sum(sum(tally["left_out"].values()) for tally in tallies),
    }
    ranked = [asdict(event) for event in sorted(events, key=lambda event: -event.risk)]
    return facts | {"counts": {**counts, "events": len(events), **messages}, "events": ranked}
