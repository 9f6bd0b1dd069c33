"""Any name that the file system takes."""

import json
import os

import pytest

from kl_anon_core.review.session import open_review
from tests.bags import building
from tests.core.stand_ins import report_in, scene, write_recording, write_stills
from tests.fleet.fleets import PLAIN, pictures
from tests.review import street
from tests.review.test_applying import assert_hashes_hold

NAMES = {
    "long": "n" * 255,
    "wide": "路" * 85,
    "not UTF-8": os.fsdecode(b"caf\xe9 %41?#"),
    "both": os.fsdecode(b"\xe9" * 255),
}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def ending(name, suffix):
    """As much of it as fits."""
    while len(os.fsencode(name + suffix)) > 255:
        name = name[:-1]
    return name + suffix


def write(kind, folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    if kind in ("photo", "photos"):
        photos = write_stills(folder / name, {ending(name, f"{at}.png"): one for at, one in enumerate(pictures(0, 2))})
        return photos if kind == "photos" else photos / ending(name, "0.png")
    if kind == "video":
        return write_recording(kind, folder, pictures(0, 2)).rename(folder / ending(name, ".mp4"))
    if kind == "ros1":
        return street.write(kind, folder).rename(folder / ending(name, ".bag"))
    bag = building.write_bag(folder / "drive", "mcap" if kind == "mcap" else "sqlite3", [street.camera()])
    (bag / "metadata.yaml").unlink()
    [file] = bag.iterdir()
    if kind == "bare db3":
        file = file.rename(folder / ending(name, ".db3"))
        bag.rmdir()
        return file
    file.rename(bag / ending(name, f"_0{file.suffix}"))
    return bag.rename(folder / name)


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize("kind", ["photo", "photos", "video", "ros1", "mcap", "db3", "bare db3"])
def test_it_is_written_resumed_and_reviewed(kl_anon, tmp_path, out, kind, name):
    source = write(kind, tmp_path / "in", name)
    command = "run", source, write_stills(tmp_path / "other", [scene()]) / "0.png", "-o", out, *PLAIN
    command = command[:2] + command[3:] if kind == "photo" else command
    done = kl_anon(*command)
    assert done.status == 0, done.err
    assert source.name in [one["name"] for one in report_in(out)["recordings"]]
    frames = report_in(out)["counts"]["frames"]
    with open_review(out, only=[source.name]) as session:
        assert session.picture(0, 0) and session.subjects[0].source
        session.drop(0, 0)
        session.apply()
    assert "Recordings: 0 written" in (again := kl_anon(*command)).out and again.status == 0
    assert report_in(out)["counts"]["frames"] == frames - 1
    assert_hashes_hold(out)


def test_deep_folders_whose_long_names_begin_alike_stay_apart(kl_anon, tmp_path, out):
    for last in "ab":
        (deep := tmp_path / "tree" / ("d" * 250) / ("d" * 250 + last)).mkdir(parents=True)
        write("db3", tmp_path, "ride").rename(deep / "ride")
    assert kl_anon("run", "tree", "-o", out).status == 0 and len(report_in(out)["recordings"]) == 2
    assert "2 done already" in kl_anon("run", "tree", "-o", out).out


@pytest.mark.parametrize("suffix", [".jpg", ".mcap"])
def test_a_name_that_no_file_can_have_is_one_failure(kl_anon, tmp_path, out, suffix):
    video = write("video", tmp_path, "ride")
    assert kl_anon("run", "n" * 300 + suffix, video, "-o", out).status == 1
    assert [len(report_in(out)[part]) for part in ("failed", "recordings")] == [1, 1]
    assert kl_anon("run", video, "-o", out).status == 0


def test_an_output_in_which_the_first_release_noted_a_long_name_goes_on(kl_anon, tmp_path, out):
    write("video", tmp_path / "tree", "ride")
    (out / "ledger").mkdir(parents=True)
    (out / "ledger/omissions.json").write_text(json.dumps({"unfinished": [{"name": "tree/" + "n" * 250}]}))
    assert kl_anon("run", "tree", "-o", out).status == 0 and not report_in(out)["unfinished"]
