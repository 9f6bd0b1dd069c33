"""Settings for reading and writing any recording."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PositiveFloat

from kl_anon_core.settings.section import PerCamera, Section


class MediaSettings(Section):
    """Recordings"""

    fps: PositiveFloat | None = None
    """Keep at most this many frames a second of each camera, chosen by timestamp. Every frame is kept if unset."""
    stills: bool = False
    """Export a video or bag as stills instead of writing it in its own format."""
    rotate: PerCamera[Annotated[Literal[0, 90, 180, 270], BeforeValidator(int)]] = {}  # noqa: RUF012
    """CAMERA=DEGREES: the clockwise turn that makes a camera upright for detection. CAMERA is a topic, or * for all."""
