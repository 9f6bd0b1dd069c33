"""JPEG. Masks are drawn into the stored luma and chroma, so that other blocks quantise to what they were."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

import av
import cv2
import numpy as np
from PIL import Image, JpegImagePlugin

from kl_anon_core.media.images.base import ReadOptions, check_size, large_images, saved
from kl_anon_core.media.images.exif import allowed_exif, orientation, read_exif
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.media.videos.pixels import VideoPicture, decode_packet, stored_planes

_START, _END = b"\xff\xd8", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # neither stuffing, a restart nor fill
_BASELINE, _EXTENDED, _PROGRESSIVE, _SCAN = 0xC0, 0xC1, 0xC2, 0xDA
_CODING = {*range(0xC0, 0xD0), _SCAN, 0xDB, 0xDC, 0xDD}  # frame headers, tables and scans
_JFIF, _EXIF, _ICC, _ADOBE = 0xE0, 0xE1, 0xE2, 0xEE
_MAX_SEGMENTS = 4096
_MAX_SALVAGED_PIXELS = 1 << 25  # in a damaged file, a larger size is likely to be the damage
_SUBSAMPLING = {"gray": -1, "yuvj444p": 0, "yuvj422p": 1, "yuvj420p": 2, "yuvj440p": 0, "yuvj411p": 0}

_Segment = tuple[int, bytes, bytes]  # marker, payload and, for a scan, its coded data


def read(format: str, data: bytes, request: ReadOptions) -> EncodedPicture:
    segments = list(_segments(data))
    markers = {marker for marker, _, _ in segments}
    coding = _coding(segments)
    # Pillow gets no more than it needs, as it gives up on a photo whose gain map or motion part is damaged.
    with large_images():
        image: Any = JpegImagePlugin.JpegImageFile(BytesIO(_START + coding))
    check_size(*image.size)
    is_common = image.mode != "CMYK" and bool(markers & {_BASELINE, _EXTENDED, _PROGRESSIVE})
    frame = _decode(_START + coding) if is_common else None
    if _END[1] not in markers and (frame is None or _PROGRESSIVE in markers):  # some webcams leave the end marker out
        raise WithheldError("the JPEG image is cut off")
    is_damaged = is_common and frame is None
    if is_damaged and image.width * image.height > _MAX_SALVAGED_PIXELS:
        raise WithheldError("the JPEG image is damaged")

    for marker, payload, _ in segments:
        if marker == _EXIF:
            image.info.setdefault("exif" if payload.startswith(b"Exif\0") else "xmp", payload)
    exif = read_exif(image)
    head = _head(segments, allowed_exif(exif, request))
    pixels: VideoPicture | ArrayPicture
    if frame is not None and frame.format.name in _SUBSAMPLING:
        pixels = VideoPicture(frame, *orientation(exif, request))
    else:
        pixels = ArrayPicture(np.array(image), image.mode, *orientation(exif, request))

    def encode(drawn: bool) -> bytes:
        # Damaged data may hold more than it showed here, so it never passes.
        return head + (_encode(pixels, image, _PROGRESSIVE in markers) if drawn or is_damaged else coding)

    return EncodedPicture(format, pixels, encode, 1 + (_END + _START in data[len(coding) :]), is_damaged)


def _encode(pixels: VideoPicture | ArrayPicture, original: Any, progressive: bool) -> bytes:
    if isinstance(pixels, VideoPicture):
        image, subsampling = _interleaved(pixels.frame), _SUBSAMPLING[pixels.frame.format.name]
    else:
        image = Image.frombytes(original.mode, original.size, pixels.samples.tobytes())
        subsampling = max(JpegImagePlugin.get_sampling(original), 0)
    is_rgb = image.mode == "RGB" and bytes(component[0] for component in original.layer) == b"RGB"
    options = {"qtables": _tables(original), "subsampling": subsampling, "progressive": progressive, "keep_rgb": is_rgb}
    return _coding(_segments(saved(image, "JPEG", **options)))


def _segments(data: bytes) -> Iterator[_Segment]:
    """Stops at the end of the first picture."""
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


def _coding(segments: Iterable[_Segment]) -> bytes:
    """The segments that the pixels depend on, and the end of the file."""
    parts: list[bytes] = []
    for marker, payload, scan in segments:
        if marker in _CODING:
            parts += _segment(marker, payload), scan
        elif marker == _ADOBE and payload.startswith(b"Adobe"):
            parts.append(_segment(marker, payload[:12]))
    return b"".join((*parts, _END))


def _head(segments: list[_Segment], exif: bytes) -> bytes:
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


def _decode(data: bytes) -> av.VideoFrame | None:
    """FFmpeg hands out the subsampled planes, and tells of damage that libjpeg paints over in grey."""
    decoder: Any = av.CodecContext.create("mjpeg", "r")
    decoder.options = {"err_detect": "explode"}
    decoder.thread_count = 1
    return next(iter(decode_packet(decoder, av.Packet(data)) or ()), None)


def _interleaved(frame: av.VideoFrame) -> Image.Image:
    """Chroma is repeated, so that the encoder's averaging gives the stored samples back."""
    luma, *chroma = (plane.samples for plane in stored_planes(frame))
    if not chroma:
        return Image.fromarray(luma)
    down, across = (-(-whole // part) for whole, part in zip(luma.shape, chroma[0].shape, strict=True))
    enlarged = (cv2.resize(plane, None, fx=across, fy=down, interpolation=cv2.INTER_NEAREST) for plane in chroma)
    return Image.merge("YCbCr", [Image.fromarray(plane[: frame.height, : frame.width]) for plane in (luma, *enlarged)])


def _tables(image: Any) -> list[list[int]]:
    """One for each component; Pillow repeats the last."""
    numbers = [component[3] for component in image.layer]
    while len(numbers) > 1 and numbers[-1] == numbers[-2]:
        numbers.pop()
    return [image.quantization[number] for number in numbers]
