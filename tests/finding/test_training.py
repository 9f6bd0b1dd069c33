"""Training: its targets, its crops, the teacher's rules, and the command."""

import json
import lzma
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from kl_anon_core import cli, demo, geometry, load_settings
from kl_anon_core.detect.finder.coding import ROLL_BINS, decode
from kl_anon_core.detect.finder.detector import Finder
from kl_anon_core.detect.finder.model import FLOAT_FILE, SHIPPED
from kl_anon_core.detect.finder.network import FinderNetwork, Widths
from kl_anon_core.detect.finder.rules import fuse
from kl_anon_core.detections import NONE, Detections, Label, Origin
from kl_anon_core.training import pool, teacher
from kl_anon_core.training.crops import CERTAINTY, LABEL, Crops
from kl_anon_core.training.loss import finder_loss
from kl_anon_core.training.photos import Photo, split
from kl_anon_core.training.staging import Stager

POOL = Path(__file__).parents[2] / "pool"


def test_outputs_fitted_to_the_loss_decode_to_the_labels_and_ignore_unsure_areas():
    sure = [
        [20, 40, 60, 52, Label.PLATE, 1],
        [100, 10, 110, 22, Label.HEAD, 1],
        [130, 100, 150, 150, Label.PERSON, 1],
        [10, 80, 120, 155, Label.VEHICLE, 1],
    ]
    table = torch.tensor([[*sure, [130, 20, 150, 44, Label.HEAD, 0.3], [60, 60, 100, 78, Label.HEAD, NONE]]])
    shapes = [output.shape for output in FinderNetwork(Widths(8, 8, 8, 8, 8)).eval()(torch.zeros(1, 160, 160, 3))]
    outputs = [torch.zeros(shape, requires_grad=True) for shape in shapes]
    optimiser = torch.optim.Adam(outputs, 0.05)
    for _ in range(200):
        optimiser.zero_grad()
        finder_loss(outputs, table, torch.full((1, 5, 5), np.pi / 2)).backward()
        optimiser.step()
    found = fuse([decode([output[0].detach().numpy() for output in outputs])])
    np.testing.assert_allclose(
        sorted(found.boxes[found.scores > 0.8].tolist()), sorted(row[:4] for row in sure), atol=1.5
    )
    assert 0.3 < found.scores[geometry.iou(table[0, 4:5, :4].numpy(), found.boxes).argmax()] < 0.6
    assert outputs[0][0, 1, 17, 20] == 0 and outputs[0][0, 0, 17, 20] < -1
    assert outputs[-1][0, :, 2, 2].argmax() == ROLL_BINS / 4


def test_a_crops_boxes_and_roll_follow_its_pixels():
    image = np.zeros((200, 300, 3), np.uint8)
    cv2.ellipse(image, (120, 80), (20, 25), 0, 0, 360, (255, 0, 0), -1)
    image[55:80, :, 1] = image[55:80, :, 0]  # its upper half is yellow
    crops = Crops([Photo("set", "a", image, (300, 200), Detections.of((100, 55, 140, 105), 1, Label.HEAD, 0))], seed=0)
    fills, errors = [], []
    for crop, table, rolls in (crops[index] for index in range(60)):
        red, green = (crop[..., channel].astype(int) - crop[..., 2] > 100 for channel in (0, 1))
        for left, top, right, bottom in geometry.round_outwards(table[table[:, CERTAINTY] > 0, :4]):
            fills.append(red[top:bottom, left:right].mean())
            upper, whole = (np.argwhere(part[top:bottom, left:right]) for part in (green, red))
            if len(upper) > 50:
                down, across = upper.mean(axis=0) - whole.mean(axis=0)
                errors.append(np.cos(np.arctan2(across, -down) - rolls[(top + bottom) // 64, (left + right) // 64]))
    assert len(fills) > 30 and 0.6 < np.median(fills) < 0.82  # an ellipse fills 79% of its box
    assert np.quantile(errors, 0.2) > 0.95
    assert (crops[3][0] == crops[3][0]).all()


def test_the_end_of_each_set_is_held_out():
    photos = [Photo(group, str(number), b"", (1, 1), Detections.empty()) for group in "ab" for number in range(50)]
    assert [(photo.group, photo.name) for photo in split(photos)[1]] == [
        (g, n) for g in "ab" for n in ("47", "48", "49")
    ]


def test_the_teacher_is_believed_on_people_and_doubted_elsewhere():
    photo = Photo("set", "a", b"", (640, 480), Detections.of((300, 200, 360, 220), 1, Label.PLATE, 0))
    carriers = Detections.of([(0, 0, 60, 180), (100, 0, 160, 180)], 0.95, Label.PERSON, Origin.CONTEXT)
    boxes = (18, 0, 42, 30), (400, 0, 424, 30), (500, 0, 524, 30), (302, 200, 360, 221)
    proposed = Detections.of(boxes, [0.6, 0.6, 0.4, 1], [Label.HEAD] * 3 + [Label.PLATE], Origin.PART_FINDER)
    done = teacher.completed(photo, carriers, proposed)
    assert done.sure(Label.PLATE, Label.HEAD)[:, 0].tolist() == [300, 18] and len(done.sure(Label.PERSON)) == 2
    heads = done.objects[done.objects.labels == Label.HEAD]
    assert geometry.centres(heads.boxes)[:, 0].tolist() == [30, 412, 512, 130]
    assert 0 < heads.scores[1] < 0.6 and heads.rejected.tolist() == [False, False, False, True]  # the last has no head
    assert done.false_alarms().tolist() == [[500, 0, 524, 30]]


def test_crops_seek_out_false_alarms_and_teach_them_as_background():
    image = np.zeros((2000, 2000, 3), np.uint8)

    def tables(is_unsure):
        objects = Detections.of((900, 900, 930, 930), 0, Label.HEAD, 0, is_unsure)
        crops = Crops([Photo("set", "a", image, (2000, 2000), objects)], seed=0)
        return np.concatenate([crops[index][1] for index in range(100)])

    mined, by_chance = tables(False), tables(True)
    assert (mined[:, LABEL] == Label.HEAD).sum() > 1.5 * (by_chance[:, LABEL] == Label.HEAD).sum()
    assert mined[:, CERTAINTY].max() == 0


def test_a_drawn_sign_covers_no_object_and_is_a_false_alarm():
    person = Detections.of((0, 0, 200, 300), 1, Label.PERSON, 0)
    photo, random = Photo("set", "a", np.zeros((300, 400, 3), np.uint8), (400, 300), person), np.random.default_rng(0)
    stager = Stager([photo], random)
    signed = [one for _ in range(300) if (one := stager.stage(photo, random)) is not photo]
    assert len(signed) > 5
    for one in signed:
        [(left, top, right, bottom)] = one.false_alarms().astype(int)
        assert left >= 200 and 0 < one.pixels()[top:bottom, left:right].sum() == one.pixels().sum()


@pytest.fixture
def listed(tmp_path, monkeypatch):
    """A list of one photo, and a clone that holds it only in its history."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    clone = Path("clones/any name")
    clone.mkdir(parents=True)
    cv2.imwrite(str(clone / "-a b.png"), demo.sample_frames(1)[0][..., ::-1])
    git = [
        "git",
        "-C",
        clone,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in ["init", "-q"], ["add", "."], ["commit", "-qm", "Photos"]:
        subprocess.run([*git, *step], check=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    (clone / "-a b.png").unlink()
    sets = {"here": {"repository": "one", "commit": commit}, "gone": {"repository": "two", "commit": "0" * 40}}
    entry = {"path": "-a b.png", "size": [480, 270], "boxed": [[1, 2, 30, 12, "plate"]]}
    entry["model_labelled"] = [[5, 5, 9, 9, "head", 0.4], [5, 5, 20, 20, "head", 0]]
    Path("list").mkdir()
    Path("list", pool.SETS_FILE).write_text(json.dumps(sets))
    lines = "\n".join(json.dumps(entry | {"set": name}) for name in sets)
    Path("list", pool.PHOTOS_FILE).write_bytes(lzma.compress(lines.encode()))
    return ["pool", "list", "--clones", "clones", "-o", "photos"]


def test_the_pool_is_rebuilt_from_clones(listed):
    assert cli.main([*listed, "--only", "here"]) == 0
    [photo] = pool.read_pool(Path("photos"))
    assert np.abs(photo.pixels().astype(int) - cv2.resize(demo.sample_frames(1)[0], photo.size)).mean() < 8
    assert photo.objects.scores.tolist() == pytest.approx([1, 0.4, 0])
    assert photo.objects.rejected.tolist() == [False, False, True]


def test_a_missing_clone_is_named_before_anything_is_written(listed, capsys):
    assert cli.main(listed) == 1
    assert capsys.readouterr().err.endswith("of two\n") and not Path("photos").exists()


def test_the_repository_lists_each_photo_with_its_source_and_licence():
    sets = json.loads((POOL / pool.SETS_FILE).read_text())
    entries = [*map(json.loads, lzma.decompress((POOL / pool.PHOTOS_FILE).read_bytes()).splitlines())]
    assert {entry["set"] for entry in entries} == sets.keys() and all(entry["path"] for entry in entries)
    credits = (POOL.parent / "docs/training-data.md").read_text()
    for name, source in sets.items():
        assert len(source["commit"]) == 40 and source["licence"]
        assert f"| `{name}` | {sum(entry['set'] == name for entry in entries)} |" in credits


def test_fine_tuning_on_labels_and_footage_gives_a_finder_that_loads(tmp_path, monkeypatch):
    monkeypatch.setattr("kl_anon_core.training.recipe._CALIBRATION_CROPS", 16)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    image, boxes = demo.sample_frames(1)[0], demo.sample_parts(0)
    (tmp_path / "set").mkdir()
    cv2.imwrite(str(tmp_path / "set/a.jpg"), image[..., ::-1])
    labels = {
        "images": [{"id": 1, "file_name": "a.jpg"}],
        "categories": [{"id": 0, "name": "face"}, {"id": 1, "name": "plate"}],
        "annotations": [
            {"image_id": 1, "category_id": min(row, 1), "bbox": [*box[:2].tolist(), *geometry.sizes(box).tolist()]}
            for row, box in enumerate(boxes)
        ],
    }
    (tmp_path / "set/labels.json").write_text(json.dumps(labels))
    demo.write_sample_bag(tmp_path / "bag", 2)
    out = tmp_path / "tuned"
    command = [
        "train",
        tmp_path / "set",
        "--footage",
        tmp_path / "bag",
        "-o",
        out,
        "--minutes",
        0.03,
        "--device",
        "cpu",
    ]
    assert cli.main([*map(str, command)]) == 0
    assert (out / FLOAT_FILE).read_bytes() != (SHIPPED / FLOAT_FILE).read_bytes()
    [found] = Finder(load_settings(part_finder=str(out), device="cpu")).detect([image])
    assert geometry.iou(boxes, found.boxes[found.scores > 0.4]).max(axis=1).min() > 0.3
    assert cli.main([*map(str, command)]) == 1  # it does not overwrite what it has made
