"""Settings for reading and writing any recording."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveFloat

from kl_anon_core.settings.section import PerCamera, Section


class MediaSettings(Section):
    """Recordings"""

    fps: PositiveFloat | None = None
    """Keep at most this many frames a second of each camera, chosen by timestamp. Every frame is kept if unset."""
    stills: bool = False
    """Export a video or bag as stills instead of writing it in its own format."""
    rotate: PerCamera[Annotated[Literal[0, 90, 180, 270], BeforeValidator(int)]] = {}  # noqa: RUF012
    """CAMERA=DEGREES: the clockwise turn that makes a camera upright. CAMERA is a topic or *. Found out if unset."""
    keep_audio: bool = False
    """Copy a video's sound. Voices are not disguised."""
    keep_location: bool = False
    """Keep the GPS position in the metadata of videos and stills."""
    video_crf: Annotated[int, Field(ge=0, le=51)] | None = None
    """Video quality on x264's scale, where lower is better and 0 lossless. If unset, 17 to 27 by the bit rate."""
    video_preset: Literal["ultrafast", "superfast", "veryfast", "fast", "medium", "slow"] = "ultrafast"
    """The effort of the H.264 and H.265 encoders. A slower preset writes smaller files."""
