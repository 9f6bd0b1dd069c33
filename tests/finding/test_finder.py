"""The finder's geometry and rules, and the shipped network on pictures that it was not trained on."""

import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import openvino
import pytest
import skimage.data
from hypothesis import given, settings
from hypothesis import strategies as st
from openvino import opset13 as ops

from kl_anon_core import Pipeline, anonymise_frames, anonymise_image, demo, geometry, load_settings
from kl_anon_core.detect.finder import orientation
from kl_anon_core.detect.finder.coding import ROLL_BINS
from kl_anon_core.detect.finder.detector import Finder, Query
from kl_anon_core.detect.finder.model import FLOAT_FILE, PART_FINDER_FILE, SHIPPED, Model, in_torch, load_model
from kl_anon_core.detect.finder.network import load_network
from kl_anon_core.detect.finder.rules import decide, fuse, with_close_ups
from kl_anon_core.detect.finder.sheets import Sheet, close_ups, whole_frame
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.stages.masks import painted, shapes_of

SETTINGS = load_settings(device="cpu")
PERSON = Detections.of((100, 100, 160, 280), 0.99, Label.PERSON, Origin.PART_FINDER)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)


@pytest.fixture(scope="module")
def finder():
    return Finder(SETTINGS)


def hidden(found, image):
    size = image.shape[1::-1]
    return painted(size, *shapes_of(Findings(FrameId("", 0), size, found), SETTINGS))


def cover(masked, boxes):
    return min(masked[top:bottom, left:right].mean() for left, top, right, bottom in boxes)


def parts(boxes, scores, label=Label.HEAD):
    return Detections.of(boxes, scores, label, Origin.PART_FINDER)


def test_the_shipped_weights_fit_the_limit():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) <= 20_000_000


@pytest.mark.parametrize(("colour", "is_masked"), [((200, 200, 200), True), ((200, 180, 150), False)])
def test_a_faint_head_needs_less_in_a_grey_picture(colour, is_masked, monkeypatch):
    faint = Detections.join(replace(PERSON, scores=PERSON.scores / 2), parts((120, 100, 138, 118), 0.15))
    monkeypatch.setattr(Finder, "_first_finds", lambda _, queries, overviews: [faint] * len(queries))
    finder = Finder(SETTINGS.model_copy(update={"second_look": False}))
    [found] = finder.search([Query(np.full((360, 640, 3), colour, np.uint8), is_upright=True)])
    assert found.accepted(Label.HEAD).any() == is_masked


def test_a_run_imports_no_torch(tmp_path):
    cv2.imwrite(str(tmp_path / "a.jpg"), demo.sample_frames(1)[0])
    script = (
        "import sys, kl_anon_core as k; k.anonymise(*sys.argv[1:], k.load_settings(device='cpu')); print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.jpg", tmp_path / "out"], text=True)
    assert not {"torch", "transformers", "nncf", "huggingface_hub", "scipy"} & {*imported.split()}


def test_a_person_without_a_head_gets_its_likely_place_masked():
    found = decide(PERSON, SETTINGS)
    [place] = found.boxes[found.accepted(Label.HEAD) & (found.origins == Origin.LIKELY_PLACE)]
    assert place.tolist() == [113.5, 100, 146.5, 130]


def test_a_weak_candidate_counts_only_at_the_top_of_a_person():
    found = decide(Detections.join(PERSON, parts([(118, 102, 142, 130), (400, 102, 424, 130)], 0.14)), SETTINGS)
    assert found.rejected.tolist() == [False, False, True]


def test_a_large_part_needs_a_higher_score():
    found = decide(parts([(0, 0, 30, 30), (99, 0, 399, 300), (500, 0, 800, 300)], [0.42, 0.42, 0.65]), SETTINGS)
    assert found.rejected.tolist() == [False, True, False]


def test_a_plate_as_large_as_its_vehicle_is_none():
    truck = parts((100, 100, 300, 280), 0.9, Label.VEHICLE)
    plates = parts([(105, 105, 295, 240), (180, 250, 230, 265)], 0.6, Label.PLATE)
    assert decide(Detections.join(truck, plates), SETTINGS).rejected.tolist() == [False, True, False]


def test_views_that_disagree_give_the_larger_box():
    found = fuse([parts((10, 10, 50, 50), 0.9), parts((12, 14, 56, 58), 0.6), parts((0, 0, 50, 50), 0.2)])
    assert found.boxes.tolist() == [[10, 10, 56, 58]]


def test_a_close_up_raises_what_it_confirms_and_lowers_what_it_does_not():
    first = parts([(20, 20, 30, 30), (120, 20, 130, 30), (220, 20, 230, 30)], 0.25)
    found = with_close_ups(first, [parts((20, 20, 30, 31), 0.8)], geometry.grow(first.boxes[:2], 2))
    confirmed, doubted, unseen = found.scores[found.boxes[:, 0].argsort()]
    assert doubted < unseen == 0.25 < confirmed


def test_a_mirrored_sheet_maps_back_and_leaves_out_what_it_cuts():
    sheet = Sheet(np.array([[100, 50, 300, 150], [0, 0, 100, 50]]), (100, 50), mirrored=True)
    found = sheet.to_frame(parts([(10, 10, 30, 20), (0, 10, 30, 20), (70, 60, 100, 70)], 0.9), (640, 480))
    assert found.boxes.tolist() == [[240, 70, 280, 90], [0, 10, 30, 20]]


@seeded
@given(st.integers(1, 20_000), st.integers(1, 12_000), st.floats(0.2, 1.5), st.floats(0, 1), st.floats(0, 1))
def test_tiles_are_small_and_one_holds_any_small_object_whole(width, height, scale, across, down):
    sheets, side = whole_frame((width, height), scale), np.minimum(88 / scale, (width, height))
    corner = (np.array([width, height]) - side) * (across, down)
    windows = np.vstack([sheet.windows for sheet in sheets])
    assert geometry.share_inside(np.array([[*corner, *(corner + side)]]), windows).max() > 0.999
    assert max(np.prod(sheet.cell) for sheet in sheets) <= 1.1 * 2**20
    assert sum(np.prod(sheet.cell) for sheet in sheets) <= 1.3 * (width * scale + 96) * (height * scale + 96)


@seeded
@given(st.integers(1, 300), st.integers(1, 300), st.floats(-50, 350), st.floats(-50, 350), st.floats(1, 400))
def test_a_close_up_lies_in_its_frame(width, height, x, y, side):
    [sheet] = close_ups(geometry.around(np.array([[x, y]]), np.array([[side]])), (width, height), 96)
    assert (sheet.windows == geometry.clip(sheet.windows, (width, height))).all()
    assert sheet.cut(np.ones((height, width, 3), np.uint8)).all()


@pytest.mark.parametrize("turn", [0, 90, 180, 270, 30, 335, 115])
def test_a_mask_found_in_a_turned_picture_covers_its_object_in_the_picture_as_it_lies(turn):
    level = np.zeros((300, 400, 3), np.uint8)
    level[120:140, 150:230] = 255
    image = orientation.turned(level, -turn % 360)
    seen = np.argwhere(orientation.turned(image, turn)[..., 0] > 127)[:, ::-1]
    found = orientation.settle(
        {turn: parts([*seen.min(axis=0), *seen.max(axis=0) + 1], 0.9, Label.PLATE)}, image.shape[1::-1]
    )
    masked = hidden(found, image)
    assert masked[image[..., 0] > 0].all() and masked.sum() < 2.2 * 80 * 20


@pytest.mark.parametrize(
    ("roll", "turns"), [(0, (0,)), (15, (0,)), (30, (330,)), (90, (270,)), (180, (180,)), (240, (120,))]
)
def test_the_turn_undoes_the_roll(roll, turns):
    rolls = np.zeros((ROLL_BINS, 2, 2))
    rolls[roll * ROLL_BINS // 360] = 9
    assert orientation.likely_turns(rolls, (640, 480)) == turns


@pytest.mark.parametrize("light", ["day", "dark", "grey"])
def test_finds_the_samples_face_and_plates(finder, light):
    day = demo.sample_frames(1)[0]
    image = {"day": day, "dark": day // 4, "grey": np.repeat(day[..., 1:2], 3, axis=2)}[light]
    [found] = finder.detect([image])
    assert cover(hidden(found, image), demo.sample_parts(0)) >= 0.9
    assert found.accepted(Label.VEHICLE).any() and found.accepted(Label.PERSON).any()


@pytest.mark.parametrize("quarters", [1, 2, 3])
@pytest.mark.parametrize("is_alone", [True, False])
def test_a_camera_on_its_side_or_head_needs_no_setting(finder, quarters, is_alone):
    upright = demo.sample_frames(1)[0]
    image = np.rot90(upright, quarters).copy()
    [found], [expected] = finder.search([Query(image, is_alone)]), finder.search([Query(upright, is_alone)])
    masked = np.rot90(hidden(found, image), -quarters)
    assert cover(masked, demo.sample_parts(0)) >= 0.9
    assert (masked != hidden(expected, upright)).mean() < 0.01  # another turn may add a small mask


def test_rotate_overrides_the_search(monkeypatch):
    turns, turned = [], orientation.turned
    monkeypatch.setattr(orientation, "turned", lambda image, turn: turns.append(turn) or turned(image, turn))
    anonymise_image(np.rot90(demo.sample_frames(1)[0]), Pipeline(load_settings(device="cpu", rotate=0, recheck=False)))
    assert turns == [0]


def test_finds_a_face_that_fills_the_frame_and_small_ones_all_over_a_panorama(finder):
    portrait = skimage.data.astronaut()
    image = cv2.resize(portrait[50:190, 160:290], (1300, 1400))
    assert cover(hidden(finder.detect([image])[0], image), [(200, 300, 1100, 1250)]) >= 0.9
    large, corners = cv2.resize(skimage.data.coffee(), (6144, 2048)), np.array([(10, 10), (1570, 1000), (6000, 1900)])
    for x, y in corners:
        large[y : y + 128, x : x + 128] = cv2.resize(portrait, (128, 128), interpolation=cv2.INTER_AREA)
    [found] = finder.search([Query(large, is_alone=False)])
    assert cover(hidden(found, large), np.tile(corners, 2) + np.array([45, 17, 68, 44])) >= 0.9


def test_faces_and_plates_that_show_for_one_frame_beside_other_motion_are_hidden():
    scene, street = demo.sample_frames(1)[0], cv2.resize(skimage.data.rocket(), (640, 360))
    glimpses = {
        4: (scene[:300, :360], demo.sample_parts(0)[0]),
        8: (scene[120:420, 460:820], demo.sample_parts(0)[1] - [460, 120] * 2),
    }
    frames = [np.roll(street, 9 * index, axis=1) for index in range(13)]
    for index, (patch, _) in glimpses.items():
        frames[index][:150, :180] = cv2.resize(patch, (180, 150), interpolation=cv2.INTER_AREA)
    results = list(anonymise_frames(frames, Pipeline(SETTINGS), rate=30))
    for index, (_, box) in glimpses.items():
        changed = (results[index].pixels != frames[index]).any(axis=2)
        assert cover(changed, [box // 2]) >= 0.9


@pytest.mark.parametrize("shape", [(1, 1), (2, 700), (700, 3), (33, 47)])
def test_odd_sizes_are_no_fault(finder, shape):
    [found] = finder.detect([np.full((*shape, 3), 128, np.uint8)])
    assert not found.accepted(Label.PLATE, Label.HEAD).any()


def test_the_float_weights_for_gpus_find_what_the_int8_ones_find():
    jobs = [(image, whole_frame(demo.SIZE, 0.5)[0], 0.5) for image in demo.sample_frames(2)]
    models = load_model(None, "cpu"), Model(in_torch(load_network(SHIPPED / FLOAT_FILE), "cpu"), batch_pixels=1 << 20)
    for quantised, exact in zip(*(model.look(jobs) for model in models), strict=True):
        sure = fuse([exact.found[exact.found.scores > 0.7]])
        assert len(sure) >= 3 and geometry.iou(sure.boxes, quantised.found.boxes).max(axis=1).min() > 0.8


def test_a_part_finder_of_the_first_release_still_gives_the_plates_and_heads(tmp_path):
    """This one has that release's input and output, and takes any white spot for a head of 32 px."""
    pixels = ops.parameter([-1, -1, -1, 3], np.uint8)
    kernel = np.zeros((6, 3, 4, 4), np.float32)
    kernel[1] = 1 / 48
    planes = ops.convert(ops.transpose(pixels, [0, 3, 1, 2]), np.float32)
    offsets = np.float32([-9, -250, *[np.log(2)] * 4]).reshape(1, 6, 1, 1)
    output = ops.convolution(planes, kernel, [4, 4], [0, 0], [0, 0], [1, 1]) + offsets
    openvino.save_model(openvino.Model([output], [pixels]), tmp_path / PART_FINDER_FILE)
    image = demo.sample_frames(1)[0].clip(0, 200)
    image[400:404, 100:104] = 255
    old = Finder(load_settings(device="cpu", part_finder=tmp_path, second_look=False))
    [found] = old.search([Query(image, is_alone=False)])
    assert found.boxes[found.accepted(Label.HEAD) & (found.origins == Origin.PART_FINDER)].tolist() == [
        [86, 386, 118, 418]
    ]
    assert found.accepted(Label.VEHICLE).any() and not found.accepted(Label.PLATE).any()
    assert [model.name for model in old.models] == [str(tmp_path), "kl-anon"]
