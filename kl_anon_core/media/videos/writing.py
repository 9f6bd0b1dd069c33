"""Writes redacted frames into a container, and reads it back."""

import math
import os
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from typing import Any, Self, cast

import av
from av.container import InputContainer, OutputContainer
from av.stream import Disposition

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.videos.encoders import EncoderConfig
from kl_anon_core.media.videos.fields import flagged
from kl_anon_core.media.videos.reading import CODEC_THREADS, StreamInfo, clock, fraction, open_video, video_streams
from kl_anon_core.media.videos.tracks import VideoTrack
from kl_anon_core.settings import Settings

LOCATION_TAGS = ("location", "com.apple.quicktime.location.iso6709")
_KEPT_TAGS = ("creation_time", "com.android.capture.fps")  # the latter makes a phone play slow motion
_QUEUED = 4  # frames that wait for the encoder
_CLOCK_JUMP = 1  # seconds; a smaller step back is jitter
_BOUNDARY = b"--ffmpeg\r\n"
_MAX_TIMESCALE = 10**7  # ticks a second; an MP4 counts a frame's duration in 32 bits


@dataclass(frozen=True)
class OutputFormat:
    """How a video is written."""

    muxer: str
    options: dict[str, str]
    tracks: list[tuple[VideoTrack, EncoderConfig]]
    is_substitute: bool  # for a container that cannot be written
    unflagged: Sequence[VideoTrack] = ()  # those that lose their interlacing flag in it


class VideoWriter:
    """Encodes on a thread of its own, while the caller decodes and redacts."""

    def __init__(
        self, target: Path | BytesIO, source: InputContainer, format: OutputFormat, settings: Settings, head_ns: int = 0
    ) -> None:
        """All times move back by `head_ns`, so that a video whose start is cut plays at once."""
        self._head = Fraction(head_ns, 10**9)
        self._target, self._is_multipart = target, format.muxer == "mpjpeg"
        self._queued: deque[Future[None]] = deque()
        self._thread = ThreadPoolExecutor(1)
        kept = _KEPT_TAGS + (LOCATION_TAGS if settings.keep_location else ())
        tags = {key: value for key, value in source.metadata.items() if key.lower() in kept}
        streams, options = {stream.index: stream for stream in source.streams.video}, dict(format.options)
        if format.muxer in ("mp4", "mov", "3gp"):
            scales = [clock(streams[track.index])[0].denominator for track, _ in format.tracks]
            scale = math.lcm(*scales) if math.lcm(*scales) <= _MAX_TIMESCALE else max(scales)
            options |= {"video_track_timescale": str(scale), "movie_timescale": str(scale)}
            if any("." in key for key in tags):
                options["movflags"] = "use_metadata_tags"
        file = f"file:{target}" if isinstance(target, Path) else target
        self._output = av.open(file, "w", format.muxer, container_options=options)
        self._output.metadata.update(tags)
        self.tracks = {
            track.index: TrackWriter(self._output, streams[track.index], track.info, encoding, self._head)
            for track, encoding in format.tracks
        }
        sounds = source.streams.audio if settings.keep_audio else ()
        self._sounds = {sound.index: self._output.add_stream_from_template(sound) for sound in sounds}
        self._sound_times: dict[int, int] = {}
        self._output.start_encoding()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._output.close()
        if self._is_multipart:  # FFmpeg's reader fails on the last line that its writer puts
            with self._target.open("r+b") if isinstance(self._target, Path) else nullcontext(self._target) as file:
                file.truncate(max(file.seek(0, os.SEEK_END) - len(_BOUNDARY), 0))

    def write(self, index: int, frame: av.VideoFrame, pts: int) -> None:
        """`index` is that of the input's stream."""
        self.tracks[index].schedule(frame, pts)
        self._submit(self.tracks[index].encode, frame)

    def copy_sound(self, packet: av.Packet) -> bool:
        """Whether the packet is in order, and so is written."""
        index = packet.stream_index
        last = self._sound_times.get(index, -math.inf)
        if packet.dts is None or packet.dts <= last:
            return False
        self._sound_times[index] = packet.dts
        shift = math.floor(self._head / (fraction(packet.time_base) or 1))
        packet.pts, packet.dts = None if packet.pts is None else packet.pts - shift, packet.dts - shift
        packet.stream = self._sounds[index]
        self._submit(self._output.mux, packet)
        return True

    def finish(self) -> None:
        for track in self.tracks.values():
            self._submit(track.encode, None)
        for future in self._queued:
            future.result()

    def _submit(self, function: Callable[[Any], None], item: Any) -> None:
        self._queued.append(self._thread.submit(function, item))
        if len(self._queued) > _QUEUED:
            self._queued.popleft().result()


class TrackWriter:
    def __init__(
        self, output: OutputContainer, source: av.VideoStream, info: StreamInfo, encoding: EncoderConfig, head: Fraction
    ) -> None:
        self.written = self.retimed = self.resized = 0
        self._output, self._field_order = output, info.field_order
        self._time_base, self._period = clock(source)
        self._last: int | None = None
        self._shift = -math.floor(head / self._time_base)
        self._times: deque[tuple[int, int]] = deque()
        self._stream = cast(Any, output.add_stream(encoding.encoder, info.rate))
        self._stream.time_base = self._time_base
        self._stream.disposition = source.disposition & Disposition.default
        self._stream.set_display_matrix(info.display_matrix)
        encoder = self._stream.codec_context
        encoding.set_up(encoder, info)
        encoder.thread_type, encoder.thread_count = "AUTO", CODEC_THREADS
        if encoding.codec == "hevc" and output.format.name in ("mp4", "mov"):
            encoder.codec_tag = "hvc1"  # Apple's players take no other

    def schedule(self, frame: av.VideoFrame, pts: int) -> None:
        """Notes the times of the frame that `encode` gets next."""
        self._times.append((self._rising(pts), frame.duration if frame.duration > 0 else self._period))
        encoder = self._stream.codec_context
        self.resized += (frame.width, frame.height) != (encoder.width, encoder.height)
        frame.pts, frame.duration, frame.time_base = self.written, 1, encoder.time_base
        self.written += 1

    def encode(self, frame: av.VideoFrame | None) -> None:
        """None ends the track."""
        if frame and self._field_order:
            frame = flagged(frame, self._field_order)
        for packet in self._stream.encode(frame):
            packet.time_base = self._time_base
            packet.pts, packet.duration = self._times.popleft()
            packet.dts = packet.pts
            self._output.mux(packet)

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


def check_written(target: Path, *counts: int) -> None:
    """Reads every packet, and decodes the first frame of each track. `counts` are the tracks' frames."""
    found: Counter[int] = Counter()
    decodable = set()
    with open_video(target) as container:
        streams = video_streams(container)
        for packet in container.demux(*streams):
            index = packet.stream_index
            found[index] += packet.size > 0 and not packet.is_corrupt and not packet.is_discard
            if index not in decodable and packet.decode():
                decodable.add(index)
    if [found[index] for index in sorted(decodable)] != [count for count in counts if count]:
        text = f"{found.total()} of {sum(counts)} frames are there"
        raise KlAnonError(f"{target.name} does not read back as it was written: {text}")
