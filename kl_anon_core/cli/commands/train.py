"""Rebuild or fine-tune the part finder."""

import argparse
from pathlib import Path

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.labelled import add_sets, sets_from
from kl_anon_core.cli.terminal import printable
from kl_anon_core.errors import KlAnonError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [SETS...] [--footage INPUT...] -o OUT [options]"
    add = parser.add_argument
    add_sets(parser, "*")
    add("--footage", nargs="+", default=[], type=Path, metavar="INPUT", help="recordings, which --profile labels")
    add("-o", "--out", required=True, type=Path, help="the folder for the weights, to be given to --part-finder")
    add("--minutes", type=float, default=15, help="how long to train; 0 only measures and quantises (default: 15)")
    add(
        "--teacher-minutes",
        type=float,
        default=0,
        help="first train a teacher this long to box what SETS leave unboxed",
    )
    add(
        "--rebuild",
        nargs=4,
        type=int,
        metavar="WIDTH",
        help="start from ImageNet with these stage widths, not from --part-finder",
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    if not arguments.sets and not arguments.footage:
        raise KlAnonError("give labelled SETS, or recordings with --footage")
    if not (arguments.minutes >= 0 and arguments.teacher_minutes >= 0):
        raise KlAnonError("--minutes and --teacher-minutes must be 0 or more")
    if not all(8 <= width <= 64 << stage for stage, width in enumerate(arguments.rebuild or ())):
        raise KlAnonError("--rebuild takes widths from 8 up to ResNet-18's: 64 128 256 512")
    settings = settings_from(arguments)
    from kl_anon_core.detect.part_finder import FLOAT_FILE, SHIPPED
    from kl_anon_core.training import recipe
    from kl_anon_core.training.photos import photos_of, preloaded

    out, start = arguments.out, arguments.rebuild or Path(settings.part_finder or SHIPPED)
    if isinstance(start, Path) and not (start / FLOAT_FILE).is_file():
        raise KlAnonError(f"{start} holds no part finder")
    if (out / FLOAT_FILE).exists() and not (isinstance(start, Path) and out.samefile(start)):
        raise KlAnonError(
            f"{out} holds a part finder; name a new folder, or go on training it with --part-finder {out}"
        )
    photos = preloaded([photo for one in sets_from(arguments) for photo in photos_of(one)])
    out.mkdir(parents=True, exist_ok=True)
    if arguments.teacher_minutes:
        photos = recipe.complete_labels(photos, out, arguments.teacher_minutes, settings)
    if arguments.footage:
        from kl_anon_core.training.footage import label_footage

        photos += label_footage(arguments.footage, settings)
    recipe.train(photos, out, start, arguments.minutes, settings)
    print(printable(f"Use it with: kl-anon run INPUT -o OUT --part-finder {out}"))
    return 0
