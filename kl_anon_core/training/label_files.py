"""Finds sets of labelled images, and tells which of their classes are plates, faces and heads."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from natsort import natsorted

from kl_anon_core.errors import KlAnonError
from kl_anon_core.training.label_classes import OTHER, kind_of
from kl_anon_core.training.label_formats import Labels, read_labels

_NAMES_SHOWN = 8


@dataclass(frozen=True)
class LabelledSet:
    folder: Path
    images: Labels
    classes: dict[str, str] = field(default_factory=dict)  # what each class with boxes was taken for


def read_sets(root: Path, classes: Mapping[str, str] | None = None) -> list[LabelledSet]:
    """The set in a folder, or else those in the folders below it. `classes` gives kinds that names do not tell."""
    if not root.is_dir():
        raise KlAnonError(f"{root} is not a folder; name the folder that holds the images and their labels")
    if not (sets := [_sort_classes(*found, classes or {}) for found in _find_sets(root, set())]):
        raise KlAnonError(f"{root} holds no images with COCO (.json), YOLO (.txt) or VOC (.xml) labels")
    return sets


def _find_sets(folder: Path, seen: set[Path]) -> Iterator[tuple[Path, Labels]]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    if images := read_labels(folder):
        yield folder, images
        return
    for child in natsorted(filter(Path.is_dir, folder.glob("[!.]*")), key=str):
        yield from _find_sets(child, seen)


def _sort_classes(folder: Path, images: Labels, given: Mapping[str, str]) -> LabelledSet:
    names = natsorted({box.kind for boxes in images.values() for box in boxes})
    kinds = {name: given.get(name) or kind_of(name) for name in names}
    if set(kinds.values()) == {OTHER} and kinds.keys() - given.keys():
        raise KlAnonError(
            f"{folder}: no class is named like a plate, face or head ({', '.join(names[:_NAMES_SHOWN])}); "
            f"rename them, or tell kl-anon eval what they are, as in --classes '{names[0]}=plate'"
        )
    wanted = {
        # A box that two label files both give is one box.
        path: list(
            dict.fromkeys(replace(box, kind=kinds[box.kind]) for box in images[path] if kinds[box.kind] != OTHER)
        )
        for path in natsorted(images, key=str)
    }
    return LabelledSet(folder, wanted, kinds)
