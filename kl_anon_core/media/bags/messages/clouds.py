"""The colour of point clouds, as a picture or as bytes to blank. No other byte of a point is ever written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from kl_anon_core.frames import Plane, Rgb
from kl_anon_core.media.bags.messages.codec import Part, is_cloud, main_array, number
from kl_anon_core.media.bags.messages.packing import is_packed, packed_like, unpacked
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.images.base import check_size
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture, PlanarPicture
from kl_anon_core.media.recording import WithheldError

_ROS_TYPES = dict(enumerate(("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8", "i8", "u8"), start=1))
_FOXGLOVE_TYPES = dict(enumerate(("u1", "i1", "u2", "i2", "u4", "i4", "f4", "f8"), start=1))
_PACKED = re.compile(r"(.*_)?(a?(rgb|bgr)a?\d*|colou?rs?)(_packed)?")
_SEPARATE = re.compile(r"(.*_|colou?r|rgba?)?(r|red|g|green|b|blue)")
_GREY = re.compile(r"gr[ae]y(scale)?|mono|luminance")
# Matches the serialised name of any such field, in lower case. One search is much quicker than decoding a message.
_ANY_NAME = re.compile(rb"rgb|bgr|colo|gr[ae][ey]|mono|lumin|\0[\0\2]g|_g")
_HEAD_BYTES = 1024  # which hold the names of a PointCloud2's fields
_MIN_SIDE = 16  # a narrower grid is no picture in which anything could be found
_MAX_LIDAR_BEAMS = 128  # the intensity of a taller grid comes from a camera


@dataclass(frozen=True)
class _Field:
    name: str
    offset: int
    sample: np.dtype
    count: int

    @property
    def span(self) -> range:
        return range(self.offset, self.offset + self.sample.itemsize * self.count)


@dataclass(frozen=True)
class Cloud:
    """A cloud that has colour."""

    part: Part
    array: str
    colours: tuple[_Field, ...]
    point_bytes: int
    row_bytes: int
    width: int
    height: int

    @property
    def is_organised(self) -> bool:
        return min(self.width, self.height) >= _MIN_SIDE

    @property
    def is_readable(self) -> bool:
        """Draco and other codes of the points themselves are not."""
        return not self._is_compressed or is_packed(self.part.arrays[self.array])

    @property
    def _is_compressed(self) -> bool:
        return self.array == "compressed_data"

    def points(self) -> bytearray:
        data = self.part.arrays[self.array]
        return bytearray(unpacked(data) if self._is_compressed else data)

    def stored(self, points: bytearray) -> Buffer:
        """What takes the place of the array."""
        plain = memoryview(points)
        return packed_like(self.part.arrays[self.array], plain) if self._is_compressed else plain

    def channels(self, points: bytearray) -> list[np.ndarray]:
        """Views of each sample of colour, as rows: red, green and blue first, where there are such."""
        size = (self.height - 1) * self.row_bytes + self.width * self.point_bytes
        if not self.width * self.height or not size <= len(points) <= self.height * self.row_bytes:
            if self.height > 1:
                raise WithheldError("the point cloud is not as long as its header says")
            shape, strides = (1, len(points) // self.point_bytes), (0, self.point_bytes)
        else:
            shape, strides = (self.height, self.width), (self.row_bytes, self.point_bytes)
        if not shape[1]:
            return []
        channels = []
        for field in self.colours:
            is_word = field.count == 1 and bool(_PACKED.fullmatch(field.name))
            sample = np.dtype("u1") if is_word else field.sample
            views = [np.ndarray(shape, sample, points, at, strides) for at in field.span[:: sample.itemsize]]
            # A word is 0xAARRGGBB unless its name says otherwise.
            is_reversed = ("bgr" in field.name) != (is_word and field.sample.str[0] != ">")
            channels += _colours_first(views, is_reversed) if len(views) > 1 else views
        return channels

    def picture(self, turn: int) -> EncodedPicture:
        """Of an organised cloud. Masks are drawn into a copy of its bytes."""
        check_size(self.width, self.height)
        points = self.points()
        pixels = PlanarPicture([*map(Plane, self.channels(points))], _shown, turn)
        return EncodedPicture("cloud", pixels, lambda drawn: bytes(self.stored(points)))

    def blanked(self) -> Buffer:
        points = self.points()
        for channel in self.channels(points):
            channel[...] = 0
        return self.stored(points)


def _colours_first(views: list[np.ndarray], is_reversed: bool) -> list[np.ndarray]:
    """Alpha, which drivers put at either end, is left out where it is uniform and so shows nothing."""
    spare = []
    if len(views) == 4:
        is_first, is_last = (view.min() == view.max() for view in (views[0], views[3]))
        alpha = views.pop(0 if is_first and not is_last else 3)
        spare = [] if is_first or is_last else [alpha]
    return (views[::-1] if is_reversed else views) + spare


def _shown(channels: list[np.ndarray]) -> Rgb:
    letters = "RGB" if len(channels) >= 3 else "L"
    return ArrayPicture(np.dstack(channels[: len(letters)]), letters).rgb()


def may_have_colour(payload: Buffer) -> bool:
    """Of a serialised PointCloud2."""
    return bool(_ANY_NAME.search(bytes(payload[:_HEAD_BYTES]).lower()))


def coloured_cloud(part: Part) -> Cloud | None:
    """Of a PointCloud2, its compressed form, or Foxglove's PointCloud or Grid."""
    values, array = part.fields, main_array(part.arrays)
    if not is_cloud(values) or not array or not len(part.arrays[array]):
        return None
    point_bytes = max(number(values, name) for name in ("point_step", "point_stride", "cell_stride"))
    width, height = number(values, "width") or number(values, "column_count"), number(values, "height")
    row_bytes = max(number(values, "row_step"), number(values, "row_stride"), width * point_bytes)
    if "cell_stride" in values and row_bytes:
        height = len(part.arrays[array]) // row_bytes
    elif array != "compressed_data" and len(part.arrays[array]) == width * height * point_bytes:
        row_bytes = width * point_bytes  # hand-made messages often have it wrong
    order = ">" if values.get("is_bigendian") else "<"
    fields = [field for given in values["fields"] if (field := _field(given, order))]
    colours = _colour_fields(fields, point_bytes, is_camera=min(width, height) > _MAX_LIDAR_BEAMS)
    return Cloud(part, array, colours, point_bytes, row_bytes, width, height) if colours else None


def colour_channels(parts: list[Part]) -> list[Part]:
    """Those of the older sensor_msgs/PointCloud, which lists each field's values apart."""
    channels = [part for part in parts if part.type.endswith("/ChannelFloat32") and len(part.fields["values"])]
    names = _colour_names([part.fields["name"].lower() for part in channels])
    return [part for part in channels if part.fields["name"].lower() in names]


def _field(given: Any, order: str) -> _Field | None:
    keys = "name", "offset", "datatype", "type", "count"
    values = given if isinstance(given, Mapping) else {key: getattr(given, key, None) for key in keys}
    sample = _ROS_TYPES.get(number(values, "datatype")) or _FOXGLOVE_TYPES.get(number(values, "type"))
    name, count = str(values.get("name")).lower(), max(number(values, "count"), 1)
    if not sample and _PACKED.fullmatch(name):
        sample = "u4"
    return _Field(name, number(values, "offset"), np.dtype(order + sample), count) if sample else None


def _colour_names(names: list[str]) -> list[str]:
    """A lone r is a range, so letters count only as a set of three."""
    sets: dict[str, dict[str, str]] = {}
    for found in filter(None, map(_SEPARATE.fullmatch, names)):
        sets.setdefault(found[1], {})[found[2][0]] = found[0]
    separate = [letters[letter] for letters in sets.values() if len(letters) == 3 for letter in "rgb"]
    return [*filter(_PACKED.fullmatch, names), *separate, *filter(_GREY.fullmatch, names)]


def _colour_fields(fields: list[_Field], point_bytes: int, is_camera: bool) -> tuple[_Field, ...]:
    """One that lies outside the point or over its position has no bytes of its own."""
    names = [field.name for field in fields]
    position = {at for field in fields if field.name in ("x", "y", "z") for at in field.span[:8]}
    return tuple(
        field
        for name in dict.fromkeys(_colour_names(names) or ["intensity"] * is_camera)
        for field in fields
        if field.name == name and 0 <= field.offset < field.span.stop <= point_bytes and position.isdisjoint(field.span)
    )
