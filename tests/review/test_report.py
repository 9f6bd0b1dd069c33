import base64
import json
import re
import sqlite3
import time
from contextlib import closing

import numpy as np
import pytest

from kl_anon_core import cli
from kl_anon_core.detections import Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted, RgbPicture
from kl_anon_core.media.recording import Account, Plan
from kl_anon_core.report.page import render_page
from kl_anon_core.report.writing import write_report
from kl_anon_core.settings import load_settings
from kl_anon_core.store import draft as drafting
from kl_anon_core.store import provenance
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.output import claim
from tests.bags import building as b
from tests.review import street
from tests.review.street import COUNT, PEAK, outstanding, report_of

# Files of format 1. These texts never change: a new format gets new ones beside them.
LEDGER_1 = """
PRAGMA user_version = 1;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE frames (
    stream TEXT NOT NULL, number INTEGER NOT NULL, stamp_ns INTEGER, name TEXT NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, detections TEXT NOT NULL,
    masks TEXT, verdict TEXT, still TEXT, PRIMARY KEY (stream, number));
INSERT INTO facts VALUES ('name', '"ride"'), ('source', '"/gone/ride"'), ('notes', '[]'),
    ('settings', '{"profile": "fast", "redaction": "solid", "a_setting_that_is_no_more": 1}'),
    ('models', '[{"role": "context", "name": "facebook/detr-resnet-50", "sha256": "00"}]'),
    ('plan', '[{"name": "/cam", "type": "sensor_msgs/msg/Image", "action": "redact", "count": 2, "note": ""}]'),
    ('identifiers_left', '["GNSS: /fix"]'), ('streams', '{"/cam": {"read": 2, "written": 1, "left_out": {"x": 1}}}');
INSERT INTO frames VALUES ('/cam', 1, 5000, '', 64, 48,
    '{"boxes":[[1.5,2,9,8]],"scores":[0.5],"labels":["plate"],"origins":["part_finder"],"rejected":[false],
      "tracks":[3],"carriers":[-1]}', '[[0, 1, 11, 9]]',
    '{"flags": [{"reason": "a_new_doubt", "box": [20, 20, 40, 40], "risk": 0.6, "track": 4}],
      "paper_vehicle_findings": 1, "paper_person_findings": 0}', NULL);
"""
CORRECTIONS_1 = """\
{"format": 1, "id": 1, "at": "2027-01-02T09:00:00+00:00", "kind": "drop", "recording": "ride", "stream": "/cam", \
"frames": [1], "events": ["dc61520e-1-0"]}
{"format": 1, "id": 2, "at": "2027-01-02T09:00:01+00:00", "kind": "undo", "undoes": 1}
{"format": 1, "id": 3, "at": "2027-01-02T09:00:02+00:00", "by": "Ada", "kind": "approve", "recording": "ride", \
"stream": "/cam", "frames": [1], "events": ["dc61520e-1-0"]}
"""
REPORT_1 = """{
"schema_version": 1, "kl_anon_version": "0.1.0", "written_at": "2027-01-02T09:00:00+00:00",
"verdict": "review_required",
"counts": {"frames": 1, "masks": 1, "flagged_frames": 1, "paper_vehicle_findings": 1, "paper_person_findings": 0,
  "paper_flagged_frames": 1, "events": 1, "decided_events": 0,
  "messages_read": 2, "messages_written": 1, "messages_left_out": 1},
"recordings": [{"name": "ride", "notes": [], "identifiers_left": ["GNSS: /fix"], "files_written": [], "review": [],
  "settings": {"profile": "fast"}, "counts": {"frames": 1},
  "models": [{"role": "context", "name": "facebook/detr-resnet-50", "sha256": "00"}],
  "plan": [{"name": "/cam", "type": "sensor_msgs/msg/Image", "action": "redact", "count": 2, "note": ""}],
  "streams": {"/cam": {"read": 2, "written": 1, "left_out": {"x": 1}}},
  "cameras": [{"stream": "/cam", "frames": 1, "masks": 1, "first_stamp_ns": 5000, "last_stamp_ns": 5000,
    "timeline": {"masks": [1.0], "open_events": [1], "open_risk": [0.6], "decided_risk": [0.0]}}],
  "events": [{"id": "dc61520e-1-0", "stream": "/cam", "reason": "a_new_doubt", "risk": 0.6, "frame": 1,
    "stamp_ns": 5000, "box": [20, 20, 40, 40], "track": 4, "still": null, "frames": [1], "decision": null}]}]}"""


def holds(new, old):
    """New fields may be added."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items() if key not in ("written_at", "kl_anon_version"))
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_files_of_format_1_stay_readable(tmp_path):
    (tmp_path / "ledger").mkdir()
    with closing(sqlite3.connect(tmp_path / "ledger/ride.sqlite")) as database:
        database.executescript(LEDGER_1)
    with closing(Ledger(tmp_path / "ledger/ride.sqlite")) as ledger:
        [entry] = ledger.entries()
    found = entry.findings.detections
    assert (found.boxes.tolist(), entry.masks.tolist()) == ([[1.5, 2, 9, 8]], [[0, 1, 11, 9]])
    assert (found.labels[0], found.origins[0], found.tracks[0]) == (Label.PLATE, Origin.PART_FINDER, 3)

    assert cli.main(["review", str(tmp_path), "--apply", "--strict"]) == 3
    assert holds(report_of(tmp_path), json.loads(REPORT_1))
    assert "A new doubt" in render_page(json.loads(REPORT_1), tmp_path)

    (tmp_path / "ledger/corrections.jsonl").write_text(CORRECTIONS_1)
    assert outstanding(tmp_path) == (0, 1)
    assert cli.main(["review", str(tmp_path), "--apply", "--strict"]) == 0
    assert "by Ada" in (tmp_path / "report.html").read_text()


def test_a_later_format_or_another_file_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "later")) as database:
        database.execute("PRAGMA user_version = 2")
    (tmp_path / "other").write_text("no database " * 20)
    for name, message in ("later", "has ledger format 2"), ("other", "is no ledger"):
        with pytest.raises(KlAnonError, match=message):
            Ledger(tmp_path / name)


def test_an_event_is_shown_by_its_riskiest_frame_with_one_still(tmp_path, monkeypatch):
    writes, write = [], drafting.write_still
    monkeypatch.setattr(drafting, "write_still", lambda *arguments: writes.append(write(*arguments)))
    [recording] = street.run(street.write("mcap", tmp_path), tmp_path / "out")["recordings"]
    [event] = recording["events"]
    assert (event["frame"], event["risk"], event["frames"]) == (PEAK, 0.9, list(range(COUNT)))
    assert list((tmp_path / "out").rglob("*.jpg")) == [tmp_path / "out" / event["still"]] and len(writes) == 1
    still = b.decompress((tmp_path / "out" / event["still"]).read_bytes())
    assert street.shows(still, PEAK, street.plate(PEAK)) and not street.shows(still, PEAK, street.SIGN)
    [crop] = re.findall(r'base64,([^"]+)', (tmp_path / "out/report.html").read_text())
    assert (b.decompress(base64.b64decode(crop))[..., 2] > 200).mean() > 0.3  # mostly the blue car


def test_a_still_gives_way_to_a_much_later_riskier_one(tmp_path):
    with claim(tmp_path) as folder, folder.draft("ride", load_settings(device="cpu"), []) as draft:
        for index, risk in enumerate([0.5, 0.4, 0.4, 0.4, 0.4, 0.8, 0.4]):
            frame = FrameId("/cam", index, index * 10**9)
            draft.ledger.add(Findings(frame, (128, 96)))
            redacted = Redacted(frame, RgbPicture(b.scenes(1)[0]), np.zeros((0, 4)))
            draft.add_frame(redacted, Verdict(frame, (Flag("doubt", (1, 1, 9, 9), risk, 1),)))
        draft.store_totals(Plan(()), Account())
    assert [path.name for path in tmp_path.rglob("*.jpg")] == ["0000005.jpg"]


def test_the_reports_hold_no_path_of_the_machine(tmp_path, monkeypatch):
    detect = street.Colours.detect

    def fail_once(self, images):
        if np.array_equal(images[0], street.picture(3)):
            raise OSError(f"cannot open '{tmp_path}/my cache/weights.bin'")
        return detect(self, images)

    monkeypatch.setattr(street.Colours, "detect", fail_once)
    photos = street.write("photos", tmp_path)
    street.run(list(photos.iterdir()), tmp_path / "out", context_model=str(tmp_path / "models" / "mine"))
    for name in "report.html", "qc_summary_report.json":
        text = (tmp_path / "out" / name).read_text()
        assert "weights.bin" in text and "colours" in text and "mine" in text
        assert not any(word in text for word in (tmp_path.name, "/home/ada", "my cache"))


def test_a_large_source_is_sampled_and_not_read_whole(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(200 << 30)
    start, before = time.process_time(), provenance.fingerprint(tmp_path / "large")
    assert time.process_time() - start < 10
    with (tmp_path / "large").open("r+b") as file:
        file.write(b"changed")
    assert provenance.fingerprint(tmp_path / "large")["sample_sha256"] != before["sample_sha256"]


def write_long_recording(folder, frames):
    """Two cameras at 14 Hz, each with a new event in every 200 frames."""
    part = Detections.of([[100, 100, 130, 110]] * 4, 0.9, Label.PLATE, Origin.PART_FINDER)
    masks, pictures = np.array([[95, 95, 135, 115]] * 4), [RgbPicture(street.picture(index)) for index in range(COUNT)]
    with claim(folder) as claimed:
        with claimed.draft("ride", load_settings(device="cpu"), []) as draft:
            for number in range(frames):
                index, track = number // 2, number // 400
                frame = FrameId(f"/camera_{number % 2}", index, index * 72_000_000)
                flags = [Flag("possible_plate", street.car(track % COUNT), 0.3 + track * 37 % 70 / 100, track)]
                draft.ledger.add(Findings(frame, (street.WIDTH, street.HEIGHT), part))
                draft.add_frame(
                    Redacted(frame, pictures[track % COUNT], masks), Verdict(frame, flags * (index % 200 < 40))
                )
            draft.store_totals(Plan(()), Account())
        start = time.process_time()
        return write_report(claimed), time.process_time() - start


def test_the_report_of_a_long_recording_is_small_and_quick(tmp_path):
    report, seconds = write_long_recording(tmp_path, 100_000)
    assert (report["counts"]["frames"], report["counts"]["events"]) == (100_000, 500)
    page = (tmp_path / "report.html").read_text()
    assert len(page) < 2_000_000 and page.count("<img") == 48 and "200 more events" in page
    assert (tmp_path / "qc_summary_report.json").stat().st_size < 1_000_000
    assert seconds < 15
