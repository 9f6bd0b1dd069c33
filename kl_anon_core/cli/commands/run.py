"""Anonymise bags, videos, images or folders of images."""

import argparse
import time
from pathlib import Path
from typing import Any

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable

NEEDS_REVIEW = 3
_MOST_LINES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... -o OUT [options]"
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT")
    parser.add_argument("-o", "--out", required=True, type=Path, help="a new or empty folder")
    parser.add_argument(
        "--strict", action="store_true", help=f"exit with status {NEEDS_REVIEW} if anything needs review"
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    start = time.monotonic()
    settings = settings_from(arguments)
    from kl_anon_core.job import anonymise

    report = anonymise(arguments.inputs, arguments.out, settings, progress=True)
    print(*map(printable, summary(report, arguments.out, time.monotonic() - start)), sep="\n")
    return NEEDS_REVIEW if arguments.strict and report["verdict"] == "review_required" else 0


def summary(report: dict[str, Any], out: Path, seconds: float) -> list[str]:
    counts = report["counts"]
    masks, frames, events, flagged = (counts[name] for name in ("masks", "frames", "events", "flagged_frames"))
    lines = [f"Drew {masks} masks on {frames} frames in {seconds:.1f} s ({frames / seconds:.1f} frames/s)."]
    remarks = []
    for recording in report["recordings"]:
        for stream, tally in recording["streams"].items():
            remarks += [f"{stream}: {count} left out: {reason}" for reason, count in tally["left_out"].items()]
        remarks += [f"{recording['name']}: {note}" for note in recording["notes"]]
        remarks += [f"{recording['name']}: not hidden: {identifier}" for identifier in recording["identifiers_left"]]
    lines += [f"  {remark}" for remark in remarks[:_MOST_LINES]]
    if len(remarks) > _MOST_LINES:
        lines.append(f"  and {len(remarks) - _MOST_LINES} more remarks in the report")
    if flagged:
        lines.append(f"To review: {events} findings in {flagged} frames, see {out / 'review_required'}")
    else:
        lines.append("Nothing is flagged for review.")
    return [*lines, f"Output: {out}", f"Report: {out / 'qc_summary_report.json'}"]
