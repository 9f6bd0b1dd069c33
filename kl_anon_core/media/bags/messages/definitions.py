"""Message definitions: the bag's own, and those that stand in where it has none."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_idl, get_types_from_msg, get_typestore

from kl_anon_core.media.bags.topics import Topic
from kl_anon_core.media.recording import suppress_damage

Types = dict[str, Any]  # rosbags' form: name -> (constants, [(field, (kind, details))])

_MAX_BYTES = 1 << 20
_MAX_DEPTH = 32
_MAX_UNROLLED = 4096  # rosbags writes code for each element of a fixed array of structures or strings
_SEPARATOR = "\n" + "=" * 80 + "\n"
_ROS2_STORES = (Stores.ROS2_JAZZY, Stores.ROS2_HUMBLE, Stores.ROS2_FOXY)
_STAMPED = "builtin_interfaces/Time timestamp\nstring frame_id\n"
# Bags from before Iron hold no definitions in SQLite, and these picture types are not among ROS's own.
_KNOWN = {
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": "std_msgs/Header header\nint32 width\nint32 height\n"
    "string encoding\nuint64 pts\nuint8 flags\nbool is_bigendian\nuint8[] data",
    "foxglove_msgs/msg/CompressedVideo": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/CompressedImage": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/RawImage": _STAMPED + "uint32 width\nuint32 height\nstring encoding\nuint32 step\nuint8[] data",
}


@cache
def _standard(store: Stores) -> Types:
    known = {name: get_types_from_msg(text, name)[name] for name, text in _KNOWN.items()}
    return dict(get_typestore(store).fielddefs) | known


def full_name(type: str) -> str:
    """pkg/msg/Name, however the bag spells it. Service events are given such a name too."""
    words = re.split(r"/|::", type)
    return f"{words[0]}/msg/{words[-1]}"


def standard_definition(type: str) -> bytes:
    """The definition of one of ROS 2's own types; empty for any other."""
    store = get_typestore(Stores.ROS2_JAZZY)
    return store.generate_msgdef(type, ros_version=2)[0].encode() if type in store.fielddefs else b""


def candidates(topic: Topic) -> Iterator[Types]:
    """Complete definitions that the topic's messages may follow, the likeliest first, each with its own type first."""
    name, is_ros1 = full_name(topic.type), topic.serialization == "ros1"
    stores = (Stores.ROS1_NOETIC,) if is_ros1 else _ROS2_STORES
    own: Types = {}
    with suppress_damage(Exception):
        own = _parse(topic, name)
    seen = []
    for number, store in enumerate((stores[0], *stores)):
        needed: Types = {}
        with suppress(KeyError, ValueError):
            _collect(name, _standard(store) if number else _standard(store) | own, needed, (), is_ros1)
            if needed not in seen:
                seen.append(needed)
                yield needed


def element(kind: Any) -> tuple[Any, bool]:
    """A field's type, or its elements' type, and whether it is a list."""
    is_list = kind[0] in (Nodetype.ARRAY, Nodetype.SEQUENCE)
    return kind[1][0] if is_list else kind, is_list


def _parse(topic: Topic, name: str) -> Types:
    text = topic.definition.decode(errors="replace").replace("\r\n", "\n")
    if not text.strip() or len(text) > _MAX_BYTES:
        return {}
    if topic.definition_encoding in ("ros2idl", "omgidl"):
        sections = re.split(r"^=+\nIDL: .*$", text, flags=re.MULTILINE)
        return {key: value for idl in sections if idl.strip() for key, value in get_types_from_idl(idl).items()}
    main, separator, rest = text.partition(_SEPARATOR)
    halves = re.split(r"^---+\s*$", main, flags=re.MULTILINE)
    if len(halves) == 2 and name.endswith("_Event"):
        service = name.removesuffix("_Event")
        main = "service_msgs/ServiceEventInfo info\n"
        main += f"{service}_Request[<=1] request\n{service}_Response[<=1] response"
        main += f"{_SEPARATOR}MSG: {service}_Request\n{halves[0]}{_SEPARATOR}MSG: {service}_Response\n{halves[1]}"
    return get_types_from_msg(main + separator + rest, name)


def _collect(name: str, known: Types, needed: Types, parents: tuple[str, ...], is_ros1: bool) -> None:
    if name in parents or len(parents) > _MAX_DEPTH:
        raise ValueError("the type contains itself")
    if name in needed:
        return
    fields = known[name][1]
    if not fields and not is_ros1:
        fields = [("structure_needs_at_least_one_member", (Nodetype.BASE, ("uint8", 0)))]
    needed[name] = [], fields
    for _, kind in fields:
        (node, details), is_list = element(kind)
        if kind[0] == Nodetype.ARRAY and kind[1][1] > _MAX_UNROLLED and (node == Nodetype.NAME or "string" in details):
            raise ValueError("the array is too long")
        if node == Nodetype.NAME:
            _collect(details, known, needed, (*parents, name), is_ros1)
            if is_list and not needed[details][1]:
                raise ValueError("a damaged count of empty elements would be believed")
