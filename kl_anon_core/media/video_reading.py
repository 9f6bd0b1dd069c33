"""Opens a video file, and decodes what is whole in it."""

import math
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import Account, Tally
from kl_anon_core.media.video_pixels import COLOUR_TAGS, VideoPicture

MAX_VIDEO_PIXELS = 1 << 26  # twice 8K; a decoder holds up to 16 frames
# Demuxer -> muxer. None of these leads to another file or an address, as playlists and concat lists do.
CONTAINERS = {
    "mov": "mp4",
    "matroska": "matroska",
    "avi": "avi",
    "mpegts": "mpegts",
    "mpeg": "vob",
    "flv": "flv",
    "asf": "asf",
    "nut": "nut",
    "ivf": "ivf",
    "h264": "h264",
    "hevc": "hevc",
    "mjpeg": "mjpeg",
    "yuv4mpegpipe": "yuv4mpegpipe",
}
UNDECODABLE = "cannot be decoded"
TRIMMED = "trimmed away by the file's edit list"
_MISSING = "missing from the file"
_LIMIT = {"max_pixels": str(MAX_VIDEO_PIXELS)}
_USUAL_RATE, _MAX_RATE = Fraction(25), 1000
_DURATION_SLACK = 0.1  # seconds


@dataclass(frozen=True)
class Look:
    """How a video's frames are stored and shown, going by the first."""

    codec: str
    width: int
    height: int
    pixel_format: str
    colour: dict[str, int]
    rate: Fraction
    aspect: Fraction | None
    is_interlaced: bool
    side_data: dict[str, bytes]  # by FFmpeg's name for it

    @classmethod
    def of(cls, stream: av.VideoStream, frame: av.VideoFrame) -> "Look":
        rates = (rate for rate in (stream.guessed_rate, stream.average_rate) if rate and 0.01 <= rate <= _MAX_RATE)
        written = VideoPicture(frame).frame
        return cls(
            stream.codec_context.codec.canonical_name,
            frame.width,
            frame.height,
            written.format.name,
            {tag: getattr(written, tag) for tag in COLOUR_TAGS},
            Fraction(next(rates, _USUAL_RATE)).limit_denominator(1001),
            stream.sample_aspect_ratio or None,
            frame.interlaced_frame,
            {data.type.name: bytes(data) for data in frame.side_data.values()},
        )

    def period(self, time_base: Fraction) -> int:
        """The nominal time from one frame to the next."""
        return max(1, round(1 / self.rate / time_base))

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


def open_video(path: Path) -> InputContainer:
    confined = {"format_whitelist": ",".join(CONTAINERS), "protocol_whitelist": "file"}
    try:
        with path.open("rb") as file:
            is_mp4 = file.read(8)[4:] == b"ftyp"
    except OSError as error:
        raise KlAnonError(f"cannot read {path}: {error.strerror}") from error
    try:
        return av.open(f"file:{path}", options=_LIMIT, container_options=confined, metadata_errors="replace")
    except av.FFmpegError as error:
        if is_mp4:
            raise KlAnonError(
                f"{path} is an MP4 or MOV file whose index is missing or damaged, as after a power cut; "
                "let the camera repair it first"
            ) from error
        raise KlAnonError(f"{path} is not a bag, video or image of a supported format, or it is damaged") from error


def demuxer(container: InputContainer) -> str:
    return container.format.name.split(",")[0]


def is_cover(stream: av.stream.Stream) -> bool:
    return bool(stream.disposition & (Disposition.attached_pic | Disposition.timed_thumbnails))


def main_stream(container: InputContainer) -> av.VideoStream | None:
    """The video track with the most pixels in all; the first of equals."""
    tracks = [stream for stream in container.streams.video if stream.codec_context and not is_cover(stream)]
    return max(tracks, key=lambda track: (track.frames or 1) * track.width * track.height, default=None)


def declared_frames(stream: av.VideoStream) -> int | None:
    """The index is exact, while the header also counts what an edit list skips and an AVI's empty ticks."""
    is_indexed = demuxer(stream.container) in ("mov", "avi")  # type: ignore[arg-type]
    return (len(stream.index_entries) if is_indexed else stream.frames) or None


def decode(
    container: InputContainer,
    stream: av.VideoStream,
    name: str,
    account: Account,
    other_packet: Callable[[av.Packet], None] | None = None,
) -> Iterator[av.VideoFrame]:
    """Counts each frame as read. At the end it counts the packets that gave none, as read and left out."""
    tally, decoder = account.tallies[name], stream.codec_context
    decoder.thread_type = "AUTO"
    # The MJPEG decoder would leave an older frame in the part that it cannot decode, and not say so.
    decoder.options = _LIMIT | ({"err_detect": "explode"} if decoder.name == "mjpeg" else {})
    packets = trimmed = decoded = 0
    for packet in _packets(container, stream, name, account, other_packet):
        if packet is not None:
            packets += 1
            trimmed += packet.is_discard
            if packet.is_corrupt and demuxer(container) != "mpegts":  # cut short; in TS it may be a mere joint
                continue
        try:
            frames = decoder.decode(packet)
        except av.FFmpegError:
            continue
        for frame in frames:
            decoded += 1
            tally.read += 1
            yield frame
    trimmed = max(0, min(trimmed, packets - decoded))
    _count_lost(tally, TRIMMED, trimmed)
    _count_lost(tally, UNDECODABLE, packets - decoded - trimmed)


def timed(frames: Iterator[av.VideoFrame], stream: av.VideoStream, period: int) -> Iterator[tuple[av.VideoFrame, int]]:
    """Frames with their timestamps. One that has none, as in a bare stream, follows the last by `period`."""
    is_avi = demuxer(stream.container) == "avi"  # type: ignore[arg-type]
    # An AVI has only times of decoding, and frames leave the decoder that many later.
    delay, pts = stream.codec_context.reorder_depth * period, -period
    for frame in frames:
        if is_avi:
            pts = pts + period if frame.dts is None else max(frame.dts - delay, 0)
        else:
            pts = pts + period if frame.best_effort_timestamp is None else frame.best_effort_timestamp
        yield frame, pts


def _packets(
    container: InputContainer,
    stream: av.VideoStream,
    name: str,
    account: Account,
    other_packet: Callable[[av.Packet], None] | None,
) -> Iterator[av.Packet | None]:
    """The stream's packets, then None. Notes where the file ends sooner than it declares."""
    count, last_dts, end, packets = 0, 0, 0.0, container.demux()
    while True:
        try:
            packet = next(packets, None)
        except (av.FFmpegError, IndexError):
            account.notes.append(f"{name} is damaged: nothing can be read after {end:.2f} s")
            break
        if packet is None:
            break
        if not packet.size:
            continue
        if packet.pts is not None:
            end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream.index == stream.index:
            count, last_dts = count + 1, packet.dts or 0
            yield packet
        elif other_packet:
            other_packet(packet)
    yield None
    missing = _missing(stream, demuxer(container), count, last_dts)
    duration = (container.duration or 0) / av.time_base if demuxer(container) == "matroska" else 0
    _count_lost(account.tallies[name], _MISSING, missing)
    if missing > 0:
        account.notes.append(f"{name} is cut off or damaged: {missing} of the frames that it declares are missing")
    elif end < duration - _DURATION_SLACK:
        account.notes.append(f"{name} is cut off or damaged: it ends after {end:.2f} s of {duration:.2f} s")


def _missing(stream: av.VideoStream, kind: str, count: int, last_dts: int) -> int:
    if kind == "avi":  # declares its length in ticks, of which a frame may take several
        step = last_dts / (count - 1) if count > 1 and last_dts > 0 else 1
        return round((stream.frames - last_dts) / step) - 1
    return len(stream.index_entries) - count if kind == "mov" else 0


def _count_lost(tally: Tally, reason: str, count: int) -> None:
    if count > 0:
        tally.read += count
        tally.left_out[reason] += count
