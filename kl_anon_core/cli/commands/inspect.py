"""Show what a run would do with each topic or stream, and the identifiers that masks do not touch."""

import argparse
from pathlib import Path

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable, table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... [options]"
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="a bag, video, image or folder of images")
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments, device="cpu")  # no model runs, so do not look for a GPU
    from kl_anon_core.inputs import open_inputs, plan_of

    for recording in open_inputs(arguments.inputs, settings):
        path, plan = recording.path, plan_of(recording, settings)
        rows = [
            (one.name, one.type, "?" if one.count is None else one.count, one.action.replace("_", " "), one.note)
            for one in plan.treatments
        ]
        print(printable(str(path)), table([("NAME", "TYPE", "COUNT", "ACTION", "NOTE"), *rows]), sep="\n")
        print(
            "Identifiers that masks do not touch:",
            table([[line] for line in plan.identifiers or ["none found"]]),
            sep="\n",
        )
    return 0
