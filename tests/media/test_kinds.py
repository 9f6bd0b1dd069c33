import json
import pickle
import shutil
import subprocess
import sys
import wave

import av
import numpy as np
import pytest
from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.kinds import Kind, kind_of
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.media.videos.reading import open_confined
from kl_anon_core.settings import Settings
from tests.media.scenes import decoded, image_bytes, leaks, rewrite, scene, write_video

JPEG = image_bytes("JPEG")
PART = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(JPEG), JPEG)
SMALL, CIF, PAL = (192, 128), (352, 288), (720, 576)


def assert_is_anonymised(path, folder, count):
    assert kind_of(path) is Kind.VIDEO
    assert len(list(open_recording(path, Settings()).frames(Account()))) == count
    written, account = rewrite(path, folder)
    assert len(decoded(written)) == count and not account.notes
    assert leaks(path.read_bytes()) and not leaks(written.read_bytes())
    return written


@pytest.mark.parametrize(
    ("format", "codec", "size"),
    [
        ("mxf", "mpeg2video", SMALL),
        ("dv", "dvvideo", PAL),
        ("gxf", "mpeg2video", PAL),
        ("wtv", "mpeg2video", SMALL),
        ("ogg", "libvpx", SMALL),
        ("rm", "rv20", SMALL),
        ("swf", "flv", SMALL),
        ("asf", "wmv2", SMALL),
        ("nut", "mpeg4", SMALL),
        ("ivf", "libvpx-vp9", SMALL),
        ("vob", "mpeg2video", SMALL),
        ("mpegts", "libx264", SMALL),
        ("mov", "mpeg4", SMALL),
        ("yuv4mpegpipe", "rawvideo", SMALL),
        ("h264", "libx264", SMALL),
        ("hevc", "libx265", SMALL),
        ("obu", "libsvtav1", SMALL),
        ("m4v", "mpeg4", SMALL),
        ("mpeg1video", "mpeg1video", SMALL),
        ("mpeg2video", "mpeg2video", SMALL),
        ("h263", "h263", CIF),
    ],
)
def test_any_container_or_bare_stream_is_a_video_whatever_its_name(tmp_path, format, codec, size):
    margins = (0, size[1] - SMALL[1]), (0, size[0] - SMALL[0]), (0, 0)
    path = write_video(
        tmp_path / "clip.dat",
        codec,
        format=format,
        size=size,
        times=range(6),
        pixels=lambda at: np.pad(scene(at), margins),
    )
    written = assert_is_anonymised(path, tmp_path, 6)
    with av.open(str(path)) as before, av.open(str(written)) as after:
        assert after.format.name == before.format.name


@pytest.mark.parametrize("name", ["a.mjpeg", "a.MJPG", "capture", "a.bin"])
@pytest.mark.parametrize(
    "data",
    [JPEG * 3, (JPEG + bytes(5)) * 3, PART * 3, PART * 3 + b"--frame--\r\n"],
    ids=["joined", "padded", "multipart", "closed"],
)
def test_motion_jpeg_as_cameras_and_scripts_write_it(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert assert_is_anonymised(tmp_path / name, tmp_path, 3).read_bytes()[:2] == data[:2]


def test_a_container_that_cannot_be_written_becomes_matroska(tmp_path, monkeypatch):
    monkeypatch.setattr("kl_anon_core.media.videos.formats._MUXERS", {"nut": "absent"})
    path = write_video(tmp_path / "a.nut", "mpeg4")
    assert "Matroska" in open_recording(path, Settings()).plan.treatments[0].note
    assert b"matroska" in assert_is_anonymised(path, tmp_path, 12).read_bytes()[:64]


def test_a_photo_with_further_pictures_in_it_is_a_photo(tmp_path):
    (tmp_path / "a.mpo").write_bytes(image_bytes("MPO", save_all=True, append_images=[Image.fromarray(scene())]))
    (tmp_path / "a.thm").write_bytes(JPEG)
    (tmp_path / "a.jpg").write_bytes(JPEG * 2)
    assert {*map(kind_of, tmp_path.iterdir())} == {Kind.PICTURE}


def test_side_files_are_no_videos(tmp_path):
    random, folder = np.random.default_rng(0), tmp_path / "side"
    folder.mkdir()
    for number in range(60):
        random.normal(0, 20, (3000, 4)).astype("f4").tofile(folder / f"scan{number}.bin")
        random.integers(0, 2 + 5 * number, 9000).astype("u4").tofile(folder / f"{number}.label")
    np.save(folder / "poses.npy", random.random((99, 12)))
    (folder / "frames.pkl").write_bytes(pickle.dumps([JPEG + bytes([number]) for number in range(9)]))
    for name in "calib.txt", "a.nfo", "a.srt", "times.ts", "a.svg", "go.mod", "a.json":
        (folder / name).write_text(json.dumps({"P0": [721.5] * 12}) * 99)
    for name in "empty", "zeros.yuv", "zeros.cdg":
        (folder / name).write_bytes(bytes(0 if name == "empty" else 99_999))
    for name in "a.ico", "a.pcx", "a.tga", "a.dds":
        Image.fromarray(scene()).save(folder / name)
    with wave.open(str(folder / "a.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(random.bytes(9000))
    (tmp_path / "packed").mkdir()
    write_video(tmp_path / "packed" / "a.ts")
    shutil.make_archive(folder / "backup", "tar", tmp_path / "packed")
    assert [file.name for file in folder.iterdir() if kind_of(file) is not Kind.OTHER] == []


@pytest.mark.parametrize("name", ["a.mp4", "a.mxf", "a.insv", "a"])
def test_a_damaged_video_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_bytes(write_video(tmp_path / "whole.mp4").read_bytes()[:999])
    assert kind_of(tmp_path / name) is Kind.VIDEO
    with pytest.raises(KlAnonError, match="index is missing"):
        open_recording(tmp_path / name, Settings())


def test_a_list_cannot_open_another_file_even_if_its_format_were_allowed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(tmp_path / "other.ts")
    (tmp_path / "list").write_text("ffconcat version 1.0\nfile other.ts\n")
    assert len(decoded(tmp_path / "list")) == 12
    monkeypatch.setattr("kl_anon_core.media.videos.reading._CONFINED", {"protocol_whitelist": "fd"})
    with pytest.raises(av.FFmpegError):
        open_confined(tmp_path / "list")


def test_photos_are_told_without_probing(tmp_path):
    (tmp_path / "a.png").write_bytes(image_bytes("PNG"))
    (tmp_path / "b").write_bytes(JPEG)
    program = "import sys, pathlib; from kl_anon_core.media.kinds import kind_of\n"
    program += "kinds = {kind_of(file).name for file in pathlib.Path(sys.argv[1]).iterdir()}\n"
    program += "print(kinds, 'videos.probing' in str(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True) == "{'PICTURE'} False\n"
