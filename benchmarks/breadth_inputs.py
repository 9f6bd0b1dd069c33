"""Builds the inputs of benchmarks/breadth.py from a street clip and a photo of a crowd."""

import shutil
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, count, cycle, islice
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.breadth import Source
from tests.bags import building

RATE = 30
STILLS_RATE = 2
_H264 = {"preset": "veryfast", "crf": "20", "g": str(RATE)}
_SKY = 0.4  # the share of a street clip's height that lies above its people and vehicles
_WINDOW = 0.85  # the share of the photo's width that the pan shows
_PAN_FRAMES = 150  # from one side to the other


def build(source: Source, clip: Path, crowd: Path, path: Path) -> None:
    """`path` exists only once it is complete."""
    unfinished = path.parent / "unfinished" / path.name
    shutil.rmtree(unfinished.parent, ignore_errors=True)
    unfinished.parent.mkdir(parents=True)
    cameras = [_pictures(source, clip, crowd, camera) for camera in range(source.cameras)]
    if source.kind == "stills":
        unfinished.mkdir()
        for number, rgb in enumerate(cameras[0]):
            (unfinished / f"{number:05d}.jpg").write_bytes(building.compress(rgb, quality=90))
    elif source.kind == "video":
        _write_video(unfinished, source, cameras[0])
    else:
        _write_bag(unfinished, source, cameras)
    unfinished.rename(path)
    unfinished.parent.rmdir()


def _to_and_fro(length: int) -> Iterator[int]:
    return cycle(chain(range(length), range(length - 2, 0, -1)))


def _pictures(source: Source, clip: Path, crowd: Path, camera: int) -> Iterator[np.ndarray]:
    """Each camera starts at another moment of the clip."""
    step, start = RATE // STILLS_RATE if source.kind == "stills" else 1, camera * RATE
    stop = start + step * source.frames
    if source.scene == "crowd":
        photo = cv2.cvtColor(cv2.imread(str(crowd)), cv2.COLOR_BGR2RGB)
        yield from (_pan(photo, at / _PAN_FRAMES, source.size) for at in islice(_to_and_fro(_PAN_FRAMES), stop))
        return
    with av.open(clip) as container:
        frames = list(islice(container.decode(video=0), stop))
    for at in islice(_to_and_fro(len(frames)), start, stop, step):
        rgb = frames[at].to_ndarray(format="rgb24")
        yield _filling(rgb[: int(_SKY * len(rgb))] if source.scene == "empty" else rgb, source.size)


def _filling(rgb: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The middle of the picture, scaled without distortion."""
    scale = max(size[0] / rgb.shape[1], size[1] / rgb.shape[0])
    middle = cv2.getRectSubPix(rgb, [round(side / scale) for side in size], (np.array(rgb.shape[1::-1]) - 1) / 2)
    return cv2.resize(middle, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _pan(photo: np.ndarray, share: float, size: tuple[int, int]) -> np.ndarray:
    scale = max(size[0] / photo.shape[1] / _WINDOW, size[1] / photo.shape[0])
    left, top = (scale * np.array(photo.shape[1::-1]) - size) * (share, 0.5)
    return cv2.warpAffine(photo, np.array([[scale, 0, -left], [0, scale, -top]]), size, flags=cv2.INTER_CUBIC)


def _packets(encoder: av.VideoCodecContext, source: Source, pictures: Iterator[np.ndarray]) -> Iterator[av.Packet]:
    encoder.width, encoder.height = source.size
    encoder.pix_fmt, encoder.time_base, encoder.framerate = "yuv420p", Fraction(1, RATE), Fraction(RATE)
    for number, rgb in enumerate(pictures):
        frame = av.VideoFrame.from_ndarray(rgb, "rgb24")
        frame.pts = number
        yield from encoder.encode(frame)
    yield from encoder.encode(None)


def _write_video(path: Path, source: Source, pictures: Iterator[np.ndarray]) -> None:
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", RATE, options=_H264)
        for packet in _packets(stream.codec_context, source, pictures):
            packet.stream = stream
            container.mux(packet)


def _messages(source: Source, pictures: Iterator[np.ndarray]) -> tuple[str, Iterator[dict]]:
    width, height = source.size
    if source.kind == "raw":
        raster = {"width": width, "height": height, "encoding": "rgb8", "step": 3 * width}
        return building.IMAGE, (raster | {"data": rgb.tobytes()} for rgb in pictures)
    if source.kind == "jpeg":
        return building.COMPRESSED, ({"format": "jpeg", "data": building.compress(rgb, quality=90)} for rgb in pictures)
    encoder = av.CodecContext.create("libx264", "w")
    encoder.options = _H264 | {"tune": "zerolatency"}
    packets = _packets(encoder, source, pictures)
    return "foxglove_msgs/msg/CompressedVideo", ({"format": "h264", "data": bytes(packet)} for packet in packets)


def _write_bag(path: Path, source: Source, cameras: list[Iterator[np.ndarray]]) -> None:
    """MCAP, with an IMU at three times the cameras' rate."""
    channels = [
        building.ros_channel(f"/camera_{number}/image", *_messages(source, pictures))
        for number, pictures in enumerate(cameras)
    ]
    channels.append(building.imu(3 * source.frames))
    for channel in channels:
        period_ns = 10**9 * source.frames // RATE // len(channel.payloads)
        channel.times = list(islice(count(building.START_NS, period_ns), len(channel.payloads)))
    building.write_bag(path, "mcap", channels)
