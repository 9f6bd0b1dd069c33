"""The list of a release's files. It is kept in a temporary database, so that memory does not grow with their number."""

import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kl_anon_core.errors import KlAnonError

_SCHEMA = """
CREATE TABLE wanted (name BLOB PRIMARY KEY, origin BLOB, sha256 TEXT, is_side_file INTEGER);
CREATE TABLE raw (name BLOB PRIMARY KEY);
CREATE TABLE earlier (name BLOB PRIMARY KEY, sha256 TEXT);
"""


class Item(NamedTuple):
    name: str  # its path in the release
    origin: Path
    sha256: str
    is_side_file: bool = False


class ReleaseContents:
    """What a release is to hold, and what it held before."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add(self, item: Item) -> None:
        row = _checked(item.name), os.fsencode(item.origin), item.sha256, item.is_side_file
        if not self._db.execute("INSERT OR IGNORE INTO wanted VALUES (?, ?, ?, ?)", row).rowcount:
            raise KlAnonError(f"two recordings of the output hold {item.name}; withdraw one of them")

    def __iter__(self) -> Iterator[Item]:
        for name, origin, sha256, is_side_file in self._db.execute("SELECT * FROM wanted ORDER BY name"):
            yield Item(os.fsdecode(name), Path(os.fsdecode(origin)), sha256, bool(is_side_file))

    def add_raw(self, name: str) -> None:
        """A file of the input that has been anonymised or dropped, and so is never a side file."""
        self._db.execute("INSERT OR IGNORE INTO raw VALUES (?)", [os.fsencode(name)])

    def is_taken(self, name: str) -> bool:
        query = "SELECT 1 FROM wanted WHERE name = ?1 UNION ALL SELECT 1 FROM raw WHERE name = ?1"
        return bool(self._db.execute(query, [os.fsencode(name)]).fetchone())

    def add_earlier(self, name: str, sha256: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO earlier VALUES (?, ?)", [_checked(name), sha256])

    def earlier_hash(self, name: str) -> str | None:
        row = self._db.execute("SELECT sha256 FROM earlier WHERE name = ?", [os.fsencode(name)]).fetchone()
        return row[0] if row else None

    def outdated(self) -> Iterator[str]:
        """The names that it held and is not to hold."""
        query = "SELECT name FROM earlier WHERE name NOT IN (SELECT name FROM wanted)"
        return (os.fsdecode(name) for (name,) in self._db.execute(query))


def _checked(name: str) -> bytes:
    """Names come from ledgers and lists that others may have written."""
    if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
        raise KlAnonError(f"{name} leads out of the release, so nothing is written")
    return os.fsencode(name)
