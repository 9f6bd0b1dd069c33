"""The parts that the ROS nodes use on their own."""

import array
import shutil
from types import SimpleNamespace

import pytest
import yaml
from rosbags.highlevel import AnyReader

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.bags import BagWriter, Topic, describe_qos, judge, picture_bytes, read_picture
from kl_anon_core.media.recording import Action, WithheldError
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.building import scenes
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import anonymise, payloads, rows


def live(fields):
    return SimpleNamespace(**fields | {"data": array.array("B", fields["data"])})


@pytest.mark.parametrize("name", ["raw", "jpeg", "png_called_jpeg", "jpeg_in_image", "bayer_in_jpeg", "zstd_transport"])
def test_a_live_message_gets_the_same_bytes_as_one_in_a_bag(tmp_path, name):
    message_type = MESSAGE_TYPES[name]
    (fields,) = message_type.fields(scenes(1))
    message = live(fields)
    data = picture_bytes(b.hide_secret(Frame(FrameId("/camera", 0), read_picture(message, "/camera", Settings()))))
    result = anonymise(write_mcap(tmp_path / "in.mcap", [message_type.topic(scenes(1))]), tmp_path / "out")
    assert data == message_type.messages(payloads(result.path))[0].data.tobytes()
    assert message.data.tobytes() == fields["data"]


@pytest.mark.parametrize(
    "fields", [{"data": b""}, {"data": b"junk"}, MESSAGE_TYPES["h264_in_image"].fields(scenes(1))[0]]
)
def test_a_live_message_without_a_still_is_withheld(fields):
    with pytest.raises(WithheldError):
        read_picture(live(fields), "/camera", Settings())


def test_a_live_topic_is_judged_and_then_guarded():
    imu, camera = b.imu(2), MESSAGE_TYPES["nested"].topic(scenes(1))
    assert (
        judge(Topic(camera.name, camera.type, camera.definition), camera.payloads, Settings()).action is Action.REDACT
    )
    verdict = judge(Topic(imu.name, imu.type), imu.payloads, Settings())
    assert verdict.action is Action.COPY
    assert verdict.cleaned(imu.payloads[0]) == imu.payloads[0]
    with pytest.raises(WithheldError):
        verdict.cleaned(camera.payloads[0])


def test_the_live_writer_splits_and_survives_a_power_cut(tmp_path):
    never = SimpleNamespace(nanoseconds=0)
    profile = SimpleNamespace(history=1, depth=5, reliability=2, durability=2, liveliness=1, deadline=never)
    vars(profile).update(lifespan=never, liveliness_lease_duration=never, avoid_ros_namespace_conventions=False)
    imu, writer = b.imu(6), BagWriter(tmp_path / "ride")
    writer.add_topic(Topic(imu.name, imu.type, qos=describe_qos([profile])))
    for index, payload in enumerate(imu.payloads):
        writer.write(imu.name, payload, 100 + index, sequence=index)
        if index == 2:
            writer.split()
            writer.add_topic(Topic("/late", "std_msgs/msg/String"))
    writer.flush()
    shutil.copytree(tmp_path / "ride", tmp_path / "cut")
    writer.close()
    writer.close()

    with AnyReader([tmp_path / "ride"]) as reader:
        assert [reader.deserialize(data, c.msgtype).angular_velocity.x * 7 for c, _, data in reader.messages()] == [
            *range(6)
        ]
        assert reader.connections[0].ext.offered_qos_profiles[0].depth == 5
    described = yaml.safe_load((tmp_path / "ride/metadata.yaml").read_text())["rosbag2_bagfile_information"]
    assert [(file["path"], file["message_count"]) for file in described["files"]] == [
        (f"ride_{n}.mcap", 3) for n in (0, 1)
    ]
    assert rows(anonymise(tmp_path / "cut", tmp_path / "out").path) == rows(tmp_path / "ride")
