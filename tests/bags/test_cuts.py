"""--hide-place, --trim, --from and --to in bags."""

import math
from dataclasses import replace

import pytest

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag, BagWriter, Topic
from kl_anon_core.media.recording import Account, Reason
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import anonymise, payloads, rows
from tests.media.places import HIDDEN, east, sentence

STORAGES = ["mcap", "sqlite3", "ros1"]
SECOND = 10**9
FIX, TRANSFORMS, TEXT = "sensor_msgs/msg/NavSatFix", "tf2_msgs/msg/TFMessage", "std_msgs/msg/String"
RIDE = [0, 50, 90, 300, 400, 500, 400, 300, 90, 0]  # metres from home, a second apart


def at(channel, seconds=None):
    seconds = range(len(channel.payloads)) if seconds is None else seconds
    return replace(channel, times=[b.START_NS + round(second * SECOND) for second in seconds])


def camera(count=10, serialization="cdr"):
    return at(b.ros_channel("/camera", b.COMPRESSED, [*map(b.jpeg_fields, b.scenes(count))], serialization))


def fixes(distances, serialization="cdr", name="/fix", status=0):
    values = [dict(zip(("latitude", "longitude"), east(metres), strict=True)) for metres in distances]
    return at(b.ros_channel(name, FIX, [one | {"status": {"status": status}} for one in values], serialization))


def static(frames, seconds, serialization="cdr"):
    values = [{"transforms": [{"child_frame_id": frame}]} for frame in frames]
    return at(b.ros_channel("/tf_static", TRANSFORMS, values, serialization), seconds)


def cut(tmp_path, channels, storage="mcap", **settings):
    source = b.write_bag(tmp_path / ("ride.bag" if storage == "ros1" else "ride"), storage, channels)
    return anonymise(source, tmp_path / "out", **settings)


def seconds(result, topic):
    return [round((row.log_ns - b.START_NS) / SECOND, 2) for row in rows(result.path, topic)]


def serialization_of(storage):
    return "ros1" if storage == "ros1" else "cdr"


@pytest.mark.parametrize("storage", STORAGES)
def test_all_that_is_recorded_at_home_goes_but_the_static_transforms(tmp_path, storage):
    form = serialization_of(storage)
    transforms = static(["lidar", "camera", "trailer"], [0, 0.5, 9], form)
    result = cut(tmp_path, [camera(10, form), fixes(RIDE, form), transforms], storage, **HIDDEN)
    assert seconds(result, "/camera") == seconds(result, "/fix") == [3, 4, 5, 6, 7]
    assert [frame.index for frame in result.ids] == [3, 4, 5, 6, 7]
    assert payloads(result.path, "/tf_static") == transforms.payloads and seconds(result, "/tf_static") == [3, 3, 7]
    for topic in "/camera", "/fix":
        assert result.account.tallies[topic].left_out == {Reason.HIDDEN_PLACE: 5}


@pytest.mark.parametrize("storage", STORAGES)
@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({"trim": "2,3"}, [2, 3, 4, 5, 6]),
        ({"from": "0:07"}, [7, 8, 9]),
        ({"to": 2}, [0, 1]),
        ({"from_": 1, "to": 8, "trim": (3, 0)}, [3, 4, 5, 6, 7]),
    ],
)
def test_times_count_from_the_start(tmp_path, storage, settings, kept):
    form = serialization_of(storage)
    result = cut(tmp_path, [camera(10, form), static(["lidar"], [0], form)], storage, **settings)
    assert seconds(result, "/camera") == kept and seconds(result, "/tf_static") == kept[:1]
    assert result.account.tallies["/camera"].left_out == {Reason.CUT: 10 - len(kept)}


@pytest.mark.parametrize("kind", ["RMC", "GGA", "GLL"])
def test_nmea_tells_positions_even_when_its_topic_is_dropped(tmp_path, kind):
    nmea = at(b.ros_channel("/nmea", TEXT, [{"data": sentence(metres, kind)} for metres in RIDE]))
    result = cut(tmp_path, [camera(), nmea], drop_topics=["/nmea"], **HIDDEN)
    assert seconds(result, "/camera") == [3, 4, 5, 6, 7]


def test_what_precedes_the_first_fix_goes_if_home_was_within_reach(tmp_path):
    result = cut(tmp_path, [camera(), at(fixes([250, 260, 270]), [7, 8, 9])], **HIDDEN)
    assert 4 <= min(seconds(result, "/camera")) <= 6 and max(seconds(result, "/camera")) == 9
    assert result.account.tallies["/camera"].left_out.keys() == {Reason.NEAR_HIDDEN_PLACE}


def test_a_gap_between_fixes_far_from_home_costs_nothing(tmp_path):
    assert len(cut(tmp_path, [camera(), at(fixes([5000, 5100]), [3, 6])], **HIDDEN).ids) == 10


def test_home_is_hidden_between_two_fixes_on_either_side_of_it(tmp_path):
    result = cut(tmp_path, [camera(), at(fixes([-900, -800, 800, 900]), [0, 2, 7, 9])], **HIDDEN)
    assert seconds(result, "/camera") == [0, 1, 2, 7, 8, 9]


def test_a_stray_fix_lets_nothing_out(tmp_path):
    result = cut(tmp_path, [camera(5), fixes([0, 90_000, 0, 300, 400])], **HIDDEN)
    assert seconds(result, "/camera") == [3, 4]


def test_a_datum_at_home_goes_without_taking_the_ride_with_it(tmp_path):
    stale = fixes([1, 2], name="/stale", status=-1)
    result = cut(tmp_path, [camera(), fixes(RIDE), fixes([0] * 10, name="/datum"), at(stale, [4, 5])], **HIDDEN)
    assert len(result.ids) == 5 and not rows(result.path, "/datum") and not rows(result.path, "/stale")


def test_the_last_latched_message_survives_unless_it_gives_home_away(tmp_path):
    texts = at(b.ros_channel("/description", TEXT, [{"data": "old"}, {"data": "new"}]))
    origin = static(["utm", "lidar"], [0, 1])
    writer, channels = BagWriter(tmp_path / "ride"), [camera(), fixes(RIDE), texts, origin]
    for channel in channels:
        writer.add_topic(Topic(channel.name, channel.type, qos="- durability: transient_local"))
    for log_ns, channel, payload in b.in_order(channels):
        writer.write(channel.name, payload, log_ns)
        if channel is origin:
            writer.split()
    writer.close()
    result = anonymise(tmp_path / "ride", tmp_path / "out", **HIDDEN)
    assert payloads(result.path, "/description") == texts.payloads[1:]
    assert payloads(result.path, "/tf_static") == origin.payloads[1:]
    assert seconds(result, "/camera") == seconds(result, "/fix") == [3, 4, 5, 6, 7]


def test_stamps_from_long_before_the_ride_do_not_begin_it(tmp_path):
    early = replace(b.imu(1), times=[0])
    result = cut(tmp_path, [camera(), early, static(["lidar"], [-600])], trim=(8, 0))
    assert seconds(result, "/camera") == [8, 9] and seconds(result, "/tf_static") == [8]


def test_a_video_topic_plays_from_a_cut_between_keyframes(tmp_path):
    result = cut(tmp_path, [at(MESSAGE_TYPES["h264_in_bytes"].topic(b.scenes(10)))], from_=6)
    assert [frame.index for frame in result.ids] == [6, 7, 8, 9]
    assert len(list(Bag(result.path, Settings()).frames(Account()))) == 4


def test_odometry_is_named_as_a_way_back(tmp_path):
    odometry = at(b.ros_channel("/odom", "nav_msgs/msg/Odometry", [{}] * 10))
    identifiers = cut(tmp_path, [fixes(RIDE), odometry], **HIDDEN).bag.plan.identifiers
    assert "odometry, which may lead back to a hidden place: /odom" in identifiers


@pytest.mark.parametrize(
    "positions",
    [
        [],
        [fixes([500, 600], status=-1)],
        [b.ros_channel("/fix", FIX, [{}, {"latitude": math.nan, "longitude": math.nan}])],
        [b.ros_channel("/nmea", TEXT, [{"data": sentence(500, kind, False)} for kind in ("RMC", "GGA", "GLL")])],
        [b.ros_channel("/nmea", TEXT, [{"data": sentence(500).replace("9.7", "9.8")}])],
    ],
)
def test_a_bag_without_a_position_is_an_error(tmp_path, positions):
    with pytest.raises(KlAnonError, match="holds no position"):
        cut(tmp_path, [camera(2), *positions], **HIDDEN)


@pytest.mark.parametrize("settings", [HIDDEN, {"trim": (1, 1.5)}, {"from_": 1_700_000_000}])
def test_a_bag_of_which_nothing_is_left_is_an_error(tmp_path, settings):
    with pytest.raises(KlAnonError, match=r"nothing is left .* all its 2\.0 s"):
        cut(tmp_path, [camera(3), fixes([0, 10, 20])], **settings)
