"""Pictures in and out of messages. The core does all decoding and encoding."""

from array import array
from typing import Any

import numpy as np
from kl_anon_msgs.msg import Picture, RawFrame, RedactedFrame, Ticket
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from kl_anon_core import Settings
from kl_anon_core.frames import Frame, Redacted, Rgb, RgbPicture
from kl_anon_core.frames import Picture as DecodedPicture
from kl_anon_core.media.bags import picture_bytes, read_picture
from kl_anon_core.nodes import as_redacted
from kl_anon_nodes.conversion import from_message


def octets(data: Any) -> array:
    """rclpy takes an array as it is, and anything else byte by byte."""
    packed = array("B")
    packed.frombytes(data)
    return packed


def header_at(stamp_ns: int, frame_id: str) -> Header:
    header = Header(frame_id=frame_id)
    header.stamp.sec, header.stamp.nanosec = divmod(stamp_ns, 10**9)
    return header


def rgb_image(rgb: Rgb, header: Header) -> Image:
    height, width, _ = rgb.shape
    data = octets(np.ascontiguousarray(rgb).reshape(-1).data)
    return Image(header=header, height=height, width=width, encoding="rgb8", step=3 * width, data=data)


def wrap(image: Image | CompressedImage, camera_info: Any = None) -> Picture:
    picture = Picture(image=[image]) if isinstance(image, Image) else Picture(compressed=[image])
    picture.camera_info = [camera_info] if camera_info else []
    return picture


def wrap_as_rgb(upright: DecodedPicture, header: Header, rotation: int = 0) -> Picture:
    """The picture as it lay before its `rotation`, and the fields of an interlaced one."""
    image, *fields = (rgb_image(np.rot90(rgb, rotation // 90), header) for rgb in (upright.rgb(), *upright.fields()))
    return Picture(image=[image], fields=fields)


def image_of(picture: Picture) -> Image | CompressedImage:
    [image] = picture.image or picture.compressed
    return image


def decode(image: Image | CompressedImage, ticket: Ticket, settings: Settings, rotation: int | None = None) -> Frame:
    """The frame, upright unless another `rotation` than the ticket's is given."""
    rotated = settings.model_copy(update={"rotate": {"*": ticket.rotation if rotation is None else rotation}})
    return Frame(from_message(ticket.id), read_picture(image, ticket.id.stream, rotated))


def decode_with_fields(raw: RawFrame, settings: Settings) -> Frame:
    """For the detector, which would miss a moving face whose rows are woven from two moments."""
    frame = decode(image_of(raw.picture), raw.ticket, settings)
    fields = [decode(field, raw.ticket, settings).picture.rgb() for field in raw.picture.fields]
    return Frame(frame.id, RgbPicture(frame.picture.rgb(), fields)) if fields else frame


def encode(redacted: Redacted, raw: Image | CompressedImage) -> Image | CompressedImage:
    """A new message like `raw`, with the drawn picture. This is the only way from a raw image to a public one."""
    described = {name: getattr(raw, name) for name in raw.get_fields_and_field_types() if name != "data"}
    return type(raw)(**described, data=octets(picture_bytes(redacted)))


def redacted_in(message: RedactedFrame, settings: Settings) -> Redacted:
    """What the blur node drew."""
    image, rotation = (message.drawn[0], 0) if message.drawn else (image_of(message.picture), None)
    picture = decode(image, message.ticket, settings, rotation).picture
    return as_redacted(picture, from_message(message.findings), settings)
