"""A cloud's colour is masked or blanked, and no other byte of it changes."""

import base64
import json
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.bags import Bag, Topic, judge, picture_bytes
from kl_anon_core.media.bags.messages.pictures import still_picture
from kl_anon_core.media.recording import Action
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import render
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.reading import actions, anonymise, payloads, rows

CLOUD, PACKED = "sensor_msgs/msg/PointCloud2", "point_cloud_interfaces/msg/CompressedPointCloud2"
SCENE = b.scenes(1)[0]
_DATATYPES = {"u1": 2, "u2": 4, "u4": 6, "f4": 7, "f8": 8}
# Each field's name, type and count, and the channels that lie in it in order. A is an opaque alpha.
LAYOUTS = {
    "pcl": [("rgb", "f4", 1, "BGRA")],
    "rgba": [("rgba", "u4", 1, "BGRA")],
    "bgra_word": [("bgra", "u4", 1, "RGBA")],
    "alpha_first": [("argb", "u1", 4, "ARGB")],
    "bytes": [("color", "u1", 3, "RGB")],
    "floats": [("RGB", "f4", 3, "RGB")],
    "letters": [("b", "u1", 1, "B"), ("g", "u1", 1, "G"), ("r", "u1", 1, "R")],
    "words": [("red", "f4", 1, "R"), ("green", "f4", 1, "G"), ("blue", "f4", 1, "B"), ("alpha", "u1", 1, "A")],
    "prefixed": [("color_r", "u2", 1, "R"), ("color_g", "u2", 1, "G"), ("color_b", "u2", 1, "B")],
}


def cloud(rgb=SCENE, layout="pcl", is_organised=True, padding=0):
    """A PointCloud2's fields, with the same random geometry, intensity and padding whatever the colours."""
    height, width = rgb.shape[:2]
    noise = np.random.default_rng(0).integers(0, 256, (height, width * 19 + padding), np.uint8)
    fields = [
        {"name": name, "offset": 4 * n, "datatype": 7, "count": 1} for n, name in enumerate([*"xyz", "intensity"])
    ]
    pieces = [noise[:, : width * 19].reshape(height, width, 19)]
    for name, type, count, letters in LAYOUTS[layout] if layout else ():
        offset = sum(piece.shape[2] for piece in pieces)
        fields.append({"name": name, "offset": offset, "datatype": _DATATYPES[type], "count": count})
        values = np.dstack([rgb, np.full((height, width), 255)])[..., ["RGBA".index(letter) for letter in letters]]
        pieces.append(np.ascontiguousarray(values, type if len(letters) == count else "u1").view(np.uint8))
    points = np.dstack(pieces)
    data = np.hstack([points.reshape(height, -1), noise[:, width * 19 :]])
    sides = (height, width, data.shape[1]) if is_organised else (1, height * width, data.size)
    described = dict(zip(("height", "width", "row_step"), sides, strict=True))
    return described | {"fields": fields, "point_step": points.shape[2], "data": data.tobytes()}


def masked(rgb=SCENE, box=b.SECRET):
    rgb = rgb.copy()
    rgb[box[1] : box[3], box[0] : box[2]] = 0
    return rgb


def written(tmp_path, values, type=CLOUD, serialization="cdr", **settings):
    channel = b.ros_channel("/camera", type, values, serialization)
    result = anonymise(write_mcap(tmp_path / "in.mcap", [channel]), tmp_path / "out", **settings)
    return payloads(result.path), result


def serialised(values, type=CLOUD, serialization="cdr"):
    return b.ros_channel("/camera", type, values, serialization).payloads


def verdict_of(payload, **settings):
    return judge(Topic("/camera", CLOUD), [payload], Settings(**settings))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("serialization", ["cdr", "ros1"])
def test_an_organised_cloud_is_masked_like_an_image(tmp_path, layout, serialization):
    def redact(frame):
        assert np.abs(frame.picture.rgb().astype(int) - SCENE).max() <= 1
        return b.hide_secret(frame)

    got, _ = written(tmp_path, [cloud(layout=layout)], CLOUD, serialization, redact=redact, keep_cloud_colour=True)
    assert got == serialised([cloud(masked(), layout)], CLOUD, serialization)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_unorganised_cloud_loses_its_colour(tmp_path, layout):
    got, result = written(tmp_path, [cloud(SCENE, layout, False)] * 2)
    assert got == serialised([cloud(0 * SCENE, layout, False)] * 2)
    assert result.account.notes == ["/camera: point clouds written with their colour blanked: 2"]
    assert not result.bag.plan.identifiers


def test_colour_is_kept_on_request_and_listed(tmp_path):
    got, result = written(tmp_path, [cloud(is_organised=False)], keep_cloud_colour=True)
    assert got == serialised([cloud(is_organised=False)])
    assert result.bag.plan.identifiers == ("coloured point clouds: /camera",)


def test_a_lidars_range_and_intensity_are_no_colour(tmp_path):
    lidar = cloud(layout="letters")
    lidar["fields"] = [field for field in lidar["fields"] if field["name"] not in "gb"]
    got, result = written(tmp_path, [lidar])
    assert got == serialised([lidar]) and actions(result.bag) == {"/camera": Action.COPY}


def test_the_intensity_of_a_camera_sized_cloud_is_a_picture():
    (payload,) = serialised([cloud(np.zeros((240, 320, 3), np.uint8), layout=None)])
    assert verdict_of(payload).action is Action.REDACT


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.sampled_from(list(LAYOUTS)), st.integers(16, 30), st.integers(16, 30), st.integers(0, 9), st.data())
def test_a_mask_changes_its_own_colours_and_nothing_else(layout, width, height, padding, data):
    rgb = np.random.default_rng(1).integers(1, 256, (height, width, 3), np.uint8)
    left, top = data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1))
    box = left, top, data.draw(st.integers(left + 1, width)), data.draw(st.integers(top + 1, height))
    (payload,) = serialised([cloud(rgb, layout, padding=padding)])
    frame = Frame(FrameId("/camera", 0), still_picture(*verdict_of(payload).open(payload).slots, 0))
    redacted = render(frame, np.array([box], np.int32), "solid")
    assert picture_bytes(redacted) == cloud(masked(rgb, box), layout, padding=padding)["data"]


@pytest.mark.parametrize(
    ("early", "is_organised", "expected"),
    [({}, True, masked()), ({}, False, 0 * SCENE), (cloud(SCENE[:4, :4], None), True, 0 * SCENE)],
    ids=["organised_after_empty", "unorganised_after_empty", "after_plain_points"],
)
@pytest.mark.parametrize("layout", ["pcl", "letters"])
def test_colour_that_comes_late(tmp_path, early, is_organised, expected, layout):
    got, _ = written(tmp_path, [early] * 20 + [cloud(SCENE, layout, is_organised)])
    assert got == serialised([early] * 20 + [cloud(expected, layout, is_organised)])


def test_thinning_blanks_clouds_and_keeps_their_points(tmp_path):
    got, _ = written(tmp_path, [cloud()] * 2, fps=1)
    assert got == serialised([cloud(masked()), cloud(0 * SCENE)])


def test_a_cloud_in_a_message_with_or_without_a_picture(tmp_path):
    def surveys(rgb, colours):
        points = cloud(colours, is_organised=False)
        return [{"image": b.raw_fields(rgb), "cloud": points}, {"cloud": points}]

    got, _ = written(tmp_path, surveys(SCENE, SCENE), "rig_msgs/msg/Survey")
    assert got == serialised(surveys(masked(), 0 * SCENE), "rig_msgs/msg/Survey")


def test_the_older_point_cloud_type(tmp_path):
    def points(colour):
        channels = [{"name": "rgb", "values": [colour] * 2}, {"name": "intensity", "values": [3, 4]}]
        return [{"points": [{"x": 1.5}, {"z": 2.5}], "channels": channels}]

    got, _ = written(tmp_path, points(1e-38), "sensor_msgs/msg/PointCloud", "ros1")
    assert got == serialised(points(0), "sensor_msgs/msg/PointCloud", "ros1")


def test_a_foxglove_cloud(tmp_path):
    def message(rgb):
        fields = cloud(rgb, "letters")
        names = [{"name": one["name"], "offset": one["offset"], "type": 1} for one in fields["fields"]]
        return {
            "point_stride": fields["point_step"],
            "fields": names,
            "data": base64.b64encode(fields["data"]).decode(),
        }

    channel = b.Channel("/camera", "foxglove.PointCloud", [json.dumps(message(SCENE)).encode()], b"{}", "json")
    result = anonymise(write_mcap(tmp_path / "in.mcap", [channel]), tmp_path / "out")
    assert json.loads(*payloads(result.path)) == message(0 * SCENE)


@pytest.mark.parametrize(("is_organised", "expected"), [(True, masked()), (False, 0 * SCENE)], ids=["masked", "blank"])
def test_a_cloud_compressed_by_its_transport(tmp_path, is_organised, expected):
    fields = cloud(is_organised=is_organised)
    got, _ = written(tmp_path, [fields | {"compressed_data": zlib.compress(fields["data"]), "format": "zlib"}], PACKED)
    assert zlib.decompress(b.deserialise(PACKED, *got).compressed_data) == cloud(expected)["data"]


def test_colour_that_cannot_be_reached_stops_the_run(tmp_path):
    fields = cloud(is_organised=False) | {"compressed_data": b"DRACO" + bytes(99), "format": "draco"}
    source = write_mcap(tmp_path / "in.mcap", [b.ros_channel("/camera", PACKED, [fields])])
    assert actions(Bag(source, Settings())) == {"/camera": Action.REFUSE}
    assert rows(anonymise(source, tmp_path / "out", keep_cloud_colour=True).path) == rows(source)


@pytest.mark.parametrize("is_organised", [True, False])
def test_a_live_cloud_passes_only_without_its_colour(is_organised):
    (payload,) = serialised([cloud(is_organised=is_organised)])
    assert verdict_of(payload).cleaned(payload) != payload
    assert [verdict_of(payload).cleaned(payload)] == serialised([cloud(0 * SCENE, is_organised=is_organised)])
