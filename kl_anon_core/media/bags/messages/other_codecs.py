"""Protobuf and JSON messages, as Foxglove and other tools write them into MCAP files."""

import base64
import json
import re
from contextlib import suppress
from itertools import starmap
from typing import Any

from kl_anon_core.media.bags.messages.codec import Codec, Part, declared_array, is_picture_type, may_be_pixels
from kl_anon_core.media.bags.topics import Buffer, Topic

_MIN_BASE64 = 32  # shorter text is a name, unless it is called data
_JSON_SHAPE = re.compile(rb'"(width|fields)"')


class ProtobufCodec(Codec):
    def __init__(self, topic: Topic) -> None:
        from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

        files = {file.name: file for file in descriptor_pb2.FileDescriptorSet.FromString(topic.definition).file}
        pool = descriptor_pool.DescriptorPool()
        message_factory.GetMessages(list(files.values()), pool)
        root = pool.FindMessageTypeByName(topic.type)
        self._class = message_factory.GetMessageClass(root)
        types = [root]
        for type in types:
            types += {field.message_type for field in type.fields if field.message_type}.difference(types)
        self._arrays = {
            type.full_name: [field.name for field in type.fields if field.type == field.TYPE_BYTES] for type in types
        }
        self.has_arrays = any(self._arrays.values())
        structures = [(type.full_name, list(type.fields_by_name), self._arrays[type.full_name]) for type in types]
        self.declares_pictures = any(starmap(declared_array, structures))
        self.declares_pixels = any(starmap(may_be_pixels, structures))

    def decode(self, payload: Buffer) -> list[Part]:
        parts: list[Part] = []
        self._visit(self._class.FromString(bytes(payload)), "", parts)
        return parts

    def _visit(self, owner: Any, path: str, parts: list[Part]) -> None:
        type = owner.DESCRIPTOR
        fields = {field.name: getattr(owner, field.name) for field in type.fields}
        arrays: dict[str, Buffer] = {}
        for name in self._arrays[type.full_name]:
            is_single = isinstance(fields[name], bytes)
            arrays |= (
                {name: fields[name]} if is_single else {f"{name}[{n}]": data for n, data in enumerate(fields[name])}
            )
        parts.append(Part(path, type.full_name, fields, arrays, owner))
        for field, value in owner.ListFields():
            if field.message_type and hasattr(value, "ListFields"):
                self._visit(value, f"{path}.{field.name}", parts)
            elif field.message_type:
                for key, child in sorted(value.items()) if hasattr(value, "items") else enumerate(value):
                    if hasattr(child, "ListFields"):
                        self._visit(child, f"{path}.{field.name}[{key}]", parts)
                    else:  # a map's plain values can be looked into, though not replaced
                        parts.append(Part(f"{path}.{field.name}[{key}]", "", {"value": child}, {}))

    def encode(self, payload: Buffer, parts: list[Part]) -> Buffer:
        for part in parts:
            for name, value in part.changes.items():
                field, _, index = name.rstrip("]").partition("[")
                if index:
                    part.fields[field][int(index)] = bytes(value)
                else:
                    setattr(part.owner, name, bytes(value) if name in part.arrays else value)
        return parts[0].owner.SerializePartialToString(deterministic=True)


class JsonCodec(Codec):
    """Needs no schema: bytes are base64 text or, under the name data, a list of numbers."""

    has_arrays = True

    def __init__(self, topic: Topic) -> None:
        self._type = topic.type
        self.declares_pictures = is_picture_type(topic.type)

    def may_hold_pixels(self, payload: Buffer) -> bool:
        return bool(_JSON_SHAPE.search(payload))

    def decode(self, payload: Buffer) -> list[Part]:
        parts: list[Part] = []
        self._visit(json.loads(bytes(payload)), self._type, "", parts)
        return parts

    def _visit(self, owner: Any, type: str, path: str, parts: list[Part]) -> None:
        if isinstance(owner, list):
            if not all(isinstance(value, int | float) for value in owner) or not parts:
                parts.append(Part(path, "", {"items": owner}, {}, owner))
                for index, child in enumerate(owner):
                    self._visit(child, "", f"{path}[{index}]", parts)
        elif isinstance(owner, dict):
            arrays: dict[str, Buffer] = {}
            for name, value in owner.items():
                with suppress(ValueError, TypeError):
                    if isinstance(value, str) and (name == "data" or len(value) >= _MIN_BASE64):
                        arrays[name] = base64.b64decode(value, validate=True)
                    elif isinstance(value, list) and name == "data":
                        arrays[name] = bytes(value)
            parts.append(Part(path, type, owner, arrays, owner))
            for name, child in owner.items():
                if name not in arrays:
                    self._visit(child, "", f"{path}.{name}", parts)

    def encode(self, payload: Buffer, parts: list[Part]) -> Buffer:
        for part in parts:
            for name, value in part.changes.items():
                if name in part.arrays:
                    value = list(value) if isinstance(part.owner[name], list) else base64.b64encode(value).decode()
                part.owner[name] = value
        return json.dumps(parts[0].owner, separators=(",", ":")).encode()
