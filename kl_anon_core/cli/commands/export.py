"""Write the masks, vehicles and people of an output as model-labelled boxes with tracks."""

import argparse
from pathlib import Path

from kl_anon_core.cli.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="the output folder of a run, or of a ride")
    add("--format", required=True, choices=("coco", "cvat", "mot"))
    add(
        "-o",
        "--output",
        type=Path,
        metavar="DIR",
        help="a new or empty folder, or an export to replace (default: OUT_FORMAT, beside OUT)",
    )


def main(arguments: argparse.Namespace) -> int:
    from kl_anon_core.release.export import export

    folder = arguments.output or Path(f"{arguments.out.resolve()}_{arguments.format}")
    counts = export(arguments.out, folder, arguments.format)
    print(f"Model-labelled boxes: {counts['boxes']:,}. Frames: {counts['frames']:,}.")
    print(printable(f"Export: {folder}"))
    return 0
