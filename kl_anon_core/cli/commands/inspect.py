"""Show what a run would do with each topic or stream, and the identifiers that masks do not touch."""

import argparse
from pathlib import Path

from kl_anon_core.cli.commands.run import INPUT_HELP, passed_over
from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable, table
from kl_anon_core.errors import KlAnonError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... [options]"
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help=INPUT_HELP)
    add_settings(parser)


def _scope(recording: object) -> str:
    from kl_anon_core.media.bags import Bag

    if isinstance(recording, Bag):
        return "Only each topic's type and first messages were looked into. Other text and numbers may identify too."
    return "Only the kinds of streams and metadata were looked into, and not what the pictures show."


def main(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments, device="cpu")  # no model runs, so do not look for a GPU
    from kl_anon_core.run.inputs.checks import plan_of
    from kl_anon_core.run.inputs.finding import find_inputs

    inputs, unopened = find_inputs(arguments.inputs), []
    for source in inputs.sources:
        try:
            recording = source.open(settings)
            path, plan = source.path, plan_of(recording, settings)
        except (KlAnonError, OSError) as error:
            if len(inputs.sources) == 1:
                raise
            unopened.append(source.name)
            print(printable(str(source.path)), table([[f"Cannot be opened: {error}"]]), sep="\n")
            continue
        rows = [
            (one.name, one.type, "?" if one.count is None else one.count, one.action.replace("_", " "), one.note)
            for one in plan.treatments
        ]
        print(printable(str(path)), table([("NAME", "TYPE", "COUNT", "ACTION", "NOTE"), *rows]), sep="\n")
        lines = [*(plan.identifiers or ["none recognised in what was looked into"]), _scope(recording)]
        print("Identifiers that masks do not touch:", table([[line] for line in lines]), sep="\n")
    for skipped in inputs.skipped:
        print(printable(passed_over(skipped)))
    if unopened:
        raise KlAnonError(f"{len(unopened)} of {len(inputs.sources)} recordings cannot be opened, first {unopened[0]}")
    return 0
