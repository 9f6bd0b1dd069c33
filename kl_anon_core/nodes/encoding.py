"""H.264 and H.265 packets in and out of a live graph, with the codecs that bags use."""

from collections.abc import Iterator
from typing import NamedTuple

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from kl_anon_core.frames import Picture, Redacted
from kl_anon_core.media.bags.live import holds_video as holds_video
from kl_anon_core.media.bags.messages.video import Decoder, Encoder, PacketFrame
from kl_anon_core.media.stills import export_image as export_image
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.settings import Settings

_KEYFRAME_PERIOD_NS = 10**9  # shorter mends a lost packet sooner, and takes more bits


class Decoded[Tag](NamedTuple):
    turn: Tag  # the packet in whose place it is shown, which is another than its own only with B-frames
    packet: Tag
    picture: Picture | None
    codec: str = ""
    reason: str = ""  # why there is no picture


class LiveDecoder[Tag]:
    """Answers for every packet once, in the order of display."""

    def __init__(self) -> None:
        self._decoder = Decoder[Tag]()

    def feed(self, tag: Tag, data: bytes) -> Iterator[Decoded[Tag]]:
        for group in self._decoder.feed(tag, data):
            if group.frames:
                for turn, (own, shown) in zip(group.tags, group.frames, strict=True):
                    yield Decoded(turn, own, VideoPicture(shown.frame), shown.codec)
            else:
                yield from (Decoded(own, own, None, reason=group.reason) for own in group.tags)


class LiveEncoder:
    """A packet for each frame, at once. The first is a keyframe."""

    def __init__(self, settings: Settings) -> None:
        self._encoder, self._converter = Encoder(settings), VideoReformatter()

    def encode(self, redacted: Redacted, codec: str) -> tuple[bytes, bool]:
        """The packet, and whether it is a keyframe."""
        rgb = av.VideoFrame.from_ndarray(np.ascontiguousarray(redacted.picture.rgb()), "rgb24")
        layout = "yuv444p" if rgb.width % 2 or rgb.height % 2 else "yuv420p"
        frame = self._converter.reformat(
            rgb, format=layout, dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG, threads=1
        )
        keyframes = (redacted.id.stamp_ns or 0) // _KEYFRAME_PERIOD_NS
        return self._encoder.encode(frame, PacketFrame(frame, codec, keyframes, None))
