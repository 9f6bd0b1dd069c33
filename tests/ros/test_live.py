"""Live cameras through the nodes."""

import os
import shutil
import signal
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import av
import numpy as np
import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_nodes import graph
from kl_anon_nodes.pictures import octets, rgb_image
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, Imu, NavSatFix, PointCloud2, PointField
from std_msgs.msg import Header, String

from kl_anon_core.demo import sample_frames, sample_parts
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.recording import Account
from kl_anon_core.nodes import Drop
from kl_anon_core.report.summary import summarise
from kl_anon_core.settings import Settings
from tests.bags import building as b
from tests.bags.reading import payloads, read_file, rows, storage_files
from tests.ros.harness import PATIENT, values_of
from tests.ros.interlaced import write_interlaced
from tests.ros.models import FAST
from tests.ros.outputs import HIDE_SECRET, entries_of, pixels, recorded_pictures, report_of

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR
SECRET = FAST | HIDE_SECRET | PATIENT | {"stall_timeout": 2.0}


def secret_images():
    return [rgb_image(rgb, Header(frame_id="driver")) for rgb in b.scenes(3)]


def test_faults_of_the_detector_leak_nothing_and_pass(ros, tmp_path):
    ros.drive("/driver/image_raw", secret_images(), qos_profile_sensor_data)
    ros.drive("/driver/camera_info", [CameraInfo(width=b.WIDTH)])
    ros.drive("/second/image_raw", secret_images())
    ros.drive("/imu", [Imu()], qos_profile_sensor_data, period=0.02)
    ros.drive("/fix", [NavSatFix(latitude=3.1)])
    latched = ros.node.create_publisher(
        String, "/rig", QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    )
    latched.publish(String(data="sent before the recorder started"))
    images, overlays = (ros.listen(Image, f"front/{name}") for name in ("image", "overlay"))
    infos = ros.listen(CameraInfo, "front/camera_info")
    recording = {"out": str(tmp_path / "rides"), "topics": ["/imu", "/fix", "/rig", "/second/image_raw"]}
    options = SECRET | recording | {"overlay": True, "split_seconds": 3.0, "max_in_flight": 3}
    intake, *others = graph.attach({"front": "/driver/image_raw"}, options)
    ros.start_stages(*others)
    ros.start(intake)
    ros.until_more(images, 3)

    ros.processes["detector"].send_signal(signal.SIGSTOP)
    ros.until_status("intake_front", ERROR, "stalled or died")
    ros.processes["detector"].send_signal(signal.SIGCONT)
    ros.until_more(images, 5)

    ros.kill("detector")
    ros.until_status("intake_front", ERROR, "stalled or died")
    ros.start(*(row for row in others if row.name == "detector"))
    ros.until(lambda: any(f"dropped: {Drop.LOST}" in values_of(status) for status in ros.statuses))
    ros.until_more(images, 3)
    ros.until_status("recorder", ERROR, "/second/image_raw is not recorded")
    ros.until(lambda: float(values_of(ros.until_status("blur", OK))["rate_hz"]) > 0)
    for topic in "/imu", "/fix", "/rig":
        ros.until_figure("recorder", f"received: {topic}")
    ros.interrupt()

    [ride] = (tmp_path / "rides").iterdir()
    written, [audit] = recorded_pictures(ride), report_of(ride)["recordings"]
    ros.until(lambda: len(images) == len(written))
    np.testing.assert_equal([*map(pixels, images)], written)
    assert {message.header.frame_id for message in images + infos} == {"driver"}
    assert not any(map(b.shows_secret, written))
    # The overlay outlines the mask, so only its middle is flat.
    assert overlays and all(pixels(overlay)[40:56, 48:64].mean() < 100 for overlay in overlays)

    tally = audit["streams"]["/kl_anon/front/image"]
    assert tally["written"] == len(written)
    assert 1 <= tally["left_out"][Drop.LOST] <= 3 and tally["left_out"][Drop.OVERLOAD] > 0
    assert audit["streams"]["/second/image_raw"]["written"] == 0 < audit["streams"]["/second/image_raw"]["read"]
    assert audit["identifiers_left"] == ["GNSS: /fix"] and audit["models"]
    assert audit["settings"]["look_ahead"] == 0.5
    ids = [frame.id for frame in Bag(ride / "bag", Settings()).frames(Account())]
    assert [entry.findings.id for entry in entries_of(ride)] == ids
    assert len(storage_files(ride / "bag")) > 1
    topics = {"/kl_anon/front/image", "/kl_anon/front/camera_info", "/imu", "/fix", "/rig"}
    assert {row.topic for row in rows(ride / "bag")} == topics
    assert b.deserialise("sensor_msgs/msg/NavSatFix", payloads(ride / "bag", "/fix")[0]).latitude == 3.1


def test_two_cameras_without_stamps_share_a_process_and_survive_a_power_cut(ros, tmp_path):
    """The face changes sides from frame to frame, so masks that went to the wrong frame would miss it."""
    [scene], (left, top, right, bottom) = sample_frames(1), sample_parts(0)[0]
    sides = [scene, scene[:, ::-1].copy()]
    for _ in range(4):  # a burst, for which no machine has room
        ros.drive("/a/image", [rgb_image(rgb, Header()) for rgb in sides], period=0.34)
    jpegs = [CompressedImage(format="jpeg", data=octets(b.compress(rgb, quality=95))) for rgb in sides]
    ros.drive("/b/image/compressed", jpegs, qos_profile_sensor_data, period=0.17)
    front, rear = ros.listen(Image, "front/image"), ros.listen(CompressedImage, "rear/image/compressed")
    shared = ros.listen(Image, "/anonymised/front/image")
    cameras = {"front": "/a/image", "rear": "/b/image/compressed"}
    settings = {"sequence": "no", "look_ahead": 0.0, "redaction": "solid", "fps": 0.0, "max_in_flight": 2}
    recording = {"out": str(tmp_path / "rides"), "split_seconds": 1.0, "jpeg": True}
    table = graph.together([*graph.attach(cameras, FAST | PATIENT | settings | recording), graph.gateway(cameras)])
    ros.start(*table)
    ros.until(lambda: min(map(len, (front, rear, shared))) >= 5)
    ros.until_figure("intake_front", f"dropped: {Drop.OVERLOAD}")
    [cut] = (tmp_path / "rides").iterdir()
    ros.until_figure("recorder", "frames", 6)
    files = len([*cut.glob("bag/*.mcap")])
    ros.until(lambda: len([*cut.glob("bag/*.mcap")]) >= files + 2)  # and so the ledger has been synced too
    ros.kill("together")

    for rgb in map(pixels, front + rear + shared):
        upright = min(rgb, rgb[:, ::-1], key=lambda side: np.abs(side.astype(int) - scene).mean())
        assert (upright[top + 20 : bottom - 20, left + 20 : right - 20] < 16).all()
    assert ros.logs().count("Loading the profile") == 1
    assert not (cut / "qc_summary_report.json").exists()
    finished = yaml.safe_load((cut / "bag" / "metadata.yaml").read_text())["rosbag2_bagfile_information"]
    in_finished = sum(len(read_file(cut / "bag" / name).rows) for name in finished["relative_file_paths"])
    assert 0 < in_finished == finished["message_count"] <= len(recorded_pictures(cut))
    assert summarise((cut / "ledger").glob("*.sqlite"))["counts"]["frames"] >= 5

    before = {path: path.read_bytes() for path in (cut / "bag").iterdir()}
    ros.start(table[0])
    ros.until_more(front, 2)
    ros.interrupt()
    [later] = set((tmp_path / "rides").iterdir()) - {cut}
    assert report_of(later)["counts"]["frames"] == len(recorded_pictures(later)) > 0
    assert before == {path: path.read_bytes() for path in (cut / "bag").iterdir()}


def test_a_video_file_plays_as_a_camera_and_ends_the_ride(ros, tmp_path):
    with av.open(tmp_path / "clip.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, width=b.WIDTH, height=b.HEIGHT)
        for rgb in [*b.scenes(20), None]:
            container.mux(stream.encode(None if rgb is None else av.VideoFrame.from_ndarray(rgb, "rgb24")))
    matrices = {"camera_matrix": 9, "distortion_coefficients": 5, "rectification_matrix": 9, "projection_matrix": 12}
    calibration = {name: {"data": list(range(size))} for name, size in matrices.items()}
    (tmp_path / "front.yaml").write_text(yaml.safe_dump(calibration | {"image_width": 128, "image_height": 96}))
    options = {"out": str(tmp_path / "rides"), "calibration": str(tmp_path / "{camera}.yaml"), "max_in_flight": 10}
    ros.start(*graph.together(graph.live({"front": str(tmp_path / "clip.mp4")}, SECRET | options)))
    ros.until_exit()

    [ride] = (tmp_path / "rides").iterdir()
    assert report_of(ride)["recordings"][0]["streams"]["/kl_anon/front/image"]["read"] == 20
    written = recorded_pictures(ride)
    assert len(written) == 5 and not any(map(b.shows_secret, written))  # the first, and one in each half second
    info = b.deserialise("sensor_msgs/msg/CameraInfo", payloads(ride / "bag", "/kl_anon/front/camera_info")[0])
    assert info.k.tolist() == list(range(9))


def test_an_interlaced_camera_is_searched_field_by_field(ros, tmp_path):
    path, is_hidden = write_interlaced(tmp_path / "clip.mov")
    options = FAST | PATIENT | {"out": str(tmp_path / "rides"), "fps": 0.0, "max_in_flight": 10}
    ros.start(*graph.together(graph.live({"front": str(path)}, options)))
    ros.until_exit()
    [ride] = (tmp_path / "rides").iterdir()
    assert [is_hidden(entry.masks) for entry in entries_of(ride)] == [True] * 3


def test_a_cloud_is_recorded_without_its_colour(ros, tmp_path):
    layout = [PointField(name=name, offset=4 * n, datatype=7, count=1) for n, name in enumerate(("x", "y", "z", "rgb"))]
    points = np.random.default_rng(0).random((6, 4), np.float32)
    cloud = PointCloud2(height=1, width=6, fields=layout, point_step=16, row_step=96, data=octets(points.tobytes()))
    ros.drive("/cloud", [cloud])
    ros.drive("/driver/image_raw", secret_images())
    images = ros.listen(Image, "front/image")
    options = SECRET | {"out": str(tmp_path / "rides"), "topics": ["/cloud"]}
    ros.start(*graph.together(graph.attach({"front": "/driver/image_raw"}, options)))
    ros.until_more(images, 1)
    ros.until_figure("recorder", "received: /cloud")
    ros.interrupt()
    [ride] = (tmp_path / "rides").iterdir()
    first = b.deserialise("sensor_msgs/msg/PointCloud2", payloads(ride / "bag", "/cloud")[0])
    written = first.data.view(np.float32).reshape(6, 4)
    assert np.array_equal(written[:, :3], points[:, :3]) and not written[:, 3].any()


class WebCamera(BaseHTTPRequestHandler):
    """Motion JPEG over HTTP, with a plug."""

    plugged_in = Event()

    def do_GET(self):
        self.send_response(200 if self.plugged_in.is_set() else 503)
        self.end_headers()
        jpeg = b.compress(b.scenes(1)[0])
        with suppress(OSError):
            while self.plugged_in.is_set():
                self.wfile.write(
                    b"--x\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                )
                time.sleep(0.05)


@pytest.fixture
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), WebCamera) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}/video"
        WebCamera.plugged_in.clear()
        server.shutdown()


def test_an_unplugged_camera_returns_and_a_full_disk_ends_only_the_recording(ros, address):
    images = ros.listen(Image, "front/image", pixels)
    with tempfile.TemporaryDirectory(dir="/dev/shm") as disk:  # nothing else fills this disk meanwhile
        *others, recorder = graph.live({"front": f"http://rider:hunter2@{address}"}, SECRET | {"out": disk})
        camera, *stages = others
        ros.start(camera)
        ros.until_status("camera_front", WARN, "waiting for all stages")
        ros.start_stages(*stages)
        room = {"min_free_mb": shutil.disk_usage(disk).free / 1e6 - 200}
        ros.start(replace(recorder, parameters={**recorder.parameters, **room}))
        ros.until_status("recorder", OK)
        WebCamera.plugged_in.set()
        ros.until_figure("recorder", "frames")

        WebCamera.plugged_in.clear()
        ros.until_status("camera_front", ERROR, f"cannot read http://{address}")
        WebCamera.plugged_in.set()
        ros.until_more(images, 3)

        with Path(disk, "ballast").open("wb") as ballast:
            os.posix_fallocate(ballast.fileno(), 0, 200 * 10**6)
        ros.until_status("recorder", ERROR, "recording has stopped")
        [ride] = Path(disk).glob("ride-*")
        ros.until((ride / "qc_summary_report.json").exists)
        assert report_of(ride)["counts"]["frames"] == len(recorded_pictures(ride)) > 0
        ros.until_more(images, 2)
        ros.interrupt()
    assert not any(map(b.shows_secret, images))
    assert "hunter2" not in ros.logs()
