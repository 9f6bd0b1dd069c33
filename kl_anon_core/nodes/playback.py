"""A recording's frames, with what a player needs to publish them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.bags.messages.opened import unwrap
from kl_anon_core.media.bags.messages.slots import Content, Slot
from kl_anon_core.media.bags.reading import FrameReader, PendingBatch
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account, Container, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera


class Played(NamedTuple):
    frame: Frame  # upright
    stamp_ns: int  # this and `frame_id` are those of its header
    frame_id: str = ""
    topic: str = ""
    rotation: int = 0  # the clockwise degrees by which the stored picture was made upright
    stored: dict[str, Any] | None = None  # the fields of an Image or CompressedImage, if it can be read alone


def play(path: Path, settings: Settings) -> Iterator[Played | tuple[str, bytes]]:
    """The frames that `anonymise` reads, and ahead of them each CameraInfo topic's name and latest message."""
    recording = open_recording(path, settings)
    if isinstance(recording, Bag):
        return _play_bag(recording, settings)
    if not isinstance(recording, Container):
        raise KlAnonError(f"{path} is no bag or video; use kl-anon run for stills")
    return (Played(frame, max(frame.id.stamp_ns or 0, 0)) for frame in recording.frames(Account()))


def _play_bag(bag: Bag, settings: Settings) -> Iterator[Played | tuple[str, bytes]]:
    searched = None
    for step in FrameReader(bag.verdicts, settings, Account()).steps(bag.contents.files):
        batch = step[0].message.batch if isinstance(step, tuple) else step
        if isinstance(batch, PendingBatch) and batch is not searched:
            searched = batch
            yield from _camera_infos(batch)
        if isinstance(step, tuple):
            picture, frame = step
            message, fields = picture.message, picture.slot.part.fields
            own = getattr(fields.get("header"), "stamp", None)
            seconds, nanoseconds = (own.sec, own.nanosec) if own else message.opened.stamp or (0, message.log_ns)
            frame_id = str(getattr(fields.get("header"), "frame_id", fields.get("frame_id", "")))
            rotation = for_camera(settings.rotate, frame.id.stream, 0)
            stamp_ns = int(seconds) * 10**9 + int(nanoseconds)
            yield Played(frame, stamp_ns, frame_id, message.topic, rotation, _stored(picture.slot))


def _stored(slot: Slot) -> dict[str, Any] | None:
    if slot.kind is Content.IMAGE and not slot.header_bytes:
        return {"format": slot.label, "data": slot.data}
    if slot.kind is Content.RAW and slot.raster and slot.label:
        layout = {name: int(slot.part.fields.get(name) or 0) for name in ("step", "is_bigendian")}
        return {"width": slot.raster[0], "height": slot.raster[1], "encoding": slot.label, "data": slot.data, **layout}
    return None


def _camera_infos(batch: PendingBatch) -> Iterator[tuple[str, bytes]]:
    names = {
        channel: topic.name
        for channel, topic in batch.file.topics.items()
        if topic.type.replace("/msg/", "/") == "sensor_msgs/CameraInfo" and topic.serialization == "cdr"
    }
    latest = {names[channel]: data for channel, _, data, *_ in batch.messages if channel in names}
    for name, data in latest.items():
        with suppress(WithheldError):  # a damaged one is copied all the same
            yield name, bytes(unwrap(data))
