"""Reads a V4L2 device, a stream or a video file. A camera that goes away is opened again."""

import re
import time
from pathlib import Path
from typing import Any

import av
import yaml
from kl_anon_msgs.msg import Picture
from sensor_msgs.msg import CameraInfo

from kl_anon_core import KlAnonError
from kl_anon_core.nodes.camera import Captured, capture
from kl_anon_nodes.component import POLL
from kl_anon_nodes.live_source import LiveSource
from kl_anon_nodes.options import CameraOptions
from kl_anon_nodes.pictures import header_at, wrap_as_rgb
from kl_anon_nodes.source import MAX_PAUSE

_RETRY_SECONDS = 1.0  # shorter finds a camera again sooner, and asks a dead one more often


class CameraNode(LiveSource):
    options: CameraOptions

    def setup(self) -> None:
        super().setup()
        source = self.options.input
        is_stream = bool(re.match(r"\w+://", source))
        self._is_file = not is_stream and (Path(source).is_file() or not source.startswith("/dev/"))
        self._shown = re.sub(r"(?<=://)[^/]*@|\?.*", "", source) if is_stream else source  # without passwords
        calibration = self.options.calibration.replace("{camera}", self.options.camera)
        self._calibration = _read_calibration(Path(calibration)) if calibration else {}

    def capture(self) -> None:
        if self._is_file:
            self._play_file(Path(self.options.input))
            return
        options = dict(option.split("=", 1) for option in self.options.capture_options)
        while not self.stopping.is_set():
            try:
                for frame in capture(self.options.input, options, self.stopping):
                    self._offer(frame, time.time_ns())
                fault = "the stream ended"
            except (av.FFmpegError, OSError) as error:
                fault = error.strerror or type(error).__name__
            except KlAnonError as error:
                fault = str(error)
            self.silence = f"cannot read {self._shown}, and trying again: {fault}"
            self.stopping.wait(_RETRY_SECONDS)

    def _play_file(self, path: Path) -> None:
        """At the speed at which it was recorded, as a camera would give it."""
        if not next(capture(path, {}, self.stopping), None) and not self.stopping.is_set():
            raise KlAnonError(f"{path} holds no frame that can be decoded")
        while not self.is_ready and not self.stopping.wait(POLL):
            pass
        due = time.monotonic()
        while not self.stopping.is_set():
            last = None
            for frame in capture(path, {}, self.stopping):
                pause = frame.seconds - last if frame.seconds is not None and last is not None else 0
                due += pause if 0 < pause < MAX_PAUSE else frame.period
                last = frame.seconds or 0.0
                self.stopping.wait(due - time.monotonic())
                self._offer(frame, time.time_ns() - int(max(time.monotonic() - due, 0) * 1e9))
            if not self.options.loop:
                return

    def _offer(self, frame: Captured, captured_ns: int) -> None:
        stamp_ns = self.ros_time(captured_ns)

        def unpack() -> Picture:
            picture = wrap_as_rgb(frame.decode(), header_at(stamp_ns, self.options.camera))
            size = {"width": picture.image[0].width, "height": picture.image[0].height}
            picture.camera_info = [CameraInfo(**size | self._calibration)]
            return picture

        self.offer(captured_ns, stamp_ns, unpack)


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
