"""Bags through the nodes."""

import signal
from collections import Counter
from dataclasses import astuple

import numpy as np
import psutil
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_msgs.msg import Verdict
from kl_anon_nodes import graph
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from vision_msgs.msg import Detection2DArray

from kl_anon_core import anonymise, cli, load_settings
from kl_anon_core.demo import sample_frames
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import payloads, rows
from tests.media.scenes import write_tracks
from tests.models import miniature as drawn
from tests.ros.harness import PATIENT
from tests.ros.interlaced import write_interlaced
from tests.ros.models import FAST, miniature
from tests.ros.outputs import HIDE_SECRET, assert_equal_ledgers, entries_of, files_of, pixels, report_of


def write_two_cameras(path, pictures):
    """At 10 Hz. One camera is raw with stamps of zero, and the other JPEG with stamps that jump back."""
    height, width, _ = pictures[0].shape
    raw = {"width": width, "height": height, "encoding": "rgb8", "step": 3 * width}
    raw["header"] = {"stamp": {}, "frame_id": "front"}
    channels = [
        b.ros_channel("/front/image_raw", b.IMAGE, [raw | {"data": rgb.tobytes()} for rgb in pictures]),
        b.ros_channel("/front/camera_info", "sensor_msgs/msg/CameraInfo", [{"width": width}] * len(pictures)),
        b.ros_channel(
            "/rear/compressed",
            b.COMPRESSED,
            [b.jpeg_fields(rgb) | {"index": index % 10} for index, rgb in enumerate(pictures[::-1])],
        ),
        b.imu(len(pictures)),
    ]
    channels[0].payloads = [payload[:4] + bytes(8) + payload[12:] for payload in channels[0].payloads]
    channels.insert(0, channels.pop(1))  # a driver sends the CameraInfo with the first image
    return b.write_bag(path, "mcap", channels)


def street():
    return FAST, sample_frames(16)


def drawings():
    first, second, _, blank = (scene.image for scene in drawn.scenes())
    return miniature(), [scene for scene in (first, blank, first, second, second) for _ in range(5)]


@pytest.mark.parametrize("case", [street, drawings])
def test_separate_nodes_give_what_the_command_gives(ros, tmp_path, case):
    settings, pictures = case()
    bag, out, expected = write_two_cameras(tmp_path / "bag", pictures), tmp_path / "out", tmp_path / "expected"
    front, rear = ros.listen(Image, "front/image_raw/image"), ros.listen(CompressedImage, "rear/image/compressed")
    infos, verdicts = ros.listen(CameraInfo, "front/image_raw/camera_info"), ros.listen(Verdict, "rear/verdict")
    stages = ("detected", "contained", "tracked")
    detected, contained, tracked = (ros.listen(Detection2DArray, f"rear/detections/{stage}") for stage in stages)

    player, *others = graph.playback(str(bag), str(out), settings | PATIENT)
    ros.start_stages(*others)
    ros.start(player)
    ros.until_exit()
    flags = [word for name, value in settings.items() for word in (f"--{name}".replace("_", "-"), *np.ravel(value))]
    assert cli.main(["run", str(bag), "-o", str(expected), "--fps", "2", *flags]) == 0

    assert_equal_ledgers(out, expected)
    assert files_of(out) == files_of(expected)
    for key in "settings", "models", "streams", "counts", "events", "plan":
        assert report_of(out)["recordings"][0][key] == report_of(expected)["recordings"][0][key]
    entries = [entry for entry in entries_of(out) if entry.findings.id.stream == "/rear/compressed"]
    assert [entry.findings.id.index for entry in entries] == list(range(0, len(pictures), 5))
    assert sum(len(entry.masks) for entry in entries) >= len(entries)

    heard = front, rear, infos, verdicts, detected, contained, tracked
    ros.until(lambda: all(len(messages) == len(entries) for messages in heard))
    for messages, topic, type in (front, "/front/image_raw", b.IMAGE), (rear, "/rear/compressed", b.COMPRESSED):
        for message, payload in zip(messages, payloads(out / "bag", topic), strict=True):
            written = b.deserialise(type, payload)
            assert bytes(message.data) == written.data.tobytes()
            assert message.header.frame_id == written.header.frame_id
            assert message.header.stamp.sec == written.header.stamp.sec
            assert message.header.stamp.nanosec == written.header.stamp.nanosec
    assert {(info.width, info.header.frame_id) for info in infos} == {(pictures[0].shape[1], "front")}
    for entry, image, verdict, array in zip(entries, rear, verdicts, tracked, strict=True):
        accepted = entry.findings.detections[~entry.findings.detections.rejected]
        assert image.header == verdict.header == array.header
        assert [int(detection.id or -1) for detection in array.detections] == accepted.tracks.tolist()
        assert (verdict.id.index, len(verdict.flags)) == (entry.findings.id.index, len(entry.verdict.flags))
    for ids in ([one.id for one in array.detections if one.id] for array in tracked):
        assert len(ids) == len({*ids})
    assert any(detection.id for array in tracked for detection in array.detections)


def test_the_graph_has_the_key_frames_that_the_command_has(ros, tmp_path):
    grounded = miniature() | {"detectors": ["finder", "grounding_dino"]}
    bag, out, expected = write_two_cameras(tmp_path / "bag", sample_frames(1) * 9), tmp_path / "out", tmp_path / "run"
    ros.start(*graph.together(graph.playback(str(bag), str(out), grounded | PATIENT | {"fps": 0.0})))
    ros.until_exit()
    anonymise(bag, expected, load_settings(**grounded))

    assert_equal_ledgers(out, expected)
    assert files_of(out) == files_of(expected)
    skipped = [entry for entry in entries_of(out) if entry.findings.skipped]
    assert len(skipped) >= 8 and all(len(entry.masks) for entry in skipped)


def play_and_run(ros, path, folder, settings):
    """The graph's ledger entries, once its findings and its video are shown to equal those of `anonymise`."""
    out, expected = folder / "out", folder / "run"
    ros.start(*graph.together(graph.playback(str(path), str(out), settings | PATIENT | {"fps": 0.0})))
    ros.until_exit()
    anonymise(path, expected, load_settings(**settings))
    # The flags' risks may differ a little, as the auditor sees a video's frames as rgb8.
    np.testing.assert_equal(
        *([(astuple(entry.findings), entry.masks) for entry in entries_of(one)] for one in (out, expected))
    )
    assert (out / path.name).read_bytes() == (expected / path.name).read_bytes()
    return entries_of(out)


def test_every_track_of_a_video_is_played_as_a_camera(ros, tmp_path):
    front = sample_frames(4)
    path = write_tracks(tmp_path / "a.mp4", front, [rgb[::-1, ::-1].copy() for rgb in front[:3]])
    entries = play_and_run(ros, path, tmp_path, FAST | {"rotate": ["a.mp4/track2=180", "a.mp4=0"]})
    assert Counter(entry.findings.id.stream for entry in entries) == {"a.mp4": 4, "a.mp4/track2": 3}
    assert all(len(entry.masks) for entry in entries)
    assert "a.mp4/track2 comes out under /kl_anon/a_mp4/track2" in ros.logs()


def test_an_interlaced_video_is_searched_field_by_field(ros, tmp_path):
    path, is_hidden = write_interlaced(tmp_path / "a.mov")
    assert all(is_hidden(entry.masks) for entry in play_and_run(ros, path, tmp_path, FAST))


def test_a_detector_that_stalls_and_dies_loses_no_frame(ros, tmp_path):
    bag = b.write_bag(tmp_path / "bag", "sqlite3", [MESSAGE_TYPES["raw"].topic(b.scenes(12))])
    settings = FAST | HIDE_SECRET | PATIENT | {"fps": 0.0, "look_ahead": 0.2, "stall_timeout": 2.0, "speed": 0.2}
    player, *others = graph.playback(str(bag), str(tmp_path / "out"), settings)
    images = ros.listen(Image, "camera/image", pixels)
    ros.start_stages(*others)
    ros.start(player)

    ros.until_more(images, 1)
    ros.processes["detector"].send_signal(signal.SIGSTOP)
    ros.until_status("player", DiagnosticStatus.ERROR, "stalled or died")
    ros.kill("detector")
    assert len(images) < 12
    ros.start(*(row for row in others if row.respawn))
    ros.until_exit()

    assert "Sending frames again" in ros.logs()
    written = MESSAGE_TYPES["raw"].show(payloads(tmp_path / "out" / "bag"))
    ros.until(lambda: len(images) == 12)
    np.testing.assert_equal(images, written)
    np.testing.assert_equal([rgb[0, -1] for rgb in written], [rgb[0, -1] for rgb in b.scenes(12)])
    assert not any(map(b.shows_secret, written))


def test_a_node_listens_on_loopback_only_and_not_where_a_killed_one_did(ros, tmp_path):
    [row] = (row for row in graph.playback("bag", "out", FAST) if row.name == "containment")
    data_ports = []
    for _ in range(2):
        ros.start(row)
        ros.until_status("containment", DiagnosticStatus.OK)
        addresses = [connection.laddr for connection in psutil.Process(ros.processes[row.name].pid).net_connections()]
        assert {address.ip for address in addresses} == {"127.0.0.1", "239.255.0.1"}  # and the discovery group
        data_ports.append(max(address.port for address in addresses if address.port < 32768))
        ros.kill(row.name)
        ros.statuses.clear()
    assert data_ports[0] != data_ports[1]


def test_no_carrier_takes_a_planted_pattern_through_the_graph(ros, tmp_path):
    cases = {
        f"/{name}/{form}": (message_type, form)
        for name, message_type in MESSAGE_TYPES.items()
        for form in message_type.serializations
    }
    channels = [message_type.topic(b.scenes(4), form, name) for name, (message_type, form) in cases.items()]
    bag, out = write_mcap(tmp_path / "in.mcap", [*channels, b.imu(4)]), tmp_path / "out"
    shown = []
    for name in cases:
        cameras = [f"{name[1:]}{field}" for field in ("", "_crop", "_images_0", "_images_1", "_content", "_pixels")]
        for camera in cameras if "nested" in name or "bytes" in name or "pixels" in name else cameras[:1]:
            shown += [ros.listen(Image, f"{camera}/image"), ros.listen(CompressedImage, f"{camera}/image/compressed")]

    player, *others = graph.playback(str(bag), str(out), miniature() | HIDE_SECRET | PATIENT | {"fps": 0.0})
    ros.start_stages(*others)
    ros.start(player)
    ros.until_exit()

    for name, (message_type, form) in cases.items():
        pictures = message_type.show(payloads(out / bag.name, name), form)
        assert len(pictures) == 4 and not any(map(b.shows_secret, pictures)), name
    assert rows(out / bag.name, "/imu") == rows(bag, "/imu")
    frames = report_of(out)["counts"]["frames"]
    # A raw camera's frames also come as JPEG.
    ros.until(lambda: sum(map(max, map(len, shown[::2]), map(len, shown[1::2]))) == frames)
    for message in (message for messages in shown for message in messages):
        assert bytes(message.data).count(b"\xff\xd8\xff") <= 1  # no thumbnail
        assert not b.shows_secret(pixels(message))
    assert not any(b.shows_secret(b.decompress(path.read_bytes())) for path in out.rglob("*.jpg"))


def test_ctrl_c_leaves_no_half_bag(ros, tmp_path):
    bag = write_mcap(tmp_path / "in.mcap", [MESSAGE_TYPES["raw"].topic(b.scenes(100))])
    images = ros.listen(Image, "camera/image")
    settings = FAST | {"look_ahead": 0.0, "speed": 0.1}
    ros.start(*graph.together(graph.playback(str(bag), str(tmp_path / "out"), settings)))
    ros.until_more(images, 1)
    ros.interrupt()
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("node", "parameters", "message"),
    [
        ("player", {}, "missing.mcap does not exist"),
        ("blur", {"always_mak": ["*=0,0,1,1"]}, "unknown setting always_mak; did you mean always_mask?"),
        ("detector", {"context_model": "/no/model"}, "cannot load the model /no/model"),
    ],
)
def test_a_mistake_gets_one_line(ros, tmp_path, node, parameters, message):
    table = graph.playback(str(tmp_path / "missing.mcap"), str(tmp_path / "out"), FAST | parameters)
    ros.start(*(row for row in table if row.name == node))
    assert ros.processes[node].wait() == graph.USER_ERROR
    assert message in ros.logs() and "Traceback" not in ros.logs()
