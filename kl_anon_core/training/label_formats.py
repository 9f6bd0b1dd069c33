"""Reads the boxes in one folder's COCO, YOLO or Pascal VOC files."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

import numpy as np
from PIL import ExifTags, Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.orientation import EXIF_ORIENTATIONS, upright_size
from kl_anon_core.settings.yaml_text import parse_yaml

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"}
MAX_LABEL_BYTES = 1 << 30


@dataclass(frozen=True)
class Box:
    kind: str  # plate, face or head; while a file is being read, the name of its class
    edges: tuple[float, ...]  # left, top, right, bottom in upright pixels
    ignored: bool = False  # a crowd, or marked as too hard


Labels = dict[Path, list[Box]]


def read_labels(folder: Path) -> Labels:
    """Those of the first format that the folder has; empty if it has none."""
    return _coco(folder) or _voc(folder) or _yolo(folder)


def _listed(folder: Path, *patterns: str) -> list[Path]:
    found = {path for pattern in patterns for path in folder.glob(pattern)}
    return sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))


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
        OverflowError,
        Image.DecompressionBombError,
    ) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())
        broken = "it is not well formed: " if isinstance(error, json.JSONDecodeError | SyntaxError) else ""
        raise KlAnonError(f"cannot read the labels in {file}: {broken}{cause}") from error


def _box(name: Any, edges: list[float], ignored: Any = False) -> Box:
    if len(edges) != 4 or not np.isfinite(edges).all() or edges[0] > edges[2] or edges[1] > edges[3]:
        raise ValueError(f"{[*map(float, edges)]} is not the left, top, right and bottom of a box")
    return Box(str(name).strip(), tuple(map(float, edges)), str(ignored).strip().lower() in ("1", "1.0", "true"))


def _geometry(image: Path) -> tuple[tuple[int, int], int, bool]:
    """The stored size, the turn that makes it upright, and whether a mirroring comes first."""
    with Image.open(image) as opened:
        # Asking a PNG for its EXIF would decode all of it.
        exif = opened.getexif() if opened.format != "PNG" or "exif" in opened.info else {}
        return opened.size, *EXIF_ORIENTATIONS.get(exif.get(ExifTags.Base.Orientation, 1), (0, False))


def _on_upright(boxes: list[Box], image: Path, width: Any, height: Any) -> list[Box]:
    """Labelling tools differ in whether they obey a photo's orientation tag. The size that they state tells which."""
    try:
        stated = round(float(width)), round(float(height))
    except (TypeError, ValueError, OverflowError):
        stated = 0, 0
    if not all(stated):  # many tools state none
        return boxes
    stored, turn, mirrored = _geometry(image)
    if stated == upright_size(*stored, turn):
        return boxes
    if stated != stored:
        raise ValueError("they are for {} at {}x{}, but it is {}x{}".format(image.name, *stated, *stored))
    turned = []
    for box in boxes:
        left, top, right, bottom = box.edges
        left, right = (stored[0] - right, stored[0] - left) if mirrored else (left, right)
        edges = (
            (stored[1] - bottom, left, stored[1] - top, right)
            if turn == 90
            else (top, stored[0] - right, bottom, stored[0] - left)
        )
        turned.append(replace(box, edges=edges))
    return turned


def _image_paths(folder: Path) -> list[Path]:
    listed = _listed(folder, "**/*", "*/**/*")  # the second goes into a linked folder
    return [path for path in listed if path.suffix.lower() in IMAGE_SUFFIXES]


def _key(name: str) -> str:
    """Windows and macOS keep neither the case nor the composition of a name."""
    return unicodedata.normalize("NFC", name).casefold()


class _Images:
    """Finds an image by the name that a label file gives it, which may be a path on another computer."""

    def __init__(self, folder: Path) -> None:
        self._by_stem = defaultdict(list)
        for path in _image_paths(folder):
            self._by_stem[_key(path.stem)].append(path)

    def named(self, *names: str) -> Path:
        """By the first name that fits one image."""
        for name in names:
            wanted = PureWindowsPath(name.strip())  # which takes either slash
            found = self._by_stem[_key(wanted.stem)]
            for depth in range(1, len(wanted.parts) + 1):
                found = [path for path in found if path.parts[-depth:] == wanted.parts[-depth:]] or found
            if len(found) == 1:
                return found[0]
        raise ValueError(f"{len(found) or 'no'} images are named {names[-1]}")


def _coco(folder: Path) -> Labels:
    images: Labels = defaultdict(list)
    for file in _listed(folder, "*.[Jj][Ss][Oo][Nn]", "[Aa]nnotations/*.json", "labels/*.json"):
        with _reading(file) as data:
            content = json.loads(data)
            if not isinstance(content, dict) or "images" not in content or file.name.startswith("captions_"):
                continue
            finder = _Images(folder)
            categories, listed = _by_id(content, "categories"), _by_id(content, "images")
            boxes: dict[str, list[Box]] = {number: [] for number in listed}
            for item in content["annotations"]:
                image, category = _id(item["image_id"]), _id(item["category_id"])
                if image not in listed or category not in categories:
                    raise ValueError(f"a box has image_id {image} and category_id {category}, and one is not listed")
                x, y, width, height = map(float, item["bbox"])
                ignored = item.get("iscrowd") or item.get("ignore")
                boxes[image].append(_box(categories[category]["name"], [x, y, x + width, y + height], ignored))
            for number, entry in listed.items():
                path = finder.named(entry["file_name"])
                images[path] += _on_upright(boxes[number], path, entry.get("width"), entry.get("height"))
    return images


def _id(value: Any) -> str:
    return str(value).strip().removesuffix(".0")


def _by_id(content: dict[str, Any], section: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for entry in content[section]:
        if entries.setdefault(_id(entry["id"]), entry) != entry:
            raise ValueError(f"two {section} have the id {entry['id']}")
    return entries


def _yolo(folder: Path) -> Labels:
    names = _yolo_names(folder)
    if not (names or (folder / "labels").is_dir()):
        return {}
    images: Labels = {}
    has_labels = False
    for path in _image_paths(folder):
        apart = folder.joinpath(*("labels" if part == "images" else part for part in path.relative_to(folder).parts))
        images[path] = []
        for file in [*filter(Path.is_file, (apart.with_suffix(".txt"), path.with_suffix(".txt")))][:1]:
            has_labels = True
            with _reading(file) as data:
                lines = [line.partition("#")[0].split() for line in data.decode("utf-8-sig").splitlines()]
                stored, turn, _ = _geometry(path)
                images[path] = [_yolo_box(row, names, upright_size(*stored, turn)) for row in lines if row]
    return images if has_labels else {}


def _yolo_names(folder: Path) -> dict[int, str]:
    names: dict[int, str] = {}
    for file in _listed(folder, "classes.txt", "labels/classes.txt", "images/classes.txt", "*.names"):
        with _reading(file) as data:
            names = dict(enumerate(filter(str.strip, data.decode("utf-8-sig").splitlines())))
    for file in _listed(folder, "*.yaml", "*.yml"):
        with _reading(file) as data:
            content = parse_yaml(data)
            if listed := isinstance(content, dict) and content.get("names"):
                listed = listed.split(",") if isinstance(listed, str) else listed
                pairs = listed.items() if isinstance(listed, dict) else enumerate(listed)
                names = {int(number): str(name) for number, name in pairs}
    return names


def _yolo_box(row: list[str], names: dict[int, str], size: tuple[int, int]) -> Box:
    number, values = float(row[0]), np.array(row[1:], float)
    if len(values) < 4 or not -0.5 <= values.min() <= values.max() <= 1.5:
        raise ValueError(f"'{' '.join(row)}' is not a class and a box in shares of the image")
    if not number.is_integer() or (names and number not in names):
        raise ValueError(f"class {row[0]} has no name")
    # A sixth column is a score; more are the corners of an outline.
    points = values.reshape(-1, 2) if len(values) > 5 else values[:2] + values[2:4] * [[-0.5], [0.5]]
    return _box(names.get(int(number), int(number)), [*(points.min(axis=0) * size), *(points.max(axis=0) * size)])


def _voc(folder: Path) -> Labels:
    files = _listed(folder, "*.[Xx][Mm][Ll]", "[Aa]nnotations/*.xml", "labels/*.xml")
    finder = _Images(folder) if files else None
    images: Labels = defaultdict(list)
    for file in files:
        with _reading(file) as data:
            root = ElementTree.fromstring(data)
            if finder and root.tag.rpartition("}")[2] == "annotation":
                path = finder.named(f"{file.stem}.*", root.findtext("{*}filename") or file.stem)
                boxes = [box for item in root.iterfind(".//{*}object") for box in _voc_boxes(item)]
                size = (root.findtext("{*}size/{*}" + side) for side in ("width", "height"))
                images[path] += _on_upright(boxes, path, *size)
    return images


def _voc_boxes(item: ElementTree.Element) -> Iterator[Box]:
    """An object and its parts, such as a person's head."""
    for part in item, *item.iterfind("{*}part"):
        edges = [part.findtext("{*}bndbox/{*}" + edge) for edge in ("xmin", "ymin", "xmax", "ymax")]
        if not all(edges) or not part.findtext("{*}name"):
            raise ValueError("an object lacks its name, or a bndbox with xmin, ymin, xmax and ymax")
        yield _box(part.findtext("{*}name"), [float(edge or "") for edge in edges], item.findtext("{*}difficult"))
