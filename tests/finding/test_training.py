"""Training: its targets, its crops, the teacher's rules, and the command."""

import json

import cv2
import numpy as np
import torch
from kl_anon_core.detect.part_coding import decode
from kl_anon_core.detect.part_finder import FLOAT_FILE, SHIPPED, fuse, load_part_finder
from kl_anon_core.detect.windows import whole_frame

from kl_anon_core import cli, demo, geometry, load_settings
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.training import teacher
from kl_anon_core.training.crops import PRESENT, STATE, UNSURE, Crops
from kl_anon_core.training.loss import part_loss
from kl_anon_core.training.photos import Photo, split


def test_an_output_fitted_to_the_loss_decodes_to_the_labels_and_ignores_unsure_areas():
    table = torch.tensor(
        [[[20, 40, 90, 60, 0, PRESENT], [100, 10, 112, 24, 1, PRESENT], [10, 80, 120, 120, 1, UNSURE]]]
    )
    output = torch.zeros(1, 6, 32, 32, requires_grad=True)
    optimiser = torch.optim.Adam([output], 0.05)
    for _ in range(200):
        optimiser.zero_grad()
        part_loss(output, table.float()).backward()
        optimiser.step()
    found = fuse([decode(output[0].detach().numpy())])
    found = found[found.scores > 0.8]
    np.testing.assert_allclose(found.boxes[np.argsort(found.labels)], table[0, :2, :4], atol=1.5)
    assert output[0, 1, 25, 15] == 0 and output[0, 0, 25, 15] < -1


def test_a_crops_boxes_follow_its_pixels():
    image = np.zeros((200, 300, 3), np.uint8)
    cv2.ellipse(image, (120, 80), (20, 25), 0, 0, 360, (255, 0, 0), -1)
    crops = Crops([Photo("set", "a", image, Detections.of((100, 55, 140, 105), 1, Label.HEAD, 0))], 40, seed=0)
    fills = []
    for crop, table in (crops[index] for index in range(len(crops))):
        red = crop[..., 0].astype(int) - crop[..., 2] > 100
        boxes = geometry.round_outwards(table[table[:, STATE] == PRESENT, :4])
        fills += [red[top:bottom, left:right].mean() for left, top, right, bottom in boxes]
    assert len(fills) > 30 and 0.6 < np.median(fills) < 0.82  # an ellipse fills 79% of its box
    assert (crops[3][0] == crops[3][0]).all()


def test_the_end_of_each_set_is_held_out():
    photos = [Photo(group, str(number), b"", Detections.empty()) for group in "ab" for number in range(50)]
    assert [(photo.group, photo.name) for photo in split(photos)[1]] == [
        (g, n) for g in "ab" for n in ("47", "48", "49")
    ]


def test_the_teacher_is_believed_on_people_and_doubted_elsewhere():
    photo = Photo("set", "a", b"", Detections.of((300, 200, 360, 220), 1, Label.PLATE, 0))
    carriers = Detections.of([(0, 0, 60, 180), (100, 0, 160, 180)], 0.9, Label.PERSON, Origin.CONTEXT)
    boxes = (18, 0, 42, 30), (400, 0, 424, 30), (500, 0, 524, 30), (302, 200, 360, 221)
    proposed = Detections.of(boxes, [0.6, 0.7, 0.5, 1], [Label.HEAD] * 3 + [Label.PLATE], Origin.PART_FINDER)
    parts = teacher.completed(photo, carriers, proposed).parts
    assert parts.boxes[~parts.rejected, 0].tolist() == [300, 18]
    assert geometry.centres(parts.boxes[parts.rejected])[:, 0].tolist() == [412, 130]  # a doubt, and a headless person


def test_fine_tuning_on_labels_and_footage_gives_a_part_finder_that_loads(tmp_path, monkeypatch):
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
    tuned = load_part_finder(load_settings(part_finder=str(out)).part_finder, "cpu")
    found = fuse(tuned.look(image, whole_frame(demo.SIZE)))
    assert geometry.iou(boxes, found.boxes[found.scores > 0.4]).max(axis=1).min() > 0.3
    assert cli.main([*map(str, command)]) == 1  # it does not overwrite what it has made
