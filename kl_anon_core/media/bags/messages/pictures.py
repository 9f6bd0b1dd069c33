"""Turns the still picture in a slot into a `Picture` that can become the slot's bytes again."""

from dataclasses import replace

import numpy as np

from kl_anon_core.media.bags.messages.packing import packed_like
from kl_anon_core.media.bags.messages.rvl import decode_rvl, encode_rvl
from kl_anon_core.media.bags.messages.slots import Content, Slot
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.pictures import ArrayPicture, EncodedPicture
from kl_anon_core.media.raw_pixels import BAYER_CODES, Mosaic
from kl_anon_core.media.recording import WithheldError


def still_picture(slot: Slot, turn: int) -> EncodedPicture:
    picture, header = _without_header(slot, turn), bytes(slot.data[: slot.header_bytes])
    return replace(picture, encode=lambda drawn: header + picture.encode(drawn)) if header else picture


def _without_header(slot: Slot, turn: int) -> EncodedPicture:
    pattern = next((name for name in BAYER_CODES if slot.label.lower().startswith(f"bayer_{name}")), "")
    match slot.kind:
        case Content.RAW:
            return slot.raw_picture(turn)
        case Content.PACKED:
            raw = slot.raw_picture(turn)
            return EncodedPicture("raw", raw, lambda drawn: packed_like(slot.body, memoryview(raw.data)))
        case Content.CLOUD if slot.cloud:
            return slot.cloud.picture(turn)
        case Content.RVL:
            samples = decode_rvl(slot.body)
            pixels = Mosaic(samples, pattern, turn) if pattern else ArrayPicture(samples, "L", turn)
            return EncodedPicture("rvl", pixels, lambda drawn: encode_rvl(samples))
        case Content.IMAGE if pattern:
            image = decode_image(slot.body)
            planes = image.planes()
            if len(planes) == 1 and planes[0].samples.size == image.size[0] * image.size[1]:
                return replace(image, pixels=Mosaic(np.atleast_3d(planes[0].samples)[..., 0], pattern, turn))
            return decode_image(slot.body, turn) if turn else image
        case Content.IMAGE:
            return decode_image(slot.body, turn)
    raise WithheldError("the data is in no supported image format")
