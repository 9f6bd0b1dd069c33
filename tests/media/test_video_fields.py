import re
import struct

import av
import numpy as np
import pytest

from kl_anon_core.detect.fields import unite_fields
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.media.interlacing import keep_field
from kl_anon_core.media.recording import Account
from kl_anon_core.media.videos.fields import FieldOrder, flagged
from kl_anon_core.media.videos.pixels import VideoPicture, stored_planes
from kl_anon_core.media.videos.video import Video
from kl_anon_core.review.session import open_review
from kl_anon_core.run import anonymise
from kl_anon_core.settings import Settings
from tests.core.stand_ins import entries_in, pipeline
from tests.media.scenes import add_video, decoded, rewrite, shows_secret
from tests.media.test_video_pixels import OWN_LAYOUTS, in_format

TOP, BOTTOM = FieldOrder.TOP_FIRST, FieldOrder.BOTTOM_FIRST
SIDE = 32


def street(moment, step):
    """A white head on grey, which moves by `step` pixels from field to field."""
    pixels = np.full((128, 320, 3), 90, np.uint8)
    pixels[48 : 48 + SIDE, 16 + moment * step :][:, :SIDE] = 255
    return pixels


def woven(first, second):
    pixels = first.copy()
    pixels[1::2] = second[1::2]
    return pixels


def write_woven(path, pictures, order=TOP, codec="libx264", pixel_format="yuv420p", prepare=None):
    with av.open(str(path), "w") as container:
        stream = add_video(container, codec, pixel_format, size=pictures[0].shape[1::-1])
        if order:
            stream.codec_context.options["flags"] = "+ildct+ilme"
            stream.codec_context.field_order = order
        if order == BOTTOM and codec == "libx264":
            stream.codec_context.options["x264-params"] = "bff=1"
        if prepare:
            prepare(stream)
        for number, pixels in enumerate(pictures):
            frame = in_format(pixel_format, pixels)
            frame.pts, frame.time_base = number, stream.codec_context.time_base
            container.mux(stream.encode(flagged(frame, order) if order else frame))
        container.mux(stream.encode(None))
    return path


def moving(step, count=3):
    return [woven(street(2 * number, step), street(2 * number + 1, step)) for number in range(count)]


class WholeHeads:
    """Like a real detector, it does not know a head of which every other row is missing."""

    batch_size, models = 2, ()

    def detect(self, images):
        return [self._find(image[..., 1] > 200) for image in images]

    def _find(self, white):
        rows, columns = np.nonzero(white[:-1, :-1] & white[1:, 1:] & white[1:, :-1] & white[:-1, 1:])
        if not len(rows):
            return Detections.empty()
        box = columns.min(), rows.min(), columns.max() + 2, rows.max() + 2
        return Detections.of(box, 0.9, Label.HEAD, Origin.PART_FINDER)


def shown_first(path):
    """The row at which the field begins that FFmpeg shows first."""
    frame = decoded(path)[0]
    assert frame.interlaced_frame
    graph = av.filter.Graph()
    graph.link_nodes(graph.add_buffer(template=frame), graph.add("separatefields"), graph.add("buffersink"))
    graph.vpush(frame)
    graph.vpush(None)
    field, whole = (stored_planes(one)[0].samples for one in (graph.vpull(), frame))
    [row] = [row for row in (0, 1) if np.array_equal(field, whole[row::2])]
    return row


@pytest.mark.parametrize("order", [TOP, BOTTOM, None])
@pytest.mark.parametrize("step", [8, 20, 44])
@pytest.mark.parametrize("degrees", [0, 90])
def test_a_moving_head_is_hidden_in_both_fields_with_or_without_the_flag(tmp_path, order, step, degrees):
    path = write_woven(
        tmp_path / "a.mov", moving(step), order, prepare=lambda stream: stream.set_display_rotation(degrees)
    )
    anonymise(path, tmp_path / "out", pipeline(WholeHeads(), redaction="solid"))
    frames = decoded(tmp_path / "out" / "a.mov")
    assert [frame.interlaced_frame for frame in frames] == [bool(order)] * 3 and len(entries_in(tmp_path / "out")) == 3
    assert max(frame.to_ndarray(format="gray").max() for frame in frames) < 130


@pytest.mark.parametrize("order", [TOP, BOTTOM])
@pytest.mark.parametrize(
    ("name", "codec", "pixel_format"),
    [
        ("a.m2ts", "libx264", "yuv420p"),
        ("a.mp4", "libx264", "yuv420p"),
        ("a.mkv", "libx264", "yuv422p10le"),
        ("a.h264", "libx264", "yuv420p"),
        ("a.mpg", "mpeg2video", "yuv420p"),
        ("a.mxf", "mpeg2video", "yuv422p"),
        ("a.avi", "mpeg4", "yuv420p"),
        ("a.mov", "prores", "yuv422p10le"),
        ("b.mkv", "ffv1", "yuv420p"),
        ("a.y4m", "rawvideo", "yuv420p"),
        ("a.dv", "dvvideo", "yuv420p"),
        ("b.avi", "dvvideo", "yuv420p"),
    ],
)
def test_the_flag_and_the_field_order_are_kept(tmp_path, name, codec, pixel_format, order):
    pictures = moving(8)
    if codec == "dvvideo":
        pictures = [np.pad(one, ((0, 448), (0, 400), (0, 0))) for one in pictures]
    path = write_woven(tmp_path / name, pictures, order, codec, pixel_format)
    assert not Video(path, Settings()).plan.treatments[0].note
    written, _ = rewrite(path, tmp_path)
    assert shown_first(written) == shown_first(path) == (order == BOTTOM)
    with av.open(str(path)) as before, av.open(str(written)) as after:
        assert after.streams.video[0].codec_context.field_order == before.streams.video[0].codec_context.field_order


@pytest.mark.parametrize("has_source", [True, False])
def test_a_mask_drawn_in_review_covers_both_fields(tmp_path, has_source):
    path, out = write_woven(tmp_path / "a.mp4", moving(4, 6), BOTTOM), tmp_path / "out"
    anonymise(path, out, pipeline(redaction="solid"))
    if not has_source:
        path.unlink()
    with open_review(out) as session:
        assert session.picture(0, 3)
        session.draw(0, 3, (36, 44, 80, 84))
        session.apply()
    frames = decoded(out / "a.mp4")
    assert len(frames) == 6 and all(frame.interlaced_frame for frame in frames)
    assert frames[3].to_ndarray(format="gray").max() < 130


@pytest.mark.parametrize("name", OWN_LAYOUTS)
def test_each_field_shows_one_moment(name):
    frame = in_format(name, moving(44)[0])
    before = VideoPicture(frame).rgb().copy()
    for moment, view in enumerate(VideoPicture(frame).fields()):
        assert np.abs(view - street(moment, 44).astype(int)).mean() < 3
        assert view[50:78, 20 + 44 * moment :][:, :24].min() > 240
    assert moment == 1 and np.array_equal(VideoPicture(frame).rgb(), before)


def test_a_progressive_frame_is_searched_once_and_a_still_scene_stays_sharp():
    frame = in_format("yuv420p")
    assert not VideoPicture(frame).fields()
    first, second = VideoPicture(flagged(frame, TOP)).fields()
    for view in first, second:
        assert shows_secret(view) and np.abs(view - VideoPicture(frame).rgb().astype(int)).mean() < 0.5


@pytest.mark.parametrize("height", range(1, 8))
@pytest.mark.parametrize("first_row", [0, 1])
def test_a_field_keeps_its_rows_and_bounds_the_others(height, first_row):
    before = np.random.default_rng(height).integers(0, 1024, (height, 9)).astype(">u2")
    after = before.copy()
    keep_field(after, first_row)
    assert np.array_equal(after[first_row::2], before[first_row::2])
    for row in range(1 - first_row, height * (height > 1), 2):
        neighbours = before[[at for at in (row - 1, row + 1) if 0 <= at < height]]
        assert np.array_equal(after[row], before[row].clip(neighbours.min(axis=0), neighbours.max(axis=0)))


@pytest.mark.parametrize("seed", range(10))
def test_the_united_finds_cover_those_of_each_field(seed):
    random = np.random.default_rng(seed)
    corners, labels = random.uniform(0, 100, (8, 2)), random.integers(0, 4, 8)
    moved = corners, corners + random.uniform(-3, 3, (8, 2))
    finds = [Detections.of(np.hstack([one, one + 30]), random.random(8), labels, Origin.PART_FINDER) for one in moved]
    united = unite_fields(*finds)
    assert len(united) < 12
    for found in finds:
        for box, score, label in zip(found.boxes, found.scores, found.labels, strict=True):
            covers = (united.boxes[:, :2] <= box[:2]).all(axis=1) & (united.boxes[:, 2:] >= box[2:]).all(axis=1)
            assert (covers & (united.labels == label) & (united.scores >= score)).any()


def field_pictures(count):
    """H.264 of 16x32 pixels in which each field is a picture of its own, as camcorders write and x264 cannot."""

    def number(value):
        return f"{value + 1:b}".zfill(2 * (value + 1).bit_length() - 1)

    def whole_bytes(bits):
        return int(bits.ljust(-(-len(bits) // 8) * 8, "0"), 2).to_bytes(-(-len(bits) // 8))

    def unit(kind, payload):
        return struct.pack(">IB", 1, 0x60 | kind) + re.sub(rb"\0\0(?=[\0-\3])", b"\0\0\3", payload)

    data = unit(7, bytes([77, 0, 30]) + whole_bytes("11" + number(2) + number(1) + "0" + "11" + "001001"))
    data += unit(8, whole_bytes("11" + "00" + "111" + "000" + "111" + "000" + "1"))
    for frame in range(count):
        for bottom in 0, 1:
            is_first = not frame and not bottom
            header = "1" + number(7) + "1" + f"{frame:04b}" + f"1{bottom}" + ("100" if is_first else "0") + "1"
            samples = bytes([60 + 100 * bottom]) * 256 + bytes([128]) * 128
            data += unit(5 if is_first else 1, whole_bytes(header + number(25)) + samples + b"\x80")
    return data


def test_fields_that_come_as_packets_of_their_own_are_not_counted_as_lost(tmp_path):
    path, account = tmp_path / "a.h264", Account()
    path.write_bytes(field_pictures(6))
    with av.open(str(path)) as container:
        assert sum(packet.size > 0 for packet in container.demux()) == 12
    assert len(list(Video(path, Settings()).frames(account))) == 6
    assert account.tallies["a.h264"].read == 6 and not account.notes
