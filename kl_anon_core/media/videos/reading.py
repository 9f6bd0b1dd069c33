"""Opens a video file, and decodes what is whole in it."""

import math
import re
import struct
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import av
import cv2
from av.container import InputContainer
from av.stream import Disposition

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.kinds import first_bytes
from kl_anon_core.media.recording import Account, Reason
from kl_anon_core.media.videos.fields import FieldOrder, field_order
from kl_anon_core.media.videos.pixels import COLOUR_TAGS, VideoPicture, decode_packet

MAX_VIDEO_PIXELS = 1 << 26  # twice 8K; a decoder holds up to 16 frames
# These lead to other files or addresses, make a video of text or of a single picture, or search noise at length.
_NO_VIDEO = re.compile(
    r"concat|hls|dash|imf|webm_dash_manifest|sdp|sap|rtp|rtsp|vobsub|lavfi"
    r"|tty|bin|xbin|adf|idf|image2|(?!jpeg_).*_pipe|mp3"
)
_DEMUXERS = [name for name in av.formats_available if av.ContainerFormat(name).is_input]
_CONFINED = {
    "format_whitelist": ",".join(name for name in _DEMUXERS if not _NO_VIDEO.fullmatch(name)),
    "protocol_whitelist": "fd",
}
_MISSING = "missing from the file"
DECODER_OPTIONS: dict[str, Any] = {"max_pixels": str(MAX_VIDEO_PIXELS)}
STRICT_DECODER_OPTIONS = DECODER_OPTIONS | {"err_detect": "explode"}
# Each holds frames, so FFmpeg's own choice would make the memory grow with the machine.
CODEC_THREADS = min(cv2.getNumberOfCPUs(), 8)
# FFmpeg lists only the streams at the two ends of a TS file. With these it searches all of it, and keeps no packets.
_WHOLE_FILE = {"scan_all_pmts": "1", "analyzeduration": str(10**15), "fflags": "+nobuffer"}
_MIN_PROBE_BYTES = 5_000_000  # FFmpeg's default
_MIN_RATE, _MAX_RATE = 0.01, 1000  # frames a second; a declared rate beyond these is a clock's
_USUAL_RATE = Fraction(25)
_USUAL_BITS = 0.1  # a pixel, where no bit rate is declared
_DURATION_SLACK = 0.1  # seconds by which a whole file may end before its declared duration
_LEAST_SKIPPED = 188  # bytes, one TS packet; bounds the tries of a demuxer that keeps asking for another
_MAX_RATE_DENOMINATOR = 1001  # NTSC's
_MAX_BOUNDARY = 80  # bytes; FFmpeg fails on the boundary line that may end a multipart stream
_HELD_PACKETS = 4  # of a track, that a demuxer may still give from before a stretch which it has skipped
MAX_REORDERED = 16  # frames; the standards' limit
_GAP_PERIODS = 1.5  # a longer step in time means that frames are missing


@dataclass(frozen=True)
class StreamInfo:
    """How a video's frames are stored and shown, going by the first."""

    codec: str
    width: int
    height: int
    pixel_format: str
    colour: dict[str, int]
    rate: Fraction
    aspect: Fraction | None
    field_order: FieldOrder | None
    side_data: dict[str, bytes]  # by FFmpeg's name for it
    bits_per_pixel: float = _USUAL_BITS  # on average

    @classmethod
    def of(cls, stream: av.VideoStream, frame: av.VideoFrame) -> "StreamInfo":
        written = VideoPicture(frame).frame
        return cls(
            stream.codec_context.codec.canonical_name,
            frame.width,
            frame.height,
            written.format.name,
            {tag: getattr(written, tag) for tag in COLOUR_TAGS},
            _rate(stream),
            fraction(stream.sample_aspect_ratio),
            field_order(stream, frame),
            {data.type.name: bytes(data) for data in frame.side_data.values()},
            _frame_bits(stream) / (frame.width * frame.height) or _USUAL_BITS,
        )

    @property
    def display_matrix(self) -> tuple[int, ...] | None:
        return struct.unpack("9i", self.side_data["DISPLAYMATRIX"]) if "DISPLAYMATRIX" in self.side_data else None

    @property
    def orientation(self) -> tuple[int, bool]:
        """The nearest clockwise quarter turn, and whether a mirroring comes before it."""
        a, b, _, c, d, *_ = self.display_matrix or (1, 0, 0, 0, 1)
        mirrored = a * d < b * c
        angle = math.degrees(math.atan2(-b, -a) if mirrored else math.atan2(b, a))
        return round(angle / 90) % 4 * 90, mirrored


def open_confined(path: Path, **options: str) -> InputContainer:
    """FFmpeg gets the open file and no name, so it goes by the content alone and can open nothing else."""
    with path.open("rb") as file:
        options |= _CONFINED | {"fd": str(file.fileno())}
        return av.open("fd:", options=DECODER_OPTIONS, container_options=options)


def open_video(path: Path) -> InputContainer:
    try:
        container = open_confined(path)
        if demuxer(container) != "mpegts":
            return container
        container.close()
        return open_confined(path, **_transport_options(path, path.stat().st_mtime_ns))
    except MemoryError:
        raise
    except av.FFmpegError as error:
        if first_bytes(path)[4:8] == b"ftyp":
            raise KlAnonError(
                f"{path} is an MP4 or MOV file whose index is missing or damaged, as after a power cut; "
                "let the camera repair it first"
            ) from error
        raise KlAnonError(f"{path} is not a bag, video or image of a supported format, or it is damaged") from error
    except OSError as error:
        raise KlAnonError(f"cannot read {path}: {error.strerror}") from error


@lru_cache
def _transport_options(path: Path, modified_ns: int) -> dict[str, str]:
    """Those with which all tracks of a transport stream are found. Cached, as it reads the whole file."""
    # Joined recordings may number their streams anew, and PyAV passes over streams that begin midway.
    usual = {"merge_pmt_versions": "1"}
    thorough = usual | _WHOLE_FILE | {"probesize": str(max(path.stat().st_size, _MIN_PROBE_BYTES))}
    with open_confined(path, **usual) as some, open_confined(path, **thorough) as every:
        return thorough if len(every.streams.video) > len(some.streams.video) else usual


def demuxer(container: InputContainer) -> str:
    return container.format.name.split(",")[0]


def is_indexed(container: InputContainer) -> bool:
    """Whether decoding can start at any keyframe."""
    return demuxer(container) in ("mov", "matroska")


def is_cover(stream: av.stream.Stream) -> bool:
    return bool(stream.disposition & (Disposition.attached_pic | Disposition.timed_thumbnails))


def video_streams(container: InputContainer) -> list[av.VideoStream]:
    """Those for which there is a decoder, without cover art and thumbnails."""
    return [stream for stream in container.streams.video if stream.codec_context and not is_cover(stream)]


def pixels_in_all(stream: av.VideoStream) -> int:
    return (stream.frames or 1) * stream.codec_context.width * stream.codec_context.height


def main_stream(container: InputContainer) -> av.VideoStream | None:
    """The video track with the most pixels in all; the first of equals."""
    return max(video_streams(container), key=pixels_in_all, default=None)


def clock(stream: av.VideoStream) -> tuple[Fraction, int]:
    """The unit of its timestamps, and the nominal time from one frame to the next in that unit."""
    time_base = fraction(stream.time_base) or 1 / _rate(stream)
    return time_base, max(1, round(1 / _rate(stream) / time_base))


def _rate(stream: av.VideoStream) -> Fraction:
    declared = map(fraction, (stream.guessed_rate, stream.average_rate))
    rates = (rate for rate in declared if rate and _MIN_RATE <= rate <= _MAX_RATE)
    return next(rates, _USUAL_RATE).limit_denominator(_MAX_RATE_DENOMINATOR)


def _frame_bits(stream: av.VideoStream) -> float:
    container = cast(InputContainer, stream.container)
    bit_rate = stream.codec_context.bit_rate or (container.bit_rate or 0) / len(container.streams.video)
    return float(bit_rate / (fraction(stream.average_rate) or _rate(stream)))


def fraction(rational: av.AVRational | None) -> Fraction | None:
    """FFmpeg's own rationals round in arithmetic, and are zero where the value is unknown."""
    return Fraction(rational.numerator, rational.denominator) if rational else None


def declared_frames(stream: av.VideoStream) -> int | None:
    """The index is exact, while the header also counts what an edit list skips and an AVI's empty ticks."""
    lists_frames = demuxer(stream.container) in ("mov", "avi")  # type: ignore[arg-type]
    return (len(stream.index_entries) if lists_frames else stream.frames) or None


class DecodedFrame(NamedTuple):
    stream: int  # its index in the file
    number: int  # among the stream's frames
    frame: av.VideoFrame
    pts: int  # in the unit of `clock`


def decode(
    container: InputContainer,
    names: Mapping[int, str],
    account: Account,
    other_packet: Callable[[av.Packet], None] | None = None,
    skips: Callable[[av.Packet], str | None] = lambda packet: None,
) -> Iterator[DecodedFrame]:
    """The frames of the streams that `names` has by their index, in one pass over the file.

    Counts each as read. At the end it counts the packets that gave none, as read and left out, and notes damage.
    `skips` gives the reason for which a packet is left out without being decoded.
    """
    streams = (stream for stream in container.streams.video if stream.index in names)
    decoders = {stream.index: _Decoder(stream, names[stream.index], account) for stream in streams}
    name, end = min(names.values(), key=len), 0.0
    try:
        for packet in packets(container):
            if packet is None:
                for decoder in decoders.values():
                    decoder.expect_gap()
                continue
            if packet.pts is not None:
                end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet.stream_index in decoders:
                yield from decoders[packet.stream_index].feed(packet, skips(packet))
            elif other_packet:
                other_packet(packet)
    except _UnreadableError:
        account.notes.append(f"{name} is damaged: nothing can be read after {end:.2f} s")
    for decoder in decoders.values():
        yield from decoder.finish()
    duration = (container.duration or 0) / av.time_base if demuxer(container) == "matroska" else 0
    if end < duration - _DURATION_SLACK:
        account.notes.append(f"{name} is cut off or damaged: it ends after {end:.2f} s of {duration:.2f} s")


class _UnreadableError(Exception):
    """Set apart from FFmpeg's errors in writing, which pass through `decode` too."""


def packets(container: InputContainer) -> Iterator[av.Packet | None]:
    """Those of all streams. None stands for bytes that were skipped, such as the zeros with which a dashcam pads."""
    skips, size, unread = 0, container.size or 0, math.inf
    while True:
        try:
            for packet in filter(lambda packet: packet.size, container.demux()):
                unread = size - (packet.pos or 0) - packet.size
                yield packet
        except IndexError:  # PyAV's way to end a file in which a stream began that the header does not list
            return
        except MemoryError:
            raise
        except av.FFmpegError as error:
            if demuxer(container) == "mpjpeg" and unread <= _MAX_BOUNDARY:
                return
            skips += 1
            if not isinstance(error, av.BlockingIOError) or skips * _LEAST_SKIPPED > size:
                raise _UnreadableError from error
            yield None
        else:
            return


def readable_packets(container: InputContainer) -> Iterator[av.Packet]:
    """Damage is passed over in silence, as `decode` notes it."""
    with suppress(_UnreadableError):
        yield from (packet for packet in packets(container) if packet is not None)


def packet_ns(packet: av.Packet, time: int) -> int:
    return round(time * (fraction(packet.time_base) or 0) * 10**9)


class _Decoder:
    """Of one stream."""

    def __init__(self, stream: av.VideoStream, name: str, account: Account) -> None:
        self._stream, self._name, self._notes, self._tally = stream, name, account.notes, account.tallies[name]
        self._kind = demuxer(stream.container)  # type: ignore[arg-type]
        self._context = stream.codec_context
        self._context.thread_type, self._context.thread_count = "AUTO", CODEC_THREADS
        # The MJPEG decoder would leave an older frame in the part that it cannot decode, and not say so.
        self._context.options = dict(STRICT_DECODER_OPTIONS if self._context.name == "mjpeg" else DECODER_OPTIONS)
        self._time_base, self._period = clock(stream)
        self._delay, self._pts = self._context.reorder_depth * self._period, -self._period
        self._packets = self._trimmed = self._failed = self._frames = self._last_dts = self._watched = 0
        self._skipped = self._number = 0
        self._first_pts: int | None = None  # of the packets that are decoded
        self._has_key = self._has_fields = False

    def expect_gap(self) -> None:
        self._watched = _HELD_PACKETS if self._packets else 0

    def feed(self, packet: av.Packet, skipped_as: str | None) -> Iterator[DecodedFrame]:
        dts = self._last_dts if packet.dts is None else packet.dts
        if self._watched and dts - self._last_dts > _GAP_PERIODS * self._period:
            since, until = (float(time * self._time_base) for time in (self._last_dts, dts))
            self._notes.append(f"{self._name} is damaged: nothing can be read from {since:.2f} s to {until:.2f} s")
        self._packets, self._last_dts, self._watched = self._packets + 1, dts, max(self._watched - 1, 0)
        self._trimmed += packet.is_discard
        self._has_key |= packet.is_keyframe
        if skipped_as:
            is_shown = not packet.is_discard
            self._tally.lose(skipped_as, is_shown)
            self._skipped += is_shown
            self._number += is_shown and (self._first_pts is None or (packet.pts or 0) < self._first_pts)
        elif packet.is_corrupt and self._kind != "mpegts":  # cut short; in TS it may be a mere joint
            self._failed += 1
        else:
            self._first_pts = packet.pts if self._first_pts is None else self._first_pts
            yield from self._decode(packet)

    def finish(self) -> Iterator[DecodedFrame]:
        yield from self._decode(None)
        unused = self._packets - self._frames - self._skipped
        trimmed = max(0, min(self._trimmed, unused))
        self._tally.lose(Reason.TRIMMED, trimmed)
        rest = unused - trimmed
        # Camcorders give each field a packet, so there a packet without a frame is no sign of a loss.
        self._tally.lose(Reason.UNDECODABLE, min(self._failed, rest) if self._has_fields else rest)
        if (missing := self._missing()) > 0:
            self._tally.lose(_MISSING, missing)
            text = f"{self._name} is cut off or damaged: {missing} of the frames that it declares are missing"
            self._notes.append(text)

    def _decode(self, packet: av.Packet | None) -> Iterator[DecodedFrame]:
        if (frames := decode_packet(self._context, packet)) is None:
            self._failed += 1
            return
        self._failed += not self._has_key and not frames
        for frame in frames:
            self._has_fields |= frame.interlaced_frame and self._context.name == "h264"
            self._frames, self._number = self._frames + 1, self._number + 1
            self._tally.read += 1
            yield DecodedFrame(self._stream.index, self._number - 1, frame, self._timestamp(frame))

    def _timestamp(self, frame: av.VideoFrame) -> int:
        """A frame that has none, as in a bare stream, follows the last at the nominal rate."""
        own = frame.best_effort_timestamp
        if self._kind == "avi":  # which has only times of decoding, and frames leave the decoder that many later
            own = None if frame.dts is None else max(frame.dts - self._delay, 0)
        self._pts = self._pts + self._period if own is None else own
        return self._pts

    def _missing(self) -> int:
        if self._kind == "avi":  # declares its length in ticks, of which a frame may take several
            step = self._last_dts / (self._packets - 1) if self._packets > 1 and self._last_dts > 0 else 1
            return round((self._stream.frames - self._last_dts) / step) - 1
        return len(self._stream.index_entries) - self._packets if self._kind == "mov" else 0
