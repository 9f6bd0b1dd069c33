import hashlib
import os
import shutil

import cv2
import numpy as np
import pytest
import skimage.data
import torch
from safetensors.torch import load_file, save_file

from kl_anon_core import geometry
from kl_anon_core.detect.checkpoints import local_checkpoint
from kl_anon_core.detect.grounding_dino import GroundingDino
from kl_anon_core.detect.grounding_dino.checking import StockNetwork
from kl_anon_core.detect.grounding_dino.detector import decode
from kl_anon_core.detect.grounding_dino.network import DinoNetwork
from kl_anon_core.detections import Label, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings import load_settings
from kl_anon_core.settings.models import ModelSettings
from tests.models.miniature import miniature_folder, scenes

REAL_WEIGHTS = os.environ.get("KL_ANON_GROUNDING_MODEL") or next(
    filter(local_checkpoint, ["IDEA-Research/grounding-dino-base", "IDEA-Research/grounding-dino-tiny"]), None
)


def miniature(variant=None, **values):
    return GroundingDino(
        load_settings(**{"device": "cpu", "grounding_model": str(miniature_folder())} | values), variant
    )


def assert_finds(found, boxes, labels, pixels=1.0):
    assert sorted(found.labels) == sorted(labels)
    assert (found.origins == Origin.GROUNDING_DINO).all() and not found.rejected.any()
    for box, label in zip(boxes, labels, strict=True):
        assert np.abs(found.boxes[found.labels == label] - box).max(axis=1).min() < pixels


@pytest.mark.parametrize("profile", ["grounded", "paper"])
@pytest.mark.parametrize("variant", ["float32", "autocast"])
def test_finds_the_right_classes_at_the_right_pixels(profile, variant):
    detector = miniature(variant, profile=profile)
    for image, boxes, labels in scenes():
        assert_finds(detector.detect([image])[0], boxes, labels)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
@pytest.mark.parametrize("variant", ["float32", "autocast"])
def test_finds_the_same_on_a_gpu(variant):
    detector = miniature(variant, device="cuda")
    for image, boxes, labels in scenes():
        assert_finds(detector.detect([image])[0], boxes, labels)


def test_frames_of_mixed_shapes_come_back_in_order():
    detector = miniature()
    detector.batch_size = 2
    shown = scenes() + scenes()[::-1]
    for found, (_, boxes, labels) in zip(detector.detect([scene.image for scene in shown]), shown, strict=True):
        assert_finds(found, boxes, labels)
    assert detector.detect([]) == []


def test_boxes_are_in_the_frames_own_pixels():
    image, boxes, labels = scenes()[0]
    large = cv2.resize(image, None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)
    assert_finds(miniature().detect([large])[0], boxes * 4, labels, pixels=4)


def test_reads_views_that_are_reversed_or_read_only():
    image, boxes, labels = scenes()[0]
    view = image[..., ::-1].copy()[..., ::-1]
    view.flags.writeable = False
    assert_finds(miniature().detect([view])[0], boxes, labels)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 3)])
def test_takes_frames_of_any_shape(shape):
    (found,) = miniature(grounding_threshold=0).detect([np.full((*shape, 3), 128, np.uint8)])
    assert len(found) and (found.boxes <= np.tile(shape[::-1], 2)).all()


def test_a_class_follows_its_words():
    defaults = ModelSettings()
    swapped = miniature(plate_prompts=defaults.head_prompts, head_prompts=[" License Plate."])
    image, boxes, _ = scenes()[0]
    assert_finds(swapped.detect([image])[0], boxes, [Label.VEHICLE, Label.HEAD, Label.PLATE])


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"head_prompts": ["a very long way to say face"] * 40}, "tokens and Grounding DINO reads 256"),
        ({"head_prompts": ["face. head"]}, "each term on its own"),
        ({"head_prompts": ["."]}, "cannot read the prompt"),
        ({"head_prompts": ["🙂"]}, "cannot read the prompt"),
        ({"head_prompts": [], "plate_prompts": []}, "would hide nothing"),
        ({"grounding_model": "./no/such/folder"}, "no such folder.*--profile fast"),
    ],
)
def test_bad_settings_are_one_clear_line(values, message):
    with pytest.raises(KlAnonError, match=message) as refusal:
        miniature(**values)
    assert "\n" not in str(refusal.value)


def test_a_checkpoint_that_lacks_a_layer_is_refused(tmp_path):
    folder = shutil.copytree(miniature_folder(), tmp_path / "copy")
    weights = load_file(miniature_folder() / "model.safetensors")
    del weights["model.enc_output.weight"]
    save_file(weights, folder / "model.safetensors")
    with pytest.raises(KlAnonError, match=r"lack model\.enc_output\.weight"):
        miniature(grounding_model=str(folder))


def test_overflow_in_half_precision_loses_nothing(tmp_path, caplog):
    folder = shutil.copytree(miniature_folder(), tmp_path / "copy")
    weights = load_file(miniature_folder() / "model.safetensors")
    for name in weights:  # the same function, through values that float16 cannot hold
        if "deformable_layer.fc1" in name:
            weights[name] = weights[name] * 2.0**22
        elif "deformable_layer.fc2.weight" in name:
            weights[name] = weights[name] / 2.0**22
    save_file(weights, folder / "model.safetensors")
    image, boxes, labels = scenes()[0]
    assert_finds(miniature("autocast", grounding_model=str(folder)).detect([image])[0], boxes, labels)
    assert "full precision" in caplog.text


def test_the_report_gets_the_weights_hash():
    (model,) = miniature().models
    assert model.sha256 == hashlib.sha256((miniature_folder() / "model.safetensors").read_bytes()).hexdigest()


@pytest.mark.parametrize(
    ("extent", "as_vehicle", "as_plate", "masked"),
    [(0.05, 0.9, 0.21, True), (0.5, 0.4, 0.3, True), (0.5, 0.3, 0.6, True), (0.5, 0.9, 0.21, False)],
)
def test_a_box_that_may_be_vehicle_or_plate_is_both_unless_plainly_a_vehicle(extent, as_vehicle, as_plate, masked):
    rows = np.array([[0.5, 0.5, extent, extent, as_vehicle, as_plate, 0]], np.float32)
    found = decode(rows, (200, 100), ModelSettings())
    assert sorted(found.labels) == [Label.VEHICLE, Label.PLATE]
    assert found.accepted(Label.VEHICLE).any()
    assert found.accepted(Label.PLATE).any() == masked


def test_only_masked_boxes_of_one_class_suppress_each_other():
    rows = np.array(
        [
            [0.5, 0.5, 0.4, 0.4, 0.9, 0.40, 0.0],  # a vehicle, and a rejected plate
            [0.5, 0.5, 0.4, 0.3, 0.0, 0.30, 0.0],
            [0.5, 0.5, 0.3, 0.3, 0.0, 0.25, 0.6],  # the same plate again, and a head
        ],
        np.float32,
    )
    found = decode(rows, (200, 100), ModelSettings())
    assert found.boxes[found.accepted(Label.PLATE)] == pytest.approx(np.array([[60, 35, 140, 65]]), abs=0.3)
    assert found.accepted(Label.HEAD).sum() == 1


@pytest.mark.skipif(not REAL_WEIGHTS, reason="the real weights are neither cached nor in KL_ANON_GROUNDING_MODEL")
def test_real_weights_find_a_face_and_a_motorcycle():
    detector = GroundingDino(load_settings(grounding_model=REAL_WEIGHTS))
    portrait, garage = detector.detect([skimage.data.astronaut(), skimage.data.stereo_motorcycle()[0]])
    heads, vehicles = portrait.boxes[portrait.accepted(Label.HEAD)], garage.boxes[garage.accepted(Label.VEHICLE)]
    assert geometry.share_inside(np.array([[190, 90, 260, 160]]), heads).max() > 0.9
    assert geometry.iou(np.array([[115, 75, 690, 450]]), vehicles).max() > 0.6


@pytest.mark.parametrize("fault", ["wrong", "raises"])
def test_the_stock_model_takes_over_if_our_pass_is_broken(fault, tmp_path, monkeypatch, caplog):
    folder, forward = miniature_folder(), DinoNetwork.forward
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(DinoNetwork, "forward", lambda *given: forward(*given) + 0.05 if fault == "wrong" else 1 / 0)
    detector = GroundingDino(ModelSettings(grounding_model=str(folder), device="cpu"))
    assert "as transformers" in caplog.text and not [*tmp_path.rglob("checked-*")]
    for image, boxes, labels in scenes():
        assert_finds(detector.detect([image])[0], boxes, labels)


def test_our_pass_is_checked_once_for_a_checkpoint(tmp_path, monkeypatch, caplog):
    settings = ModelSettings(grounding_model=str(miniature_folder()), device="cpu")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    GroundingDino(settings)
    monkeypatch.setattr(StockNetwork, "forward", None)
    GroundingDino(settings)
    assert "as transformers" not in caplog.text
