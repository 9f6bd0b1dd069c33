"""HEIC. libheif joins the tiles and turns the picture upright, and so it is written."""

from contextlib import suppress
from io import BytesIO
from typing import IO

import numpy as np
import pillow_heif
from PIL import Image

from kl_anon_core.media.images.base import ReadOptions, check_size
from kl_anon_core.media.images.exif import allowed_exif
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture

_QUALITY = 80  # higher is more faithful and larger
_KEPT_INFO = ("icc_profile", "icc_profile_type", "nclx_profile", "chroma", "bit_depth", "tiling")


def read(format: str, data: bytes, request: ReadOptions) -> EncodedPicture:
    file = pillow_heif.open_heif(data, convert_hdr_to_8bit=False)
    check_size(*file.size)
    samples = np.array(file)
    channels = file.mode.split(";")[0].upper().replace("I", "L")
    transfer = file.info.get("nclx_profile", {}).get("transfer_characteristics", 0)
    options = {name: file.info[name] for name in _KEPT_INFO if file.info.get(name)}
    options["exif"] = allowed_exif(_exif(file), request, oriented=False) or None
    mode, size = file.mode, file.size

    def encode(drawn: bool) -> bytes:
        buffer = BytesIO()
        pillow_heif.encode(
            mode, size, samples.tobytes(), buffer, quality=_QUALITY, enc_params={"preset": "ultrafast"}, **options
        )
        return buffer.getvalue()

    return EncodedPicture(format, ArrayPicture(samples, channels, request.turn, transfer=transfer), encode, len(file))


def exif_of(stream: IO[bytes]) -> Image.Exif:
    return _exif(pillow_heif.open_heif(stream))


def _exif(file: pillow_heif.HeifFile) -> Image.Exif:
    exif = Image.Exif()
    with suppress(Exception):  # damaged metadata does not cost the picture
        exif.load(file.info["exif"])
    return exif
