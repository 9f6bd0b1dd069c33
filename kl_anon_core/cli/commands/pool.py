"""Rebuild the finder's training photos from local clones of their repositories."""

import argparse
from pathlib import Path

from kl_anon_core.cli.terminal import printable
from kl_anon_core.errors import KlAnonError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("listing", type=Path, metavar="LIST", help="the folder that lists the photos: pool, in kl-anon's repository")
    add("--clones", required=True, type=Path, metavar="DIR", help="a folder with the clones, under any names")
    add("-o", "--out", required=True, type=Path, help="the folder for the photos, to be given to train --pool")
    add("--only", nargs="+", action="extend", default=[], metavar="SET", help="take only these sets")


def main(arguments: argparse.Namespace) -> int:
    from kl_anon_core.training.pool import rebuild

    if arguments.out.resolve() == arguments.listing.resolve():
        raise KlAnonError("the photos need another folder than their list")
    count = rebuild(arguments.listing, arguments.clones, arguments.out, arguments.only)
    print(printable(f"Wrote {count} photos. Train on them with: kl-anon train --pool {arguments.out} -o OUT"))
    return 0
