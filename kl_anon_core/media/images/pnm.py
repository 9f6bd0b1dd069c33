"""Binary PGM and PPM. Libraries rescale a camera's 10- or 12-bit samples, so the raster is read as it lies."""

import re

import numpy as np

from kl_anon_core.media.images import rasters
from kl_anon_core.media.images.base import ReadOptions, check_size
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture

_HEADER = re.compile(rb"P([56])" + rb"(?:\s|#[^\r\n]*+)++(\d{1,10})" * 3 + rb"\s")


def is_deep_grey(data: bytes | memoryview) -> bool:
    header = _HEADER.match(data)
    return header is not None and header[1] == b"5" and int(header[4]) > 255


def read(format: str, data: bytes, request: ReadOptions) -> EncodedPicture:
    header = _HEADER.match(data)
    if header is None:
        return rasters.read(format, data, request)
    kind, width, height, peak = map(int, header.groups())
    check_size(width, height)
    channels, shape = ("L", (height, width)) if kind == 5 else ("RGB", (height, width, 3))
    stored = np.dtype(">u2" if peak > 255 else "u1")
    samples = np.frombuffer(data, stored, width * height * len(channels), header.end()).astype(stored.newbyteorder("="))
    return EncodedPicture(
        format,
        ArrayPicture(samples.reshape(shape), channels, request.turn),
        lambda drawn: b"P%d\n%d %d\n%d\n" % (kind, width, height, peak) + samples.astype(stored).tobytes(),
    )
