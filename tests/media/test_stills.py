import os
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.image_files import encode_image
from kl_anon_core.media.kinds import is_still
from kl_anon_core.media.recording import Account, Action
from kl_anon_core.media.stills import Stills, export_image
from kl_anon_core.media.videos.video import Video
from kl_anon_core.run import anonymise
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import render
from tests.core.stand_ins import pipeline
from tests.media.deep_images import PHOTO, SMOOTH, SPARSE, WITH_HOLES, as_packed_floats, encoded
from tests.media.scenes import HEIGHT, NO_MASKS, WIDTH, hide, image_bytes, leaks, outside, scene, write_video

JPEG = image_bytes("JPEG")


def folder_of(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def read(path, **settings):
    account = Account()
    return [frame.id for frame in Stills(path, Settings(**settings)).frames(account)], account


def test_nested_folders_are_streams_in_natural_order(tmp_path):
    names = ["f2.jpg", "F3.JPG", "f10.jpg", "cam2/f2.jpg", "cam2/left/f2.jpg", "cam10/f2.jpg"]
    ids, _ = read(folder_of(tmp_path / "ride", dict.fromkeys(reversed(names), JPEG)))
    assert [id.name for id in ids] == names
    assert [(id.stream, id.index) for id in ids] == [
        *(("ride", index) for index in range(3)),
        *((f"ride/{folder}", 0) for folder in ("cam2", "cam2/left", "cam10")),
    ]
    assert {id.stamp_ns for id in ids} == {None}


@pytest.mark.parametrize(
    "name", ["a b.JPEG", "সড়ক ১.jpg", "-x%03d.png", "no extension", ".hidden.jpg", "caf\udce9.jpg"]
)
def test_names_do_not_matter(tmp_path, name):
    file = folder_of(tmp_path, {name: JPEG}) / name
    assert is_still(file)
    assert [(id.stream, id.name) for id in read(file)[0]] == [(name, name)]
    assert [id.name for id in read(tmp_path)[0]] == [name]


def test_the_current_folder_has_its_real_name(tmp_path, monkeypatch):
    monkeypatch.chdir(folder_of(tmp_path / "ride", {"a.jpg": JPEG}))
    assert read(Path())[0][0].stream == "ride"


def test_stray_files_and_recordings_are_listed_and_counted(tmp_path):
    strays = {
        ".DS_Store": b"\0\0\0\1Bud1",
        "._a.jpg": b"\0\5\x16\7",
        "notes.txt": b"hello",
        "b/drive.mcap": b"\x89MCAP0",
    }
    root = folder_of(tmp_path / "ride", {"a.jpg": JPEG} | strays)
    write_video(root / "IMG_1.MOV")
    os.mkfifo(root / "pipe.jpg")
    ids, account = read(root)
    assert [id.name for id in ids] == ["a.jpg"]
    others = account.tallies["ride (other files)"]
    assert others.read == others.left_out.total() == 6
    dropped = [treatment for treatment in Stills(root, Settings()).plan.treatments if treatment.action == Action.DROP]
    for texts in (account.notes, [treatment.note for treatment in dropped]):
        assert all(name in " ".join(texts) for name in strays)
        assert any("IMG_1.MOV" in text and "input of its own" in text for text in texts)


def test_corrupt_files_are_left_out_counted_and_named(tmp_path):
    files = {"1.jpg": JPEG, "2.jpg": JPEG[:900], "3.jpg": b"", "4.png": bytes(500), "6.jpg": JPEG}
    root = folder_of(tmp_path / "ride", files)
    (root / "5.jpg").symlink_to("gone")
    ids, account = read(root)
    assert [(id.index, id.name) for id in ids] == [(0, "1.jpg"), (5, "6.jpg")]
    assert (account.tallies["ride"].read, account.tallies["ride"].left_out.total()) == (6, 4)
    assert [note.split()[0] for note in account.notes] == ["2.jpg", "3.jpg", "4.png", "5.jpg"]


def test_linked_folders_are_read_once(tmp_path):
    root = folder_of(tmp_path / "ride", {"real/a.jpg": JPEG})
    (root / "alias").symlink_to("real")
    (root / "real" / "loop").symlink_to(root)
    (root / "elsewhere").symlink_to(folder_of(tmp_path / "other", {"b.jpg": JPEG}))
    ids, account = read(root)
    assert [id.name for id in ids] == ["real/a.jpg", "elsewhere/b.jpg"]
    assert "alias" in account.notes[0] and "real/loop" in account.notes[0]


@pytest.mark.parametrize(
    ("files", "message"),
    [({}, "no pictures"), ({"a.mp4": b"x"}, "such as a.mp4"), ({"a.jpg": JPEG[:900]}, "no picture that can be read")],
)
def test_nothing_to_redact_is_an_error(tmp_path, files, message):
    with pytest.raises(KlAnonError, match=message):
        read(folder_of(tmp_path, files))


def test_further_pages_are_named(tmp_path):
    pages = image_bytes("TIFF", save_all=True, append_images=[Image.fromarray(scene())])
    assert "scan.tif" in read(folder_of(tmp_path, {"scan.tif": pages}))[1].notes[0]


def test_each_folder_can_have_its_own_rotation(tmp_path):
    root = folder_of(tmp_path / "ride", {"front/a.jpg": JPEG, "side/a.jpg": JPEG})
    frames = Stills(root, Settings(rotate={"ride/side": 90})).frames(Account())
    assert [frame.picture.size for frame in frames] == [(WIDTH, HEIGHT), (HEIGHT, WIDTH)]


def test_a_video_frame_is_exported_upright_and_redacted(tmp_path):
    path = write_video(
        tmp_path / "a.mp4",
        pixels=lambda index: np.rot90(scene()),
        size=(HEIGHT, WIDTH),
        prepare=lambda stream: stream.set_display_rotation(-90),
    )
    data = export_image(hide(next(Video(path, Settings(stills=True)).frames(Account()))))
    assert not leaks(data)
    assert np.abs(outside(np.asarray(Image.open(BytesIO(data))) - scene().astype(int), 4)).mean() < 3


def depth_and_photos(path, **settings):
    """The names of the files of which models are shown nothing, and of the others."""
    frames = list(Stills(path, Settings(**settings)).frames(Account()))
    depth = {frame.id.name for frame in frames if not frame.picture.rgb().any()}
    assert depth == {frame.id.name for frame in frames if frame.id.stream.endswith(" (depth)")}
    return depth, {frame.id.name for frame in frames} - depth


def test_depth_is_told_from_photos_as_in_a_bag(tmp_path):
    depth = {
        "depth/kitchen_1.png": encoded(PHOTO),
        "depth/1.pgm": encoded(PHOTO, ".pgm"),
        "depth/2.tiff": encoded(PHOTO.astype("f4"), ".tiff"),
        "depth/3.png": as_packed_floats(PHOTO / 1000),
        "proj_depth/groundtruth/image_02/5.png": encoded(PHOTO),
        "scene/frame-0.depth.png": encoded(PHOTO),
        "depth_camera/1.png": encoded(SMOOTH),
        "velodyne_raw/1.png": encoded(SPARSE),
        "scene/1.png": encoded(WITH_HOLES),
        "named/1.png": encoded(PHOTO),
    }
    photos = {
        "depth/ir_1.png": encoded(PHOTO),
        "depth/preview.png": image_bytes("PNG"),
        "depth_study/cam0/1.png": encoded(PHOTO),
        "scene/frame-0.color.png": image_bytes("PNG"),
        "scene/2.png": encoded(SMOOTH),
    }
    root = folder_of(tmp_path / "set", depth | photos)
    assert depth_and_photos(root, depth_topics=["set/named"]) == ({*depth}, {*photos})
    assert depth_and_photos(root / "depth/kitchen_1.png") == ({"kitchen_1.png"}, set())
    assert Stills(root / "depth", Settings()).plan.identifiers == ("depth images: depth",)


def test_a_depth_png_keeps_its_bytes_but_no_trailer_and_takes_a_reviewers_mask(tmp_path):
    stills = Stills(folder_of(tmp_path / "depth", {"1.png": encoded(SMOOTH) + JPEG}), Settings())
    (frame,) = stills.frames(Account())
    assert encode_image(render(frame, NO_MASKS, "solid")) == encoded(SMOOTH)
    drawn = np.asarray(Image.open(BytesIO(encode_image(render(frame, np.array([[0, 0, 8, 96]]), "solid")))))
    assert not drawn[:, :8].any() and np.array_equal(drawn[:, 8:], SMOOTH[:, 8:])


def test_a_fixed_region_for_every_camera_leaves_depth_alone(tmp_path):
    files = {"1.color.png": image_bytes("PNG"), "1.depth.png": encoded(SMOOTH)}
    anonymise(folder_of(tmp_path / "scene", files), tmp_path / "out", pipeline(always_mask={"*": [(0, 0, 0.5, 0.5)]}))
    kept = {file.name: file.read_bytes() == files[file.name] for file in (tmp_path / "out").rglob("*.png")}
    assert kept == {"1.color.png": False, "1.depth.png": True}
    (photo,) = (tmp_path / "out").rglob("1.color.png")
    assert not np.array_equal(np.asarray(Image.open(photo))[:64, :96], scene()[:64, :96])
