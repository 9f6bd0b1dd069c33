"""Hashes of the files that were written."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any

from kl_anon_core.disk import files_under
from kl_anon_core.media.folders import in_natural_order
from kl_anon_core.store.layout import inside

_THREADS = 4  # more suit a fast disk, and make a spinning one seek


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_files(folder: Path, names: Iterable[str], known: Iterable[dict[str, Any]] = ()) -> list[dict[str, Any]]:
    """Every file at or under the named paths. Those in `known` are not read again."""
    done = {file["path"]: file for file in known}

    def describe(path: Path) -> dict[str, Any]:
        name = path.relative_to(folder).as_posix()
        if name in done:
            return done[name]
        return {"path": name, "bytes": path.stat().st_size, "sha256": sha256_of(inside(folder, name))}

    with ThreadPoolExecutor(_THREADS) as pool:
        paths = ([folder / name] if name in done else files_under(inside(folder, name)) for name in names)
        return list(pool.map(describe, chain.from_iterable(paths)))


class SplitHasher:
    """Hashes a live bag's finished files in the background, so that a long ride still ends quickly."""

    def __init__(self, folder: Path, bag: str) -> None:
        self._folder, self._bag = folder, bag
        self._pool = ThreadPoolExecutor(1)
        self._hashes: dict[Path, Future[list[dict[str, Any]]]] = {}

    def update(self) -> list[dict[str, Any]]:
        """Gives those that are done."""
        for path in in_natural_order((self._folder / self._bag).glob("*.mcap"))[:-1]:
            if path not in self._hashes:
                self._hashes[path] = self._pool.submit(hash_files, self._folder, [f"{self._bag}/{path.name}"])
        done = (work.result() for work in self._hashes.values() if work.done() and not work.exception())
        return [file for files in done for file in files]
