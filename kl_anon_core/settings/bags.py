"""Settings for bags."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from kl_anon_core.settings.section import Section


class BagSettings(Section):
    """Bags"""

    drop_topics: tuple[str, ...] = ()
    """Topics to leave out of the output. * stands for any text, as in '/gps/*'."""
    depth_topics: tuple[str, ...] = ()
    """Topics or folders whose 16-bit or floating-point images are depth, whatever their names and pixels suggest."""
    keep_cloud_colour: bool = False
    """Keep the colour of unorganised point clouds, in which faces and plates cannot be found. It is blanked if off."""


def is_named(name: str, patterns: Sequence[str]) -> bool:
    """Bags differ in whether topics begin with a slash."""
    return any(name == pattern or fnmatchcase(name.lstrip("/"), pattern.lstrip("/")) for pattern in patterns)
