"""Approve or correct flagged frames on a local page, and render the output again."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from kl_anon_core.cli.commands.run import NEEDS_REVIEW
from kl_anon_core.cli.terminal import printable
from kl_anon_core.report.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="the output folder of a run, or of a ride")
    add("--apply", action="store_true", help="apply the saved decisions and write the reports, without a page")
    add(
        "--strict",
        action="store_true",
        help=f"without a page, exit with status {NEEDS_REVIEW} while anything is undecided or not applied",
    )
    add(
        "--source",
        type=Path,
        action="append",
        default=[],
        metavar="INPUT",
        help="an input or tree that has moved; repeatable",
    )
    add("--only", action="append", default=[], metavar="NAME", help="a recording or folder in OUT; repeatable")
    add("--reviewer", default="", metavar="NAME", help="who decides, for the report's trail")
    add("--port", type=int, default=0, help="the port on 127.0.0.1 (default: any free one)")
    add("--no-browser", action="store_true", help="only print the page's address")


def main(arguments: argparse.Namespace) -> int:
    from kl_anon_core.report.verdict import verdict_of
    from kl_anon_core.review.server import ReviewServer
    from kl_anon_core.review.session import open_review

    if arguments.apply or not arguments.strict:
        with open_review(arguments.out, arguments.source, arguments.reviewer, arguments.only) as session:
            if arguments.apply:
                print(printable(f"Applied {counted(session.apply(), 'decision')}. Report: {arguments.out}/report.html"))
            else:
                with ReviewServer(session, arguments.port) as server, suppress(KeyboardInterrupt):
                    print(f"Review at {server.url}\nEach decision is saved at once. Stop with Ctrl+C.", flush=True)
                    if sys.stdout.isatty() and not arguments.no_browser:
                        Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
                    server.serve_forever()
    verdict = verdict_of(arguments.out)
    print(*verdict.obstacles() or ["Nothing is left to review."], sep="\n")
    if verdict.unapplied_decisions:
        print("Add --apply to the command to render them.")
    return NEEDS_REVIEW if arguments.strict and verdict.needs_review else 0
