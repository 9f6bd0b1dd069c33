"""Keeps the models' detections on the disk until their recording is written. Holds no pixels."""

import json
import logging
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path

from kl_anon_core.detections import Detections
from kl_anon_core.frames import FrameId

_COMMIT_SECONDS = 1.0  # of detection that a kill can cost; less means more waits for the disk
log = logging.getLogger(__name__)


class StoredJournal:
    def __init__(self, path: Path, name: str, conditions: str) -> None:
        """Detections that were made under other `conditions` are discarded."""
        self._path, self._conditions = path, conditions
        self._waiting: list[tuple[str, str]] = []
        self._committed_at = time.monotonic()
        self._earlier = self._count_earlier() if path.exists() else 0
        if self._earlier:
            log.info("%s: going on with the detections of %d frames", name, self._earlier)
        elif path.exists():
            log.info("%s: starting again, as no earlier detections fit its input, settings and models", name)
            self._delete()
        self._is_empty = not self._earlier
        self._db = sqlite3.connect(path)

    def recall(self, frame: FrameId) -> Detections | None:
        with suppress(sqlite3.Error, ValueError, KeyError, TypeError):  # a damaged row is detected again
            query = "SELECT found FROM finds WHERE frame = ?"
            if row := self._earlier and self._db.execute(query, [json.dumps(astuple(frame))]).fetchone():
                columns = json.loads(row[0])
                if isinstance(columns, list):  # of release 0.1: each column's type and values
                    return Detections.of(*(values for _, values in columns))
                return Detections.from_columns(**columns)
        return None

    def keep(self, frame: FrameId, found: Detections) -> None:
        self._waiting.append((json.dumps(astuple(frame)), json.dumps(found.to_columns(), separators=(",", ":"))))
        if time.monotonic() - self._committed_at >= _COMMIT_SECONDS:
            self.commit()

    def commit(self) -> None:
        if self._waiting:
            with self._db:
                self._db.execute("BEGIN")
                self._db.execute("CREATE TABLE IF NOT EXISTS conditions (text TEXT PRIMARY KEY)")
                self._db.execute("CREATE TABLE IF NOT EXISTS finds (frame TEXT PRIMARY KEY, found TEXT NOT NULL)")
                self._db.execute("INSERT OR IGNORE INTO conditions VALUES (?)", [self._conditions])
                self._db.executemany("INSERT OR REPLACE INTO finds VALUES (?, ?)", self._waiting)
            self._waiting, self._is_empty = [], False
        self._committed_at = time.monotonic()

    def close(self) -> None:
        with closing(self._db), suppress(sqlite3.Error):  # on a full disk, the last second is done again
            self.commit()
        if self._is_empty:
            self._delete()

    def _count_earlier(self) -> int:
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._path)) as db:
            if db.execute("SELECT text FROM conditions").fetchall() == [(self._conditions,)]:
                return db.execute("SELECT count(*) FROM finds").fetchone()[0]
        return 0

    def _delete(self) -> None:
        for suffix in "", "-journal":
            self._path.with_name(self._path.name + suffix).unlink(missing_ok=True)
