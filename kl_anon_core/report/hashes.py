"""Hashes of the files that were written, and a fingerprint by which a source is known again."""

import hashlib
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from natsort import natsorted

from kl_anon_core.report.layout import files_under, inside

_SAMPLED_BYTES = 32 << 20  # of a source, however large it is
_BLOCK = 1 << 15


def hash_files(folder: Path, names: Iterable[str], known: Iterable[dict[str, Any]] = ()) -> list[dict[str, Any]]:
    """Every file at or under the named paths. Those in `known` are not read again."""
    done = {file["path"]: file for file in known}

    def describe(path: Path) -> dict[str, Any]:
        name = path.relative_to(folder).as_posix()
        if name in done:
            return done[name]
        with inside(folder, name).open("rb") as file:
            return {
                "path": name,
                "bytes": path.stat().st_size,
                "sha256": hashlib.file_digest(file, "sha256").hexdigest(),
            }

    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(describe, (path for name in names for path in files_under(inside(folder, name)))))


class SplitHasher:
    """Hashes a live bag's finished files in the background, so that a long ride still ends quickly."""

    def __init__(self, folder: Path, bag: str) -> None:
        self._folder, self._bag = folder, bag
        self._pool = ThreadPoolExecutor(1)
        self._hashes: dict[Path, Future[list[dict[str, Any]]]] = {}

    def update(self) -> list[dict[str, Any]]:
        """Gives those that are done."""
        for path in natsorted((self._folder / self._bag).glob("*.mcap"))[:-1]:
            if path not in self._hashes:
                self._hashes[path] = self._pool.submit(hash_files, self._folder, [f"{self._bag}/{path.name}"])
        done = (work.result() for work in self._hashes.values() if work.done() and not work.exception())
        return [file for files in done for file in files]


def chosen_files(facts: dict[str, Any]) -> list[Path]:
    """Of photos that were named one by one, their paths within the source folder."""
    return [Path(file).relative_to(facts["source"]) for file in facts.get("files", ())]


def fingerprint(source: Path, chosen: Sequence[Path] = ()) -> dict[str, Any]:
    """Its files' names, sizes and evenly spread blocks; and when it last changed, unless every block was read."""
    named = (source / name for name in chosen) if chosen else sorted([source, *source.rglob("[!.]*")])
    files = [*filter(Path.is_file, named)]
    total = sum(path.stat().st_size for path in files)
    digest = hashlib.sha256()
    for path in files:
        size = path.stat().st_size
        digest.update(ascii((path.relative_to(source).as_posix(), size)).encode())
        share = size * _SAMPLED_BYTES // max(total, _SAMPLED_BYTES)
        try:
            with path.open("rb", buffering=0) as file:
                for offset in np.linspace(0, max(size - _BLOCK, 0), -(-share // _BLOCK), dtype=np.int64):
                    file.seek(offset)
                    digest.update(file.read(min(share, _BLOCK)))
        except PermissionError:  # such a file was left out of the output too
            continue
    modified_ns = max(path.stat().st_mtime_ns for path in files) if total > _SAMPLED_BYTES else None
    return {"sample_sha256": digest.hexdigest(), "modified_ns": modified_ns}
