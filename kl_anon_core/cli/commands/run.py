"""Anonymise bags, videos, images or whole trees of them. The same command, run again, resumes."""

import argparse
import time
from collections import Counter
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Any

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable
from kl_anon_core.report.wording import counted, overlay
from kl_anon_core.startup import quick_imports

if TYPE_CHECKING:
    from kl_anon_core.run.running import Job

NEEDS_REVIEW = 3
INPUT_HELP = "a bag, video or image, or a folder with any of them at any depth"
_MOST_LINES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... -o OUT [options]"
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help=INPUT_HELP)
    parser.add_argument(
        "-o", "--out", required=True, type=Path, help="a new or empty folder, or an output to go on with or to restyle"
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help=f"exit with status {NEEDS_REVIEW} if anything is flagged, a picture is lost or a source has been deleted",
    )
    parser.add_argument(
        "--redo",
        action="store_true",
        help="replace the result, and any review, of each recording whose input has changed or whose output is gone",
    )
    parser.add_argument(
        "--ray", metavar="ADDRESS", help="share the recordings out on this Ray cluster; local starts one for the run"
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    start = time.monotonic()
    settings = settings_from(arguments)
    with quick_imports():
        from kl_anon_core.report.verdict import OutputVerdict
        from kl_anon_core.run.running import Job

    job = Job(arguments.inputs, arguments.out, settings, progress=True, redo=arguments.redo)
    job.run(arguments.ray)
    if report := job.report:
        print(*map(printable, summary(job, time.monotonic() - start)), sep="\n")
    job.raise_faults()
    verdict = OutputVerdict(**report["verdict_counts"])
    has_orphans = any(one["was_in_inputs"] for one in report.get("orphaned", ()))
    return NEEDS_REVIEW if arguments.strict and (verdict.needs_review or verdict.lost_pictures or has_orphans) else 0


def passed_over(skipped: dict[str, Any]) -> str:
    return f"{skipped['name']}: passed over as {skipped['reason']}: {skipped['examples']}"


def summary(job: "Job", seconds: float) -> list[str]:
    from kl_anon_core.media.folders import some_of
    from kl_anon_core.report.verdict import OutputVerdict
    from kl_anon_core.run.worker import State

    report, out, lines = job.report, job.out, []
    changed = {name for name, outcome in job.outcomes.items() if outcome.state in (State.WRITTEN, State.INCOMPLETE)}
    verdict, flagged = OutputVerdict(**report["verdict_counts"]), report["counts"]["flagged_frames"]
    if written := [one["counts"] for one in report["recordings"] if one["name"] in changed]:
        masks, frames = (sum(counts[name] for counts in written) for name in ("masks", "frames"))
        drawn = f"{counted(masks, 'mask')} on {counted(frames, 'frame')}"
        lines.append(f"Drew {drawn} in {seconds:.1f} s ({frames / seconds:.1f} frames/s).")
    if job.total > 1 or not written:
        states = Counter(outcome.state for outcome in job.outcomes.values())
        done = f"{states[State.WRITTEN]} written, {states[State.DONE_ALREADY]} done already"
        lines.append(f"Recordings: {done}, {len(job.faults)} failed.")
    remarks, identifiers = [], []
    for recording in report["recordings"]:
        name = recording["name"]
        for stream, tally in recording["streams"].items():
            place = stream if job.total == 1 or stream.startswith(name) else f"{name}: {stream}"
            remarks += [f"{place}: {count} left out: {reason}" for reason, count in tally["left_out"].items()]
        remarks += [f"{name}: {note}" for note in recording["notes"]]
        remarks += [f"{name}: {overlay(line)}" for line in recording.get("overlays", ())]
        identifiers += [f"{name}: not hidden: {identifier}" for identifier in recording["identifiers_left"]]
    for group in [*map(passed_over, report["skipped"])], remarks, identifiers:
        lines += [f"  {remark}" for remark in group[:_MOST_LINES]]
        lines += [f"  and {len(group) - _MOST_LINES} more in the report"] if len(group) > _MOST_LINES else []
    if orphans := [one["name"] for one in report.get("orphaned", ())]:
        lines.append(f"In the output although the source is gone (kl-anon withdraw removes one): {some_of(orphans)}")
    if lost := verdict.lost_pictures:
        lines.append(f"Left out because they could not be anonymised: {counted(lost, 'picture')}.")
    if verdict.undecided_events:
        doubts = f"{counted(verdict.undecided_events, 'finding')} in {counted(flagged, 'frame')}"
        lines.append(f"To review: {doubts}, with kl-anon review {quote(str(out))}")
    elif verdict.needs_review:
        lines += [*verdict.obstacles(), f"Go on with kl-anon review {quote(str(out))}"]
    else:
        lines.append("Nothing is flagged for review.")
    return [*lines, f"Output: {out}", f"Report: {out / 'report.html'} (for programs: qc_summary_report.json)"]
