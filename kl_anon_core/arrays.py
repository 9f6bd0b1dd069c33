"""Anonymises RGB arrays in memory."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kl_anon_core.detections import Flag
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Rgb
from kl_anon_core.media.pictures import ArrayPicture
from kl_anon_core.pipeline import Pipeline, failure
from kl_anon_core.settings.section import for_camera


@dataclass(frozen=True)
class Anonymised:
    pixels: Rgb
    masks: NDArray[np.int32]  # n x (left, top, right, bottom) in upright pixels
    flags: tuple[Flag, ...]  # where a person should still look


def anonymise_image(image: ArrayLike, pipeline: Pipeline) -> Anonymised:
    """An anonymised copy of a height x width x 3 array of 8-bit RGB."""
    [result] = anonymise_frames([image], pipeline)
    return result


def anonymise_frames(
    images: Iterable[ArrayLike], pipeline: Pipeline, *, rate: float | None = None, camera: str = "*"
) -> Iterator[Anonymised]:
    """Anonymised copies of one camera's frames, in order, with masks carried between them.

    `rate` is the camera's frames a second. `camera` is its name in the settings `rotate` and `always_mask`.
    """
    settings = pipeline.settings
    if rate is not None and not rate > 0:
        raise KlAnonError("rate must be above 0")
    for setting, named in ("rotate", settings.rotate), ("always_mask", settings.always_mask):
        if camera == "*" and named.keys() - {"*"}:
            raise KlAnonError(f"the setting {setting} names cameras, so say which one this is with camera=")
    waiting: dict[int, tuple[Frame, Rgb]] = {}

    def frames() -> Iterator[Frame]:
        for index, image in enumerate(images):
            pixels = _rgb_copy(image)
            frame_id = FrameId(camera, index, round(index * 1e9 / rate) if rate else None)
            frame = Frame(frame_id, ArrayPicture(pixels, "RGB", for_camera(settings.rotate, camera, 0)))
            waiting[index] = frame, pixels
            yield frame

    for findings in pipeline.find(frames(), _give_up):
        frame, pixels = waiting.pop(findings.id.index)
        try:
            redacted, verdict = pipeline.hide(frame, findings)
        except Exception as error:
            _give_up(frame.id, error)
        yield Anonymised(pixels, redacted.masks, verdict.flags)


def _rgb_copy(image: ArrayLike) -> Rgb:
    pixels = np.array(image, order="C")
    if pixels.dtype != np.uint8 or pixels.shape[2:] != (3,) or not pixels.size:
        raise KlAnonError(f"an image must be height x width x 3 of uint8, not {pixels.shape} of {pixels.dtype}")
    return pixels


def _give_up(frame: FrameId, error: Exception) -> NoReturn:
    raise KlAnonError(f"frame {frame.index}: {failure(error)}") from error
