"""A recording by its path, before it is opened."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import walk
from kl_anon_core.media.kinds import Kind, is_picture, kind_of
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Recording
from kl_anon_core.media.stills import Stills
from kl_anon_core.settings import Settings
from kl_anon_core.store import provenance
from kl_anon_core.store.provenance import Facts


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # its path in the output folder
    is_photos: bool = False  # known to be, so that it need not be tried as a bag
    files: tuple[Path, ...] = ()  # the photos that count, if not all in the folder do
    stills_under: str = ""  # where its photos go within the folder of their verdict
    fault: str = ""  # known already
    is_in_tree: bool = False  # a folder of photos whose other files are recordings, or are listed by the job

    @property
    def chosen(self) -> list[Path]:
        """Within its folder, the files on which its result depends. Empty if that is all of them."""
        return [file.relative_to(self.path) for file in self.files or sorted(self._photos())]

    def open(self, settings: Settings) -> Recording:
        if self.fault:
            raise KlAnonError(self.fault)
        if self.is_photos:
            return Stills(self.path, settings, self.name, self._photos() if self.is_in_tree else self.files)
        return open_recording(self.path, settings)

    def is_unchanged(self, facts: Facts) -> bool:
        """Whether a ledger was made from it. It is read only if it has been touched."""
        return any(provenance.is_unchanged(facts, self.path, chosen) for chosen in self._selections())

    def is_copy(self, facts: Facts) -> bool:
        """Like `is_unchanged`, but its times may differ."""
        return any(provenance.is_copy(facts, self.path, chosen) for chosen in self._selections())

    def _photos(self) -> list[Path]:
        return [*filter(is_picture, self._walk())]

    def _walk(self) -> list[Path]:
        is_folder = self.is_photos and not self.files and self.path.is_dir()
        return [file for folder in walk(self.path) for file in folder.files] if is_folder else []

    def _selections(self) -> Iterator[list[Path]]:
        yield self.chosen
        # The first release counted all files in a folder of photos. Bags and videos may have joined them since.
        if files := [file for file in self._walk() if file.name[0] != "." or is_picture(file)]:
            recordings = {file for file in files if kind_of(file) in (Kind.BAG, Kind.VIDEO)}
            recordings |= {file.with_name("metadata.yaml") for file in recordings}
            yield sorted(file.relative_to(self.path) for file in files if file not in recordings)
            yield []
