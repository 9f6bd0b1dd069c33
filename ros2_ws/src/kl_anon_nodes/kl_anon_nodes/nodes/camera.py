"""Reads a V4L2 device, a stream or a video file. A camera that goes away is opened again."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import av
import yaml
from av.container import InputContainer
from kl_anon_msgs.msg import Picture
from sensor_msgs.msg import CameraInfo

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Rgb
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.media.videos.reading import UNDECODABLE, StreamInfo, main_stream, open_video
from kl_anon_nodes.component import POLL
from kl_anon_nodes.entrance import Entrance
from kl_anon_nodes.options import CameraOptions
from kl_anon_nodes.pictures import header_at, rgb_image, wrap

Decode = Callable[[], Rgb]
_USUAL_RATE = 25
_RETRY_SECONDS = 1.0
_TIMEOUTS = 15.0, 5.0  # to open, and to read
_MAX_PAUSE = 5.0  # a longer gap between a file's frames is a jump in its timestamps


class CameraNode(Entrance[CameraOptions]):
    OPTIONS = CameraOptions

    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        source = self.options.input
        self._is_stream = bool(re.match(r"\w+://", source))
        self._is_device = source.startswith("/dev/") and not Path(source).is_file()
        self._shown = re.sub(r"(?<=://)[^/]*@|\?.*", "", source) if self._is_stream else source  # without passwords
        calibration = self.options.calibration.replace("{camera}", self.options.camera)
        self._calibration = _read_calibration(Path(calibration)) if calibration else {}

    def capture(self) -> None:
        if not (self._is_stream or self._is_device):
            self._play_file()
            return
        while not self.stopping.is_set():
            try:
                with self._connect() as container:
                    for _, decode in self._frames(container):
                        self._offer(decode, time.time_ns())
                fault = "the stream ended"
            except (av.FFmpegError, OSError) as error:
                fault = error.strerror or type(error).__name__
            except KlAnonError as error:
                fault = str(error)
            self.silence = f"cannot read {self._shown}, and trying again: {fault}"
            self.stopping.wait(_RETRY_SECONDS)

    def _connect(self) -> InputContainer:
        options = dict(option.split("=", 1) for option in self.options.capture_options)
        # Frames that queue while FFmpeg studies a stream would arrive late, and all at once.
        options = {"fflags": "nobuffer", "analyzeduration": "500000"} | options
        return av.open(
            self.options.input, format="v4l2" if self._is_device else None, options=options, timeout=_TIMEOUTS
        )

    def _play_file(self) -> None:
        """At the speed at which it was recorded, as a camera would give it."""
        open_video(Path(self.options.input)).close()
        while not self.is_ready and not self.stopping.wait(POLL):
            pass
        due = time.monotonic()
        while not self.stopping.is_set():
            last = None
            with open_video(Path(self.options.input)) as container:
                for seconds, decode in self._frames(container):
                    pause = seconds - last if seconds is not None and last is not None else 0
                    due += pause if 0 < pause < _MAX_PAUSE else self._period
                    last = seconds or 0.0
                    self.stopping.wait(due - time.monotonic())
                    self._offer(decode, time.time_ns() - int(max(time.monotonic() - due, 0) * 1e9))
            if last is None and not self.stopping.is_set():
                raise KlAnonError(f"{self._shown} holds no frame that can be decoded")
            if not self.options.loop:
                return

    def _frames(self, container: InputContainer) -> Iterator[tuple[float | None, Decode]]:
        """Each frame's time in seconds, and the way to its pixels."""
        if not (stream := main_stream(container)):
            raise KlAnonError(f"{self._shown} holds no video")
        stream.codec_context.thread_type = "SLICE"  # threads for whole frames would delay each of them
        self._period = float(1 / (stream.guessed_rate or _USUAL_RATE))
        for packet in container.demux(stream):
            if self.stopping.is_set():
                return
            if not stream.codec_context.codec.intra_only:
                for frame in _decoded(packet):
                    yield frame.time, partial(_upright, stream, [frame])
            elif packet.size:  # as in Motion JPEG, where frames that are thinned away need no decoding
                seconds = None if packet.pts is None else float(packet.pts * packet.time_base)
                yield seconds, partial(_upright, stream, _decoded(packet))

    def _offer(self, decode: Decode, captured_ns: int) -> None:
        def unpack() -> Picture:
            image = rgb_image(decode(), header_at(captured_ns, self.options.camera))
            return wrap(image, CameraInfo(**{"width": image.width, "height": image.height} | self._calibration))

        self.offer(captured_ns, unpack)


def _decoded(packet: av.Packet) -> Iterator[av.VideoFrame]:
    with suppress(av.FFmpegError):
        yield from packet.decode()


def _upright(stream: av.VideoStream, frames: Iterable[av.VideoFrame]) -> Rgb:
    for frame in frames:
        return VideoPicture(frame, *StreamInfo.of(stream, frame).orientation).rgb()
    raise WithheldError(UNDECODABLE)


def _read_calibration(path: Path) -> dict[str, Any]:
    matrices = {
        "k": "camera_matrix",
        "d": "distortion_coefficients",
        "r": "rectification_matrix",
        "p": "projection_matrix",
    }
    try:
        stored = yaml.safe_load(path.read_bytes())
        values: dict[str, Any] = {field: [*map(float, stored[key]["data"])] for field, key in matrices.items()}
        values |= {"width": int(stored["image_width"]), "height": int(stored["image_height"])}
        values["distortion_model"] = str(stored.get("distortion_model", "plumb_bob"))
        if [len(values[field]) for field in "krp"] != [9, 9, 12]:
            raise ValueError("a matrix has the wrong size")
    except (OSError, yaml.YAMLError, LookupError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise KlAnonError(f"{path} cannot be read as a file written by camera_calibration: {cause}") from error
    return values


NODE = CameraNode
