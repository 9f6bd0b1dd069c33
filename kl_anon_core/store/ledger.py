"""The ledger of one recording: every box, mask and flag of every frame, in an SQLite file. Holds no pixels."""

import json
import sqlite3
import weakref
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kl_anon_core.detections import Detections, Findings, Flag, Origin, Verdict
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
_OF_FRAME = "WHERE stream = ? AND number = ?"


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
    def __init__(self, path: Path, is_staged: bool = False) -> None:
        """Opens the ledger at `path`, or starts one. A staged one leaves it to its commit to wait for the disk."""
        is_new = not path.exists()
        self._db = sqlite3.connect(path, check_same_thread=False)
        weakref.finalize(self, self._db.close)  # by itself, a connection stays open until the cycle collector runs
        if is_staged:
            self._db.execute("PRAGMA synchronous = OFF")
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

    def count_left_out(self, lost: Mapping[str, int], reason: str) -> None:
        """Messages of each stream that were counted as written. A negative count brings some back."""
        streams = self.facts("streams")["streams"]
        for stream, count in lost.items():
            streams[stream]["written"] -= count
            streams[stream]["left_out"] = Counter(streams[stream]["left_out"]) + Counter({reason: count})
        self.set_facts(streams=streams)

    def add(self, findings: Findings) -> None:
        frame = findings.id
        query = "INSERT OR REPLACE INTO frames VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)"
        self._execute(query, frame.stream, frame.index, frame.stamp_ns, frame.name, *findings.size, _dumped(findings))

    def set_detections(self, findings: Findings) -> None:
        """Of a frame that has been added. Unlike `add`, it keeps what was done with the frame."""
        query = f"UPDATE frames SET detections = ? {_OF_FRAME}"
        self._execute(query, _dumped(findings), findings.id.stream, findings.id.index)

    def complete(self, masks: NDArray[np.int32] | None, verdict: Verdict, still: str | None) -> None:
        """Record what was done with a frame that has been added. Without `masks`, it was dropped in a review."""
        drawn = None if masks is None else json.dumps(masks.tolist())
        judged = json.dumps({name: value for name, value in asdict(verdict).items() if name != "id"})
        query = f"UPDATE frames SET masks = ?, verdict = ?, still = ? {_OF_FRAME}"
        self._execute(query, drawn, judged, still, verdict.id.stream, verdict.id.index)

    def delete(self, frames: Iterable[FrameId]) -> None:
        """Their bytes are overwritten too."""
        self._db.execute("PRAGMA secure_delete = ON")
        for frame in frames:
            self._execute(f"DELETE FROM frames {_OF_FRAME}", frame.stream, frame.index)

    def set_still(self, frame: FrameId, still: str | None) -> None:
        self._execute(f"UPDATE frames SET still = ? {_OF_FRAME}", still, frame.stream, frame.index)

    def findings(self, frame: FrameId) -> Findings | None:
        rows = self._execute(f"SELECT * FROM frames {_OF_FRAME}", frame.stream, frame.index)
        return next(map(_findings, rows), None)

    def entry(self, frame: FrameId) -> Entry | None:
        """None for a frame that is not in the output."""
        rows = self._execute(f"SELECT * FROM frames {_OF_FRAME} AND masks IS NOT NULL", frame.stream, frame.index)
        return next(map(_entry, rows), None)

    def entries(self) -> Iterator[Entry]:
        """The frames in the output, stream by stream and in order."""
        return map(_entry, self._execute("SELECT * FROM frames WHERE masks IS NOT NULL ORDER BY stream, number"))

    def verdicts(self) -> Iterator[FrameSummary]:
        """Like `entries` but far quicker, and with the frames that were dropped in a review."""
        query = """SELECT stream, number, stamp_ns, name, verdict, json_array_length(masks), still
                   FROM frames WHERE verdict IS NOT NULL ORDER BY stream, number"""
        for *frame, verdict, masks, still in self._execute(query):
            yield FrameSummary(_verdict(FrameId(*frame), verdict), masks, still)

    def masked_areas(self) -> Iterator[list[Any]]:
        """The stream, number and audited area of each frame in the output; None where that was not measured."""
        area = "nullif(json_extract(verdict, '$.masked_area'), -1)"
        return self._execute(f"SELECT stream, number, {area} FROM frames WHERE masks IS NOT NULL")

    def findings_with(self, origin: Origin) -> Iterator[Findings]:
        """Of the frames in the output that have a detection of this origin."""
        query = "SELECT * FROM frames WHERE masks IS NOT NULL AND instr(detections, ?)"
        return map(_findings, self._execute(query, json.dumps(origin.name.lower())))

    def stills(self) -> list[str]:
        query = "SELECT still FROM frames WHERE still IS NOT NULL ORDER BY stream, number"
        return [still for (still,) in self._execute(query)]

    def _execute(self, query: str, *values: Any) -> Iterator[list[Any]]:
        rows = self._db.execute(query, [*map(_encoded, values)])
        return ([*map(_decoded, row)] for row in rows)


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


def topic_of(facts: dict[str, Any], stream: str) -> str:
    """A stream is a topic, or a field of one."""
    return max((one["name"] for one in facts["plan"] if stream.startswith(one["name"])), key=len, default=stream)


def _encoded(value: Any) -> Any:
    """A file name that is not valid UTF-8 is stored as its bytes."""
    if isinstance(value, str) and (raw := value.encode(errors="surrogateescape")).decode(errors="replace") != value:
        return raw
    return value


def _decoded(value: Any) -> Any:
    return value.decode(errors="surrogateescape") if isinstance(value, bytes) else value


def _dumped(findings: Findings) -> str:
    columns = findings.detections.to_columns() | ({"skipped": True} if findings.skipped else {})
    return json.dumps(columns, separators=(",", ":"))


def _findings(row: list[Any]) -> Findings:
    stream, number, stamp_ns, name, width, height, found, *_ = row
    columns = json.loads(found)
    frame, skipped = FrameId(stream, number, stamp_ns, name), columns.pop("skipped", False)
    return Findings(frame, (width, height), Detections.from_columns(**columns), skipped)


def _entry(row: list[Any]) -> Entry:
    findings, (masks, verdict, still) = _findings(row), row[-3:]
    return Entry(findings, np.array(json.loads(masks), np.int32).reshape(-1, 4), _verdict(findings.id, verdict), still)


def _verdict(frame: FrameId, dumped: str) -> Verdict:
    judged = json.loads(dumped)
    flags = tuple(Flag(**flag | {"box": tuple(flag["box"])}) for flag in judged.pop("flags"))
    return Verdict(frame, flags, **judged)
