"""Changes an output's files, all or none. Once the list of moves is on the disk, a later start finishes the commit."""

import json
import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path

from kl_anon_core.disk import files_under, flush
from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.layout import LEDGERS, MOVES, PAGE, REPORT, RESERVED, inside, ledger_of, replace_text
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.owners import Owners


class Commit:
    """Paths are relative to the output folder. New files are written into `stage`, which is laid out like it."""

    def __init__(self, folder: Path, work: Path, owners: Owners) -> None:
        self._folder, self._work, self.owners = folder, work, owners
        self.stage = work / "new"
        self.stage.mkdir(parents=True)
        self._discarded: set[str] = set()
        self._moved: dict[str, str] = {}

    def discard(self, recording: str, name: str | Path) -> None:
        """A file, or those in a folder. Another recording's stay."""
        files = (path.relative_to(self._folder).as_posix() for path in files_under(inside(self._folder, name)))
        self._discarded.update(file for file in files if not self.owners.is_foreign(recording, file))

    def discard_recording(self, recording: str) -> None:
        path = ledger_of(self._folder, recording)
        with closing(Ledger(path)) as ledger:
            written = [file["path"] for file in ledger.facts("files_written").get("files_written", ())]
            for name in *written, *ledger.stills(), path.relative_to(self._folder):
                self.discard(recording, name)

    def revise_ledger(self, recording: str) -> Path:
        """Gives a staged copy of its ledger, which will replace it."""
        path, staged = ledger_of(self._folder, recording), ledger_of(self.stage, recording)
        staged.parent.mkdir(parents=True, exist_ok=True)
        self.discard(recording, path.relative_to(self._folder))
        return shutil.copyfile(path, staged)

    def move(self, recording: str, old: str, new: str) -> None:
        if old != new:
            inside(self._folder, old)
            if self.owners.is_foreign(recording, old):
                raise KlAnonError(f"{old} has been replaced by another recording's file; run {recording} with --redo")
            self._moved[old] = new

    def commit(self, home: str, before: Callable[[], None] = lambda: None) -> None:
        """Refuses to replace a file that is not discarded. After this, `finish` must be called with the same `home`."""
        staged = (target.relative_to(self._folder).as_posix() for _, target in _renames(self.stage, self._folder))
        for name, files in Counter([*self._moved.values(), *staged]).items():
            if files > 1 or (os.path.lexists(inside(self._folder, name)) and name not in self._discarded):
                raise KlAnonError(f"{self._folder / name} is there already; move it away, or name a new output folder")
        flush(self.stage)
        before()
        self._work.rename(self._folder / home)
        moves = [(name, f"{home}/old/{number}") for number, name in enumerate(sorted(self._discarded))]
        replace_text(self._folder, f"{home}/{MOVES}", json.dumps([*moves, *self._moved.items()]))


def finish(folder: Path, home: str, after: Callable[[], object] = lambda: None) -> None:
    """Carry out the commit that waits in `home`, or clear away one that was never decided."""
    listed = inside(folder, f"{home}/{MOVES}")
    if listed.exists():
        put_in_place(folder, listed.with_name("new"), json.loads(listed.read_bytes()))
        after()
        listed.unlink()
    shutil.rmtree(listed.parent, ignore_errors=True)


def put_in_place(folder: Path, stage: Path, moves: list[tuple[str, str]]) -> None:
    """Can be repeated. The reports go first, so a folder that has them is whole."""
    for name in REPORT, PAGE:
        (folder / name).unlink(missing_ok=True)
    for old, new in moves:
        _rename(folder, folder / old, folder / new)
        with suppress(OSError):  # at the first folder that is not empty
            for parent in takewhile(lambda parent: str(parent) not in (".", *RESERVED), Path(old).parents):
                (folder / parent).rmdir()
    for source, target in list(_renames(stage, folder)):
        _rename(folder, source, target)


def _rename(folder: Path, source: Path, target: Path) -> None:
    for path in source, target:
        inside(folder, path.relative_to(folder))
    if source.exists() and not os.path.lexists(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)


def _renames(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """Those that merge one folder into another. The ledger goes last: a recording that has one is whole."""
    if source.is_dir() and not source.is_symlink() and target.is_dir():
        for child in sorted(source.iterdir(), key=lambda path: path.name == LEDGERS):
            yield from _renames(child, target / child.name)
    elif source.exists():
        yield source, target
