import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from kl_anon_core.detections import Label
from tests.bags.reading import names, payloads, rows
from tests.core.stand_ins import (
    COLOURS,
    HEAD,
    OVERLOOKED,
    ColourDetector,
    covered,
    entries_in,
    pictures_in,
    poisoned,
    read,
    report_in,
    scene,
    shows,
    stills_in,
    write_bag,
    write_recording,
    write_stills,
)
from tests.fleet.fleets import content
from tests.media.scenes import FORMATS, decoded, needs_shared

ROOT = str(Path(__file__).parents[2])
BROKEN_JPEG = b"\xff\xd8\xff\xe0" + bytes(range(200))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def bag(tmp_path):
    return write_bag(tmp_path / "ride", {"/front": [scene(at) for at in range(11)], "/rear": [scene(seed=1)] * 2})


def test_help_loads_no_heavy_library():
    command = sys.executable, "-X", "importtime", "-m", "kl_anon_core", "run", "--help"
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    loaded = {line.split()[-1].split(".")[0] for line in lines}
    assert "pydantic" in loaded and not loaded & {"numpy", "cv2", "av", "torch", "scipy"}


def test_a_progress_bar_starts_no_second_interpreter():
    code = "import sys, kl_anon_core.progress as p; p.progress_bar('', 1).close(); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT)
    assert "multiprocessing.resource_tracker" not in done.stdout.split()


def test_photos_load_no_library_for_bags_videos_or_clusters(tmp_path):
    photos = write_stills(tmp_path / "photos", [scene()] * 2)
    code = """if True:
        import sys
        from kl_anon_core import cli
        from kl_anon_core.detect import stage
        from kl_anon_core.detections import Detections

        class Blind:
            models, batch_size, search = (), 1, lambda _, queries: [Detections.empty()]

        stage.Finder = lambda *_: Blind()
        for at, given in enumerate(sys.argv[1:]):
            assert not cli.main(["run", given, "-o", f"out{at}", "--device=cpu", "--no-second-look", "--no-recheck"])
        print({"kl_anon_core.media.videos.video", "rosbags", "mcap", "apsw", "ray", "yaml"} & sys.modules.keys())"""
    command = [sys.executable, "-c", code, photos, photos / "0.png"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=os.environ | {"PYTHONPATH": ROOT})
    assert done.stdout.endswith("set()\n"), done


@pytest.mark.parametrize("command", ["run", "inspect", "eval"])
def test_help_shows_the_settings(kl_anon, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        kl_anon(command, "--help")
    assert "--always-mask" in capsys.readouterr().out


def test_the_summary_says_what_was_done_and_where_to_look(kl_anon, bag, out):
    result = kl_anon("run", bag, "-o", out)
    assert (result.status, result.err) == (0, "")
    for words in "26 masks on 13 frames", "not hidden: GNSS: /fix", "Nothing is flagged", str(out / "report.html"):
        assert words in result.out
    assert (out / "report.html").is_file()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gone.mp4", None, "does not exist"),
        ("empty.mcap", b"", "is empty"),
        ("notes.mp4", b"not a video at all", "not a bag, video or image"),
        ("cut.mp4", b"\0\0\0\x18ftypmp42" + bytes(99), "index is missing"),
        ("cut.jpg", BROKEN_JPEG, "no picture that can be read"),
        ("cut.mcap", b"\x89MCAP0\r\n" + bytes(range(99)), ""),
        ("cut.bag", b"#ROSBAG V2.0\n" + bytes(range(99)), ""),
        ("cut.db3", b"SQLite format 3\0" + bytes(range(200)), ""),
    ],
)
def test_a_bad_input_is_one_clear_line_and_stops_no_other(kl_anon, tmp_path, bag, out, name, content, words):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert kl_anon("run", name, "-o", out).is_refusal(name, words)
    assert not out.exists()
    assert kl_anon("run", name, bag, "-o", out).status == 1 and payloads(out / "ride", "/front")
    [failed] = report_in(out)["failed"]
    assert failed["name"] == name and words in failed["reason"] and tmp_path.name not in failed["reason"]


def test_an_empty_folder_and_a_pipe_are_refused(kl_anon, tmp_path, out):
    (tmp_path / "empty").mkdir()
    os.mkfifo(tmp_path / "pipe")
    assert kl_anon("run", "empty", "-o", out).is_refusal("holds no pictures")
    assert kl_anon("run", "pipe", "-o", out).is_refusal("pipe or device")


def test_a_video_without_a_decodable_frame_is_an_error(kl_anon, tmp_path, out):
    video = write_recording("video", tmp_path, [scene()] * 4)
    data = video.read_bytes()
    start, end = data.index(b"mdat") + 4, data.rindex(b"moov") - 4
    video.write_bytes(data[:start] + bytes(end - start) + data[end:])
    assert kl_anon("run", video, "-o", out).is_refusal("no frame")


@pytest.mark.parametrize("flags", [[], ["--stills"], ["--fps", "2"]])
def test_a_bag_without_a_decodable_frame_is_an_error(kl_anon, tmp_path, out, flags):
    bag = write_bag(tmp_path / "ride", {"/front": [BROKEN_JPEG] * 4})
    assert kl_anon("run", bag, "-o", out, *flags).is_refusal("no picture of /front", "damaged")
    assert not out.exists()


def test_a_camera_that_cannot_be_decoded_beside_a_sound_one_is_a_warning(kl_anon, tmp_path, out):
    bag = write_bag(tmp_path / "ride", {"/front": [scene()] * 4, "/rear": [BROKEN_JPEG] * 4})
    result = kl_anon("run", bag, "-o", out)
    assert result.status == 0 and "Warning: the output has none of the 4 pictures of /rear" in result.err
    assert "could not be anonymised: 4 pictures" in result.out


@needs_shared
@pytest.mark.parametrize("name", ["db3_alltypes", "mcap_alltypes"])
def test_a_bag_whose_only_pictures_are_placeholders_is_written_without_them(kl_anon, out, name):
    assert kl_anon("run", FORMATS / name, "-o", out).status == 0
    counts = report_in(out)["counts"]
    assert (counts["messages_written"], counts["messages_left_out"]) == (len(rows(FORMATS / name)) - 4, 4)


def test_an_output_that_is_used_or_cannot_be_written_is_refused(kl_anon, tmp_path, bag, out):
    (tmp_path / "file").write_text("mine")
    assert kl_anon("run", bag, "-o", "file").is_refusal("cannot write")
    assert kl_anon("run", bag, "-o", "file/below").is_refusal("cannot write")
    assert kl_anon("run", bag, "-o", bag / "out").is_refusal("inside the input")
    assert kl_anon("run", bag, "-o", ".").is_refusal("not empty")
    assert kl_anon("run", bag, "-o", out).status == 0
    report = report_in(out)
    assert kl_anon("run", bag, "-o", out, "--fps", 2).is_refusal("fps None (now 2.0)", "new output folder")
    assert report_in(out) == report and (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--fps 0", "fps"),
        ("--fps nan", "fps"),
        ("--profile quick", "'fast'"),
        ("--fsp 2", "--fsp"),
        ("--device cuda", "no CUDA GPU"),
        ("--plate-padding 0.3", "wrong number of values"),
        ("--rotate 45", "90"),
        ("--rotate /frnot=90", "no camera is named /frnot"),
        ("--always-mask /front=0,0,200,100", "always_mask"),
        ("--always-mask /front=0.5,0,0.2,1", "left before right"),
        ("--always-mask /front=0,0,1", "wrong number of values"),
        ("--drop-topics /fxi", "no topic is named /fxi"),
        ("--config gone.yaml", "gone.yaml"),
        ("--profile grounded --grounding-model ./gone", "cannot load the model ./gone"),
    ],
)
def test_a_bad_setting_is_one_clear_line(kl_anon, bag, out, flags, words):
    assert kl_anon("run", bag, "-o", out, *flags.split()).is_refusal(words)
    assert not out.exists()


def test_fps_thins_cameras_only(kl_anon, bag, out):
    assert kl_anon("run", bag, "-o", out, "--fps", 2, "--strict").status == 0
    stamps = [[row.log_ns for row in rows(path, "/front")] for path in (bag, out / "ride")]
    assert stamps[1] == stamps[0][::5] and rows(out / "ride", "/imu") == rows(bag, "/imu")


def test_a_video_is_thinned_or_exported_as_stills(kl_anon, tmp_path, out):
    video = write_recording("video", tmp_path, [scene(at) for at in range(26)])  # at 25 frames a second
    assert kl_anon("run", video, "-o", "thin", "--fps", 2).status == 0
    assert [float(frame.time) for frame in decoded(tmp_path / "thin" / "ride.mp4")] == [0, 0.52, 1]
    assert kl_anon("run", video, "-o", out, "--fps", 2, "--stills").status == 0
    assert sorted(path.stem for path in stills_in(out).values()) == ["0000000", "0000013", "0000025"]
    assert not (out / "ride.mp4").exists() and not any(map(shows, pictures_in(out)))


def test_an_export_as_stills_accounts_for_the_other_topics(kl_anon, tmp_path, bag, out):
    result = kl_anon("run", bag, "-o", out, "--stills", "--strict")
    assert result.status == 0 and "GNSS" not in result.out and len(stills_in(out)) == 13
    counts = report_in(out)["counts"]
    assert (counts["messages_read"], counts["messages_written"]) == (len(rows(bag)), 13)
    assert kl_anon("run", write_bag(tmp_path / "blind", {}), "-o", "b", "--stills").is_refusal("no pictures")


def test_always_mask_hides_a_region_of_its_camera_only(kl_anon, bag, out):
    assert kl_anon("run", bag, "-o", out, "--always-mask", "/rear=0,0.9,1,1+0,0,0.1,0.1").status == 0
    for entry in entries_in(out):
        regions = [[0, 216, 320, 240], [0, 0, 32, 24]] if entry.findings.id.stream == "/rear" else []
        assert entry.masks.tolist()[2:] == regions


def test_rotate_turns_the_picture_for_detection_only(kl_anon, tmp_path, out, monkeypatch):
    sideways, seen, find = np.rot90(scene()).copy(), [], ColourDetector.find
    monkeypatch.setattr(ColourDetector, "find", lambda self, image: seen.append(image) or find(self, image))
    write_stills(tmp_path / "ride", {"rear/a.png": sideways})
    assert kl_anon("run", "ride", "-o", out, "--rotate", "ride=90").status == 0
    assert (seen[0] == scene()).all()
    written, outside = read(stills_in(out)["rear/a.png"]), ~np.rot90(covered(entries_in(out)[0].masks))
    assert not shows(written) and (written[outside] == sideways[outside]).all()


def test_dropped_topics_are_gone_and_counted(kl_anon, bag, out):
    result = kl_anon("run", bag, "-o", out, "--drop-topics", "/fix,/rear", "/absent/*", "--strict")
    assert result.status == 0 and "GNSS" not in result.out
    assert {row.topic for row in rows(out / "ride")} == {"/imu", "/front"}
    assert report_in(out)["counts"]["messages_left_out"] == 4


def test_strict_tells_of_flags_and_of_lost_pictures(kl_anon, tmp_path, out):
    write_stills(tmp_path / "flagged", [scene(plate=None, marks=[(COLOURS[Label.VEHICLE], (130, 60, 300, 220))])])
    write_stills(tmp_path / "lossy", [scene(), poisoned()])
    for name in "flagged", "lossy":
        lenient = kl_anon("run", name, "-o", out / name, "--review-risk", 0)
        assert lenient.status == 0 and ("kl-anon review" in lenient.out) == (name == "flagged")
        assert kl_anon("run", name, "-o", out / f"strict {name}", "--review-risk", 0, "--strict").status == 3


def test_inspect_tells_the_plan_and_writes_nothing(kl_anon, tmp_path, bag):
    result = kl_anon("inspect", bag, "--drop-topics", "/rear")
    plan = {line.split()[0]: line.split()[2:4] for line in result.out.splitlines() if line.startswith("  /")}
    assert plan == {"/imu": ["5", "copy"], "/fix": ["2", "copy"], "/front": ["11", "redact"], "/rear": ["2", "drop"]}
    assert result.status == 0 and "GNSS: /fix" in result.out and names(tmp_path) == ["ride"]
    assert "GNSS" not in kl_anon("inspect", bag, "--stills").out
    assert kl_anon("inspect", "gone").is_refusal("does not exist")


def head_is_masked(out):
    left, top, right, bottom = HEAD
    return [bool(covered(entry.masks)[top:bottom, left + 8 : right].all()) for entry in entries_in(out)]


@pytest.mark.parametrize("as_glob", [False, True])
def test_consecutive_stills_carry_masks_in_natural_order(kl_anon, tmp_path, out, as_glob):
    heads = [COLOURS[Label.HEAD], OVERLOOKED, COLOURS[Label.HEAD]]
    ride = write_stills(tmp_path / "ride", {f"{9 + at}.png": scene(3 * at, head=one) for at, one in enumerate(heads)})
    inputs = sorted(ride.iterdir()) if as_glob else [ride]
    assert kl_anon("run", *inputs, "-o", out).status == 0
    assert [entry.findings.id.name for entry in entries_in(out)] == ["9.png", "10.png", "11.png"]
    assert not shows(read(stills_in(out)["10.png"]), OVERLOOKED)
    assert kl_anon("run", *inputs, "-o", "alone", "--sequence", "no").status == 0
    assert head_is_masked(tmp_path / "alone") == [True, False, True]


def test_unrelated_photos_carry_no_masks(kl_anon, tmp_path, out):
    photos = [scene(seed=1), scene(seed=2, head=OVERLOOKED, plate=None), scene(seed=3)]
    assert kl_anon("run", write_stills(tmp_path / "photos", photos), "-o", out).status == 0
    assert (read(stills_in(out)["1.png"]) == photos[1]).all()
    assert kl_anon("run", "photos", "-o", "forced", "--sequence", "yes").status == 0
    assert head_is_masked(tmp_path / "forced") == [True, True, True]


def test_a_glob_is_one_input_which_a_damaged_photo_does_not_stop(kl_anon, tmp_path, out):
    write_stills(tmp_path, {"a.jpg": scene(), "b.jpg": scene(), "unnamed.png": scene()})
    (tmp_path / "c.jpg").write_bytes(BROKEN_JPEG)
    (tmp_path / "d.JPG").touch()
    result = kl_anon("run", "a.jpg", "b.jpg", "./b.jpg", "c.jpg", "d.JPG", "-o", "out")
    assert result.status == 0 and "c.jpg is left out" in result.out and "d.JPG is left out" in result.out
    assert sorted(stills_in(out)) == ["a.jpg", "b.jpg"] and len(report_in(out)["recordings"]) == 1


def test_inputs_of_all_kinds_share_an_output_without_collisions(kl_anon, tmp_path, bag, out):
    wanted = ["day1/a.png", "day2/a.png", "day3/a.png", "day4/a.png"]
    write_stills(tmp_path, dict.fromkeys(wanted, scene()))
    video = write_recording("video", tmp_path, [scene()] * 2)
    assert kl_anon("run", *wanted[:2], "day3", "day4/", bag, video, "-o", out).status == 0
    assert sorted(stills_in(out)) == wanted and (out / "ride.mp4").is_file() and payloads(out / "ride", "/front")
    assert report_in(out)["counts"]["frames"] == 4 + 13 + 2
    twins = [write_bag(tmp_path / "rides" / day / "ride", {}) for day in ("mon", "tue")]
    assert kl_anon("run", *twins, "-o", "c").status == 0
    assert [recording["name"] for recording in report_in(tmp_path / "c")["recordings"]] == ["mon/ride", "tue/ride"]
    assert kl_anon("run", write_bag(tmp_path / "ledger", {}), "-o", "b").is_refusal("rename the input")


def test_markup_and_separators_in_names_stay_text(kl_anon, tmp_path, out):
    topics = ["/../../escape", "/<script>alert(1)</script>", "/a\nb\x1b[2J", "/a/b", "/a_b", "/100% {x}"]
    bag = write_bag(tmp_path / "ride '#1; $(x) 路?", {topic: [scene(), BROKEN_JPEG] for topic in topics})
    shown, done = kl_anon("inspect", bag), kl_anon("run", bag, "-o", out, "--stills")
    assert shown.status == done.status == 0 and r"/a\nb\x1b[2J" in shown.out
    assert "\x1b" not in shown.out + done.out + done.err
    assert len(stills_in(out)) == len(topics) and names(tmp_path) == ["out", bag.name]
    assert set(topics) <= report_in(out)["recordings"][0]["streams"].keys()
    assert "<script>alert" not in (out / "report.html").read_text()
    assert kl_anon("run", "gone\n\x1b[2J", "-o", "b").is_refusal(r"gone\n\x1b[2J")


def test_photos_keep_any_name(kl_anon, tmp_path, out):
    wanted = ["-dash.png", "<b>&amp;.png", "back\\slash.png", "line\nbreak.png", os.fsdecode(b"caf\xe9.png")]
    write_stills(tmp_path / "photos", dict.fromkeys(wanted, scene()))
    assert kl_anon("run", "photos", "-o", out).status == 0
    assert sorted(stills_in(out)) == sorted(wanted)


def test_the_page_is_the_same_with_a_cache_that_is_new_warm_damaged_or_unwritable(kl_anon, tmp_path, monkeypatch):
    def page(out):
        assert kl_anon("run", "photos", "-o", out).status == 0
        return content(tmp_path / out)["report.html"]

    write_stills(tmp_path / "photos", [scene()])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    first = page("new")
    assert page("warm") == first
    [kept] = (tmp_path / "cache/kl-anon").iterdir()
    kept.write_bytes(kept.read_bytes()[:30])
    assert page("damaged") == first
    monkeypatch.setenv("XDG_CACHE_HOME", str(kept))
    assert page("unwritable") == first
