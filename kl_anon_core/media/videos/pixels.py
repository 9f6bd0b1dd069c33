"""A decoded video frame as a picture, in the frame's own pixel format."""

import re
import threading
from typing import Any, cast

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter

from kl_anon_core.frames import Plane, Rgb
from kl_anon_core.media.interlacing import is_combed, keep_field
from kl_anon_core.media.orientation import upright_rgb
from kl_anon_core.media.pictures import StoredPicture
from kl_anon_core.media.recording import suppress_damage
from kl_anon_core.media.tone_mapping import tone_map

COLOUR_TAGS = ("colorspace", "color_range", "color_primaries", "color_trc")
_FULL_RANGE = 2
_CONVERTIBLE_MATRICES = {0, 1, 2, 4, 5, 6, 7, 9}  # swscale refuses the others

_PLANAR = re.compile(r"(yuv[aj]?4\d\dp|gbra?p|gray)(\d+[lb]e)?")
_SEMI_PLANAR = re.compile(r"nv(12|21|16|24|42)|p[024]1[026][lb]e")
_PACKED_YUV = re.compile(r"(yuyv|yvyu|uyvy)422")
_PACKED_RGB = re.compile(r"(rgb|bgr)(24|48[lb]e)|(rgb[a0]|bgr[a0]|[a0]rgb|[a0]bgr)(64[lb]e)?")


_thread = threading.local()  # setting a converter up takes longer than converting a frame, so each thread keeps one


class VideoPicture(StoredPicture):
    """Masks go into a copy of the planes, as the decoder still predicts later frames from its own."""

    def __init__(self, frame: av.VideoFrame, turn: int = 0, mirrored: bool = False) -> None:
        self._frame = frame
        self._is_own = False
        self.turn, self.mirrored = turn, mirrored

    def stored_shape(self) -> tuple[int, ...]:
        return self._frame.height, self._frame.width

    @property
    def frame(self) -> av.VideoFrame:
        """For an encoder: the pixels as stored, with their times and colour tags but none of the input's side data."""
        if not self._is_own:
            self._frame, self._is_own = _bare_copy(self._frame), True
        return self._frame

    def stored_planes(self) -> list[Plane]:
        return stored_planes(self.frame)

    def stored_rgb(self) -> Rgb:
        return self._shown(self._frame)

    def fields(self) -> list[Rgb]:
        """Capture cards and converters often lose the interlacing flag, so the pixels are asked too."""
        frame = self._frame
        planes = stored_planes(frame)[:1]
        if not frame.interlaced_frame and not any(is_combed(plane.samples, _bits(frame)) for plane in planes):
            return []
        fields = [_bare_copy(frame), _bare_copy(frame)]
        for first_row, field in enumerate(fields):
            for plane in stored_planes(field):
                keep_field(plane.samples, first_row)
        return [upright_rgb(self._shown(field), self.turn, self.mirrored) for field in fields]

    def _shown(self, frame: av.VideoFrame) -> Rgb:
        return tone_map(cast(Rgb, _as_rgb(frame, "rgb24").to_ndarray()), self._frame.color_trc)


def decode_packet(decoder: av.VideoCodecContext, packet: av.Packet | None) -> list[av.VideoFrame] | None:
    """None if the packet is damaged."""
    with suppress_damage(av.FFmpegError):
        return decoder.decode(packet)
    return None


def stored_planes(frame: av.VideoFrame) -> list[Plane]:
    """Views of a frame's samples as they are stored. Empty for a layout in which samples share bytes or a palette."""
    name, components, bits = frame.format.name, frame.format.components, _bits(frame)
    is_full = frame.color_range == _FULL_RANGE or frame.format.is_rgb or name.startswith(("yuvj", "gray"))
    dark, neutral, opaque = 0 if is_full else 2**bits // 16, 2**bits // 2, 2**bits - 1
    if _PLANAR.fullmatch(name):
        chroma = 0 if frame.format.is_rgb else neutral
        blacks = (dark, chroma, chroma, opaque)
        return [Plane(_view(frame, index, 1)[..., 0], blacks[index]) for index in range(len(components))]
    if _SEMI_PLANAR.fullmatch(name):
        return [Plane(_view(frame, 0, 1)[..., 0], dark), Plane(_view(frame, 1, 2), neutral)]
    if _PACKED_YUV.fullmatch(name) and frame.width % 2 == 0:
        pairs, luma = _view(frame, 0, 2), name.index("y")
        return [Plane(pairs[..., luma], dark), *(Plane(pairs[:, start::2, 1 - luma], neutral) for start in (0, 1))]
    if match := _PACKED_RGB.fullmatch(name):
        order = match[1] or match[3]
        return [Plane(_view(frame, 0, len(order)), tuple(opaque if letter in "a0" else 0 for letter in order))]
    return []


def _bits(frame: av.VideoFrame) -> int:
    """P010 and its like keep their samples in the high bits of 16."""
    bits = frame.format.components[0].bits
    return 16 if bits > 8 and _SEMI_PLANAR.fullmatch(frame.format.name) else bits


def _view(frame: av.VideoFrame, index: int, channels: int) -> np.ndarray:
    plane: Any = frame.planes[index]
    sample = np.dtype("u1" if frame.format.components[0].bits <= 8 else ">u2" if frame.format.is_big_endian else "<u2")
    start = max(0, (1 - plane.height) * plane.line_size)  # rows may be stored bottom up
    strides = plane.line_size, channels * sample.itemsize, sample.itemsize
    return np.ndarray((plane.height, plane.width, channels), sample, plane, start, strides)


def _as_rgb(frame: av.VideoFrame, layout: str) -> av.VideoFrame:
    matrix = None if frame.colorspace in _CONVERTIBLE_MATRICES else Colorspace.ITU709
    converter = vars(_thread).setdefault("converter", VideoReformatter())
    return converter.reformat(frame, format=layout, src_colorspace=matrix, dst_colorspace=matrix, threads=1)


def _bare_copy(frame: av.VideoFrame) -> av.VideoFrame:
    source = frame if stored_planes(frame) else _as_rgb(frame, "bgr24")
    copy = av.VideoFrame(source.width, source.height, source.format.name)
    for name in (*COLOUR_TAGS, "pts", "duration"):
        setattr(copy, name, getattr(source, name))
    if frame.time_base:
        copy.time_base = frame.time_base
    for target, plane in zip(stored_planes(copy), stored_planes(source), strict=True):
        target.samples[...] = plane.samples
    return copy
