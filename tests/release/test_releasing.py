import json
import os
import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest

from kl_anon_core.release.releasing import release
from kl_anon_core.review.session import open_review
from tests.core.stand_ins import pictures_in, read, scene, shows, write_bag, write_stills
from tests.release.trees import DOUBTFUL, RAW, SIDE_FILES, files_of, is_whole, write_files, write_tree

RELEASE = "release", "out", "-o", "pub", "--unreviewed"
PUB = Path("pub")


@pytest.fixture
def data(kl_anon):
    tree = write_tree(Path("data"))
    assert kl_anon("run", tree, "-o", "out", "--review-risk", "0").status == 0
    return tree


def statement():
    return (PUB / "STATEMENT.md").read_text()


def test_a_release_has_the_inputs_tree_without_what_is_in_doubt(kl_anon, data):
    outcome = kl_anon(*RELEASE)
    assert outcome.status == 0 and is_whole(PUB)
    released = files_of(PUB / "data")
    assert released.keys() == files_of(data).keys() - DOUBTFUL.keys()
    assert {name: released[name] for name in SIDE_FILES} == SIDE_FILES
    assert all(Path(name).name in outcome.err for name in DOUBTFUL)
    assert len(pictures := pictures_in(PUB)) > 10 and not any(map(shows, pictures))
    assert (PUB / "data/day1/dash.mp4").samefile("out/data/day1/dash.mp4")
    assert not (PUB / "data/LICENSE").samefile(data / "LICENSE")
    assert "3 recordings with 22 pictures (2 photos)" in statement() and "GNSS, in 1 recording" in statement()
    assert "Unreviewed" in statement() and "Not measured" in statement() and "000001" not in statement()


def test_open_flags_and_unapplied_decisions_stop_it(kl_anon, data):
    assert kl_anon(*RELEASE[:-1]).is_refusal("To review: 1 event", "--unreviewed")
    with open_review(Path("out")) as session:
        for camera, (subject, _) in enumerate(session.cameras):
            for event in subject.overview.events:
                session.approve(camera, event.id)
    assert kl_anon(*RELEASE[:-1]).is_refusal("Not in the output yet") and not PUB.exists()
    kl_anon("review", "out", "--apply")
    assert kl_anon(*RELEASE[:-1]).status == 0
    assert "Unreviewed" not in statement() and "approve 1" in statement()


def test_an_update_writes_only_what_has_changed(kl_anon, data):
    kl_anon(*RELEASE)
    os.utime(PUB / "SHA256SUMS", ns=((PUB / "SHA256SUMS").stat().st_mtime_ns + 1,) * 2)  # whatever the clock's grain
    before = files_of(PUB)
    assert "Files: 0 written" in kl_anon(*RELEASE).out and files_of(PUB) == before
    (data / "LICENSE").write_bytes(b"CC BY 3.0\n")
    (data / "kitti/calib/000000.txt").unlink()
    (PUB / "data/kitti/velodyne/000000.bin").write_bytes(b"damaged")
    write_files(PUB, {".git/config": b"kept"})
    write_stills(data / "more", [scene(seed=9)])
    kl_anon("run", data, "-o", "out", "--review-risk", "0")
    assert kl_anon(*RELEASE).status == 0 and (PUB / ".git/config").exists()
    shutil.rmtree(PUB / ".git")
    kl_anon("release", "out", "-o", "fresh", "--unreviewed")
    assert files_of(PUB) == files_of(Path("fresh")) and is_whole(PUB)
    assert (PUB / "data/LICENSE").read_bytes() == b"CC BY 3.0\n" and not (PUB / "data/kitti/calib").exists()


def test_include_lets_a_file_in_until_it_is_no_longer_given(kl_anon, data):
    kl_anon(*RELEASE, "--include", "*.gpx")
    assert (PUB / "data/day1/ride.gpx").exists() and "`--include` (may hold positions): 1 file" in statement()
    kl_anon(*RELEASE)
    assert not (PUB / "data/day1/ride.gpx").exists() and "--include" not in statement()
    assert kl_anon(*RELEASE, "--include", "*.gxp").is_refusal("*.gxp matches no file")


def test_no_wide_pattern_lets_raw_pictures_in(kl_anon, data):
    with open_review(Path("out")) as session:
        session.drop(len(session.cameras) - 1, 0)
        session.apply()
    write_files(data, {"kitti/late.jpg": RAW})
    assert kl_anon(*RELEASE, "--include", "*.png").is_refusal("matches no file")
    assert "late.jpg" in kl_anon(*RELEASE, "--include", "*").err
    assert not {"kitti/late.jpg", "kitti/image_2/000000.png"} & files_of(PUB / "data").keys()
    assert not shows(read(PUB / "data/kitti/image_2/000001.png"))


def test_side_files_outlast_their_deleted_input(kl_anon, data):
    kl_anon(*RELEASE)
    before = files_of(PUB / "data")
    shutil.rmtree(data)
    outcome = kl_anon(*RELEASE)
    assert "source is gone" in outcome.err and files_of(PUB / "data") == before and is_whole(PUB)


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (["a/album"], {"album/0.png", "album/cam/1.png", "album/cam/calib.txt", "album/notes.txt"}),
        (["a/album/0.png"], {"0.png"}),
        (["a/album/0.png", "a/album/cam/1.png"], {"album/0.png", "album/cam/1.png"}),
        (["a/x.png", "b/ride"], {"x.png", "ride/metadata.yaml", "ride/ride.mcap"}),
        (["a/ride", "b/ride"], {f"{top}/ride/{name}" for top in "ab" for name in ("metadata.yaml", "ride.mcap")}),
    ],
)
def test_only_files_of_the_inputs_are_taken(kl_anon, inputs, expected):
    write_stills(Path("a"), {"album/0.png": scene(), "album/cam/1.png": scene(), "x.png": scene()})
    write_files(Path(), dict.fromkeys(["a/album/notes.txt", "a/album/cam/calib.txt", "a/diary", "b/diary"], b"text"))
    for top in "ab":
        write_bag(Path(top, "ride"), {"/front": [scene()]})
    kl_anon("run", *inputs, "-o", "out")
    assert kl_anon(*RELEASE).status == 0
    assert files_of(PUB).keys() == {*expected, "SHA256SUMS", "STATEMENT.md"}


def test_odd_names_survive_an_update(kl_anon):
    odd = ["a\nb.png", "c\\n.png", os.fsdecode(b"caf\xe9.png"), "-[x] *.png"]
    kl_anon("run", write_stills(Path("album"), dict.fromkeys(odd, scene())), "-o", "out")
    assert kl_anon(*RELEASE).status == kl_anon(*RELEASE).status == 0
    assert files_of(PUB / "album").keys() == set(odd) and is_whole(PUB)


def test_a_folder_that_holds_other_things_is_refused_with_nothing_changed(kl_anon, data):
    kl_anon("run", data / "kitti", "-o", "other_out")
    kl_anon("release", "other_out", "-o", "other", "--unreviewed")
    kl_anon(*RELEASE)
    write_files(Path(), {"pub/data/thesis.tex": b"", "full/thesis.tex": b"", "file": b""})
    before = files_of(Path())
    for folder, words in {
        "pub": "data/thesis.tex",
        "full": "holds other things",
        "other": "holds other things",
        "file": "no folder",
        "out/pub": "in each other",
        ".": "in each other",
        "data/pub": "inside the input",
    }.items():
        assert kl_anon("release", "out", "-o", folder, "--unreviewed").is_refusal(words)
    assert kl_anon("release", "data", "-o", "new").is_refusal("no output folder")
    assert files_of(Path()) == before and not Path("new").exists()


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_an_output_file_that_was_changed_is_not_released(kl_anon, data, damage):
    video = Path("out/data/day1/dash.mp4")
    video.write_bytes(damage(video.read_bytes()))
    outcome = kl_anon(*RELEASE)
    assert outcome.status == 1 and "dash.mp4" in outcome.err.splitlines()[-1] and not PUB.exists()


def test_a_release_that_is_cut_off_has_no_checksums_and_is_finished_by_the_next(kl_anon, data, monkeypatch):
    replace = Path.replace

    def stop_at_a_label(path, target):
        if "label_2" in path.parts:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", stop_at_a_label)
        assert kl_anon(*RELEASE).status == 130
    assert (PUB / "data/LICENSE").exists() and not (PUB / "SHA256SUMS").exists()
    (data / "LICENSE").unlink()
    assert kl_anon(*RELEASE).status == 0 and is_whole(PUB) and not (PUB / "data/LICENSE").exists()


def copy_recording(out, name, count):
    """As if a run had written that many more."""
    for number in range(count):
        new = f"data/copy{number}.mp4"
        shutil.copyfile(out / name, out / new)
        ledger = shutil.copyfile(out / f"ledger/{name}.sqlite", out / f"ledger/{new}.sqlite")
        with closing(sqlite3.connect(ledger)) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            query = "UPDATE facts SET value = replace(value, ?, ?) WHERE name IN ('name', 'files_written')"
            db.execute(query, [json.dumps(name), json.dumps(new)])


def test_memory_hardly_grows_with_the_number_of_recordings(data):
    peaks = []
    for count in 0, 0, 200:
        copy_recording(Path("out"), "data/day1/dash.mp4", count)
        tracemalloc.start()
        released = release(Path("out"), Path(f"pub{len(peaks)}"), unreviewed=True)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert released.statement.counts["recordings"] == 203 and peaks[2] - peaks[1] < 200 * 2000
