"""Every raw encoding shows the scene to models, and a mask changes its own samples and no others."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.raw_pixels import RawPicture, parse_encoding
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.stages.redaction import render
from tests.bags.building import HEIGHT, WIDTH, scenes, shows_secret

COLOURED = [f"{order}{bits}" for order in ("rgb", "bgr", "rgba", "bgra") for bits in (8, 16)]
COLOURED += [f"bayer_{pattern}{bits}" for pattern in ("rggb", "bggr", "gbrg", "grbg") for bits in (8, 16)]
COLOURED += ["yuv422", "uyvy", "yuv422_yuy2", "yuyv", "nv12", "nv21", "nv24", "i420", "8UC3", "8UC4", "16UC3", "32FC3"]
GREY = ["mono8", "mono16", "8UC1", "8SC1", "16UC1", "16SC1", "32SC1", "32FC1", "64FC1", "8UC2", "32FC2", "16UC5"]
_TYPES = {"8U": "u1", "8S": "i1", "16U": "u2", "16S": "i2", "32S": "i4", "32F": "f4", "64F": "f8"}


def lay_out(red, green, blue, luma, u, v, encoding):
    """An encoding's planes as rows of samples, each taken from the given full-size arrays."""
    named = {"r": red, "g": green, "b": blue, "a": green, "y": luma, "u": u, "v": v}
    height, width = luma.shape
    if encoding.startswith("bayer"):
        sites = np.indices(luma.shape) % 2
        return [np.choose(2 * sites[0] + sites[1], [named[letter] for letter in encoding[6:10]])]
    if encoding in ("yuv422", "uyvy", "yuv422_yuy2", "yuyv"):
        chroma = np.where(np.arange(width) % 2, v, u)
        return [np.dstack((chroma, luma) if encoding in ("yuv422", "uyvy") else (luma, chroma)).reshape(height, -1)]
    if encoding.startswith("nv"):
        pairs = np.dstack((v, u) if encoding == "nv21" else (u, v))
        pairs = pairs if encoding == "nv24" else pairs[::2, ::2]
        return [luma, pairs.reshape(len(pairs), -1)]
    if encoding == "i420":
        return [luma, u[::2, ::2], v[::2, ::2]]
    count = int(encoding.partition("C")[2] or 0)
    letters = {3: "bgr", 4: "bgra"}.get(count, "g" * count) or encoding.rstrip("168").replace("mono", "g")
    return [np.dstack([named[letter] for letter in letters]).reshape(height, -1)]


def sample_type(encoding, is_bigendian=False):
    code = _TYPES.get(encoding.partition("C")[0], "u2" if encoding.endswith("16") else "u1")
    return np.dtype((">" if is_bigendian else "<") + code)


def serialise(planes, sample, padding):
    """The data and its step. Each plane's padding is in proportion to its rows."""
    data = b""
    for plane in planes:
        rows = np.ascontiguousarray(plane, sample).view(np.uint8)
        extra = padding * plane.shape[1] // planes[0].shape[1]
        data += np.pad(rows, ((0, 0), (0, extra)), constant_values=0xAB).tobytes()
    return data, planes[0].shape[1] * sample.itemsize + padding


def picture_of(rgb, encoding, is_bigendian=False, padding=0, turn=0):
    sample = sample_type(encoding, is_bigendian)
    y, v, u = cv2.split(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb).astype(float))
    scaled = rgb * {"u1": 1.0, "i1": 0.49}.get(sample.str[1:], 16.0)  # 12 bits in 16, as cameras have it
    limited = 16 + y * 219 / 255, 128 + (u - 128) * 224 / 255, 128 + (v - 128) * 224 / 255
    data, step = serialise(lay_out(*cv2.split(scaled), *limited, encoding), sample, padding)
    return RawPicture(data, *rgb.shape[1::-1], parse_encoding(encoding), step, is_bigendian, turn)


@pytest.mark.parametrize("encoding", COLOURED + GREY)
@pytest.mark.parametrize(("is_bigendian", "padding", "turn"), [(False, 0, 0), (True, 6, 90)])
def test_models_see_the_scene_upright(encoding, is_bigendian, padding, turn):
    scene = scenes(1)[0]
    seen = np.rot90(picture_of(scene, encoding, is_bigendian, padding, turn).rgb(), turn // 90)
    assert seen.dtype == np.uint8
    assert shows_secret(seen)
    expected = scene if encoding in COLOURED else scene[..., [1, 1, 1]]
    assert np.abs(seen[:, 96:].astype(int) - expected[:, 96:]).mean() < (45 if encoding == "8SC1" else 3)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data())
def test_a_mask_changes_its_own_samples_and_no_others(data):
    encoding = data.draw(st.sampled_from(COLOURED + GREY))
    unit = 2 if encoding[:2] in ("nv", "i4") else 1
    width, height, padding = (unit * data.draw(st.integers(low, 12)) for low in (1, 1, 0))
    is_bigendian, turn = data.draw(st.booleans()), data.draw(st.sampled_from([0, 90, 180, 270]))
    upright = np.rot90(np.zeros((height, width)), -turn // 90)
    top, left = (data.draw(st.integers(0, side - 1)) for side in upright.shape)
    bottom, right = (
        data.draw(st.integers(low + 1, side)) for low, side in zip((top, left), upright.shape, strict=True)
    )
    upright[top:bottom, left:right] = 1
    masked = np.ascontiguousarray(np.rot90(upright, turn // 90))
    near = cv2.dilate(masked, np.ones((7, 7))) if encoding[0] in "nyui" or "bayer" in encoding else masked

    def laid_out(pixels):
        return serialise(lay_out(*[pixels] * 6, encoding), sample_type(encoding, is_bigendian), padding)

    def drawn(pixels):
        raw, step = laid_out(pixels)
        picture = RawPicture(raw, width, height, parse_encoding(encoding), step, is_bigendian, turn)
        assert picture.rgb().shape == (*upright.shape, 3)
        render(Frame(FrameId("", 0), picture), np.array([[left, top, right, bottom]], np.int32), "solid")
        return np.frombuffer(picture.data, np.uint8)

    noise = np.random.default_rng(0).integers(1, 60, (height, width))
    assert (drawn(noise) == drawn(noise + 60 * masked)).all()  # nothing of what is hidden is left
    before, moved = (np.frombuffer(laid_out(pixels)[0], np.uint8) for pixels in (noise, noise + 60 * near))
    may_change = np.convolve(before != moved, np.ones(2 * sample_type(encoding).itemsize - 1))
    may_change = may_change[sample_type(encoding).itemsize - 1 :][: len(before)] > 0
    assert (drawn(noise) == before)[~may_change].all()


@pytest.mark.parametrize(("step", "height"), [(WIDTH, HEIGHT), (WIDTH * 3 // 2, HEIGHT), (WIDTH, HEIGHT * 3 // 2)])
def test_nv12_as_drivers_describe_it(step, height):
    expected = picture_of(scenes(1)[0], "nv12")
    assert (RawPicture(expected.data, WIDTH, height, parse_encoding("NV12"), step).rgb() == expected.rgb()).all()


@pytest.mark.parametrize("step", [0, WIDTH])
def test_a_step_that_cannot_be_right_is_worked_out(step):
    scene = scenes(1)[0]
    assert (RawPicture(scene.tobytes(), WIDTH, HEIGHT, parse_encoding("rgb8"), step).rgb() == scene).all()


@pytest.mark.parametrize(("width", "height"), [(16, HEIGHT), (WIDTH, 16)])
def test_pixels_that_the_header_leaves_out_are_blanked(width, height):
    picture = RawPicture(scenes(1)[0].tobytes(), width, height, parse_encoding("rgb8"), 3 * WIDTH)
    assert not shows_secret(np.frombuffer(picture.data, np.uint8).reshape(HEIGHT, WIDTH, 3))


@pytest.mark.parametrize(("width", "height"), [(2**32 - 1, 2**32 - 1), (16000, 16000), (0, 4), (11, 10)])
def test_sizes_that_the_data_does_not_bear_out(width, height):
    with pytest.raises(WithheldError):
        RawPicture(bytes(100), width, height, parse_encoding("mono8"), width)
