"""Finds which photos --hide-place, --trim, --from and --to leave out, from their EXIF tags."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.cuts import Cuts, time_cuts
from kl_anon_core.media.image_files import exif_of
from kl_anon_core.media.images.exif import coordinates, taken_ns
from kl_anon_core.media.places import Position, Zones, no_position
from kl_anon_core.media.recording import Reason
from kl_anon_core.settings import Settings
from kl_anon_core.transient import is_transient

_NO_POSITION = "it has no position, which --hide-place needs"
_NO_TIME = "it has no time, which --trim, --from and --to need"


def cut_photos(path: Path, files: Iterable[Path], settings: Settings) -> dict[Path, str]:
    """The reason for each that is left out. The recording runs from its earliest photo to its latest."""
    positions, times = {}, {}
    for file in files:
        exif = _exif(file)
        positions[file], times[file] = Position(*coordinates(exif)), taken_ns(exif)
    reasons: dict[Path, str] = {}
    if settings.hide_place:
        zones = Zones(settings)
        reasons |= {file: _NO_POSITION for file, position in positions.items() if not position.is_known}
        if len(reasons) == len(positions):
            raise no_position(path, "EXIF GPS tags")
        located = (file for file in positions if file not in reasons)
        reasons |= {file: Reason.HIDDEN_PLACE for file in located if zones.clearance(positions[file]) <= 0}
    if settings.cuts_times:
        if not (known := [time for time in times.values() if time is not None]):
            raise KlAnonError(f"{path} holds no EXIF time, so --trim, --from and --to cannot cut it")
        cuts = Cuts(time_cuts(range(min(known), max(known) + 1), settings))
        timed = {file: _NO_TIME if time is None else cuts.reason(time) for file, time in times.items()}
        reasons |= {file: reason for file, reason in timed.items() if reason}
    if len(reasons) == len(positions):
        raise KlAnonError(f"nothing is left of {path}: {'; '.join(sorted({*reasons.values()}))}")
    return reasons


def _exif(file: Path) -> Image.Exif:
    """A fault that may pass fails the recording, as another attempt would cut it differently."""
    try:
        return exif_of(file)
    except Exception as error:  # readers raise errors of every kind on damaged data
        if is_transient(f"{type(error).__name__} {error}") and not isinstance(error, PermissionError):
            raise
        return Image.Exif()
