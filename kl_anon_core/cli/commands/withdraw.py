"""Take recordings, photos or a span of time out of an output, its ledger and its reports, and keep them out."""

import argparse
from pathlib import Path

from kl_anon_core.cli.terminal import printable
from kl_anon_core.errors import KlAnonError
from kl_anon_core.report.wording import counted
from kl_anon_core.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="the output folder of a run, or of a ride")
    add("names", nargs="+", metavar="NAME", help="a recording, photo or folder, by its path in the release")
    add("--from", dest="from_", metavar="T", help="only from this time on: seconds or H:MM:SS after the first picture")
    add("--to", metavar="T", help="only until this time")
    add("--undo", action="store_true", help="let a later run write what was withdrawn under this name")


def main(arguments: argparse.Namespace) -> int:
    from kl_anon_core.review.withdrawing import lift, withdraw

    times = load_settings(device="cpu", from_=arguments.from_, to=arguments.to)
    if arguments.undo:
        if (times.from_, times.to) != (None, None):
            raise KlAnonError("a span cannot be brought back by itself; withdraw its recording whole, and undo that")
        lift(arguments.out, arguments.names)
        print("No longer withdrawn. A run writes it again; for a photo, first withdraw and undo its whole recording.")
        return 0
    counts = withdraw(arguments.out, arguments.names, (times.from_, times.to))
    parts = [counted(counts[f"{noun}s"], noun) for noun in ("recording", "picture") if counts[f"{noun}s"]]
    print(printable(f"Withdrew {' and '.join(parts) or 'no picture'} from {arguments.out}."))
    print("Run kl-anon release and kl-anon export again to bring their folders up to date.")
    return 0
