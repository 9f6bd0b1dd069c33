"""Keeps the models' detections on the disk until their recording is written. Holds no pixels."""

import json
import logging
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path
from threading import RLock

import numpy as np

from kl_anon_core.detections import Detections
from kl_anon_core.frames import FrameId

_COMMIT_SECONDS = 1.0
log = logging.getLogger(__name__)


class StoredJournal:
    """`recall` and `keep` raise nothing, as that would count as a model's failure and cost the frame."""

    def __init__(self, path: Path, name: str, conditions: str) -> None:
        """Detections that were made under other `conditions` are discarded."""
        self._path, self._lock = path, RLock()
        self._waiting: list[tuple[str, str]] = []
        self._committed_at = time.monotonic()
        self._fault: sqlite3.Error | None = None
        self._earlier = self._count_earlier(conditions) if path.exists() else 0
        if self._earlier:
            log.info("%s: going on with the detections of %d frames", name, self._earlier)
        elif path.exists():
            log.info("%s: starting again, as no earlier detections fit its input, settings and models", name)
            self._delete()
        self._is_empty = not self._earlier
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._conditions = conditions

    def recall(self, frame: FrameId) -> Detections | None:
        with self._lock, suppress(sqlite3.Error, ValueError):
            query = "SELECT found FROM finds WHERE frame = ?"
            if row := self._earlier and self._db.execute(query, [json.dumps(astuple(frame))]).fetchone():
                boxes, *columns = (np.array(values, kind) for kind, values in json.loads(row[0]))
                return Detections(boxes.reshape(-1, 4), *columns)
        return None

    def keep(self, frame: FrameId, found: Detections) -> None:
        columns = [(column.dtype.str, column.tolist()) for column in vars(found).values()]
        with self._lock:
            self._waiting.append((json.dumps(astuple(frame)), json.dumps(columns, separators=(",", ":"))))
            if time.monotonic() - self._committed_at >= _COMMIT_SECONDS:
                try:
                    self.commit()
                except sqlite3.Error as error:
                    self._fault = error

    def check(self) -> None:
        """Raise what `keep` could not."""
        if self._fault:
            raise self._fault

    def commit(self) -> None:
        with self._lock:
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

    def _count_earlier(self, conditions: str) -> int:
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._path)) as db:
            if db.execute("SELECT text FROM conditions").fetchall() == [(conditions,)]:
                return db.execute("SELECT count(*) FROM finds").fetchone()[0]
        return 0

    def _delete(self) -> None:
        for suffix in "", "-journal":
            self._path.with_name(self._path.name + suffix).unlink(missing_ok=True)
