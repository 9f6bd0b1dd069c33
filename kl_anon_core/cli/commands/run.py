"""Anonymise bags, videos, images or folders of images."""

import argparse
import time
from pathlib import Path
from shlex import quote
from typing import Any

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable

NEEDS_REVIEW = 3
_MOST_LINES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... -o OUT [options]"
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="a bag, video, image or folder of images")
    parser.add_argument("-o", "--out", required=True, type=Path, help="a new or empty folder")
    parser.add_argument(
        "--strict",
        action="store_true",
        help=f"exit with status {NEEDS_REVIEW} if anything is flagged or a picture is lost",
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    start = time.monotonic()
    settings = settings_from(arguments)
    from kl_anon_core.job import anonymise

    report = anonymise(arguments.inputs, arguments.out, settings, progress=True)
    print(*map(printable, summary(report, arguments.out, time.monotonic() - start)), sep="\n")
    needs_review = report["verdict"] == "review_required" or lost_pictures(report)
    return NEEDS_REVIEW if arguments.strict and needs_review else 0


def lost_pictures(report: dict[str, Any]) -> int:
    """How many were left out although the user wanted them."""
    from kl_anon_core.media.thinning import THINNED
    from kl_anon_core.media.video_reading import TRIMMED

    lost = 0
    for recording in report["recordings"]:
        unwanted = {one["name"] for one in recording["plan"] if one["action"] != "redact"}
        for stream, tally in recording["streams"].items():
            reasons = {} if stream in unwanted else tally["left_out"]
            lost += sum(count for reason, count in reasons.items() if reason not in (THINNED, TRIMMED))
    return lost


def summary(report: dict[str, Any], out: Path, seconds: float) -> list[str]:
    counts = report["counts"]
    masks, frames, events, flagged = (counts[name] for name in ("masks", "frames", "events", "flagged_frames"))
    drawn = f"{_some(masks, 'mask')} on {_some(frames, 'frame')}"
    lines = [f"Drew {drawn} in {seconds:.1f} s ({frames / seconds:.1f} frames/s)."]
    remarks, identifiers = [], []
    for recording in report["recordings"]:
        for stream, tally in recording["streams"].items():
            remarks += [f"{stream}: {count} left out: {reason}" for reason, count in tally["left_out"].items()]
        remarks += [f"{recording['name']}: {note}" for note in recording["notes"]]
        identifiers += [
            f"{recording['name']}: not hidden: {identifier}" for identifier in recording["identifiers_left"]
        ]
    for group in remarks, identifiers:
        lines += [f"  {remark}" for remark in group[:_MOST_LINES]]
        lines += [f"  and {len(group) - _MOST_LINES} more in the report"] if len(group) > _MOST_LINES else []
    if lost := lost_pictures(report):
        lines.append(f"Left out because they could not be anonymised: {_some(lost, 'picture')}.")
    if flagged:
        lines.append(
            f"To review: {_some(events, 'finding')} in {_some(flagged, 'frame')}, with kl-anon review {quote(str(out))}"
        )
    else:
        lines.append("Nothing is flagged for review.")
    return [*lines, f"Output: {out}", f"Report: {out / 'report.html'} (for programs: qc_summary_report.json)"]


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
