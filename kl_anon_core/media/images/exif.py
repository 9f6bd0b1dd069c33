"""What EXIF tags say, and the allow-list of those that are written."""

import math
import re
from contextlib import suppress
from datetime import UTC, datetime
from numbers import Number
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from kl_anon_core.media.images.base import ReadOptions
from kl_anon_core.media.orientation import EXIF_ORIENTATIONS
from kl_anon_core.media.recording import suppress_damage

_MAIN_TAGS = (Base.Make, Base.Model, Base.DateTime, Base.XResolution, Base.YResolution, Base.ResolutionUnit)
_EXPOSURE_TAGS = (
    *(Base.DateTimeOriginal, Base.SubsecTimeOriginal, Base.OffsetTimeOriginal, Base.ColorSpace),
    *(Base.ExposureTime, Base.FNumber, Base.ISOSpeedRatings, Base.FocalLength, Base.FocalLengthIn35mmFilm),
)
_GROUPS = {IFD.Exif: _EXPOSURE_TAGS, IFD.GPSInfo: range(GPS.GPSVersionID, GPS.GPSMapDatum + 1)}
_MAX_TEXT = 64  # longer values could hold anything


def orientation(exif: Image.Exif, request: ReadOptions) -> tuple[int, bool]:
    """The whole clockwise turn, and whether the picture is mirrored."""
    turn, mirrored = EXIF_ORIENTATIONS[_orientation_code(exif)]
    return (turn + request.turn) % 360, mirrored


def read_exif(image: Image.Image) -> Image.Exif:
    """Damaged metadata does not cost the picture."""
    with suppress_damage(Exception):
        return image.getexif()
    return Image.Exif()


def allowed_exif(exif: Image.Exif, request: ReadOptions, oriented: bool = True) -> bytes:
    """An EXIF block of the allowed tags, or nothing. `oriented` is false where the pixels are written upright."""
    kept = Image.Exif()
    if oriented and _orientation_code(exif) != 1:
        kept[Base.Orientation] = _orientation_code(exif)
    essential = kept.tobytes() if kept else b""
    with suppress(Exception):  # Pillow raises all kinds of error on tags of the wrong type
        kept.update(_pick(exif, _MAIN_TAGS))
        for group, tags in _GROUPS.items():
            if (request.keep_location or group != IFD.GPSInfo) and (values := _pick(exif.get_ifd(group), tags)):
                kept[group] = values
        return kept.tobytes() if kept else b""
    return essential


def coordinates(exif: Image.Exif) -> tuple[float, float]:
    """Latitude and longitude in degrees; NaN if the photo has none."""
    with suppress(Exception):
        tags = exif.get_ifd(IFD.GPSInfo)
        if tags.get(GPS.GPSStatus) != "V":  # void
            return _degrees(tags, GPS.GPSLatitude, "NS"), _degrees(tags, GPS.GPSLongitude, "EW")
    return math.nan, math.nan


def taken_ns(exif: Image.Exif) -> int | None:
    """By the camera's own clock."""
    with suppress(Exception):
        tags = exif.get_ifd(IFD.Exif)
        text = tags.get(Base.DateTimeOriginal) or exif[Base.DateTime]
        taken = datetime.strptime(text.strip("\0 "), "%Y:%m:%d %H:%M:%S").replace(tzinfo=UTC)
        decimals = re.sub(r"\D", "", str(tags.get(Base.SubsecTimeOriginal, "")))
        return int(taken.timestamp()) * 10**9 + int(decimals[:9].ljust(9, "0"))
    return None


def _degrees(tags: dict[int, Any], tag: int, hemispheres: str) -> float:
    """The tag before each coordinate names its hemisphere."""
    sign = (1, -1)[hemispheres.index(tags[tag - 1][0].upper())]
    return sign * sum(float(part) / 60**place for place, part in enumerate(tags[tag]))


def _orientation_code(exif: Image.Exif) -> int:
    with suppress_damage(Exception):
        if exif.get(Base.Orientation) in EXIF_ORIENTATIONS:
            return int(exif[Base.Orientation])
    return 1


def _pick(values: Any, tags: Any) -> dict[int, Any]:
    found = {tag: values[tag] for tag in tags if tag in values}
    return {tag: value for tag, value in found.items() if isinstance(value, Number) or len(value) <= _MAX_TEXT}
