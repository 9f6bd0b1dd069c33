"""PNG, TIFF, WebP, AVIF, BMP and GIF. Each is written anew from its samples, so nothing else in it can pass."""

from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import takewhile
from typing import Any
from zlib import crc32

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base

from kl_anon_core.media.images.base import ReadOptions, check_size, large_images, saved
from kl_anon_core.media.images.exif import allowed_exif, orientation, read_exif
from kl_anon_core.media.images.tiff import is_beyond_pillow, read_float_tiff, tiff_tags
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture
from kl_anon_core.media.recording import WithheldError

_PILLOW_NAMES = {"png": "PNG", "tiff": "TIFF", "webp": "WEBP", "avif": "AVIF", "bmp": "BMP", "gif": "GIF", "pnm": "PPM"}
_GREY_MODES = {"L", "I", "F", "I;16", "I;16L", "I;16B"}
_LOSSLESS_TIFF = {"raw", "tiff_lzw", "packbits", "tiff_adobe_deflate"}
_PNG_SIGNATURE, _PNG_HEADER = 8, 33  # where they end
_PNG_COLOUR_CHUNKS = {b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"pHYs"}
_WEBP_QUALITY, _AVIF_QUALITY = 95, 90  # higher is more faithful and larger
_PNG_EFFORT, _WEBP_EFFORT, _WEBP_LOSSLESS_EFFORT, _AVIF_SPEED = 3, 2, 25, 9  # more effort is smaller and slower

# Samples, their channels, and a function that writes them with Pillow's options
_Pixels = tuple[np.ndarray, str, Callable[[dict[str, Any]], bytes]]


@large_images()
def read(format: str, data: bytes, request: ReadOptions) -> EncodedPicture:
    if format == "tiff" and is_beyond_pillow(tags := tiff_tags(data)):
        return read_float_tiff(data, tags, request)
    image: Any = Image.open(BytesIO(data), formats=[_PILLOW_NAMES[format]])
    check_size(*image.size)
    if format == "tiff" and _is_camera_raw(image, data):
        raise WithheldError("camera raw files are not supported")
    pages = getattr(image, "n_frames", 1)
    is_deep = _is_deep_colour(format, image, data)
    if is_deep and format == "tiff" and image.tag_v2.get(Base.PlanarConfiguration) == 2:  # OpenCV would scramble it
        raise WithheldError("a 16-bit TIFF image with separate colour planes is not supported")
    samples, channels, write = _deep_pixels(format, data) if is_deep else _pillow_pixels(format, image)
    exif = read_exif(image)
    is_oriented = format != "tiff"  # both decoders turn a TIFF upright as they read it
    kept_exif = allowed_exif(exif, request, is_oriented)
    options = _options(format, image, data, kept_exif)
    picture = ArrayPicture(samples, channels, *(orientation(exif, request) if is_oriented else (request.turn, False)))
    if format == "png":
        metadata = b"".join(_png_metadata(data, kept_exif))
        return EncodedPicture(format, picture, lambda drawn: _after_png_header(write(options), metadata), pages)
    return EncodedPicture(format, picture, lambda drawn: write(options), pages)


def _is_camera_raw(image: Any, data: bytes) -> bool:
    """These are TIFFs whose first picture is only a preview."""
    return Base.DNGVersion in image.tag_v2 or image.tag_v2.get(Base.NewSubfileType, 0) & 1 or data[8:10] == b"CR"


def _is_deep_colour(format: str, image: Any, data: bytes) -> bool:
    """Pillow would cut these to 8 bits."""
    if image.mode in _GREY_MODES:
        return False
    return data[24] > 8 if format == "png" else format == "tiff" and max(image.tag_v2.get(Base.BitsPerSample, (1,))) > 8


def _deep_pixels(format: str, data: bytes) -> _Pixels:
    samples = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    return samples, "BGRA"[: samples.shape[2]], lambda options: cv2.imencode(f".{format}", samples)[1].tobytes()


def _pillow_pixels(format: str, image: Image.Image) -> _Pixels:
    image.load()
    name = _PILLOW_NAMES[format]
    if image.mode == "P":
        return _palette_pixels(name, image)
    if image.mode == "1":
        grey = np.array(image.convert("L"))
        return grey, "L", lambda options: saved(Image.fromarray(grey > 127), name, **options)
    if image.mode not in {*_GREY_MODES, "LA", "RGB", "RGBA", "CMYK"}:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    samples, mode, size = np.array(image), image.mode, image.size
    return (
        samples,
        "L" if mode in _GREY_MODES else mode,
        lambda options: saved(Image.frombytes(mode, size, samples.tobytes()), name, **options),
    )


def _palette_pixels(name: str, image: Image.Image) -> _Pixels:
    """Masks are drawn in full colour, and then take the nearest colours of the palette."""
    indices, palette = np.array(image), image.getpalette() or []
    swatch = image.crop((0, 0, 256, 1))
    swatch.frombytes(bytes(range(256)))
    colours = np.asarray(swatch.convert("RGBA"))[0]
    samples = colours[indices]

    def write(options: dict[str, Any]) -> bytes:
        drawn = (samples != colours[indices]).any(axis=2)
        if drawn.any():
            choices = colours[: len(palette) // 3].astype(np.float32)
            indices[drawn] = cv2.batchDistance(samples[drawn].astype(np.float32), choices, cv2.CV_32F, K=1)[1][:, 0]
        result = Image.fromarray(indices)
        result.putpalette(palette)
        return saved(result, name, **options)

    return samples, "RGBA", write


def _options(format: str, image: Image.Image, data: bytes, exif: bytes) -> dict[str, Any]:
    transparency = {"transparency": image.info["transparency"]} if "transparency" in image.info else {}
    metadata = {"exif": exif, "icc_profile": image.info.get("icc_profile") or b""}
    match format:
        case "png":
            return transparency | {"compress_level": _PNG_EFFORT}
        case "gif":
            return transparency | {"optimize": False}
        case "tiff":
            compression = image.info.get("compression")
            lossless = compression if compression in _LOSSLESS_TIFF else "tiff_adobe_deflate"
            return {"compression": lossless, "icc_profile": metadata["icc_profile"]}
        case "webp":
            is_lossless = not 0 <= data.find(b"VP8 ") < (data + b"VP8L").find(b"VP8L")
            quality = _WEBP_LOSSLESS_EFFORT if is_lossless else _WEBP_QUALITY
            return metadata | {"lossless": is_lossless, "exact": True, "quality": quality, "method": _WEBP_EFFORT}
        case "avif":
            return metadata | {"quality": _AVIF_QUALITY, "speed": _AVIF_SPEED}
    return {}


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's kind, and all of its bytes."""
    start, kind = _PNG_SIGNATURE, b""
    while kind != b"IEND" and (kind := data[start + 4 : start + 8]):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        yield kind, data[start:end]
        start = end


def bare_png(data: bytes) -> bytes:
    """A PNG without a palette as it is stored, less any metadata, further frames and trailer."""
    kept = {b"IHDR", b"sBIT", b"tIME", b"tRNS", b"IDAT", b"IEND", *_PNG_COLOUR_CHUNKS}
    return data[:_PNG_SIGNATURE] + b"".join(chunk for kind, chunk in _png_chunks(data) if kind in kept)


def _png_metadata(data: bytes, exif: bytes) -> Iterator[bytes]:
    """The chunks that say what the colours mean, and the allowed EXIF tags."""
    before_pixels = takewhile(lambda found: found[0] != b"IDAT", _png_chunks(data))
    yield from (chunk for kind, chunk in before_pixels if kind in _PNG_COLOUR_CHUNKS)
    if exif:
        body = b"eXIf" + exif.removeprefix(b"Exif\0\0")
        yield (len(body) - 4).to_bytes(4) + body + crc32(body).to_bytes(4)


def _after_png_header(png: bytes, chunks: bytes) -> bytes:
    return png[:_PNG_HEADER] + chunks + png[_PNG_HEADER:]
