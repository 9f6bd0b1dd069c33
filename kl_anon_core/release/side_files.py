"""Finds the files that lie beside the recordings in their input: calibration, labels, lidar and licences."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import real_path, walk
from kl_anon_core.store.layout import is_within
from kl_anon_core.store.provenance import Facts


class InputFolders:
    """Only folders that a run was given are entered, never those round a recording that was named by itself."""

    def __init__(self, passed_over: list[Facts]) -> None:
        """`passed_over` is the list of the folders in which a run met other files."""
        self._listed = {one["name"] for one in passed_over}
        self._whole: set[str] = set()  # bags, and folders of photos
        self._places: dict[str, Path] = {}  # of these, and of every folder above a recording

    def add(self, facts: Facts, is_folder: bool) -> None:
        """A recording. `is_folder` if all that lies in its source belongs to it."""
        name, source = PurePosixPath(facts["name"]), Path(facts["source"])
        if is_folder:
            self._whole.add(str(name))
        if is_folder or "files" in facts:
            self._places[str(name)] = source
        for above, place in zip(name.parents[:-1], source.parents, strict=False):
            self._places.setdefault(str(above), place)

    @property
    def roots(self) -> list[Path]:
        return [place for name, place in self._places.items() if "/" not in name]

    def refuse_to_hold(self, destination: Path) -> None:
        for root in self.roots:
            if real_path(destination).is_relative_to(real_path(root)):
                raise KlAnonError(f"the release {destination} would be inside the input {root}; name another folder")

    def each(self) -> Iterator[tuple[str, Path, bool]]:
        """A folder's name and path, and whether the folders in it count too."""
        for name in sorted(self._whole | self._listed):
            path = PurePosixPath(name)
            known = next((above for above in (path, *path.parents) if str(above) in self._places), None)
            if known and not is_within(str(path.parent), self._whole):
                yield name, self._places[str(known)] / path.relative_to(known), name in self._whole


def files_in(name: str, place: Path, is_whole: bool) -> Iterator[tuple[str, Path]]:
    """Each with its name in the release. A folder that cannot be read is given as a file."""
    if not os.path.lexists(place):
        return
    for folder in walk(place):
        for file in [folder.path] if folder.fault or folder.is_detour else folder.files:
            yield (name / PurePosixPath(file.relative_to(place))).as_posix(), file
        if not is_whole:
            return
