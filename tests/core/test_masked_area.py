"""The masked area in the reports, and the flag on a frame in which it jumps."""

import numpy as np
import pytest

from kl_anon_core import anonymise, anonymise_frames
from kl_anon_core.detections import Label
from kl_anon_core.review.session import open_review
from kl_anon_core.stages.area import AreaWatch
from tests.core.stand_ins import COLOURS, pipeline, read, report_in, scene, stills_in, write_stills

SLAB = COLOURS[Label.HEAD], (110, 10, 270, 130)


def black_shares(out):
    return [(read(path) == 0).all(axis=2).mean() for path in stills_in(out).values()]


def test_the_area_is_that_of_the_outputs_pixels_also_after_a_review(tmp_path):
    overlapping = COLOURS[Label.HEAD], (94, 40, 126, 72)
    photos = write_stills(tmp_path / "a", [scene(), scene(seed=1, marks=[overlapping]), scene(0, 2, None, None)])
    out = tmp_path / "out"
    anonymise(photos, out, pipeline(redaction="solid"))
    for least in 0.05, 0.3:
        shares, [recording] = black_shares(out), report_in(out)["recordings"]
        assert recording["masked_area"] == pytest.approx({"mean": np.mean(shares), "peak": max(shares)}, abs=2e-6)
        assert max(shares) >= least
        assert f"{100 * max(shares):.2f}%" in (out / "report.html").read_text()
        with open_review(out) as session:
            session.draw(0, 2, (0, 0, 160, 144))
            session.apply()


@pytest.mark.parametrize(("rate", "flagged"), [(10, [5]), (None, [])], ids=["recording", "photos"])
def test_a_frame_that_is_masked_far_more_than_its_neighbours_is_flagged(rate, flagged):
    frames = [scene(marks=[SLAB] * (at == 5)) for at in range(8)]
    results = list(anonymise_frames(frames, pipeline(sequence="no"), rate=rate))
    jumps = [(at, flag) for at, one in enumerate(results) for flag in one.flags if flag.reason == "masked_area_jump"]
    assert [at for at, _ in jumps] == flagged
    assert all(flag.box[0] < 110 and flag.box[2] > 270 and flag.risk >= 0.5 for _, flag in jumps)


@pytest.mark.parametrize(
    ("areas", "flagged"),
    [
        ([0.002 * 1.12**at for at in range(40)], []),  # someone comes near
        ([0, 0, 0, 0.02, 0], []),
        ([0.01, 0.01, 0.01, 0.05, 0.01], [3]),
        ([0.2, 0.2, 0.25, 0.35], [3]),  # beside a large fixed region
        ([0.01] * 9 + [0.08] * 9, [9, 10, 11, 12, 13]),  # until that is usual
    ],
)
def test_only_a_sudden_and_large_rise_counts(areas, flagged):
    watch = AreaWatch()
    assert [at for at, area in enumerate(areas) if watch.update(area, np.array([[0, 0, 9, 9]]))] == flagged
