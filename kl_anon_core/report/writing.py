"""Keeps an output folder's two reports up to date with its ledgers."""

import json
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.report.page import render_page
from kl_anon_core.report.summary import Report, review_hash, summarise, with_review
from kl_anon_core.store.digest import finalise, kept_digest
from kl_anon_core.store.layout import PAGE, REPORT, inside, ledgers_in, recording_of, replace_text
from kl_anon_core.store.ledger import Ledger, read_facts
from kl_anon_core.store.omissions import Omissions
from kl_anon_core.store.output import Output

_INDENTED = 20  # recordings; a longer report is not for the eye, and indenting it is slow


def write_report(output: Output) -> Report:
    """Writes report.html and then the JSON report, unless they are current."""
    folder = output.folder
    with output.commit_lock():
        ledgers, omissions = ledgers_in(folder), Omissions.read(folder)
        if report := _current_report(folder, ledgers, omissions):
            return report
        readable = [path for path in ledgers if _is_readable(folder, path, omissions)]
        report = with_review(summarise(readable, omissions), folder)
        replace_text(folder, PAGE, render_page(report, folder))
        replace_text(folder, REPORT, json.dumps(report, indent=1 if len(ledgers) <= _INDENTED else None))
        return report


def _current_report(folder: Path, ledgers: list[Path], omissions: Omissions) -> Report | None:
    """Whatever changes a recording deletes the reports first."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        report = json.loads(inside(folder, REPORT).read_bytes())
        names = [recording_of(folder, path) for path in ledgers]
        is_current = names == [one["name"] for one in report["recordings"]] and (folder / PAGE).exists()
        is_current = is_current and report.get("review_sha256", "") == review_hash(folder)
        if is_current and all(report.get(part, []) == items for part, items in asdict(omissions).items()):
            return report if "review_sha256" in report else with_review(report, folder)  # release 0.1's stays as it is
    return None


def _is_readable(folder: Path, path: Path, omissions: Omissions) -> bool:
    """One damaged ledger does not keep the others out of the report."""
    try:
        facts = read_facts(path, "digest", "review")
    except KlAnonError:
        name = recording_of(folder, path)
        if all(one["name"] != name for one in omissions.failed):
            omissions.failed.append({"name": name, "reason": "its ledger cannot be read"})
        return False
    if not kept_digest(facts):
        with closing(Ledger(path)) as ledger:
            finalise(folder, ledger)
    return True
