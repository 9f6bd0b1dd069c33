"""The nodes' own parameters. All others are the core's settings, under the same names."""

import json
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt

from kl_anon_core import Settings
from kl_anon_core.nodes import Section


def shared_settings(settings: Settings) -> dict[str, Any]:
    """Those that all nodes of a graph must agree on. Each camera may have its own rate."""
    return settings.model_dump(mode="json", exclude={"fps"})


def _split(given: Any) -> Any:
    """A launch argument is text."""
    return given.replace(",", " ").split() if isinstance(given, str) else given


type Several[Item] = Annotated[tuple[Item, ...], BeforeValidator(_split)]
Given = Annotated[str, Field(min_length=1)]
CameraName = Annotated[str, Field(pattern=r"^[A-Za-z](_?[A-Za-z0-9])*$")]


class Options(Section):
    settings: str = ""
    """A YAML file of settings, as for kl-anon run. Parameters override it."""
    live: bool = True
    """False for playback, in which no frame may be dropped."""
    max_age: NonNegativeFloat = 0.0
    """Live: seconds from a frame's arrival after which it is dropped and not published. 0 is no limit."""
    stall_timeout: PositiveFloat = 5.0
    """Seconds without progress after which diagnostics report a fault."""
    hang_timeout: PositiveFloat = 300.0
    """Seconds spent on one frame after which a stage exits, so that it can be started again."""
    drain_timeout: PositiveFloat = 10.0
    """Seconds for which frames on their way are still finished after Ctrl-C."""


class SourceOptions(Options):
    max_in_flight: PositiveInt = 3
    """Frames on their way at once, apart from those in the look-ahead. If unset, a fast camera may have more."""


class LiveSourceOptions(SourceOptions):
    camera: CameraName = "camera"
    """The namespace of this camera's output topics, and its name in rotate and always_mask."""
    cameras: tuple[CameraName, ...] = ()
    """The names of all cameras in the graph, if there are others."""
    autostart: bool = True
    """Live: the cameras' nodes activate themselves. If false, they let no frame in until a lifecycle manager does."""


class CameraOptions(LiveSourceOptions):
    input: Given = "/dev/video0"
    """A V4L2 device, a stream's URL or a video file."""
    capture_options: Several[Annotated[str, Field(pattern="=")]] = ()
    """NAME=VALUE for FFmpeg, such as video_size=1920x1080, input_format=mjpeg or rtsp_transport=tcp."""
    calibration: str = ""
    """A YAML file written by camera_calibration, for CameraInfo. {camera} stands for the camera's name."""
    loop: bool = False
    """Play a video file again and again."""


class IntakeOptions(LiveSourceOptions):
    topic: Given
    """A camera driver's topic of images, or of H.264 or H.265 packets."""


class BagOptions(Options):
    bag: str = ""
    """The bag or video to play."""


class PlayerOptions(SourceOptions, BagOptions):
    speed: NonNegativeFloat = 0.0
    """Play at most this many times as fast as it was recorded. 0 is as fast as the slowest node allows."""


class BlurOptions(Options):
    overlay: bool = False
    """Also publish the anonymised image with the detections drawn on it."""


class AuditorOptions(Options):
    recorded: bool = False
    """Whether a recorder follows."""


class RecorderOptions(BagOptions):
    out: Given
    """Playback: the output folder. Live: the folder in which each start makes a new output folder."""
    record: bool = True
    """Live: begin to record at once. If false, the recorder waits for a call of its service start."""
    topics: Several[str] = ()
    """Live: other topics to record, such as GNSS and IMU. One that holds pictures is refused."""
    jpeg: bool = False
    """Live: record uncompressed images as JPEG."""
    split_seconds: PositiveFloat = 30.0
    """Live: the length of each file of the bag."""
    min_free_mb: NonNegativeFloat = 1000.0
    """Live: finish the bag and report when the disk has less room than this."""


class GatewayOptions(Options):
    cameras: Annotated[tuple[CameraName, ...], Field(min_length=1)]
    """The cameras whose anonymised topics go to the network."""
    prefix: Given = "/anonymised"
    """The namespace in which they appear there."""


def _descriptions(kind: type[Section]) -> dict[str, str | None]:
    own = {name: field.description for name, field in kind.model_fields.items()}
    return own | {name: text for child in kind.__subclasses__() for name, text in _descriptions(child).items()}


NAMES = {*_descriptions(Options)}


def main() -> None:
    """Prints the name and description of every parameter, for the launch files."""
    print(json.dumps(_descriptions(Options) | _descriptions(Settings), indent=2))
