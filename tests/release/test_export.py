import csv
import json
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pycocotools.coco import COCO

from kl_anon_core.detections import Label
from kl_anon_core.review.session import open_review
from tests.core.stand_ins import COLOURS, HEAD, SIZE, entries_in, scene, write_recording
from tests.release.trees import CAR, files_of, write_tree

FRAMES, DROPPED = 8, 2
WALKER = COLOURS[Label.PERSON], (50, 30, 104, 200)


@pytest.fixture
def masks(kl_anon):
    """By position, those of a video in which a car leaves, and from which a frame was dropped."""
    pictures = [scene(2 * at, marks=[WALKER, CAR][: 1 + (at < 5)]) for at in range(FRAMES)]
    kl_anon("run", write_recording("video", Path(), pictures), "-o", "out")
    with open_review(Path("out")) as session:
        session.drop(0, DROPPED)
        session.apply()
    return [sorted(entry.masks.tolist()) for entry in entries_in(Path("out"))]


def corners(left, top, width, height):
    return [float(left), float(top), float(left) + float(width), float(top) + float(height)]


def test_coco_has_masks_carriers_and_tracks(kl_anon, masks):
    assert "Model-labelled" in kl_anon("export", "out", "--format", "coco").out
    coco = COCO("out_coco/annotations/instances.json")
    assert "model-labelled" in coco.dataset["info"]["description"]
    assert [(one["frame_id"], one["width"]) for one in coco.imgs.values()] == [
        (at, SIZE[0]) for at in range(FRAMES - 1)
    ]
    found = [[one for one in coco.imgToAnns[image] if one["attributes"]["masked"]] for image in coco.imgs]
    assert [sorted(corners(*one["bbox"]) for one in own) for own in found] == masks
    tracks = {(coco.cats[one["category_id"]]["name"], one["track_id"]) for one in coco.anns.values()}
    assert sorted(name for name, _ in tracks) == ["head", "person", "plate", "vehicle"]
    assert len({track for _, track in tracks}) == 4


def test_mot_counts_the_outputs_frames_from_one(kl_anon, masks):
    kl_anon("export", "out", "--format", "mot", "-o", "boxes")
    [folder] = (path.parent for path in Path("boxes").rglob("seqinfo.ini"))
    classes = (folder / "gt/labels.txt").read_text().split()
    rows = [*csv.reader((folder / "gt/gt.txt").read_text().splitlines())]
    hidden = [row for row in rows if classes[int(row[7]) - 1] in ("head", "plate")]
    assert [sorted(corners(*row[2:6]) for row in hidden if row[0] == str(at)) for at in range(1, FRAMES)] == masks
    (info := ConfigParser()).read(folder / "seqinfo.ini")
    assert info["Sequence"]["seqLength"] == str(FRAMES - 1) and len({row[1] for row in rows}) == 4
    assert "model-labelled" in Path("boxes/README.txt").read_text()


def test_a_cvat_track_ends_where_its_object_leaves(kl_anon, masks):
    kl_anon("export", "out", "--format", "cvat")
    root = ElementTree.parse(*Path("out_cvat").rglob("*.xml")).getroot()
    tracks = {track.get("label"): track for track in root.iter("track")}
    assert {track.get("source") for track in tracks.values()} == {"auto"}
    assert [box.get("outside") for box in tracks["vehicle"]] == [*"00001"]
    heads = [[float(box.get(edge)) for edge in ("xtl", "ytl", "xbr", "ybr")] for box in tracks["head"]]
    assert heads == [own[0] for own in masks] and heads[0][0] < HEAD[0]


def test_photos_have_their_names_in_the_release(kl_anon):
    kl_anon("run", write_tree(Path("data")), "-o", "out")
    kl_anon("release", "out", "-o", "pub", "--unreviewed")
    for format in "coco", "cvat":
        kl_anon("export", "out", "--format", format)
    images = json.loads(Path("out_coco/annotations/instances.json").read_text())["images"]
    in_coco = [one["file_name"] for one in images if one["stamp_ns"] is None]
    trees = map(ElementTree.parse, Path("out_cvat").rglob("*.xml"))
    assert in_coco == [image.get("name") for tree in trees for image in tree.iter("image")]
    assert len(in_coco) == 2 and all(Path("pub", name).is_file() for name in in_coco)


def test_it_replaces_only_an_export(kl_anon, masks):
    for format in "mot", "coco":
        assert kl_anon("export", "out", "--format", format, "-o", "boxes").status == 0
    assert files_of(Path("boxes")).keys() == {"README.txt", "annotations/instances.json"}
    Path("boxes/README.txt").write_text("mine")
    before = files_of(Path())
    assert kl_anon("export", "out", "--format", "mot", "-o", "boxes").is_refusal("holds other things")
    assert kl_anon("export", "out", "--format", "mot", "-o", "out/x").is_refusal("inside the output")
    assert kl_anon("export", "nothing", "--format", "mot").is_refusal("no output folder")
    assert files_of(Path()) == before
