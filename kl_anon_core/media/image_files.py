"""Compressed images, in a file or in a message: told apart by content, and written again in their own format."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np
from PIL import Image
from PIL.ExifTags import IFD

from kl_anon_core.frames import Redacted
from kl_anon_core.media.depth import Claim, is_depth, unpacked_floats
from kl_anon_core.media.images.base import ReadOptions, large_images
from kl_anon_core.media.pictures import EncodedPicture
from kl_anon_core.media.recording import WithheldError

SNIFFED_BYTES = 64
_PNG_DEEP_GREY, _PNG_RGBA = b"\x10\0", b"\x08\x06"  # bit depth and colour type
_SIGNATURES = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n\x1a\n",
    "webp": rb"RIFF....WEBP",
    "tiff": rb"II[*+]\x00|MM\x00[*+]",
    "bmp": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\x00\x00\x00",
    "gif": rb"GIF8[79]a",
    "avif": rb"....ftyp(avi[fs]|m[is]f1(....){1,8}avi[fs])",
    "heic": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "pnm": rb"P[1-6]\s+[#\d]",
}
_SNIFFER = re.compile(
    b"|".join(b"(?P<%b>%b)" % (name.encode(), start) for name, start in _SIGNATURES.items()), re.DOTALL
)


def image_format(data: bytes | memoryview) -> str | None:
    """jpeg, png, webp, tiff, bmp, gif, avif, heic or pnm, going by the first `SNIFFED_BYTES` bytes."""
    found = _SNIFFER.match(bytes(data[:SNIFFED_BYTES]))
    return found.lastgroup if found else None


def _module_for(format: str) -> ModuleType:
    """Imported on first use, as the libraries behind all formats take longer to load than a photo takes to mask."""
    return import_module(f"kl_anon_core.media.images.{format if format in ('jpeg', 'heic', 'pnm') else 'rasters'}")


def decode_image(data: bytes | memoryview, turn: int = 0, keep_location: bool = False) -> EncodedPicture:
    """The main picture, upright by its own orientation and then turned clockwise by `turn`."""
    format = image_format(data)
    if format is None:
        raise WithheldError("the data is in no supported image format")
    try:
        return _module_for(format).read(format, bytes(data), ReadOptions(turn, keep_location))
    except WithheldError:
        raise
    except Exception as error:  # decoders raise errors of every kind on damaged data
        raise WithheldError(f"the {format.upper()} image is damaged, too large or of an unsupported kind") from error


def exif_of(file: Path) -> Image.Exif:
    """Without decoding the picture, where the format allows. Raises anything if the file is damaged."""
    with file.open("rb") as stream:
        if image_format(stream.read(SNIFFED_BYTES)) == "heic":
            return _module_for("heic").exif_of(stream)
        with large_images():
            image = Image.open(stream)
            exif = image.getexif()
            for group in IFD.Exif, IFD.GPSInfo:  # which a TIFF reads from its file
                exif.get_ifd(group)
            return exif


def holds_depth(data: bytes | memoryview, claim: Claim, decode: Callable[[], EncodedPicture] | None = None) -> bool:
    """Whether a compressed image is depth. `decode` gives it decoded, for a caller that needs it anyway."""
    format = image_format(data) if claim is not Claim.PICTURE else None

    def samples() -> np.ndarray:
        return (decode() if decode else decode_image(data)).planes()[0].samples

    if format == "png" and bytes(data[24:26]) == _PNG_RGBA and claim is not Claim.NONE:
        metres = unpacked_floats(samples()[..., [2, 1, 0, 3]])
        return metres is not None and is_depth(claim, lambda: metres)
    if format in ("tiff", "pnm"):
        return import_module(f"kl_anon_core.media.images.{format}").is_deep_grey(data) and is_depth(claim, samples)
    return format == "png" and bytes(data[24:26]) == _PNG_DEEP_GREY and is_depth(claim, samples)


def encode_image(redacted: Redacted) -> bytes:
    """A picture from a file or message in its own format, with allowed metadata only."""
    picture = redacted.picture
    if not isinstance(picture, EncodedPicture):
        raise TypeError("only a picture from a file or message has a format of its own")
    try:
        return picture.encode(len(redacted.masks) > 0)
    except Exception as error:  # such as a size or mode that the format's encoder refuses
        raise WithheldError(f"the {picture.format.upper()} image cannot be written again") from error
