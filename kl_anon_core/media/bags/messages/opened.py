"""One message, taken apart so that its pictures can be exchanged."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from kl_anon_core.media.bags.messages.clouds import Cloud, colour_channels, coloured_cloud
from kl_anon_core.media.bags.messages.codec import Codec, Part, is_cloud
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.bags.messages.slots import Content, Hints, Slot, find_slots
from kl_anon_core.media.bags.storage.compression import is_zstd, pack, unpack
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.recording import WithheldError

_MIN_PICTURE_BYTES = 64  # shorter text and arrays are not searched


class HiddenPictureError(WithheldError):
    def __init__(self) -> None:
        super().__init__("the message holds a picture that cannot be redacted")


def unwrap(payload: Buffer) -> Buffer:
    """Undo rosbag2's compression of single messages, which a bare file does not announce."""
    if not is_zstd(payload):
        return payload
    try:
        return unpack("zstd", payload)
    except ValueError:
        raise WithheldError("the message's compression is damaged") from None


class OpenedMessage:
    def __init__(self, payload: Buffer, codec: Codec, hints: Hints) -> None:
        self._payload, self._plain, self._codec = payload, unwrap(payload), codec
        try:
            self._parts = codec.decode(self._plain)
        except MemoryError:  # the message may be sound, and must be neither copied nor counted as damaged
            raise
        except Exception:  # decoders raise errors of every kind on damaged data
            raise WithheldError("the message does not fit its definition") from None
        if self._parts and self._parts[0].type.endswith("DisparityImage"):
            hints = replace(hints, is_depth=True)
        images = (part for part in self._parts if part.arrays and not is_cloud(part.fields))
        found = [slot for part in images for slot in find_slots(part, hints)]
        self.depth = [slot for slot in found if slot.kind is Content.DEPTH]
        self.has_events = any(slot.kind is Content.EVENTS for slot in found)
        self.slots = [slot for slot in found if slot.kind not in (Content.DEPTH, Content.EVENTS)]
        clouds, channels = list(filter(None, map(coloured_cloud, self._parts))), colour_channels(self._parts)
        # Colour is blanked on the way out, unless it has been exchanged for a redacted picture by then.
        self._clouds = [one for one in clouds if one.is_organised or not hints.keeps_cloud_colour]
        self._channels = [] if hints.keeps_cloud_colour else channels
        self.keeps_colour = len(self._clouds) + len(self._channels) < len(clouds) + len(channels)
        self.slots += [_cloud_slot(cloud) for cloud in self._clouds if cloud.is_organised or not cloud.is_readable]
        self._replaced: set[tuple[int, str]] = set()
        taken = {(id(one.part), one.array) for one in found if one.kind is not Content.EVENTS}
        taken |= {(id(one.part), one.array) for one in clouds}
        if any(_hides_picture(part, taken) for part in self._parts):
            raise HiddenPictureError

    @property
    def is_blanked(self) -> bool:
        """Whether it holds colour in which nothing can be found, as that of an unorganised cloud."""
        return bool(self._channels) or not all(cloud.is_organised for cloud in self._clouds)

    @property
    def has_points(self) -> bool:
        """Whether the message is itself a cloud, and not an empty one."""
        return any(is_cloud(part.fields) and any(map(len, part.arrays.values())) for part in self._parts[:1])

    @property
    def stamp(self) -> tuple[int, ...]:
        """The time in the message's own header; empty if it has none."""
        fields = self._parts[0].fields
        time = getattr(fields.get("header"), "stamp", None) or fields.get("timestamp")
        with suppress(AttributeError):
            return (time.sec, time.nanosec) if hasattr(time, "sec") else (time.seconds, time.nanos)  # type: ignore[union-attr]
        return ()

    def replace(self, slot: Slot, data: Buffer | bytearray, is_keyframe: bool | None = None) -> None:
        fields, changes = slot.part.fields, slot.part.changes
        self._replaced.add((id(slot.part), slot.array))
        if data != slot.data:
            changes[slot.array] = data
        if slot.kind not in (Content.RAW, Content.CLOUD) and len(data) != len(slot.data):
            # A wrapped frame's sides, and the size fields of custom types, say how many bytes there are.
            counters = ("step", "width", "height", "size", "length", "data_size", "data_length")
            names = [name for name in counters if isinstance(fields.get(name), int) and fields[name] == len(slot.data)]
            is_wrapped = 1 in (fields.get("width"), fields.get("height"))
            is_plain_image = slot.raster is not None and not is_wrapped
            changes |= {n: len(data) for n in names if is_wrapped or not (is_plain_image or n in ("width", "height"))}
        if is_keyframe is not None and isinstance(flags := fields.get("flags"), int) and "pts" in fields:
            changes |= {"flags": flags ^ 1} if flags & 1 != is_keyframe else {}

    def serialised(self) -> Buffer:
        for cloud in self._clouds:
            if not cloud.is_readable:
                raise HiddenPictureError
            if (id(cloud.part), cloud.array) not in self._replaced:
                cloud.part.changes[cloud.array] = cloud.blanked()
        for part in self._channels:
            part.changes["values"] = np.zeros_like(part.fields["values"])
        if not any(part.changes for part in self._parts):
            return self._payload
        try:
            plain = self._codec.encode(self._plain, self._parts)
        except Exception as error:  # such as an array of fixed or bounded length
            raise WithheldError("the redacted picture does not fit into its message") from error
        return plain if self._plain is self._payload else pack("zstd", [plain])[0]


def _cloud_slot(cloud: Cloud) -> Slot:
    kind = Content.CLOUD if cloud.is_readable else Content.UNSUPPORTED
    return Slot(cloud.part, cloud.array, kind, cloud.part.path, str(cloud.part.fields.get("format", "")), cloud=cloud)


def _hides_picture(part: Part, taken: set[tuple[int, str]]) -> bool:
    values: list[Any] = [data for name, data in part.arrays.items() if (id(part), name) not in taken]
    for name, value in part.fields.items():
        if name not in part.arrays:
            is_texts = isinstance(value, list) and value and isinstance(value[0], str)
            values += value if is_texts else [value]
    return any(
        holds_picture(value.encode(errors="replace") if isinstance(value, str) else value)
        for value in values
        if isinstance(value, str | bytes | memoryview) and len(value) >= _MIN_PICTURE_BYTES
    )
