"""Tells what a byte array holds, trusting its content over its labels."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from kl_anon_core.media.bags.messages import signatures
from kl_anon_core.media.bags.messages.clouds import Cloud
from kl_anon_core.media.bags.messages.codec import Part, declared_array, has_sides, is_events, main_array, number
from kl_anon_core.media.bags.messages.packing import packed_image, unpacked
from kl_anon_core.media.bags.messages.rvl import decode_rvl
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.depth import Claim, claim_of, is_depth
from kl_anon_core.media.image_files import holds_depth, image_format
from kl_anon_core.media.raw_pixels import Encoding, RawPicture, parse_encoding
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.transient import transient_cause

_START_CODE = re.compile(rb"\0\0\0?\x01([\x01-\x7f]|\0\x01)")
_SUPPORTED_LABEL = re.compile(r"jpe?g|png|webp|tiff", re.IGNORECASE)
_EVENTS_LABEL = re.compile(r"evt\d|libcaer", re.IGNORECASE)
_GRID_TYPE = re.compile(r"grid|map", re.IGNORECASE)
_TRANSPORT = re.compile(r"/(compressed|compressedDepth|zstd|zlib|theora|ffmpeg|foxglove)$")
_DEPTH_HEADER_BYTES = 12  # compressedDepth's, before its PNG or RVL
_RTABMAP_RVL = b"DEPTHRVL"
_VIDEO_HEAD_BYTES = 4096  # in which a keyframe has its parameter sets
_MIN_GUESSED_SIDE = 16  # of an array that names no encoding; lower takes more tables of numbers for pictures
_GUESSED_ENCODINGS = {1: "mono8", 3: "bgr8", 4: "bgra8"}  # by bytes a pixel


class Content(Enum):
    RAW = auto()
    PACKED = auto()  # raw pixels that a transport has compressed
    IMAGE = auto()
    RVL = auto()
    VIDEO = auto()
    CLOUD = auto()  # organised, with colour
    DEPTH = auto()
    EVENTS = auto()
    DAMAGED = auto()  # labelled with a supported format that it is not in
    UNSUPPORTED = auto()


@dataclass(frozen=True)
class Slot:
    """A byte array that holds a picture, or is meant to."""

    part: Part
    array: str
    kind: Content
    path: str  # empty for a plain image message
    label: str = ""  # its encoding or format
    raster: tuple[int, int, Encoding] | None = None  # width, height and encoding of raw pixels
    header_bytes: int = 0
    cloud: Cloud | None = None

    @property
    def data(self) -> Buffer:
        return self.part.arrays[self.array]

    @property
    def body(self) -> Buffer:
        return self.data[self.header_bytes :]

    @property
    def source_encoding(self) -> Encoding | None:
        """That of the raw image, which a transport names before its own format."""
        return self.raster[2] if self.raster else parse_encoding(self.label.partition(";")[0])

    def raw_picture(self, turn: int = 0) -> RawPicture:
        assert self.raster
        packed = packed_image(self.data) if self.kind is Content.PACKED else None
        data, layout = (unpacked(self.body), packed._asdict()) if packed else (self.data, self.part.fields)
        return RawPicture(data, *self.raster, number(layout, "step"), bool(layout.get("is_bigendian")), turn)


@dataclass(frozen=True)
class Hints:
    """What is known of a topic beyond the message in hand. Paths are those of `general_path`."""

    topic: str
    is_depth: bool = False  # by the user's word
    keeps_cloud_colour: bool = False
    video_paths: Collection[str] = ()  # hold video even where a frame is too small to be recognised
    claims: Mapping[str, Claim] = field(default_factory=dict)  # by path, where first messages or other topics tell


def general_path(path: str) -> str:
    return re.sub(r"\[[^]]*]", "[]", path)


def base_topic(name: str) -> str:
    """The topic of which this one is another transport, or else itself."""
    return _TRANSPORT.sub("", name)


def find_slots(part: Part, hints: Hints) -> list[Slot]:
    slots = []
    declared, main = declared_array(part.type, part.fields, part.arrays), main_array(part.arrays)
    for array, data in part.arrays.items():
        if not len(data):
            continue
        is_main = array == main and (array in (declared, "data") or not part.path)
        path = part.path if is_main else f"{part.path}.{array}"
        labels = map(part.fields.get, ("encoding", "format"))
        label = next((label for label in labels if is_main and isinstance(label, str)), "")
        raster = _raster(part, label, len(data)) if array == main else None
        slot = Slot(part, array, Content.UNSUPPORTED, path, label, raster)
        slot = _behind_header(slot) or replace(slot, kind=_kind(slot, array == declared, hints))
        if slot.kind is not Content.UNSUPPORTED or array == declared:
            slots.append(replace(slot, kind=Content.DEPTH) if _holds_depth(slot, hints) else slot)
    return slots


def _behind_header(slot: Slot) -> Slot | None:
    """What a transport or RTAB-Map has put a header before."""
    data, label = slot.data, slot.label.lower()
    if data[: len(_RTABMAP_RVL)] == _RTABMAP_RVL:
        return replace(slot, kind=Content.RVL, header_bytes=len(_RTABMAP_RVL))
    if "compresseddepth" in label and not image_format(data):
        named = Content.RVL if "rvl" in label else slot.kind
        kind = Content.IMAGE if image_format(data[_DEPTH_HEADER_BYTES:]) else named
        return replace(slot, kind=kind, header_bytes=_DEPTH_HEADER_BYTES)
    if not slot.raster and (packed := packed_image(data)) and (encoding := parse_encoding(packed.encoding)):
        raster = packed.width, packed.height, encoding
        return replace(slot, kind=Content.PACKED, raster=raster, header_bytes=packed.header_bytes)
    return None


def _kind(slot: Slot, is_declared: bool, hints: Hints) -> Content:
    data, raster = slot.data, slot.raster
    if not raster and (is_events(slot.part.type, [slot.array]) or _EVENTS_LABEL.match(slot.label)):
        return Content.IMAGE if image_format(data) and signatures.starts_with_picture(data) else Content.EVENTS
    # One row or column of bytes is how some drivers wrap a compressed frame.
    fits = raster and min(raster[:2]) > 1 and len(data) >= raster[0] * raster[1] * raster[2].pixel_bytes
    if image_format(data) and (not fits or signatures.starts_with_picture(data)):
        return Content.IMAGE
    is_video = _START_CODE.match(data) and (
        is_declared
        or general_path(slot.path) in hints.video_paths
        or signatures.is_video_slice(data)
        or signatures.holds_picture(data, within=_VIDEO_HEAD_BYTES)
    )
    if is_video and not fits and not (raster and len(data) <= 4):
        return Content.VIDEO
    if raster:  # 10 to 14 bits that do not fill their words are packed, in one of several ways that no label tells
        return Content.UNSUPPORTED if raster[2].is_sensor_data and not fits else Content.RAW
    return Content.DAMAGED if is_declared and _SUPPORTED_LABEL.search(slot.label) else Content.UNSUPPORTED


def _holds_depth(slot: Slot, hints: Hints) -> bool:
    claim = _claim(slot, hints)
    if slot.kind is Content.UNSUPPORTED:
        return claim is Claim.DEPTH and "depth" in slot.label.lower()
    try:
        if slot.kind is Content.IMAGE:
            return holds_depth(slot.body, claim)
        return slot.kind in (Content.RAW, Content.PACKED, Content.RVL) and is_depth(claim, lambda: _samples(slot))
    except WithheldError as error:  # damage is met again when it is decoded as a picture, and then counted
        if transient_cause(error):
            raise MemoryError from error
        return False


def _samples(slot: Slot) -> np.ndarray:
    return decode_rvl(slot.body) if slot.kind is Content.RVL else slot.raw_picture().planes()[0].samples[..., 0]


def _claim(slot: Slot, hints: Hints) -> Claim:
    encoding = slot.source_encoding
    if encoding and not encoding.may_be_depth:
        return Claim.PICTURE
    if hints.is_depth:
        return Claim.DEPTH
    path = slot.path
    if slot.part.type.startswith("rtabmap"):  # its right picture has 8 bits, and anything deeper there is depth
        path = path.replace(".right", ".depth")
    claim = claim_of(base_topic(hints.topic) + path)
    if path and claim_of(path) is Claim.NONE:  # a topic that is named for its depth may carry the picture too
        claim = min(claim, Claim.DOUBTFUL)
    if claim in (Claim.PICTURE, Claim.DEPTH):
        return claim
    if (known := hints.claims.get(general_path(slot.path))) is not None:
        return known
    if encoding and encoding.name == "mono":  # ROS's name for light, though some drivers give it to depth
        return Claim.NONE
    return Claim.DOUBTFUL if slot.kind is Content.RVL or "compresseddepth" in slot.label.lower() else claim


def _raster(part: Part, label: str, size: int) -> tuple[int, int, Encoding] | None:
    """Where a custom type names no encoding, its size has to fit its sides exactly."""
    width = height = 0
    if has_sides(part.fields):
        width, height = number(part.fields, "width"), number(part.fields, "height")
        if encoding := parse_encoding(label):
            return width, height, encoding
    elif part.type.endswith("MultiArray") and len(sides := getattr(part.fields.get("layout"), "dim", [])) in (2, 3):
        height, width = sides[0].size, sides[1].size
    if _GRID_TYPE.search(part.type) or is_events(part.type, part.arrays):
        return None
    if not label and min(width, height) >= _MIN_GUESSED_SIDE and size % (width * height) == 0:
        encoding = parse_encoding(_GUESSED_ENCODINGS.get(size // (width * height), ""))
        return (width, height, encoding) if encoding else None
    return None
