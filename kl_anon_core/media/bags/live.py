"""The pictures of live messages, which ROS has deserialised already."""

from typing import Any

from kl_anon_core.frames import Picture
from kl_anon_core.media.bags.judging import hints_for
from kl_anon_core.media.bags.messages.codec import Part
from kl_anon_core.media.bags.messages.pictures import still_picture
from kl_anon_core.media.bags.messages.slots import Content, Slot, find_slots
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

_FIELDS = ("width", "height", "encoding", "is_bigendian", "step", "format")
_REASONS = {
    Content.DEPTH: "the message holds depth, not a picture",
    Content.VIDEO: "the message holds video, not an image",
}


def read_picture(message: Any, topic: str, settings: Settings) -> Picture:
    """The picture of an Image or CompressedImage, over a copy of its data. Raises WithheldError if there is none."""
    for slot in _slots(message, topic, settings):
        if slot.kind in _REASONS:
            raise WithheldError(_REASONS[slot.kind])
        return still_picture(slot, for_camera(settings.rotate, topic, 0))
    raise WithheldError("the message holds no data")


def holds_video(message: Any, topic: str, settings: Settings) -> bool:
    """Whether its `data` is an H.264 or H.265 packet."""
    return any(slot.kind is Content.VIDEO for slot in _slots(message, topic, settings))


def _slots(message: Any, topic: str, settings: Settings) -> list[Slot]:
    fields = {name: getattr(message, name) for name in _FIELDS if hasattr(message, name)}
    part = Part("", "Image", fields, {"data": memoryview(message.data).cast("B") if len(message.data) else b""})
    return find_slots(part, hints_for(topic, settings))
