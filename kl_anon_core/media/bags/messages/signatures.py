"""Recognises pictures at any place in bytes of unknown meaning.

Terabytes of lidar pass through here, so each signature is long enough never to occur by chance, and all are looked
for in one vectorised search.
"""

import re
import struct
from collections.abc import Callable

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from kl_anon_core.media.bags.messages.packing import packed_image
from kl_anon_core.media.bags.storage.compression import ZSTD_MAGIC
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.raw_pixels import parse_encoding

_Check = Callable[[Buffer, int], bool]

_JPEG_FRAMES = {0xC0, 0xC1, 0xC2, 0xC3, 0xC9, 0xCA}
_H264_PARAMETERS = rb"\0\0\x01.[\x42\x4d\x58\x64\x6e\x7a\xf4].[\x09-\x3e].{3,160}?\0\0\x01[\x28\x48\x68][\x80-\xff]"
_H265_PARAMETERS = rb"\0\0\x01\x40\x01..\xff\xff.{8,160}?\0\0\x01\x42\x01"
_SLICE = re.compile(rb"\0\0\0\x01([\x21\x41\x61][\x80-\xff]|\x02\x01[\x80-\xff]|(\x09|\x46\x01)[\x10\x30\x50\xf0]\0\0)")
_NEVER_IN_VIDEO = re.compile(rb"\0\0(\0\0|\x02)")
_MIN_SLICE_BYTES = 32  # lower takes more short arrays for video
_SLICE_HEAD_BYTES = 4096  # searched for bytes that video never holds; more is surer and slower
_JPEG_SEGMENTS = 6  # in a row, which chance does not give
_MIN_SIDE = 8  # of a raw image; lower takes more text after two numbers for one


def _pattern(text: bytes, before: int = 0) -> _Check:
    pattern = re.compile(text, re.DOTALL)
    return lambda data, at: at >= before and bool(pattern.match(data, at - before))


def _is_jpeg(data: Buffer, at: int) -> bool:
    """Whether segments follow each other as far as a frame header, or for longer than chance allows."""
    if bytes(data[at + 6 : at + 11]) in (b"JFIF\0", b"Exif\0"):
        return True
    at += 2
    for segments in range(_JPEG_SEGMENTS):
        head = bytes(data[at : at + 10])
        if len(head) < 10 or head[0] != 0xFF or not 0xC0 <= head[1] < 0xFF:
            return False
        length = int.from_bytes(head[2:4])
        if head[1] in _JPEG_FRAMES:
            return (
                head[4] in (8, 12, 16)
                and length == 8 + 3 * head[9]
                and (segments > 0 or data[at + length + 2 :][:1] == b"\xff")
            )
        at += 2 + length
    return True


def is_video_slice(packet: Buffer) -> bool:
    """Whether a whole byte array is an H.264 or H.265 frame that brings no parameter sets to know it by."""
    return (
        len(packet) >= _MIN_SLICE_BYTES
        and bool(_SLICE.match(packet))
        and not _NEVER_IN_VIDEO.search(packet, 0, _SLICE_HEAD_BYTES)
    )


def _is_slice_array(data: Buffer, at: int) -> bool:
    length = int.from_bytes(data[at - 4 : at], "little") if at >= 4 else 0
    return length <= len(data) - at and is_video_slice(memoryview(data)[at : at + length])


def _is_raw_image(data: Buffer, at: int) -> bool:
    """Whether this is the encoding of a ROS message: a string after two sides, with that many pixels to follow."""
    if at >= 17 and (packed := packed_image(memoryview(data)[at - 17 :])):
        return bool(parse_encoding(packed.encoding))
    if at < 12:
        return False
    for order in "<>":
        *sides, length = struct.unpack_from(f"{order}III", data, at - 12)
        if length < 32 and min(sides) >= _MIN_SIDE and sides[0] * sides[1] <= len(data) - at:
            return bool(parse_encoding(bytes(data[at : at + length]).rstrip(b"\0").decode("latin-1")))
    return False


_ENCODINGS = b"rgb8 bgr8 rgba bgra rgb1 bgr1 mono baye yuv4 yuyv uyvy nv12 nv21 nv24 8UC1 8UC2 8UC3 8UC4 16UC 32FC"
_ENCODINGS += b" RAW1 Mono Baye"
# Needles are at least four bytes long and at most 64 in number, which keeps the search vectorised.
_CHECKS: dict[bytes, _Check] = {
    **{b"\xff\xd8\xff" + bytes([marker]): _is_jpeg for marker in b"\xe0\xe1\xe2\xee\xdb\xdd\xc0\xc4\xfe"},
    b"\x89PNG": _pattern(rb"\x89PNG\r\n\x1a\n"),
    b"WEBP": _pattern(rb"RIFF....WEBPVP8", before=8),
    b"GIF8": _pattern(rb"GIF8[79]a.{4}[\x70-\xf7].\0"),
    b"ftyp": _pattern(rb"\0\0\0.ftyp(avi[fs]|hei[cx]|m[is]f1|isom|mp4[12]|qt  )", before=4),
    b"II*\0": _pattern(rb"II\*\0\x08\0\0\0.\0(\0\x01|\xfe\0)[\x03\x04]\0"),
    b"\0\0\0\x36\0\0\0\x28": _pattern(rb"BM....\0\0\0\0\x36\0\0\0\x28\0\0\0", before=7),
    b"/9j/": _pattern(rb"/9j/[0-9A-Za-z+/\\]{100}"),  # JPEG and PNG in base64
    b"\\/9j": _pattern(rb"\\/9j\\/[0-9A-Za-z+/\\]{100}"),
    b"iVBO": _pattern(rb"iVBORw0KGgo"),
    **dict.fromkeys((b"\0\0\x01\x27", b"\0\0\x01\x47", b"\0\0\x01\x67"), _pattern(_H264_PARAMETERS)),
    b"\0\0\x01\x40": _pattern(_H265_PARAMETERS),
    **{b"\0\0\0\x01" + start: _is_slice_array for start in (b"\x21", b"\x41", b"\x61", b"\x02\x01", b"\x09", b"\x46")},
    **dict.fromkeys(_ENCODINGS.split(), _is_raw_image),
}
_SEARCH = BytesAhoCorasick([*_CHECKS, ZSTD_MAGIC], matchkind=MatchKind.LeftmostFirst)
_CHECKS_BY_NUMBER = list(_CHECKS.values())


def holds_picture(data: Buffer, or_zstd: bool = False, within: int | None = None) -> bool:
    """Whether one starts `within` the first bytes. With `or_zstd`, so might compressed data."""
    return any(
        _CHECKS_BY_NUMBER[needle](data, at) if needle < len(_CHECKS) else or_zstd
        for needle, at, _ in _SEARCH.find_matches_as_indexes(memoryview(data)[:within])
    )


def starts_with_picture(data: Buffer) -> bool:
    """Sure enough to overrule a header that calls the data raw pixels."""
    return holds_picture(data, within=12)
