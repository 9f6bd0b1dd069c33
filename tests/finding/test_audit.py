"""The safe audit."""

import numpy as np
import pytest

from kl_anon_core import demo, geometry, load_settings
from kl_anon_core.detect.stage import load_auditor
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.audit import Auditor
from kl_anon_core.stages.redaction import masks_of, render

SETTINGS = load_settings(device="cpu")
NOISE = np.random.default_rng(0).integers(0, 256, (540, 960, 3), np.uint8)
CAR, PLATE = (100, 100, 400, 340), (210, 270, 290, 295)


def judge(*rows, auditor=None, index=0, stamp=None, image=NOISE):
    """Each row is the arguments of `Detections.of`."""
    findings = Findings(
        FrameId("cam", index, stamp), (960, 540), Detections.join(*(Detections.of(*row) for row in rows))
    )
    redacted = render(Frame(findings.id, RgbPicture(image.copy())), masks_of(findings, SETTINGS), "smooth")
    before = redacted.picture.rgb().copy()
    verdict = (auditor or Auditor(SETTINGS)).judge(redacted, findings)
    assert (redacted.picture.rgb() == before).all()
    return verdict


def reasons(verdict):
    return [flag.reason for flag in verdict.flags]


def car(box=CAR, track=-1):
    return box, 0.99, Label.VEHICLE, Origin.CONTEXT, False, track


def part(box, label, score=0.9, rejected=False, carrier=-1):
    return box, score, label, Origin.PART_FINDER, rejected, -1, carrier


def test_a_car_seen_from_the_side_is_no_finding_but_the_papers_rule_counts_it():
    verdict = judge(car((100, 100, 700, 300)))
    assert not verdict.flags and verdict.paper_vehicle_findings == 1
    assert reasons(judge(car())) == ["vehicle_without_plate_mask"]


def test_one_mask_clears_only_one_of_two_people():
    people = [(100, 50, 200, 400), (150, 50, 260, 400)], 0.99, Label.PERSON, Origin.CONTEXT
    verdict = judge(people, part((125, 55, 175, 110), Label.HEAD))
    assert [(flag.reason, flag.box[0]) for flag in verdict.flags] == [("person_without_head_mask", 150)]
    assert verdict.paper_person_findings == 0


def test_what_shows_no_detail_in_the_output_is_no_finding():
    assert not judge(car(), image=np.zeros_like(NOISE)).flags


def test_a_rejected_candidate_is_flagged_unless_it_is_tiny_or_hidden_anyway():
    doubtful = part(PLATE, Label.PLATE, 0.5, rejected=True)
    assert reasons(judge(doubtful)) == ["possible_plate"]
    assert not judge(doubtful, part(PLATE, Label.HEAD)).flags
    assert not judge(part((10, 10, 30, 16), Label.PLATE, 0.5, rejected=True)).flags


def test_a_recording_flags_a_candidate_that_returns_but_not_one_that_flickers():
    auditor, doubtful = Auditor(SETTINGS), part(PLATE, Label.PLATE, 0.5, rejected=True)
    frames = [], [doubtful], [], [doubtful], [doubtful]
    verdicts = [judge(*rows, auditor=auditor, index=at, stamp=at * 500_000_000) for at, rows in enumerate(frames)]
    assert [bool(verdict.flags) for verdict in verdicts] == [False, False, False, False, True]


def test_a_vehicle_that_loses_its_plate_is_a_broken_track():
    auditor = Auditor(SETTINGS)
    assert not judge(car(track=7), part(PLATE, Label.PLATE, carrier=7), auditor=auditor, stamp=1).flags
    [flag] = judge(car(track=7), auditor=auditor, index=1, stamp=500_000_000).flags
    assert (flag.reason, flag.track) == ("plate_track_broken", 7)


def test_a_plate_that_is_paired_with_another_box_round_its_vehicle_breaks_no_track():
    def plate(carrier):
        return PLATE, 0.9, Label.PLATE, Origin.PART_FINDER, False, 3, carrier

    auditor, rear = Auditor(SETTINGS), car((170, 200, 330, 340), track=8)
    judge(car(track=7), plate(7), auditor=auditor, stamp=1)
    verdict = judge(car(track=7), rear, plate(8), auditor=auditor, index=1, stamp=500_000_000)
    assert reasons(verdict) == ["vehicle_without_plate_mask"]


@pytest.mark.parametrize(
    ("score", "step_ms", "expected"), [(0.8, 50, "...xx"), (0.8, 500, "xxxxx"), (0.99, 50, "xxxxx")]
)
def test_video_flags_a_doubtful_person_who_stays_bare_and_a_sure_one_at_once(score, step_ms, expected):
    auditor, person = Auditor(SETTINGS), ((100, 100, 200, 400), score, Label.PERSON, Origin.PART_FINDER, False, 5)
    judge(auditor=auditor, stamp=1)
    verdicts = [judge(person, auditor=auditor, index=at, stamp=at * step_ms * 10**6) for at in range(1, 6)]
    assert "".join(".x"[bool(verdict.flags)] for verdict in verdicts) == expected


def test_a_dense_crowd_is_one_finding():
    heads = [(50 + 34 * place, 100, 80 + 34 * place, 140) for place in range(8)]
    assert reasons(judge(part(heads, Label.HEAD))) == ["dense_crowd"]


def test_the_recheck_finds_a_face_that_detection_never_reported():
    face, *plates = demo.sample_parts(0)
    verdict = judge(part(plates, Label.PLATE), auditor=load_auditor(SETTINGS), image=demo.sample_frames(1)[0])
    visible = np.array([flag.box for flag in verdict.flags if flag.reason == "visible_head"])
    assert geometry.share_inside(face[None], visible).max() > 0.8
