"""Make the folder that can be published: the input's own tree, anonymised, with checksums and a statement."""

import argparse
from pathlib import Path

from kl_anon_core.cli.terminal import printable
from kl_anon_core.report.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="the output folder of a run, or of a ride")
    add("-o", "--output", required=True, type=Path, metavar="DIR", help="a new or empty folder, or a release to update")
    add("--unreviewed", action="store_true", help="release although the review is not complete; the statement says so")
    add(
        "--include",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATTERN",
        help="side files or folders to let in unchecked, such as '*.gpx' or oxts",
    )


def main(arguments: argparse.Namespace) -> int:
    from kl_anon_core.release.destination import STATEMENT, Change
    from kl_anon_core.release.releasing import release

    statement, changes = release(arguments.out, arguments.output, arguments.unreviewed, arguments.include)
    contents = counted(statement.counts["recordings"], "recording"), counted(statement.side_files, "side file")
    print("Released {} and {}.".format(*contents))
    print(f"Files: {', '.join(f'{changes[change]:,} {change.name.lower()}' for change in Change)}.")
    if statement.left_out:
        print(f"Left out: {counted(statement.left_out.total(), 'file')}. Look at them; --include lets them in.")
    if statement.identifiers:
        print(printable(f"Not hidden: {', '.join(sorted(statement.identifiers))}."))
    print(printable(f"Release: {arguments.output}"))
    print(printable(f"Statement: {arguments.output / STATEMENT}"))
    return 0
