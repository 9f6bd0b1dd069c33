"""Tells which kind of recording a path holds."""

from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.kinds import is_still
from kl_anon_core.media.recording import Recording
from kl_anon_core.media.stills import Stills
from kl_anon_core.settings import Settings


def open_recording(path: Path, settings: Settings) -> Recording:
    """Files are told apart by their content, never by their names."""
    if not path.exists():
        raise KlAnonError(f"{path} does not exist")
    if not (path.is_file() or path.is_dir()):
        raise KlAnonError(f"{path} is a pipe or device; an input is read twice, so it must be a file or folder")
    if path.is_file() and not path.stat().st_size:
        raise KlAnonError(f"{path} is empty")
    if is_still(path):
        return Stills(path, settings)
    # The libraries for bags and videos take longer to import than a photo takes to anonymise.
    from kl_anon_core.media.bags import Bag, is_bag
    from kl_anon_core.media.videos.video import Video

    if is_bag(path):
        return Bag(path, settings)
    return Stills(path, settings) if path.is_dir() else Video(path, settings)
