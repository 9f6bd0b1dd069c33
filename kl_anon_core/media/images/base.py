"""What all image formats share."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import cv2
import numpy as np
from PIL import Image

from kl_anon_core.frames import Picture, Plane, Rgb
from kl_anon_core.media.orientation import upright, upright_rgb, upright_size
from kl_anon_core.media.recording import MAX_PIXELS, WithheldError
from kl_anon_core.media.tone_mapping import eight_bits, tone_map

Image.MAX_IMAGE_PIXELS = MAX_PIXELS  # Pillow's own limit refuses 200-megapixel photos


@dataclass(frozen=True)
class ReadOptions:
    """How an image is to be read."""

    turn: int = 0  # on top of the file's own orientation
    keep_location: bool = False


@dataclass(frozen=True)
class ImagePicture(Picture):
    """A picture that can be written again in the format that it came in."""

    format: str
    pixels: Picture
    encode: Callable[[bool], bytes]  # is told whether anything was drawn
    pages: int = 1  # in the input; only the first, or the main one, is read and written
    is_damaged: bool = False  # some of it could not be decoded, and is grey or garbled

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.size

    def planes(self) -> list[Plane]:
        return self.pixels.planes()

    def rgb(self) -> Rgb:
        return self.pixels.rgb()


@dataclass(frozen=True)
class ArrayPicture(Picture):
    """Interleaved samples as they are stored."""

    samples: np.ndarray
    channels: str  # a letter for each: L, LA, RGB, RGBA, BGR, BGRA or CMYK
    turn: int = 0
    mirrored: bool = False
    transfer: int | None = None  # H.273 code, where the file gives one; deep samples then fill their whole range

    @property
    def size(self) -> tuple[int, int]:
        return upright_size(self.samples.shape[1], self.samples.shape[0], self.turn)

    def planes(self) -> list[Plane]:
        full = 1 if self.samples.dtype.kind == "f" else np.iinfo(self.samples.dtype).max
        black = tuple(full if letter in "AK" else 0 for letter in self.channels)
        return [Plane(upright(self.samples, self.turn, self.mirrored), black if len(black) > 1 else 0)]

    def rgb(self) -> Rgb:
        colours, values = self.channels.removesuffix("A"), np.atleast_3d(self.samples)
        if colours != self.channels:  # OpenCV drops alpha many times faster than a copy of the slice does
            is_plain = values.dtype == np.uint8 and len(colours) == 3
            values = cv2.cvtColor(values, cv2.COLOR_RGBA2RGB) if is_plain else values[..., :-1]
        if self.transfer is not None and values.itemsize == 2:
            values = (values >> 8).astype(np.uint8)
        values = eight_bits(values)
        if colours == "CMYK":
            values = np.asarray(Image.frombytes("CMYK", values.shape[1::-1], values.tobytes()).convert("RGB"))
        elif colours != "RGB":
            values = cv2.cvtColor(values, cv2.COLOR_GRAY2RGB if colours == "L" else cv2.COLOR_BGR2RGB)
        return upright_rgb(tone_map(values, self.transfer or 0), self.turn, self.mirrored)


def check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise WithheldError(f"the image declares no pixels, or more than {MAX_PIXELS:,}")


def saved(image: Image.Image, format: str, **options: Any) -> bytes:
    buffer = BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()
