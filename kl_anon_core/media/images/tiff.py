"""What Pillow does not tell or read of a TIFF: its kind of samples, and floating-point colour."""

from contextlib import suppress
from io import BytesIO

import cv2
import numpy as np
from PIL.ExifTags import Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2 as Tags

from kl_anon_core.media.images.base import ReadOptions, check_size
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture
from kl_anon_core.media.recording import WithheldError

_FLOAT, _SEPARATE_PLANES, _UNCOMPRESSED, _DEFLATE = 3, 2, 1, 8


def tiff_tags(data: bytes) -> Tags:
    """Those of the first page."""
    tags, file = Tags(data[: 16 if b"+" in data[2:4] else 8]), BytesIO(data)
    file.seek(tags.next or 0)
    tags.load(file)
    return tags


def _bits(tags: Tags) -> int:
    return max(tags.get(Base.BitsPerSample, (1,)))


def is_deep_grey(data: bytes | memoryview) -> bool:
    """Whether all that it holds is one channel of more than 8 bits."""
    with suppress(Exception):  # damage is reported when the image is decoded
        tags = tiff_tags(bytes(data))
        is_alone = not tags.next and Base.SubIFDs not in tags
        return is_alone and tags.get(Base.SamplesPerPixel, 1) == 1 and _bits(tags) > 8
    return False


def is_beyond_pillow(tags: Tags) -> bool:
    is_float = _FLOAT in tags.get(Base.SampleFormat, ())
    return is_float and (tags.get(Base.SamplesPerPixel, 1), _bits(tags)) != (1, 32)


def read_float_tiff(data: bytes, tags: Tags, request: ReadOptions) -> EncodedPicture:
    check_size(tags[Base.ImageWidth], tags[Base.ImageLength])
    count = tags.get(Base.SamplesPerPixel, 1)
    is_planar = count > 1 and tags.get(Base.PlanarConfiguration) == _SEPARATE_PLANES  # OpenCV would scramble it
    if is_planar or count not in (1, 3, 4) or _bits(tags) not in (32, 64):
        layout = f"{count} {'separate colour planes' if is_planar else 'channels'} of {_bits(tags)} bits"
        raise WithheldError(f"a floating-point TIFF image with {layout} is not supported")
    samples = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if samples is None:
        raise ValueError("cannot be decoded")
    # Left to itself, OpenCV writes floating-point colour in a lossy form.
    compression = _UNCOMPRESSED if tags.get(Base.Compression, _UNCOMPRESSED) == _UNCOMPRESSED else _DEFLATE
    options = [cv2.IMWRITE_TIFF_COMPRESSION, compression, cv2.IMWRITE_TIFF_PREDICTOR, cv2.IMWRITE_TIFF_PREDICTOR_NONE]
    return EncodedPicture(
        "tiff",
        ArrayPicture(samples, "BGRA"[:count] if count > 1 else "L", request.turn),
        lambda drawn: cv2.imencode(".tiff", samples, options)[1].tobytes(),
        pages=2 if tags.next else 1,
    )
