"""Rebuild or fine-tune the finder."""

import argparse
from pathlib import Path

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.labelled import add_sets, sets_from
from kl_anon_core.cli.terminal import printable
from kl_anon_core.errors import KlAnonError
from kl_anon_core.extras import require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [SETS...] [--pool PHOTOS] [--footage INPUT...] -o OUT [options]"
    add = parser.add_argument
    add_sets(parser, "*")
    add("--pool", type=Path, metavar="PHOTOS", help="the public photos, as kl-anon pool wrote them")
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
        nargs="*",
        type=int,
        metavar="WIDTH",
        help="start a new network, with the shipped widths or these: at strides 4, 8, 16 and 32, and the pyramid's",
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    if not (arguments.sets or arguments.pool or arguments.footage):
        raise KlAnonError("give labelled SETS, public photos with --pool, or recordings with --footage")
    if not (arguments.minutes >= 0 and arguments.teacher_minutes >= 0):
        raise KlAnonError("--minutes and --teacher-minutes must be 0 or more")
    widths = arguments.rebuild
    if widths and not (len(widths) in (4, 5) and all(8 <= width <= 1024 for width in widths)):
        raise KlAnonError("--rebuild takes four or five widths from 8 to 1024")
    settings = settings_from(arguments)
    require("train", "kl-anon train")
    from kl_anon_core.detect.finder.model import FLOAT_FILE, PART_FINDER_FILE, SHIPPED
    from kl_anon_core.detect.finder.network import Widths, load_network
    from kl_anon_core.training import recipe
    from kl_anon_core.training.photos import photos_of, preloaded
    from kl_anon_core.training.pool import read_pool

    out = arguments.out
    start: Path | Widths = Path(settings.part_finder or SHIPPED).expanduser()
    if widths is not None:
        start = Widths(*widths, *load_network(SHIPPED / FLOAT_FILE).widths[len(widths) :])
    if isinstance(start, Path) and not (start / FLOAT_FILE).is_file():
        if (start / PART_FINDER_FILE).is_file():
            raise KlAnonError(
                f"{start} is of release 0.1: it still runs, but train without --part-finder for a new one"
            )
        raise KlAnonError(f"{start} holds no finder")
    if (out / PART_FINDER_FILE).exists():
        raise KlAnonError(f"{out} holds a part finder of release 0.1; name a new folder")
    if (out / FLOAT_FILE).exists() and not (isinstance(start, Path) and out.samefile(start)):
        raise KlAnonError(f"{out} holds a finder; name a new folder, or go on training it with --part-finder {out}")
    photos = preloaded([photo for one in sets_from(arguments) for photo in photos_of(one)])
    public = preloaded(read_pool(arguments.pool)) if arguments.pool else []
    out.mkdir(parents=True, exist_ok=True)
    if photos and arguments.teacher_minutes:
        photos = recipe.complete_labels(photos, out, arguments.teacher_minutes, settings)
    elif photos:
        photos = recipe.with_carriers(photos, settings)
    if arguments.footage:
        from kl_anon_core.training.footage import label_footage

        photos += label_footage(arguments.footage, settings)
    recipe.train(photos + public, out, start, arguments.minutes, settings)
    print(printable(f"Use it with: kl-anon run INPUT -o OUT --part-finder {out}"))
    return 0
