"""Walks a tree of folders, through links but never in a circle."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

_NAMES_SHOWN = 10


@dataclass
class Folder:
    path: Path
    relative: PurePosixPath  # to the root
    files: list[Path] = field(default_factory=list)  # all that is no folder
    folders: list[Path] = field(default_factory=list)  # those that the walk will enter; the caller may clear it
    is_detour: bool = False  # a link to what is read under another name, or lies round the root
    fault: str = ""  # why it cannot be read


def walk(root: Path, avoid: Path | None = None) -> Iterator[Folder]:
    """Depth first and in natural order. `avoid` is a real path that is not entered."""
    top, waiting, seen = real_path(root), [root], set()
    while waiting:
        path = waiting.pop()
        folder, real = Folder(path, PurePosixPath(path.relative_to(root))), real_path(path)
        is_linked = real != top / folder.relative
        is_round = is_linked and (real.is_relative_to(top) or top.is_relative_to(real))
        folder.is_detour = is_round or real in seen or bool(avoid and real.is_relative_to(avoid))
        if not folder.is_detour:
            seen.add(real)
            _list(folder)
        yield folder
        waiting += reversed(folder.folders)


def real_path(path: Path) -> Path:
    """Unlike `resolve`, this takes a loop of links."""
    return Path(os.path.realpath(path))


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    from natsort import natsorted, ns  # slow to import, and a lone file does not need it

    return natsorted(sorted(paths), alg=ns.PATH | ns.IGNORECASE)


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")


def is_dead_link(path: Path) -> bool:
    """Its end is gone, or out of this user's reach."""
    return path.is_symlink() and not os.path.exists(path)  # noqa: PTH110


def _list(folder: Folder) -> None:
    try:
        for entry in in_natural_order(folder.path.iterdir()):
            (folder.folders if not is_dead_link(entry) and entry.is_dir() else folder.files).append(entry)
        folder.folders.sort(key=Path.is_symlink)  # so that a folder is read under its real name
    except OSError as error:
        folder.fault = str(error.strerror)
