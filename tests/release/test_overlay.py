from fractions import Fraction
from itertools import count, islice
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from kl_anon_core.detections import Findings, Origin
from kl_anon_core.frames import FrameId
from kl_anon_core.settings import load_settings
from kl_anon_core.stages.overlay import Overlay
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.tracking.motion import View
from tests.core.stand_ins import report_in
from tests.media.scenes import FORMATS, decoded, write_video

SIZE, FPS, BASELINE = (640, 360), 5, 348
ROWS = slice(BASELINE - 12, BASELINE + 1)
CLIPS = FORMATS.parent / "clips/jaad"


def street(shift=0):
    blocks = np.random.default_rng(0).integers(60, 150, (SIZE[1] // 20, SIZE[0] // 20), np.uint8)
    grey = cv2.resize(blocks, SIZE, interpolation=cv2.INTER_NEAREST)
    return np.roll(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB), (shift // 2, shift), (0, 1))


def written_on(rgb, text, baseline=BASELINE, colour=(255, 255, 255), bar=None):
    if bar is not None:
        rgb[baseline - 18 : baseline + 6] = bar
    return cv2.putText(rgb, text, (10, baseline), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)


def dashcam(at, speed=3, **style):
    return written_on(street(speed * at), f"2025/03/09 08:26:{30 + at // FPS} N3.13900 E101.68685 WXY2345", **style)


def hidden_rows(pictures, is_timed=True, **settings):
    """For each frame, the top and bottom of each hidden line."""
    persistence, ready = Persistence(load_settings(device="cpu", **settings)), []
    for at, picture in enumerate(pictures):
        ready += persistence.update(
            picture, Findings(FrameId("dash", at, at * 10**9 // FPS if is_timed else None), SIZE)
        )
    found = [findings.detections for findings in ready + persistence.reset()]
    return [one.boxes[(one.origins == Origin.OVERLAY) & ~one.rejected, 1::2].tolist() for one in found]


def hides(lines, baseline=BASELINE):
    return any(top <= baseline - 12 and baseline + 1 <= bottom < top + 30 for top, bottom in lines)


def passing(at):
    """Someone walks past a shop's sign, before a fixed camera."""
    rgb = written_on(street(), "BAKERY 3956 OPEN", 60, bar=20)
    rgb[30:200, 20 * at : 20 * at + 30] = 200
    return rgb


def vents(at):
    rgb = street(3 * at)
    rgb[320:] = 30
    for left in range(20, 600, 14):
        cv2.rectangle(rgb, (left, 336), (left + 8, 348), (220, 220, 220))
    return rgb


OVERLAYS = {
    "plain": (dashcam, BASELINE),
    "on a bar": (lambda at: dashcam(at, bar=0), BASELINE),
    "dark on light": (lambda at: dashcam(at, colour=(0, 0, 0), bar=240), BASELINE),
    "yellow at the top": (lambda at: dashcam(at, baseline=24, colour=(255, 255, 0)), 24),
    "parked": (lambda at: dashcam(at, speed=0), BASELINE),
    "only a plate": (lambda at: written_on(street(3 * at), "WXB 23568"), BASELINE),
    "a fixed camera's clock": (lambda at: written_on(street(), f"CAM 2 08:26:{35 + at // FPS}", 60), 60),
    "after a black frame": (lambda at: written_on(street(3 * at) * bool(at), "WXB 23568"), BASELINE),
}


@pytest.mark.parametrize("kind", OVERLAYS)
def test_a_line_is_hidden_from_the_first_frame_to_the_last(kind):
    picture, baseline = OVERLAYS[kind]
    assert [hides(lines, baseline) for lines in hidden_rows(map(picture, range(16)))] == [True] * 16


@pytest.mark.parametrize(
    "picture", [street, passing, vents, lambda at: np.roll(written_on(street(), "BAKERY 3956", 60), 9 * at, 1)]
)
def test_scenery_and_dashboards_are_left_alone(picture):
    assert not any(hidden_rows(map(picture, range(16))))


def test_among_photos_it_holds_for_one_scene():
    other = np.random.default_rng(1).integers(0, 255, (*SIZE[::-1], 3), np.uint8)
    rows = hidden_rows([*map(dashcam, range(4)), other], is_timed=False)
    assert [*map(hides, rows)] == [True] * 4 + [False]


def test_the_papers_rules_hide_none():
    assert not any(hidden_rows(map(dashcam, range(3)), rules="paper"))


def test_lettering_that_travelled_along_for_a_moment_is_forgotten():
    overlay, plain = Overlay(count(), load_settings(device="cpu")), View(street())
    lines = []
    for at in range(1500):
        view = View(written_on(street(9 * at), "TRANS 23568", 60)) if at < 2 else plain
        overlay.update(view, frame := FrameId("dash", at, at * 10**9), is_cut=False)
        lines.append(len(overlay.added_to(Findings(frame, SIZE)).detections))
    assert lines[1] == lines[100] == 1 and lines[-1] == 0


@pytest.mark.parametrize("flags", [[], ["--keep-overlay"]])
def test_the_video_and_the_reports_agree(kl_anon, flags):
    video = write_video(Path("dash.mp4"), times=range(6), pixels=dashcam, size=SIZE)
    outcome = kl_anon("run", video, "-o", "out", *flags)
    with av.open("out/dash.mp4") as written:
        pictures = [frame.to_ndarray(format="rgb24") for frame in written.decode(video=0)]
    assert [bool((picture[ROWS] > 200).any()) for picture in pictures] == [bool(flags)] * 6
    assert np.abs(pictures[0][:320].astype(int) - dashcam(0)[:320]).mean() < 3
    [line] = report_in(Path("out"))["recordings"][0]["overlays"]
    words = "left readable" if flags else "hidden in 6 of 6 frames"
    assert hides([line["box"][1::2]]) and words in outcome.out and words in Path("out/report.html").read_text()
    kl_anon("release", "out", "-o", "pub")
    assert ("not hidden in every frame" in Path("pub/STATEMENT.md").read_text()) == bool(flags)


def test_a_line_that_is_found_late_is_hidden_in_the_first_frames_too(kl_anon):
    """Parked, a plate alone could be a sign. It is known for an overlay once the car moves."""

    def picture(at):
        return written_on(street(5 * max(at - 24, 0)), "WXB 23568")

    assert not any(hidden_rows(map(picture, range(40)))[:10])
    kl_anon(
        "run",
        write_video(Path("dash.mp4"), time_base=Fraction(1, FPS), times=range(40), pixels=picture, size=SIZE),
        "-o",
        "out",
    )
    assert [(frame.to_ndarray(format="rgb24")[ROWS] > 200).any() for frame in decoded(Path("out/dash.mp4"))] == [
        False
    ] * 40
    assert [line["hidden_frames"] for line in report_in(Path("out"))["recordings"][0]["overlays"]] == [40]


@pytest.mark.skipif(not CLIPS.exists(), reason="../shared/data/clips is absent")
def test_a_real_bonnet_is_left_alone():
    overlay = Overlay(count(), load_settings(device="cpu"))
    with av.open(CLIPS / "video_0067.mp4") as clip:
        for at, picture in enumerate(islice(clip.decode(video=0), 0, 60, 17)):
            frame = FrameId("dash", at, at * 17 * 10**9 // 30)
            overlay.update(View(picture.to_ndarray(format="rgb24")), frame, is_cut=False)
    assert not len(overlay.added_to(Findings(frame, SIZE)).detections)
