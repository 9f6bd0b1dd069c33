"""Frames that the detectors skip hide what looking at them would have hidden."""

from itertools import pairwise

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core import KlAnonError, Pipeline, anonymise, anonymise_frames, load_settings
from kl_anon_core.detect.key_frames import choose_key_frames
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Findings, Label
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.filling import NOT_SEARCHED
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import masks_of
from tests.core.stand_ins import COLOURS, ColourDetector, covered, entries_in, shows, write_recording

SIZE, SIDE, RATE = (640, 360), 24, 30
INTERVAL_NS = 250_000_000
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


def skipping(detector=None, **values):
    chosen = load_settings(device="cpu", **values)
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
    detector, pictures = Counting(), [with_head(street(), 100 + index) for index in range(60)]
    assert leaks(pictures, detector=detector) == []
    assert detector.calls <= 9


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
def test_a_head_that_enters_or_leaves_between_key_frames_is_hidden_all_the_while(start, speed, wall, leaves):
    places = [wall - SIDE + (index - start) * speed for index in range(22)]
    pictures = [with_head(street(), left, open_between=(wall, SIZE[0])) for left in places]
    assert leaks(pictures[::-1] if leaves else pictures) == []


@seeded
@given(st.integers(0, 17), st.integers(1, 5), st.integers(0, 600))
def test_a_head_that_shows_for_a_moment_is_hidden(start, length, left):
    pictures = [with_head(street(), left if start <= index < start + length else -SIDE) for index in range(18)]
    assert leaks(pictures) == []


@pytest.mark.parametrize("level", [1, 0.15])
def test_a_flash_is_looked_at_in_the_dark_too(level):
    pictures = [(with_head(street(), 100 if index == 5 else -SIDE) * level).astype(np.uint8) for index in range(12)]
    frames = [Frame(FrameId("a", index, index * 10**9 // RATE), RgbPicture(one)) for index, one in enumerate(pictures)]
    keys = [one.id.index for one in choose_key_frames(frames, INTERVAL_NS) if one.frame]
    assert 5 in keys and len(keys) < 8


def test_nothing_of_a_folder_of_stills_is_held_once_the_next_begins():
    read = []

    def frames():
        for folder in range(30):
            read.append(folder)
            yield Frame(FrameId(str(folder), 0, name="a.jpg"), RgbPicture(street(size=(80, 60))))

    assert max(len(read) - int(findings.id.stream) for findings in skipping().find(frames(), None)) == 2


@pytest.mark.parametrize("cut", range(8, 15))
def test_a_head_that_enters_just_before_a_cut_is_hidden(cut):
    before = [with_head(street(), -SIDE + 5 * (index - cut + 5)) for index in range(cut)]
    assert leaks([*before, *[255 - street(1)] * 9]) == []


@seeded
@given(st.lists(st.tuples(st.sampled_from("aab"), st.sampled_from([33, 33, 33, 33, 8, 100, 400, 0, -50])), max_size=70))
def test_whatever_the_stamps_each_skipped_frame_has_a_key_frame_close_by_on_both_sides(steps):
    clocks, frames, picture = {"a": 0, "b": 0}, [], RgbPicture(street(size=(80, 60)))
    for index, (stream, step_ms) in enumerate(steps):
        clocks[stream] += step_ms * 10**6
        frames.append(Frame(FrameId(stream, index, clocks[stream]), picture))
    chosen = [(one.id, one.frame is not None) for one in choose_key_frames(frames, INTERVAL_NS)]
    assert [frame for frame, _ in chosen] == [frame.id for frame in frames]
    for stream in {stream for stream, _ in steps}:
        own = [(frame.stamp_ns, is_key) for frame, is_key in chosen if frame.stream == stream]
        keys = [place for place, (_, is_key) in enumerate(own) if is_key]
        assert (keys[0], keys[-1]) == (0, len(own) - 1)
        assert all(0 < own[b][0] - own[a][0] <= INTERVAL_NS for a, b in pairwise(keys) if b > a + 1)


def test_a_camera_that_stops_does_not_hold_up_the_others():
    picture, read = RgbPicture(street(size=(80, 60))), []

    def frames():
        for index, stream in enumerate("aaa" + "b" * 200):
            read.append(index)
            yield Frame(FrameId(stream, index, index * 10**7), picture)

    assert max(len(read) - one.id.index for one in choose_key_frames(frames(), INTERVAL_NS)) < 30


def test_skipped_frames_that_no_key_frame_follows_are_hidden_whole():
    chosen, pixels = load_settings(device="cpu"), street()
    stage = Persistence(chosen)
    for index in range(3):
        assert stage.update(pixels, Findings(FrameId("a", index, index * 10**7), SIZE, skipped=index > 0)) == []
    assert [covered(masks_of(findings, chosen), SIZE).mean() for findings in stage.reset()] == [0, 1, 1]


@pytest.mark.parametrize("values", [{"sequence": "no"}, {"rules": "paper"}, {"look_ahead": 0}])
def test_a_skipped_frame_is_hidden_whole_under_settings_that_skip_none(values):
    chosen, pixels = load_settings(device="cpu", **values), street()
    stage = Persistence(chosen)
    given = [Findings(FrameId("a", index, index * 10**7), SIZE, skipped=index == 1) for index in range(3)]
    ready = [findings for one in given for findings in stage.update(pixels, one)] + stage.reset()
    assert [covered(masks_of(findings, chosen), SIZE).mean() for findings in ready] == [0, 1, 0]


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


def test_frames_beside_a_key_frame_that_failed_are_left_out_and_counted(video, tmp_path):
    report = anonymise(video, tmp_path / "out", skipping(Counting(fails_at=[4])))
    tally = report["recordings"][0]["streams"]["ride.mp4"]
    [skipped] = [count for reason, count in tally["left_out"].items() if NOT_SEARCHED in reason]
    assert 0 < skipped <= 18
    assert tally["written"] == 40 - skipped - 1
    capture = cv2.VideoCapture(str(tmp_path / "out" / "ride.mp4"))
    assert not any(shows(capture.read()[1][..., ::-1], COLOURS[Label.HEAD]) for _ in range(tally["written"]))


def test_a_detector_that_always_fails_writes_no_skipped_frame(video, tmp_path):
    with pytest.raises(KlAnonError, match=r"out of luck|no frame"):
        anonymise(video, tmp_path / "out", skipping(Counting(fails_at=range(99))))
    assert not (tmp_path / "out" / "ride.mp4").exists()
