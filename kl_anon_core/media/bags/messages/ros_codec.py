"""ROS 1 and CDR messages, through rosbags."""

import struct
from functools import cached_property
from itertools import starmap
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.base import normalize_fieldname
from rosbags.typesys.store import Typestore

from kl_anon_core.media.bags.messages.codec import Codec, Part, declared_array, may_be_pixels
from kl_anon_core.media.bags.messages.definitions import Types, element
from kl_anon_core.media.bags.topics import Buffer

_BYTES = {"uint8", "int8", "byte", "char", "octet"}
_CDR_ALIGNMENT = 8
_MIN_FIXED = 1024  # a shorter array of fixed length is an id or a packet


def _address(data: Buffer) -> int:
    return np.frombuffer(data, np.uint8).ctypes.data


class RosCodec(Codec):
    def __init__(self, types: Types, is_ros1: bool) -> None:
        self._types, self._is_ros1, self._root = types, is_ros1, next(iter(types))
        self._arrays: dict[str, list[str]] = {}  # of each type that has bytes or text anywhere in it
        self._children: dict[str, list[tuple[str, str, bool]]] = {}
        self._survey(self._root)
        structures = [(name, dict(types[name][1]), arrays) for name, arrays in self._arrays.items()]
        self.declares_pictures = any(starmap(declared_array, structures))
        self.declares_pixels = any(starmap(may_be_pixels, structures))
        self.has_arrays = any(self._arrays.values()) or self.declares_pixels

    def _survey(self, name: str) -> bool:
        if name not in self._children:
            self._children[name], arrays, has_text = [], [], False
            for field, kind in self._types[name][1]:
                (node, details), is_list = element(kind)
                if node == Nodetype.NAME:
                    self._children[name] += [(normalize_fieldname(field), details, is_list)] * self._survey(details)
                elif is_list and details[0] in _BYTES and (kind[0] == Nodetype.SEQUENCE or kind[1][1] >= _MIN_FIXED):
                    arrays.append(normalize_fieldname(field))
                has_text |= details[0] == "string"
            if arrays or has_text or self._children[name]:
                self._arrays[name] = arrays
        return name in self._arrays

    @cached_property
    def _store(self) -> Typestore:
        store = get_typestore(Stores.EMPTY)
        store.register(self._types)
        return store

    def decode(self, payload: Buffer) -> list[Part]:
        read = self._store.deserialize_ros1 if self._is_ros1 else self._store.deserialize_cdr
        parts: list[Part] = []
        self._visit(read(memoryview(payload), self._root), self._root, "", parts)
        return parts

    def _visit(self, owner: Any, type: str, path: str, parts: list[Part]) -> None:
        fields = {name: getattr(owner, name) for name in owner.__dataclass_fields__}
        arrays: dict[str, Buffer] = {name: fields[name].view(np.uint8).data for name in self._arrays.get(type, ())}
        parts.append(Part(path, type, fields, arrays, owner))
        for name, child_type, is_list in self._children[type]:
            for index, child in enumerate(fields[name] if is_list else [fields[name]]):
                self._visit(child, child_type, f"{path}.{name}[{index}]" if is_list else f"{path}.{name}", parts)

    def encode(self, payload: Buffer, parts: list[Part]) -> Buffer:
        if (spliced := self._splice(payload, parts)) is not None:
            return spliced
        for part in parts:
            for name, value in part.changes.items():
                is_array = name in part.arrays
                setattr(part.owner, name, np.frombuffer(value, part.fields[name].dtype) if is_array else value)
        if self._is_ros1:
            return self._store.serialize_ros1(parts[0].owner, self._root)
        return self._store.serialize_cdr(parts[0].owner, self._root, little_endian=bool(payload[1]))

    def _splice(self, payload: Buffer, parts: list[Part]) -> bytes | None:
        """Exchange the arrays and touch no other byte, not even padding. None if other fields must move or change."""
        edits = []
        for part in parts:
            for name, new in part.changes.items():
                if name not in part.arrays:
                    return None
                start = _address(part.arrays[name]) - _address(payload)
                if len(new) != len(part.arrays[name]) and dict(self._types[part.type][1])[name][0] == Nodetype.ARRAY:
                    raise ValueError("the array has a fixed length")
                edits.append((start, start + len(part.arrays[name]), new))
        pieces, done = [], 0
        for start, end, new in sorted(edits, key=lambda edit: edit[0]):
            shift = len(new) - (end - start)
            if not 0 < start < end <= len(payload):
                return None
            if not self._is_ros1 and shift % _CDR_ALIGNMENT and (end < len(payload) or payload[3]):
                return None
            length = struct.pack("<I" if self._is_ros1 or payload[1] else ">I", len(new)) if shift else b""
            pieces += [payload[done : start - len(length)], length, new]
            done = end
        return b"".join((*pieces, payload[done:]))
