import hashlib
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from kl_anon_core import cli
from kl_anon_core.detections import Findings, Origin, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted, RgbPicture
from kl_anon_core.media.bags import BagWriter, Topic
from kl_anon_core.media.recording import Account, Action, Plan, Tally, Treatment, WithheldError
from kl_anon_core.report.writing import write_report
from kl_anon_core.review import footage, views
from kl_anon_core.review.session import open_review
from kl_anon_core.settings import load_settings
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.output import claim
from tests.bags import building as b
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import payloads, rows
from tests.review import street
from tests.review.street import COUNT, PEAK, SIGN, contents, outstanding, plate, report_of, shows, written

KINDS = ["mcap", "sqlite3", "ros1", "h264_topic", "mp4", "mkv", "avi", "photos", "exported", "selection"]


def run(kind, folder):
    source = street.write({"exported": "mp4", "selection": "photos"}.get(kind, kind), folder)
    street.run(list(source.iterdir()) if kind == "selection" else source, folder / "out", stills=kind == "exported")
    return source, folder / "out"


def open_events(session):
    return [event for event in views.overall(session)["events"] if not event["decision"]]


def assert_hashes_hold(out):
    listed = {file["path"]: file["sha256"] for one in report_of(out)["recordings"] for file in one["files_written"]}
    files = {name: data for name, data in contents(out).items() if not name.startswith(("ledger/", "report.", "qc_"))}
    assert listed == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize("kind", KINDS)
def test_a_drawn_mask_hides_the_whole_track_and_a_dropped_frame_is_gone(tmp_path, kind, has_source):
    source, out = run(kind, tmp_path)
    assert all(shows(rgb, index, plate(index)) for index, rgb in enumerate(written(out)))
    name = source.name
    if not has_source:
        source = source.rename(source.with_stem("elsewhere"))
    with open_review(out, reviewer="Ada") as session:
        session.draw(0, PEAK, plate(PEAK), open_events(session)[0]["id"])
        session.drop(0, 2)
        for event in open_events(session):
            assert kind in ("photos", "selection")  # each photo is an event of its own
            session.approve(0, event["id"])
        session.apply()
        session.drop(0, 2)  # which is now the frame after it
        session.apply()

    kept = [index for index in range(COUNT) if index not in (2, 3)]
    for index, rgb in zip(kept, written(out), strict=True):
        assert not shows(rgb, index, plate(index)) and not shows(rgb, index, SIGN)
        assert np.abs(rgb.astype(int) - street.picture(index)).mean() < 8
    report = report_of(out)
    [recording] = report["recordings"]
    assert (report["verdict"], report["counts"]["frames"]) == ("high_confidence", COUNT - 2)
    assert [tally["left_out"] for tally in recording["streams"].values() if tally["left_out"]] == [
        {"dropped in review": 2}
    ]
    drawn = recording["review"][0]
    assert (drawn["kind"], drawn["by"], drawn["frames"], drawn["outcome"]) == ("draw", "Ada", COUNT, "masked")
    assert drawn["rendered_from"] == ("source" if has_source else "anonymised output")
    assert not any((out / "review_required").iterdir()) and not (out / ".unfinished").exists()
    for event in recording["events"]:
        if event["still"]:
            assert not shows(b.decompress((out / event["still"]).read_bytes()), event["frame"], plate(event["frame"]))
    assert_hashes_hold(out)
    assert outstanding(out) == (0, 0)
    if kind in ("mcap", "sqlite3", "ros1"):
        assert rows(out / name, "/imu") == rows(source, "/imu")


@pytest.mark.parametrize("kind", KINDS[:7])
def test_any_frame_is_shown_in_any_order_and_only_anonymised(tmp_path, kind, monkeypatch):
    monkeypatch.setattr(footage, "_BEHIND", {False: 0, True: 0})
    monkeypatch.setattr(footage, "_READ_ON", 1)
    source = street.write(kind, tmp_path)
    street.run(source, tmp_path / "out", fps=5 if kind in KINDS[:4] else 12.5)
    with open_review(tmp_path / "out") as session:
        for position in 6, 1, 2, 7, 0, 3, 5, 4:
            rgb = b.decompress(session.picture(0, position))
            errors = [np.abs(rgb.astype(int) - street.picture(index)).mean() for index in range(COUNT)]
            assert np.argmin(errors) == 2 * position
            assert not shows(rgb, 2 * position, SIGN)


def test_a_mask_follows_an_object_that_nothing_was_detected_on(tmp_path, monkeypatch):
    monkeypatch.setattr(street.Colours, "detect", lambda _, images: [street.Detections.empty()] * len(images))
    _, out = run("mcap", tmp_path)
    with open_review(out) as session:
        boxes = session.draw(0, 4, plate(4)).boxes
        session.apply()
    assert not any(shows(rgb, index, plate(index)) for index, rgb in enumerate(written(out)))
    assert max(right - left for left, _, right, _ in boxes) < 2 * (plate(COUNT)[2] - plate(COUNT)[0])
    with closing(Ledger(out / "ledger" / "drive.sqlite")) as ledger:
        assert [entry.findings.detections.origins.tolist() for entry in ledger.entries()] == [[Origin.REVIEWER]] * COUNT


def test_a_mask_elsewhere_leaves_the_event_open(out):
    with open_review(out) as session:
        [event] = open_events(session)
        assert session.draw(0, PEAK, (4, 4, 40, 30), event["id"]).events == []


def test_a_mask_closes_any_event_that_it_covers_and_can_be_stopped(out, monkeypatch):
    with open_review(out) as session:
        [event] = open_events(session)
        assert session.draw(0, PEAK, plate(PEAK)).events == []
        assert session.draw(0, PEAK, street.car(PEAK)).events == [event["id"]]
        session.undo()
        session.undo()
        monkeypatch.setattr(session, "_tick", lambda: setattr(session, "stop_following", True))
        stopped = session.draw(0, PEAK, street.car(PEAK), event["id"])
        assert (stopped.frames, stopped.events) == ([PEAK - 1, PEAK, PEAK + 1], [])


def test_a_removed_mask_uncovers_its_track_which_then_needs_review(out):
    with open_review(out) as session:
        session.approve(0, open_events(session)[0]["id"])
        [mask] = views.frame(session, 0, 5)["masks"]
        assert session.remove(0, 5, mask["row"]).frames == list(range(COUNT))
        session.apply()
        assert all(shows(rgb, index, SIGN) for index, rgb in enumerate(written(out)))
        [uncovered] = open_events(session)
        assert (uncovered["reason"], uncovered["frames"]) == ("Uncovered by removing a mask", COUNT)
        assert report_of(out)["verdict"] == "review_required" and list((out / "review_required").rglob("*.jpg"))

        bag = (out / "drive" / "drive.mcap").stat()
        session.approve(0, uncovered["id"])
        session.apply()
    assert (out / "drive" / "drive.mcap").stat().st_mtime_ns == bag.st_mtime_ns  # approving renders nothing
    assert report_of(out)["verdict"] == "high_confidence" and not any((out / "review_required").iterdir())
    assert_hashes_hold(out)


def test_undo_takes_decisions_back_in_turn(out):
    before = contents(out / "drive")
    with open_review(out) as session:
        [event] = open_events(session)
        session.draw(0, 0, plate(0))
        assert session.drop(0, 0, event["id"]).events == [event["id"]]
        assert [session.undo().kind, session.undo().kind] == ["drop", "draw"]
        with pytest.raises(KlAnonError, match="nothing to undo"):
            session.undo()
        assert open_events(session) == [event] and session.apply() == 0
    assert contents(out / "drive") == before


def test_a_moved_source_is_named_and_a_changed_one_is_noticed(out, tmp_path, capsys):
    with open_review(out) as session:
        session.remove(0, 0, views.frame(session, 0, 0)["masks"][0]["row"])
    before, moved = contents(out), shutil.copytree(tmp_path / "drive", tmp_path / "renamed")
    with (tmp_path / "drive" / "drive.mcap").open("r+b") as file:
        file.seek(20_000)
        file.write(b"changed")

    assert cli.main(["review", str(out), "--apply"]) == 1
    assert "its source has changed" in capsys.readouterr().err
    assert cli.main(["review", str(out), "--apply", "--source", str(tmp_path / "drive")]) == 1
    with open_review(out) as session, pytest.raises(KlAnonError, match="can only be added"):
        session.remove(0, 0, 1)
    assert contents(out) == before
    assert cli.main(["review", str(out), "--apply", "--source", str(moved)]) == 0
    assert shows(written(out)[0], 0, SIGN) and not (out / "renamed").exists()


def test_strict_fails_until_all_is_decided_and_applied(out, tmp_path, capsys):
    strict = ["review", str(out), "--strict"]
    assert cli.main(strict) == 3
    with open_review(out) as session:
        session.approve(0, open_events(session)[0]["id"])
        assert cli.main(strict) == 3 and "Not in the output yet: 1 decision" in capsys.readouterr().out
        assert cli.main([*strict, "--apply"]) == 1 and "has it open" in capsys.readouterr().err
    assert cli.main([*strict, "--apply"]) == cli.main(strict) == 0
    assert cli.main(["review", str(tmp_path / "drive")]) == 1 and "no output folder" in capsys.readouterr().err


def test_applying_loads_no_model(out):
    with open_review(out) as session:
        session.draw(0, PEAK, plate(PEAK))
    script = "import sys, kl_anon_core.cli as c; c.main(sys.argv[1:]); print({'torch', 'openvino'} & {*sys.modules})"
    done = subprocess.run([sys.executable, "-c", script, "review", out, "--apply"], capture_output=True, text=True)
    assert done.stdout.startswith("Applied 1 decision") and done.stdout.endswith("set()\n")


def test_a_failure_while_rendering_changes_nothing(out, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    with open_review(out) as session:
        session.draw(0, PEAK, plate(PEAK))
        before = contents(out)
        with monkeypatch.context() as patch, pytest.raises(KlAnonError, match="No space"):
            patch.setattr("kl_anon_core.review.applying.write_still", full)
            session.apply()
        assert contents(out) == before
        assert session.apply() == 1


def test_a_commit_that_is_cut_off_at_any_step_is_finished_later(out, tmp_path, monkeypatch):
    with open_review(out) as session:
        session.draw(0, PEAK, plate(PEAK), open_events(session)[0]["id"])
    rename, steps = Path.rename, 0
    while True:
        steps += 1
        copy, left = shutil.copytree(out, tmp_path / f"cut{steps}"), iter(range(steps))
        with monkeypatch.context() as patch:
            patch.setattr(Path, "rename", lambda *paths, left=left: next(left) * 0 or rename(*paths))
            try:
                with open_review(copy) as session:
                    session.apply()
                break
            except StopIteration:
                assert cli.main(["review", str(copy), "--strict"]) == 1
        assert cli.main(["review", str(copy), "--apply", "--strict"]) == 0
        assert len(report_of(copy)["recordings"][0]["review"]) == 1
        assert not shows(written(copy)[0], 0, plate(0))
        assert_hashes_hold(copy)
    assert steps > 6


def test_a_dropped_picture_takes_its_message_along(tmp_path):
    rig = MESSAGE_TYPES["nested_array"].topic(b.scenes(4))
    street.run(b.write_bag(tmp_path / "drive", "mcap", [rig]), tmp_path / "out")
    with open_review(tmp_path / "out") as session:
        session.drop(1, 1)
        session.apply()
        assert [camera["frames"] for camera in views.overall(session)["cameras"]] == [3, 3]
    assert len(payloads(tmp_path / "out" / "drive")) == 3


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_live_ride_from_a_turned_camera_takes_masks(tmp_path, is_cut_off):
    """Written as the ROS recorder does it. A power cut leaves no report, and a frame that the ledger lacks."""
    ride, topic, known = tmp_path / "ride", "/kl_anon/front/image/compressed", COUNT - is_cut_off
    with claim(ride) as output:
        settings = load_settings(device="cpu", rotate={"front": 90})
        with output.live_draft("bag", settings) as draft, closing(BagWriter(ride / "bag")) as bag:
            bag.add_topic(Topic(topic, b.COMPRESSED))
            for index, payload in enumerate(street.camera(turn=90).payloads):
                frame = FrameId(topic, index, b.START_NS + index * b.PERIOD_NS)
                bag.write(topic, payload, frame.stamp_ns)
                if index == 5:
                    bag.split()
                    draft.store_totals(Plan(()), Account())
                if index < known:
                    draft.ledger.add(Findings(frame, (street.WIDTH, street.HEIGHT)))
                    draft.add_frame(
                        Redacted(frame, RgbPicture(street.picture(index)), np.zeros((0, 4))), Verdict(frame)
                    )
            account = Account()
            account.tallies[topic] = Tally(known, known)
            draft.store_totals(Plan((Treatment(topic, b.COMPRESSED, Action.REDACT),)), account)
        if not is_cut_off:
            write_report(output)
        with pytest.raises(KlAnonError, match="holds a recording already"), output.live_draft("bag", settings):
            pass
    with open_review(ride) as session:
        assert "recorded live" in views.overall(session)["cameras"][0]["add_only"]
        session.draw(0, PEAK, plate(PEAK))
        session.apply()
    stored = [b.decompress(b.deserialise(b.COMPRESSED, data).data) for data in payloads(ride / "bag", topic)]
    seen = [shows(np.rot90(rgb, -1), index, plate(index)) for index, rgb in enumerate(stored)]
    assert len(seen) == COUNT and not any(seen[:known])
    assert_hashes_hold(ride)


def test_names_that_are_not_text_and_several_recordings(tmp_path):
    photos = street.write("photos", tmp_path).rename(tmp_path / os.fsdecode(b"caf\xe9 <b>"))
    street.run([photos, street.write("mp4", tmp_path)], tmp_path / "out")
    video = (tmp_path / "out" / "drive.mp4").read_bytes()
    with open_review(tmp_path / "out") as session:
        session.draw(0, PEAK, plate(PEAK))
    assert cli.main(["review", str(tmp_path / "out"), "--apply"]) == 0
    assert not shows(b.decompress((tmp_path / "out/review_required" / photos.name / "3.png").read_bytes()), 3, plate(3))
    assert (tmp_path / "out" / "drive.mp4").read_bytes() == video
    assert_hashes_hold(tmp_path / "out")


@pytest.mark.parametrize("kind", ["mp4", "photos", "exported"])
def test_an_applied_drop_and_mask_are_undone_from_the_source(tmp_path, kind):
    source, out = run(kind, tmp_path)
    stills = {Path(*Path(name).parts[1:]) for name in contents(out) if name.startswith("review_required/")}
    with open_review(out) as session:
        decisions = session.draw(0, PEAK, plate(PEAK)), session.drop(0, 2)
        session.apply()
    aside = source.rename(source.with_stem("elsewhere"))
    with open_review(out) as session, pytest.raises(KlAnonError, match="cannot be undone"):
        session.undo(decisions[0].id)
    aside.rename(source)
    with open_review(out) as session:
        for decision in decisions:
            session.undo(decision.id)
        assert session.undo().kind == "undo" and outstanding(out)[1] == 1
        session.undo(decisions[1].id)
        assert session.apply() == 2
    assert [shows(rgb, index, plate(index)) for index, rgb in enumerate(written(out))] == [True] * COUNT
    assert not any(shows(rgb, index, SIGN) for index, rgb in enumerate(written(out)))
    assert stills <= {Path(*Path(name).parts[1:]) for name in contents(out)}
    assert report_of(out)["counts"]["messages_left_out"] == 0
    assert_hashes_hold(out)


@pytest.mark.parametrize("kind", ["photos", "exported"])
def test_a_still_that_is_dropped_while_its_mask_is_undone_is_gone(tmp_path, kind):
    _, out = run(kind, tmp_path)
    with open_review(out) as session:
        drawn = session.draw(0, PEAK, plate(PEAK))
        session.apply()
        session.drop(0, PEAK)
        session.undo(drawn.id)
        session.apply()
    assert len(written(out)) == COUNT - 1
    assert_hashes_hold(out)


def test_a_mask_that_was_drawn_through_a_dropped_frame_is_there_when_it_comes_back(tmp_path):
    _, out = run("photos", tmp_path)
    with open_review(out) as session:
        drop, drawn = session.drop(0, 2), session.draw(0, PEAK, plate(PEAK))
        session.apply()
        session.undo(drop.id)
        session.apply()
        assert [one["decision"] for one in views.frame(session, 0, 2)["drawn"]] == [drawn.id]
    assert [shows(rgb, index, plate(index)) for index, rgb in enumerate(written(out))] == [False] * COUNT


@pytest.mark.parametrize("has_source", [True, False])
def test_a_photo_that_cannot_be_encoded_again_is_not_lost(tmp_path, monkeypatch, has_source):
    def fail(_):
        raise WithheldError("the image cannot be written again")

    source, out = run("photos", tmp_path)
    if not has_source:
        shutil.rmtree(source)
    with open_review(out) as session:
        session.draw(0, PEAK, plate(PEAK))
        monkeypatch.setattr("kl_anon_core.store.draft.encode_image", fail)
        with pytest.raises(KlAnonError, match="nothing was changed"):
            session.apply()
    assert len(written(out)) == COUNT
    assert_hashes_hold(out)


def test_corrections_that_the_first_release_saved_are_applied(tmp_path):
    stored = shutil.copytree(Path(__file__).parents[1] / "fleet/first_release", tmp_path / "stored")
    bag, out = stored / "sample_bag", stored / "out"
    shutil.copy(Path(__file__).with_name("corrections_of_0_1.jsonl"), out / "ledger/corrections.jsonl")
    with open_review(out, [bag]) as session:
        drawn, removed, _ = session.decisions
        uncovered = views.frame(session, 0, 0)["removals"][0]["box"]
        assert len(views.overall(session)["decisions"]) == session.apply() == 3
    source, output = (
        [b.decompress(b.deserialise(b.COMPRESSED, data).data) for data in payloads(one, drawn.stream)]
        for one in (bag, out / bag.name)
    )

    def change(box):
        box = np.rint(box).astype(int)
        return np.abs(street.part(source[0], box).astype(int) - street.part(output[0], box)).mean()

    assert len(output) == len(source) - 1 and change(drawn.boxes[0]) > 8 > change(uncovered)
    assert report_of(out)["recordings"][0]["review"][1]["frames"] == len(removed.frames)
