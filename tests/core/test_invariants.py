"""Fail closed; nothing lost in silence; all or nothing. test_real_models.py shows that nothing leaves the machine."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from kl_anon_core import KlAnonError, anonymise
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.prefetch import prefetched
from kl_anon_core.stages.audit import Auditor
from tests.bags.reading import names, payloads, snapshot
from tests.core.stand_ins import (
    POISON,
    ColourDetector,
    pictures_in,
    pipeline,
    poisoned,
    report_in,
    scene,
    shows,
    write_bag,
    write_recording,
    write_stills,
)

ROOT = Path(__file__).parents[2]
every_kind = pytest.mark.parametrize("kind", ["stills", "video", "bag"])


def camera_tally(report):
    streams = report["recordings"][0]["streams"]
    return next(tally for name, tally in streams.items() if name in ("ride", "ride.mp4", "/front"))


def assert_safe(*roots, at_least=1):
    pictures = pictures_in(*roots)
    assert len(pictures) >= at_least and not any(shows(one) or shows(one, POISON) for one in pictures)


@every_kind
def test_a_run_hides_all_accounts_for_all_and_leaves_its_input_alone(tmp_path, kind):
    source = write_recording(kind, tmp_path, [scene(2 * at) for at in range(6)])
    before = snapshot(tmp_path)
    assert sum(map(shows, pictures_in(source))) >= 6  # the search does find raw pictures
    report = anonymise(source, tmp_path / "out", pipeline())
    assert_safe(tmp_path / "out", at_least=6)
    assert camera_tally(report) == {"read": 6, "written": 6, "left_out": {}}
    assert report["counts"]["masks"] == 12 and report_in(tmp_path / "out")["counts"] == report["counts"]
    assert all(path.read_bytes() == data for path, data in before.items())
    assert not list((tmp_path / "out").rglob(".*"))


@every_kind
@pytest.mark.parametrize("batch_size", [1, 4])
def test_frames_on_which_a_model_throws_are_left_out_and_counted(tmp_path, kind, batch_size):
    source = write_recording(kind, tmp_path, [poisoned() if at in (0, 3) else scene() for at in range(7)])
    report = anonymise(source, tmp_path / "out", pipeline(ColourDetector(batch_size)))
    assert_safe(tmp_path / "out", at_least=5)
    reason = "processing failed (RuntimeError: out of luck)"
    assert camera_tally(report) == {"read": 7, "written": 5, "left_out": {reason: 2}}


def test_scattered_failures_do_not_add_up_while_frames_wait_in_the_look_ahead(tmp_path):
    source = write_recording("video", tmp_path, [poisoned() if at % 3 else scene() for at in range(36)])
    assert camera_tally(anonymise(source, tmp_path / "out", pipeline()))["written"] == 12


@every_kind
@pytest.mark.parametrize("frames", [[poisoned()] * 2, [scene()] * 2 + [poisoned()] * 20], ids=["all", "from then on"])
def test_a_broken_model_ends_the_run_and_leaves_nothing(tmp_path, kind, frames):
    with pytest.raises(KlAnonError, match=r"was not written: .*RuntimeError: out of luck"):
        anonymise(write_recording(kind, tmp_path, frames), tmp_path / "out", pipeline())
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("count", [3, 25])
def test_one_camera_on_which_the_model_always_fails_ends_the_run(tmp_path, count):
    bag = write_bag(tmp_path / "ride", {"/front": [scene()] * count, "/rear": [poisoned()] * count})
    with pytest.raises(KlAnonError, match="/rear: processing failed"):
        anonymise(bag, tmp_path / "out", pipeline())
    assert not (tmp_path / "out").exists()


@every_kind
def test_a_frame_on_which_the_audit_throws_is_left_out(tmp_path, monkeypatch, kind):
    judge = Auditor.judge
    monkeypatch.setattr(
        Auditor, "judge", lambda self, done, found: judge(self, done, found) if done.id.index else 1 / 0
    )
    report = anonymise(write_recording(kind, tmp_path, [scene()] * 3), tmp_path / "out", pipeline())
    assert camera_tally(report)["written"] == report["counts"]["frames"] == 2


@pytest.mark.parametrize("answer", [[], [Detections.of([[0, 0, np.nan, 9]], 1, Label.HEAD, Origin.PART_FINDER)]])
def test_a_model_that_answers_nonsense_is_not_taken_to_have_found_nothing(tmp_path, answer):
    detector = ColourDetector()
    detector.detect = lambda _: answer
    with pytest.raises(KlAnonError, match="processing failed"):
        anonymise(write_stills(tmp_path / "ride", [scene()]), tmp_path / "out", pipeline(detector))


def test_an_input_that_changes_between_the_passes_is_not_written(tmp_path):
    source = write_stills(tmp_path / "ride", [scene(head=None)])
    detector = ColourDetector()
    detector.detect = lambda images: write_stills(source, [scene()]) and [detector.find(images[0])]
    with pytest.raises(KlAnonError, match="changed while it was being read"):
        anonymise(source, tmp_path / "out", pipeline(detector))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("kind", "stall", "number"),
    [
        ("packed bag", "find:3", signal.SIGKILL),
        ("packed bag", "hide:8", signal.SIGKILL),
        ("stills", "hide:8", signal.SIGKILL),
        ("video", "hide:8", signal.SIGKILL),
        ("packed bag", "find:3", signal.SIGTERM),
        ("video", "hide:8", signal.SIGTERM),
    ],
)
def test_a_killed_run_leaves_nothing_raw_or_final_and_can_be_repeated(kl_anon, tmp_path, kind, stall, number):
    frames, out, scratch = [scene(at) for at in range(10)], tmp_path / "out", tmp_path / "scratch"
    is_packed = kind == "packed bag"
    source = (
        write_bag(tmp_path / "ride", {"/front": frames}, "file")
        if is_packed
        else write_recording(kind, tmp_path, frames)
    )
    before = snapshot(tmp_path)
    scratch.mkdir()
    command = ["run", str(source), "-o", str(out), "--device", "cpu", "--no-second-look", "--no-recheck"]
    environment = os.environ | {"STALL": stall, "TMPDIR": str(scratch), "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "tests.core.stalling", *command], env=environment, **pipes) as process:
        try:
            assert process.stdout.readline() == "stalled\n", process.stderr.read()
            assert kl_anon(*command).is_refusal("another run is writing")
        finally:
            process.send_signal(number)
        error = process.communicate(timeout=30)[1]
    assert_safe(out, scratch, at_least=8 if kind == "stills" else 0)
    if number == signal.SIGTERM:
        assert process.returncode == 130 and error.endswith("kl-anon: interrupted\n")
    assert names(out) == [".unfinished"]
    assert {path: data for path, data in snapshot(tmp_path).items() if out not in path.parents} == before

    again = kl_anon(*command)
    assert again.status == 0
    if (stall, number) != ("find:3", signal.SIGKILL):  # which may come before the journal's first second is over
        assert "going on with the detections of" in again.err
    assert camera_tally(report_in(out))["written"] == 10 and not list(out.rglob(".*"))


def test_an_input_that_fails_does_not_take_the_others_with_it(tmp_path):
    bags = [write_bag(tmp_path / name, {"/front": [picture]}) for name, picture in (("a", poisoned()), ("b", scene()))]
    with pytest.raises(KlAnonError, match=r"a was not written: .*; 1 of 2 inputs are in"):
        anonymise(bags, tmp_path / "out", pipeline())
    assert [recording["name"] for recording in report_in(tmp_path / "out")["recordings"]] == ["b"]
    assert not (tmp_path / "out" / "a").exists() and len(payloads(tmp_path / "out" / "b", "/front")) == 1


def test_prefetching_keeps_the_order_stays_one_ahead_and_passes_errors_on():
    made, threads = [], threading.active_count()

    def items():
        for item in 0, None, 2, 3:
            made.append(item)
            yield item
        raise KlAnonError("damaged")

    ahead = prefetched(items())
    assert [next(ahead), next(ahead)] == [0, None]
    ahead.close()
    assert made == [0, None, 2] and threading.active_count() <= threads
    with pytest.raises(KlAnonError, match="damaged"):
        list(prefetched(items()))
