"""Uncompressed images in the encodings of sensor_msgs and Foxglove, as pictures over their own bytes."""

import re
from dataclasses import dataclass

import cv2
import numpy as np

from kl_anon_core.frames import Picture, Plane, Rgb
from kl_anon_core.media.images.base import check_size
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture, PlanarPicture, StoredPicture
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.media.tone_mapping import eight_bits

MAX_PADDING = 256  # bytes after a row or the image; more is no alignment, and may show what a crop left out
_MAX_CHANNELS = 512  # OpenCV's

# OpenCV names a mosaic by its second row.
BAYER_CODES = {
    "rggb": cv2.COLOR_BayerBG2RGB,
    "bggr": cv2.COLOR_BayerRG2RGB,
    "gbrg": cv2.COLOR_BayerGR2RGB,
    "grbg": cv2.COLOR_BayerGB2RGB,
}
_MOSAICS = {name: pattern for pattern in BAYER_CODES for name in (pattern, pattern[:2])}  # GenICam's names are short
_NAMED = re.compile(
    rf"((?P<order>rgba?|bgra?)|mono|raw|y|bayer_?(?P<mosaic>{'|'.join(_MOSAICS)}))(?P<bits>8|10|12|14|16)"
)
_PACKED_YUV = {"yuv422": "uyvy", "yuv422_yuy2": "yuyv", "yuy2": "yuyv"} | {n: n for n in ("uyvy", "yuyv", "yvyu")}
# Chroma order, whether both share one plane, and how many pixels share a sample across and down.
_PLANAR_YUV = {
    "nv12": ("uv", True, 2, 2),
    "nv21": ("vu", True, 2, 2),
    "nv16": ("uv", True, 2, 1),
    "nv24": ("uv", True, 1, 1),
    "i420": ("uv", False, 2, 2),
    "yuv420": ("uv", False, 2, 2),
    "yv12": ("vu", False, 2, 2),
}
_BT601 = np.array([[1.164, 0, 1.596, -222.9], [1.164, -0.392, -0.813, 135.6], [1.164, 2.017, 0, -276.8]])


@dataclass(frozen=True)
class Encoding:
    """What a row of the first plane holds."""

    name: str  # rgb, bgra, mono, a Bayer pattern, a key of the YUV tables, or empty for OpenCV's plain types
    sample: str  # numpy's code
    channels: int
    is_sensor_data: bool = False  # by its name, such as mono12 or RAW16

    @property
    def pixel_bytes(self) -> int:
        return np.dtype(self.sample).itemsize * self.channels

    @property
    def may_be_depth(self) -> bool:
        return self.name in ("", "mono") and self.channels == 1 and self.pixel_bytes > 1 and not self.is_sensor_data


def parse_encoding(text: str) -> Encoding | None:
    """Samples of 10 to 14 bits are taken to lie in 16-bit words."""
    text = text.strip().lower()
    if found := _NAMED.fullmatch(text):
        name, bits = found["order"] or _MOSAICS.get(found["mosaic"], "mono"), int(found["bits"])
        is_sensor_data = text.startswith("raw") or bits not in (8, 16)
        return Encoding(name, "u1" if bits == 8 else "u2", len(found["order"] or "1"), is_sensor_data)
    if found := re.fullmatch(r"(8u|8s|16u|16s|32s|16f|32f|64f)c([1-9]\d{0,2})?", text):
        sample, channels = f"{found[1][-1].replace('s', 'i')}{int(found[1][:-1]) // 8}", int(found[2] or 1)
        return Encoding("", sample, channels) if channels <= _MAX_CHANNELS else None
    if text in _PACKED_YUV:
        return Encoding(_PACKED_YUV[text], "u1", 2)
    return Encoding(text, "u1", 1) if text in _PLANAR_YUV else None


class RawPicture(EncodedPicture):
    """Masks are drawn into `data`, a copy of the message's bytes, so that every other byte stays as it is."""

    def __init__(
        self,
        data: bytes | memoryview,
        width: int,
        height: int,
        encoding: Encoding,
        step: int = 0,
        is_bigendian: bool = False,
        turn: int = 0,
    ) -> None:
        check_size(max(width, 0), max(height, 0))
        self.data = own = bytearray(data)
        self._used = 0
        if encoding.name in _PLANAR_YUV:
            pixels = _yuv(*self._planar_yuv(encoding.name, width, height, step), turn)
        else:
            row_bytes = width * encoding.pixel_bytes
            # Hand-made messages often give the step in pixels, or as 0.
            step = step if step >= row_bytes else max(row_bytes, len(data) // height)
            sample = (">" if is_bigendian else "<") + encoding.sample
            samples = self._take(height, row_bytes, step).view(sample).reshape(height, width, encoding.channels)
            pixels = _interleaved(samples, encoding, turn)
        _blank(np.frombuffer(self.data, np.uint8)[None, self._used :])
        super().__init__("raw", pixels, lambda drawn: own)  # `self` there would keep each frame until a collection

    def _take(self, rows: int, row_bytes: int, step: int) -> np.ndarray:
        """The next plane, without its padding. The last row may lack that."""
        start = self._used
        if start + (rows - 1) * step + row_bytes > len(self.data):
            raise WithheldError("the image is shorter than its header says")
        self._used = min(start + rows * step, len(self.data))
        padded = np.frombuffer(self.data, np.uint8)[start : self._used]
        _blank(padded[: len(padded) // step * step].reshape(-1, step)[:, row_bytes:])
        _blank(padded[None, (rows - 1) * step + row_bytes :])
        return np.ndarray((rows, row_bytes), np.uint8, self.data, start, (step, 1))

    def _planar_yuv(self, name: str, width: int, height: int, step: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        order, is_shared, across, down = _PLANAR_YUV[name]
        planes = 1 + 2 / (across * down)  # the size of all planes in units of the first
        if len(self.data) == step * height:  # drivers differ in whether the step or the height counts the chroma
            if step >= width * planes:
                step = int(step / planes)
            elif height % planes == 0:
                height = int(height / planes)
        step = max(step, width)
        luma = self._take(height, width, step)
        rows, columns, chroma_step = -(-height // down), -(-width // across), -(-step // across)
        if is_shared:
            pairs = self._take(rows, 2 * columns, max(2 * columns, 2 * step // across))
            chroma = [pairs[:, 0::2], pairs[:, 1::2]]
        else:
            chroma = [self._take(rows, columns, chroma_step) for _ in order]
        return luma, chroma[order.index("u")], chroma[order.index("v")]


def _blank(padding: np.ndarray) -> None:
    if padding.shape[1] >= MAX_PADDING and padding.size and padding.min() != padding.max():
        padding[...] = 0


def _interleaved(samples: np.ndarray, encoding: Encoding, turn: int) -> Picture:
    if encoding.name in BAYER_CODES:
        return Mosaic(samples[..., 0], encoding.name, turn)
    if encoding.name in _PACKED_YUV:
        luma = encoding.name.index("y")
        u, v = (samples[:, encoding.name.index(letter) // 2 :: 2, 1 - luma] for letter in "uv")
        return _yuv(samples[..., luma], u, v, turn)
    letters = encoding.name.upper().replace("MONO", "L") or {1: "L", 3: "BGR", 4: "BGRA"}.get(encoding.channels)
    if letters:
        return ArrayPicture(samples, letters, turn)
    return PlanarPicture([*map(Plane, np.moveaxis(samples, 2, 0))], _liveliest, turn)


@dataclass(frozen=True)
class Mosaic(StoredPicture):
    """A Bayer mosaic. Each of its four sites is a plane, so that a mask keeps the pattern."""

    samples: np.ndarray
    pattern: str
    turn: int = 0

    def stored_shape(self) -> tuple[int, ...]:
        return self.samples.shape

    def stored_planes(self) -> list[Plane]:
        return [Plane(self.samples[row::2, column::2]) for row in (0, 1) for column in (0, 1)]

    def stored_rgb(self) -> Rgb:
        code = BAYER_CODES[self.pattern] if min(self.samples.shape) > 2 else cv2.COLOR_GRAY2RGB
        # Stretched after demosaicing, so that all three colours set the range.
        native = np.ascontiguousarray(self.samples, self.samples.dtype.newbyteorder("="))
        return eight_bits(cv2.cvtColor(native, code))


def _yuv(y: np.ndarray, u: np.ndarray, v: np.ndarray, turn: int) -> Picture:
    def convert(planes: list[np.ndarray]) -> Rgb:
        full = [
            cv2.resize(np.ascontiguousarray(one), y.shape[::-1]) if one.size else np.full_like(y, 128) for one in planes
        ]
        return cv2.transform(cv2.merge(full), _BT601)

    return PlanarPicture([Plane(y, 16), Plane(u, 128), Plane(v, 128)], convert, turn)


def _liveliest(channels: list[np.ndarray]) -> Rgb:
    """Of channels of unknown meaning, models are shown the one that varies most, such as the luma of 8UC2."""
    spreads = eight_bits(np.dstack([channel[::4, ::4] for channel in channels])).std(axis=(0, 1))
    return ArrayPicture(channels[spreads.argmax()], "L").rgb()
