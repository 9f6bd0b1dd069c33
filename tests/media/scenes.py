"""A scene with a secret in it, files that carry it, and a search for it."""

from fractions import Fraction
from io import BytesIO
from pathlib import Path

import av
import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.image_files import decode_image, encode_image
from kl_anon_core.media.videos.video import Video
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import render

pillow_heif.register_heif_opener()

FORMATS = Path(__file__).parents[3] / "shared" / "data" / "formats"
needs_shared = pytest.mark.skipif(not FORMATS.is_dir(), reason="../shared/data/formats is absent")

WIDTH, HEIGHT = 192, 128
MASKS = np.array([[18, 14, 70, 50]], np.int32)
NO_MASKS = np.empty((0, 4), np.int32)
SECRET = np.kron(np.random.default_rng(1).integers(0, 2, (8, 12)) * 255, np.ones((4, 4))).astype(np.uint8)
PRIVATE_TEXT = "Jane Roe, 12 Elm Street"


def scene(shift=0):
    """A smooth picture without symmetry, with SECRET under MASKS."""
    colours = np.random.default_rng(2).integers(40, 215, (4, 6, 3), dtype=np.uint8)
    pixels = np.roll(cv2.resize(colours, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC), shift, axis=1)
    pixels[16:48, 20:68] = SECRET[..., None]
    return pixels


def shows_secret(rgb):
    """Anywhere, and in any of the eight orientations."""
    grey = cv2.cvtColor(np.ascontiguousarray(rgb), cv2.COLOR_RGB2GRAY)
    forms = [np.rot90(form, turns).copy() for form in (SECRET, SECRET[:, ::-1]) for turns in range(4)]
    return any(np.abs(cv2.matchTemplate(grey, form, cv2.TM_CCOEFF_NORMED)).max() > 0.6 for form in forms)


def carved_pictures(data):
    """Every picture that a curious reader gets out of the bytes, starting from each signature in them."""
    starts = {0}
    for signature, offset in ((b"\xff\xd8\xff", 0), (b"\x89PNG", 0), (b"ftyp", 4)):
        at = -1
        while (at := data.find(signature, at + 1)) >= offset:
            starts.add(at - offset)
    for start in starts:
        try:
            image = Image.open(BytesIO(data[start:]))
            for page in range(getattr(image, "n_frames", 1)):
                image.seek(page)
                yield np.asarray(image.convert("RGB"))
        except OSError:
            try:
                with av.open(BytesIO(data[start:])) as container:
                    for frame in container.decode(*container.streams.video):
                        yield frame.to_ndarray(format="rgb24")
            except av.FFmpegError:
                continue


def leaks(data):
    return PRIVATE_TEXT.encode() in data or any(map(shows_secret, carved_pictures(data)))


def image_bytes(format, image=None, **options):
    buffer = BytesIO()
    (image or Image.fromarray(scene())).save(buffer, format, **options)
    return buffer.getvalue()


def redact_image(data, masks=MASKS, style="smooth", **options):
    return encode_image(render(Frame(FrameId("", 0), decode_image(data, **options)), masks, style))


def outside(array, margin=0):
    """The samples that MASKS leaves alone."""
    keep = np.ones(array.shape[:2], bool)
    for left, top, right, bottom in MASKS:
        keep[max(top - margin, 0) : bottom + margin, max(left - margin, 0) : right + margin] = False
    return array[keep]


def add_video(container, codec="libx264", pixel_format="yuv420p", time_base=Fraction(1, 25), size=(WIDTH, HEIGHT)):
    options = {"libx265": {"x265-params": "log-level=none"}, "libx264": {"crf": "15"}}.get(codec, {"b": "2M"})
    stream = container.add_stream(codec, 25, {} if codec == "libsvtav1" else options)
    stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = *size, pixel_format
    stream.time_base = stream.codec_context.time_base = time_base
    stream.codec_context.gop_size = 6
    return stream


def encode_frames(container, stream, times, pixels=scene):
    for index, pts in enumerate(times):
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels(index)), "rgb24")
        frame.pts, frame.time_base = pts, stream.codec_context.time_base
        container.mux(stream.encode(frame))
    container.mux(stream.encode(None))


def write_video(path, *arguments, times=range(12), pixels=scene, prepare=None, muxing=None, format=None, **options):
    with av.open(f"file:{path}", "w", format, container_options=muxing or {}) as container:
        stream = add_video(container, *arguments, **options)
        if prepare:
            prepare(stream)
        encode_frames(container, stream, times, pixels)
    return path


def write_tracks(path, *tracks, format=None):
    """Each track is a list of pictures, and they are interleaved as a dashcam does."""
    with av.open(f"file:{path}", "w", format) as container:
        streams = [add_video(container, size=pictures[0].shape[1::-1]) for pictures in tracks]
        for stream, pictures in zip(streams, tracks, strict=True):
            encode_frames(container, stream, range(len(pictures)), pictures.__getitem__)
    return path


def hide(frame):
    return render(frame, MASKS, "smooth")


def rewrite(path, folder, redact=hide, **settings):
    """The written file and its account."""
    folder = folder / "out"
    folder.mkdir()
    account = Video(path, Settings(**settings)).rewrite(folder, redact)
    assert [file.name for file in folder.iterdir()] == [path.name]
    for tally in account.tallies.values():
        assert tally.read == tally.written + tally.left_out.total()
    return folder / path.name, account


def decoded(path, track=0):
    with av.open(f"file:{path}") as container:
        return list(container.decode(video=track))


def seconds(path):
    return [frame.best_effort_timestamp * frame.time_base for frame in decoded(path)]
