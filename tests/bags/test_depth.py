"""Depth stays bit for bit, and a camera's picture is redacted however much it is dressed as depth."""

import struct

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from kl_anon_core.media.bags.messages.rvl import decode_rvl, encode_rvl
from kl_anon_core.media.recording import WithheldError
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.message_types import packed_fields
from tests.bags.reading import anonymise, payloads, rows
from tests.media.deep_images import PHOTO, SMOOTH, SPARSE, WITH_HOLES, as_packed_floats, encoded

LEFT, TOP, RIGHT, BOTTOM = b.SECRET


def raw(samples, encoding="16UC1"):
    return b.IMAGE, b.raw_fields(samples) | {"encoding": encoding, "step": samples.strides[0]}


def compressed(samples, format, suffix=".png"):
    return b.COMPRESSED, {"format": format, "data": encoded(samples, suffix)}


def twin(samples, encoding="16UC1", code="png"):
    body = encoded(samples) if code == "png" else encode_rvl(samples)
    return b.COMPRESSED, {"format": f"{encoding}; compressedDepth {code}", "data": bytes(12) + body}


def run(tmp_path, topics, **settings):
    channels = [b.ros_channel(name, type, fields) for name, (type, *fields) in topics.items()]
    source = write_mcap(tmp_path / "in.mcap", channels)
    return source, anonymise(source, tmp_path / "out", **settings)


def masked(samples):
    samples = samples.copy()
    samples[TOP:BOTTOM, LEFT:RIGHT] = 0
    return samples


def untwinned(payload):
    message = b.deserialise(b.COMPRESSED, payload)
    body = message.data[12:]
    return decode_rvl(body.tobytes()) if "rvl" in message.format else cv2.imdecode(body, cv2.IMREAD_UNCHANGED)


DEPTH = [
    ("/camera/depth/image_rect_raw", raw(PHOTO)),
    ("/camera/depth/image_raw", raw(PHOTO, "mono16")),
    ("/ir_camera/aligned_depth_to_infra1/image", raw(PHOTO.astype("<f4"), "32FC1")),
    ("/camera/depth/compressed", compressed(PHOTO, "16UC1; png compressed")),
    ("/camera/depth/compressed", compressed(PHOTO, "16UC1; tiff compressed", ".tiff")),
    ("/camera/depth/compressed", compressed(PHOTO.astype("f4"), "32FC1; tiff compressed", ".tiff")),
    ("/camera/depth/image/compressedDepth", twin(PHOTO, code="rvl")),
    ("/camera/depth/image/zstd", (b.COMPRESSED, packed_fields(raw(PHOTO)[1]))),
    ("/named", raw(PHOTO)),
    ("/named/compressedDepth", twin(PHOTO, "mono16")),
    ("/depth_camera/image", raw(SMOOTH)),
    ("/depth/front/image", raw(WITH_HOLES, "mono16")),
    ("/tof/image/compressedDepth", twin(SMOOTH, "32FC1")),
    ("/tof/image/compressedDepth", twin(SMOOTH, code="rvl")),
    ("/oak/stereo/image_raw", raw(WITH_HOLES)),
    ("/projected", raw(np.where(SPARSE, SPARSE / 1000, np.nan).astype("<f4"), "32FC1")),
]
PICTURES = [
    ("/camera/image", raw(PHOTO)),
    ("/camera/image", raw(SMOOTH)),
    ("/depthai/image", raw(PHOTO)),
    ("/depth_camera/image", raw(PHOTO)),
    ("/depth_camera/blurred", raw(cv2.GaussianBlur(cv2.resize(PHOTO[:12, :16], PHOTO.shape[::-1]), (0, 0), 3))),
    ("/depth/left/image_raw", raw(PHOTO)),
    ("/depth_camera/left/image_raw", raw(SMOOTH, "mono16")),
    ("/depth_camera/ir/image", raw(WITH_HOLES)),
    ("/camera/ir_to_depth/image", raw(WITH_HOLES)),
    ("/camera/amplitudes", raw(PHOTO * (WITH_HOLES > 0))),
    ("/camera/depth/image", raw(SMOOTH, "bayer_rggb16")),
    ("/camera/depth/image", (b.IMAGE, b.raw_fields(b.scenes(1)[0]))),
    ("/camera/depth/compressed", compressed(np.dstack([b.scenes(1)[0], np.full(PHOTO.shape, 255, "u1")]), "png")),
    ("/camera/compressed", compressed(PHOTO, "16UC1; tiff compressed", ".tiff")),
    ("/camera/depth", ("rig_msgs/msg/Survey", {"image": raw(PHOTO)[1]})),
    ("/camera/infra1/compressedDepth", twin(SMOOTH)),
]


@pytest.mark.parametrize(("name", "message"), DEPTH, ids=[name for name, _ in DEPTH])
def test_depth_is_copied_and_listed(tmp_path, name, message):
    source, result = run(tmp_path, {name: message}, depth_topics=["/named"])
    assert rows(result.path) == rows(source)
    assert result.bag.plan.identifiers == (f"depth images: {name}",)


@pytest.mark.parametrize(("name", "message"), PICTURES, ids=[name for name, _ in PICTURES])
def test_a_picture_is_redacted(tmp_path, name, message):
    source, result = run(tmp_path, {name: message})
    assert len(result.ids) == len(rows(result.path)) == 1
    assert rows(result.path) != rows(source)
    assert not result.bag.plan.identifiers


@pytest.mark.parametrize("code", ["png", "rvl"])
@pytest.mark.parametrize(
    ("samples", "encoding", "siblings"),
    [
        (PHOTO, "16UC1", {}),
        (SMOOTH, "mono16", {}),
        (WITH_HOLES, "bayer_rggb16", {}),
        (SMOOTH, "16UC1", {"/camera": raw(SMOOTH)}),
        (WITH_HOLES, "mono16", {"/camera/compressed": compressed(b.scenes(1)[0], "mono16; jpeg compressed", ".jpg")}),
    ],
    ids=["pixels", "mono", "bayer", "dropped_parent", "sibling"],
)
def test_a_cameras_compressed_depth_twin_is_masked_losslessly(tmp_path, samples, encoding, siblings, code):
    topics = siblings | {"/camera/compressedDepth": twin(samples, encoding, code)}
    _, result = run(tmp_path, topics, drop_topics=["/camera"])
    assert np.array_equal(untwinned(*payloads(result.path, "/camera/compressedDepth")), masked(samples))


def test_an_eight_bit_rendering_does_not_make_its_depth_a_picture(tmp_path):
    rendering = compressed(b.scenes(1)[0], "16UC1; jpeg compressed", ".jpg")
    source, result = run(tmp_path, {"/tof/compressed": rendering, "/tof/compressedDepth": twin(SMOOTH)})
    assert rows(result.path, "/tof/compressedDepth") == rows(source, "/tof/compressedDepth")


def test_a_camera_stays_one_through_plain_frames(tmp_path):
    frames = [twin(samples)[1] for samples in [PHOTO] * 16 + [SMOOTH]]
    _, result = run(tmp_path, {"/camera": (b.COMPRESSED, *frames)})
    assert np.array_equal(untwinned(payloads(result.path)[-1]), masked(SMOOTH))


def test_blank_first_frames_decide_nothing(tmp_path):
    frames = [twin(samples)[1] for samples in [0 * PHOTO] * 20 + [SMOOTH, PHOTO]]
    _, result = run(tmp_path, {"/camera": (b.COMPRESSED, *frames)})
    *_, depth, photo = map(untwinned, payloads(result.path))
    assert np.array_equal(depth, SMOOTH) and np.array_equal(photo, masked(PHOTO))


def test_a_picture_late_in_a_depth_topic_is_redacted(tmp_path):
    source, result = run(tmp_path, {"/depth": (b.IMAGE, *[raw(SMOOTH)[1]] * 20, b.raw_fields(b.scenes(1)[0]))})
    *depth, late = payloads(result.path, "/depth")
    assert depth == payloads(source, "/depth")[:20]
    assert b.deserialise(b.IMAGE, late).data.tobytes() == masked(b.scenes(1)[0]).tobytes()


@pytest.mark.parametrize(
    "depth",
    [encoded(PHOTO), as_packed_floats(np.where(WITH_HOLES, PHOTO / 1000, np.nan)), b"DEPTHRVL" + encode_rvl(PHOTO)],
    ids=["png", "floats", "rvl"],
)
def test_rtabmap_keeps_its_depth_beside_a_redacted_picture(tmp_path, depth):
    colour = b.jpeg_fields(b.scenes(1)[0])
    pair = "rtabmap_msgs/msg/RGBDImage", {"rgb_compressed": colour, "depth_compressed": {"data": depth}}
    node = "rtabmap_msgs/msg/SensorData", {"left_compressed": colour["data"], "right_compressed": depth}
    _, result = run(tmp_path, {"/rgbd_image": pair, "/sensor_data": node})
    assert [id.stream for id in result.ids] == ["/rgbd_image.rgb_compressed", "/sensor_data.left_compressed"]
    assert [depth in row.data and colour["data"] not in row.data for row in rows(result.path)] == [True, True]


@pytest.mark.parametrize(
    ("type", "right"), [("rtabmap_msgs/msg/SensorData", (PHOTO >> 4).astype("u1")), ("rig_msgs/msg/Stereo", PHOTO)]
)
def test_the_right_picture_of_a_stereo_pair_is_no_depth(tmp_path, type, right):
    _, result = run(tmp_path, {"/pair": (type, {"right_compressed": encoded(right)})})
    assert [id.stream for id in result.ids] == ["/pair.right_compressed"]


def test_rvl_by_a_worked_example():
    # Two zeros, two others: +5 is 10, in nibbles A 1, and -1 is 1. Then one zero and no others.
    data = struct.pack("<III", 5, 1, 0x22A11100)
    assert decode_rvl(data).tolist() == [[0, 0, 5, 4, 0]]
    assert encode_rvl(decode_rvl(data)) == data


@settings(derandomize=True, deadline=None)
@given(arrays("u2", array_shapes(min_dims=2, max_dims=2, max_side=24), elements=st.just(0) | st.integers(0, 65535)))
def test_rvl_is_lossless_and_notices_a_cut(samples):
    data = encode_rvl(samples)
    assert np.array_equal(decode_rvl(data), samples)
    with pytest.raises(WithheldError):
        decode_rvl(data[:-8])
