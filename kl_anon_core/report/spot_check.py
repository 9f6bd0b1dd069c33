"""What a spot check shows about the output's leak rate."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from kl_anon_core.report.bounds import CONFIDENCE, sample_needed, upper_bound
from kl_anon_core.store.layout import ledger_of
from kl_anon_core.store.spot_checks import SpotCheck, SpotChecks, version_of


def spot_check_of(folder: Path, recordings: Collection[str], checks: SpotChecks) -> dict[str, Any] | None:
    """The report's `spot_check`, or None while no frame has been checked. `recordings` are the output's."""
    answered = [check for check in checks.checks if check.answers]
    if not answered:
        return None
    *earlier, check = answered
    return figures_of(check) | {
        "is_current": all(
            name in recordings and version_of(ledger_of(folder, name)) == version
            for name, version in check.versions.items()
        ),
        "recordings_not_sampled": sum(name not in check.versions for name in recordings),
        "reviewers": sorted({answer.by for answer in check.answers} - {""}),
        "leaking_frames": [
            answer.model_dump(include={"recording", "stream", "frame", "name"})
            for answer in check.answers
            if answer.is_leak
        ],
        "earlier_checks": [*map(figures_of, earlier)],
    }


def figures_of(check: SpotCheck) -> dict[str, Any]:
    size, leaks = len(check.answers), sum(answer.is_leak for answer in check.answers)
    return {
        "seed": check.seed,
        "started_at": check.started_at,
        "frames_sampled_from": check.frames,
        "sample_size": size,
        "leaks": leaks,
        "leak_rate": leaks / size if size else None,
        "confidence": CONFIDENCE,
        "upper_bound": upper_bound(leaks, size),
        "target_bound": check.target,
        "more_frames_needed": max(sample_needed(leaks, check.target) - size, 0),
    }
