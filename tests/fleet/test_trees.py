import os
import re
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kl_anon_core import anonymise
from kl_anon_core.media.bags import Bag
from kl_anon_core.review import views
from kl_anon_core.review.session import open_review
from kl_anon_core.run.inputs.finding import find_inputs
from kl_anon_core.run.inputs.source import Source
from tests.bags import building
from tests.bags.reading import snapshot
from tests.core.stand_ins import (
    pictures_in,
    pipeline,
    report_in,
    scene,
    shows,
    stills_in,
    write_bag,
    write_recording,
    write_stills,
)
from tests.fleet.fleets import PLAIN, pictures, write_fleet
from tests.media.scenes import FORMATS, needs_shared
from tests.review import street


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def tree(tmp_path):
    root = tmp_path / "tree"
    for day in "mon", "tue":
        write_stills(root / day / "photos", pictures(1, 2))
        write_recording("bag", root / day, pictures(3, 2))
        write_recording("video", root / day, pictures(2, 2))
    write_stills(root, {"cover.png": scene()})
    shutil.copy(root / "mon/ride/ride.mcap", root / "loose.mcap")
    shutil.copy(root / "mon/ride.mp4", root / "no extension")
    building.write_bag(root / "old.bag", "ros1", [building.imu(3, "ros1")])
    (root / "mon/notes.txt").write_text("rain")
    return root


def names_in(root):
    return [source.name for source in find_inputs([root]).sources]


def test_the_output_mirrors_a_tree_of_all_kinds(kl_anon, tree, out):
    result = kl_anon("run", tree, "-o", out, *PLAIN)
    assert result.status == 0 and "10 written" in result.out and "notes.txt" in result.out
    containers = ["loose.mcap", "no extension", "old.bag", "mon/ride", "mon/ride.mp4", "tue/ride", "tue/ride.mp4"]
    report = report_in(out)
    names = {one["name"].removeprefix("tree/") for one in report["recordings"]}
    assert names == {*containers, "tree", "mon/photos", "tue/photos"}
    assert all((out / "tree" / name).exists() for name in containers) and not any(map(shows, pictures_in(out)))
    photos = {name for name in stills_in(out) if name.endswith(".png")}
    assert photos == {"cover.png", *(f"{day}/photos/{at}.png" for day in ("mon", "tue") for at in range(2))}
    assert [(one["name"], one["examples"]) for one in report["skipped"]] == [("tree/mon", "notes.txt")]
    assert "notes.txt" in (out / "report.html").read_text()

    write_recording("video", tree, pictures(2, 2))
    write_stills(tree / "wed", [scene()])
    assert "2 written, 10 done already" in kl_anon("run", tree, "-o", out, *PLAIN).out


def headline(out):
    [count] = re.findall(r"<dt>messages or files left out</dt><dd>(\d+)", (out / "report.html").read_text())
    assert int(count) == report_in(out)["counts"]["left_out"]
    return int(count)


def test_the_headline_counts_every_file_that_was_not_copied(kl_anon, tree, out):
    for name in "a.csv", "tue/photos/b.xmp", "tue/ride/calibration.yaml":
        (tree / name).write_text("kept by the user")
    assert kl_anon("run", tree, "-o", out).status == 0 and headline(out) == 4
    assert kl_anon("run", tree, "-o", "less", "--drop-topics", "/fix").status == 0
    assert headline(out.with_name("less")) == 4 + 3 * 2


@pytest.mark.parametrize("first_release", [False, True])
@pytest.mark.parametrize(("kind", "place"), [("video", "."), ("video", "mon"), ("bag", "."), ("bag", "new")])
def test_recordings_may_join_finished_photos(kl_anon, tmp_path, out, monkeypatch, kind, place, first_release):
    tree = write_stills(tmp_path / "tree", {"cover.png": scene(), "mon/0.png": scene(), "mon/1.png": scene(2)})
    (tree / "mon/notes.txt").write_text("rain")
    with monkeypatch.context() as patch:
        if first_release:
            patch.setattr(Source, "chosen", [])
        assert kl_anon("run", tree, "-o", out).status == 0 and headline(out) == 1
    before = snapshot(out / "high_confidence")
    (tree / place).mkdir(exist_ok=True)
    write_recording(kind, tree / place, [scene()] * 2)
    done = kl_anon("run", tree, "-o", out)
    assert done.status == 0 and "1 written, 1 done already" in done.out and headline(out) == 1
    assert snapshot(out / "high_confidence") == before
    for moved in [], [shutil.copytree(tree, tmp_path / "copy")]:
        with open_review(out, moved) as session:
            assert [subject.source.is_relative_to([tree, *moved][-1]) for subject in session.subjects] == [True] * 2

    write_stills(tree, {"mon/1.png": scene(9, seed=1)})
    assert "input has changed" in kl_anon("run", tree, "-o", out).err
    done = kl_anon("run", tree, "-o", out, "--redo")
    assert "1 written, 1 done already" in done.out and "input of its own" not in done.out and headline(out) == 1


def test_other_files_may_join_finished_photos(kl_anon, tmp_path, out):
    tree = write_stills(tmp_path / "tree", [scene()])
    for count in range(3):
        assert kl_anon("run", tree, "-o", out).status == 0 and headline(out) == count
        (tree / f"{count}.gpx").write_text("a track")


def test_bad_recordings_are_named_until_they_are_mended_or_gone(kl_anon, tmp_path, out, monkeypatch):
    fleet, rewrite = write_fleet(tmp_path / "fleet", 2), Bag.rewrite
    for name in "cut.mp4", "<b>.bag", "day0/empty.mcap":
        (fleet / name).write_bytes(b"" if "empty" in name else b"rubbish")
    (fleet / "gone.mov").symlink_to("nowhere")
    unknown = building.ros_channel(
        "/cam", building.IMAGE, [{"encoding": "unheard of", "width": 1, "height": 1, "step": 1, "data": b"x"}]
    )
    building.write_bag(fleet / "refused", "mcap", [unknown])
    with monkeypatch.context() as patch:
        patch.setattr(Bag, "rewrite", lambda bag, *more: rewrite(bag, *more) if bag.path.name == "ride1" else 1 / 0)
        result = kl_anon("run", fleet, "-o", out)
    assert result.status == 1 and result.err.endswith(f"the report names 3 more; 1 of 7 inputs are in {out}\n")
    assert kl_anon("review", out, "--apply").status == 0
    failed = {one["name"].removeprefix("fleet/"): one["reason"] for one in report_in(out)["failed"]}
    assert len(failed) == 6 and "--drop-topics" in failed["refused"] and "ZeroDivisionError" in failed["day0/ride0"]
    page = (out / "report.html").read_text()
    assert "fleet/cut.mp4 is not a bag, video" in page and "<b>" not in page and tmp_path.name not in page

    shown = kl_anon("inspect", fleet)
    assert shown.is_refusal("4 of 7 recordings cannot be opened") and shown.out.count("/front") == 2
    shutil.rmtree(fleet / "refused")
    for name in failed.keys() - {"refused", "day0/ride0"}:
        (fleet / name).unlink()
    assert kl_anon("run", fleet, "-o", out).status == 0 and not report_in(out)["failed"]


def test_links_are_followed_once_and_never_in_a_circle_or_into_the_output(kl_anon, tmp_path, out):
    fleet, other = write_fleet(tmp_path / "in/fleet", 1), write_fleet(tmp_path / "other", 1)
    links = {"a/latest": "../day0/ride0", "up": "..", "here": ".", "self": "self", "dead": "nowhere", "result": out}
    (fleet / "a").mkdir()
    for name, target in (links | {"disk": other, "disk again": other}).items():
        (fleet / name).symlink_to(target)
    os.mkfifo(fleet / "pipe")
    for _ in range(2):
        assert kl_anon("run", fleet, "-o", out).status == 0
        report = report_in(out)
        assert [one["name"] for one in report["recordings"]] == ["fleet/day0/ride0", "fleet/disk/day0/ride0"]
        assert sum(one["count"] for one in report["skipped"]) == len(links) + 2


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        ("a_0.mcap a_1.mcap notes.txt", ["in"]),
        ("a.mcap", ["in"]),
        ("a.bag b.bag", ["in/a.bag", "in/b.bag"]),
        ("a_00.mcap a_01.mcap", ["in/a_00.mcap", "in/a_01.mcap"]),
        ("a.bag x/b.bag y/b_0.db3 y/b_1.db3", ["in/a.bag", "in/x/b.bag", "in/y"]),
        ("a.jpg x/b.jpg x/._b.mp4 log.zst", ["in"]),
    ],
)
def test_which_folders_are_one_recording(tmp_path, files, wanted):
    for name in files.split():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).touch()
    assert names_in(tmp_path / "in") == wanted


@needs_shared
def test_real_bags_are_found_whole():
    names = names_in(FORMATS)
    assert {f"formats/{path.name}" for path in FORMATS.glob("*_split*")} <= set(names)
    assert {name.split("/")[1] for name in names} == {path.name for path in FORMATS.iterdir() if path.is_dir()}


def test_a_camera_that_only_one_recording_has_can_be_named(kl_anon, tmp_path, out):
    fleet = write_fleet(tmp_path / "fleet", 1)
    write_bag(fleet / "other", {"/rear": [scene()]})
    assert kl_anon("run", fleet, "-o", out, "--rotate", "/raer=180").is_refusal("no camera is named /raer", "/rear")
    assert kl_anon("run", fleet, "-o", out, "--rotate", "/rear=180", "--drop-topics", "/front").status == 0


@pytest.mark.parametrize("source", ["in place", "moved", "gone"])
def test_a_tree_is_reviewed(tmp_path, out, source):
    for kind in "mcap", "mp4", "photos":
        (tmp_path / "tree" / kind).mkdir(parents=True)
        street.write(kind, tmp_path / "tree" / kind)
    street.run(tmp_path / "tree", out)
    moved = [] if source == "in place" else [(tmp_path / "tree").rename(tmp_path / "moved")]
    with open_review(out, moved if source == "moved" else []) as session:
        assert [bool(subject.source) for subject in session.subjects] == [source != "gone"] * 3
        for camera in range(3):
            session.draw(camera, street.PEAK, street.plate(street.PEAK))
    with open_review(out, only=["tree/mp4/"]) as session:
        assert len(views.overall(session)["cameras"]) == session.apply() == 1
    with open_review(out, moved if source == "moved" else []) as session:
        assert session.apply() == 2
    for folder in out / "tree/mcap", out / "tree/mp4":
        assert not street.shows(street.written(folder)[3], 3, street.plate(3))
    still = building.decompress(stills_in(out)["photos/drive/3.png"].read_bytes())
    assert not street.shows(still, 3, street.plate(3))
    assert not street.run(moved[0].rename(tmp_path / "tree") if moved else tmp_path / "tree", out)["failed"]


def test_a_thousand_recordings_need_few_open_files_and_a_small_page(tmp_path, out):
    anonymise(write_fleet(tmp_path / "fleet", 1), out, pipeline(review_risk=0))
    for number in range(1000):
        copy = shutil.copy(out / "ledger/fleet/day0/ride0.sqlite", out / f"ledger/fleet/{number}.sqlite")
        with closing(sqlite3.connect(copy)) as ledger, ledger:
            ledger.execute("PRAGMA synchronous = OFF")
            ledger.execute("UPDATE facts SET value = ? WHERE name = 'name'", [f'"fleet/{number}"'])
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (512, limits[1]))
    try:
        report = anonymise(tmp_path / "fleet", out, pipeline(review_risk=0))
        with open_review(out) as session:
            assert len(views.overall(session)["events"]) == report["counts"]["events"] > 1000
            assert views.frame(session, 0, 0)["masks"]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert len(report["recordings"]) == 1001 and (out / "report.html").stat().st_size < 2_000_000


def test_the_manuals_commands_for_clusters_work_on_one_machine(kl_anon, tmp_path):
    """Slurm only starts the command, and test_ray.py has the flag that is left out here."""
    write_fleet(tmp_path / "fleet", 1)
    manual = (Path(__file__).parents[2] / "docs/scale.md").read_text(encoding="utf-8")
    commands = re.findall(r"kl-anon (run /shared.*?)(?: --ray \S+)?$", manual, re.MULTILINE)
    assert [kl_anon(*command.replace("/shared/", "").split()).status for command in commands] == [0, 0]
