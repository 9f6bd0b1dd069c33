"""The paper's equations and audit rules, worked by hand."""

import numpy as np
import pytest

from kl_anon_core import Pipeline, anonymise, load_settings
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.audit import paper_rules
from kl_anon_core.stages.containment import contain, grown_vehicles
from kl_anon_core.stages.redaction import gaussian_kernel, masks_of, render
from kl_anon_core.stages.tracking.interpolation import bridge
from tests.core import stand_ins
from tests.core.stand_ins import COLOURS, OVERLOOKED, ColourDetector, entries_in, scene, stills_in, write_stills

VEHICLE, PERSON, PLATE, HEAD, REGION = Label
SIZE = (1000, 600)
PAPER, SAFE = (load_settings(profile=profile, device="cpu") for profile in ("paper", "fast"))
CAR = (VEHICLE, (100, 200, 300, 300), 0.9)  # grown by 20 and 10 px: 80, 190, 320, 310


def found(*rows):
    labels, boxes, scores = zip(*rows, strict=True) if rows else ([], [], [])
    return Detections.of(boxes, scores, labels, Origin.GROUNDING_DINO)


def findings(*rows):
    return Findings(FrameId("", 0), SIZE, found(*rows))


def plate_at(x, y, score=0.25):
    return PLATE, (x - 20, y - 5, x + 20, y + 5), score


def is_valid(candidate, *others, settings=PAPER):
    return not contain(findings(candidate, *others), settings).detections.rejected[0]


def test_eq_10_and_11_grow_a_vehicle_by_a_tenth_within_the_frame():
    boxes = np.array([CAR[1], (5, 5, 105, 205), (900, 400, 1000, 590)], np.float32)
    assert grown_vehicles(boxes, SIZE, PAPER).tolist() == [[80, 190, 320, 310], [0, 0, 115, 225], [890, 381, 1000, 600]]


@pytest.mark.parametrize("settings", [PAPER, SAFE], ids=["paper", "safe"])
def test_eq_9_and_12_judge_a_plate_by_its_centre_with_the_edges_included(settings):
    for centre in (200, 250), (80, 190), (320, 310):
        assert is_valid(plate_at(*centre), CAR, settings=settings)
    for centre in (79, 250), (321, 250), (200, 189), (200, 311):  # each of these boxes overlaps the grown one
        assert not is_valid(plate_at(*centre), CAR, settings=settings)
    assert is_valid(plate_at(700, 250), CAR, (VEHICLE, (650, 200, 750, 300), 0.3), settings=settings)


@pytest.mark.parametrize(("score", "valid"), [(0.34, False), (0.35, False), (0.3501, True)])
def test_eq_12_takes_a_plate_above_035_in_a_frame_without_vehicles(score, valid):
    assert is_valid(plate_at(700, 250, score), (PERSON, (600, 100, 800, 500), 0.9)) == valid


def test_only_the_paper_discards_a_confident_plate_whose_vehicle_was_missed():
    assert not is_valid(plate_at(700, 250, 0.99), CAR)
    assert is_valid(plate_at(700, 250, 0.99), CAR, settings=SAFE)


def test_heads_bypass_containment():
    assert is_valid((HEAD, (700, 50, 740, 90), 0.21), CAR)


def test_padding_is_added_on_each_side_and_rounded_outwards():
    rows = [
        (PLATE, (100, 100, 180, 120), 1),  # 25% of 80 is 20, and 15% of 20 is 3
        (HEAD, (500, 100, 550, 160), 1),  # 20% of 50 is 10, and of 60 is 12
        (HEAD, (10.5, 20.5, 21.5, 31.5), 1),  # 2.2 px: from 8.3, 18.3 to 23.7, 33.7
        (PLATE, (960, 0, 1000, 20), 1),
        (REGION, (0, 500, 1000, 600), 1),
        CAR,
        plate_at(700, 400),
    ]
    masks = [[80, 97, 200, 123], [490, 88, 560, 172], [8, 18, 24, 34], [950, 0, 1000, 23], [0, 500, 1000, 600]]
    assert masks_of(contain(findings(*rows), SAFE), PAPER).tolist() == masks


def test_eq_14_gives_odd_kernels_of_at_least_3():
    assert [gaussian_kernel(*size) for size in [(1, 2), (3, 4), (120, 27)]] == [(3, 3), (3, 5), (121, 27)]


def test_eq_13_spreads_a_point_as_a_gaussian_of_each_axis():
    pixels = np.zeros((40, 60), np.float32)
    pixels[20, 30] = 1
    render(Frame(FrameId("", 0), RgbPicture(pixels)), np.array([[20, 15, 41, 26]]), "gaussian")
    # Kernels of 21 and 11 have the sigmas 0.3 * ((k - 1) / 2 - 1) + 0.8, which are 3.5 and 2.
    x, y = np.arange(-4, 5), np.arange(-2, 3)[:, None]
    expected = np.exp(-(x**2 / (2 * 3.5**2) + y**2 / (2 * 2**2))) / (2 * np.pi * 3.5 * 2)
    assert pixels[18:23, 26:35] == pytest.approx(expected, rel=0.01)


def test_eq_15_sets_a_missing_box_to_the_mean_of_its_neighbours():
    before = found((PLATE, (100, 100, 140, 110), 0.8), (HEAD, (500, 50, 520, 70), 0.6), CAR)
    after = found((HEAD, (510, 54, 534, 78), 0.4), (PLATE, (120, 104, 170, 116), 0.6), CAR)
    bridged = bridge(before, found(), after)
    assert bridged.boxes.tolist() == [[110, 102, 155, 113], [505, 52, 527, 74]]
    assert bridged.labels.tolist() == [PLATE, HEAD] and (bridged.origins == Origin.INTERPOLATED).all()
    assert bridge(before, found((PLATE, (111, 101, 154, 113), 0.5)), after).labels.tolist() == [HEAD]


def test_eq_15_needs_the_same_object_on_both_sides():
    head = found((HEAD, (500, 50, 520, 70), 0.6))
    for after in found(), found((PLATE, (500, 50, 520, 70), 0.6)), found((HEAD, (900, 50, 920, 70), 0.6)):
        assert not len(bridge(head, found(), after))


@pytest.mark.parametrize(
    ("label", "box", "mask", "is_flagged"),
    [
        (VEHICLE, (100, 100, 160, 150), None, True),  # 3000 px², and grown to 94, 95, 166, 155
        (VEHICLE, (100, 100, 160, 149), None, False),
        (VEHICLE, (100, 100, 160, 150), (165, 154, 200, 200), False),  # one pixel of the margin
        (VEHICLE, (100, 100, 160, 150), (166, 100, 200, 200), True),
        (PERSON, (100, 100, 110, 140), None, True),
        (PERSON, (100, 100, 200, 139), None, False),
        (PERSON, (100, 100, 110, 140), (109, 139, 200, 200), False),
        (PERSON, (100, 100, 110, 140), (110, 100, 200, 200), True),  # a person's box is not grown
    ],
)
def test_the_two_audit_rules(label, box, mask, is_flagged):
    vehicles, people = paper_rules(found((label, box, 0.9)), np.reshape(mask or [], (-1, 4)), SIZE, PAPER)
    assert (len(vehicles), len(people)) == (is_flagged and label == VEHICLE, is_flagged and label == PERSON)


def test_the_paper_profile_from_end_to_end(tmp_path):
    car, bare_car = (COLOURS[VEHICLE], (150, 110, 280, 200)), (COLOURS[VEHICLE], (10, 150, 110, 220))
    heads = [COLOURS[HEAD], OVERLOOKED, COLOURS[HEAD], OVERLOOKED, OVERLOOKED]
    frames = [scene(4 * at, head=head, plate=None) for at, head in enumerate(heads)]
    frames += [scene(20, marks=[bare_car])]
    frames += [scene(24, head=None, marks=[car])]
    settings = load_settings(profile="paper", device="cpu", auditor_model=None)
    pipeline = Pipeline(settings, Detect(settings, [ColourDetector()]))
    report = anonymise(write_stills(tmp_path / "ride", frames), tmp_path / "out", pipeline)

    # The 32 px head is padded by 6.4 px. Eq. 15 bridges one frame but not two, and Eq. 12 discards the lone plate.
    head_masks = [[[53 + 4 * at, 33, 99 + 4 * at, 79]] for at in range(6)]
    expected = [*head_masks[:3], [], [], head_masks[5], [[188, 156, 284, 188]]]
    assert [entry.masks.tolist() for entry in entries_in(tmp_path / "out")] == expected
    stills = stills_in(tmp_path / "out")
    assert [name for name, path in stills.items() if path.parent.name == "review_required"] == ["5.png"]
    assert report["counts"]["paper_vehicle_findings"] == 1
    blurred = render(Frame(FrameId("", 0), RgbPicture(frames[0].copy())), np.array(head_masks[0]), "gaussian")
    assert (stand_ins.read(stills["0.png"]) == blurred.picture.rgb()).all()
