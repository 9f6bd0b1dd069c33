"""Opens a path as the kind of recording that it holds."""

from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.kinds import is_bag, is_still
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
    try:
        holds_bag = not is_still(path) and is_bag(path)
    except OSError as error:
        raise KlAnonError(f"cannot read {path}: {error.strerror}") from error
    # The libraries for bags and videos take longer to import than a photo takes to anonymise.
    if holds_bag:
        from kl_anon_core.media.bags import Bag

        return Bag(path, settings)
    if path.is_dir() or is_still(path):
        return Stills(path, settings)
    from kl_anon_core.media.videos.video import Video

    return Video(path, settings)
