import shutil
import subprocess
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from av.stream import Disposition

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import Account, Action, Reason, WithheldError
from kl_anon_core.media.videos import encoders
from kl_anon_core.media.videos.pixels import COLOUR_TAGS, stored_planes
from kl_anon_core.media.videos.video import Video
from kl_anon_core.media.videos.writing import check_written
from kl_anon_core.settings import Settings
from tests.media.scenes import (
    FORMATS,
    HEIGHT,
    PRIVATE_TEXT,
    WIDTH,
    add_video,
    decoded,
    encode_frames,
    hide,
    image_bytes,
    leaks,
    needs_shared,
    outside,
    rewrite,
    scene,
    seconds,
    write_video,
)

KINDS = [
    ("a.mp4", "libx264", "yuv420p"),
    ("a.MOV", "libx265", "yuv420p10le"),
    ("b.mov", "prores", "yuv422p10le"),
    ("c.mov", "libx264", "yuvj420p"),
    ("b.mp4", "libsvtav1", "yuv420p"),
    ("a.mkv", "libx264", "yuv444p"),
    ("b.mkv", "ffv1", "gray16le"),
    ("a.AVI", "mjpeg", "yuvj422p"),
    ("b.avi", "libx264", "yuv420p"),
    ("c.avi", "mpeg4", "yuv420p"),
    ("d.avi", "rawvideo", "bgr24"),
    ("a.ts", "libx264", "yuv420p"),
    ("b.ts", "libx265", "yuv420p"),
    ("a.m2ts", "mpeg2video", "yuv420p"),
    ("a.mpg", "mpeg2video", "yuv420p"),
    ("a.webm", "libvpx-vp9", "yuv420p"),
    ("b.webm", "libvpx", "yuv420p"),
    ("a.3gp", "mpeg4", "yuv420p"),
    ("a.flv", "libx264", "yuv420p"),
    ("a.wmv", "wmv2", "yuv420p"),
    ("a.h264", "libx264", "yuv420p"),
    ("a.mjpeg", "mjpeg", "yuvj420p"),
]


def facts(path):
    with av.open(f"file:{path}") as container:
        stream = container.streams.video[0]
        frames = list(container.decode(stream))
        first = frames[0]
        return {
            "container": container.format.name,
            "is_quicktime": container.metadata.get("major_brand") == "qt  ",
            "codec": stream.codec_context.name,
            "picture": (first.width, first.height, first.format.name, stream.sample_aspect_ratio or 1),
            "colour": [getattr(first, tag) for tag in COLOUR_TAGS],
            "matrix": bytes(first.side_data.get("DISPLAYMATRIX") or b""),
            "times": [
                frame.best_effort_timestamp and frame.best_effort_timestamp * frame.time_base for frame in frames
            ],
        }


def luma_errors(before, after):
    """Outside the masks, in 8-bit levels."""
    for pair in zip(decoded(before), decoded(after), strict=True):
        one, other = (outside(stored_planes(frame)[0].samples, 4).astype(np.float32) for frame in pair)
        yield (other - one) / 2 ** (pair[0].format.components[0].bits - 8)


def ids(path, **settings):
    return [frame.id for frame in Video(path, Settings(**settings)).frames(Account())]


@pytest.mark.parametrize(("name", "codec", "pixel_format"), KINDS)
def test_each_kind_stays_itself_and_is_redacted(tmp_path, name, codec, pixel_format):
    path = write_video(tmp_path / name, codec, pixel_format)
    seen = []
    written, account = rewrite(path, tmp_path, lambda frame: seen.append(frame.id) or hide(frame))
    assert seen == ids(path) and account.tallies[name].written == 12 and not account.notes
    assert [id.stamp_ns - seen[0].stamp_ns for id in seen] == [40_000_000 * index for index in range(12)]
    before, after = facts(path), facts(written)
    if name == "b.avi":  # an AVI stores no times for B-frames, and FFmpeg's guesses are out of order
        before["times"], after["times"] = seen, ids(written)
    assert after == before
    assert (b"webm" in written.read_bytes()[:64]) == name.endswith("webm")
    assert leaks(path.read_bytes()) and not leaks(written.read_bytes())
    errors = np.stack(list(luma_errors(path, written)))
    assert abs(errors.mean()) < 0.3, "neither darker nor lighter"
    assert errors.std() < 1.5


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.mov", "libx265"), ("a.mkv", "ffv1")])
def test_lossless_video_keeps_every_sample_outside_the_masks(tmp_path, name, codec):
    path = write_video(tmp_path / name, codec)
    written, _ = rewrite(path, tmp_path, **({} if codec == "ffv1" else {"video_crf": 0}))
    assert not any(errors.any() for errors in luma_errors(path, written))


@pytest.mark.parametrize("name", ["a.mp4", "a.mov", "a.mkv", "a.ts"])
@pytest.mark.parametrize("start", [0, 123_457])
def test_variable_frame_rate_keeps_every_timestamp(tmp_path, name, start):
    times = [start + time for time in (0, 3001, 6007, 6500, 15_000, 18_003, 400_000, 403_000)]
    path = write_video(tmp_path / name, times=times, time_base=Fraction(1, 90_000))
    assert len(set(np.diff(seconds(path)))) > 3
    assert seconds(rewrite(path, tmp_path)[0]) == seconds(path)


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.avi", "mpeg4"), ("a.webm", "libvpx-vp9")])
def test_thinning_goes_by_time_and_keeps_the_stamps(tmp_path, name, codec):
    path = write_video(tmp_path / name, codec, times=range(30))
    written, account = rewrite(path, tmp_path, fps=2)
    assert [id.index for id in ids(path, fps=2)] == [0, 13, 25]
    assert seconds(written) == [0, Fraction(13, 25), 1]
    assert account.tallies[name].left_out == {Reason.THINNED: 27}


def test_an_avi_with_empty_ticks_between_its_frames_is_whole(tmp_path):
    path = write_video(tmp_path / "a.avi", "mjpeg", "yuvj420p", times=range(0, 240, 24), time_base=Fraction(1, 600))
    written, account = rewrite(path, tmp_path)
    assert seconds(written) == seconds(path)
    assert not account.notes and not account.tallies["a.avi"].left_out


def test_joined_dashcam_segments_keep_every_frame(tmp_path):
    first = write_video(tmp_path / "1.ts", times=range(100, 112))
    second = write_video(
        tmp_path / "2.ts", size=(WIDTH * 2, HEIGHT), pixels=lambda _: np.hstack([scene(), 0 * scene()])
    )
    path = tmp_path / "joined.ts"
    path.write_bytes(first.read_bytes() + second.read_bytes())
    written, account = rewrite(path, tmp_path)
    assert len(seconds(written)) == 24 and set(np.diff(seconds(written))) == {Fraction(1, 25)}
    assert "runs back" in account.notes[0] and "12 frames of another size" in account.notes[1]
    assert not leaks(written.read_bytes())


def oriented_video(path, degrees, flip):
    """Stored so that it is upright when turned anticlockwise by `degrees` and then flipped."""
    stored = np.rot90(scene()[:, ::-1] if flip else scene(), -degrees // 90)
    return write_video(
        path,
        pixels=lambda _: stored,
        size=stored.shape[1::-1],
        times=range(2),
        prepare=lambda stream: stream.set_display_rotation(degrees, hflip=flip),
    )


@pytest.mark.parametrize("name", ["a.mov", "a.mkv"])
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_rotation_and_mirroring_are_seen_upright_and_kept(tmp_path, name, degrees, flip):
    path = oriented_video(tmp_path / name, degrees, flip)
    picture = next(Video(path, Settings()).frames(Account())).picture
    assert np.abs(picture.rgb() - scene().astype(int)).mean() < 4
    written, _ = rewrite(path, tmp_path)
    assert facts(written) == facts(path) and not leaks(written.read_bytes())


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="the ffmpeg command is not installed")
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_upright_is_what_the_ffmpeg_command_shows(tmp_path, degrees, flip):
    path = oriented_video(tmp_path / "a.mp4", degrees, flip)
    subprocess.run(["ffmpeg", "-v", "error", "-i", path, "-frames:v", "1", tmp_path / "a.png"], check=True)
    picture = next(Video(path, Settings()).frames(Account())).picture
    assert cv2.absdiff(picture.rgb(), cv2.imread(str(tmp_path / "a.png"), cv2.IMREAD_COLOR_RGB)).mean() < 3


def test_a_camera_mounted_upside_down_is_masked_upright_and_written_as_it_was(tmp_path):
    path = write_video(tmp_path / "a.mp4", pixels=lambda _: scene()[::-1, ::-1])
    written, _ = rewrite(path, tmp_path, rotate={"a.mp4": 180})
    assert facts(written) == facts(path) and not leaks(written.read_bytes())


def test_hdr10_keeps_its_tags_and_light_levels_and_pixels_keep_their_shape(tmp_path):
    def prepare(stream):
        encoder = stream.codec_context
        encoder.color_primaries, encoder.color_trc, encoder.colorspace = 9, 16, 9
        encoder.sample_aspect_ratio = Fraction(4, 3)
        display = "G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50)"
        encoder.options["x265-params"] += f":master-display={display}:max-cll=1000,400"

    path = write_video(tmp_path / "a.mp4", "libx265", "yuv420p10le", prepare=prepare)
    written, _ = rewrite(path, tmp_path)
    assert facts(written) == facts(path) and facts(path)["colour"][2:] == [9, 16]
    before, after = (decoded(file)[0].side_data for file in (path, written))
    for kind in ("MASTERING_DISPLAY_METADATA", "CONTENT_LIGHT_LEVEL"):
        assert bytes(after[kind]) == bytes(before[kind])
    assert b"hvc1" in written.read_bytes()


def laden_video(path):
    """Sound first, a second camera, subtitles or an attachment, cover art, and private tags."""
    with av.open(str(path), "w") as container:
        container.metadata.update(
            location="+22.3190+087.3100/", comment=PRIVATE_TEXT, creation_time="2026-01-02T03:04:05Z"
        )
        sound = container.add_stream("aac", 48_000)
        main, rear = add_video(container), add_video(container)
        main.metadata.update(title=PRIVATE_TEXT, handler_name=PRIVATE_TEXT)
        if path.suffix == ".mkv":
            container.add_attachment("cover.jpg", "image/jpeg", image_bytes("JPEG"))
            container.add_attachment("notes.txt", "text/plain", PRIVATE_TEXT.encode())
        else:
            cover = add_video(container, "mjpeg", "yuvj420p", size=(WIDTH * 4, HEIGHT * 4))
            cover.disposition = Disposition.attached_pic
            packet = av.Packet(image_bytes("JPEG"))
            packet.stream, packet.pts, packet.dts = cover, 0, 0
            container.mux(packet)
        tone = av.AudioFrame.from_ndarray(np.sin(np.arange(48_000, dtype="f4") / 9).reshape(2, -1), "fltp", "stereo")
        tone.sample_rate, tone.pts = 48_000, 0
        container.mux([*sound.encode(tone), *sound.encode(None)])
        encode_frames(container, main, range(12))
        encode_frames(container, rear, range(12), lambda index: scene(40 + index))
    return path


def sound_of(path):
    with av.open(str(path)) as container:
        return [(packet.pts * packet.time_base, bytes(packet)) for packet in container.demux(audio=0) if packet.size]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_all_but_the_cameras_is_dropped_and_listed(tmp_path, name):
    path = laden_video(tmp_path / name)
    written, account = rewrite(path, tmp_path)
    assert not leaks(written.read_bytes())
    with av.open(str(written)) as container, av.open(str(path)) as source:
        assert [stream.type for stream in container.streams] == ["video", "video"]
        assert container.metadata["creation_time"].startswith("2026-01-02T03:04:05")
        assert "22.319" not in str(container.metadata)
        plan = Video(path, Settings()).plan
        assert [treatment.action for treatment in plan.treatments] == [Action.REDACT] * 2 + [Action.DROP] * (
            len(source.streams) - 1
        )
    assert not plan.identifiers
    assert account.tallies[f"{name} (stream 0)"].left_out.total() == len(sound_of(path))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_tags_that_are_not_utf8_do_no_harm(tmp_path, name):
    path = laden_video(tmp_path / name)
    path.write_bytes(path.read_bytes().replace(b"Jane", b"J\xe4n\xff").replace(b"3100/", b"3100\xff"))
    written, account = rewrite(path, tmp_path, keep_location=True)
    assert account.tallies[name].written == len(decoded(path)) and b"Elm Street" not in written.read_bytes()


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_sound_and_location_stay_on_request(tmp_path, name):
    path, asked = laden_video(tmp_path / name), {"keep_audio": True, "keep_location": True}
    written, account = rewrite(path, tmp_path, **asked)
    assert sound_of(written) == sound_of(path) and seconds(written) == seconds(path)
    assert account.tallies[f"{name} (stream 0)"].written == len(sound_of(path))
    with av.open(str(written)) as container:
        assert "+22.319" in str(container.metadata)
    assert [text.split(":")[0] for text in Video(path, Settings(**asked)).plan.identifiers] == ["audio", "location"]
    assert not leaks(written.read_bytes())


def test_a_withheld_frame_is_left_out_and_counted(tmp_path):
    def redact(frame):
        if frame.id.index in (0, 5):
            raise WithheldError("the model failed")
        return hide(frame)

    path = write_video(tmp_path / "a.mp4")
    written, account = rewrite(path, tmp_path, redact)
    assert account.tallies["a.mp4"].left_out == {"the model failed": 2}
    assert seconds(written) == [time for index, time in enumerate(seconds(path)) if index not in (0, 5)]


@pytest.mark.parametrize(
    ("first_bad", "thrown", "raised"),
    [(8, RuntimeError, RuntimeError), (8, KeyboardInterrupt, KeyboardInterrupt), (0, WithheldError, KlAnonError)],
)
def test_a_failed_rewrite_leaves_no_file(tmp_path, first_bad, thrown, raised):
    def redact(frame):
        if frame.id.index >= first_bad:
            raise thrown("the model failed")
        return hide(frame)

    with pytest.raises(raised):
        rewrite(write_video(tmp_path / "a.mp4"), tmp_path, redact)
    assert not list((tmp_path / "out").iterdir())


def test_the_input_is_never_overwritten(tmp_path):
    path = write_video(tmp_path / "a.mp4")
    data = path.read_bytes()
    with pytest.raises(KlAnonError, match="exists"):
        Video(path, Settings()).rewrite(tmp_path, hide)
    with pytest.raises(KlAnonError, match="cannot write"):
        Video(path, Settings()).rewrite(tmp_path / "absent", hide)
    assert path.read_bytes() == data


def test_reading_back_notices_missing_frames(tmp_path):
    path = write_video(tmp_path / "a.mkv")
    check_written(path, 12)
    path.write_bytes(path.read_bytes()[:-1500])
    with pytest.raises(KlAnonError, match="does not read back"):
        check_written(path, 12)


def test_a_frame_that_decodes_otherwise_than_it_did_for_detection_is_left_out(tmp_path):
    path = write_video(tmp_path / "a.avi", "mjpeg", "yuvj420p")
    video = Video(path, Settings())
    assert len(list(video.frames(Account()))) == 12
    write_video(path, "mjpeg", "yuvj420p", pixels=lambda index: scene(index)[:: -1 if index == 4 else 1])
    (tmp_path / "out").mkdir()
    assert video.rewrite(tmp_path / "out", hide).tallies["a.avi"].written == 11
    assert not leaks((tmp_path / "out" / "a.avi").read_bytes())


@pytest.mark.parametrize(
    "name", ["a b.MP4", "সড়ক.mp4", "pipe:0", "-x%03d.mp4", "wrong.mkv", "wrong.jpg", "caf\udce9.mp4"]
)
def test_names_do_not_matter(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    path = write_video(tmp_path / "plain.mp4").rename(name)
    written, _ = rewrite(path, tmp_path)
    assert written.read_bytes()[4:8] == b"ftyp" and len(decoded(written)) == 12


@pytest.mark.parametrize("suffix", [".mp4", ".m3u8", ".txt"])
@pytest.mark.parametrize(
    "text",
    [
        "ffconcat version 1.0\nfile other.ts\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n",
        "Just some notes.\n" * 100,
    ],
    ids=["concat", "playlist", "text"],
)
def test_lists_are_not_followed_and_text_is_no_video(tmp_path, text, suffix):
    write_video(tmp_path / "other.ts")
    path = tmp_path / f"list{suffix}"
    path.write_text(text)
    with pytest.raises(KlAnonError, match="not a bag, video or image"):
        Video(path, Settings())


def test_sound_alone_is_no_video(tmp_path):
    with av.open(str(tmp_path / "a.m4a"), "w") as container:
        sound = container.add_stream("aac", 48_000)
        silence = av.AudioFrame.from_ndarray(np.zeros((2, 4096), "f4"), "fltp", "stereo")
        silence.sample_rate = 48_000
        container.mux([*sound.encode(silence), *sound.encode(None)])
    with pytest.raises(KlAnonError, match="no video track"):
        Video(tmp_path / "a.m4a", Settings())


def test_a_codec_that_cannot_be_encoded_is_replaced_and_the_plan_says_so(tmp_path, monkeypatch):
    monkeypatch.setitem(encoders._ENCODERS, "mpeg4", "absent")
    path = write_video(tmp_path / "a.avi", "mpeg4")
    assert Video(path, Settings()).plan.treatments[0].note == "written as h264 yuv420p"
    assert facts(rewrite(path, tmp_path)[0])["codec"] == "h264"
    monkeypatch.setattr(encoders, "_SUBSTITUTES", ())
    treatment = Video(path, Settings()).plan.treatments[0]
    assert treatment.action == Action.REFUSE and "--stills" in treatment.note


@needs_shared
@pytest.mark.parametrize("path", sorted(FORMATS.glob("video_phone/*.[mM][oOp][vV4]")), ids=lambda path: path.name)
def test_real_phone_videos(tmp_path, path):
    written, account = rewrite(path, tmp_path)
    assert facts(written) == facts(path) and not account.notes
    with av.open(str(written)) as container:
        assert len(container.streams) == 1 and "location" not in str(container.metadata)
    # OpenCV brings an FFmpeg of its own, so it is a second reader.
    readers = [cv2.VideoCapture(str(file)) for file in (path, written)]
    for _ in range(account.tallies[path.name].written):
        before, after = (reader.read()[1] for reader in readers)
        assert cv2.PSNR(before[80:-80], after[80:-80]) > 36
    assert not readers[1].read()[0]
