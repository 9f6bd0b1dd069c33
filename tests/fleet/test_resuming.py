import json
import os
import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from kl_anon_core import KlAnonError, anonymise
from kl_anon_core.detect import stage
from kl_anon_core.detections import Detections
from kl_anon_core.frames import FrameId
from kl_anon_core.models import ModelInfo
from kl_anon_core.review.session import open_review
from kl_anon_core.run import worker
from kl_anon_core.store import journal
from tests.bags.reading import payloads, snapshot
from tests.core.stand_ins import ColourDetector, pipeline, report_in, scene, write_bag, write_recording, write_stills
from tests.fleet.fleets import FRAMES, PLAIN, content, pictures, write_fleet
from tests.review.street import outstanding


class Counting(ColourDetector):
    def __init__(self, stop_at=None, weights="00", batch_size=1):
        super().__init__(batch_size)
        self.calls, self.stop_at, self.models = 0, stop_at, [ModelInfo("context", "colours", weights)]

    def find(self, image):
        if self.calls == self.stop_at:
            raise KeyboardInterrupt
        self.calls += 1
        return super().find(image)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def fleet(tmp_path):
    return write_fleet(tmp_path / "fleet", 2)


def interrupt(source, out, at, **options):
    with pytest.raises(KeyboardInterrupt):
        anonymise(source, out, pipeline(Counting(at, **options)))


def drop_a_frame(out, apply=True):
    with open_review(out) as session:
        session.drop(0, 1)
        if apply:
            session.apply()


@pytest.mark.parametrize(("kind", "batch_size"), [("bag", 1), ("bag", 2), ("video", 1), ("stills", 1)])
def test_after_ctrl_c_the_detections_are_reused(tmp_path, out, kind, batch_size):
    source, detector = write_recording(kind, tmp_path, pictures(0)), Counting(batch_size=batch_size)
    interrupt(source, out, 4, batch_size=batch_size)
    anonymise(source, out, pipeline(detector))
    anonymise(source, tmp_path / "straight", pipeline(Counting()))
    assert detector.calls == FRAMES - 4 and content(out) == content(tmp_path / "straight")


@pytest.mark.parametrize("change", ["setting", "model", "release", "input", "linked input", "damage"])
def test_half_done_work_that_no_longer_fits_is_discarded(tmp_path, out, monkeypatch, change):
    source = write_stills(tmp_path / "ride", {f"{at}.bmp": one for at, one in enumerate(pictures(0, 4))})
    (source / "more").symlink_to(write_stills(tmp_path / "more", {"0.bmp": scene()}))
    interrupt(source, out, 3)
    if change == "release":
        monkeypatch.setattr(worker, "__version__", "99")
    elif change.endswith("input"):  # with the same size and time
        file = source / ("0.bmp" if change == "input" else "more/0.bmp")
        before = file.stat()
        write_stills(file.parent, {file.name: scene(40)})
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    elif change == "damage":
        next(out.rglob("journal.sqlite")).write_bytes(b"no database" * 99)
    detector = Counting(weights="11" if change == "model" else "00")
    anonymise(source, out, pipeline(detector, **{"max_gap": 1} if change == "setting" else {}))
    assert detector.calls == 5


def test_the_journal_gives_back_exactly_what_it_was_given(tmp_path):
    chance, path = np.random.default_rng(0), tmp_path / "journal"
    finds = {FrameId("caf\udce9", 0, name="a"): Detections.empty()}
    finds[FrameId("/a", 1, 2**62)] = Detections.of(chance.random((9, 4)) * 999, chance.random(9), 2, 1, True)
    with closing(journal.StoredJournal(path, "ride", "same")) as kept:
        for frame, found in finds.items():
            kept.keep(frame, found)
    with closing(journal.StoredJournal(path, "ride", "same")) as kept:
        assert kept.recall(FrameId("/a", 1, 0)) is None
        for frame, found in finds.items():
            for back, given in zip(vars(kept.recall(frame)).values(), vars(found).values(), strict=True):
                np.testing.assert_array_equal(back, given, strict=True)


def test_a_journal_of_the_first_release_is_read(tmp_path):
    frame, found = FrameId("/a", 1, 5), Detections.of([[1.125, 2, 30, 40]], 0.4321, 2, 1, True, 7, 8)
    with closing(journal.StoredJournal(tmp_path / "journal", "ride", "same")) as kept:
        kept.keep(frame, Detections.empty())
    with closing(sqlite3.connect(tmp_path / "journal")) as db, db:
        columns = [(column.dtype.str, column.tolist()) for column in vars(found).values()]
        db.execute("UPDATE finds SET found = ?", [json.dumps(columns)])
    with closing(journal.StoredJournal(tmp_path / "journal", "ride", "same")) as kept:
        assert kept.recall(frame).to_columns() == found.to_columns()


def test_a_journal_that_cannot_be_written_costs_no_frame(fleet, out, monkeypatch):
    def fail(_):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(journal, "_COMMIT_SECONDS", 0)
    monkeypatch.setattr(journal.StoredJournal, "commit", fail)
    with pytest.raises(KlAnonError, match="disk I/O error; 0 of 2"):
        anonymise(fleet, out, pipeline())


def test_a_finished_job_loads_no_model_and_keeps_its_review(kl_anon, fleet, out, monkeypatch):
    assert kl_anon("run", fleet, "-o", out, *PLAIN).status == 0
    drop_a_frame(out)
    before = snapshot(out)
    monkeypatch.setattr(stage, "Finder", None)
    for source in fleet, shutil.copytree(fleet, fleet.parent / "copy" / "fleet", copy_function=shutil.copyfile):
        again = kl_anon("run", source, "-o", out, *PLAIN, "--redo")
        assert (again.status, again.err) == (0, "") and "0 written, 2 done already" in again.out
    assert snapshot(out) == before and len(payloads(out / "fleet/day0/ride0", "/front")) == FRAMES - 1


def test_an_interrupted_job_says_so_and_can_be_reviewed_and_resumed(fleet, out):
    interrupt(fleet, out, FRAMES + 5)
    drop_a_frame(out)
    assert report_in(out)["unfinished"] == [{"name": "fleet/day0/ride1"}]
    assert "Incomplete" in (out / "report.html").read_text()
    report = anonymise(fleet, out, pipeline(detector := Counting()))
    assert detector.calls == FRAMES - 5 and (report["unfinished"], report["counts"]["frames"]) == ([], 2 * FRAMES - 1)


def test_other_settings_or_models_are_never_mixed_in(fleet, out):
    anonymise(fleet / "day0/ride0", out, pipeline(Counting()))
    before = snapshot(out)
    with pytest.raises(KlAnonError, match=r"redaction 'smooth' \(now 'solid'\).*ride0 too.*new output folder"):
        anonymise(fleet, out, pipeline(Counting(), redaction="solid"), redo=True)
    with pytest.raises(KlAnonError, match="another context model"):
        anonymise(fleet, out, pipeline(Counting(weights="11")))
    assert snapshot(out) == before


def test_of_two_runs_with_different_settings_only_the_first_to_finish_counts(fleet, out):
    detector, find = ColourDetector(), ColourDetector().find
    detector.find = lambda image: anonymise(fleet / "day0/ride1", out, pipeline(fps=2)) and find(image)
    with pytest.raises(KlAnonError, match=r"fps 2.0 \(now None\)"):
        anonymise(fleet / "day0/ride0", out, pipeline(detector))
    assert not (out / "ride0").exists()


@pytest.mark.parametrize("fault", ["input", "output", "ledger"])
def test_a_result_is_replaced_only_when_that_is_asked_for(kl_anon, tmp_path, fleet, out, fault):
    command, ride = ("run", fleet, "-o", out, *PLAIN), "fleet/day0/ride0"
    kl_anon(*command)
    drop_a_frame(out)
    drop_a_frame(out, apply=False)
    shutil.rmtree((tmp_path if fault == "input" else out) / ride)
    if fault == "input":
        write_bag(tmp_path / ride, {"/front": pictures(1)})
    elif fault == "ledger":
        (out / f"ledger/{ride}.sqlite").unlink()
        shutil.rmtree(out / "review_required" / ride)
    kept = content(out / "fleet"), (out / "ledger/corrections.jsonl").read_text()
    refused = kl_anon(*command)
    assert refused.status == 1 and "--redo" in refused.err and report_in(out)["failed"][0]["name"] == ride
    assert (content(out / "fleet"), (out / "ledger/corrections.jsonl").read_text()) == kept

    assert "1 written, 1 done already, 0 failed" in kl_anon(*command, "--redo").out
    kl_anon("run", fleet, "-o", "fresh", *PLAIN)
    assert outstanding(out)[1] == 0
    (out / "ledger/corrections.jsonl").unlink()
    assert content(out) == content(tmp_path / "fresh")


def test_the_report_tells_of_a_jobs_only_recording_while_its_input_differs(kl_anon, tmp_path, out):
    photos = write_stills(tmp_path / "ride", [scene()])
    assert kl_anon("run", photos, "-o", out).status == 0
    assert kl_anon("run", write_stills(photos, [scene(9, seed=1)]), "-o", out).is_refusal("input has changed")
    [failed] = report_in(out)["failed"]
    assert failed["name"] == "ride" and "input has changed" in failed["reason"]
    assert "1 recording failed" in (out / "report.html").read_text()
    assert kl_anon("run", write_stills(photos, [scene()]), "-o", out).status == 0 and not report_in(out)["failed"]


def test_a_file_that_is_there_is_never_overwritten(kl_anon, tmp_path, out):
    assert kl_anon("run", write_stills(tmp_path / "a", [scene()]), "-o", out).status == 0
    (out / "high_confidence/1.png").write_text("mine")
    before = snapshot(out / "high_confidence")
    assert kl_anon("run", write_stills(tmp_path / "b", {"1.png": scene(9)}), "-o", out).is_refusal(
        "1.png is there already"
    )
    assert snapshot(out / "high_confidence") == before and report_in(out)["failed"][0]["name"] == "b"


def test_a_damaged_ledger_is_one_failure(kl_anon, fleet, out):
    kl_anon("run", fleet, "-o", out)
    (out / "ledger/fleet/day0/ride0.sqlite").write_bytes(b"no database" * 99)
    assert kl_anon("run", fleet, "-o", out).status == 1
    assert [len(report_in(out)[part]) for part in ("failed", "recordings")] == [1, 1]


def test_a_review_that_was_cut_off_is_finished_first(kl_anon, fleet, out):
    kl_anon("run", fleet, "-o", out)
    (out / ".unfinished/review").mkdir(parents=True)
    (out / ".unfinished/review/moves.json").write_text("[]")
    assert kl_anon("run", fleet, "-o", out).is_refusal("kl-anon review --apply")
    assert kl_anon("review", out, "--apply").status == kl_anon("run", fleet, "-o", out).status == 0


def test_a_ledger_that_lacks_later_facts_and_settings_counts_as_finished(kl_anon, fleet, out):
    ride = fleet / "day0/ride0"
    kl_anon("run", ride, "-o", out, *PLAIN)
    report = report_in(out)
    (out / "qc_summary_report.json").write_text(json.dumps({"recordings": report["recordings"]}))
    with closing(sqlite3.connect(out / "ledger/ride0.sqlite")) as ledger, ledger:
        ledger.execute("DELETE FROM facts WHERE name IN ('digest', 'source_stamp')")
        ledger.execute("UPDATE facts SET value = json_remove(value, '$.max_gap') WHERE name = 'settings'")
    assert "1 done already" in kl_anon("run", ride, "-o", out, *PLAIN).out
    assert report_in(out)["counts"] == report["counts"]
    (ride / "notes.txt").write_text("new")
    assert kl_anon("run", ride, "-o", out, *PLAIN).is_refusal("input has changed")
