"""Builds small bags, and every carrier of pictures, with other people's writers.

write_bag(path, "mcap", [CARRIERS["jpeg"].topic(scenes(5))])   # then, from what came out:
assert not any(map(shows_secret, CARRIERS["jpeg"].show(payloads)))
"""

import base64
import io
import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial

import av
import cv2
import numpy as np
import zstandard
from google.protobuf import descriptor_pb2, message_factory
from mcap.writer import CompressionType, Writer
from PIL import Image
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from kl_anon_core.stages.redaction import render

WIDTH, HEIGHT = 128, 96
SECRET = (32, 24, 80, 72)  # left, top, right, bottom of the pattern that must not come out
START_NS, PERIOD_NS = 1_700_000_000 * 10**9, 10**8
QOS = "- history: 1\n  depth: 7\n  reliability: 2\n  durability: 2\n"

_STAMPED = "builtin_interfaces/Time timestamp\nstring frame_id\n"
CUSTOM_TYPES = {
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": "std_msgs/Header header\nint32 width\nint32 height\n"
    "string encoding\nuint64 pts\nuint8 flags\nbool is_bigendian\nuint8[] data",
    "foxglove_msgs/msg/CompressedVideo": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/CompressedImage": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/RawImage": _STAMPED + "uint32 width\nuint32 height\nstring encoding\nuint32 step\nuint8[] data",
    "rig_msgs/msg/Sighting": "string label\nsensor_msgs/CompressedImage crop\nfloat64 score\nstring[] tags",
    "rig_msgs/msg/Rig": "std_msgs/Header header\nsensor_msgs/Image[] images\nfloat64[3] position",
    "rig_msgs/msg/Blob": "uint32 number\nuint8[] content\nfloat64 exposure",
    "rig_msgs/msg/Pixels": "uint16 width\nuint16 height\nuint8[] pixels",
    "map_msgs/msg/OccupancyGridUpdate": "uint32 width\nuint32 height\nint8[] data",
    "theora_image_transport/msg/Packet": "std_msgs/Header header\nuint8[] data\nint32 b_o_s",
}


@dataclass
class Channel:
    """A topic and its serialised messages, which are logged PERIOD_NS apart unless `times` says otherwise."""

    name: str
    type: str
    payloads: list
    definition: bytes = b""
    serialization: str = "cdr"
    times: list = field(default_factory=list)


def scenes(count):
    """Smooth RGB pictures, each brighter than the last, with a chequered pattern at SECRET."""
    ramp = np.linspace(0, 1, WIDTH)[None, :, None] * np.array([40, 20, -40]) + np.array([70, 60, 90])
    left, top, right, bottom = SECRET
    rows, columns = np.mgrid[top:bottom, left:right] // 8
    made = [np.broadcast_to(ramp + 6 * (index % 20), (HEIGHT, WIDTH, 3)).astype(np.uint8) for index in range(count)]
    for scene in made:
        scene[top:bottom, left:right] = ((rows + columns) % 2 * 255)[..., None]
    return made


def shows_secret(rgb):
    left, top, right, bottom = SECRET
    return rgb[top + 2 : bottom - 2, left + 2 : right - 2].mean(axis=2).std() > 20


def hide_secret(frame):
    """A `redact` that knows where the pattern is."""
    return render(frame, np.array([SECRET], np.int32), "solid")


@cache
def store(serialization):
    types = get_typestore(Stores.EMPTY)
    types.register(get_typestore(Stores.ROS1_NOETIC if serialization == "ros1" else Stores.ROS2_JAZZY).fielddefs)
    for name, text in CUSTOM_TYPES.items():
        types.register(get_types_from_msg(text, name))
    return types


def message(type, serialization="cdr", index=0, **values):
    """A message of any known type. Stamps follow `index`, and fields that are not given are zero or empty."""
    if type == "builtin_interfaces/msg/Time":
        values = dict(zip(("sec", "nanosec"), divmod(START_NS + index * PERIOD_NS - 5, 10**9), strict=True))
    return store(serialization).types[type](
        *(
            _value(kind, values.get(name, "camera" if name == "frame_id" else None), serialization, index)
            for name, kind in store(serialization).fielddefs[type][1]
        )
    )


def _value(kind, given, serialization, index):
    node, details = kind
    if node.name == "NAME":
        return message(details, serialization, index, **given or {})
    if node.name == "BASE":
        return given if given is not None else "" if details[0] == "string" else 0
    element, length = details
    if element[0].name == "NAME" or element[1][0] == "string":
        return [_value(element, item, serialization, index) for item in given or ()]
    dtype = {"char": "uint8", "byte": "uint8"}.get(element[1][0], element[1][0])
    if given is None:
        return np.zeros(length if node.name == "ARRAY" else 0, dtype)
    return np.frombuffer(given, dtype) if isinstance(given, bytes) else np.array(given, dtype)


def ros_channel(name, type, values, serialization="cdr", is_defined=True):
    """`values` has the fields of each message, and under `index` its stamp's, if that is not its position."""
    types = store(serialization)
    write = types.serialize_ros1 if serialization == "ros1" else types.serialize_cdr
    payloads = [
        bytes(write(message(type, serialization, **{"index": index} | fields), type))
        for index, fields in enumerate(values)
    ]
    definition = types.generate_msgdef(type, ros_version=1 if serialization == "ros1" else 2)[0]
    return Channel(name, type, payloads, definition.encode() if is_defined else b"", serialization)


def deserialise(type, payload, serialization="cdr"):
    types = store(serialization)
    return (types.deserialize_ros1 if serialization == "ros1" else types.deserialize_cdr)(payload, type)


def imu(count, serialization="cdr"):
    values = [{"angular_velocity": {"x": index / 7}} for index in range(count)]
    return ros_channel("/imu", "sensor_msgs/msg/Imu", values, serialization)


def compress(rgb, format="jpeg", **options):
    buffer = io.BytesIO()
    Image.fromarray(rgb).save(buffer, format, **options)
    return buffer.getvalue()


def decompress(data):
    return np.asarray(Image.open(io.BytesIO(bytes(data))).convert("RGB"))


def encode_video(pictures, codec="libx264", b_frames=0, keyframe_every=4, pixel_format="yuv420p"):
    """Packets in the order of decoding."""
    encoder = av.CodecContext.create(codec, "w")
    encoder.height, encoder.width = pictures[0].shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.thread_count = pixel_format, Fraction(1, 10), 1
    structure = f"bframes={b_frames}:b-adapt=0:scenecut=0:keyint={keyframe_every}"
    quiet = ":log-level=none:pools=none" if codec == "libx265" else ""
    encoder.options = {"crf": "12", f"{codec[3:]}-params": structure + quiet}
    frames = [av.VideoFrame.from_ndarray(picture, "rgb24") for picture in pictures]
    for index, frame in enumerate(frames):
        frame.pts = index
    return [packet for frame in (*frames, None) for packet in encoder.encode(frame)]


def decode_video(packets, codec="h264"):
    """Strictly: each packet has to give its frame at once."""
    decoder = av.CodecContext.create(codec, "r")
    decoder.thread_count = 1
    frames = [decoder.decode(av.Packet(bytes(packet))) for packet in packets]
    assert all(len(made) == 1 for made in frames)
    return [made[0].to_ndarray(format="rgb24") for made in frames]


def raw_fields(rgb):
    return {"width": WIDTH, "height": HEIGHT, "encoding": "rgb8", "step": 3 * WIDTH, "data": rgb.tobytes()}


def _raw(data):
    return np.frombuffer(bytes(data), np.uint8).reshape(HEIGHT, WIDTH, 3)


def _mosaic(rgb):
    rows, columns = np.indices(rgb.shape[:2])
    return np.take_along_axis(rgb, (rows % 2 + columns % 2)[..., None], axis=2)[..., 0]


@dataclass(frozen=True)
class Carrier:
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
    return Carrier(type, lambda pictures: list(map(fields, pictures)), lambda found: list(map(picture, found)), **more)


def _video(type, fields, codec="libx264", b_frames=0, array="data", **more):
    def show(messages):
        return decode_video([getattr(found, array) for found in messages], "h264" if codec == "libx264" else "hevc")

    def make(pictures):
        return [fields(packet) | {array: bytes(packet)} for packet in encode_video(pictures, codec, b_frames)]

    return Carrier(type, make, show, **more)


def jpeg_fields(rgb):
    return {"format": "rgb8; jpeg compressed bgr8", "data": compress(rgb, quality=92)}


def ffmpeg_fields(packet):
    return {"width": WIDTH, "height": HEIGHT, "encoding": "h264", "pts": packet.pts, "flags": int(packet.is_keyframe)}


def _with_thumbnail(rgb):
    exif = b"Exif\0\0" + Image.Exif().tobytes()[6:] + compress(rgb, quality=50)
    return {"format": "jpeg", "data": compress(rgb, quality=92, exif=exif)}


IMAGE, COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
FFMPEG, FOXGLOVE_VIDEO = "ffmpeg_image_transport_msgs/msg/FFMPEGPacket", "foxglove_msgs/msg/CompressedVideo"
_raw_still = partial(_still, fields=raw_fields, picture=lambda message: _raw(message.data))
_PROTOBUF = {"serializations": ("protobuf",)}

CARRIERS = {
    "raw": _raw_still(IMAGE),
    "jpeg": _still(COMPRESSED, jpeg_fields),
    "png": _still(COMPRESSED, lambda rgb: {"format": "png", "data": compress(rgb, "png")}),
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
    "nested_array": Carrier(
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


def in_order(channels):
    """(log time, channel, payload), by time."""
    rows = [
        (channel.times[index] if channel.times else START_NS + index * PERIOD_NS + number, channel, payload)
        for number, channel in enumerate(channels)
        for index, payload in enumerate(channel.payloads)
    ]
    return sorted(rows, key=lambda row: row[0])


def write_bag(path, storage, channels, compression=None):
    """A ROS 2 bag's folder for mcap and sqlite3 (compression: file, message); a file for ros1 (lz4, bz2)."""
    if storage == "ros1":
        return write_ros1(path, channels, compression)
    writer = rosbag2.Writer(path, version=8, storage_plugin=rosbag2.StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(rosbag2.CompressionMode[compression.upper()], rosbag2.CompressionFormat.ZSTD)
    with writer:
        connections = {
            id(channel): writer.add_connection(
                channel.name, channel.type, msgdef=channel.definition.decode(), rihs01=_hash(channel.type)
            )
            for channel in channels
        }
        for log_ns, channel, payload in in_order(channels):
            writer.write(connections[id(channel)], log_ns, payload)
    return path


def _hash(type):
    return store("cdr").hash_rihs01(type) if type in store("cdr").fielddefs else "RIHS01_" + "0" * 64


def write_ros1(path, channels, compression=None, chunk_bytes=1 << 20):
    writer = rosbag1.Writer(path)
    writer.chunk_threshold = chunk_bytes
    if compression:
        writer.set_compression(writer.CompressionFormat[compression.upper()])
    with writer:
        connections = {
            id(channel): writer.add_connection(
                channel.name,
                channel.type,
                msgdef=channel.definition.decode(),
                md5sum="0" * 32,
                callerid="/n",
                latching=1,
            )
            for channel in channels
        }
        for log_ns, channel, payload in in_order(channels):
            writer.write(connections[id(channel)], log_ns, payload)
    return path


def write_mcap(path, channels, attachments=(), metadata=(), compression="zstd", **options):
    """A bare file, whose messages have sequence numbers and publish times of their own."""
    encodings = {"cdr": "ros2msg", "ros1": "ros1msg", "json": "jsonschema"}
    with path.open("wb") as file:
        writer = Writer(file, compression=CompressionType[compression.upper()], **options)
        writer.start("ros2" if all(channel.serialization == "cdr" for channel in channels) else "")
        ids = {}
        for channel in channels:
            encoding = encodings.get(channel.serialization, channel.serialization)
            encoding = "ros2idl" if b"\nIDL: " in channel.definition else encoding
            schema = writer.register_schema(channel.type, encoding, channel.definition)
            qos = {"offered_qos_profiles": QOS}
            ids[id(channel)] = writer.register_channel(channel.name, channel.serialization, schema, qos)
        for number, (log_ns, channel, payload) in enumerate(in_order(channels)):
            writer.add_message(ids[id(channel)], log_ns, payload, publish_time=log_ns - 3, sequence=number + 10)
        for name, media_type, data in attachments:
            writer.add_attachment(1, 2, name, media_type, data)
        for name, values in metadata:
            writer.add_metadata(name, values)
        writer.finish()
    return path


def write_foxy_sqlite(path, channels, journal_mode="MEMORY"):
    """A bare file with no definitions. The database is returned open."""
    database = sqlite3.connect(path)
    database.executescript(
        f"PRAGMA journal_mode={journal_mode}; PRAGMA wal_autocheckpoint=0;"
        "CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT,"
        " offered_qos_profiles TEXT);"
        "CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);"
    )
    ids = {id(channel): number for number, channel in enumerate(channels, start=1)}
    topics = [(ids[id(channel)], channel.name, channel.type, QOS) for channel in channels]
    database.executemany("INSERT INTO topics VALUES (?, ?, ?, 'cdr', ?)", topics)
    rows = [(ids[id(channel)], log_ns, payload) for log_ns, channel, payload in in_order(channels)]
    database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", rows)
    database.commit()
    return database


def pack_file(path):
    """Compress a file as a whole, as rosbag2 does."""
    packed = path.with_name(path.name + ".zstd")
    packed.write_bytes(zstandard.compress(path.read_bytes()))
    path.unlink()
    return packed
