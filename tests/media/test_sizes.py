"""By default a video stays near its input's size, and one of a high bit rate keeps its detail."""

from itertools import islice

import av
import pytest

from benchmarks.video_quality import luma_psnr
from kl_anon_core.stages.redaction import render
from tests.media.scenes import FORMATS, NO_MASKS, needs_shared, rewrite


def unmasked(frame):
    return render(frame, NO_MASKS, "smooth")


@needs_shared
@pytest.mark.parametrize(("clip", "min_psnr"), [("video_0067.mp4", 39), ("video_0209.mp4", 43)])
def test_street_footage_stays_near_its_size(tmp_path, clip, min_psnr):
    path = tmp_path / clip
    with av.open(FORMATS.parent / "clips/jaad" / clip) as source, av.open(path, "w") as piece:
        stream = piece.add_stream_from_template(source.streams.video[0])
        for packet in islice(source.demux(video=0), 40):
            packet.stream = stream
            piece.mux(packet)
    written, _ = rewrite(path, tmp_path, unmasked)
    assert written.stat().st_size < 1.3 * path.stat().st_size and luma_psnr(path, written).min() > min_psnr


@needs_shared
def test_a_phones_high_bit_rate_keeps_its_detail(tmp_path):
    path = FORMATS / "video_phone/pixel-motion-photo-2-hevc-tracks.mp4"
    written, _ = rewrite(path, tmp_path, unmasked)
    assert written.stat().st_size < path.stat().st_size and luma_psnr(path, written).min() > 41
