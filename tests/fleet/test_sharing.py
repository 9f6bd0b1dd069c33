"""Recordings whose files would have the same name. No write replaces another recording's file."""

import shutil
from functools import partial

import pytest

from kl_anon_core import KlAnonError, anonymise
from kl_anon_core.review import views
from kl_anon_core.review.session import open_review
from kl_anon_core.store.output import Output
from kl_anon_core.store.owners import Owners
from tests.bags.reading import snapshot
from tests.core.stand_ins import pipeline, report_in, scene, stills_in, write_bag, write_recording, write_stills
from tests.fleet.fleets import pictures
from tests.review.street import outstanding
from tests.review.test_applying import assert_hashes_hold

PLAIN, FLAGGED = scene(), pictures(0, 1)[0]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(out):
    return partial(anonymise, out=out, settings=pipeline(review_risk=0))


def files_of(out, name):
    [recording] = (one for one in report_in(out)["recordings"] if one["name"] == name)
    return {file["path"]: (out / file["path"]).read_bytes() for file in recording["files_written"]}


def decide(out, name, deed):
    with open_review(out, only=[name]) as session:
        events = [event["id"] for event in views.overall(session)["events"]]
        if deed == "remove":
            session.remove(0, 0, views.frame(session, 0, 0)["masks"][0]["row"])
        elif deed == "draw":
            session.draw(0, 0, (120, 50, 310, 230), events[0])
        else:
            getattr(session, deed)(0, events[0] if deed == "approve" else 0)
        session.apply()


@pytest.mark.parametrize("first_release", [False, True])
@pytest.mark.parametrize(("name", "deed"), [("tue", "draw"), ("tue", "approve"), ("tue", "drop"), ("mon", "remove")])
def test_a_review_leaves_another_recordings_photo_alone(tmp_path, out, run, monkeypatch, name, deed, first_release):
    run(write_stills(tmp_path / "mon", {"1.jpg": PLAIN}))
    with monkeypatch.context() as patch:
        if first_release:  # which took a name for free if it was so under the photo's own verdict
            patch.setattr(Owners, "place_for", lambda _, recording, wanted, stills: wanted)
        run(write_stills(tmp_path / "tue", {"1.jpg": FLAGGED}))
    assert [*files_of(out, "tue")] == ["review_required/1.jpg" if first_release else "review_required/tue/1.jpg"]
    other = "mon" if name == "tue" else "tue"
    before = files_of(out, other)
    decide(out, name, deed)
    assert files_of(out, other) == before and len(files_of(out, name)) == (deed != "drop")
    assert outstanding(out) == (2 * (deed == "remove"), 0)
    assert_hashes_hold(out)
    assert not run(tmp_path / "mon")["failed"] and not run(tmp_path / "tue")["failed"]


def test_photos_of_one_name_are_all_kept(tmp_path, out, run):
    inputs = [write_stills(tmp_path / day, {"1.png": scene(at), "2.png": scene(at)}) for at, day in enumerate("ab")]
    for source in *inputs, inputs[1] / "1.png":
        run(source)
    assert sorted(stills_in(out)) == ["1.png", "1.png-2/1.png", "2.png", "b/1.png", "b/2.png"]
    assert_hashes_hold(out)


def test_a_photo_that_was_taken_away_keeps_its_name(tmp_path, out, run):
    run(write_stills(tmp_path / "mon", [PLAIN]))
    (out / "high_confidence/0.png").unlink()
    run(write_stills(tmp_path / "tue", [scene(9)]))
    run(tmp_path / "mon", redo=True)
    assert sorted(stills_in(out)) == ["0.png", "tue/0.png"]
    assert_hashes_hold(out)


def test_mending_a_photo_that_the_first_release_replaced_keeps_the_other(tmp_path, out, run, monkeypatch):
    run(write_stills(tmp_path / "mon", [PLAIN]))
    (out / "high_confidence/0.png").unlink()
    with monkeypatch.context() as patch:
        patch.setattr(Owners, "place_for", lambda _, recording, wanted, stills: wanted)
        run(write_stills(tmp_path / "tue", [scene(9, seed=1)]))
    before = files_of(out, "tue")
    decide(out, "mon", "drop")
    write_stills(tmp_path / "mon", [scene(3)])
    run(tmp_path / "mon", redo=True)
    assert files_of(out, "tue") == before and [*files_of(out, "mon")] == ["high_confidence/mon/0.png"]


def test_a_redo_that_is_refused_keeps_the_earlier_result_and_its_review(tmp_path, out, run):
    run(write_stills(tmp_path / "mon", [FLAGGED]))
    decide(out, "mon", "approve")
    (out / "high_confidence/1.png").write_text("mine")
    before = snapshot(out / "high_confidence"), (out / "ledger/corrections.jsonl").read_text()
    with pytest.raises(KlAnonError, match="is there already"):
        run(write_stills(tmp_path / "mon", [FLAGGED, PLAIN]), redo=True)
    assert (snapshot(out / "high_confidence"), (out / "ledger/corrections.jsonl").read_text()) == before


@pytest.fixture
def namesakes(tmp_path):
    """A bag and a tree of one name."""
    (tmp_path / "b/ride").mkdir(parents=True)
    write_recording("video", tmp_path / "b/ride", [PLAIN] * 2)
    return write_bag(tmp_path / "ride", {"/front": [PLAIN] * 2}), tmp_path / "b/ride"


def test_a_tree_does_not_lend_its_folder_to_a_bag(out, run, namesakes):
    run(namesakes[1])
    before = snapshot(out / "ride")
    with pytest.raises(KlAnonError, match="folder of other recordings"):
        run(namesakes[0])
    assert snapshot(out / "ride") == before


def test_a_bag_does_not_lend_its_folder_to_another_recording(tmp_path, out, run, namesakes):
    run(namesakes[0])
    before = snapshot(out / "ride")
    twin = shutil.copy(namesakes[1] / "ride.mp4", tmp_path / "b")
    with pytest.raises(KlAnonError, match="ride in the output is another recording"):
        run([namesakes[1] / "ride.mp4", twin])  # which are told apart by their folders
    assert snapshot(out / "ride") == before


def test_a_review_keeps_what_the_first_release_put_into_a_bags_folder(out, run, namesakes, monkeypatch):
    monkeypatch.setattr(Output, "_check_apart", lambda *_: None)
    for source in reversed(namesakes):
        run(source)
    before = files_of(out, "ride/ride.mp4")
    with open_review(out) as session:
        session.drop([stream for _, stream in session.cameras].index("/front"), 0)
        session.apply()
    assert files_of(out, "ride/ride.mp4") == before and report_in(out)["counts"]["frames"] == 3
