"""A run with another style on a finished output."""

import os
import shutil

import pytest

from kl_anon_core import KlAnonError, anonymise
from kl_anon_core.detect import stage
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.models import ModelInfo
from kl_anon_core.review.session import open_review
from kl_anon_core.run import restyling
from tests.bags.reading import snapshot
from tests.core.stand_ins import (
    COLOURS,
    ColourDetector,
    covered,
    entries_in,
    pictures_in,
    pipeline,
    read,
    report_in,
    scene,
    shows,
    stills_in,
    write_recording,
    write_stills,
)
from tests.fleet.fleets import FRAMES, PLAIN, content, pictures, write_fleet
from tests.review.test_applying import assert_hashes_hold

PERSON, LARGE_HEAD = (100, 20, 150, 200), (120, 20, 220, 120)
every_kind = pytest.mark.parametrize("kind", ["stills", "video", "bag"])


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


class Unused(ColourDetector):
    def find(self, image):
        raise KeyboardInterrupt


def footage(out):
    return {name: data for name, data in content(out).items() if not name.startswith(("ledger", "qc_", "report."))}


def masks_in(out):
    return [sorted(entry.masks.tolist()) for entry in entries_in(out)]


@pytest.mark.parametrize("kind", ["stills", "video", "bag", "video --stills"])
def test_each_style_comes_out_as_from_a_new_run_without_a_detector(kl_anon, tmp_path, out, monkeypatch, kind):
    kind, *flags = kind.split()
    command = "run", write_recording(kind, tmp_path, pictures(0)), *PLAIN, *flags
    styles = ["--redaction", "solid"], ["--head-padding", 0.4, "--mask-shape", "rectangle"], ["--plate-padding", 0, 0]
    for at, style in enumerate([*styles, []]):
        assert kl_anon(*command, *style, "-o", f"new{at}").status == 0
    assert kl_anon(*command, "-o", out).status == 0
    monkeypatch.setattr(stage, "Finder", None)
    for at, style in enumerate([*styles, []]):
        done, new = kl_anon(*command, *style, "-o", out), tmp_path / f"new{at}"
        assert done.status == 0 and "drawing its masks again" in done.err
        assert footage(out) == footage(new) and masks_in(out) == masks_in(new)
        assert report_in(out)["recordings"] == report_in(new)["recordings"]
        before = snapshot(out)
        assert "1 done already" in kl_anon(*command, *style, "-o", out).out and snapshot(out) == before


@every_kind
def test_the_review_is_kept_whether_applied_or_not(kl_anon, tmp_path, out, kind):
    source, solid = write_recording(kind, tmp_path, pictures(0)), ["--redaction", "solid", "--head-padding", 0.3]
    for folder, style in (out, []), (tmp_path / "new", solid):
        assert kl_anon("run", source, "-o", folder, *PLAIN, *style).status == 0
        with open_review(folder) as session:
            session.approve(0, report_in(folder)["recordings"][0]["events"][0]["id"])
            session.draw(0, 3, (8, 200, 40, 232))
            session.remove(0, 0, 0)
            session.drop(0, 5)
            session.apply()
            session.drop(0, 6)
    assert kl_anon("run", source, "-o", out, *PLAIN, *solid).status == 0
    for frames in FRAMES - 1, FRAMES - 2:
        [restyled], [new] = (report_in(folder)["recordings"] for folder in (out, tmp_path / "new"))
        assert restyled["events"] == new["events"] and restyled["counts"]["frames"] == frames
        assert any(event["decision"] == "approved" for event in restyled["events"])
        assert footage(out) == footage(tmp_path / "new") and covered(masks_in(out)[3])[200:232, 8:40].all()
        assert_hashes_hold(out)
        assert kl_anon("review", out, "--apply").status == kl_anon("review", "new", "--apply").status == 0


class Blinking(ColourDetector):
    """It overlooks the person in some frames."""

    def __init__(self):
        super().__init__()
        self.calls = 0

    def find(self, image):
        found, self.calls = super().find(image), self.calls + 1
        return found[found.labels != Label.PERSON] if self.calls in (4, 5) else found


@pytest.mark.parametrize("kind", ["video", "bag"])
def test_people_can_be_hidden_afterwards_also_where_they_were_overlooked(tmp_path, out, kind):
    frames = [scene(2 * at, marks=[(COLOURS[Label.PERSON], PERSON)]) for at in range(FRAMES)]
    source = write_recording(kind, tmp_path, frames)
    anonymise(source, tmp_path / "new", pipeline(Blinking(), hide="person"))
    anonymise(source, out, pipeline(Blinking()))
    plain = masks_in(out)
    for _ in range(2):
        anonymise(source, out, pipeline(Unused(), hide="person"))
        assert masks_in(out) == masks_in(tmp_path / "new")
        assert not any(shows(picture, COLOURS[Label.PERSON]) for picture in pictures_in(out))
        people = (one.findings.detections for one in entries_in(out))
        assert len({track for found in people for track in found.tracks[found.labels == Label.PERSON]}) == 1
        with pytest.raises(KlAnonError, match="made with hide person; give that again"):
            anonymise(source, out, pipeline(Unused()))
        anonymise(source, out, pipeline(Unused(), hide=""))
        assert masks_in(out) == plain


class Fringes(ColourDetector):
    """As a recheck: any of a head's colour is a head, somewhat larger than it was first taken to be."""

    def __init__(self, _settings, _like):
        super().__init__()
        self.models = [ModelInfo("recheck", "fringes", "00")]

    def find(self, image):
        left, top, _, bottom = LARGE_HEAD
        boxes = [(left - 20, top, left + 8, bottom)] * shows(image, COLOURS[Label.HEAD])
        return Detections.of(boxes, 0.9, Label.HEAD, Origin.PART_FINDER)


@every_kind
def test_what_smaller_masks_uncover_is_flagged(kl_anon, tmp_path, out, monkeypatch, kind):
    monkeypatch.setattr(stage, "Recheck", Fringes)
    frames = [scene(head=None, marks=[(COLOURS[Label.HEAD], LARGE_HEAD)])] * 2
    command = "run", write_recording(kind, tmp_path, frames), "-o", out, "--recheck", "--strict"
    assert kl_anon(*command).status == 0
    assert kl_anon(*command, "--head-padding", 0).status == 3
    events = report_in(out)["recordings"][0]["events"]
    assert {event["reason"] for event in events} == {"mask_shrunk"}
    assert all(shows(read(out / event["still"])) for event in events)
    assert all("review_required" in path.parts for path in stills_in(out).values())
    assert_hashes_hold(out)


@every_kind
@pytest.mark.parametrize("fault", [KeyboardInterrupt, MemoryError])
def test_a_fault_midway_changes_nothing(tmp_path, out, monkeypatch, kind, fault):
    source, redraw = write_recording(kind, tmp_path, pictures(0)), restyling.redraw

    def failing(frame, *more):
        if frame.id.index == 5:
            raise fault
        return redraw(frame, *more)

    anonymise(source, out, pipeline())
    before = footage(out), masks_in(out), report_in(out)["recordings"]
    monkeypatch.setattr(restyling, "redraw", failing)
    with pytest.raises((KeyboardInterrupt, KlAnonError)):
        anonymise(source, out, pipeline(redaction="solid"))
    assert (footage(out), masks_in(out), report_in(out)["recordings"]) == before


def test_a_kill_before_any_rename_can_be_resumed(kl_anon, tmp_path, out, monkeypatch):
    fleet, states, rename = write_fleet(tmp_path / "fleet", 1), [], os.rename
    write_stills(fleet / "photos", pictures(3, 1))
    command = "run", fleet, *PLAIN, "--redaction", "solid", "-o"
    assert kl_anon("run", fleet, *PLAIN, "-o", out).status == 0

    def after_a_copy(*paths):
        states.append(shutil.copytree(out, tmp_path / f"state{len(states)}"))
        rename(*paths)

    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", after_a_copy)
        assert "2 written" in kl_anon(*command, out).out and len(states) > 8
    for state in states:
        assert kl_anon(*command, state).status == 0 and content(state) == content(out), state


def test_a_changed_input_is_not_drawn_on_with_the_old_boxes(kl_anon, tmp_path, out):
    photos = write_stills(tmp_path / "ride", [scene()])
    assert kl_anon("run", photos, "-o", out).status == 0
    before = footage(out)
    assert kl_anon("run", write_stills(photos, [scene(50)]), "-o", out, "--redaction", "solid").is_refusal("changed")
    assert footage(out) == before
