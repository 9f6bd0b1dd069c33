"""JPEG. Masks are drawn into the stored luma and chroma, so that other blocks quantise to what they were."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import av
import cv2
import numpy as np
from PIL import Image, JpegImagePlugin

from kl_anon_core.media.images.base import ArrayPicture, ImagePicture, Request, check_size, saved
from kl_anon_core.media.images.exif import allowed_exif, orientation, read_exif
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.media.video_pixels import VideoPicture, stored_planes

_START, _END = b"\xff\xd8", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # neither stuffing, a restart nor fill
_BASELINE, _EXTENDED, _PROGRESSIVE, _SCAN = 0xC0, 0xC1, 0xC2, 0xDA
_CODING = {*range(0xC0, 0xD0), _SCAN, 0xDB, 0xDC, 0xDD}  # frame headers, tables and scans
_JFIF, _EXIF, _ICC, _ADOBE = 0xE0, 0xE1, 0xE2, 0xEE
_MAX_SEGMENTS = 4096
_SUBSAMPLING = {"gray": -1, "yuvj444p": 0, "yuvj422p": 1, "yuvj420p": 2, "yuvj440p": 0, "yuvj411p": 0}


def read_jpeg(data: bytes, request: Request) -> ImagePicture:
    segments = list(_segments(data))
    markers = {marker for marker, _, _ in segments}
    coding = b"".join(_coding_part(*segment) for segment in segments) + _END
    # Pillow gets no more than it needs, as it gives up on a photo whose gain map or motion part is damaged.
    image: Any = JpegImagePlugin.JpegImageFile(BytesIO(_START + coding))
    check_size(*image.size)
    exif = read_exif(_with_metadata(image, segments))
    head = _head(segments, allowed_exif(exif, request))
    frame = (
        _decode(_START + coding) if image.mode != "CMYK" and markers & {_BASELINE, _EXTENDED, _PROGRESSIVE} else None
    )
    if _END[1] not in markers and (frame is None or _PROGRESSIVE in markers):  # some webcams leave the end marker out
        raise WithheldError("the JPEG image is cut off")

    def encoded(pixels: Image.Image, subsampling: int, **options: Any) -> bytes:
        progressive = _PROGRESSIVE in markers
        fresh = saved(
            pixels, "JPEG", qtables=_tables(image), subsampling=subsampling, progressive=progressive, **options
        )
        return b"".join(_coding_part(*segment) for segment in _segments(fresh)) + _END

    if frame is not None and frame.format.name in _SUBSAMPLING:
        planar, subsampling = VideoPicture(frame, *orientation(exif, request)), _SUBSAMPLING[frame.format.name]
        return ImagePicture(
            "jpeg", planar, lambda drawn: head + (encoded(_interleaved(planar.frame), subsampling) if drawn else coding)
        )
    packed = ArrayPicture(np.array(image), image.mode, *orientation(exif, request))

    def encode_packed() -> bytes:
        pixels = Image.frombytes(image.mode, image.size, packed.samples.tobytes())
        is_rgb = frame is not None and frame.format.is_rgb
        return encoded(pixels, 0 if is_rgb else max(JpegImagePlugin.get_sampling(image), 0), keep_rgb=is_rgb)

    return ImagePicture("jpeg", packed, lambda drawn: head + (encode_packed() if drawn else coding))


def _segments(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Marker, payload and, for a scan, its coded data. Stops at the end of the first picture."""
    found = _MARKER.search(data, len(_START))
    for _ in range(_MAX_SEGMENTS):
        if found is None:
            return
        marker, start = found[0][1], found.end()
        if marker == _END[1]:
            yield marker, b"", b""
            return
        if marker == _START[1]:
            raise WithheldError("the JPEG image is cut off")
        end = start + max(2, int.from_bytes(data[start : start + 2]))
        found = _MARKER.search(data, end)
        yield marker, data[start + 2 : end], data[end : found.start() if found else None] if marker == _SCAN else b""
    raise WithheldError(f"the JPEG image has more than {_MAX_SEGMENTS} segments")


def _segment(marker: int, payload: bytes) -> bytes:
    return bytes((0xFF, marker)) + (len(payload) + 2).to_bytes(2) + payload


def _coding_part(marker: int, payload: bytes, scan: bytes) -> bytes:
    """The segment if the pixels depend on it, or else nothing."""
    if marker == _ADOBE and payload.startswith(b"Adobe"):
        return _segment(marker, payload[:12])
    return _segment(marker, payload) + scan if marker in _CODING else b""


def _with_metadata(image: Image.Image, segments: list[tuple[int, bytes, bytes]]) -> Image.Image:
    for marker, payload, _ in segments:
        if marker == _EXIF:
            image.info.setdefault("exif" if payload.startswith(b"Exif\0") else "xmp", payload)
    return image


def _head(segments: list[tuple[int, bytes, bytes]], exif: bytes) -> bytes:
    """The start of the file with the metadata that stays: pixel density, allowed EXIF tags and the colour profile."""
    density = [payload[:12] for marker, payload, _ in segments if marker == _JFIF and payload.startswith(b"JFIF\0")]
    profile = [payload for marker, payload, _ in segments if marker == _ICC and payload.startswith(b"ICC_PROFILE\0")]
    return b"".join(
        (
            _START,
            _segment(_JFIF, density[0] + b"\0\0") if density else b"",  # a thumbnail of 0 x 0
            _segment(_EXIF, exif) if exif else b"",
            *(_segment(_ICC, part) for part in profile),
        )
    )


def _decode(data: bytes) -> av.VideoFrame:
    """FFmpeg hands out the subsampled planes, and tells of damage that libjpeg paints over in grey."""
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = {"err_detect": "explode"}
    decoder.thread_count = 1
    return decoder.decode(av.Packet(data))[0]


def _interleaved(frame: av.VideoFrame) -> Image.Image:
    """Chroma is repeated, so that the encoder's averaging gives the stored samples back."""
    luma, *chroma = (plane.samples for plane in stored_planes(frame))
    if not chroma:
        return Image.fromarray(luma)
    down, across = (-(-whole // part) for whole, part in zip(luma.shape, chroma[0].shape, strict=True))
    enlarged = (cv2.resize(plane, None, fx=across, fy=down, interpolation=cv2.INTER_NEAREST) for plane in chroma)
    samples = cv2.merge([luma, *(plane[: frame.height, : frame.width] for plane in enlarged)])
    return Image.frombuffer("YCbCr", (frame.width, frame.height), samples, "raw", "YCbCr", 0, 1)


def _tables(image: Any) -> list[list[int]]:
    """One for each component; Pillow repeats the last."""
    numbers = [component[3] for component in image.layer]
    while len(numbers) > 1 and numbers[-1] == numbers[-2]:
        numbers.pop()
    return [image.quantization[number] for number in numbers]
