from io import BytesIO

import numpy as np
import pytest
import skimage.data
import torch
import transformers
from PIL import Image, UnidentifiedImageError

from kl_anon_core import Pipeline, anonymise_frames, geometry, load_settings
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.context.coding import AREA, Coding
from kl_anon_core.detect.context.networks import load_network
from kl_anon_core.detections import Label, Origin
from kl_anon_core.errors import KlAnonError
from tests.models.random_yolo import save_yolo_that_sees_cars

DETR = "facebook/detr-resnet-50"
NAMES = {0: "person", 1: "bicycle", 2: "Car", 3: "pickup_truck"}


@pytest.fixture(scope="module")
def detr():
    return load_context_detector(DETR, "cpu")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


def photos():
    """An upright and a wide photograph, each with its object's label and box."""
    return [
        (skimage.data.astronaut()[:, :384], Label.PERSON, [20, 15, 365, 511]),
        (skimage.data.stereo_motorcycle()[0], Label.VEHICLE, [115, 75, 690, 450]),
    ]


def assert_finds_the_objects(detector):
    for found, (_, label, box) in zip(detector.detect([photo[0] for photo in photos()]), photos(), strict=True):
        assert geometry.iou(np.array([box]), found.boxes[found.accepted(label) & (found.scores > 0.9)]).max() > 0.75
        assert (found.origins == Origin.CONTEXT).all() and found.scores.min() >= 0.2


def save_detector(folder, family="Detr", names=NAMES, class_logits=None):
    """A small random detector. With `class_logits`, every query gives those."""
    torch.manual_seed(0)
    stages = [2, 3, 4] if family == "DeformableDetr" else [4]
    backbone = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[8] * 4, depths=[1] * 4, out_indices=stages)
    sizes = {"d_model": 32, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32, "encoder_layers": 1, "decoder_layers": 2}
    config = getattr(transformers, f"{family}Config")(backbone_config=backbone, id2label=names, num_queries=4, **sizes)
    model = transformers.AutoModelForObjectDetection.from_config(config)
    if class_logits:
        model.class_labels_classifier.weight.data.zero_()
        model.class_labels_classifier.bias.data = torch.tensor(class_logits)
    model.save_pretrained(folder)
    getattr(transformers, f"{family}ImageProcessor")().save_pretrained(folder)
    return str(folder)


def test_it_finds_a_person_and_a_motorcycle(detr):
    assert_finds_the_objects(detr)


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 2)])
def test_takes_frames_of_any_shape(detr, shape):
    (found,) = detr.detect([np.zeros((*shape, 3), np.uint8)])
    assert (found.boxes <= np.tile(shape[::-1], 2)).all()


def test_frames_of_mixed_shapes_come_back_in_order(tmp_path):
    detector = load_context_detector(save_detector(tmp_path, class_logits=[9.0, 0, 0, 0, 0]), "cpu")
    detector.batch_size = 2
    found = detector.detect([np.zeros(shape, np.uint8) for shape in [(40, 60, 3), (90, 30, 3), (40, 60, 3)]])
    assert [bool(each.boxes[0, 3] > 40) for each in found] == [False, True, False]


def test_a_context_model_adds_its_people_to_the_finders_and_their_heads_are_hidden(tmp_path):
    name = save_detector(tmp_path, class_logits=[9.0, 0, 0, 0, 0])
    pipeline, blank = Pipeline(load_settings(device="cpu", context_model=name)), np.full((96, 128, 3), 128, np.uint8)
    assert [model.role for model in pipeline.models] == ["part_finder", "context", "recheck"]
    assert all(len(result.masks) for result in anonymise_frames([blank] * 14, pipeline, rate=30))


@pytest.mark.parametrize(
    ("frame", "seen"),
    [((1920, 1080), (1024, 576)), ((2160, 3840), (576, 1024)), ((640, 480), (768, 576)), ((160, 128), (320, 256))],
)
def test_input_sizes(frame, seen):
    assert Coding("", (), 1).input_size(np.empty((*frame[::-1], 0), np.uint8)) == seen
    assert seen[0] * seen[1] <= AREA


@pytest.mark.parametrize(
    ("family", "logits", "vehicle", "person"),
    [
        ("Detr", np.log([0.1, 0.4, 0.15, 0.15, 0.2]), 0.3, 0.1),  # softmax: car and truck add up
        ("ConditionalDetr", -np.log([3, 0.1, 1, 4]), 0.5, 0.25),  # sigmoid: the better counts
    ],
)
def test_scores_of_both_kinds_of_head(tmp_path, family, logits, vehicle, person):
    network = load_network(save_detector(tmp_path, family, class_logits=logits.astype(np.float32).tolist()))
    scores, _ = network(torch.zeros(1, 64, 64, 3))
    assert scores[0, 0].tolist() == pytest.approx([vehicle, person], abs=1e-5)


@pytest.mark.usefixtures("own_cache")
def test_an_ultralytics_model(tmp_path, monkeypatch):
    save_yolo_that_sees_cars(tmp_path / "cars.pt")
    with pytest.raises(UnidentifiedImageError):
        Image.open(BytesIO(b"no image"))

    (found,) = load_context_detector("cars.pt", "cpu").detect([skimage.data.coffee()])
    assert set(found.labels) == {Label.VEHICLE}
    assert found.boxes.max(axis=0)[2:].tolist() == [600, 400]


@pytest.mark.usefixtures("own_cache")
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("./missing", "no such folder"),
        ("empty", "no config.json"),
        ("animals", "none of its classes is a vehicle"),
        ("missing.pt", "no such file"),
        ("damaged.pt", "cannot load the model"),
        ("yolov8n.yaml", "holds no weights"),
    ],
)
def test_a_model_that_cannot_be_loaded_is_one_clear_line(tmp_path, name, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "damaged.pt").write_text("not a model")
    save_detector(tmp_path / "animals", names={0: "cat", 1: "person"})
    with pytest.raises(KlAnonError, match=message) as refusal:
        load_context_detector(name, "cpu")
    assert "\n" not in str(refusal.value)
