"""The safe persistence, on a textured street that a camera sways over."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core import geometry, load_settings
from kl_anon_core.detections import NONE, Detections, Findings, Label, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.stages.persistence import MAX_WAITING, Persistence
from kl_anon_core.stages.redaction import masks_of

SIZE = (480, 270)
SETTINGS = load_settings(device="cpu")


def texture(seed, width, height, grain=6):
    coarse = np.random.default_rng(seed).integers(0, 256, (height // grain, width // grain, 3), np.uint8)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def shot(sway=(0, 0), drive=0, seed=0):
    """A frame, and the boxes of its car and the car's plate."""
    street = texture(seed, 720, 400)
    car = np.array([200 + drive, 160, 320 + drive, 250])
    street[car[1] : car[3], car[0] : car[2]] = texture(seed + 99, 120, 90, 5)
    left, top = np.add(sway, (100, 60))
    boxes = np.array([car, car + np.array([40, 60, -40, -16])]) - [left, top, left, top]
    return street[top : top + SIZE[1], left : left + SIZE[0]].copy(), boxes


def run(shots, seen, fps, chosen=SETTINGS, labels=(Label.VEHICLE, Label.PLATE), score=0.9):
    """`seen` gives, for each frame, the rows of its boxes that are detected."""
    stage, results = Persistence(chosen), []
    for index, ((image, boxes), rows) in enumerate(zip(shots, seen, strict=True)):
        found = Detections.of(boxes, score, labels, Origin.PART_FINDER)[list(rows)]
        results += stage.update(image, Findings(FrameId("cam", index, fps and int(index * 1e9 / fps)), SIZE, found))
    return results + stage.reset()


def hidden(findings, box):
    return geometry.share_inside(box[None], masks_of(findings, SETTINGS)).max(initial=0) >= 0.95


SWAYS = [(0, 0), (45, -20), (-30, 25), (60, 10), (-10, -30), (35, 20)]


@pytest.mark.parametrize("left", [[0], []], ids=["with its car", "alone"])
def test_a_plate_stays_hidden_through_a_second_at_two_frames_a_second_on_a_swaying_camera(left):
    shots = [shot(sway, 12 * index) for index, sway in enumerate(SWAYS)]
    results = run(shots, [[0, 1], [0, 1], left, left, [0, 1], [0, 1]], fps=2)
    assert all(hidden(result, boxes[1]) for result, (_, boxes) in zip(results, shots, strict=True))
    assert results[2].detections.origins[-1] == Origin.INTERPOLATED


def test_the_papers_mean_misses_what_a_swaying_camera_moves():
    shots = [shot(sway) for sway in SWAYS[:3]]
    results = run(shots, [[1], [], [1]], 2, SETTINGS.model_copy(update={"rules": "paper"}))
    assert not hidden(results[1], shots[1][1][1])
    assert hidden(run(shots, [[1], [], [1]], 2)[1], shots[1][1][1])


def test_a_gap_of_a_second_at_thirty_frames_a_second_and_both_ends_are_masked():
    shots = [shot((int(20 * np.sin(index / 6)), 0), index) for index in range(60)]
    results = run(shots, [[1] if 8 <= index < 15 or 45 <= index < 52 else [] for index in range(60)], fps=30)
    assert all(hidden(result, boxes[1]) for result, (_, boxes) in zip(results, shots, strict=True))
    assert len({int(result.detections.tracks[-1]) for result in results}) == 1
    assert results[0].detections.origins[-1] == results[-1].detections.origins[-1] == Origin.EXTENDED


def test_one_false_alarm_leaves_no_long_trail():
    results = run([shot()] * 40, [[1] if index == 20 else [] for index in range(40)], fps=30)
    assert 1 <= sum(len(result.detections) for result in results) <= 5


def test_a_weak_sighting_continues_a_sure_track_but_starts_none():
    stage, (image, boxes), results = Persistence(SETTINGS), shot(), []
    for index, score in enumerate([0.9] + [0.15] * 59):
        found = Detections.of(
            [boxes[1], (20, 20, 60, 34)], [score, 0.15], Label.PLATE, Origin.PART_FINDER, [index > 0, True]
        )
        results += stage.update(image, Findings(FrameId("cam", index, index * 10**9 // 30), SIZE, found))
    rejected = [result.detections.rejected.tolist() for result in results + stage.reset()]
    assert rejected[:45] == [[False, True]] * 45 and rejected[-1] == [True, True]  # for the longest gap


@pytest.mark.parametrize(("score", "length", "is_masked"), [(0.25, 1, False), (0.25, 4, True), (0.4, 1, True)])
def test_a_weak_sighting_counts_if_it_lasts_and_a_clear_one_at_once(score, length, is_masked):
    results = run([shot()] * 20, [[1] * (8 <= index < 8 + length) for index in range(20)], 30, score=score)
    assert hidden(results[8], shot()[1][1]) == is_masked


@pytest.mark.parametrize("fps", [None, 2])
def test_a_weak_sighting_counts_where_no_close_neighbour_can_judge_it(fps):
    results = run([shot()] * 12, [[1] * (index == 6) for index in range(12)], fps, score=0.25)
    assert hidden(results[6], shot()[1][1])


def test_a_faint_head_before_an_adults_chest_is_masked():
    boxes = np.array([(200, 40, 260, 240), (218, 40, 242, 68), (218, 90, 242, 118)])
    labels = Label.PERSON, Label.HEAD, Label.HEAD
    results = run([(texture(0, *SIZE), boxes)] * 12, [[0, 1, 2]] * 12, 30, labels=labels, score=[0.9, 0.9, 0.25])
    assert all(hidden(result, boxes[2]) for result in results)


def test_a_head_that_is_seen_whole_in_every_other_frame_does_not_pulse_round_its_face():
    image, boxes = texture(0, *SIZE), np.array([(210, 60, 226, 78), (200, 40, 240, 84)])
    results = run([(image, boxes)] * 13, [[0, 1], [0]] * 6 + [[0, 1]], 30, labels=Label.HEAD)
    assert all(hidden(result, boxes[1]) for result in results)


@pytest.mark.parametrize("seed", range(3))
def test_a_jittering_box_gives_one_steady_mask_that_keeps_up_with_a_shaking_camera(seed):
    random = np.random.default_rng(seed)
    shots = [shot(random.integers(-5, 6, 2), index) for index in range(40)]
    noisy = [(image, boxes + random.normal(0, 1, (2, 4))) for image, boxes in shots]
    results = run(noisy, [[1] * (index % 7 != 3) for index in range(40)], 30)
    assert all(len(result.detections) == 1 for result in results)
    assert all(hidden(result, boxes[1]) for result, (_, boxes) in zip(results, shots, strict=True))
    before = geometry.areas(np.array([boxes[1] for _, boxes in noisy]))
    after = geometry.areas(np.vstack([result.detections.boxes for result in results]))
    assert np.abs(np.diff(after)).mean() < 0.4 * np.abs(np.diff(before)).mean()


def test_grounding_dinos_low_scores_keep_their_masks_through_a_gap():
    stage, (image, boxes), results = Persistence(SETTINGS), shot(), []
    for index in range(8):
        found = Detections.of(boxes[1], 0.22, Label.HEAD, Origin.GROUNDING_DINO)[[0] * (index != 4)]
        results += stage.update(image, Findings(FrameId("cam", index, index * 10**9 // 2), SIZE, found))
    assert all(hidden(result, boxes[1]) for result in results + stage.reset())


def test_a_plate_is_tied_to_its_vehicle():
    last = run([shot(sway) for sway in SWAYS[:3]], [[0, 1]] * 3, fps=2)[-1].detections
    assert last.carriers.tolist() == [NONE, last.tracks[0]]


@pytest.mark.parametrize("fps", [None, 10], ids=["stills", "video"])
def test_a_scene_cut_carries_no_mask(fps):
    results = run([shot(), shot(), shot(seed=5), shot(seed=5)], [[1], [1], [], []], fps)
    assert [len(result.detections) for result in results] == [1, 1, 0, 0]


def test_stills_from_a_fixed_camera_carry_no_mask_of_what_has_gone():
    empty = texture(0, 720, 400)[60:330, 100:580].copy(), shot()[1]
    assert [len(result.detections) for result in run([empty, shot(), empty], [[], [1], []], None)] == [0, 1, 0]


def test_without_look_ahead_frames_leave_at_once_and_masks_carry_forwards():
    stage = Persistence(SETTINGS.model_copy(update={"look_ahead": 0}))
    for index, rows in enumerate([[1], [1], []]):
        image, boxes = shot(SWAYS[index])
        found = Detections.of(boxes, 0.9, Label.PLATE, Origin.PART_FINDER)[rows]
        [result] = stage.update(image, Findings(FrameId("cam", index, index * 500_000_000), SIZE, found))
        assert hidden(result, boxes[1])


def test_frames_a_nanosecond_apart_do_not_pile_up():
    stage, image = Persistence(SETTINGS), shot()[0][:64, :64]
    released = [
        stage.update(image, Findings(FrameId("cam", index, index), (64, 64))) for index in range(MAX_WAITING + 5)
    ]
    assert sum(map(len, released)) == 5


corners = st.tuples(st.floats(-20, 470), st.floats(-20, 260), st.floats(0, 200), st.floats(0, 200))
objects = st.lists(st.tuples(corners, st.sampled_from(list(Label)), st.booleans()), max_size=5)
stamps = st.one_of(st.none(), st.integers(0, 4 * 10**9))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(objects, stamps, st.sampled_from(SWAYS)), max_size=6), st.sampled_from(["safe", "paper"]))
def test_every_frame_comes_out_once_in_order_with_all_it_had(frames, rules):
    stage, inputs, results = Persistence(SETTINGS.model_copy(update={"rules": rules})), [], []
    for index, (things, stamp, sway) in enumerate(frames):
        boxes = [(x, y, x + width, y + height) for (x, y, width, height), _, _ in things]
        found = Detections.of(boxes, 0.6, [one[1] for one in things], Origin.PART_FINDER, [one[2] for one in things])
        inputs.append(Findings(FrameId("cam", index, stamp), SIZE, found))
        results += stage.update(shot(sway)[0], inputs[-1])
    for before, after in zip(inputs, results + stage.reset(), strict=True):
        had, has = before.detections, after.detections[: len(before.detections)]
        assert after.id == before.id and np.isfinite(after.detections.boxes).all()
        assert not (has.rejected & ~had.rejected).any()
        core = geometry.grow(had.boxes, -0.061)
        assert (has.boxes[:, :2] <= core[:, :2] + 0.13).all() and (has.boxes[:, 2:] >= core[:, 2:] - 0.13).all()
