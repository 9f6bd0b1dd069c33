"""A camera's frames as they arrive, each converted only if it is wanted."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

import av

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Picture
from kl_anon_core.media.recording import Reason, WithheldError
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.media.videos.reading import StreamInfo, main_stream, open_video

_USUAL_RATE = 25
_TIMEOUTS = 15.0, 5.0  # seconds to open and to read; shorter notices a dead camera sooner, but gives up on a slow one
# Frames that queue while FFmpeg studies a stream would arrive late, and all at once.
_LOW_LATENCY = {"fflags": "nobuffer", "analyzeduration": "500000"}


class Captured(NamedTuple):
    seconds: float | None  # its timestamp
    period: float  # the usual seconds between frames
    decode: Callable[[], Picture]  # may raise WithheldError


def capture(source: Path | str, options: dict[str, str], stop: Event) -> Iterator[Captured]:
    """The frames of a video file, which is a `Path`, or of a V4L2 device or URL, opened with FFmpeg's `options`."""
    if isinstance(source, Path):
        container = open_video(source)
    else:
        format = "v4l2" if source.startswith("/dev/") else None
        container = av.open(source, format=format, options=_LOW_LATENCY | options, timeout=_TIMEOUTS)
    with container:
        if not (stream := main_stream(container)):
            raise KlAnonError(f"{source if isinstance(source, Path) else 'it'} holds no video")
        stream.codec_context.thread_type = "SLICE"  # threads for whole frames would delay each of them
        period = float(1 / (stream.guessed_rate or _USUAL_RATE))
        for packet in container.demux(stream):
            if stop.is_set():
                return
            if not stream.codec_context.codec.intra_only:
                for frame in _decoded(packet):
                    yield Captured(frame.time, period, partial(_upright, stream, [frame]))
            elif packet.size:  # as in Motion JPEG, where frames that are thinned away need no decoding
                seconds = None if packet.pts is None else float(packet.pts * packet.time_base)
                yield Captured(seconds, period, partial(_upright, stream, _decoded(packet)))


def _decoded(packet: av.Packet) -> Iterator[av.VideoFrame]:
    with suppress(av.FFmpegError):
        yield from packet.decode()


def _upright(stream: av.VideoStream, frames: Iterable[av.VideoFrame]) -> Picture:
    for frame in frames:
        return VideoPicture(frame, *StreamInfo.of(stream, frame).orientation)
    raise WithheldError(Reason.UNDECODABLE)
