"""The two fields of an analogue camera's images are searched apart, whatever their encoding."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from kl_anon_core.media.bags import read_picture
from kl_anon_core.settings import Settings
from tests.bags.building import compress


def moment(left):
    rgb = np.full((96, 160, 3), 40, np.uint8)
    rgb[20:70, left : left + 30] = 220
    return rgb


def raw(encoding, convert):
    return lambda rgb: {"width": 160, "height": 96, "encoding": encoding, "data": convert(rgb).tobytes()}


MESSAGES = {
    "rgb8": raw("rgb8", np.asarray),
    "mono8": raw("mono8", lambda rgb: rgb[..., 0]),
    "mono12": raw("mono12", lambda rgb: rgb[..., 0].astype("<u2") * 16),
    "uyvy": raw("yuv422", lambda rgb: cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_UYVY)),
    "i420": raw("i420", lambda rgb: cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420)),
    "jpeg": lambda rgb: {"format": "jpeg", "data": compress(rgb)},
    "png": lambda rgb: {"format": "png", "data": compress(rgb, "png")},
}


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("encoding", MESSAGES)
def test_each_field_shows_its_own_moment(encoding, turn):
    def fields(rgb):
        return read_picture(SimpleNamespace(**MESSAGES[encoding](rgb)), "/cam", Settings(rotate={"*": turn})).fields()

    moments, woven = (moment(20), moment(100)), moment(20)
    assert not fields(woven)
    woven[1::2] = moments[1][1::2]
    for field, expected in zip(fields(woven), moments, strict=True):
        assert np.mean((field > 128) != np.rot90(expected > 128, -turn // 90)) < 0.01
