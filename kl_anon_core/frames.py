"""Pictures in their own encoding, and the frames that carry them through the pipeline."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rgb = NDArray[np.uint8]  # height x width x 3


@dataclass(frozen=True)
class Plane:
    """A writable, upright view of some of a picture's own samples.

    A plane spans the whole picture but may be subsampled, as chroma or one colour of a Bayer mosaic is.
    """

    samples: np.ndarray  # rows x columns, or rows x columns x channels; any numeric type
    black: float | tuple[float, ...] = 0  # the sample value of opaque black, for all channels or for each


class Picture(ABC):
    """One decoded picture. Masks are drawn into its planes, so no other sample is ever converted."""

    is_depth = False  # distances, which only a reviewer may mask

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """Upright width and height."""

    @abstractmethod
    def planes(self) -> list[Plane]:
        """Every sample that shows the scene, alpha included."""

    @abstractmethod
    def rgb(self) -> Rgb:
        """What the planes hold now, upright and tone-mapped, for models to look at. Never written to."""

    def fields(self) -> Sequence[Rgb]:
        """The two moments that are woven into an interlaced picture, each like `rgb`. Empty for any other."""
        return ()


class RgbPicture(Picture):
    """A picture that is an upright 8-bit RGB array already."""

    def __init__(self, pixels: Rgb, fields: Sequence[Rgb] = ()) -> None:
        self._pixels, self._fields = pixels, fields

    @property
    def size(self) -> tuple[int, int]:
        return self._pixels.shape[1], self._pixels.shape[0]

    def planes(self) -> list[Plane]:
        return [Plane(self._pixels)]

    def rgb(self) -> Rgb:
        return self._pixels

    def fields(self) -> Sequence[Rgb]:
        return self._fields


@dataclass(frozen=True)
class FrameId:
    """Where a frame stands in its recording. `stream` and `index` identify it; stamps may be zero, repeat or jump."""

    stream: str  # a topic, a video stream or a folder of stills
    index: int  # position among the stream's input pictures, those left out included
    stamp_ns: int | None = None  # when it was recorded; stills have no time
    name: str = ""  # a still's path relative to its input


@dataclass(frozen=True)
class Frame:
    """A raw frame. Its pixels are private."""

    id: FrameId
    picture: Picture


class Outline(NamedTuple):
    """Of a mask that does not fill its box."""

    corners: np.ndarray  # n x 2 of a convex polygon, in upright pixels
    soft_edge: int = 0  # pixels round it into which the mask runs out


@dataclass(frozen=True)
class Redacted:
    """A frame that has been through `render`. Only these may be written or published."""

    id: FrameId
    picture: Picture  # the frame's own picture, drawn on in place
    masks: NDArray[np.int32]  # n x (left, top, right, bottom) in upright pixels; empty if nothing was drawn
    outlines: Sequence[Outline | None] = ()  # for each mask, unless all fill their boxes
