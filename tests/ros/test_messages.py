"""The parts that need no graph."""

import gc
import json
import time
import weakref
from dataclasses import astuple, fields
from pathlib import Path
from threading import Barrier

import kl_anon_msgs.msg
import numpy as np
import pytest
from ament_index_python import get_package_share_directory
from kl_anon_msgs.msg import FrameFindings, Picture, RawFrame, RedactedFrame, Ticket
from kl_anon_nodes import conversion
from kl_anon_nodes.conversion import from_message, standard_detections, to_message
from kl_anon_nodes.graph import cameras_in
from kl_anon_nodes.nodes import detector, recorder
from kl_anon_nodes.nodes.containment import ContainmentNode
from kl_anon_nodes.nodes.detector import DetectorNode
from kl_anon_nodes.nodes.intake import IntakeNode
from kl_anon_nodes.options import shared_settings
from kl_anon_nodes.pictures import rgb_image, wrap
from kl_anon_nodes.recording.side_topics import definition
from kl_anon_nodes.synchronizer import FrameSynchronizer
from rclpy.parameter import Parameter
from rclpy.serialization import deserialize_message, serialize_message
from rosbags.typesys import get_types_from_msg
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from kl_anon_core.detect.finder.detector import Finder
from kl_anon_core.detections import Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.media.orientation import upright
from kl_anon_core.nodes import MAX_FAILURES_IN_A_ROW, Drop
from kl_anon_core.settings import Settings, load_settings
from tests.ros.harness import DEADLINE
from tests.ros.models import FAST

FRAME = FrameId("/kamera/dépan", 7, -5)


def sent(value):
    message = to_message(value)
    return from_message(deserialize_message(serialize_message(message), type(message)))


def test_the_stand_in_for_vision_msgs_is_the_real_type():
    described = json.loads(Path(get_package_share_directory("vision_msgs"), "msg", "Detection2DArray.json").read_text())
    real = "RIHS01_214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968"
    assert described["type_hashes"][0]["hash_string"] == real


def test_findings_and_verdicts_arrive_unchanged():
    random, rows = np.random.default_rng(0), len(Origin) * len(Label)
    columns = random.random(rows), list(Label) * len(Origin), list(Origin) * len(Label), random.random(rows) > 0.5
    found = Detections.of(random.random((rows, 4)) * 4000, *columns, range(rows), range(-1, rows - 1))
    for findings in Findings(FRAME, (3840, 2160), found), Findings(FrameId("stills", 0, None, "a.jpg"), (1, 1)):
        np.testing.assert_equal(astuple(sent(findings)), astuple(findings))
    verdict = Verdict(FRAME, (Flag("possible_head", (0.1, 0.2, 30.3, 40.4), 0.617, 3),), 2, 1)
    assert sent(verdict) == verdict


@pytest.mark.parametrize("name", conversion.TYPES)
def test_a_message_has_every_field_of_its_dataclass(name):
    declared = getattr(kl_anon_msgs.msg, name).get_fields_and_field_types().keys() - {"header"}
    assert declared == {field.name for field in fields(conversion.TYPES[name])}


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_standard_detections_lie_on_the_published_image(turn):
    stored = np.zeros((60, 100))
    seen = upright(stored, turn)
    seen[10:20, 30:50] = 1
    found = Detections.of([[30, 10, 50, 20], [0, 0, 5, 5]], 0.5, Label.PLATE, Origin.PART_FINDER, [False, True], 4)
    [detection] = standard_detections(Findings(FRAME, seen.shape[::-1], found), Ticket(rotation=turn)).detections
    rows, columns = stored.nonzero()
    box = detection.bbox
    assert (box.center.position.x, box.center.position.y) == (columns.mean() + 0.5, rows.mean() + 0.5)
    assert (box.size_x, box.size_y) == (np.ptp(columns) + 1, np.ptp(rows) + 1)
    assert (detection.id, detection.results[0].hypothesis.class_id) == ("4", "plate")


def test_pairing_goes_by_identity_whatever_comes_first_or_never():
    pairing = FrameSynchronizer()

    def add(kind, number, source="a", **more):
        ticket = Ticket(source=source, number=number, id=to_message(FrameId(source, number, 0)), **more)
        content = {"picture": Picture(image=[Image(width=number)])} if kind is RawFrame else {}
        paired = pairing.add(kind(ticket=ticket, **content))
        return [(findings.ticket.number, picture and picture.image[0].width) for findings, picture in paired]

    assert add(FrameFindings, 1) == add(RawFrame, 1, "b") == []
    assert add(RawFrame, 1) == [(1, 1)]
    assert add(FrameFindings, 2) == []
    assert add(RawFrame, 3) == [(2, None)]  # its picture was lost
    assert add(RawFrame, 4) == add(RawFrame, 5) == add(RawFrame, 6) == []
    assert add(FrameFindings, 6, left_out="damaged") == [(6, 6)]
    assert add(FrameFindings, 4) == [(4, 4)]
    assert add(FrameFindings, 3) == [(3, None)]  # given up, so that memory stays flat
    assert add(FrameFindings, 5) == [(5, 5)]


def test_a_definition_holds_every_type_in_it():
    types = get_types_from_msg(definition("kl_anon_msgs/msg/Verdict").decode(), "kl_anon_msgs/msg/Verdict")
    assert {name.split("/")[-1] for name in types} == {"Verdict", "Header", "Time", "FrameId", "Flag"}


def test_a_launch_argument_names_one_camera_or_several():
    assert cameras_in("rtsp://cam/live?channel=1") == {"camera": "rtsp://cam/live?channel=1"}
    assert cameras_in("front=/dev/video0 rear=my rides/a=b.mp4") == {"front": "/dev/video0", "rear": "my rides/a=b.mp4"}
    with pytest.raises(ValueError, match="once"):
        cameras_in("front=/dev/video0 front=/dev/video2")


def create(ros, kind, **parameters):
    overrides = [Parameter(name, value=value) for name, value in parameters.items()]
    return kind("node", context=ros.context, parameter_overrides=overrides)


def test_every_setting_is_a_described_parameter(ros, tmp_path):
    (tmp_path / "settings.yaml").write_text("look_ahead: 1.0\nhead_padding: 0.4\n")
    given = {"settings": str(tmp_path / "settings.yaml"), "head_padding": 0.3, "sequence": False, "rotate": ["*=90"]}
    node = create(ros, ContainmentNode, **given)
    for name, field in Settings.model_fields.items():
        assert node.describe_parameter(name).description == field.description
    assert node.settings == load_settings(
        look_ahead=1, head_padding=0.3, sequence="no", rotate={"*": 90}, fps=2, recheck=False
    )
    assert [node.get_parameter(name).value for name in ("fps", "rotate")] == [2, ["*=90"]]
    assert create(ros, ContainmentNode, live=False).settings.look_ahead == Settings().look_ahead


def test_settings_that_would_be_ignored_are_refused(ros):
    with pytest.raises(KlAnonError, match="no camera is named frnot"):
        create(ros, IntakeNode, topic="/image", camera="front", always_mask=["frnot=0,0,1,1"])
    node = create(ros, ContainmentNode, redaction="solid")
    probe = Ticket(kind=Ticket.PROBE, settings=json.dumps(shared_settings(create(ros, ContainmentNode).settings)))
    with pytest.raises(KlAnonError, match="setting redaction differs"):
        node.take(FrameFindings(ticket=probe), None)


def raw_frame(camera, index=0, stamp_ns=0, width=64):
    ticket = Ticket(id=to_message(FrameId(camera, index, stamp_ns)), camera=camera, number=index)
    return RawFrame(ticket=ticket, picture=wrap(rgb_image(np.zeros((48, width, 3), np.uint8), Header())))


@pytest.fixture
def searched(monkeypatch):
    """What the finder is asked to search. It fails on a picture that is 13 pixels wide."""
    subjects = []

    def search(_, given):
        subjects.extend(given)
        if given[0].image.shape[1] == 13:
            raise FloatingPointError
        return [Detections.empty()] * len(given)

    monkeypatch.setattr(Finder, "search", search)
    return subjects


def test_only_a_camera_without_rotate_is_searched_for_its_orientation(ros, searched):
    node = create(ros, DetectorNode, **FAST, live=False, rotate=["front=0", "rear=180"])
    for camera in "front", "rear", "helmet":
        node.receive(raw_frame(camera)), node.step()
    assert [subject.is_upright for subject in searched] == [True, True, False]


def test_the_warm_up_and_other_cameras_do_not_change_how_closely_a_frame_is_seen(ros, searched):
    node = create(ros, DetectorNode, **FAST)
    assert searched and all(subject.is_alone for subject in searched)
    searched.clear()
    for index, (camera, ms) in enumerate([("a", 0), ("b", 50), ("a", 100), ("b", 250), ("a", 299)]):
        node.receive(raw_frame(camera, index, ms * 10**6)), node.step()
    assert [subject.is_alone for subject in searched] == [True, True, False, True, False]


def test_playback_searches_two_frames_at_once_and_keeps_their_order(ros, monkeypatch):
    both, is_alone, decode = Barrier(2, timeout=DEADLINE), {}, detector.decode

    def search(_, given):
        is_alone[given[0].position] = given[0].is_alone
        both.wait()
        return [Detections.empty()]

    def slow_on_the_first(image, ticket, settings):
        time.sleep(0.1 * (ticket.id.index == 0))
        return decode(image, ticket, settings)

    monkeypatch.setattr(Finder, "search", search)
    monkeypatch.setattr(detector, "decode", slow_on_the_first)
    node = create(ros, DetectorNode, **FAST, live=False)
    for index in range(2):
        node.receive(raw_frame("front", index, index * 10**8))
    node.step(), node.step()
    assert is_alone == {0: True, 1: False} and node.meter.frames == 2


def test_a_frame_that_fails_is_freed_without_a_garbage_collection(ros, searched):
    node, frame = create(ros, DetectorNode, **FAST, max_age=1.0), raw_frame("front")  # which entered in 1970
    pixels = weakref.ref(frame.picture.image[0].data)
    gc.disable()
    try:
        node.receive(frame)
        del frame
        node.step()
        node._threads.shutdown()
        assert node.meter.drops.total() == 1 and pixels() is None
    finally:
        gc.enable()


def test_a_stalled_recorder_is_bounded_by_its_pictures_and_not_by_probes(ros, tmp_path, monkeypatch):
    node, frame = create(ros, recorder.RecorderNode, out=str(tmp_path)), raw_frame("front")
    monkeypatch.setattr(recorder, "MAX_WAITING_BYTES", 100 * len(frame.picture.image[0].data))
    for _ in range(500):
        node.receive(RedactedFrame(ticket=Ticket(kind=Ticket.RECEIPT)))
    for number in range(103):
        node.receive(RedactedFrame(ticket=Ticket(number=number), picture=frame.picture))
    assert node.meter.drops == {Drop.SLOW_DISK: 3}

    while not node.inbox.empty():
        node.step()
    node.receive(RedactedFrame(ticket=Ticket(), picture=frame.picture))
    assert node.meter.frames == 100 and node.meter.drops.total() == 3


def test_a_working_camera_does_not_hide_that_another_always_fails(ros, searched):
    node = create(ros, DetectorNode, **FAST, live=False)
    for index in range(MAX_FAILURES_IN_A_ROW - 1):
        node.receive(raw_frame("broken", index, width=13)), node.step()
        node.receive(raw_frame("working", index)), node.step()
    with pytest.raises(FloatingPointError):
        node.receive(raw_frame("broken", width=13)), node.step()
