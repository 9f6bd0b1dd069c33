import av
import cv2
import numpy as np
import pytest

from kl_anon_core.media.recording import Account, Action, WithheldError
from kl_anon_core.media.videos import video
from kl_anon_core.media.videos.tracks import find_tracks
from kl_anon_core.review import footage
from kl_anon_core.review.session import open_review
from kl_anon_core.run import anonymise
from kl_anon_core.settings import Settings
from tests.bags.building import decompress
from tests.core.stand_ins import HEAD, OVERLOOKED, pictures_in, pipeline, report_in, scene, shows, stills_in
from tests.media.scenes import decoded, hide, rewrite, write_tracks

COUNT = 8
FRONT = [scene(2 * number) for number in range(COUNT)]
REAR = [scene(0, seed=1, head=OVERLOOKED)[:200, :296] for _ in range(COUNT)]


def rgb_tracks(path):
    with av.open(str(path)) as container:
        count = len(container.streams.video)
    return [[frame.to_ndarray(format="rgb24") for frame in decoded(path, track)] for track in range(count)]


def shrunk(pictures):
    return [cv2.resize(one, (80, 60), interpolation=cv2.INTER_AREA) for one in pictures]


@pytest.mark.parametrize("name", ["a.mp4", "a.mov", "a.mkv", "a.avi", "a.ts"])
def test_every_camera_is_anonymised_and_keeps_its_place(tmp_path, name):
    inputs = REAR[:5], FRONT, FRONT
    path, out = write_tracks(tmp_path / name, *inputs), tmp_path / "out"
    anonymise(path, out, pipeline())
    for before, after in zip(inputs, rgb_tracks(out / name), strict=True):
        assert np.abs(np.subtract(before, after, dtype=int)).mean() < 12
    assert not any(map(shows, pictures_in(out)))
    streams = report_in(out)["recordings"][0]["streams"]
    expected = {f"{name}/track1": 5, name: COUNT, f"{name}/track3": COUNT}
    assert {stream: tally["written"] for stream, tally in streams.items()} == expected


def test_each_camera_is_thinned_and_exported_as_stills(tmp_path):
    anonymise(write_tracks(tmp_path / "a.mp4", FRONT, REAR), tmp_path / "out", pipeline(stills=True, fps=12.5))
    stills = stills_in(tmp_path / "out")
    assert len(stills) == COUNT and len({path.parent.name for path in stills.values()}) == 2
    assert not any(map(shows, pictures_in(tmp_path / "out")))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_previews_are_dropped_but_a_small_camera_is_not(tmp_path, name):
    path = write_tracks(tmp_path / name, shrunk(FRONT), FRONT, shrunk(REAR), [np.tile(REAR[0], (4, 4, 1))])
    plan = video.Video(path, Settings()).plan
    assert [(one.name.removeprefix(name), one.action) for one in plan.treatments] == [
        ("", Action.REDACT),
        ("/track3", Action.REDACT),
        (" (stream 0)", Action.DROP),
        (" (stream 3)", Action.DROP),
    ]
    assert [len(track) for track in rgb_tracks(rewrite(path, tmp_path)[0])] == [COUNT, COUNT]


def test_a_setting_holds_for_a_whole_file_or_for_one_track(tmp_path):
    path = write_tracks(tmp_path / "a.mp4", FRONT, FRONT)
    for rotate, widths in ({"a.mp4": 90}, [240, 240]), ({"a.mp4/track2": 90}, [320, 240]):
        frames = video.Video(path, Settings(rotate=rotate)).frames(Account())
        found = {frame.id.stream: frame.picture.size[0] for frame in frames}
        assert [found["a.mp4"], found["a.mp4/track2"]] == widths


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts", "a.avi"])
def test_a_camera_whose_frames_are_all_withheld_does_not_cost_the_other(tmp_path, name):
    def redact(frame):
        if frame.id.stream == name:
            raise WithheldError("the model failed")
        return hide(frame)

    written, account = rewrite(write_tracks(tmp_path / name, FRONT, REAR), tmp_path, redact)
    assert [track.info.width for track in find_tracks(written)] == [REAR[0].shape[1]]
    assert account.tallies[name].left_out == {"the model failed": COUNT}


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize("name", ["a.mp4", "a.ts"])
def test_review_shows_and_corrects_the_right_camera(tmp_path, monkeypatch, name, has_source):
    monkeypatch.setattr(footage, "_BEHIND", {False: 0, True: 0})
    path, out = write_tracks(tmp_path / name, shrunk(FRONT), FRONT, REAR), tmp_path / "out"
    anonymise(path, out, pipeline())
    if not has_source:
        path.unlink()
    with open_review(out) as session:
        for _ in range(3):  # until the main track is no longer the one with the most pixels
            session.drop(0, 0)
            session.apply()
        assert decompress(session.picture(0, 3)).shape == FRONT[0].shape
        assert shows(decompress(session.picture(1, 6)), OVERLOOKED)
        session.draw(1, 6, HEAD)
        session.apply()
    front, rear = rgb_tracks(out / name)
    assert (len(front), len(rear)) == (COUNT - 3, COUNT)
    assert not shows(rear[6], OVERLOOKED) and not any(map(shows, front + rear))


@pytest.mark.parametrize("has_source", [True, False])
def test_an_output_that_holds_only_the_main_track_can_be_reviewed(tmp_path, monkeypatch, has_source):
    path, out = write_tracks(tmp_path / "a.mp4", shrunk(FRONT), REAR, REAR), tmp_path / "out"
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(video, "find_tracks", lambda path: find_tracks(path)[1:2])
        anonymise(path, out, pipeline())
    if not has_source:
        path.unlink()
    with open_review(out) as session:
        session.draw(0, 6, HEAD)
        session.apply()
    [track] = rgb_tracks(out / "a.mp4")
    assert len(track) == COUNT and not shows(track[6], OVERLOOKED)


def test_a_camera_that_joins_a_transport_stream_midway_is_anonymised(tmp_path):
    alone, both = write_tracks(tmp_path / "1.ts", FRONT * 25), write_tracks(tmp_path / "2.ts", FRONT, REAR)
    (tmp_path / "a.ts").write_bytes(alone.read_bytes() + both.read_bytes())
    written, _ = rewrite(tmp_path / "a.ts", tmp_path)
    assert [len(track) for track in rgb_tracks(written)] == [26 * COUNT, COUNT]


def test_a_camera_that_is_absent_at_both_ends_of_a_transport_stream_is_anonymised(tmp_path):
    alone, both = write_tracks(tmp_path / "1.ts", FRONT * 25), write_tracks(tmp_path / "2.ts", FRONT, REAR)
    padding = (b"\x47\x1f\xff\x10" + bytes(184)) * 100_000  # beyond FFmpeg's search from either end
    (tmp_path / "a.ts").write_bytes(padding.join(file.read_bytes() for file in (alone, both, alone)))
    written, account = rewrite(tmp_path / "a.ts", tmp_path)
    assert {name: tally.written for name, tally in account.tallies.items()} == {
        "a.ts": 51 * COUNT,
        "a.ts/track2": COUNT,
    }
    assert len(find_tracks(written)) == 2
