"""The arguments that name labelled sets, for the commands that read them."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from kl_anon_core.errors import KlAnonError
from kl_anon_core.training.label_classes import KINDS

if TYPE_CHECKING:
    from kl_anon_core.training.label_files import LabelledSet


def add_sets(parser: argparse.ArgumentParser, nargs: str) -> None:
    add = parser.add_argument
    add("sets", nargs=nargs, type=Path, metavar="SETS", help="folders of images with COCO, YOLO or VOC labels")
    text = f"what a class is where its name does not tell: {', '.join(KINDS)}"
    add("--classes", nargs="+", action="extend", default=[], metavar="NAME=KIND", help=text)


def sets_from(arguments: argparse.Namespace) -> list["LabelledSet"]:
    from kl_anon_core.training.label_files import read_sets

    classes = {name: kind for name, _, kind in (pair.rpartition("=") for pair in arguments.classes)}
    if "" in classes or not set(classes.values()) <= set(KINDS):
        raise KlAnonError(f"--classes takes NAME=KIND, where KIND is one of {', '.join(KINDS)}")
    sets = list({one.folder.resolve(): one for root in arguments.sets for one in read_sets(root, classes)}.values())
    if unknown := classes.keys() - {name for one in sets for name in one.classes}:
        raise KlAnonError(f"--classes: no box has the class {min(unknown)}")
    return sets
