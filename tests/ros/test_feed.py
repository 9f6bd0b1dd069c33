"""The anonymised feed: its age, its independence of the recorder, and its forms."""

import gc
import io
import signal
import time
import weakref
from itertools import combinations
from types import SimpleNamespace

import av
import numpy as np
import PIL.Image
import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_msgs.msg import RedactedFrame, Ticket, Verdict
from kl_anon_nodes import graph, overlay
from kl_anon_nodes.pictures import as_packet, header_at, header_of, octets, wrap
from kl_anon_nodes.topics import RECORDER_BACKLOG
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import String
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray

from kl_anon_core import Settings
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import FrameId, Redacted, RgbPicture
from kl_anon_core.media.bags import read_picture
from kl_anon_core.nodes import Drop
from kl_anon_core.nodes.encoding import LiveEncoder, holds_video
from tests.bags.reading import rows
from tests.core.stand_ins import SIZE, poisoned, scene, shows, write_recording
from tests.ros.harness import DEADLINE, PATIENT, values_of
from tests.ros.models import FAST
from tests.ros.outputs import pixels, recorded_pictures, report_of
from tests.ros.vehicle import TOPIC, attached, image

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR


def test_a_paused_or_dead_recorder_does_not_hold_up_the_feed(quick, tmp_path):
    quick.drive(TOPIC, [image()], period=0.04)
    images = quick.listen(Image, "front/image", id)
    quick.start(*attached(one_process=False, fps=0, out=tmp_path / "rides"))
    quick.until_figure("recorder", "frames")
    quick.processes["recorder"].send_signal(signal.SIGSTOP)
    quick.until_more(images, 2 * RECORDER_BACKLOG)
    before = quick.figure("recorder", "frames")
    quick.processes["recorder"].send_signal(signal.SIGCONT)
    quick.until_figure("recorder", "frames", before + 1)
    quick.kill("recorder")
    quick.until_more(images, 10)


def test_services_start_and_stop_rides(quick, tmp_path):
    quick.client(Trigger, "recorder/start"), quick.client(Trigger, "recorder/stop")
    quick.drive(TOPIC, [image()])
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    quick.node.create_publisher(String, "/rig", latched).publish(String(data="sent once"))
    images, out = quick.listen(Image, "front/image", id), tmp_path / "rides"
    quick.start(*attached(out=out, record=False, topics="/rig"))
    quick.until_more(images, 2)
    assert not out.exists() and not quick.call(Trigger, "recorder/stop").success

    for number in 1, 2:
        assert quick.call(Trigger, "recorder/start").success and not quick.call(Trigger, "recorder/start").success
        quick.until_figure("recorder", "received: /rig", number)
        quick.until(lambda n=number: quick.logs().count("Recording into") == n)
        for _ in range(3):  # as the first figures may be from before the start
            quick.until_figure("recorder", "frames", quick.figure("recorder", "frames") + 1)
        assert quick.call(Trigger, "recorder/stop").success
        quick.until(lambda n=number: quick.logs().count("Wrote") == n)
    quick.until_more(images, 2)
    quick.interrupt()
    assert len([*out.iterdir()]) == 2
    for ride in out.iterdir():
        assert report_of(ride)["counts"]["frames"] == len(recorded_pictures(ride)) > 0
        assert len(rows(ride / "bag", "/rig")) == 1 and not any(map(shows, recorded_pictures(ride)))
        assert Drop.LOST not in report_of(ride)["recordings"][0]["streams"]["/kl_anon/front/image"]["left_out"]


def test_only_an_active_source_lets_frames_in(quick, tmp_path):
    def change(transition):
        return quick.call(ChangeState, "intake_front/change_state", transition=Transition(id=transition)).success

    def until_idle():
        """The driver goes on, and no frame follows those that were on their way."""
        quick.until_status("intake_front", OK, Drop.INACTIVE)
        received = f"received: {TOPIC}"
        quick.until_figure("intake_front", received, quick.figure("intake_front", received) + 5)

    quick.client(ChangeState, "intake_front/change_state"), quick.client(GetState, "intake_front/get_state")
    quick.drive(TOPIC, [image()])
    stamps = quick.listen(Verdict, "front/verdict", lambda verdict: verdict.id.stamp_ns)
    images = quick.listen(Image, "front/image", pixels)
    quick.start(*attached(autostart=False, out=tmp_path / "rides"))
    until_idle()
    assert not change(Transition.TRANSITION_ACTIVATE) and change(Transition.TRANSITION_CONFIGURE)
    assert not images

    began = time.time_ns()
    assert change(Transition.TRANSITION_ACTIVATE)
    quick.until(lambda: images and stamps)
    assert change(Transition.TRANSITION_DEACTIVATE)
    ended = time.time_ns()
    assert quick.call(GetState, "intake_front/get_state").current_state.label == "inactive"
    until_idle()
    quick.interrupt()
    assert began - 10**9 < min(stamps) and max(stamps) < ended and not any(map(shows, images))
    [audit] = report_of(next((tmp_path / "rides").iterdir()))["recordings"]
    assert audit["streams"]["/kl_anon/front/image"]["left_out"][Drop.INACTIVE] >= 10


@pytest.mark.parametrize("stage", ["detector", "blur"])
def test_a_frame_that_is_too_old_is_counted_and_not_published(quick, tmp_path, stage):
    clip, max_age = write_recording("video", tmp_path, [scene()] * 30), 2.0
    options = {"loop": True, "look_ahead": 0.0, "max_age": max_age, "stall_timeout": 2.0}
    times = []  # of capture and of publishing

    def take(message, info):
        times.append((message.header.stamp.sec + message.header.stamp.nanosec / 1e9, info["source_timestamp"] / 1e9))

    quick.node.create_subscription(Image, "/kl_anon/front/image", take, 100)
    quick.start(*graph.live({"front": str(clip)}, FAST | PATIENT | options))
    quick.until_more(times, 1)
    quick.processes[stage].send_signal(signal.SIGSTOP)
    quick.until_status("camera_front", ERROR, "stalled or died")
    time.sleep(max_age)  # so that even the last frame that was let in is too old
    resumed = time.time()
    quick.processes[stage].send_signal(signal.SIGCONT)
    quick.until(lambda: any(f"dropped: {Drop.TOO_OLD}" in values_of(status) for status in quick.statuses))
    quick.until(lambda: times[-1][0] > resumed)
    late = [captured for captured, published in times if published > resumed and captured < resumed - max_age]
    assert len(late) <= (stage == "blur")  # which may have been stopped in the act of publishing


def packets_of(codec, **options):
    """The scene, with a head that moves. Each packet's stamp is its frame's number."""
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt, encoder.framerate = *SIZE, "yuv420p", 10
    encoder.options = {"crf": "10", "g": "5", "x265-params": "log-level=none:repeat-headers=1:open-gop=0"} | options
    frames = [av.VideoFrame.from_ndarray(scene(2 * number), "rgb24") for number in range(10)]
    for number, frame in enumerate(frames):
        frame.pts = number
    return [
        CompressedImage(header=header_at(packet.pts, "driver"), format=codec, data=octets(bytes(packet)))
        for frame in [*frames, None]
        for packet in encoder.encode(frame)
    ]


@pytest.mark.parametrize(("encoder", "codec", "label"), [("libx264", "h264", "h264"), ("libx265", "hevc", "h265")])
def test_a_video_topic_comes_out_as_images_jpeg_and_video(quick, tmp_path, encoder, codec, label):
    deep = {"/driver/video.subscription.depth": 1000, "/kl_anon/front/video.publisher.depth": 1000}  # to lose no packet
    (tmp_path / "qos.yaml").write_text(yaml.safe_dump({"/**": {"ros__parameters": {"qos_overrides": deep}}}))
    quick.drive("/driver/video", packets_of(encoder), qos=1000)
    images, jpegs = quick.listen(Image, "front/image"), quick.listen(CompressedImage, "front/image/compressed")
    packets = quick.listen(CompressedImage, "front/video")
    quick.start(*attached(topic="front=/driver/video", fps=0, params_file=tmp_path / "qos.yaml"))
    quick.until(lambda: min(map(len, (images, jpegs, packets))) >= 12)
    quick.interrupt()

    decoder = av.CodecContext.create(codec, "r")
    decoder.thread_count = 1
    shown = [(message, pixels(message)) for message in images + jpegs]
    for message in packets[:]:
        frames = decoder.decode(av.Packet(bytes(message.data))) if can_start(decoder, message) else []
        shown += [(message, frame.to_ndarray(format="rgb24")) for frame in frames]
    assert {message.format for message in packets} == {label} and len(shown) > len(images + jpegs)
    for message, rgb in shown:
        assert message.header.frame_id == "driver" and not shows(rgb)
        own = scene(2 * message.header.stamp.nanosec)
        assert np.abs(rgb[200:].astype(int) - own[200:]).mean() < 4  # the street below the masks


def can_start(decoder, message):
    """A subscriber that DDS finds late may miss the first keyframe."""
    return decoder.width or b"\0\0\1\x67" in bytes(message.data) or b"\0\0\1\x42\1" in bytes(message.data)


def test_a_calibration_of_another_size_is_warned_of_and_tracks_are_unique(quick):
    quick.drive(TOPIC, [image(scene(shift)) for shift in (0, 30, 5, 60)] + [image(scene(head=None, plate=None))])
    info = CameraInfo(width=1920, height=1080)
    quick.drive("/driver/camera_info", [info])
    ids = quick.listen(Detection2DArray, "front/detections/tracked", lambda array: [one.id for one in array.detections])
    quick.start(*attached(look_ahead=0.5))
    quick.until_status("blur", WARN, "calibration of front is for 1920x1080, but its pictures are 320x240")
    info.width, info.height, info.binning_x, info.binning_y = 640, 480, 2, 2
    quick.until_status("blur", OK)
    quick.until_more(ids, 10)
    assert any(ids) and all(len(own) == len({*own}) for own in ids)


def test_a_camera_that_always_fails_restarts_the_detector_though_another_works(quick):
    quick.drive("/a/image", [image()])
    quick.drive("/b/image", [image(poisoned())])
    working, broken = quick.listen(Image, "front/image", id), quick.listen(Image, "rear/image", id)
    intake_a, intake_b, *stages = attached(topic="front=/a/image rear=/b/image", one_process=False)
    quick.start(intake_a, *stages)
    quick.until_more(working, 1)
    quick.start(intake_b)
    assert quick.processes.pop("detector").wait(DEADLINE) == 1 and not broken


@pytest.mark.parametrize("format", ["raw", "JPEG", "PNG"])
def test_a_decoded_picture_is_freed_without_a_garbage_collection(format):
    """Python collects late, and a live graph would hold hundreds of frames meanwhile."""
    file = io.BytesIO()
    PIL.Image.fromarray(scene()).save(file, format.replace("raw", "BMP"))
    message = image() if format == "raw" else CompressedImage(format=format, data=octets(file.getvalue()))
    gc.disable()
    try:
        picture = weakref.ref(read_picture(message, "", Settings()))
        assert picture() is None
    finally:
        gc.enable()


def test_a_packet_fills_the_fields_of_other_video_types():
    """The wheels lack foxglove_msgs and ffmpeg_image_transport_msgs."""

    def packet(*fields):
        kind = type("Packet", (SimpleNamespace,), {"get_fields_and_field_types": lambda: dict.fromkeys(fields)})
        ticket = Ticket(header=header_at(5, "cam"), video_codec="hevc", position=7)
        return as_packet(RedactedFrame(ticket=ticket, picture=wrap(image())), Settings(), LiveEncoder(Settings()), kind)

    foxglove = packet("timestamp", "frame_id", "data", "format")
    assert (header_of(foxglove), foxglove.format) == (header_at(5, "cam"), "h265")
    assert holds_video(foxglove, "", Settings())
    ffmpeg = packet("header", "width", "height", "encoding", "pts", "flags", "is_bigendian", "data")
    assert (ffmpeg.width, ffmpeg.height, ffmpeg.encoding, ffmpeg.pts, ffmpeg.flags) == (*SIZE, "hevc", 7, 1)
    assert holds_video(ffmpeg, "", Settings())


def test_captions_do_not_cover_each_other(monkeypatch):
    places, find = [], overlay._free_place
    monkeypatch.setattr(overlay, "_free_place", lambda *given: places.append(find(*given)) or places[-1])
    boxes = np.array([0, 0, 12, 30]) + np.arange(30)[:, None] * [10, 3, 10, 3]
    found, frame = Detections.of(boxes, 0.9, Label.PERSON, Origin.PART_FINDER, tracks=range(30)), FrameId("a", 0)
    overlay.draw_overlay(Redacted(frame, RgbPicture(scene()), np.zeros((0, 4))), Findings(frame, SIZE, found))
    drawn = [*filter(None, places)]
    assert len(drawn) > 4 and all(columns.stop <= SIZE[0] for _, columns in drawn)
    for one, other in combinations(drawn, 2):
        assert any(a.stop <= b.start or b.stop <= a.start for a, b in zip(one, other, strict=True))
