"""Every way in which a bag holds pictures.

write_bag(path, "mcap", [MESSAGE_TYPES["jpeg"].topic(scenes(5))])   # then, from what came out:
assert not any(map(shows_secret, MESSAGE_TYPES["jpeg"].show(payloads)))
"""

import base64
import gzip
import json
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np
import zstandard
from google.protobuf import descriptor_pb2, message_factory
from PIL import Image

from tests.bags.building import (
    COMPRESSED,
    FFMPEG,
    FOXGLOVE_VIDEO,
    HEIGHT,
    IMAGE,
    WIDTH,
    Channel,
    compress,
    decode_video,
    decompress,
    deserialise,
    encode_video,
    ffmpeg_fields,
    jpeg_fields,
    raw_fields,
    ros_channel,
)


def _raw(data):
    return np.frombuffer(bytes(data), np.uint8).reshape(HEIGHT, WIDTH, 3)


def _mosaic(rgb):
    rows, columns = np.indices(rgb.shape[:2])
    return np.take_along_axis(rgb, (rows % 2 + columns % 2)[..., None], axis=2)[..., 0]


@dataclass(frozen=True)
class MessageType:
    """One way in which a bag holds pictures."""

    type: str
    fields: Callable  # pictures -> the fields of each message
    pictures: Callable  # deserialised messages -> RGB pictures
    serializations: tuple = ("cdr", "ros1")

    def topic(self, pictures, serialization=None, name="/camera"):
        serialization, values = serialization or self.serializations[0], self.fields(pictures)
        if serialization == "protobuf":
            schema, kind = _protobuf(self.type)
            return Channel(name, self.type, [kind(**v).SerializeToString() for v in values], schema, serialization)
        if serialization == "json":
            texts = [json.dumps(v | {"data": base64.b64encode(v["data"]).decode()}).encode() for v in values]
            return Channel(name, self.type, texts, b"{}", serialization)
        return ros_channel(name, self.type, values, serialization)

    def messages(self, payloads, serialization=None):
        serialization = serialization or self.serializations[0]
        if serialization == "protobuf":
            return [_protobuf(self.type)[1].FromString(payload) for payload in payloads]
        if serialization == "json":
            return [json.loads(payload) for payload in payloads]
        return [deserialise(self.type, payload, serialization) for payload in payloads]

    def show(self, payloads, serialization=None):
        return self.pictures(self.messages(payloads, serialization))


@cache
def _protobuf(type):
    """Foxglove's image types, with its field numbers."""
    fixed32, text, data = 7, 9, 12
    compressed = [("frame_id", 4, text), ("data", 2, data), ("format", 3, text)]
    layouts = {
        "CompressedImage": compressed,
        "CompressedVideo": [("frame_id", 2, text), ("data", 3, data), ("format", 4, text)],
        "RawImage": [
            *[("width", 2, fixed32), ("height", 3, fixed32), ("encoding", 4, text)],
            *[("step", 5, fixed32), ("data", 6, data), ("frame_id", 7, text)],
        ],
    }
    short = type.removeprefix("foxglove.")
    file = descriptor_pb2.FileDescriptorProto(name=f"{short}.proto", package="foxglove", syntax="proto3")
    described = file.message_type.add(name=short)
    for name, number, kind in layouts[short]:
        described.field.add(name=name, number=number, type=kind, label=1)
    return descriptor_pb2.FileDescriptorSet(file=[file]).SerializeToString(), message_factory.GetMessages([file])[type]


def _still(type, fields, picture=lambda message: decompress(message.data), **more):
    return MessageType(
        type, lambda pictures: list(map(fields, pictures)), lambda found: list(map(picture, found)), **more
    )


def _video(type, fields, codec="libx264", b_frames=0, array="data", **more):
    def show(messages):
        return decode_video([getattr(found, array) for found in messages], "h264" if codec == "libx264" else "hevc")

    def make(pictures):
        return [fields(packet) | {array: bytes(packet)} for packet in encode_video(pictures, codec, b_frames)]

    return MessageType(type, make, show, **more)


def _with_thumbnail(rgb):
    exif = b"Exif\0\0" + Image.Exif().tobytes()[6:] + compress(rgb, quality=50)
    return {"format": "jpeg", "data": compress(rgb, quality=92, exif=exif)}


def packed_fields(raw, pack=gzip.compress):
    """An Image's fields as zstd_image_transport sends them."""
    name = raw["encoding"].encode()
    header = struct.pack("<IIBII", raw["height"], raw["width"], 0, raw["step"], len(name)) + name
    return {"format": "zstd", "data": header + pack(raw["data"])}


def _packed(pack, unpack):
    header = packed_fields(raw_fields(np.empty(0)), bytes)["data"]
    return _still(
        COMPRESSED,
        lambda rgb: packed_fields(raw_fields(rgb), pack),
        lambda found: _raw(unpack(found.data.tobytes().removeprefix(header))),
    )


def _deep(encoding):
    return _still(
        IMAGE,
        lambda rgb: raw_fields(rgb.astype("<u2") * 16) | {"encoding": encoding, "step": 6 * WIDTH},
        lambda found: _raw((found.data.view("<u2") // 16).astype(np.uint8)),
    )


_raw_still = partial(_still, fields=raw_fields, picture=lambda message: _raw(message.data))
_PROTOBUF = {"serializations": ("protobuf",)}

MESSAGE_TYPES = {
    "raw": _raw_still(IMAGE),
    "jpeg": _still(COMPRESSED, jpeg_fields),
    "png": _still(COMPRESSED, lambda rgb: {"format": "png", "data": compress(rgb, "png")}),
    "zstd_transport_in_gzip": _packed(gzip.compress, gzip.decompress),
    "zstd_transport": _packed(zstandard.compress, zstandard.decompress),
    "twelve_bits": _deep("bgr12"),
    "png_called_jpeg": _still(COMPRESSED, lambda rgb: {"format": "jpeg", "data": compress(rgb, "png")}),
    "jpeg_called_depth": _still(COMPRESSED, lambda rgb: {"format": "16UC1; compressedDepth", "data": compress(rgb)}),
    "jpeg_with_thumbnail": _still(COMPRESSED, _with_thumbnail),
    "jpeg_in_image": _still(IMAGE, lambda rgb: raw_fields(rgb) | {"data": compress(rgb, quality=92)}),
    "bayer_in_jpeg": _still(
        COMPRESSED,
        lambda rgb: {"format": "bayer_rggb8; jpeg compressed bayer_rggb8", "data": compress(_mosaic(rgb), quality=98)},
        lambda found: cv2.cvtColor(decompress(found.data)[..., 0].copy(), cv2.COLOR_BayerBG2RGB),
    ),
    "h264_in_compressed_image": _video(COMPRESSED, lambda _: {"format": "jpeg"}),
    "h264_in_image": _video(IMAGE, lambda _: {"width": WIDTH, "height": HEIGHT, "encoding": "bgr8"}),
    "ffmpeg_h264": _video(FFMPEG, ffmpeg_fields),
    "ffmpeg_h264_b_frames": _video(FFMPEG, ffmpeg_fields, b_frames=2),
    "ffmpeg_h265": _video(FFMPEG, lambda packet: ffmpeg_fields(packet) | {"encoding": "hevc"}, "libx265"),
    "foxglove_h264": _video(FOXGLOVE_VIDEO, lambda _: {"format": "h264"}),
    "foxglove_h265_b_frames": _video(FOXGLOVE_VIDEO, lambda _: {"format": "h265"}, "libx265", b_frames=2),
    "foxglove_raw": _raw_still("foxglove_msgs/msg/RawImage"),
    "foxglove_jpeg": _still("foxglove_msgs/msg/CompressedImage", jpeg_fields),
    "protobuf_raw": _raw_still("foxglove.RawImage", **_PROTOBUF),
    "protobuf_jpeg": _still("foxglove.CompressedImage", jpeg_fields, **_PROTOBUF),
    "protobuf_h264": _video("foxglove.CompressedVideo", lambda _: {"format": "h264"}, **_PROTOBUF),
    "json_jpeg": _still(
        "foxglove.CompressedImage",
        jpeg_fields,
        lambda found: decompress(base64.b64decode(found["data"])),
        serializations=("json",),
    ),
    "nested": _still(
        "rig_msgs/msg/Sighting",
        lambda rgb: {"label": "rider", "crop": jpeg_fields(rgb), "score": 0.75, "tags": ["a", "bc"]},
        lambda found: decompress(found.crop.data),
    ),
    "nested_array": MessageType(
        "rig_msgs/msg/Rig",
        lambda pictures: [{"images": [raw_fields(rgb)] * 2, "position": [1, 2, 3]} for rgb in pictures],
        lambda found: [np.maximum(*(_raw(image.data) for image in rig.images)) for rig in found],
    ),
    "jpeg_in_bytes": _still(
        "rig_msgs/msg/Blob",
        lambda rgb: {"content": compress(rgb, quality=92), "exposure": 0.5},
        lambda found: decompress(found.content),
    ),
    "h264_in_bytes": _video("rig_msgs/msg/Blob", lambda _: {"exposure": 0.5}, array="content"),
    "pixels_without_encoding": _still(
        "rig_msgs/msg/Pixels",
        lambda rgb: {"width": WIDTH, "height": HEIGHT, "pixels": rgb.tobytes()},
        lambda found: _raw(found.pixels),
    ),
    "multi_array": _still(
        "std_msgs/msg/UInt8MultiArray",
        lambda rgb: {"layout": {"dim": [{"size": size} for size in rgb.shape]}, "data": rgb.tobytes()},
        lambda found: _raw(found.data),
    ),
}
