"""Puts corrected files in place, all or none. Once the list of moves is on the disk, a later start finishes it."""

import json
import shutil
from pathlib import Path

from kl_anon_core.disk import flush
from kl_anon_core.report.layout import (
    HIGH_CONFIDENCE,
    PAGE,
    REPORT,
    REVIEW_MOVES,
    REVIEW_REQUIRED,
    REVIEW_WORK,
    inside,
)
from kl_anon_core.report.output import Output


class Swap:
    """Paths are relative to the output folder. Nothing in it changes before `commit`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.stage = inside(folder, f"{REVIEW_WORK}/new")
        self.stage.mkdir(parents=True)
        self._discarded: dict[str, None] = {}
        self._moves: list[tuple[str, str]] = []
        # The reports go first and come last, so a folder that has them is whole.
        self.discard(REPORT)
        self.discard(PAGE)

    def discard(self, name: str) -> None:
        if inside(self._folder, name).exists():
            self._discarded[name] = None

    def move(self, old: str, new: str) -> None:
        if old != new:
            inside(self._folder, old), inside(self._folder, new)
            self._moves.append((old, new))

    def put(self, name: str) -> None:
        """What lies under this name in the stage replaces what the output has there."""
        self.discard(name)
        self._moves.append((f"{REVIEW_WORK}/new/{name}", name))

    def commit(self) -> None:
        moves = [(name, f"{REVIEW_WORK}/old/{number}") for number, name in enumerate(self._discarded)] + self._moves
        listed = self.stage.with_name("moves.part")
        listed.write_text(json.dumps(moves))
        flush(self._folder / REVIEW_WORK)
        listed.rename(self._folder / REVIEW_MOVES)


def finish(folder: Path) -> None:
    """Carry out a swap that was committed, and clear away one that was not."""
    if (folder / REVIEW_MOVES).exists():
        for old, new in json.loads((folder / REVIEW_MOVES).read_text()):
            source, target = inside(folder, old), inside(folder, new)
            if source.exists() and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
        for part in HIGH_CONFIDENCE, REVIEW_REQUIRED:
            for path in sorted(inside(folder, part).rglob("*"), reverse=True):
                if path.is_dir() and not path.is_symlink() and not any(path.iterdir()):
                    path.rmdir()
        Output(folder).write_report()
        (folder / REVIEW_MOVES).unlink()
    shutil.rmtree(inside(folder, REVIEW_WORK), ignore_errors=True)
