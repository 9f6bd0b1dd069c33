"""Damaged files end in a salvage with a true account or in a clear error, in a process whose memory is capped."""

import random
import re
import resource
import struct
import subprocess
import sys
import tempfile
import warnings
import zlib
from pathlib import Path

import av
import numpy as np
import pytest

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.recording import Account, Reason, WithheldError
from kl_anon_core.media.videos.video import Video
from kl_anon_core.settings import Settings
from tests.media.scenes import (
    HEIGHT,
    WIDTH,
    decoded,
    hide,
    image_bytes,
    leaks,
    redact_image,
    rewrite,
    scene,
    seconds,
    write_video,
)

MEMORY_CAP = 2 << 30
IMAGES = ["JPEG", "PNG", "HEIF", "WEBP", "TIFF", "AVIF", "BMP", "GIF", "PPM"]
VIDEOS = {
    "a.mp4": ("libx264", "yuv420p"),
    "a.mov": ("libx265", "yuv420p10le"),
    "a.mkv": ("libx264", "yuv420p"),
    "a.avi": ("mjpeg", "yuvj420p"),
    "a.ts": ("libx264", "yuv420p"),
    "a.webm": ("libvpx-vp9", "yuv420p"),
}


def in_own_process(job):
    """Runs a function of this module under the cap, and returns what it prints."""
    command = [sys.executable, "-m", "tests.media.test_damage", *job.split()]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert not result.returncode and not result.stderr, result.stderr
    return result.stdout


def dashcam(path):
    """With its index first, so that it survives a cut."""
    muxing = {"movflags": "faststart"} if path.suffix in (".mp4", ".mov") else {}
    return write_video(path, *VIDEOS[path.name], times=range(18), muxing=muxing)


def damaged_copies(data, count):
    chance = random.Random(3)
    for _ in range(count // 4):
        yield data[: chance.randrange(1, len(data))]
    for number in range(count - count // 4):
        copy = bytearray(data)
        for _ in range(chance.choice((1, 3, 20))):
            copy[chance.randrange(min(len(data), 900) if number % 2 else len(data))] ^= 1 << chance.randrange(8)
        yield bytes(copy)


def fuzz_images(folder, count):
    for format in IMAGES:
        for data in damaged_copies(image_bytes(format), count):
            try:
                size = decode_image(data).rgb().shape
                assert decode_image(redact_image(data)).rgb().shape == size
                print("salvaged")
            except WithheldError:
                print("refused")


def fuzz_videos(folder, count):
    for name in VIDEOS:
        path = dashcam(folder / name)
        for data in damaged_copies(path.read_bytes(), count):
            path.write_bytes(data)
            with tempfile.TemporaryDirectory(dir=folder) as out:
                try:
                    video = Video(path, Settings())
                    seen = sum(frame.picture.rgb().size > 0 for frame in video.frames(Account()))
                    tally = video.rewrite(Path(out), hide).tallies[name]
                except KlAnonError as error:
                    assert "\n" not in str(error) and not list(Path(out).iterdir())
                    print("refused")
                    continue
                assert tally.read == tally.written + tally.left_out.total()
                assert len(decoded(Path(out) / name)) == tally.written <= seen, (name, tally, seen)
                print("salvaged")


def absurd_sizes(folder, side):
    jpeg, png, bmp, gif = map(image_bytes, ("JPEG", "PNG", "BMP", "GIF"))
    size, header = struct.pack(">2H", HEIGHT, WIDTH), b"IHDR" + struct.pack(">2I", side, side) + png[24:29]
    boxed = (b"ispe" + struct.pack(">3I", 0, *sides) for sides in ((WIDTH, HEIGHT), (side, side)))
    tiff = image_bytes("TIFF")
    for tag, value in ((256, WIDTH), (257, HEIGHT)):
        tiff = tiff.replace(struct.pack("<HHII", tag, 4, 1, value), struct.pack("<HHII", tag, 4, 1, side))
    for data in (
        jpeg.replace(size, struct.pack(">2H", side, side), 1),
        png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:],
        bmp[:18] + struct.pack("<2I", side, side) + bmp[26:],
        gif.replace(struct.pack("<2H", WIDTH, HEIGHT), struct.pack("<2H", side, side)),
        b"P6 %d %d 255 " % (side, side) + bytes(99),
        image_bytes("HEIF").replace(*boxed),
        tiff,
    ):
        with pytest.raises(WithheldError):
            decode_image(data)
    avi = dashcam(folder / "a.avi")
    avi.write_bytes(avi.read_bytes().replace(b"\x08" + size, b"\x08" + struct.pack(">2H", side, side)))
    (folder / "a.y4m").write_bytes(b"YUV4MPEG2 W%d H%d F25:1\nFRAME\n" % (side, side) + bytes(99))
    for path in (avi, folder / "a.y4m"):
        with pytest.raises(KlAnonError):
            Video(path, Settings())


def peak_memory(folder, count):
    pixels = np.tile(scene(), (2, 2, 1))
    path = write_video(folder / "a.avi", "mpeg4", times=range(count), pixels=lambda _: pixels, size=pixels.shape[1::-1])
    assert rewrite(path, folder)[1].tallies["a.avi"].written == count
    print(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1])


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="memory is capped and measured in Linux's way")


@on_linux
@pytest.mark.parametrize("job", ["fuzz_images 40", "fuzz_videos 20"])
def test_cut_off_and_bit_flipped_copies(job):
    assert set(in_own_process(job).split()) == {"salvaged", "refused"}


@on_linux
@pytest.mark.parametrize("side", [16_000, 65_000])
def test_absurd_declared_sizes_are_refused(side):
    in_own_process(f"absurd_sizes {side}")


@on_linux
def test_memory_does_not_grow_with_length():
    assert int(in_own_process("peak_memory 1500")) < 1.1 * int(in_own_process("peak_memory 150"))


@pytest.mark.parametrize("name", VIDEOS)
def test_a_power_cut_costs_only_the_end(tmp_path, name):
    path = dashcam(tmp_path / name)
    times, data = seconds(path), path.read_bytes()
    path.write_bytes(data[: len(data) * 7 // 10])
    written, account = rewrite(path, tmp_path)
    tally = account.tallies[name]
    assert 3 <= tally.written < 18 and set(seconds(written)) < set(times)
    assert not leaks(written.read_bytes())
    if name != "a.ts":  # which declares no length
        assert "cut off" in account.notes[0]
    if path.suffix in (".mp4", ".mov", ".avi"):
        assert tally.read == 18


def test_an_mp4_without_its_index_says_so(tmp_path):
    path = write_video(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes().split(b"moov")[0][:-4])
    with pytest.raises(KlAnonError, match="index is missing"):
        Video(path, Settings())


def test_packets_before_the_first_keyframe_are_left_out_and_counted(tmp_path):
    with av.open(str(dashcam(tmp_path / "a.ts"))) as source, av.open(str(tmp_path / "late.ts"), "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        for packet in [packet for packet in source.demux() if packet.size][2:]:
            packet.stream = stream
            target.mux(packet)
    tally = rewrite(tmp_path / "late.ts", tmp_path)[1].tallies["late.ts"]
    assert (tally.read, tally.written, tally.left_out) == (16, 12, {Reason.UNDECODABLE: 4})


def private_packets(count):
    """GPS sentences of a dashcam, on a PID that no table lists."""
    body = b"\0\0\1\xbf" + struct.pack(">H", 178) + bytes(178)
    return b"".join(bytes([0x47, 0x43, 0x00, 0x10 + number]) + body for number in range(count))


@pytest.mark.parametrize("name", ["a.ts", "a.m2ts", "a.mpg", "a.h264"])
@pytest.mark.parametrize("padding", [bytes(100), bytes(500_000), b"\xff" * 200_000], ids=["few", "zeros", "erased"])
def test_padding_costs_no_frame_and_is_no_damage(tmp_path, name, padding):
    path = write_video(tmp_path / name, "mpeg2video" if name == "a.mpg" else "libx264")
    path.write_bytes(path.read_bytes() + padding)
    written, account = rewrite(path, tmp_path)
    assert len(decoded(written)) == 12 and not account.notes


def test_a_stream_that_no_table_lists_is_no_damage(tmp_path):
    path = write_video(tmp_path / "a.ts", times=range(200))
    path.write_bytes(path.read_bytes() + private_packets(3))
    written, account = rewrite(path, tmp_path)
    assert len(decoded(written)) == 200 and not account.notes and b"\0\0\1\xbf" not in written.read_bytes()


@pytest.mark.parametrize("pid", ["256", "300"])
def test_joined_segments_keep_every_frame_across_padding_and_new_stream_numbers(tmp_path, pid):
    first = write_video(tmp_path / "1.ts", times=range(10, 210))
    second = write_video(tmp_path / "2.ts", times=range(210, 222), muxing={"mpegts_start_pid": pid})
    path = tmp_path / "joined.ts"
    path.write_bytes(first.read_bytes() + bytes(188 * 1000) + second.read_bytes())
    written, account = rewrite(path, tmp_path)
    assert len(decoded(written)) == 212 and not account.notes


def test_reading_goes_on_after_a_hole_and_says_what_is_lost(tmp_path):
    path = write_video(tmp_path / "a.ts", times=range(60))
    data = path.read_bytes()
    third = len(data) // 188 // 3 * 188
    path.write_bytes(data[:third] + bytes(188 * 1000) + data[2 * third :])
    written, account = rewrite(path, tmp_path)
    assert 25 < len(decoded(written)) < 50 and seconds(written)[-1] > 2.3
    assert "is damaged: nothing can be read from" in account.notes[0]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    warnings.filterwarnings("ignore", module=r"PIL\.")  # as the command does
    with tempfile.TemporaryDirectory() as scratch:
        globals()[sys.argv[1]](Path(scratch), int(sys.argv[2]))
