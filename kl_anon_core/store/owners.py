"""Which recording each file of an output belongs to. The ledgers say so, also of a file that has been taken away."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import Any

from kl_anon_core.disk import files_under
from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.hashes import hash_files
from kl_anon_core.store.layout import by_verdict, each_ledger, shortened
from kl_anon_core.store.ledger import read_facts


class Owners:
    """Reads the ledgers once, when it is first asked."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _hashes(self) -> defaultdict[str, dict[str, str]]:
        """By path and recording."""
        hashes = defaultdict[str, dict[str, str]](dict)
        for ledger in each_ledger(self._folder):
            with suppress(KlAnonError):  # a damaged ledger is that recording's failure
                facts = read_facts(ledger, "name", "files_written")
                for file in facts.get("files_written", ()):
                    hashes[file["path"]][facts["name"]] = file["sha256"]
        return hashes

    def add(self, recording: str, files: Iterable[dict[str, Any]]) -> None:
        """Files that have been committed since."""
        if "_hashes" in vars(self):
            for file in files:
                self._hashes[file["path"]][recording] = file["sha256"]

    def is_foreign(self, recording: str, path: str) -> bool:
        """Whether the file that lies there, or any in that folder, was written by another recording."""
        files = (file.relative_to(self._folder).as_posix() for file in files_under(self._folder / path))
        contested = (file for file in files if self._others(recording, file))
        return any(hash_files(self._folder, [one])[0]["sha256"] in self._others(recording, one) for one in contested)

    def place_for(self, recording: str, wanted: Path, stills: Sequence[Path]) -> Path:
        """Where stills go within the folder of their verdict: to `wanted`, or else into a folder of the recording's.

        A review moves stills between the two verdicts, so a name must be free under both.
        """

        def is_free(place: Path) -> bool:
            names = {name for still in stills for name in (place / still, *(place / still).parents)}
            return not any(
                self._others(recording, by_verdict(name, is_flagged)) for name in names for is_flagged in (False, True)
            )

        numbered = (Path(f"{shortened(recording.replace('/', '-'))}-{number}") for number in count(2))
        return next(filter(is_free, chain([wanted, Path(recording)], numbered)))

    def _others(self, recording: str, path: str) -> set[str]:
        return {sha256 for owner, sha256 in self._hashes.get(path, {}).items() if owner != recording}
