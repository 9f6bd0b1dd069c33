"""The cascade's rules, and the shipped networks on pictures that they were not trained on."""

import cv2
import numpy as np
import pytest
import skimage.data
from kl_anon_core.detect.cascade import Cascade, decide
from kl_anon_core.detect.part_finder import FLOAT_FILE, SHIPPED, PartFinder, Window, fuse, in_torch, load_part_finder
from kl_anon_core.detect.part_network import load_network
from kl_anon_core.detect.second_look import SecondLook
from kl_anon_core.detect.windows import whole_frame

from kl_anon_core import demo, geometry, load_settings
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.redaction import masks_of

SETTINGS = load_settings(device="cpu")
PERSON = Detections.of((100, 100, 160, 280), 0.99, Label.PERSON, Origin.CONTEXT)


@pytest.fixture(scope="module")
def cascade():
    return Cascade(SETTINGS)


def cover(cascade, image, boxes):
    masks = masks_of(Findings(FrameId("", 0), image.shape[1::-1], cascade.detect([image])[0]), SETTINGS)
    return geometry.share_inside(np.array(boxes, float), masks).max(axis=1, initial=0)


def heads(boxes, scores):
    return Detections.of(boxes, scores, Label.HEAD, Origin.PART_FINDER)


def test_the_shipped_weights_fit_the_limit():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) <= 12_000_000


def test_a_person_without_a_head_gets_its_likely_place_masked():
    found = decide(PERSON, Detections.empty(), SETTINGS)
    [place] = found.boxes[found.accepted(Label.HEAD) & (found.origins == Origin.LIKELY_PLACE)]
    assert place.tolist() == [113.5, 100, 146.5, 130]


def test_a_weak_candidate_counts_only_at_the_top_of_a_person():
    found = decide(PERSON, heads([(118, 102, 142, 130), (400, 102, 424, 130)], 0.16), SETTINGS)
    assert found.rejected.tolist() == [False, False, True]


def test_a_large_part_needs_a_higher_score():
    found = decide(
        Detections.empty(), heads([(0, 0, 30, 30), (99, 0, 399, 300), (500, 0, 800, 300)], [0.3, 0.3, 0.6]), SETTINGS
    )
    assert found.rejected.tolist() == [False, True, False]


def test_views_that_disagree_give_the_larger_box():
    found = fuse([heads((10, 10, 50, 50), 0.9), heads((12, 14, 56, 58), 0.6), heads((0, 0, 50, 50), 0.2)])
    assert found.boxes.tolist() == [[10, 10, 56, 58]]


def test_a_mirrored_window_maps_back_and_leaves_out_what_it_cuts():
    window = Window((100, 50, 300, 150), (100, 50), mirrored=True)
    found = window.to_frame(heads([(10, 10, 30, 20), (0, 10, 30, 20)], 0.9), (640, 480))
    assert found.boxes.tolist() == [[240, 70, 280, 90]]


@pytest.mark.parametrize("light", ["day", "dark", "grey"])
def test_finds_the_samples_face_and_plates(cascade, light):
    day = demo.sample_frames(1)[0]
    image = {"day": day, "dark": day // 4, "grey": np.repeat(day[..., 1:2], 3, axis=2)}[light]
    assert cover(cascade, image, demo.sample_parts(0)).min() >= 0.9


def test_finds_a_face_that_fills_the_frame_and_a_small_one_in_a_4k_frame(cascade):
    portrait = skimage.data.astronaut()
    assert cover(cascade, cv2.resize(portrait[50:190, 160:290], (1300, 1400)), [(200, 300, 1100, 1250)]) >= 0.9
    large = cv2.resize(skimage.data.coffee(), (3840, 2160))
    large[900:1028, 3000:3128] = cv2.resize(portrait, (128, 128), interpolation=cv2.INTER_AREA)
    assert cover(cascade, large, [(3045, 917, 3068, 944)]) >= 0.9


@pytest.mark.parametrize("shape", [(1, 1), (2, 700), (700, 3), (33, 47)])
def test_odd_sizes_are_no_fault(cascade, shape):
    [found] = cascade.detect([np.full((*shape, 3), 128, np.uint8)])
    assert not found.accepted(Label.PLATE, Label.HEAD).any()


def test_the_float_weights_for_gpus_find_what_the_int8_ones_find():
    image, windows = demo.sample_frames(1)[0], whole_frame(demo.SIZE)
    finders = load_part_finder(None, "cpu"), PartFinder(in_torch(load_network(SHIPPED / FLOAT_FILE), "cpu"))
    quantised, exact = (fuse(finder.look(image, windows)) for finder in finders)
    assert geometry.iou(exact.boxes[exact.scores > 0.7], quantised.boxes).max(axis=1).min() > 0.8


def test_the_second_look_searches_a_vehicle_once_and_its_find_moves_with_it(monkeypatch):
    look, searches = SecondLook(), []
    search = look._search
    monkeypatch.setattr(look, "_search", lambda *given: searches.append(1) or search(*given))
    for index, image in enumerate(demo.sample_frames(4)):
        plate = demo.sample_parts(index)[1]
        motorcycle = Detections.of(plate + np.array([-20, -130, 260, 160]), 0.99, Label.VEHICLE, Origin.CONTEXT)
        found = look(Frame(FrameId("cam", index, index * 10**8), RgbPicture(image)), motorcycle)
        assert geometry.share_inside(geometry.grow(plate, -0.15)[None], found.boxes).sum() > 0.8
    assert len(searches) == 1
