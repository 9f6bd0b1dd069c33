"""Decides whether a file that lies beside the recordings can be published as it is.

Only text and known layouts of lidar data pass, and only after all their bytes have been searched.
"""

import codecs
import os
import re
import string
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from pathlib import Path

import numpy as np

from kl_anon_core.media.bags.identifiers import tells_position
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.kinds import Kind, kind_of
from kl_anon_core.store.layout import PAGE, REPORT


class Doubt(StrEnum):
    """Why a file is left out."""

    UNREADABLE = "not readable"
    HIDDEN = "hidden"
    RAW = "a picture, video or bag that was not anonymised"
    PICTURE = "may hold a picture"
    POSITIONS = "may hold positions"
    PRIVATE = "holds a local path, a key or a report of kl-anon"
    UNKNOWN = "an archive, or of a format that cannot be checked"


_CHUNK, _OVERLAP = 1 << 22, 1 << 12  # bytes; a chunk holds whole numbers, and the overlap any signature
_HEAD = 1 << 14  # bytes in which a header, or a table's first rows, are looked for
_CONTROL = bytes([*range(9), *range(14, 26), *range(28, 32)])  # in no text
_DRAWINGS = (".svg", ".eps", ".ps", ".xpm", ".xbm", ".rtf", ".pdf")

_POSITION_NAME = re.compile(r"\.(gpx|km[lz]|nmea|fit|tcx|geojson|ubx|pos|igc)$|(?<![a-z])(gps|gnss|oxts|rtk)", re.I)
_LATITUDE, _LONGITUDE = (
    re.compile(rb"(?<![a-z])(%b)(?![a-z])" % names, re.I) for names in (b"lat|latitude", b"lon|lng|long|longitude")
)
_WRITTEN_POSITION = re.compile(
    rb"\b[NS] ?:? ?\d{1,2}\.\d{4,}[ ,]+[EW] ?:? ?\d|\d\.\d{4,}\W{0,4}[NS][ ,]+\d{1,3}\.\d{4,}\W{0,4}[EW]\b"
    rb"|\d(\xc2)?\xb0 ?\d{1,2}.{1,16}[NS]\b|GPS ?\(|\"coordinates\": ?\["
)
_DECIMAL = re.compile(rb"(?<![\w.])-?\d+\.(\d+)(?![\w.])")
_POSITION_DECIMALS = 4  # fewer place nothing to within a house
_ROWS, _RIDE_DEGREES = 50, 0.05  # over so many rows, a position moves no further than this

_ENCODED_PICTURE = re.compile(
    rb"data:(image|video)/|/9j/[24]|R0lGOD[dl]|UklGR|SUkqA|TU0AK|H4sIA|UEsDB|ffd8ffe|FFD8FFE|89504[eE]47"
)
_BASE64 = (string.ascii_letters + string.digits + "+/").encode()
_AS_RUNS = bytes(ord("a") if byte in _BASE64 else byte if byte == ord("\n") else ord(" ") for byte in range(256))
_BLOBS = (b"a" * 1000, *((b"a" * width + b"\n") * 12 for width in (64, 76)))  # a thumbnail takes more
_PRIVATE = re.compile(rb"/(home|Users)/[\w.-]+/|:\\{1,2}Users\\|PRIVATE KEY-----")

_CLOUD_FIELDS = re.compile(rb"^(?:FIELDS|property|element) .*", re.M)
_COLOUR = re.compile(rb"rgb|red|diffuse|f_dc|texture|\br g b\b| r$", re.I)
_NPY_SHAPE = re.compile(rb"'descr': '[<>|][fiu]\d'.*'shape': \(([\d, ]*)\)")
_MAX_COLUMNS = 5  # of a table of points; x, y, z and a colour take six
_MAX_SMALL_ARRAY = 256  # numbers, too few for a picture
_MAX_METRES, _LEAST_FLOAT = 1e5, 1e-20  # pixels that are read as floats fall outside these, and so do map coordinates
_MAX_SEMANTIC_KITTI_CLASS, _MAX_LIDARSEG_CLASS = 259, 31


def doubt_about(file: Path, name: str, private_paths: Sequence[bytes]) -> Doubt | None:
    """`name` is its path in the release. None if it can be published."""
    try:
        if not (file.is_file() and os.access(file, os.R_OK)):
            return Doubt.UNREADABLE
        if not _is_lidar_name(file) and kind_of(file) is not Kind.OTHER:
            return Doubt.RAW
        return _doubt_by_name(name) or _doubt_by_content(file, private_paths)
    except OSError:
        return Doubt.UNREADABLE


def _is_lidar_name(file: Path) -> bool:
    """Bare numbers may look like the start of anything, so their own checks decide."""
    return file.suffix in (".bin", ".label")


def _doubt_by_name(name: str) -> Doubt | None:
    below_input = name.partition("/")[2]
    if re.search(r"(^|/)\.", below_input):
        return Doubt.HIDDEN
    if Path(name).name in (REPORT, PAGE, "corrections.jsonl"):
        return Doubt.PRIVATE
    if name.lower().endswith(_DRAWINGS):
        return Doubt.PICTURE
    return Doubt.POSITIONS if _POSITION_NAME.search(below_input) else None


def _doubt_by_content(file: Path, private_paths: Sequence[bytes]) -> Doubt | None:
    head = next(_chunks(file, _HEAD), b"")
    is_cloud = head.startswith((b"ply\n", b"ply\r", b"# .PCD")) or file.suffix.lower() == ".pcd"
    if is_cloud and any(map(_COLOUR.search, _CLOUD_FIELDS.findall(head.replace(b"\r", b"")))):
        return Doubt.PICTURE
    fits = _binary_layout(file, head, is_cloud)
    if not fits and _is_text(head) and _has_positions(head):
        return Doubt.POSITIONS
    tail = b""
    for chunk in _chunks(file, _CHUNK):
        searched, tail = tail + chunk, chunk[-_OVERLAP:]
        if holds_picture(searched):
            return Doubt.PICTURE
        if not (fits or _is_text)(chunk):
            return Doubt.UNKNOWN
        if any(path in searched for path in private_paths):
            return Doubt.PRIVATE
        if not fits and (doubt := _doubt_about_text(searched)):
            return doubt
    return None


def _chunks(file: Path, size: int) -> Iterator[bytes]:
    """Text in UTF-16 is given as UTF-8."""
    with file.open("rb") as stream:
        is_wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) and not _is_lidar_name(file)
        stream.seek(0)
        chunks = iter(lambda: stream.read(size), b"")
        yield from (text.encode() for text in codecs.iterdecode(chunks, "utf-16", "replace")) if is_wide else chunks


def _is_text(data: bytes) -> bool:
    return len(data.translate(None, _CONTROL)) == len(data)


def _doubt_about_text(text: bytes) -> Doubt | None:
    if _ENCODED_PICTURE.search(text) or _has_blob(text):
        return Doubt.PICTURE
    if tells_position(text):
        return Doubt.POSITIONS
    return Doubt.PRIVATE if _PRIVATE.search(text) else None


def _has_blob(text: bytes) -> bool:
    """A long run of Base64. COCO's run lengths and lists of hashes have no letter after o."""
    text = text.replace(b"\r", b"")
    runs = text.translate(_AS_RUNS)
    for blob in _BLOBS:
        at = runs.find(blob)
        while at >= 0:
            if re.search(rb"[p-z]", text[at : at + len(blob)]):
                return True
            at = runs.find(blob, at + len(blob))
    return False


def _has_positions(head: bytes) -> bool:
    """By the names of columns or keys, by how a position is written, or by what the numbers look like."""
    if (_LATITUDE.search(head) and _LONGITUDE.search(head) and _DECIMAL.search(head)) or _WRITTEN_POSITION.search(head):
        return True
    rows = [numbers for line in head.splitlines()[:_ROWS] if (numbers := [*_DECIMAL.finditer(line)])]
    pairs = [{at: pair for at, two in enumerate(pairwise(row)) if (pair := _as_position(*two))} for row in rows]
    if any(len(row) == 2 and found for row, found in zip(rows, pairs, strict=True)):
        return True
    columns = set.intersection(*map(set, pairs)) if len(rows) > 1 else set()
    return any(0 < np.ptp([found[at] for found in pairs], axis=0).max() < _RIDE_DEGREES for at in columns)


def _as_position(*numbers: re.Match[bytes]) -> list[float] | None:
    """Labels in shares of a picture stay below 1."""
    values = [float(number[0]) for number in numbers]
    smaller, larger = sorted(map(abs, values))
    is_exact = all(len(number[1].rstrip(b"0")) >= _POSITION_DECIMALS - 1 for number in numbers)
    is_exact &= all(len(number[1]) >= _POSITION_DECIMALS for number in numbers)
    return values if is_exact and smaller <= 90 and 1 < larger <= 180 else None


def _binary_layout(file: Path, head: bytes, is_cloud: bool) -> Callable[[bytes], bool] | None:
    """The check that each chunk of a known kind of binary file must pass."""
    if is_cloud and _CLOUD_FIELDS.search(head):
        return bool
    if head.startswith(b"\x93NUMPY") and (declared := _NPY_SHAPE.search(head)):
        shape = [*map(int, re.findall(rb"\d+", declared[1]))]
        is_table = len(shape) == 2 and shape[1] <= _MAX_COLUMNS and b"f" in declared[0].partition(b",")[0]
        return bool if is_table or np.prod(shape) <= _MAX_SMALL_ARRAY else None
    if file.name.endswith("_lidarseg.bin"):
        return lambda chunk: int(np.frombuffer(chunk, np.uint8).max()) <= _MAX_LIDARSEG_CLASS
    if file.stat().st_size % 4 or not _is_lidar_name(file):
        return None
    if file.suffix == ".label":
        return lambda chunk: int(np.frombuffer(chunk, "<u2")[::2].max()) <= _MAX_SEMANTIC_KITTI_CLASS
    return _are_points


def _are_points(chunk: bytes) -> bool:
    """Floats of a size that distances have, as in KITTI and nuScenes. A picture in floats has none below zero."""
    values = np.frombuffer(chunk, "<f4")
    with np.errstate(invalid="ignore"):
        sizes = np.abs(values)
        is_in_range = ((sizes < _MAX_METRES) & ((sizes > _LEAST_FLOAT) | (sizes == 0))).all()
    return bool(is_in_range and (len(values) <= _MAX_SMALL_ARRAY or values.min() < 0))
