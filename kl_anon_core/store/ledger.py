"""The ledger of one recording: every box, mask and flag of every frame, in an SQLite file. Holds no pixels."""

import json
import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kl_anon_core.detections import Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId

FORMAT_VERSION = 1
_SCHEMA = f"""
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE frames (
    stream TEXT NOT NULL, number INTEGER NOT NULL, stamp_ns INTEGER, name TEXT NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, detections TEXT NOT NULL,
    masks TEXT, verdict TEXT, still TEXT,
    PRIMARY KEY (stream, number)
);
"""


@dataclass(frozen=True)
class Entry:
    """A frame that has been redacted and audited."""

    findings: Findings
    masks: NDArray[np.int32]
    verdict: Verdict
    still: str | None  # its anonymised still, relative to the output folder


class FrameSummary(NamedTuple):
    """An audited frame without its boxes."""

    verdict: Verdict
    masks: int | None  # how many; None if the frame was dropped in a review
    still: str | None


class Ledger:
    def __init__(self, path: Path) -> None:
        """Opens the ledger at `path`, or starts one."""
        is_new = not path.exists()
        self._db = sqlite3.connect(path, check_same_thread=False)
        weakref.finalize(self, self._db.close)  # by itself, a connection stays open until the cycle collector runs
        if is_new:
            self._db.executescript(_SCHEMA)
        try:
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.DatabaseError as error:
            raise KlAnonError(f"{path} is no ledger, or is damaged: {error}") from error
        if version != FORMAT_VERSION:
            raise KlAnonError(f"{path} has ledger format {version}, and this release reads {FORMAT_VERSION}")

    def commit(self) -> None:
        self._db.commit()

    def close(self) -> None:
        with closing(self._db):
            self._db.commit()

    def set_facts(self, **facts: Any) -> None:
        """Store things about the recording as a whole."""
        rows = [(name, json.dumps(value)) for name, value in facts.items()]
        self._db.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)

    def facts(self, *names: str) -> dict[str, Any]:
        """Those of these names that it has, or else all."""
        chosen = f"WHERE name IN ({', '.join('?' * len(names))})" if names else ""
        rows = self._db.execute(f"SELECT * FROM facts {chosen} ORDER BY rowid", names)
        return {name: json.loads(value) for name, value in rows}

    def add(self, findings: Findings) -> None:
        frame = findings.id
        self._db.execute(
            "INSERT OR REPLACE INTO frames VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
            (
                _text(frame.stream),
                frame.index,
                frame.stamp_ns,
                _text(frame.name),
                *findings.size,
                _dump(findings),
            ),
        )

    def complete(self, masks: NDArray[np.int32] | None, verdict: Verdict, still: str | None) -> None:
        """Record what was done with a frame that has been added. Without `masks`, it was dropped in a review."""
        judged = {name: value for name, value in asdict(verdict).items() if name != "id"}
        self._db.execute(
            "UPDATE frames SET masks = ?, verdict = ?, still = ? WHERE stream = ? AND number = ?",
            (
                None if masks is None else json.dumps(masks.tolist()),
                json.dumps(judged),
                still and _text(still),
                _text(verdict.id.stream),
                verdict.id.index,
            ),
        )

    def set_still(self, frame: FrameId, still: str | None) -> None:
        query = "UPDATE frames SET still = ? WHERE stream = ? AND number = ?"
        self._db.execute(query, (still and _text(still), _text(frame.stream), frame.index))

    def findings(self, frame: FrameId) -> Findings | None:
        row = self._row(frame)
        return _findings(*row[:7]) if row else None

    def entry(self, frame: FrameId) -> Entry | None:
        """None for a frame that is not in the output."""
        row = self._row(frame)
        return _entry(row) if row and row[7] is not None else None

    def entries(self) -> Iterator[Entry]:
        """The frames in the output, stream by stream and in order."""
        return map(_entry, self._db.execute("SELECT * FROM frames WHERE masks IS NOT NULL ORDER BY stream, number"))

    def verdicts(self) -> Iterator[FrameSummary]:
        """Like `entries` but far quicker, and with the frames that were dropped in a review."""
        query = """SELECT stream, number, stamp_ns, name, verdict, json_array_length(masks), still
                   FROM frames WHERE verdict IS NOT NULL ORDER BY stream, number"""
        for stream, number, stamp_ns, name, verdict, masks, still in self._db.execute(query):
            frame = FrameId(_name(stream), number, stamp_ns, _name(name))
            yield FrameSummary(_verdict(frame, verdict), masks, still and _name(still))

    def stills(self) -> list[str]:
        query = "SELECT still FROM frames WHERE still IS NOT NULL ORDER BY stream, number"
        return [_name(still) for (still,) in self._db.execute(query)]

    def _row(self, frame: FrameId) -> tuple[Any, ...] | None:
        query = "SELECT * FROM frames WHERE stream = ? AND number = ?"
        return self._db.execute(query, (_text(frame.stream), frame.index)).fetchone()


def read_facts(path: Path, *names: str) -> dict[str, Any]:
    with closing(Ledger(path)) as ledger:
        try:
            return ledger.facts(*names)
        except (sqlite3.DatabaseError, ValueError) as error:
            raise KlAnonError(f"{path} cannot be read: {error}") from error


def is_container(facts: dict[str, Any]) -> bool:
    """Whether a ledger's recording was written as a bag or video, not as stills."""
    return "source" not in facts or not (facts["settings"].get("stills") or is_photos(facts))


def is_photos(facts: dict[str, Any]) -> bool:
    return any(one["type"] == "stills" for one in facts["plan"])


def _entry(row: tuple[Any, ...]) -> Entry:
    *found, masks, verdict, still = row
    findings = _findings(*found)
    drawn = np.array(json.loads(masks), np.int32).reshape(-1, 4)
    return Entry(findings, drawn, _verdict(findings.id, verdict), still and _name(still))


def _text(name: str) -> str | bytes:
    """A file name that is not valid UTF-8 is stored as its bytes."""
    raw = name.encode(errors="surrogateescape")
    return name if raw.decode(errors="replace") == name else raw


def _name(stored: str | bytes) -> str:
    return stored if isinstance(stored, str) else stored.decode(errors="surrogateescape")


def _dump(findings: Findings) -> str:
    found = findings.detections
    columns = {
        "boxes": found.boxes.tolist(),
        "scores": found.scores.astype(float).round(4).tolist(),
        "labels": [Label(label).name.lower() for label in found.labels],
        "origins": [Origin(origin).name.lower() for origin in found.origins],
        "rejected": found.rejected.tolist(),
        "tracks": found.tracks.tolist(),
        "carriers": found.carriers.tolist(),
    }
    return json.dumps(columns | ({"skipped": True} if findings.skipped else {}), separators=(",", ":"))


def _findings(
    stream: str, number: int, stamp_ns: int | None, name: str, width: int, height: int, dumped: str
) -> Findings:
    columns = json.loads(dumped)
    columns["labels"] = [Label[label.upper()] for label in columns["labels"]]
    columns["origins"] = [Origin[origin.upper()] for origin in columns["origins"]]
    frame, skipped = FrameId(_name(stream), number, stamp_ns, _name(name)), columns.pop("skipped", False)
    return Findings(frame, (width, height), Detections.of(**columns), skipped)


def _verdict(frame: FrameId, dumped: str) -> Verdict:
    judged = json.loads(dumped)
    flags = tuple(Flag(**flag | {"box": tuple(flag["box"])}) for flag in judged.pop("flags"))
    return Verdict(frame, flags, **judged)
