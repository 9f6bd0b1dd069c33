"""What the serialisations have in common: a message is a tree, and pictures lie in its byte arrays."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from kl_anon_core.media.bags.topics import Buffer

_PICTURE_TYPE = re.compile(r"(Image|Video|Picture|Photo|FFMPEGPacket)\d*(Stamped)?_?$|theora")
_EVENTS_TYPE = re.compile(r"Events?(Packet|Array)|event_camera")
_GRID_FIELDS = {"point_step", "fields", "resolution", "cell_size"}  # point clouds and maps have sides too


@dataclass
class Part:
    """One structure within a message."""

    path: str  # such as .cameras[1].image; empty for the message itself
    type: str
    fields: Mapping[str, Any]
    arrays: dict[str, Buffer]  # its fields that hold bytes
    owner: Any = None  # the codec's own object
    changes: dict[str, Any] = field(default_factory=dict)


class Codec(ABC):
    """Takes the messages of one topic apart."""

    has_arrays: bool
    declares_pictures: bool  # by its definition, whatever the messages hold
    declares_pixels = False  # bytes with sides or points with fields, which no signature would give away

    def may_hold_pixels(self, payload: Buffer) -> bool:
        return self.declares_pixels

    @abstractmethod
    def decode(self, payload: Buffer) -> list[Part]:
        """The message, then every structure in it that has bytes or text. Raises anything if it is malformed."""

    @abstractmethod
    def encode(self, payload: Buffer, parts: list[Part]) -> Buffer:
        """The message again, with the parts' changes."""


def is_picture_type(name: str) -> bool:
    return bool(_PICTURE_TYPE.search(name))


def has_sides(fields: Collection[str]) -> bool:
    return "width" in fields and "height" in fields and _GRID_FIELDS.isdisjoint(fields)


def is_cloud(fields: Collection[str]) -> bool:
    return "fields" in fields and any(name in fields for name in ("point_step", "point_stride", "cell_stride"))


def is_events(type: str, arrays: Collection[str]) -> bool:
    """An event camera's packets have sides and an encoding, but list changes of brightness instead of pixels."""
    return "events" in arrays or bool(_EVENTS_TYPE.search(type))


def may_be_pixels(type: str, fields: Collection[str], arrays: Collection[str]) -> bool:
    has_shape = (has_sides(fields) and not is_events(type, arrays)) or is_cloud(fields) or type.endswith("MultiArray")
    return (bool(arrays) and has_shape) or type.endswith("/ChannelFloat32")


def number(fields: Mapping[str, Any], name: str) -> int:
    return int(value) if isinstance(value := fields.get(name), int) else 0


def main_array(arrays: Collection[str]) -> str | None:
    return "data" if "data" in arrays else next(iter(arrays)) if len(arrays) == 1 else None


def declared_array(type: str, fields: Collection[str], arrays: Collection[str]) -> str | None:
    """The array that a structure's own definition calls a picture."""
    is_declared = is_picture_type(type) or (has_sides(fields) and "encoding" in fields and not is_events(type, arrays))
    return main_array(arrays) if is_declared else None
