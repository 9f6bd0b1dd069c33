"""Positions are found by what messages say, and not only by their types."""

import pytest

from kl_anon_core.cli import main
from kl_anon_core.media.bags import Bag
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.reading import anonymise

STRING, POSE, TF = "std_msgs/msg/String", "geometry_msgs/msg/PoseStamped", "tf2_msgs/msg/TFMessage"
GGA = {"data": "$GPGGA,123519,4807.038,N,01131.000,E,1,08,0.9,545.4,M,46.9,M,,*47"}
IN_UTM = {"transforms": [{"header": {"frame_id": "map"}, "child_frame_id": "utm_33n"}]}


def identifiers(tmp_path, type, fields, serialization="cdr"):
    channel = b.ros_channel("/topic", type, [fields], serialization)
    return Bag(write_mcap(tmp_path / "in.mcap", [channel]), Settings()).plan.identifiers


@pytest.mark.parametrize("serialization", ["cdr", "ros1"])
@pytest.mark.parametrize(
    ("type", "fields"),
    [
        (STRING, GGA),
        (STRING, {"data": "$GNRMC,083559.00,A,4717.11437,N,00833.91522,E,0.004,77.52,091202,,,A*57"}),
        (STRING, {"data": '{"lat": 48.1173, "lng": 11.5167}'}),
        ("rig_msgs/msg/Blob", {"content": b"\xb5\x62\x01\x07\x5c\0" + bytes(94)}),
        ("rig_msgs/msg/Fix", {}),
        (POSE, {"header": {"frame_id": "utm"}}),
        (POSE, {"pose": {"position": {"x": 691_000.5, "y": 5_334_000.5}}}),
        ("nav_msgs/msg/Odometry", {"header": {"frame_id": "/earth"}}),
        ("geometry_msgs/msg/TransformStamped", IN_UTM["transforms"][0]),
    ],
)
def test_a_position_is_listed(tmp_path, type, fields, serialization):
    assert identifiers(tmp_path, type, fields, serialization) == ("positions: /topic",)


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        (STRING, {"data": "along 3.14159 m of the autumn earthworks"}),
        (POSE, {"header": {"frame_id": "map"}, "pose": {"position": {"x": 1200.5, "y": 40.5}}}),
        ("rig_msgs/msg/Motion", {}),
    ],
)
def test_what_only_resembles_one_is_not(tmp_path, type, fields):
    assert identifiers(tmp_path, type, fields) == ()


@pytest.mark.parametrize("compression", [None, "message"])
def test_a_run_finds_a_position_that_comes_late(tmp_path, compression):
    late = {"/serial": (STRING, GGA), "/tf": (TF, IN_UTM), "/chatter": (STRING, {"data": "hello"})}
    channels = [b.ros_channel(name, type, [{}] * 40 + [fields]) for name, (type, fields) in late.items()]
    result = anonymise(b.write_bag(tmp_path / "bag", "sqlite3", channels, compression), tmp_path / "out")
    assert result.bag.plan.identifiers == ("positions: /serial, /tf",)


def test_inspect_says_how_far_it_looked(tmp_path, capsys):
    assert main(["inspect", str(write_mcap(tmp_path / "in.mcap", [b.imu(2)]))]) == 0
    assert "Only each topic's type and first messages were looked into" in capsys.readouterr().out
