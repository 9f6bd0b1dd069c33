"""Chooses an encoder of the input's own family, and its options."""

import os
import struct
from contextlib import suppress
from dataclasses import dataclass, replace

import av
from av.codec.codec import UnknownCodecError, find_best_pix_fmt_of_list

from kl_anon_core.media.videos.fields import FieldOrder
from kl_anon_core.media.videos.reading import StreamInfo
from kl_anon_core.settings import Settings

_ENCODERS = {"h264": "libx264", "hevc": "libx265", "vp8": "libvpx", "vp9": "libvpx-vp9", "av1": "libsvtav1"}
_SUBSTITUTES = ("h264", "av1", "vp9", "mpeg4", "vp8", "mpeg2video")
_FIELD_CODECS = ("h264", "mpeg2video", "mpeg4", "prores", "dnxhd", "dvvideo")
_X265_OFFSET = 3  # at fast presets, x265 needs about this much less to be as faithful as x264
_FINE_CRF = 17  # looks lossless
# The default for an input of at least so many bits a pixel. Lower is more faithful, and outgrows the input.
_CRF_BY_BITS = {0.5: _FINE_CRF, 0.05: 24, 0: 27}
# Of what ultrafast leaves out, these save the most for their time. At the fine CRF they would take too long.
_X264_TOOLS = "cabac=1:deblock=0,0:8x8dct=1:subme=1"
_VPX_SPEED = {"deadline": "realtime", "cpu-used": "8", "lag-in-frames": "0", "g": "120"}  # slower is smaller
_AV1_PRESET = "10"  # lower is smaller and slower
_FINEST_CRF, _MAX_QUANTISER = 11, 31  # the older codecs' quantiser is 1 at this CRF, and doubles every 6


@dataclass(frozen=True)
class EncoderConfig:
    codec: str
    encoder: str
    pixel_format: str
    options: dict[str, str]

    def set_up(self, encoder: av.VideoCodecContext, info: StreamInfo) -> None:
        """It counts frames at the nominal rate, as some take no other clock."""
        encoder.framerate, encoder.time_base = info.rate, 1 / info.rate
        encoder.width, encoder.height, encoder.pix_fmt = info.width, info.height, self.pixel_format
        encoder.options = dict(self.options)
        if av.VideoFormat(self.pixel_format).is_rgb == av.VideoFormat(info.pixel_format).is_rgb:
            for tag, value in info.colour.items():
                setattr(encoder, tag, value)
        if info.aspect:
            encoder.sample_aspect_ratio = info.aspect
        if info.field_order:
            encoder.field_order = info.field_order


def encodings(info: StreamInfo, settings: Settings) -> list[EncoderConfig]:
    """Best first: those that keep the bit depth, and of them the input's own codec."""
    found = []
    for codec in dict.fromkeys((info.codec, *_SUBSTITUTES)):
        with suppress(UnknownCodecError):
            encoder = av.Codec(_ENCODERS.get(codec, codec), "w")
            formats = [format.name for format in encoder.video_formats or ()] or [info.pixel_format]
            pixel_format = _nearest(info.pixel_format, formats)
            plain = EncoderConfig(codec, encoder.name, pixel_format, _options(encoder, info, settings))
            if info.field_order and codec in _FIELD_CODECS:  # which not every frame size allows
                found.append(replace(plain, options=plain.options | _field_options(encoder, info.field_order)))
            found.append(plain)
    return sorted(found, key=lambda encoding: _depth(encoding.pixel_format) < _depth(info.pixel_format))


def _nearest(wanted: str, formats: list[str]) -> str:
    if wanted in formats:
        return wanted
    best, _ = find_best_pix_fmt_of_list(formats, wanted)
    return best.name if best else formats[0]


def _depth(pixel_format: str) -> int:
    return max(8, av.VideoFormat(pixel_format).components[0].bits)


def _options(encoder: av.Codec, info: StreamInfo, settings: Settings) -> dict[str, str]:
    """No B-frames, so that packets come in the order of their frames and take their timestamps in any container."""
    usual = next(crf for bits, crf in _CRF_BY_BITS.items() if info.bits_per_pixel >= bits)
    crf, preset = usual if settings.video_crf is None else settings.video_crf, settings.video_preset
    match encoder.name:
        case "libx264":
            tools = {"x264opts": _X264_TOOLS} if preset == "ultrafast" and crf > _FINE_CRF else {}
            return {"crf": str(crf), "preset": preset, "bf": "0"} | tools | ({} if crf else {"qp": "0"})
        case "libx265":
            parameters = ["log-level=none", "bframes=0", "info=0", f"lossless={int(not crf)}", *_hdr10(info)]
            return {"crf": str(max(crf - _X265_OFFSET, 0)), "preset": preset, "x265-params": ":".join(parameters)}
        case "libvpx" | "libvpx-vp9":
            # VP8 holds a quality only below a bit rate, so that is set out of reach.
            quality = {"crf": str(crf), "qmin": "0", "qmax": str(crf), "b": "1G"}
            return quality | _VPX_SPEED
        case "libsvtav1":
            os.environ.setdefault("SVT_LOG", "0")  # it prints a banner otherwise, and has no option for that
            return {"crf": str(max(crf, 1)), "preset": _AV1_PRESET}
        case _ if encoder.lossy and not encoder.lossless:
            quantiser = str(min(max(1, round(2 ** ((crf - _FINEST_CRF) / 6))), _MAX_QUANTISER))
            return {"qmin": quantiser, "qmax": quantiser, "b": "1G", "bt": "1G", "bf": "0", "strict": "unofficial"}
    return {}


def _field_options(encoder: av.Codec, order: FieldOrder) -> dict[str, str]:
    """x264 heeds a frame's field order too late for the headers of the first."""
    own = {"x264-params": "tff=1" if order.is_top_first else "bff=1"} if encoder.name == "libx264" else {}
    return {"flags": "+ildct+ilme"} | own


def _hdr10(info: StreamInfo) -> list[str]:
    """x265's parameters for the mastering display and light levels, which tell a screen how to show PQ."""
    parameters = []
    if mastering := info.side_data.get("MASTERING_DISPLAY_METADATA"):
        numbers = struct.unpack_from("20i", mastering)
        values = [above / (below or 1) for above, below in zip(numbers[::2], numbers[1::2], strict=True)]
        red, green, blue, white = (f"({values[at] * 50_000:.0f},{values[at + 1] * 50_000:.0f})" for at in (0, 2, 4, 6))
        light = f"({values[9] * 10_000:.0f},{values[8] * 10_000:.0f})"
        parameters.append(f"master-display=G{green}B{blue}R{red}WP{white}L{light}")
    if levels := info.side_data.get("CONTENT_LIGHT_LEVEL"):
        parameters.append("max-cll={},{}".format(*struct.unpack_from("2I", levels)))
    return parameters
