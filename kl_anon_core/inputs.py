"""Opens the paths that a user names, and refuses all that can be refused before any work is done."""

import mimetypes
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from natsort import natsorted, ns

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.bags.judging import is_named
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account, Action, Container, Plan, Recording
from kl_anon_core.media.stills import Stills, is_still
from kl_anon_core.report.output import RESERVED
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

_NOT_IN_STILLS = "--stills writes only pictures"
_NAMES_SHOWN = 8


class Selection(Stills):
    """Photos named one by one, as a shell does for *.jpg. They are read as their folder would be without the rest."""

    def __init__(self, files: Sequence[Path], settings: Settings) -> None:
        self.files = natsorted(sorted(files), alg=ns.PATH | ns.IGNORECASE)
        super().__init__(Path(os.path.commonpath(files)), settings)

    def _list_folders(self) -> None:
        self._name = name_of(self)
        for file in self.files:
            self._sort_in(file, PurePosixPath(file.parent.relative_to(self.path).as_posix()))


def name_of(recording: Recording) -> str:
    return recording.path.name or "photos"  # those that share no folder but the root


def open_inputs(given: Iterable[Path], settings: Settings) -> list[Recording]:
    paths = list(dict.fromkeys(Path(os.path.abspath(path)) for path in given))  # noqa: PTH100 (a link keeps its name)
    if not paths:
        raise KlAnonError("no input was given")
    for path in paths:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise KlAnonError(f"{path} is a pipe or device; an input is read twice, so it must be a file or folder")
    photos = set(filter(_is_photo, paths))
    if len(photos) < 2:
        return [open_recording(path, settings) for path in paths]
    return [Selection(list(photos), settings), *(open_recording(one, settings) for one in paths if one not in photos)]


def open_checked(paths: Sequence[Path], out: Path, settings: Settings) -> list[Recording]:
    for path in paths:
        if path.is_dir() and Path(os.path.realpath(out)).is_relative_to(path.resolve()):
            raise KlAnonError(f"the output {out} would be inside the input {path}; name a folder outside it")
    recordings = open_inputs(paths, settings)
    for name, times in Counter(map(name_of, recordings)).items():
        if times > 1:
            raise KlAnonError(f"{times} inputs are named {name}; give each its own output folder")
    for recording in recordings:
        _check_recording(recording, settings)
    _check_names_in_settings(recordings, settings)
    return recordings


def plan_of(recording: Recording, settings: Settings) -> Plan:
    """An export as stills copies nothing."""
    if not (settings.stills and isinstance(recording, Container)):
        return recording.plan
    copied = Action.COPY, Action.COPY_UNINSPECTED
    treatments = recording.plan.treatments
    return Plan(
        tuple(
            replace(one, action=Action.DROP, note=_NOT_IN_STILLS) if one.action in copied else one for one in treatments
        )
    )


def cameras_of(recording: Recording) -> dict[str, int | None]:
    """The topics or streams with pictures, and how many each declares."""
    return {one.name: one.count for one in recording.plan.treatments if one.action == Action.REDACT}


def fingerprint(recording: Recording) -> list[tuple[Path, int, int]]:
    """Changes when a file of the input does."""
    root = recording.path
    paths = recording.files if isinstance(recording, Selection) else sorted([root, *root.rglob("[!.]*")])
    return [(path, path.stat().st_size, path.stat().st_mtime_ns) for path in paths if path.is_file()]


def _is_photo(path: Path) -> bool:
    """A damaged photo still counts as one, so that it is left out and reported and does not stop the others."""
    is_named_so = (mimetypes.guess_type(f"file{path.suffix}")[0] or "").startswith("image/")
    return is_still(path) or (is_named_so and path.is_file())


def _check_recording(recording: Recording, settings: Settings) -> None:
    name = name_of(recording)
    for treatment in recording.plan.treatments:
        if treatment.action == Action.REFUSE:
            raise KlAnonError(f"{name}: {treatment.name} cannot be anonymised: {treatment.note}")
    if isinstance(recording, Stills):
        next(recording.frames(Account()))  # raises if not one of them can be read
    elif settings.stills and all(count == 0 for count in cameras_of(recording).values()):
        raise KlAnonError(f"{name} holds no pictures to export as stills")
    elif name in RESERVED:
        raise KlAnonError(f"the name {name} is needed in the output folder; rename the input")


def _check_names_in_settings(recordings: Sequence[Recording], settings: Settings) -> None:
    """A misspelt name would leave visible, or leave in, what the user asked to be rid of."""
    cameras = sorted({camera for recording in recordings for camera in cameras_of(recording)})
    for setting, named in ("rotate", settings.rotate), ("always_mask", settings.always_mask):
        for name in sorted(named.keys() - {"*"}):
            if not any(for_camera({name: True}, camera, False) for camera in cameras):
                known = ", ".join(["*", *cameras[:_NAMES_SHOWN]])
                raise KlAnonError(f"setting {setting}: no camera is named {name}; choose from {known}")
    bags = [recording for recording in recordings if isinstance(recording, Bag)]
    topics = [one.name.removeprefix("attachment ") for bag in bags for one in bag.plan.treatments]
    for name in settings.drop_topics if bags else ():
        if "*" not in name and not any(is_named(topic, [name]) for topic in topics):
            raise KlAnonError(
                f"setting drop_topics: no topic is named {name}; kl-anon inspect lists them, "
                f"and '{name}*' also suits bags without it"
            )
