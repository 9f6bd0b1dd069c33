"""Video topics come out playable, with each frame under its own stamp."""

import av
import pytest

from kl_anon_core.media.bags import reading
from kl_anon_core.media.bags.messages.video import BEFORE_KEYFRAME, NO_FRAME
from kl_anon_core.media.recording import WithheldError
from tests.bags import building as b
from tests.bags.bare_files import write_mcap
from tests.bags.building import scenes
from tests.bags.message_types import MESSAGE_TYPES
from tests.bags.reading import anonymise, payloads, rows


def topic(packets, **fields):
    values = [b.ffmpeg_fields(packet) | {"data": bytes(packet)} for packet in packets]
    return b.ros_channel("/camera", b.FFMPEG, [v | {k: f(v) for k, f in fields.items()} for v in values])


def shown(path, codec="h264"):
    """Which scene each written frame shows."""
    pictures = b.decode_video([b.deserialise(b.FFMPEG, payload).data for payload in payloads(path)], codec)
    assert not any(map(b.shows_secret, pictures))
    return [round((picture[:, 96:].mean() - scenes(1)[0][:, 96:].mean() + 1) / 6) for picture in pictures]


@pytest.mark.parametrize(("encoder", "codec"), [("libx264", "h264"), ("libx265", "hevc")])
@pytest.mark.parametrize("b_frames", [0, 2])
def test_packets_before_the_first_keyframe_are_counted(tmp_path, encoder, codec, b_frames):
    packets = b.encode_video(scenes(14), encoder, b_frames, keyframe_every=7)[2:]
    result = anonymise(write_mcap(tmp_path / "in.mcap", [topic(packets)]), tmp_path / "out")
    assert shown(result.path, codec) == list(range(7, 14))
    assert result.account.tallies["/camera"].left_out == {BEFORE_KEYFRAME: 5}


def test_playback_can_start_at_every_keyframe_and_the_flags_say_where(tmp_path):
    source = write_mcap(tmp_path / "in.mcap", [topic(b.encode_video(scenes(16), keyframe_every=5))])
    result = anonymise(source, tmp_path / "out", fps=5)
    assert shown(result.path) == [id.index for id in result.ids] == list(range(0, 16, 2))
    messages = MESSAGE_TYPES["ffmpeg_h264"].messages(payloads(result.path))
    assert [message.flags for message in messages] == [1, 0, 0, 1, 0, 1, 0, 0]
    for start in (3, 5):
        assert len(b.decode_video([message.data for message in messages[start:]])) == 8 - start


@pytest.mark.parametrize("b_frames", [0, 2])
def test_the_decoder_goes_on_across_splits(tmp_path, b_frames):
    whole = topic(b.encode_video(scenes(12), b_frames=b_frames, keyframe_every=100))
    (tmp_path / "bag").mkdir()
    for number, start in enumerate((0, 5, 10)):
        times = [b.START_NS + index * b.PERIOD_NS for index in range(start, 12)]
        part = b.Channel("/camera", b.FFMPEG, whole.payloads[start : start + 5], whole.definition, times=times)
        write_mcap(tmp_path / "bag" / f"bag_{number}.mcap", [part], chunk_size=1)
    result = anonymise(tmp_path / "bag", tmp_path / "out")
    assert shown(result.path) == list(range(12))
    assert [len(rows(result.path / f"bag_{number}.mcap")) for number in range(3)] == [5, 5, 2]


def test_headers_that_give_the_time_of_display_follow_their_frames(tmp_path):
    packets = b.encode_video(scenes(10), b_frames=2, keyframe_every=100)
    source = write_mcap(tmp_path / "in.mcap", [topic(packets, index=lambda values: values["pts"])])
    result = anonymise(source, tmp_path / "out")
    messages = MESSAGE_TYPES["ffmpeg_h264"].messages(payloads(result.path))
    assert [packet.pts for packet in packets] != shown(result.path) == [message.pts for message in messages]
    assert [message.header for message in messages] == [b.message("std_msgs/msg/Header", index=n) for n in range(10)]
    assert [row.log_ns for row in rows(result.path)] == [row.log_ns for row in rows(source)]


def test_a_withheld_keyframe_does_not_break_the_frames_after_it(tmp_path):
    def redact(frame):
        if frame.id.index in (0, 4):
            raise WithheldError("the model failed")
        return b.hide_secret(frame)

    source = write_mcap(tmp_path / "in.mcap", [topic(b.encode_video(scenes(8)))])
    assert shown(anonymise(source, tmp_path / "out", redact).path) == [1, 2, 3, 5, 6, 7]


def test_parameter_sets_in_a_message_of_their_own(tmp_path):
    first, *rest = map(bytes, b.encode_video(scenes(4)))
    cut = first.index(b"\0\0\x01\x65")
    camera = b.ros_channel("/camera", b.FFMPEG, [{"data": data} for data in (first[:cut], first[cut:], *rest)])
    result = anonymise(write_mcap(tmp_path / "in.mcap", [camera]), tmp_path / "out")
    assert shown(result.path) == [0, 1, 2, 3]
    assert result.account.tallies["/camera"].left_out == {NO_FRAME: 1}


def test_size_and_depth_may_change_within_a_topic(tmp_path):
    deep = b.encode_video([scene[:80, :112].copy() for scene in scenes(2)], pixel_format="yuv422p10le")
    source = write_mcap(tmp_path / "in.mcap", [topic(b.encode_video(scenes(2)) + deep)])
    decoder = av.CodecContext.create("h264", "r")
    decoder.thread_count = 1
    messages = MESSAGE_TYPES["ffmpeg_h264"].messages(payloads(anonymise(source, tmp_path / "out").path))
    frames = [frame for message in messages for frame in decoder.decode(av.Packet(bytes(message.data)))]
    assert [(frame.width, frame.format.name) for frame in frames] == [(128, "yuv420p")] * 2 + [(112, "yuv422p10le")] * 2


@pytest.mark.parametrize(("encoder", "codec"), [("libx264", "h264"), ("libx265", "hevc")])
def test_the_video_quality_setting_applies(tmp_path, encoder, codec):
    packets = b.encode_video(scenes(3), encoder)
    result = anonymise(write_mcap(tmp_path / "in.mcap", [topic(packets)]), tmp_path / "out", video_crf=0)
    decoder = av.CodecContext.create(codec, "r")
    given = [frame.to_ndarray(format="rgb24") for packet in (*packets, None) for frame in decoder.decode(packet)]
    got = b.decode_video([b.deserialise(b.FFMPEG, payload).data for payload in payloads(result.path)], codec)
    assert all((before[:, 96:] == after[:, 96:]).all() for before, after in zip(given, got, strict=True))


def test_a_video_that_ends_early_does_not_hold_back_the_rest_of_the_bag(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "_PAUSE_BYTES", 1000)
    video = topic(b.encode_video(scenes(6), b_frames=2))
    stills = MESSAGE_TYPES["jpeg"].topic(scenes(60), name="/stills")
    result = anonymise(write_mcap(tmp_path / "in.mcap", [video, stills], chunk_size=1), tmp_path / "out")
    assert shown(result.path) == list(range(6))
    assert [id.stream for id in result.ids[-20:]] == ["/stills"] * 20
