import av
import numpy as np
import pytest

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.tone_mapping import HLG, PQ
from kl_anon_core.media.videos.pixels import VideoPicture, stored_planes
from kl_anon_core.stages.redaction import render
from tests.media.scenes import MASKS, decoded, outside, scene, shows_secret, write_video

OWN_LAYOUTS = [
    "yuv420p",
    "yuvj422p",
    "yuv444p",
    "yuv411p",
    "yuva420p",
    "yuv420p10le",
    "yuv422p12be",
    "gray",
    "gray16le",
]
OWN_LAYOUTS += ["gbrp", "nv12", "nv21", "p010le", "yuyv422", "uyvy422", "rgb24", "bgra", "0rgb", "rgb48be"]


def in_format(name, pixels=None):
    return av.VideoFrame.from_ndarray(scene() if pixels is None else pixels, "rgb24").reformat(format=name)


def drawn(frame, style, **orientation):
    return render(Frame(FrameId("", 0), VideoPicture(frame, **orientation)), MASKS, style).picture


@pytest.mark.parametrize("name", [*OWN_LAYOUTS, "rgb565le", "monob"])
def test_masks_are_drawn_in_the_frames_own_layout(name):
    frame = in_format(name)
    before = VideoPicture(frame).rgb().copy()
    picture = drawn(frame, "solid")
    assert picture.frame.format.name == (name if name in OWN_LAYOUTS else "bgr24")
    assert shows_secret(before) and not shows_secret(picture.rgb())
    assert picture.rgb()[20:44, 28:60].max() < 6
    assert np.array_equal(outside(picture.rgb(), 10), outside(before, 10))
    assert np.array_equal(VideoPicture(frame).rgb(), before), "the decoder's own frame is not drawn on"


def test_luma_outside_the_masks_is_untouched_at_odd_sizes():
    frame = in_format("yuv420p", np.ascontiguousarray(scene()[:-1, :-3]))
    before, after = (stored_planes(each)[0].samples for each in (frame, drawn(frame, "smooth").frame))
    assert np.array_equal(outside(after), outside(before))


def test_a_turned_frame_is_masked_where_the_upright_picture_has_the_mask():
    picture = drawn(
        in_format("yuv420p", np.ascontiguousarray(np.rot90(scene())[:, ::-1])), "solid", turn=90, mirrored=True
    )
    assert picture.size == scene().shape[1::-1]
    assert not shows_secret(picture.rgb())


@pytest.mark.parametrize(("transfer", "white", "grey"), [(HLG, 0.75, 0.38), (PQ, 0.58, 0.38)])
def test_hdr_is_tone_mapped_for_models_only(transfer, white, grey):
    """The signal levels are ITU-R BT.2408's for reference white and an 18% grey card."""
    shown = []
    for level in (0, grey, white):
        frame = in_format("yuv420p10le", np.full((16, 16, 3), round(level * 255), np.uint8))
        frame.color_trc = transfer
        picture = VideoPicture(frame)
        shown.append(picture.rgb().mean())
        assert np.array_equal(picture.planes()[0].samples, stored_planes(frame)[0].samples)
        assert picture.frame.color_trc == transfer
    assert shown[0] < 5 and 80 < shown[1] < 120 and 180 < shown[2] < 230


@pytest.mark.parametrize("matrix", range(15))
def test_any_colour_matrix_tag_gives_a_picture(matrix):
    frame = in_format("yuv420p")
    frame.colorspace = matrix
    assert shows_secret(VideoPicture(frame).rgb())


def test_the_encoders_frame_has_no_side_data_and_no_forced_type(tmp_path):
    frame = decoded(write_video(tmp_path / "a.mp4"))[0]
    copy = VideoPicture(frame).frame
    assert len(frame.side_data) and not len(copy.side_data)
    assert (copy.pts, copy.time_base, copy.pict_type) == (frame.pts, frame.time_base, 0)
