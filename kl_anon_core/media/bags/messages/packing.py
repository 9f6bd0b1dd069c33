"""Byte arrays that a transport has compressed as a whole, as the zstd and zlib ones do with images and clouds."""

import re
import struct
from typing import NamedTuple

from zlib_ng import zlib_ng

from kl_anon_core.media.bags.storage.compression import MAX_RECORD_BYTES, ZSTD_MAGIC, is_zstd, pack, unpack
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.recording import WithheldError

_START = re.compile(rb"\x1f\x8b\x08|\x78[\x01\x5e\x9c\xda]|" + re.escape(ZSTD_MAGIC))  # gzip, zlib or zstd
_GZIP, _ZLIB = 31, 15  # zlib's window bits for each
_LEVEL = 3  # the transports' default; higher is smaller and slower
_IMAGE_HEADER = struct.Struct("<IIBII")  # height, width, byte order, step, and the length of the encoding's name
_MAX_NAME = 32


class PackedImage(NamedTuple):
    """The header that zstd_image_transport puts before the compressed `data` of an Image."""

    width: int
    height: int
    encoding: str
    step: int
    is_bigendian: bool
    header_bytes: int


def packed_image(data: Buffer) -> PackedImage | None:
    if len(data) < _IMAGE_HEADER.size:
        return None
    height, width, is_bigendian, step, length = _IMAGE_HEADER.unpack_from(data)
    end = _IMAGE_HEADER.size + length
    if is_bigendian > 1 or not 0 < length <= _MAX_NAME or not is_packed(data[end:]):
        return None
    encoding = bytes(data[_IMAGE_HEADER.size : end]).decode("latin-1")
    return PackedImage(width, height, encoding, step, bool(is_bigendian), end)


def is_packed(data: Buffer) -> bool:
    return bool(_START.match(data))


def unpacked(data: Buffer) -> Buffer:
    """By content, as the transport called zstd wrote gzip until lately."""
    try:
        if is_zstd(data):
            return unpack("zstd", data)
        decoder = zlib_ng.decompressobj(_window_bits(data))
        plain = decoder.decompress(data, MAX_RECORD_BYTES)
        if not decoder.eof:
            raise ValueError("cut off or too large")
    except (ValueError, zlib_ng.error):  # type: ignore[misc]
        raise WithheldError("the compression of the message's data is damaged") from None
    return plain


def packed_like(original: Buffer, plain: Buffer) -> bytes:
    if is_zstd(original):
        return bytes(pack("zstd", [plain])[0])
    return zlib_ng.compress(plain, _LEVEL, _window_bits(original))


def _window_bits(data: Buffer) -> int:
    return _GZIP if data[0] == 0x1F else _ZLIB
