"""Reads sets of images whose plates, faces and heads are boxed in COCO, YOLO or Pascal VOC files."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

import numpy as np
import yaml
from natsort import natsorted
from PIL import Image

from kl_anon_core.errors import KlAnonError

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"}
MAX_LABEL_BYTES = 1 << 30
_KINDS = {
    "plate": re.compile(r"plates?\b|licen[cs]e|^lp$"),
    "face": re.compile(r"\bfaces?\b"),
    "head": re.compile(r"\bheads?\b(?! ?(light|lamp))|helmet|hard ?hat"),
}


@dataclass(frozen=True)
class Box:
    kind: str  # plate, face or head
    edges: tuple[float, ...]  # left, top, right, bottom in pixels
    ignored: bool = False  # a crowd, or marked as too hard


@dataclass(frozen=True)
class LabelledSet:
    folder: Path
    images: dict[Path, list[Box]]


def read_sets(root: Path) -> list[LabelledSet]:
    """The set in a folder, or else those in the folders below it."""
    if not root.is_dir():
        raise KlAnonError(f"{root} is not a folder")
    if not (sets := list(_find_sets(root))):
        raise KlAnonError(f"{root} holds no images with COCO (.json), YOLO (data.yaml) or VOC (.xml) labels")
    return sets


def _find_sets(folder: Path) -> Iterator[LabelledSet]:
    for read in _coco, _yolo, _voc:
        if images := read(folder):
            yield LabelledSet(folder, dict(natsorted(images.items(), key=lambda item: str(item[0]))))
            return
    for child in natsorted(filter(Path.is_dir, _listed(folder, "*")), key=str):
        yield from _find_sets(child)


def _listed(folder: Path, *patterns: str) -> list[Path]:
    return sorted({path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith(".")})


@contextmanager
def _reading(file: Path) -> Iterator[bytes]:
    try:
        if file.stat().st_size > MAX_LABEL_BYTES:
            raise ValueError("it is larger than 1 GiB")
        yield file.read_bytes()
    except (
        OSError,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        SyntaxError,
        yaml.YAMLError,
    ) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())
        raise KlAnonError(f"cannot read the labels in {file}: {cause}") from error


def _boxes(name: str, edges: list[float], ignored: bool = False) -> list[Box]:
    """One box, or none if its class is not one that is hidden."""
    if len(edges) != 4 or not np.isfinite(edges).all() or edges[0] > edges[2] or edges[1] > edges[3]:
        raise ValueError(f"{edges} is no box")
    words = re.sub(r"[-_\s]+", " ", name.lower()).strip()
    return [Box(kind, tuple(edges), ignored) for kind, pattern in _KINDS.items() if pattern.search(words)][:1]


class _Images:
    """Finds an image by the name that a label file gives it, which may be a path on another computer."""

    def __init__(self, folder: Path) -> None:
        self.paths = [path for path in _listed(folder, "**/*") if path.suffix.lower() in IMAGE_SUFFIXES]
        self._by_stem = defaultdict(list)
        for path in self.paths:
            self._by_stem[path.stem].append(path)

    def named(self, name: str) -> Path:
        wanted = PureWindowsPath(name.strip())  # which takes either slash
        found = self._by_stem[wanted.stem]
        for depth in range(1, len(wanted.parts) + 1):
            found = [path for path in found if path.parts[-depth:] == wanted.parts[-depth:]] or found
        if len(found) != 1:
            raise ValueError(f"{len(found) or 'no'} images are named {name}")
        return found[0]


def _coco(folder: Path) -> dict[Path, list[Box]]:
    images: dict[Path, list[Box]] = {}
    for file in _listed(folder, "*.json", "annotations/*.json"):
        with _reading(file) as data:
            content = json.loads(data)
            if not isinstance(content, dict) or "images" not in content:
                continue
            finder = _Images(folder)
            names = {str(category["id"]): category["name"] for category in content["categories"]}
            paths = {str(image["id"]): finder.named(image["file_name"]) for image in content["images"]}
            images |= {path: [] for path in paths.values() if path not in images}
            for box in content["annotations"]:
                x, y, width, height = map(float, box["bbox"])
                edges, ignored = [x, y, x + width, y + height], bool(int(box.get("iscrowd") or 0))
                images[paths[str(box["image_id"])]] += _boxes(names[str(box["category_id"])], edges, ignored)
    return images


def _yolo(folder: Path) -> dict[Path, list[Box]]:
    names: dict[int, str] = {}
    for file in _listed(folder, "classes.txt", "labels/classes.txt", "*.names"):
        with _reading(file) as data:
            names = dict(enumerate(filter(str.strip, data.decode("utf-8-sig").splitlines())))
    for file in _listed(folder, "*.yaml", "*.yml"):
        with _reading(file) as data:
            content = yaml.safe_load(data)
            if listed := isinstance(content, dict) and content.get("names"):
                pairs = listed.items() if isinstance(listed, dict) else enumerate(listed)
                names = {int(number): str(name) for number, name in pairs}
    images: dict[Path, list[Box]] = {}
    for path in _Images(folder).paths if names else ():
        beside = folder.joinpath(*("labels" if part == "images" else part for part in path.relative_to(folder).parts))
        images[path] = []
        for file in filter(Path.is_file, {path.with_suffix(".txt"), beside.with_suffix(".txt")}):
            with _reading(file) as data:
                rows = [line.split() for line in data.decode("utf-8-sig").splitlines() if line.strip()]
                size = _upright_size(path)
                images[path] = [box for row in rows for box in _yolo_row(row, names, size)]
    return images


def _yolo_row(row: list[str], names: dict[int, str], size: tuple[int, ...]) -> list[Box]:
    number, values = int(float(row[0])), np.array(row[1:], float)
    if number not in names or len(values) < 4 or values.max() > 1.5:
        raise ValueError(f"'{' '.join(row)}' is not a known class and shares of the image")
    # A sixth column is a score; more are the corners of an outline.
    points = values.reshape(-1, 2) if len(values) > 5 else values[:2] + values[2:4] * [[-0.5], [0.5]]
    return _boxes(names[number], [*(points.min(axis=0) * size), *(points.max(axis=0) * size)])


def _upright_size(path: Path) -> tuple[int, ...]:
    with Image.open(path) as image:
        return image.size[::-1] if image.getexif().get(0x0112, 1) > 4 else image.size


def _voc(folder: Path) -> dict[Path, list[Box]]:
    files = _listed(folder, "*.xml", "[Aa]nnotations/*.xml", "labels/*.xml")
    finder = _Images(folder) if files else None
    images: dict[Path, list[Box]] = {}
    for file in files:
        with _reading(file) as data:
            root = ElementTree.fromstring(data)
            if finder and root.tag == "annotation":
                boxes = images[finder.named(f"{file.stem}.*")] = []
                for item in root.iterfind("object"):
                    edges = [float(item.findtext(f"bndbox/{edge}", "")) for edge in ("xmin", "ymin", "xmax", "ymax")]
                    boxes += _boxes(item.findtext("name", ""), edges, item.findtext("difficult", "").strip() == "1")
    return images
