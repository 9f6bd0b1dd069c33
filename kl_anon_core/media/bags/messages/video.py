"""H.264 and H.265 streams that come one frame a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import av
from av.video.frame import PictureType

from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.recording import MAX_PIXELS, WithheldError
from kl_anon_core.media.videos.encoders import encodings
from kl_anon_core.media.videos.pixels import COLOUR_TAGS, decode_packet
from kl_anon_core.media.videos.reading import MAX_REORDERED, StreamInfo, fraction
from kl_anon_core.settings import Settings

BEFORE_KEYFRAME = "before the first keyframe"
UNDECODABLE = "the video frame cannot be decoded"
NO_FRAME = "the video packet holds no frame"

_UNIT = re.compile(rb"\0\0\x01(..)", re.DOTALL)
_MAX_WAITING = 3 * MAX_REORDERED  # packets; more waits longer for a late frame, and holds more memory
_MAX_PARAMETER_BYTES = 1 << 16
_USUAL_RATE, _MAX_RATE = Fraction(30), 240  # a declared rate above this is a clock's, and the usual one stands in
_AT_ONCE = {"tune": "zerolatency", "forced-idr": "1"}  # a packet for each frame, before the next frame comes
_STRUCTURE = "scenecut=0:keyint=600:min-keyint=1:repeat-headers=1:open-gop=0"


def _codec_of(units: list[bytes]) -> str | None:
    """By the sequence parameter set. One in H.265 is no valid unit in H.264, nor the other way round."""
    if b"\x42\x01" in units and b"\x40\x01" in units:
        return "hevc"
    return "h264" if any(unit[0] in (0x27, 0x47, 0x67) for unit in units) else "hevc" if b"\x42\x01" in units else None


@dataclass(frozen=True)
class PacketFrame:
    frame: av.VideoFrame
    codec: str
    keyframes: int  # how many the stream has had, this frame included
    rate: Fraction | None


@dataclass(frozen=True)
class Group[Tag]:
    """Consecutive packets, and the frames that they make in the order of display, each with its own packet."""

    tags: list[Tag]
    frames: list[tuple[Tag, PacketFrame]]
    reason: str = ""  # why there are no frames


class Decoder[Tag]:
    """Answers for every packet exactly once, though with B-frames only after later packets."""

    def __init__(self) -> None:
        self._context: Any = None
        self._codec = ""
        self._parameters = b""
        self._count = self._keyframes = 0
        self.waiting: dict[int, Tag] = {}  # by the packets' numbers
        self._shown: dict[int, PacketFrame] = {}

    def feed(self, tag: Tag, data: Buffer) -> Iterator[Group[Tag]]:
        units = _UNIT.findall(data)
        if (codec := _codec_of(units)) and codec != self._codec:
            yield from self.drain()
            self._start(codec)
        if not self._codec:
            yield Group([tag], [], BEFORE_KEYFRAME)
        elif not any(1 <= unit[0] & 31 <= 5 if self._codec == "h264" else unit[0] < 64 for unit in units):
            self._parameters = (self._parameters + data)[-_MAX_PARAMETER_BYTES:]
            yield Group([tag], [], NO_FRAME)
        else:
            packet = av.Packet(len(self._parameters) + len(data))
            packet.update(self._parameters + data)
            self._parameters, self._count = b"", self._count + 1
            packet.pts, self.waiting[self._count] = self._count, tag
            self._decode(packet)
            yield from self._settle(is_final=not self._context.has_b_frames and bool(self._shown))

    def drain(self) -> Iterator[Group[Tag]]:
        """Give up waiting for later packets. The stream resumes at its next keyframe."""
        if self.waiting:
            self._decode(None)
            self._context.flush_buffers()
            yield from self._settle(is_final=True)

    def _start(self, codec: str) -> None:
        self._codec, self._context = codec, av.CodecContext.create(codec, "r")
        self._context.thread_count = 1  # more would delay frames
        self._context.options = {"max_pixels": str(MAX_PIXELS)}

    def _decode(self, packet: av.Packet | None) -> None:
        for frame in decode_packet(self._context, packet) or ():
            if frame.pts in self.waiting and frame.pts not in self._shown and not frame.is_corrupt:
                self._keyframes += frame.key_frame
                rate = fraction(self._context.framerate)
                self._shown[frame.pts] = PacketFrame(frame, self._codec, self._keyframes, rate)

    def _settle(self, is_final: bool) -> Iterator[Group[Tag]]:
        waiting, shown = self.waiting, self._shown
        while waiting:
            numbers, latest = list(waiting), 0
            for count, number in enumerate(shown, start=1):
                latest = max(latest, number)
                if latest == numbers[count - 1]:
                    frames = [(waiting[number], shown.pop(number)) for number in list(shown)[:count]]
                    yield Group([waiting.pop(number) for number in numbers[:count]], frames)
                    break
            else:
                missing = next(number for number in numbers if number not in shown)
                is_passed = any(number > missing and found.frame.key_frame for number, found in shown.items())
                if not (is_final or is_passed or len(shown) > MAX_REORDERED or len(waiting) > _MAX_WAITING):
                    return
                is_early = self._keyframes <= sum(found.frame.key_frame for n, found in shown.items() if n > missing)
                yield Group([waiting.pop(missing)], [], BEFORE_KEYFRAME if is_early else UNDECODABLE)


class Encoder:
    """Writes what Foxglove plays: Annex B, no B-frames, parameter sets with each keyframe."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._context: Any = None
        self._shape: tuple = ()
        self._keyframes = self._count = 0

    def encode(self, frame: av.VideoFrame, source: PacketFrame) -> tuple[bytes, bool]:
        """The packet, and whether it is a keyframe, which it is wherever the input has had one since the last."""
        shape = (source.codec, frame.width, frame.height, frame.format.name)
        try:
            if shape != self._shape:
                self._start(frame, source)
            is_due = source.keyframes != self._keyframes
            frame.pict_type = PictureType.I if is_due else PictureType.NONE
            frame.pts, frame.time_base = self._count, self._context.time_base
            (packet,) = self._context.encode(frame)
        except (av.FFmpegError, ValueError) as error:
            self.restart()
            raise WithheldError("the video frame cannot be encoded again") from error
        self._shape, self._keyframes, self._count = shape, source.keyframes, self._count + 1
        return bytes(packet), packet.is_keyframe

    def restart(self) -> None:
        """For when a packet is not written after all: the next one must not depend on it."""
        self._shape = ()

    def _start(self, frame: av.VideoFrame, source: PacketFrame) -> None:
        rate = source.rate if source.rate and 1 <= source.rate <= _MAX_RATE else _USUAL_RATE
        colour = {tag: getattr(frame, tag) for tag in COLOUR_TAGS}
        info = StreamInfo(source.codec, frame.width, frame.height, frame.format.name, colour, rate, None, None, {})
        encoding = next(found for found in encodings(info, self._settings) if found.codec == source.codec)
        key = encoding.encoder.removeprefix("lib") + "-params"
        parameters = ":".join(filter(None, (encoding.options.get(key), _STRUCTURE)))
        self._context = av.CodecContext.create(encoding.encoder, "w")
        encoding.set_up(self._context, info)
        self._context.options |= _AT_ONCE | {key: parameters}
