"""Turns the still picture in a slot into a `Picture`, and that back into bytes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kl_anon_core.frames import Picture, Plane, Redacted, Rgb
from kl_anon_core.media.bags.messages.clouds import CloudPicture
from kl_anon_core.media.bags.messages.packing import packed_like
from kl_anon_core.media.bags.messages.rvl import decode_rvl, encode_rvl
from kl_anon_core.media.bags.messages.slots import Content, Slot
from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.image_files import decode_image, encode_image
from kl_anon_core.media.images.base import ArrayPicture, ImagePicture
from kl_anon_core.media.raw_pixels import BAYER_CODES, Mosaic, RawPicture
from kl_anon_core.media.recording import WithheldError


@dataclass(frozen=True)
class _Wrapped(Picture):
    """A picture that takes more than its own encoder to become a slot's bytes again."""

    view: Picture
    header: bytes
    encode: Callable[[Redacted], Buffer]
    is_damaged: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.view.size

    def planes(self) -> list[Plane]:
        return self.view.planes()

    def rgb(self) -> Rgb:
        return self.view.rgb()


def still_picture(slot: Slot, turn: int) -> Picture:
    header = bytes(slot.data[: slot.header_bytes])
    if slot.kind is Content.RAW:
        return slot.raw_picture(turn)
    if slot.kind is Content.PACKED:
        raw = slot.raw_picture(turn)
        return _Wrapped(raw, header, lambda _: packed_like(slot.body, memoryview(raw.data)))
    if slot.kind is Content.CLOUD and (cloud := slot.cloud):
        colour = CloudPicture(cloud, turn)
        return _Wrapped(colour, header, lambda _: cloud.stored(colour.points))
    if slot.kind is Content.RVL:
        samples = decode_rvl(slot.body)
        view = _mosaic(slot, samples, turn) or ArrayPicture(samples, "L", turn)
        return _Wrapped(view, header, lambda _: encode_rvl(samples))
    if slot.kind is not Content.IMAGE:
        raise WithheldError("the data is in no supported image format")
    return _compressed(slot, header, turn)


def _pattern(slot: Slot) -> str:
    return next((pattern for pattern in BAYER_CODES if slot.label.lower().startswith(f"bayer_{pattern}")), "")


def _mosaic(slot: Slot, samples: np.ndarray, turn: int) -> Mosaic | None:
    return Mosaic(samples, _pattern(slot), turn) if _pattern(slot) else None


def _compressed(slot: Slot, header: bytes, turn: int) -> Picture:
    image, mosaic = decode_image(slot.body, 0 if _pattern(slot) else turn), None
    if _pattern(slot):
        planes = image.planes()
        if len(planes) == 1 and planes[0].samples.size == image.size[0] * image.size[1]:
            mosaic = _mosaic(slot, np.atleast_3d(planes[0].samples)[..., 0], turn)
        elif turn:
            image = decode_image(slot.body, turn)
    if not mosaic and not header:
        return image
    return _Wrapped(mosaic or image, header, lambda done: encode_image(replace(done, picture=image)), image.is_damaged)


def is_damaged(picture: Picture) -> bool:
    """Whether only a part of a compressed image could be decoded."""
    return isinstance(picture, ImagePicture | _Wrapped) and picture.is_damaged


def picture_bytes(redacted: Redacted) -> bytes | bytearray:
    """What takes the place of the `data` that the picture came from."""
    picture = redacted.picture
    if isinstance(picture, RawPicture):
        return picture.data
    if isinstance(picture, _Wrapped):
        return picture.header + picture.encode(redacted)
    return encode_image(redacted)
