"""No message type lets a picture through, and each keeps all that is not the picture."""

import base64
import dataclasses
import tempfile

import numpy as np
import pytest
from rosbags.typesys import get_types_from_msg

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.recording import Action, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import render
from tests.bags import building as b
from tests.bags.bare_files import pack_file, write_foxy_sqlite, write_mcap
from tests.bags.building import scenes, shows_secret
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import actions, anonymise, payloads, rows, snapshot, unpacked

CASES = [
    (name, serialization)
    for name, message_type in MESSAGE_TYPES.items()
    for serialization in message_type.serializations
]
_PICTURE_FIELDS = {"data", "content", "pixels"}


def without_pictures(message):
    if dataclasses.is_dataclass(message):
        message = {field.name: getattr(message, field.name) for field in dataclasses.fields(message)}
    elif hasattr(message, "ListFields"):
        message = {field.name: value for field, value in message.ListFields()}
    if isinstance(message, dict):
        return {name: without_pictures(value) for name, value in message.items() if name not in _PICTURE_FIELDS}
    return [without_pictures(item) for item in message] if isinstance(message, list | np.ndarray) else message


def assert_only_the_secret_is_gone(pictures, originals):
    assert len(pictures) == len(originals)
    for picture, original in zip(pictures, originals, strict=True):
        assert not shows_secret(picture)
        assert np.abs(picture[:, 96:].astype(int) - original[:, 96:]).mean() < 2.9  # neighbours differ by 6


@pytest.mark.parametrize(("name", "serialization"), CASES)
def test_a_planted_pattern_is_found_nowhere(tmp_path, monkeypatch, name, serialization):
    message_type, originals = MESSAGE_TYPES[name], scenes(7)
    camera = message_type.topic(originals, serialization)
    if serialization == "ros1":
        source = b.write_ros1(tmp_path / "in.bag", [camera, b.imu(7, "ros1")])
    else:
        source = pack_file(write_mcap(tmp_path / "in.mcap", [camera, b.imu(7)], compression="none"))
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))

    def redact(frame):
        assert shows_secret(frame.picture.rgb())
        assert not list((tmp_path / "temp").iterdir())
        return b.hide_secret(frame)

    result = anonymise(source, tmp_path / "out", redact)

    written = payloads(result.path)
    assert_only_the_secret_is_gone(message_type.show(written, serialization), originals)
    assert without_pictures(message_type.messages(written, serialization)) == without_pictures(
        message_type.messages(camera.payloads, serialization)
    )
    assert [row._replace(data=b"") for row in rows(result.path)] == [row._replace(data=b"") for row in rows(source)]
    assert rows(result.path, "/imu") == rows(source, "/imu")
    everything = b"".join(map(unpacked, snapshot(tmp_path / "out").values()))
    assert camera.payloads[0][40:-40] not in everything
    assert originals[0][b.SECRET[1], b.SECRET[0] : b.SECRET[2]].tobytes() not in everything
    assert everything.count(b"\xff\xd8\xff") <= len(originals)  # no thumbnails


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize("compression", [None, "file", "message"])
def test_one_camera_on_three_topics_with_misleading_names(tmp_path, storage, compression):
    originals, names = scenes(5), {"/imu/data": "raw", "/log": "jpeg", "/depth/points": "ffmpeg_h264"}
    channels = [MESSAGE_TYPES[message_type].topic(originals, name=name) for name, message_type in names.items()]
    result = anonymise(b.write_bag(tmp_path / "bag", storage, channels, compression), tmp_path / "out")
    for name, message_type in names.items():
        assert_only_the_secret_is_gone(MESSAGE_TYPES[message_type].show(payloads(result.path, name)), originals)
    assert {row.data.startswith(b"\x28\xb5\x2f\xfd") for row in rows(result.path)} == {compression == "message"}


@pytest.mark.parametrize("name", ["raw", "jpeg", "ffmpeg_h264", "foxglove_h264", "foxglove_raw", "foxglove_jpeg"])
def test_well_known_types_need_no_definition_and_no_msg_in_their_name(tmp_path, name):
    camera = MESSAGE_TYPES[name].topic(scenes(3))
    camera.type = camera.type.replace("/msg/", "/")
    write_foxy_sqlite(tmp_path / "in.db3", [camera]).close()
    result = anonymise(tmp_path / "in.db3", tmp_path / "out")
    assert_only_the_secret_is_gone(MESSAGE_TYPES[name].show(payloads(result.path)), scenes(3))


@pytest.mark.parametrize("name", ["nested", "nested_array", "jpeg_in_bytes", "h264_in_bytes"])
def test_a_type_without_a_definition_is_withheld_if_it_holds_pictures(tmp_path, name):
    radar = b.ros_channel("/radar", "rig_msgs/msg/Blob", [{"content": bytes(range(200))}] * 3)
    write_foxy_sqlite(tmp_path / "in.db3", [MESSAGE_TYPES[name].topic(scenes(3)), radar]).close()
    result = anonymise(tmp_path / "in.db3", tmp_path / "out")
    assert actions(result.bag) == {"/camera": Action.DROP, "/radar": Action.COPY_UNINSPECTED}
    assert [row.data for row in rows(result.path)] == radar.payloads
    assert result.account.tallies["/camera"].left_out.total() == 3
    assert result.bag.plan.identifiers == ("not inspected: /radar",)


@pytest.mark.parametrize("is_defined", [True, False])
@pytest.mark.parametrize("compression", [None, "message"])
def test_a_picture_late_in_a_copied_topic_is_left_out(tmp_path, is_defined, compression):
    values = [{"content": bytes(range(100))}] * 40 + [{"content": b"header" + b.compress(scenes(1)[0])}]
    channel = b.ros_channel("/camera", "rig_msgs/msg/Blob", values, is_defined=is_defined)
    result = anonymise(b.write_bag(tmp_path / "bag", "sqlite3", [channel], compression), tmp_path / "out")
    assert payloads(result.path) == channel.payloads[:40]
    assert result.account.tallies["/camera"].left_out.total() == 1


def test_a_nested_picture_that_comes_late_is_redacted(tmp_path):
    values = [{"markers": [{}]}] * 30 + [{"markers": [{}, {"texture": b.jpeg_fields(scenes(1)[0]), "text": "x"}]}]
    markers = b.ros_channel("/camera", "visualization_msgs/msg/MarkerArray", values)
    result = anonymise(write_mcap(tmp_path / "in.mcap", [markers]), tmp_path / "out", fps=0.1)
    *empty, last = payloads(result.path)
    assert empty == markers.payloads[:30]
    assert [id.stream for id in result.ids] == ["/camera.markers[1].texture"]
    assert not shows_secret(b.decompress(b.deserialise(markers.type, last).markers[1].texture.data))


_GREY = np.ascontiguousarray(scenes(1)[0][..., 1])
LATE = {
    "jpeg": {"pages": [{"content": b.compress(scenes(1)[0])}]},
    "pgm": {"pages": [{"content": b.compress(_GREY, "ppm")}]},
    "bare_pixels": {"patches": [{"width": b.WIDTH, "height": b.HEIGHT, "pixels": _GREY.tobytes()}]},
}


@pytest.mark.parametrize("name", LATE)
@pytest.mark.parametrize("early", [{}, {"pages": [{"content": bytes(range(200))}]}], ids=["empty", "other_bytes"])
@pytest.mark.parametrize("compression", [None, "message"])
def test_a_picture_late_in_a_byte_array_is_redacted(tmp_path, name, early, compression):
    album = b.ros_channel("/camera", "rig_msgs/msg/Album", [early] * 40 + [LATE[name], early])
    result = anonymise(b.write_bag(tmp_path / "bag", "mcap", [album], compression), tmp_path / "out")
    written = payloads(result.path)
    late = b.deserialise(album.type, written.pop(40))
    assert written == album.payloads[:40] + album.payloads[41:]
    shown = b.decompress(late.pages[0].content) if late.pages else late.patches[0].pixels.reshape(b.HEIGHT, b.WIDTH, 1)
    assert not shows_secret(shown)
    assert np.abs(shown[:, 96:, len(shown.T) // 2].astype(int) - _GREY[:, 96:]).mean() < 2


def test_a_video_that_begins_late_is_redacted(tmp_path):
    message_type = MESSAGE_TYPES["h264_in_bytes"]
    channel = b.ros_channel("/camera", message_type.type, [{}] * 30 + message_type.fields(scenes(1) * 6))
    written = payloads(anonymise(write_mcap(tmp_path / "in.mcap", [channel]), tmp_path / "out").path)
    assert_only_the_secret_is_gone(message_type.show(written[30:]), scenes(1) * 6)


def test_a_late_picture_outside_any_byte_array_is_left_out(tmp_path):
    jpeg = b.compress(scenes(1)[0])
    album = b.ros_channel("/camera", "rig_msgs/msg/Album", [{}] * 30 + [{"words": jpeg + bytes(-len(jpeg) % 4)}])
    assert payloads(anonymise(write_mcap(tmp_path / "in.mcap", [album]), tmp_path / "out").path) == album.payloads[:30]


@pytest.mark.parametrize(
    "encoding", ["mono10", "mono12", "Mono14", "bayer_rggb12", "BayerGB12", "RAW16", "RAW10", "Y16"]
)
def test_sensor_words_are_redacted_whatever_the_topic_is_called(tmp_path, encoding):
    words = _GREY.astype("<u2") * 4
    fields = b.raw_fields(words) | {"encoding": encoding, "step": 2 * b.WIDTH}
    name = "/camera" if encoding == "Y16" else "/depth"
    result = anonymise(write_mcap(tmp_path / "in.mcap", [b.ros_channel(name, b.IMAGE, [fields])]), tmp_path / "out")
    left, top, right, bottom = b.SECRET
    words[top:bottom, left:right] = 0
    assert b.deserialise(b.IMAGE, payloads(result.path, name)[0]).data.tobytes() == words.tobytes()


@pytest.mark.parametrize("encoding", ["evt3", "mono", "libcaer_cmp", ""])
def test_event_packets_are_copied_and_listed(tmp_path, encoding):
    fields = {"width": 50, "height": 60, "encoding": encoding, "events": _NOISE}
    source = write_mcap(tmp_path / "in.mcap", [b.ros_channel("/dvs", "event_camera_msgs/msg/EventPacket", [fields])])
    result = anonymise(source, tmp_path / "out")
    assert rows(result.path) == rows(source)
    assert result.bag.plan.identifiers == ("event camera data: /dvs",)


def test_a_picture_in_a_service_event(tmp_path):
    service = "std_msgs/Empty nothing\n---\nsensor_msgs/CompressedImage image\n"
    types = get_types_from_msg("std_msgs/Empty nothing", "rig_msgs/msg/Snap_Request")
    types |= get_types_from_msg("sensor_msgs/CompressedImage image", "rig_msgs/msg/Snap_Response")
    event = "service_msgs/ServiceEventInfo info\nSnap_Request[<=1] request\nSnap_Response[<=1] response"
    b.store("cdr").register(types | get_types_from_msg(event, "rig_msgs/msg/Snap_Event"))
    values = [{"request": [{}]}, {"response": [{"image": b.jpeg_fields(scenes(1)[0])}]}]
    made = b.ros_channel("/camera", "rig_msgs/msg/Snap_Event", values)
    channel = b.Channel("/camera", "rig_msgs/srv/Snap_Event", made.payloads, service.encode())
    request, response = payloads(anonymise(write_mcap(tmp_path / "in.mcap", [channel]), tmp_path / "out").path)
    assert request == made.payloads[0]
    assert not shows_secret(b.decompress(b.deserialise(made.type, response).response[0].image.data))


def test_a_definition_in_idl(tmp_path):
    camera = MESSAGE_TYPES["jpeg_in_bytes"].topic(scenes(2))
    idl = (
        "module rig_msgs { module msg { struct Blob { uint32 number; sequence<uint8> content; double exposure; }; }; };"
    )
    camera.definition = f"{'=' * 80}\nIDL: rig_msgs/msg/Blob\n{idl}\n".encode()
    result = anonymise(write_mcap(tmp_path / "in.mcap", [camera]), tmp_path / "out")
    assert_only_the_secret_is_gone(MESSAGE_TYPES["jpeg_in_bytes"].show(payloads(result.path)), scenes(2))


def test_big_endian_cdr(tmp_path):
    message_type = MESSAGE_TYPES["nested"]
    camera = message_type.topic(scenes(2))
    write = b.store("cdr").serialize_cdr
    camera.payloads = [
        bytes(write(m, camera.type, little_endian=False)) for m in message_type.messages(camera.payloads)
    ]
    written = payloads(anonymise(write_mcap(tmp_path / "in.mcap", [camera]), tmp_path / "out").path)
    assert_only_the_secret_is_gone(message_type.show(written), scenes(2))
    assert [payload[:2] for payload in written] == [b"\0\0"] * 2


_NOISE = np.random.default_rng(0).bytes(3000)
UNREDACTABLE = {
    "theora": lambda: b.ros_channel("/camera", "theora_image_transport/msg/Packet", [{"data": b"\x80theora" + _NOISE}]),
    "av1": lambda: b.ros_channel("/camera", b.FOXGLOVE_VIDEO, [{"format": "av1", "data": b"\x12\0" + _NOISE}]),
    "h264_without_start_codes": lambda: b.ros_channel("/camera", b.FFMPEG, [{"encoding": "h264", "data": _NOISE}]),
    "packed_mosaic": lambda: b.ros_channel("/camera", b.IMAGE, [b.raw_fields(scenes(1)[0]) | {"encoding": "RG12p"}]),
    "packed_twelve_bits": lambda: b.ros_channel(
        "/camera", b.IMAGE, [{"width": 50, "height": 40, "step": 75, "encoding": "mono12", "data": _NOISE}]
    ),
    "flatbuffer": lambda: b.Channel("/camera", "foxglove.RawImage", [_NOISE], b"schema", "flatbuffer"),
    "base64_text": lambda: b.ros_channel(
        "/camera", "std_msgs/msg/String", [{"data": base64.b64encode(b.compress(scenes(1)[0])).decode()}]
    ),
    "jpeg_after_a_header": lambda: b.ros_channel(
        "/camera", "rig_msgs/msg/Blob", [{"content": b"1234" + b.compress(scenes(1)[0])}]
    ),
}


@pytest.mark.parametrize("name", UNREDACTABLE)
def test_what_cannot_be_redacted_stops_the_run_until_it_is_dropped(tmp_path, name):
    source = write_mcap(tmp_path / "in.mcap", [UNREDACTABLE[name](), b.imu(2)])
    bag = Bag(source, Settings())
    assert actions(bag)["/camera"] is Action.REFUSE
    with pytest.raises(KlAnonError, match="--drop-topics /camera"):
        bag.rewrite(tmp_path, b.hide_secret)
    assert rows(anonymise(source, tmp_path / "out", drop_topics=["/camera"]).path) == rows(source, "/imu")


def test_a_withheld_or_undecodable_frame_is_left_out_and_counted(tmp_path):
    values = MESSAGE_TYPES["jpeg"].fields(scenes(5))
    values[1]["data"] = values[1]["data"][:30]
    camera = b.ros_channel("/camera", b.COMPRESSED, values)
    camera.payloads[2] = camera.payloads[2][:-50]

    def redact(frame):
        if frame.id.index == 3:
            raise WithheldError("the model failed")
        return b.hide_secret(frame)

    result = anonymise(write_mcap(tmp_path / "in.mcap", [camera]), tmp_path / "out", redact)
    assert [id.index for id in result.ids] == [0, 3, 4]
    assert [row.sequence for row in rows(result.path)] == [10, 14]
    assert result.account.tallies["/camera"].left_out["the model failed"] == 1


@pytest.mark.parametrize("name", ["raw", "jpeg", "nested", "nested_array", "protobuf_jpeg", "json_jpeg"])
def test_a_message_without_masks_keeps_its_bytes(tmp_path, name):
    source = write_mcap(tmp_path / "in.mcap", [MESSAGE_TYPES[name].topic(scenes(2))])
    result = anonymise(source, tmp_path / "out", lambda frame: render(frame, np.empty((0, 4), np.int32), "solid"))
    assert rows(result.path) == rows(source)


def test_rotation_is_set_for_each_topic(tmp_path):
    names = ["raw", "jpeg", "bayer_in_jpeg", "ffmpeg_h264", "nested"]
    channels = [MESSAGE_TYPES[name].topic(scenes(1), name=f"/{name}") for name in (*names, "png")]
    left, top, right, bottom = b.SECRET

    def redact(frame):
        if frame.id.stream == "/png":
            return b.hide_secret(frame)
        assert shows_secret(np.rot90(frame.picture.rgb()))
        return render(frame, np.array([[b.HEIGHT - bottom, left, b.HEIGHT - top, right]], np.int32), "solid")

    source = write_mcap(tmp_path / "in.mcap", channels)
    result = anonymise(source, tmp_path / "out", redact, rotate={f"/{name}": 90 for name in names})
    for name in (*names, "png"):
        assert_only_the_secret_is_gone(MESSAGE_TYPES[name].show(payloads(result.path, f"/{name}")), scenes(1))
