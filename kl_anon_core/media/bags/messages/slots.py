"""Tells what a byte array holds, trusting its content over its labels, and turns still pictures to and from bytes."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from kl_anon_core.frames import Picture, Plane, Redacted, Rgb
from kl_anon_core.media.bags.messages import signatures
from kl_anon_core.media.bags.messages.codec import Part, declared_array, has_sides, main_array
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.image_files import decode_image, encode_image, image_format
from kl_anon_core.media.images.base import ImagePicture
from kl_anon_core.media.raw_pixels import BAYER_CODES, Encoding, Mosaic, RawPicture, parse_encoding
from kl_anon_core.media.recording import WithheldError

_START_CODE = re.compile(rb"\0\0\0?\x01([\x01-\x7f]|\0\x01)")
_SUPPORTED_LABEL = re.compile(r"jpe?g|png|webp|tiff", re.IGNORECASE)
_GRID_TYPE = re.compile(r"grid|map", re.IGNORECASE)
_DEPTH_WORDS = {"depth", "disparity"}
_LIGHT_WORDS = {"ir", "nir", "infra", "infrared", "amplitude", "intensity", "reflectivity", "thermal", "gray", "grey"}
_DEPTH_HEADER_BYTES = 12  # compressedDepth's, before its PNG
_MIN_GUESSED_SIDE = 16
_GUESSED_ENCODINGS = {1: "mono8", 3: "bgr8", 4: "bgra8"}  # by bytes a pixel


class Kind(Enum):
    RAW = auto()
    IMAGE = auto()
    VIDEO = auto()
    DEPTH = auto()
    DAMAGED = auto()  # labelled with a supported format that it is not in
    UNSUPPORTED = auto()


@dataclass(frozen=True)
class Slot:
    """A byte array that holds a picture, or is meant to."""

    part: Part
    array: str
    kind: Kind
    path: str  # empty for a plain image message
    label: str = ""  # its encoding or format
    raster: tuple[int, int, Encoding] | None = None  # width, height and encoding of raw pixels
    header_bytes: int = 0

    @property
    def data(self) -> Buffer:
        return self.part.arrays[self.array]


def general_path(path: str) -> str:
    return re.sub(r"\[[^]]*]", "[]", path)


def find_slots(part: Part, name: str, is_depth: bool = False, video_paths: Collection[str] = ()) -> list[Slot]:
    """`name` is the topic's. `video_paths` hold video even where a frame is too small to be recognised."""
    slots = []
    declared = declared_array(part.type, part.fields, part.arrays)
    for array, data in part.arrays.items():
        is_main = array == main_array(part.arrays) and (array in (declared, "data") or not part.path)
        path = part.path if is_main else f"{part.path}.{array}"
        labels = (part.fields.get(key) for key in ("encoding", "format")) if is_main else ()
        label = next((label for label in labels if isinstance(label, str)), "")
        raster = _raster(part, label, len(data)) if array == main_array(part.arrays) else None
        words = set(re.findall(r"[a-z]+", re.sub(r"depth_to_[a-z]+", "depth", _snake_case(name + path))))
        is_light = not is_depth and not _LIGHT_WORDS.isdisjoint(words)
        may_be_depth = is_depth or not (is_light or _DEPTH_WORDS.isdisjoint(words))
        header_bytes = 0
        if not len(data):
            continue
        if "compresseddepth" in label.lower() and not image_format(data):
            header_bytes = _DEPTH_HEADER_BYTES
            is_png = image_format(data[header_bytes:]) == "png"
            is_shown = is_light or (is_png and not _is_deep_grey_png(data[header_bytes:]))
            kind = Kind.DEPTH if not is_shown else Kind.IMAGE if is_png else Kind.UNSUPPORTED
        else:
            is_video = bool(_START_CODE.match(data)) and (
                array == declared
                or general_path(path) in video_paths
                or signatures.is_video_slice(data)
                or signatures.holds_picture(data, within=4096)
            )
            kind = _kind(data, raster, is_video, may_be_depth)
            if kind is Kind.UNSUPPORTED and array != declared:
                continue
            if kind is Kind.UNSUPPORTED and _SUPPORTED_LABEL.search(label):
                kind = Kind.DAMAGED
        slots.append(Slot(part, array, kind, path, label, raster, header_bytes))
    return slots


def _kind(data: Buffer, raster: tuple[int, int, Encoding] | None, is_video: bool, may_be_depth: bool) -> Kind:
    # One row or column of bytes is how some drivers wrap a compressed frame.
    fits = raster and min(raster[:2]) > 1 and len(data) >= raster[0] * raster[1] * raster[2].pixel_bytes
    if image_format(data) and (not fits or signatures.starts_with_picture(data)):
        return Kind.DEPTH if may_be_depth and _is_deep_grey_png(data) else Kind.IMAGE
    if is_video and not fits and not (raster and len(data) <= 4):
        return Kind.VIDEO
    if raster:
        return Kind.DEPTH if may_be_depth and raster[2].may_be_depth else Kind.RAW
    return Kind.UNSUPPORTED


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def _is_deep_grey_png(data: Buffer) -> bool:
    return image_format(data) == "png" and bytes(data[24:26]) == b"\x10\0"


def _number(fields: Mapping[str, Any], name: str) -> int:
    return int(value) if isinstance(value := fields.get(name), int) else 0


def _raster(part: Part, label: str, size: int) -> tuple[int, int, Encoding] | None:
    """Where a custom type names no encoding, its size has to fit its sides exactly."""
    width = height = 0
    if has_sides(part.fields):
        width, height = _number(part.fields, "width"), _number(part.fields, "height")
        if encoding := parse_encoding(label):
            return width, height, encoding
    elif part.type.endswith("MultiArray") and len(sides := getattr(part.fields.get("layout"), "dim", [])) in (2, 3):
        height, width = sides[0].size, sides[1].size
    if _GRID_TYPE.search(part.type):
        return None
    if not label and min(width, height) >= _MIN_GUESSED_SIDE and size % (width * height) == 0:
        encoding = parse_encoding(_GUESSED_ENCODINGS.get(size // (width * height), ""))
        return (width, height, encoding) if encoding else None
    return None


@dataclass(frozen=True)
class _Wrapped(Picture):
    """A compressed image with a header before it, or with a Bayer mosaic in it."""

    image: Picture
    view: Picture
    header: bytes

    @property
    def size(self) -> tuple[int, int]:
        return self.view.size

    def planes(self) -> list[Plane]:
        return self.view.planes()

    def rgb(self) -> Rgb:
        return self.view.rgb()


def still_picture(slot: Slot, turn: int) -> Picture:
    if slot.kind is Kind.RAW and slot.raster:
        step, is_bigendian = _number(slot.part.fields, "step"), bool(slot.part.fields.get("is_bigendian"))
        return RawPicture(slot.data, *slot.raster, step, is_bigendian, turn)
    if slot.kind is not Kind.IMAGE:
        raise WithheldError("the data is in no supported image format")
    header, data = bytes(slot.data[: slot.header_bytes]), slot.data[slot.header_bytes :]
    mosaic = re.match(rf"bayer_({'|'.join(BAYER_CODES)})", slot.label.lower())
    image = decode_image(data, 0 if mosaic else turn)
    planes = image.planes() if mosaic else []
    if mosaic and len(planes) == 1 and planes[0].samples.size == image.size[0] * image.size[1]:
        samples = planes[0].samples
        return _Wrapped(image, Mosaic(samples if samples.ndim == 2 else samples[..., 0], mosaic[1], turn), header)
    image = decode_image(data, turn) if mosaic and turn else image
    return _Wrapped(image, image, header) if header else image


def is_damaged(picture: Picture) -> bool:
    """Whether only a part of a compressed image could be decoded."""
    image = picture.image if isinstance(picture, _Wrapped) else picture
    return isinstance(image, ImagePicture) and image.is_damaged


def picture_bytes(redacted: Redacted) -> bytes | bytearray:
    """What takes the place of the `data` that the picture came from."""
    picture = redacted.picture
    if isinstance(picture, RawPicture):
        return picture.data
    if isinstance(picture, _Wrapped):
        return picture.header + encode_image(Redacted(redacted.id, picture.image, redacted.masks))
    return encode_image(redacted)
