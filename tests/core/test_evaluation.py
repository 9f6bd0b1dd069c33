import json
import shutil

import numpy as np
import pytest
from PIL import Image, ImageOps

from kl_anon_core import KlAnonError
from kl_anon_core.stages.masks import painted
from kl_anon_core.training.evaluation import judge
from kl_anon_core.training.label_classes import kind_of
from kl_anon_core.training.label_files import read_sets
from kl_anon_core.training.label_formats import Box
from tests.bags.reading import names
from tests.core.stand_ins import HEAD, OVERLOOKED, PLATE, SIZE, poisoned, read, scene, shows, write_stills

CLASSES = ["car", "Human face", "license_plate"]
OBJECTS = [(1, HEAD), (2, PLATE), (0, (150, 100, 300, 220)), (1, (10, 10, 20, 25))]  # the last is too small to score
LABELS = {"a": OBJECTS, "b": OBJECTS[:2], "c": []}
FORMATS = ["coco", "yolo", "voc"]


def write_set(folder, format, classes=CLASSES):
    """The detector hides all that is scored but the head in b."""
    pictures = {"a": scene(), "b": scene(head=OVERLOOKED), "c": scene(head=None, plate=None)}
    write_stills(folder / "images", {f"{name}.png": picture for name, picture in pictures.items()})
    (folder / "labels").mkdir()
    if format == "coco":
        content = {
            "images": [{"id": name, "file_name": f"{name}.png", "width": 320, "height": 240} for name in LABELS],
            "categories": [{"id": number, "name": name} for number, name in enumerate(classes)],
            "annotations": [
                {"image_id": name, "category_id": number, "bbox": [left, top, right - left, bottom - top]}
                for name, objects in LABELS.items()
                for number, (left, top, right, bottom) in objects
            ],
        }
        (folder / "labels.json").write_text(json.dumps(content, indent=1))
        return folder
    (folder / "data.yaml").write_text(f"names: [{', '.join(classes)}]\n")  # which may lie beside VOC files too
    for name, objects in LABELS.items():
        if format == "yolo":
            boxes = [(number, np.reshape(box, (2, 2)) / SIZE) for number, box in objects]
            rows = [" ".join(map(str, [number, *box.mean(0), *(box[1] - box[0])])) + "\n" for number, box in boxes]
            (folder / "labels" / f"{name}.txt").write_text("".join(rows))
        else:
            box = "<bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox>"
            items = [f"<object><name>{classes[at]}</name>{box.format(*edges)}</object>\n" for at, edges in objects]
            (folder / "labels" / f"{name}.xml").write_text(f"<annotation>\n{''.join(items)}</annotation>")
    return folder


def boxes_in(folder):
    [found] = read_sets(folder)
    return {path.stem: [(box.kind, *np.round(box.edges, 3)) for box in boxes] for path, boxes in found.images.items()}


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.parametrize("format", FORMATS)
def test_figures_worked_by_hand(kl_anon, tmp_path, format):
    result = kl_anon("eval", write_set(tmp_path / "set", format), "--json", "--mask-shape", "rectangle")
    figures = json.loads(result.out)["profiles"]["fast"]
    assert result.status == 0 and names(tmp_path) == ["set"]
    half, whole = {"count": 1, "of": 2, "share": 0.5}, {"count": 2, "of": 2, "share": 1}
    assert figures["heads"] == half | {"by_height": {"32-63": half}}
    assert figures["plates"] == whole | {"by_height": {"16-31": whole}}
    assert figures["clean_frames"] == {"count": 2, "of": 3, "share": 0.6667}
    assert figures["masked_area"] == pytest.approx((46 * 46 + 2 * 96 * 32) / (3 * 320 * 240), abs=1e-5)
    assert figures["misses"] == [
        {"image": str(tmp_path / "set/images/b.png"), "class": "head", "box": [*HEAD], "cover": 0}
    ]


@pytest.mark.parametrize(
    ("box", "masks", "hidden"),
    [
        (Box("face", (0, 0, 20, 16)), [(0, 0, 16, 16)], [True]),
        (Box("head", (0, 0, 20, 16)), [(0, 0, 15, 16)], [False]),
        (Box("head", (0, 0, 20, 15)), [], []),
        (Box("head", (0, 0, 20, 20), ignored=True), [], []),
        (Box("plate", (0, 0, 20, 10)), [(0, 0, 10, 10), (10, 0, 18, 10)], [True]),
        (Box("plate", (0, 0, 20, 10)), [(0, 0, 17, 10)] * 2, [False]),
        (Box("plate", (0, 0, 20, 9)), [], []),
        (Box("plate", (-30, 0, 10, 10)), [(0, 0, 10, 10)], [True]),
        (Box("plate", (-30, 0, -10, 10)), [], []),
    ],
)
def test_the_limits_of_size_and_cover(box, masks, hidden):
    masked = painted((50, 50), np.array(masks), [None] * len(masks))
    assert [target.is_hidden for target in judge([box], masked)[1]] == hidden


def test_a_folder_gets_json_and_a_sheet_that_shows_the_misses(kl_anon, tmp_path):
    for format in FORMATS:
        write_set(tmp_path / "sets" / format, format)
    result = kl_anon("eval", "sets", "-o", "out")
    assert result.status == 0 and "show unhidden people" in result.err
    for words in "50.0% (3/6) [11.8-88.2%]", "100.0% (6/6)", "66.7% (6/9)", "heads 32-63", "sets/voc", "other: car":
        assert words in result.out
    assert names(tmp_path / "out") == ["eval.json", "misses_fast_1.jpg"]
    sheet = read(tmp_path / "out" / "misses_fast_1.jpg")
    assert all(shows(tile, OVERLOOKED) for tile in np.hsplit(sheet, 3))
    assert kl_anon("eval", "sets", "-o", "out").is_refusal("not empty")
    assert kl_anon("eval", "sets", "-o", "sets/voc/out").is_refusal("inside a set")


def test_a_profile_that_cannot_be_loaded_does_not_stop_the_others(kl_anon, tmp_path):
    profiles = ["--profiles", "paper", "fast", "grounded", "--grounding-model", tmp_path / "gone"]
    result = kl_anon("eval", write_set(tmp_path / "set", "coco"), *profiles)
    rows = {line.split()[0]: line for line in result.out.splitlines() if line}
    assert result.is_refusal("paper, grounded") and "50.0% (1/2)" in rows["fast"]
    assert all("not measured: cannot load the model" in rows[profile] for profile in ("paper", "grounded"))


def test_an_image_that_fails_is_not_passed_over(kl_anon, tmp_path):
    write_stills(write_set(tmp_path / "set", "coco") / "images", {"b.png": poisoned()})
    assert kl_anon("eval", "set").is_refusal("b.png", "out of luck")


@pytest.mark.parametrize("format", FORMATS)
def test_classes_that_match_nothing_are_an_error_until_they_are_named(kl_anon, tmp_path, format):
    write_set(tmp_path / "set", format, ["object", "1", "2"])
    assert kl_anon("eval", "set").is_refusal("no class", "1, 2, object", "--classes")
    assert kl_anon("eval", "set", "--classes", "1=head", "3=plate").is_refusal("no box has the class 3")
    assert kl_anon("eval", "set", "--classes", "1=nose").is_refusal("NAME=KIND")
    assert kl_anon("eval", "set", "--classes", "1=other", "2=other", "object=other").is_refusal("no head")
    assert "50.0% (1/2)" in kl_anon("eval", "set", "--classes", "1=head", "2=plate").out


def test_a_folder_without_labels_is_refused(kl_anon, tmp_path):
    assert kl_anon("eval", write_stills(tmp_path / "set", [scene()])).is_refusal("holds no images with")
    assert kl_anon("eval", "gone").is_refusal("not a folder")


@pytest.mark.parametrize(
    ("kind", "spellings"),
    [
        ("plate", "plate|License_Plate|LicensePlate|numberplates|Vehicle registration plate|LP|licence|plate-number"),
        ("face", "face|Human face|FACES|masked_face|face with mask|face1"),
        ("head", "head|person_head|helmet|no-helmet|Without Helmet|Hardhat|NO-Hardhat|head_with_helmet"),
        ("other", "0|object|car|person|template|surface|headlight|head light|head_rest|plate text|clock face"),
        ("other", "rider with helmet|rider_no_helmet|car_with_plate|signal head|name plate|driving license card"),
    ],
)
def test_class_names(kind, spellings):
    assert {name: kind_of(name) for name in spellings.split("|")} == dict.fromkeys(spellings.split("|"), kind)


@pytest.mark.parametrize("format", FORMATS)
def test_files_as_windows_and_macos_leave_them(tmp_path, format):
    folder = write_set(tmp_path / "set", format)
    expected = {"a": [("face", *HEAD), ("plate", *PLATE), ("face", 10, 10, 20, 25)], "c": []}
    expected["b"] = expected["a"][:2]
    assert boxes_in(folder) == expected
    if format == "coco":
        edit(folder / "labels.json", '"a.png"', r'"C:\\Users\\me\\A.PNG"')
        shutil.copy(folder / "labels.json", folder / "labels - Copy.json")
    for file in [path for path in folder.rglob("*.*") if path.suffix != ".png"]:
        file.write_text(file.read_text() + "\n\n", encoding="utf-8-sig", newline="\r\n")
        file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7")
    shutil.copytree(folder / "images", folder / "images" / ".ipynb_checkpoints")
    (folder / "images").rename(tmp_path / "elsewhere")
    (folder / "images").symlink_to(tmp_path / "elsewhere")
    assert boxes_in(folder) == expected


def test_yolo_with_one_name_or_none(tmp_path):
    folder = write_stills(tmp_path / "images", [scene()]).parent
    (folder / "labels").mkdir()
    (folder / "labels" / "0.txt").write_text("0 0.25 0.5 0.75 0.5 0.75 1 0.25 1")
    [found] = read_sets(folder, {"0": "head"})
    assert [*found.images.values()] == [[Box("head", (80, 120, 240, 240))]]
    (folder / "data.yaml").write_text("names: plate")
    assert boxes_in(folder) == {"0": [("plate", 80, 120, 240, 240)]}


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_on_a_photo_as_it_is_stored_are_turned_upright(tmp_path, orientation):
    folder = write_set(tmp_path / "set", "coco")
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(scene()).save(folder / "images" / "a.png", exif=exif)
    upright = np.asarray(ImageOps.exif_transpose(Image.open(folder / "images" / "a.png")))
    down, across = np.nonzero((upright == (0, 255, 0)).all(axis=2))
    assert boxes_in(folder)["a"][1] == ("plate", across.min(), down.min(), across.max() + 1, down.max() + 1)


@pytest.mark.parametrize(
    ("format", "file", "old", "new", "message"),
    [
        ("coco", "labels.json", "a.png", "gone.png", "no images are named gone.png"),
        ("coco", "labels.json", '"width": 320', '"width": 640', "at 640x240, but it is 320x240"),
        ("coco", "labels.json", '"id": "b"', '"id": "a"', "two images have the id a"),
        ("coco", "labels.json", '"category_id": 2', '"category_id": 7', "category_id 7"),
        ("coco", "labels.json", '"bbox"', '"box"', "'bbox' is missing"),
        ("coco", "labels.json", "]\n}", "", "line"),
        ("yolo", "labels/a.txt", "2 0.", "7 0.", "class 7 has no name"),
        ("yolo", "labels/a.txt", "2 0.", "2 200.", "shares of the image"),
        ("yolo", "data.yaml", "names", "names: [a]\nnames", "a second time"),
        ("voc", "labels/a.xml", "<xmax>92", "<xmax>9", "is not the left, top"),
        ("voc", "labels/a.xml", "<xmax>92</xmax>", "", "lacks"),
        ("voc", "labels/a.xml", "</annotation>", "", "line"),
    ],
)
def test_faulty_labels_name_the_file_and_the_cause(tmp_path, format, file, old, new, message):
    edit(write_set(tmp_path, format) / file, old, new)
    with pytest.raises(KlAnonError, match=f"{file}: .*{message}"):
        read_sets(tmp_path)
