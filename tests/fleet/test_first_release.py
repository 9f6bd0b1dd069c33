"""An output folder that the first release wrote with its default settings and models."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from kl_anon_core import KlAnonError, anonymise, cli, load_settings
from kl_anon_core.detect import stage
from kl_anon_core.review import views
from kl_anon_core.review.session import open_review
from kl_anon_core.store.output import claim
from tests.bags import building
from tests.bags.reading import payloads, rows, snapshot
from tests.core.stand_ins import covered, entries_in, report_in
from tests.review.test_applying import assert_hashes_hold

CAMERA, BOX = "/camera/image/compressed", (10, 100, 60, 150)


@pytest.fixture
def stored(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("first_release"), tmp_path / "stored")
    return folder / "sample_bag", folder / "out"


def contrasts(bag):
    """Within the box, frame by frame."""
    left, top, right, bottom = BOX
    files = (building.deserialise(building.COMPRESSED, data).data for data in payloads(bag, CAMERA))
    return [building.decompress(file)[top:bottom, left:right, 1].std() for file in files]


def test_it_is_done_already_and_stays_as_it_is(stored, monkeypatch, capsys):
    bag, out = stored
    before = snapshot(out)
    monkeypatch.setattr(stage, "Finder", None)  # no model is needed
    monkeypatch.setattr("kl_anon_core.settings.loading.has_cuda", lambda: False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert cli.main(["run", str(bag), "-o", str(out)]) == 0
    assert "0 written, 1 done already, 0 failed" in capsys.readouterr().out
    assert cli.main(["review", str(out), "--strict"]) == 0
    assert snapshot(out) == before


def test_files_that_it_was_putting_in_place_when_it_was_killed_arrive(stored):
    _, out = stored
    before = snapshot(out / "sample_bag")
    (out / ".unfinished/whole").mkdir(parents=True)
    (out / "ledger").rename(out / ".unfinished/whole/ledger")
    with claim(out) as output:
        assert output.holds("sample_bag")
    (out / ".unfinished/review/new").mkdir(parents=True)
    (out / "sample_bag").rename(out / ".unfinished/review/new/sample_bag")
    (out / ".unfinished/review/moves.json").write_text('[[".unfinished/review/new/sample_bag", "sample_bag"]]')
    with open_review(out):
        assert snapshot(out / "sample_bag") == before
    assert_hashes_hold(out)


def test_a_further_recording_joins_it_with_the_models_of_today(stored):
    bag, out = stored
    before = snapshot(out / bag.name)
    report = anonymise([bag, shutil.copytree(bag, bag.with_name("later"))], out, load_settings(device="cpu"))
    roles = {one["name"]: {model["role"] for model in one["models"]} for one in report["recordings"]}
    assert "context" in roles["sample_bag"] and roles["later"] == {"part_finder", "recheck"}
    assert snapshot(out / bag.name) == before
    with pytest.raises(KlAnonError, match="head_threshold"):
        anonymise(bag, out, load_settings(device="cpu", head_threshold=0.9))


@pytest.mark.parametrize("has_source", [True, False])
def test_it_can_be_reviewed(stored, has_source):
    bag, out = stored
    before, earlier = contrasts(out / bag.name), report_in(out)["recordings"][0]
    with open_review(out, [bag] * has_source) as session:
        assert building.decompress(session.picture(0, 2)).shape == (180, 320, 3)
        assert sum(len(views.frame(session, 0, at)["masks"]) for at in range(3)) == earlier["counts"]["masks"] == 19
        session.draw(0, 0, BOX)
        session.drop(0, 2)
        assert session.apply() == 2
    after, [recording] = contrasts(out / bag.name), report_in(out)["recordings"]
    assert len(after) == 2 and after[0] < before[0] / 2
    assert rows(out / bag.name, "/temperature") == rows(bag, "/temperature")
    assert recording["review"][0]["rendered_from"] == ("source" if has_source else "anonymised output")
    assert (recording["settings"], recording["models"]) == (earlier["settings"], earlier["models"])
    assert_hashes_hold(out)


def test_it_takes_another_style_and_keeps_its_shapes_unless_others_are_named(stored, monkeypatch):
    bag, out = stored
    monkeypatch.setattr(stage, "Finder", None)
    masks = [entry.masks.tolist() for entry in entries_in(out)]
    anonymise(bag, out, load_settings(device="cpu", redaction="solid"))
    assert [entry.masks.tolist() for entry in entries_in(out)] == masks
    for data, own in zip(payloads(out / bag.name, CAMERA), masks, strict=True):
        picture = building.decompress(building.deserialise(building.COMPRESSED, data).data)
        assert picture[covered(own, (320, 180))].mean() < 10
    assert_hashes_hold(out)
    before = snapshot(out)
    anonymise(bag, out, load_settings(device="cpu", redaction="solid"))
    with pytest.raises(KlAnonError, match=r"hide: sample_bag was made by release 0\.1"):
        anonymise(bag, out, load_settings(device="cpu", hide="person"))
    assert snapshot(out) == before
    [recording] = anonymise(bag, out, load_settings(device="cpu", head_padding=0.5))["recordings"]
    assert recording["masked_area"]["mean"] > np.mean([covered(own, (320, 180)).mean() for own in masks])
