"""Pictures in and out of messages. The core does all decoding and encoding."""

from array import array
from typing import Any

import numpy as np
from kl_anon_msgs.msg import Picture, RedactedFrame, Ticket
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from kl_anon_core import Settings
from kl_anon_core.frames import Frame, Redacted, Rgb
from kl_anon_core.frames import Picture as DecodedPicture
from kl_anon_core.media.bags import picture_bytes, read_picture
from kl_anon_core.nodes import as_redacted
from kl_anon_core.nodes.encoding import LiveEncoder, export_image
from kl_anon_nodes.conversion import from_message

_HEADER_FIELDS = {"stamp": "timestamp", "frame_id": "frame_id"}


def octets(data: Any) -> array:
    """rclpy takes an array as it is, and anything else byte by byte."""
    packed = array("B")
    packed.frombytes(data)
    return packed


def header_at(stamp_ns: int, frame_id: str) -> Header:
    header = Header(frame_id=frame_id)
    header.stamp.sec, header.stamp.nanosec = divmod(stamp_ns, 10**9)
    return header


def header_of(message: Any) -> Header:
    """Foxglove's messages have its two fields in place of a header."""
    if hasattr(message, "header"):
        return message.header
    return Header(**{own: getattr(message, name) for own, name in _HEADER_FIELDS.items() if hasattr(message, name)})


def rgb_image(rgb: Rgb, header: Header) -> Image:
    height, width, _ = rgb.shape
    data = octets(np.ascontiguousarray(rgb).reshape(-1).data)
    return Image(header=header, height=height, width=width, encoding="rgb8", step=3 * width, data=data)


def wrap(image: Image | CompressedImage, camera_info: Any = None) -> Picture:
    picture = Picture(image=[image]) if isinstance(image, Image) else Picture(compressed=[image])
    picture.camera_info = [camera_info] if camera_info else []
    return picture


def wrap_as_rgb(upright: DecodedPicture, header: Header, rotation: int = 0, camera_info: Any = None) -> Picture:
    """The picture as it lay before its `rotation`, and the fields of an interlaced one."""
    image, *fields = (rgb_image(np.rot90(rgb, rotation // 90), header) for rgb in (upright.rgb(), *upright.fields()))
    picture = wrap(image, camera_info)
    picture.fields = fields
    return picture


def image_of(picture: Picture) -> Image | CompressedImage:
    [image] = picture.image or picture.compressed
    return image


def decode(image: Image | CompressedImage, ticket: Ticket, settings: Settings, rotation: int | None = None) -> Frame:
    """The frame, upright unless another `rotation` than the ticket's is given."""
    rotated = settings.model_copy(update={"rotate": {"*": ticket.rotation if rotation is None else rotation}})
    return Frame(from_message(ticket.id), read_picture(image, ticket.id.stream, rotated))


def encode(redacted: Redacted, raw: Image | CompressedImage) -> Image | CompressedImage:
    """A new message like `raw`, with the drawn picture. This is the only way from a raw image to a public one."""
    described = {name: getattr(raw, name) for name in raw.get_fields_and_field_types() if name != "data"}
    return type(raw)(**described, data=octets(picture_bytes(redacted)))


def redacted_in(message: RedactedFrame, settings: Settings) -> Redacted:
    """What the blur node drew."""
    image, rotation = (message.drawn[0], 0) if message.drawn else (image_of(message.picture), None)
    picture = decode(image, message.ticket, settings, rotation).picture
    return as_redacted(picture, from_message(message.findings), settings)


def as_jpeg(message: RedactedFrame, settings: Settings) -> CompressedImage:
    data = octets(export_image(_as_published(message, settings)))
    return CompressedImage(header=message.ticket.header, format="jpeg", data=data)


def as_packet(message: RedactedFrame, settings: Settings, encoder: LiveEncoder, kind: Any) -> Any:
    """A message of any video type, such as CompressedImage, Foxglove's CompressedVideo or FFMPEGPacket."""
    ticket, redacted = message.ticket, _as_published(message, settings)
    data, is_keyframe = encoder.encode(redacted, ticket.video_codec)
    values = {name: getattr(ticket.header, own) for own, name in _HEADER_FIELDS.items()}
    values |= {"header": ticket.header, "data": octets(data), "pts": ticket.position, "flags": int(is_keyframe)}
    values |= {"format": ticket.video_codec.replace("hevc", "h265"), "encoding": ticket.video_codec}
    values["width"], values["height"] = redacted.picture.size
    return kind(**{name: values[name] for name in values.keys() & kind.get_fields_and_field_types()})


def _as_published(message: RedactedFrame, settings: Settings) -> Redacted:
    """Not turned upright, and so without the boxes of its masks."""
    frame = decode(image_of(message.picture), message.ticket, settings, rotation=0)
    return Redacted(frame.id, frame.picture, np.zeros((0, 4), np.int32))
