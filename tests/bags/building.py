"""Builds small scenes, ROS messages and ordinary bags, with other people's writers."""

import io
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

import av
import numpy as np
from PIL import Image
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from kl_anon_core.stages.redaction import render

WIDTH, HEIGHT = 128, 96
SECRET = (32, 24, 80, 72)  # left, top, right, bottom of the pattern that must not come out
START_NS, PERIOD_NS = 1_700_000_000 * 10**9, 10**8
IMAGE, COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
FFMPEG, FOXGLOVE_VIDEO = "ffmpeg_image_transport_msgs/msg/FFMPEGPacket", "foxglove_msgs/msg/CompressedVideo"

_STAMPED = "builtin_interfaces/Time timestamp\nstring frame_id\n"
CUSTOM_TYPES = {
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": "std_msgs/Header header\nint32 width\nint32 height\n"
    "string encoding\nuint64 pts\nuint8 flags\nbool is_bigendian\nuint8[] data",
    "foxglove_msgs/msg/CompressedVideo": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/CompressedImage": _STAMPED + "uint8[] data\nstring format",
    "foxglove_msgs/msg/RawImage": _STAMPED + "uint32 width\nuint32 height\nstring encoding\nuint32 step\nuint8[] data",
    "tf2_msgs/msg/TFMessage": "geometry_msgs/TransformStamped[] transforms",
    "rig_msgs/msg/Sighting": "string label\nsensor_msgs/CompressedImage crop\nfloat64 score\nstring[] tags",
    "rig_msgs/msg/Rig": "std_msgs/Header header\nsensor_msgs/Image[] images\nfloat64[3] position",
    "rig_msgs/msg/Blob": "uint32 number\nuint8[] content\nfloat64 exposure",
    "rig_msgs/msg/Pixels": "uint16 width\nuint16 height\nuint8[] pixels",
    "rig_msgs/msg/Album": "rig_msgs/Blob[] pages\nrig_msgs/Pixels[] patches\nuint32[] words",
    "rig_msgs/msg/Survey": "sensor_msgs/Image image\nsensor_msgs/PointCloud2 cloud",
    "rig_msgs/msg/Stereo": "uint8[] left_compressed\nuint8[] right_compressed",
    "rig_msgs/msg/Fix": "float64 lat\nfloat64 lon",
    "rig_msgs/msg/Motion": "float64 lat_accel # not a latitude\nfloat64 long_accel # nor a longitude",
    "rtabmap_msgs/msg/SensorData": "uint8[] left_compressed\nuint8[] right_compressed",
    "rtabmap_msgs/msg/RGBDImage": "sensor_msgs/CompressedImage rgb_compressed\n"
    "sensor_msgs/CompressedImage depth_compressed",
    "event_camera_msgs/msg/EventPacket": "uint32 height\nuint32 width\nstring encoding\nuint8[] events",
    "point_cloud_interfaces/msg/CompressedPointCloud2": "uint32 height\nuint32 width\nsensor_msgs/PointField[] fields\n"
    "uint32 point_step\nuint32 row_step\nuint8[] compressed_data\nstring format",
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


def jpeg_fields(rgb):
    return {"format": "rgb8; jpeg compressed bgr8", "data": compress(rgb, quality=92)}


def ffmpeg_fields(packet):
    return {"width": WIDTH, "height": HEIGHT, "encoding": "h264", "pts": packet.pts, "flags": int(packet.is_keyframe)}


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
