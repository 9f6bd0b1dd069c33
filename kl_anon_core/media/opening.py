"""Tells which kind of recording a path holds."""

from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag, is_bag
from kl_anon_core.media.recording import Recording
from kl_anon_core.media.stills import Stills, is_still
from kl_anon_core.media.videos import Video
from kl_anon_core.settings import Settings


def open_recording(path: Path, settings: Settings) -> Recording:
    """Files are told apart by their content, never by their names."""
    if not path.exists():
        raise KlAnonError(f"{path} does not exist")
    if path.is_file() and not path.stat().st_size:
        raise KlAnonError(f"{path} is empty")
    if is_bag(path):
        return Bag(path, settings)
    if path.is_dir() or is_still(path):
        return Stills(path, settings)
    return Video(path, settings)
