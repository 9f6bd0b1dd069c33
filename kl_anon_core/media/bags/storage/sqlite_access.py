"""Opens an SQLite database by any path. Reading creates, locks and changes no file."""

import os
import struct
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

import apsw

from kl_anon_core.media.bags.storage.compression import MAX_RECORD_BYTES
from kl_anon_core.media.bags.storage.salvage import file_size, read_at

_MAX_PATH_BYTES = 500  # SQLite refuses one of 512, with room for its own suffixes


def page_size(file: IO[bytes]) -> int:
    size = int.from_bytes(read_at(file, 16, 2))
    return 65536 if size == 1 else max(size, 512)


def is_cut_off(file: IO[bytes]) -> bool:
    (pages,) = struct.unpack(">I", read_at(file, 28, 4).ljust(4))
    return file_size(file) < pages * page_size(file) or file_size(file) % page_size(file) > 0


def create(path: Path) -> apsw.Connection:
    """A new database, to be written without a journal. If need be it is opened by a shorter path, and moved."""
    flags = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE | apsw.SQLITE_OPEN_URI
    places = chain([path], (folder / f".{uuid4().hex}" for folder in path.parents))
    place = next(filter(_is_short, places), path)
    database = apsw.Connection(place.absolute().as_uri(), flags=flags)  # a URI can hold a name that is not UTF-8
    place.rename(path)
    return database


def _is_short(path: Path) -> bool:
    return len(bytes(path.resolve())) <= _MAX_PATH_BYTES


@contextmanager
def connect(file: IO[bytes], path: Path) -> Iterator[apsw.Connection]:
    """`file` is the content of `path`, unpacked if need be. Messages still in a write-ahead log are included."""
    log = path.with_name(path.name + "-wal")
    has_log = os.path.isfile(log) and log.stat().st_size > 0  # noqa: PTH113 (the name may be too long)
    with ExitStack() as stack:
        if file.name == str(path) and _is_short(path) and not has_log and not is_cut_off(file):
            flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
            database = apsw.Connection(f"{path.absolute().as_uri()}?immutable=1", flags=flags)
        else:
            # SQLite would fill a page that is cut short with zeros, and so hand out a damaged message as whole.
            main = _File(file, file_size(file) // page_size(file) * page_size(file))
            wal = _File(stack.enter_context(log.open("rb")), log.stat().st_size) if has_log else _File(file, 0)
            files = _Files(main, wal)
            stack.callback(files.unregister)
            database = apsw.Connection("bag", flags=apsw.SQLITE_OPEN_READONLY, vfs=files.name)
        stack.enter_context(closing(database))
        # A damaged length would make SQLite ask for up to 2 GB, which could not be told from a real lack of memory.
        stored = file_size(file) + (log.stat().st_size if has_log else 0)
        database.limit(apsw.SQLITE_LIMIT_LENGTH, min(stored + page_size(file), MAX_RECORD_BYTES))
        database.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
        database.config(apsw.SQLITE_DBCONFIG_ENABLE_VIEW, 0)
        database.config(apsw.SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1)  # lets a file be shorter than its header says
        database.execute("PRAGMA locking_mode=EXCLUSIVE; PRAGMA cell_size_check=ON").fetchall()  # needs no -shm file
        yield database


class _File:
    """The read-only part of SQLite's file interface."""

    def __init__(self, file: IO[bytes], size: int) -> None:
        self._file, self.size = file, size

    def xRead(self, amount: int, offset: int) -> bytes:
        return read_at(self._file, offset, max(0, min(amount, self.size - offset)))

    def xFileSize(self) -> int:
        return self.size

    def xSectorSize(self) -> int:
        return 4096

    def _nothing(self, *_: Any) -> bool:
        return False

    xClose = xLock = xUnlock = xCheckReservedLock = xFileControl = xDeviceCharacteristics = _nothing


class _Files(apsw.VFS):
    """Shows SQLite a database and its log, neither of which it can reach by name."""

    def __init__(self, main: _File, wal: _File) -> None:
        self.name = f"kl-anon-{id(self)}"
        self._main, self._wal = main, wal
        super().__init__(self.name, base="")

    def xOpen(self, name: Any, flags: list[int]) -> Any:
        if not flags[0] & (apsw.SQLITE_OPEN_MAIN_DB | apsw.SQLITE_OPEN_WAL):
            return super().xOpen(name, flags)  # space for sorting row numbers
        flags[1] = flags[0]
        return self._wal if flags[0] & apsw.SQLITE_OPEN_WAL else self._main

    def xAccess(self, pathname: str, flags: int) -> bool:
        return pathname.endswith("-wal") and self._wal.size > 0

    def xDelete(self, filename: str, syncdir: bool) -> None:
        pass

    def xFullPathname(self, name: str) -> str:
        return name
