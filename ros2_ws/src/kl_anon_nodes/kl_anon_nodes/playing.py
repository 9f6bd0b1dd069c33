"""A recording's frames as messages."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from kl_anon_msgs.msg import Picture
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import Header

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.bags.messages.opened import unwrap
from kl_anon_core.media.bags.messages.slots import Content
from kl_anon_core.media.bags.reading import FrameReader, PendingBatch, PendingPicture
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account, Container, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera
from kl_anon_nodes.pictures import header_at, octets, rgb_image, wrap
from kl_anon_nodes.topics import camera_info_of

Read = tuple[FrameId, Picture, int]  # and the clockwise turn that makes the picture upright


def open_playable(path: Path, settings: Settings) -> Container:
    recording = open_recording(path, settings)
    if not isinstance(recording, Container):
        raise KlAnonError(f"{path} is no bag or video; use kl-anon run for stills")
    return recording


def play(recording: Container, settings: Settings) -> Iterator[Read]:
    if isinstance(recording, Bag):
        yield from _play_bag(recording, settings)
    else:
        for frame in recording.frames(Account()):
            yield frame.id, wrap(rgb_image(frame.picture.rgb(), header_at(max(frame.id.stamp_ns or 0, 0), ""))), 0


def _play_bag(bag: Bag, settings: Settings) -> Iterator[Read]:
    """The walk that `Bag.frames` makes, for the messages round the frames."""
    infos: dict[str, CameraInfo] = {}
    searched = None
    for step in FrameReader(bag.verdicts, settings, Account()).steps(bag.contents.files):
        batch = step[0].message.batch if isinstance(step, tuple) else step
        if isinstance(batch, PendingBatch) and batch is not searched:
            searched = batch
            infos |= _camera_infos(batch)
        if isinstance(step, tuple):
            picture, frame = step
            turn = for_camera(settings.rotate, frame.id.stream, 0)
            yield frame.id, wrap(_image(picture, frame, turn), infos.get(camera_info_of(picture.message.topic))), turn


def _image(picture: PendingPicture, frame: Frame, turn: int) -> Image | CompressedImage:
    """A still keeps its encoding. What a node could not read alone, such as video or a cloud, becomes rgb8."""
    slot, fields = picture.slot, picture.slot.part.fields
    header = Header(frame_id=str(getattr(fields.get("header"), "frame_id", fields.get("frame_id", ""))))
    own = getattr(fields.get("header"), "stamp", None)
    stamp = (own.sec, own.nanosec) if own else picture.message.opened.stamp or divmod(picture.message.log_ns, 10**9)
    header.stamp.sec, header.stamp.nanosec = map(int, stamp)
    if slot.kind is Content.IMAGE and not slot.header_bytes:
        return CompressedImage(header=header, format=slot.label, data=octets(slot.data))
    if slot.kind is Content.RAW and slot.raster and slot.label:
        width, height, _ = slot.raster
        layout = {name: int(fields.get(name) or 0) for name in ("step", "is_bigendian")}
        return Image(header=header, width=width, height=height, encoding=slot.label, data=octets(slot.data), **layout)
    return rgb_image(np.rot90(frame.picture.rgb(), turn // 90), header)


def _camera_infos(batch: PendingBatch) -> dict[str, CameraInfo]:
    names = {
        channel: topic.name
        for channel, topic in batch.file.topics.items()
        if topic.type.replace("/msg/", "/") == "sensor_msgs/CameraInfo" and topic.serialization == "cdr"
    }
    latest = {names[channel]: data for channel, _, data, *_ in batch.messages if channel in names}
    infos = {}
    for name, data in latest.items():
        with suppress(WithheldError, RuntimeError):  # a damaged one is copied all the same
            infos[name] = deserialize_message(bytes(unwrap(data)), CameraInfo)
    return infos
