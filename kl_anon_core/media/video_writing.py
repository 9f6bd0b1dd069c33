"""Writes redacted frames into a container of the input's kind."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from typing import Any, Self

import av
from av.container import InputContainer

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.video_encoders import Encoding
from kl_anon_core.media.video_reading import CONTAINERS, Look, demuxer, main_stream, open_video
from kl_anon_core.settings import Settings

os.environ.setdefault("SVT_LOG", "0")  # the AV1 encoder prints a banner otherwise

LOCATION_TAGS = ("location", "com.apple.quicktime.location.iso6709")
_KEPT_TAGS = ("creation_time", "com.android.capture.fps")  # the latter makes a phone play slow motion
_QUEUED = 4  # frames that wait for the encoder
_CLOCK_JUMP = 1  # seconds; a smaller step back is jitter


class VideoWriter:
    """Encodes on a thread of its own, while the caller decodes and redacts."""

    def __init__(
        self,
        target: Path | None,
        path: Path,
        source: av.VideoStream,
        look: Look,
        encoding: Encoding,
        settings: Settings,
    ) -> None:
        """`path` and `source` are the input. Without a `target`, this only tries whether all can be written."""
        container: Any = source.container
        self.written = self.retimed = self.resized = 0
        self._time_base = source.time_base or 1 / look.rate
        self._period = look.period(self._time_base)
        self._last: int | None = None
        self._shift = 0
        self._times: deque[tuple[int, int]] = deque()
        self._jobs: deque[Future[None]] = deque()
        self._thread = ThreadPoolExecutor(1)

        kept = _KEPT_TAGS + (LOCATION_TAGS if settings.keep_location else ())
        tags = {key: value for key, value in container.metadata.items() if key.lower() in kept}
        muxer, options = _muxer(path, container, self._time_base, tags)
        self._output = av.open(f"file:{target}" if target else BytesIO(), "w", muxer, container_options=options)
        self._output.metadata.update(tags)
        self._video = self._add_video(look, encoding)
        sounds = container.streams.audio if settings.keep_audio else ()
        self._sounds = {sound.index: self._output.add_stream_from_template(sound) for sound in sounds}
        self._sound_times: dict[int, int] = {}
        self._output.start_encoding()

    def _add_video(self, look: Look, encoding: Encoding) -> av.VideoStream:
        stream: Any = self._output.add_stream(encoding.encoder, look.rate, encoding.options)
        stream.time_base = self._time_base
        stream.set_display_matrix(look.display_matrix)
        encoder = stream.codec_context
        # The encoder counts frames at the nominal rate, as some take no other clock. Packets get the true times.
        encoder.time_base = 1 / look.rate
        encoder.width, encoder.height, encoder.pix_fmt = look.width, look.height, encoding.pixel_format
        encoder.thread_type = "AUTO"
        is_alike = av.VideoFormat(encoding.pixel_format).is_rgb == av.VideoFormat(look.pixel_format).is_rgb
        for tag, value in look.colour.items() if is_alike else ():
            setattr(encoder, tag, value)
        if look.aspect:
            encoder.sample_aspect_ratio = look.aspect
        if encoding.codec == "hevc" and self._output.format.name in ("mp4", "mov"):
            encoder.codec_tag = "hvc1"  # Apple's players take no other
        return stream

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._output.close()

    def write(self, frame: av.VideoFrame, pts: int) -> None:
        self._times.append((self._rising(pts), frame.duration if frame.duration > 0 else self._period))
        self.resized += (frame.width, frame.height) != (self._video.width, self._video.height)
        frame.pts, frame.duration, frame.time_base = self.written, 1, self._video.codec_context.time_base
        self.written += 1
        self._submit(self._encode, frame)

    def copy_sound(self, packet: av.Packet) -> bool:
        """Whether the packet is of a kept stream, and in order."""
        index = packet.stream.index
        if (
            index not in self._sounds
            or packet.dts is None
            or packet.dts <= self._sound_times.get(index, packet.dts - 1)
        ):
            return False
        self._sound_times[index] = packet.dts
        packet.stream = self._sounds[index]
        self._submit(self._output.mux, packet)
        return True

    def finish(self) -> None:
        self._submit(self._encode, None)
        for job in self._jobs:
            job.result()

    def _rising(self, pts: int) -> int:
        """Containers need rising times. After a clock is reset, frames carry on at their own spacing."""
        pts += self._shift
        if self._last is not None and pts <= self._last:
            self.retimed += 1
            is_jump = (self._last - pts) * self._time_base > _CLOCK_JUMP
            step = self._period if is_jump else 1
            self._shift += self._last + step - pts if is_jump else 0
            pts = self._last + step
        self._last = pts
        return pts

    def _submit(self, job: Callable[[Any], None], item: Any) -> None:
        self._jobs.append(self._thread.submit(job, item))
        if len(self._jobs) > _QUEUED:
            self._jobs.popleft().result()

    def _encode(self, frame: av.VideoFrame | None) -> None:
        for packet in self._video.encode(frame):
            packet.time_base = self._time_base
            packet.pts, packet.duration = self._times.popleft()
            packet.dts = packet.pts
            self._output.mux(packet)


def check_written(target: Path, count: int) -> None:
    """Reads every packet, and decodes the first frame."""
    with open_video(target) as container:
        stream = main_stream(container)
        found, decodes = 0, False
        for packet in container.demux(stream) if stream else ():
            found += packet.size > 0 and not packet.is_corrupt and not packet.is_discard
            decodes = decodes or bool(packet.decode())
    if found != count or not decodes:
        raise KlAnonError(f"{target.name} does not read back as it was written: {found} of {count} frames are there")


def _muxer(path: Path, source: InputContainer, time_base: Fraction, tags: dict[str, str]) -> tuple[str, dict[str, str]]:
    """FFmpeg reads a family of containers with one demuxer; the first bytes say which of them this is."""
    with path.open("rb") as file:
        start = file.read(256)
    muxer = CONTAINERS[demuxer(source)]
    match muxer:
        case "mp4":
            is_quicktime = start[4:8] != b"ftyp" or start[8:10] == b"qt"
            scale = str(time_base.denominator)
            options = {"video_track_timescale": scale, "movie_timescale": scale}
            if any("." in key for key in tags):
                options["movflags"] = "use_metadata_tags"
            return "mov" if is_quicktime else "3gp" if start[8:11] == b"3gp" else "mp4", options
        case "matroska":
            return "webm" if b"webm" in start[:64] else muxer, {"avoid_negative_ts": "disabled"}
        case "mpegts":
            is_m2ts = start[4:5] == start[196:197] == b"G"
            return muxer, {"mpegts_copyts": "1", "avoid_negative_ts": "disabled", "mpegts_m2ts_mode": str(int(is_m2ts))}
    return muxer, {}
