"""A recording by its path, before it is opened."""

from dataclasses import dataclass
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Recording
from kl_anon_core.media.stills import Stills
from kl_anon_core.settings import Settings


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # its path in the output folder
    is_photos: bool = False  # known to be, so that it need not be tried as a bag
    files: tuple[Path, ...] = ()  # the photos that count, if not all in the folder do
    stills_under: str = ""  # where its photos go within the folder of their verdict
    fault: str = ""  # known already

    @property
    def chosen(self) -> list[Path]:
        return [file.relative_to(self.path) for file in self.files]

    def open(self, settings: Settings) -> Recording:
        if self.fault:
            raise KlAnonError(self.fault)
        if self.is_photos:
            return Stills(self.path, settings, self.name, self.files)
        return open_recording(self.path, settings)
