"""The finder looks at every frame. Slow detectors look at key frames too, and their boxes are carried in between."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core import KlAnonError, Pipeline, anonymise, anonymise_frames, load_settings
from kl_anon_core.detect import stage
from kl_anon_core.detect.key_frames import Schedule
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Label
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from tests.core.stand_ins import COLOURS, ColourDetector, entries_in, write_recording

SIZE, SIDE, RATE = (640, 360), 24, 30
INTERVAL_NS = 330_000_000
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=25)


class Counting(ColourDetector):
    def __init__(self, fails_at=()):
        super().__init__()
        self.calls, self.fails_at = 0, fails_at

    def find(self, image):
        self.calls += 1
        if self.calls in self.fails_at:
            raise RuntimeError("out of luck")
        return super().find(image)


class Blind(Counting):
    def find(self, image):
        super().find(image)
        return Detections.empty()


def skipping(detector=None, finder=None, **values):
    """A slow detector beside a finder, which by default sees nothing."""
    chosen = load_settings(device="cpu", **values)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stage, "Finder", lambda _: finder or Blind())
        return Pipeline(chosen, Detect(chosen, [detector or ColourDetector()], key_frames=True))


def street(seed=0, size=SIZE):
    grey = np.random.default_rng(seed).integers(130, 220, (size[1] // 20, size[0] // 20), np.uint8)
    return cv2.cvtColor(cv2.resize(grey, size, interpolation=cv2.INTER_CUBIC), cv2.COLOR_GRAY2RGB)


def with_head(pixels, left, top=150, open_between=(0, SIZE[0])):
    """The head shows only between two columns, as if the rest were a wall."""
    head = np.full((SIDE, SIDE, 3), COLOURS[Label.HEAD], np.uint8)
    head[5:10, 4:9] = head[5:10, 15:20] = head[16:19, 7:17] = 0
    start, end = max(left, open_between[0]), min(left + SIDE, open_between[1])
    pixels = pixels.copy()
    if start < end:
        pixels[top : top + SIDE, start:end] = head[:, start - left : end - left]
    return pixels


def leaks(pictures, **values):
    """The frames in which a fifth of a head can still be seen."""
    results = anonymise_frames(pictures, skipping(**values), rate=RATE)
    left_open = [np.all(result.pixels == COLOURS[Label.HEAD], axis=2).sum() for result in results]
    assert len(left_open) == len(pictures)
    return [index for index, area in enumerate(left_open) if area > SIDE**2 / 5]


def test_a_calm_scene_is_looked_at_three_times_a_second_and_masked_throughout():
    detector, finder, pictures = Counting(), Blind(), [with_head(street(), 100 + index) for index in range(60)]
    assert leaks(pictures, detector=detector, finder=finder) == []
    assert (detector.calls, finder.calls) == (7, 60)


@pytest.mark.parametrize("values", [{"key_interval": 0}, {"look_ahead": 0}, {"sequence": "no"}, {"rules": "paper"}])
def test_no_frame_is_skipped_where_it_could_not_be_masked_from_both_sides(values):
    detector = Counting()
    assert leaks([with_head(street(), 100)] * 10, detector=detector, **values) == []
    assert detector.calls == 10


def test_your_own_detector_gets_every_frame_unless_you_say_otherwise():
    chosen, detector = load_settings(device="cpu"), Counting()
    list(anonymise_frames([street()] * 10, Pipeline(chosen, Detect(chosen, [detector])), rate=RATE))
    assert detector.calls == 10


@seeded
@given(st.integers(2, 12), st.integers(3, 45), st.sampled_from([0, 200]), st.booleans())
def test_a_head_that_enters_or_leaves_is_hidden_all_the_while(start, speed, wall, leaves):
    places = [wall - SIDE + (index - start) * speed for index in range(22)]
    pictures = [with_head(street(), left, open_between=(wall, SIZE[0])) for left in places]
    assert leaks(pictures[::-1] if leaves else pictures, finder=ColourDetector()) == []


@seeded
@given(st.integers(0, 17), st.integers(1, 5), st.integers(0, 600))
def test_a_head_that_shows_for_a_moment_is_hidden(start, length, left):
    pictures = [with_head(street(), left if start <= index < start + length else -SIDE) for index in range(18)]
    assert leaks(pictures, finder=ColourDetector()) == []


@seeded
@given(st.integers(2, 12), st.integers(3, 14), st.booleans())
def test_a_head_that_only_the_slow_detector_knows_is_hidden_from_its_first_frame_to_its_last(start, speed, leaves):
    pictures = [with_head(street(), -SIDE + (index - start) * speed) for index in range(28)]
    assert leaks(pictures[::-1] if leaves else pictures) == []


def test_nothing_of_a_folder_of_stills_is_held_once_the_next_begins():
    read = []

    def frames():
        for folder in range(30):
            read.append(folder)
            yield Frame(FrameId(str(folder), 0, name="a.jpg"), RgbPicture(street(size=(80, 60))))

    assert max(len(read) - int(findings.id.stream) for findings in skipping().find(frames(), None)) == 2


@seeded
@given(st.lists(st.tuples(st.sampled_from("aab"), st.sampled_from([33, 33, 33, 33, 8, 100, 400, 0, -50])), max_size=70))
def test_whatever_the_stamps_no_skipped_frame_is_far_from_the_last_key_frame(steps):
    schedule, clocks, keys = Schedule(load_settings(device="cpu")), {"a": 0, "b": 0}, {}
    for index, (stream, step_ms) in enumerate(steps):
        clocks[stream] += step_ms * 10**6
        if schedule(FrameId(stream, index, clocks[stream])).is_key:
            keys[stream] = clocks[stream]
        assert 0 <= clocks[stream] - keys[stream] <= INTERVAL_NS


@pytest.mark.parametrize(("step_ms", "is_alone"), [(33, False), (100, False), (500, True), (0, True), (None, True)])
def test_a_frame_without_close_neighbours_gets_a_closer_look(step_ms, is_alone):
    schedule = Schedule(load_settings(device="cpu"))
    efforts = [schedule(FrameId("a", index, step_ms and index * step_ms * 10**6)) for index in range(3)]
    assert [effort.is_alone for effort in efforts] == [True, is_alone, is_alone]


@pytest.fixture
def video(tmp_path):
    size = (320, 240)
    return write_recording("video", tmp_path, [with_head(street(size=size), 100 + index) for index in range(40)])


def test_the_ledger_tells_skipped_frames_and_keeps_their_fixed_regions(video, tmp_path):
    anonymise(video, tmp_path / "out", skipping(always_mask="0,0,0.1,0.1"))
    entries = entries_in(tmp_path / "out")
    assert len(entries) == 40
    assert sum(entry.findings.skipped for entry in entries) >= 28
    assert all([0, 0, 32, 24] in entry.masks.tolist() and len(entry.masks) == 2 for entry in entries)


def test_the_finder_alone_skips_no_frame(video, tmp_path, monkeypatch):
    monkeypatch.setattr(stage, "Finder", lambda _: ColourDetector())
    anonymise(video, tmp_path / "out", load_settings(device="cpu", recheck=False))
    assert [entry.findings.skipped for entry in entries_in(tmp_path / "out")] == [False] * 40


def test_a_key_frame_that_failed_is_left_out_with_those_up_to_the_next(video, tmp_path):
    report = anonymise(video, tmp_path / "out", skipping(Counting(fails_at=[4])))
    tally = report["recordings"][0]["streams"]["ride.mp4"]
    [(reason, count)] = tally["left_out"].items()
    assert "out of luck" in reason and 1 < count <= 9 and tally["written"] == 40 - count


def test_a_slow_detector_that_always_fails_fails_the_recording(video, tmp_path):
    with pytest.raises(KlAnonError, match="out of luck"):
        anonymise(video, tmp_path / "out", skipping(Counting(fails_at=range(99))))
    assert not (tmp_path / "out" / "ride.mp4").exists()
