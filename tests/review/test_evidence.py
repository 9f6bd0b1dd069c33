"""The verdict, the bounds, the spot check's sample and the merging of flags."""

import shutil
from math import comb

import pytest

from kl_anon_core import cli
from kl_anon_core.detections import Flag, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.report.bounds import interval, sample_needed, upper_bound
from kl_anon_core.report.verdict import verdict_of
from kl_anon_core.review.session import open_review
from kl_anon_core.store.events import Events
from tests.core.conftest import kl_anon  # noqa: F401
from tests.core.stand_ins import scene, write_stills
from tests.review import square
from tests.review.square import POSTER
from tests.review.street import report_of


@pytest.mark.parametrize(("count", "of"), [(0, 1), (0, 299), (1, 5), (3, 300), (40, 100), (99, 100)])
def test_the_bound_is_the_share_at_which_so_few_have_a_chance_of_five_percent(count, of):
    share = upper_bound(count, of)
    assert sum(comb(of, k) * share**k * (1 - share) ** (of - k) for k in range(count + 1)) == pytest.approx(0.05)


def test_intervals_and_sample_sizes():
    assert interval(5, 10) == pytest.approx((0.187086, 0.812914), abs=1e-6)
    assert interval(10, 10) == pytest.approx((0.025**0.1, 1)) and interval(0, 10)[0] == 0
    for count, bound in (0, 0.01), (1, 0.01), (7, 0.2), (0, 0.99), (0, 1e-6):
        needed = sample_needed(count, bound)
        assert upper_bound(count, needed) <= bound < upper_bound(count, needed - 1)


def sample(session, count, is_leak=False):
    numbers = []
    for _ in range(count):
        camera, position = session.sampler.next_place()
        subject, stream = session.cameras[camera]
        numbers.append(subject.overview.cameras[stream].numbers[position])
        session.sampler.answer((camera, position), is_leak, "Ada")
    return numbers


def test_a_seed_gives_one_sample_through_restarts_and_drops(tmp_path):
    out = square.run(tmp_path, count=12)
    with open_review(shutil.copytree(out, tmp_path / "copy")) as session:
        session.sampler.start(0.01, 3)
        order = sample(session, 12)
        assert sorted(order) == [*range(12)] != order and session.sampler.next_place() is None
        session.sampler.start(0.01, 4)
        assert sample(session, 12) != order
    assert [one["seed"] for one in report_of(tmp_path / "copy")["spot_check"]["earlier_checks"]] == [3]
    with open_review(out) as session:
        session.sampler.start(0.01, 3)
        with pytest.raises(KlAnonError, match="not the frame"):
            session.sampler.answer((0, order[1]), False, "")
        assert sample(session, 3) == order[:3]
        session.drop(0, order[5])
        session.apply()
    with open_review(out) as session:
        assert sample(session, 8) == order[3:5] + order[6:]


def test_a_leak_is_closed_only_by_a_box_in_its_own_frame_or_a_second_look(tmp_path):
    out = square.run(tmp_path, count=4)
    with open_review(out) as session:
        session.sampler.start(0.01, 1)
        first, second = sample(session, 2, is_leak=True)
        assert report_of(out)["verdict"] == "review_required"
        assert second in session.draw(0, first, POSTER).frames
        session.apply()
        assert verdict_of(out).open_leaks == 1
        session.sampler.clear("drive", square.TOPIC, second)
    assert (report_of(out)["verdict"], report_of(out)["spot_check"]["leaks"]) == ("high_confidence", 2)


def test_run_and_review_agree_on_a_saved_mask_and_on_a_drop(tmp_path, kl_anon):  # noqa: F811
    photos, out = tmp_path / "photos", tmp_path / "out"
    write_stills(photos, [scene(seed=seed) for seed in range(3)])

    def statuses():
        return kl_anon("run", photos, "-o", out, "--strict").status, cli.main(["review", str(out), "--strict"])

    assert statuses() == (0, 0)
    with open_review(out) as session:
        session.draw(0, 0, (5, 5, 40, 40))
        session.drop(0, 1)
    assert statuses() == (3, 3) and "hold the corrections" not in (out / "report.html").read_text()
    assert cli.main(["review", str(out), "--apply"]) == 0 and statuses() == (0, 0)


def test_flags_of_one_head_are_one_event_although_its_track_breaks():
    events = Events()
    for index in range(6):
        own = Flag("possible_head", (100 + 8 * index, 50, 120 + 8 * index, 74), 0.6, 10 + index)
        beside = Flag("possible_head", (122 + 8 * index, 50, 142 + 8 * index, 74), 0.6, 2)
        parked = Flag("vehicle_without_plate_mask", (0, 0, 90, 60), 0.6, 20 + index)
        events.update(Verdict(FrameId("/cam", index, index * 300_000_000), (own, beside, parked)))
    assert [len(event.frames) for event in events.all] == [6, 6] + [1] * 6
