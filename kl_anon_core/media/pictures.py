"""Pictures over samples as they are stored. Turning them upright and splitting them into fields is done here, once."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from PIL import Image

from kl_anon_core.frames import Picture, Plane, Rgb
from kl_anon_core.media.interlacing import is_combed, keep_field
from kl_anon_core.media.orientation import upright, upright_rgb, upright_size
from kl_anon_core.media.tone_mapping import eight_bits, tone_map

_MAX_INTERLACED_ROWS = 1088  # no standard interlaces more than HDTV's, so a larger array is never searched twice


class StoredPicture(Picture):
    """A subclass gives its planes and colours as they are stored."""

    turn = 0  # clockwise, in degrees
    mirrored = False  # before the turn

    @abstractmethod
    def stored_planes(self) -> list[Plane]: ...

    @abstractmethod
    def stored_rgb(self) -> Rgb: ...

    def stored_shape(self) -> tuple[int, ...]:
        return self.stored_planes()[0].samples.shape

    @property
    def size(self) -> tuple[int, int]:
        height, width, *_ = self.stored_shape()
        return upright_size(width, height, self.turn)

    def planes(self) -> list[Plane]:
        planes = (plane for plane in self.stored_planes() if plane.samples.size)
        return [Plane(upright(plane.samples, self.turn, self.mirrored), plane.black) for plane in planes]

    def rgb(self) -> Rgb:
        return upright_rgb(self.stored_rgb(), self.turn, self.mirrored)

    def fields(self) -> Sequence[Rgb]:
        """An image message has no interlacing flag, so the pixels decide."""
        samples = self.stored_planes()[0].samples
        if samples.dtype.kind != "u" or len(samples) > _MAX_INTERLACED_ROWS:
            return ()
        if not is_combed(samples, int(samples.max()).bit_length() if samples.itemsize > 1 else 8):
            return ()
        woven = self.stored_rgb()
        fields = [woven.copy(), woven.copy()]
        for first_row, field in enumerate(fields):
            keep_field(field, first_row)
        return [upright_rgb(field, self.turn, self.mirrored) for field in fields]


@dataclass(frozen=True)
class ArrayPicture(StoredPicture):
    """Interleaved samples."""

    samples: np.ndarray
    channels: str  # a letter for each: L, LA, RGB, RGBA, BGR, BGRA or CMYK
    turn: int = 0
    mirrored: bool = False
    transfer: int | None = None  # H.273 code, where the file gives one; deep samples then fill their whole range

    def stored_planes(self) -> list[Plane]:
        full = 1 if self.samples.dtype.kind == "f" else np.iinfo(self.samples.dtype).max
        black = tuple(full if letter in "AK" else 0 for letter in self.channels)
        return [Plane(self.samples, black if len(black) > 1 else 0)]

    def stored_rgb(self) -> Rgb:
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
        return tone_map(values, self.transfer or 0)


@dataclass(frozen=True)
class PlanarPicture(StoredPicture):
    """Separate planes, of which the first has the full size, and the function that makes colours of them."""

    stored: list[Plane]
    convert: Callable[[list[np.ndarray]], Rgb]
    turn: int = 0

    def stored_planes(self) -> list[Plane]:
        return self.stored

    def stored_rgb(self) -> Rgb:
        return self.convert([plane.samples for plane in self.stored])


@dataclass(frozen=True)
class EncodedPicture(Picture):
    """A picture that can be written again in the format that it came in."""

    format: str
    pixels: Picture
    encode: Callable[[bool], Any]  # gives bytes or a bytearray, and is told whether anything was drawn
    pages: int = 1  # in the input; only the first, or the main one, is read and written
    is_damaged: bool = False  # some of it could not be decoded, and is grey or garbled

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.size

    def planes(self) -> list[Plane]:
        return self.pixels.planes()

    def rgb(self) -> Rgb:
        return self.pixels.rgb()

    def fields(self) -> Sequence[Rgb]:
        return self.pixels.fields()
