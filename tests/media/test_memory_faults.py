"""A lack of memory is not taken for damage, so no frame or message is given up for it."""

import errno
from contextlib import contextmanager
from types import SimpleNamespace

import av
import pytest
import zstandard
from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Topic, judge
from kl_anon_core.media.bags.messages import definitions, other_codecs
from kl_anon_core.media.bags.messages.ros_codec import RosCodec
from kl_anon_core.media.bags.storage import compression, sqlite_access
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.kinds import storage_format
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account, Action, WithheldError
from kl_anon_core.media.videos import reading
from kl_anon_core.settings import Settings
from kl_anon_core.transient import is_transient
from tests.bags import building as b
from tests.bags.message_types import MESSAGE_TYPES
from tests.media.scenes import image_bytes, write_video

NO_MEMORY = av.error.MemoryError(errno.ENOMEM, "Cannot allocate memory")
NO_MEMORY_FOR_ZSTD = zstandard.ZstdError("Allocation error : not enough memory")


def raising(error):
    def fail(*_):
        raise error

    return fail


def starve_ffmpeg(patch):
    decoder = SimpleNamespace(decode=raising(NO_MEMORY), has_b_frames=False, flush_buffers=lambda: None)
    patch.setattr(av, "CodecContext", SimpleNamespace(create=lambda *_: decoder))


def starve_sqlite(patch):
    @contextmanager
    def connect(*_):
        yield SimpleNamespace(execute=raising(MemoryError()))

    patch.setattr(sqlite_access, "connect", connect)


def starve_zstd(patch):
    patch.setattr(compression, "_zstd_reader", raising(NO_MEMORY_FOR_ZSTD))


@pytest.mark.parametrize(
    ("storage", "type", "starve"),
    [
        ("mcap", "h264_in_bytes", starve_ffmpeg),
        ("mcap", "jpeg", lambda patch: patch.setattr(RosCodec, "decode", raising(MemoryError()))),
        ("sqlite3", "jpeg", starve_sqlite),
    ],
)
def test_a_bag_fails_so_that_it_is_tried_again(tmp_path, monkeypatch, storage, type, starve):
    bag = open_recording(b.write_bag(tmp_path / "bag", storage, [MESSAGE_TYPES[type].topic(b.scenes(4))]), Settings())
    with monkeypatch.context() as patch, pytest.raises(KlAnonError) as raised:
        starve(patch)
        list(bag.frames(Account()))
    assert is_transient(str(raised.value))
    assert len(list(bag.frames(Account()))) == 4


def test_a_chunk_is_not_called_damaged(monkeypatch):
    starve_zstd(monkeypatch)
    with pytest.raises(MemoryError):
        compression.unpack("zstd", zstandard.compress(b"sound"))


def test_a_compressed_file_is_not_cut_short(tmp_path, monkeypatch):
    path = b.write_bag(tmp_path / "bag", "mcap", [b.imu(4)], "file")
    bag = open_recording(path, Settings())
    failing = SimpleNamespace(read=raising(NO_MEMORY_FOR_ZSTD))
    monkeypatch.setattr(zstandard, "ZstdDecompressor", lambda: SimpleNamespace(stream_reader=lambda *_, **__: failing))
    with pytest.raises(MemoryError):
        list(bag.contents.files[0].batches())
    with pytest.raises(MemoryError):
        storage_format(bag.contents.files[0].path)


@pytest.mark.parametrize(
    ("type", "owner", "parser"),
    [
        ("pixels_without_encoding", definitions, "_parse"),
        ("protobuf_jpeg", other_codecs.ProtobufCodec, "__init__"),
    ],
)
def test_a_definition_is_not_called_unusable(monkeypatch, type, owner, parser):
    """Or raw pixels, which have no signature, would be copied uninspected."""
    one = MESSAGE_TYPES[type].topic(b.scenes(1))
    topic = Topic(one.name, one.type, one.definition, serialization=one.serialization)
    assert judge(topic, one.payloads, Settings()).action is Action.REDACT
    monkeypatch.setattr(owner, parser, raising(MemoryError()))
    with pytest.raises(MemoryError):
        judge(topic, one.payloads, Settings())


def test_a_photo_does_not_lose_its_orientation(monkeypatch):
    """Or one pass would draw the masks that the other found upside down."""
    data = image_bytes("JPEG")
    monkeypatch.setattr(Image.Image, "getexif", raising(MemoryError()))
    with pytest.raises(WithheldError) as raised:
        decode_image(data)
    assert is_transient(str(raised.value))


def test_a_jpeg_is_not_called_damaged(monkeypatch):
    data = image_bytes("JPEG")
    starve_ffmpeg(monkeypatch)
    with pytest.raises(WithheldError) as raised:
        decode_image(data)
    assert is_transient(str(raised.value))


def test_a_video_fails_so_that_it_is_tried_again(tmp_path, monkeypatch):
    video, start = open_recording(write_video(tmp_path / "a.mp4"), Settings()), reading._Decoder.__init__

    def starved(decoder, *given):
        start(decoder, *given)
        decoder._context = SimpleNamespace(decode=raising(NO_MEMORY))

    monkeypatch.setattr(reading._Decoder, "__init__", starved)
    with pytest.raises(MemoryError) as raised:
        list(video.frames(Account()))
    assert is_transient(str(raised.value))
