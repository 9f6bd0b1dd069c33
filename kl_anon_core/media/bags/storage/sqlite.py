"""Reads and writes rosbag2's SQLite files, from Dashing's layout to today's."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import apsw

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags.storage import base, salvage, sqlite_access
from kl_anon_core.media.bags.storage.base import Attachment, Message, MessageBatch, Samples, StorageFile, StorageWriter
from kl_anon_core.media.bags.topics import Topic

_KEY, _INTEGER, _TEXT = "INTEGER PRIMARY KEY", "INTEGER NOT NULL", "TEXT NOT NULL"
# A copy gets those of these tables and columns that its source has, so that the same ROS versions read it.
_TABLES = {
    "schema": {"schema_version": _KEY, "ros_distro": _TEXT},
    "metadata": {"id": _KEY, "metadata_version": _INTEGER, "metadata": _TEXT},
    "topics": {"id": _KEY}
    | dict.fromkeys(("name", "type", "serialization_format", "offered_qos_profiles", "type_description_hash"), _TEXT),
    "message_definitions": {"id": _KEY}
    | dict.fromkeys(("topic_type", "encoding", "encoded_message_definition", "type_description_hash"), _TEXT),
}
_MESSAGES = "SELECT topic_id, timestamp, data, 0, 0 FROM messages"
_LARGE_FILE_BYTES = 1 << 24  # above it, large pages: twice as fast, but they would swell a small file
_SAMPLED_ROWS = 20_000  # how far past a topic's first message its next ones are looked for
_SINGLE_STEPS = 1024  # past damage, more than a page holds; after that the steps double
_MALFORMED = (apsw.Error, UnicodeDecodeError)

Table = tuple[list[str], list[dict[str, Any]]]  # columns and rows


class SqliteFile(StorageFile):
    identifier = "sqlite3"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.is_ros2 = True
        self._tables: dict[str, Table] = {}

    def writer(self, path: Path, channels: Collection[int]) -> "SqliteWriter":
        columns, rows = self._tables["topics"]
        topics = columns, [row for row in rows if row["id"] in channels]
        page_size = 65536 if self.path.stat().st_size > _LARGE_FILE_BYTES else 4096
        return SqliteWriter(path, self._tables | {"topics": topics}, page_size)

    def _read_index(self, file: IO[bytes], samples: Samples | None) -> bool:
        try:
            with sqlite_access.connect(file, self.path) as database:
                self._read_tables(database)
                return self._count(database, samples)
        except (*_MALFORMED, KeyError):
            raise KlAnonError(f"{self.path} is damaged: its list of topics cannot be read") from None

    def _read_tables(self, database: apsw.Connection) -> None:
        for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if name in _TABLES:
                self._tables[name] = self._read_table(database, name)
            elif name != "messages" and not str(name).startswith("sqlite_"):
                self.omissions[f"its table {name!r} is no part of a bag, and is left out"] = None
        database.execute(f"{_MESSAGES} LIMIT 0").fetchall()
        rows = {name: self._tables.get(name, ([], []))[1] for name in _TABLES}
        self.descriptions = [str(row.get("metadata", "")) for row in rows["metadata"]]
        definitions = {row.get("topic_type"): row for row in rows["message_definitions"]}
        for row in self._tables["topics"][1]:
            name, type, serialization = (str(row[key]) for key in ("name", "type", "serialization_format"))
            defined = definitions.get(type) or definitions.get(type.removesuffix("_Event")) or {}
            definition, encoding = (str(defined.get(key, "")) for key in ("encoded_message_definition", "encoding"))
            qos, type_hash = (str(row.get(key, "")) for key in ("offered_qos_profiles", "type_description_hash"))
            self.topics[row["id"]] = Topic(name, type, definition.encode(), encoding, serialization, qos, type_hash)

    def _read_table(self, database: apsw.Connection, name: str) -> Table:
        present = {column[1] for column in database.execute(f"PRAGMA table_info({name})")}
        columns = [column for column in _TABLES[name] if column in present]
        rows: dict[Any, dict[str, Any]] = {}
        try:
            for key, *values in database.execute(f"SELECT rowid, {', '.join(columns)} FROM {name}"):
                row = dict(zip(columns, ("" if value is None else value for value in values), strict=True))
                rows[key] = row | {column: key for column in columns if _TABLES[name][column] == _KEY}
        except _MALFORMED:
            if name == "topics":
                raise
            self._note(f"its table {name} is damaged; {len(rows)} rows of it are kept")
        return columns, list(rows.values())

    def _count(self, database: apsw.Connection, samples: Samples | None) -> bool:
        with suppress(*_MALFORMED):
            found: Any = database.execute("SELECT topic_id, count(*), min(rowid) FROM messages GROUP BY topic_id")
            for channel, count, first in found.fetchall():
                if channel in self.topics:
                    self.counts[channel] = count
                    query = f"{_MESSAGES} WHERE rowid BETWEEN ?1 AND ?1 + {_SAMPLED_ROWS} AND topic_id = ?2"
                    rows = database.execute(query, (first, channel))
                    while samples and samples.wants(self.topics[channel]) and (row := next(rows, None)):
                        samples.take([row] if isinstance(row[2], bytes) else [], {channel: self.topics[channel]})
            return True
        return False

    def _scan(self, file: IO[bytes]) -> Iterator[MessageBatch]:
        if sqlite_access.is_cut_off(file):
            self._note(salvage.cut_off(salvage.file_size(file)))
        messages: list[Message] = []
        size, start, failures = 0, -(2**63), 0
        with sqlite_access.connect(file, self.path) as database:
            while start < 2**63:
                last = start - 1
                try:
                    query = "SELECT rowid, topic_id, timestamp, data FROM messages WHERE rowid >= ?"
                    for row, channel, log_ns, data in database.execute(query, (start,)):
                        if row == last + 1 or (row > last and (failures or last < 0 or self._follows(database, row))):
                            last, failures = row, 0
                        elif row < start:
                            continue
                        else:
                            self._note("its rows are out of order through damage; messages may be missing or repeated")
                        if type(data) is not bytes or type(log_ns) is not int or type(channel) is not int:
                            self._note(f"row {row} is damaged, and its message is lost")
                            continue
                        messages.append((channel, log_ns, data, 0, 0))
                        size += len(data) + base.MESSAGE_OVERHEAD
                        if size > base.BATCH_BYTES:
                            yield MessageBatch(messages)
                            messages, size = [], 0
                    break
                except _MALFORMED:
                    if not failures:
                        self._note(f"it is damaged after row {max(last, 0)}, and the messages there are lost")
                    failures += 1
                    start = max(last, 0) + 1 + 2 ** max(0, failures - _SINGLE_STEPS)
        yield MessageBatch(messages)

    def _seek(self, file: IO[bytes], channels: Collection[int], start_ns: int) -> Iterator[MessageBatch]:
        with sqlite_access.connect(file, self.path) as database:
            for row in database.execute(f"{_MESSAGES} WHERE timestamp >= ? ORDER BY timestamp, id", (start_ns,)):
                yield MessageBatch([row])

    @staticmethod
    def _follows(database: apsw.Connection, row: int) -> bool:
        """Whether a jump in the row numbers is real. A damaged number must not become the place to resume from."""
        return bool(database.execute("SELECT 1 FROM messages WHERE rowid = ?", (row,)).fetchall())


class SqliteWriter(StorageWriter):
    def __init__(self, path: Path, tables: dict[str, Table], page_size: int) -> None:
        self._tables = tables
        self._database = sqlite_access.create(path)
        # No journal: a file that is not finished is thrown away.
        self._database.execute(
            f"PRAGMA page_size={page_size}; PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; BEGIN"
        ).fetchall()
        for name, (columns, _) in tables.items():
            if columns:
                typed = ",".join(f"{column} {_TABLES[name][column]}" for column in columns)
                self._database.execute(f"CREATE TABLE {name}({typed})")
        self._database.execute(
            f"CREATE TABLE messages(id {_KEY},topic_id {_INTEGER},timestamp {_INTEGER}, data BLOB NOT NULL);"
            "CREATE INDEX timestamp_idx ON messages (timestamp ASC)"
        )

    def write(self, batch: MessageBatch) -> None:
        insert = "INSERT INTO messages(topic_id, timestamp, data) VALUES (?, ?, ?)"
        self._database.executemany(insert, [message[:3] for message in batch.messages])

    def finish(self, descriptions: list[str], attachments: Iterable[Attachment]) -> None:
        for name, (columns, rows) in self._tables.items():
            if name == "metadata":
                rows = [row | {"metadata": text} for row, text in zip(rows, descriptions, strict=True)]
            for row in rows:
                marks = ",".join("?" * len(columns))
                self._database.execute(f"INSERT INTO {name} VALUES ({marks})", [row[column] for column in columns])
        self._database.execute("COMMIT")

    def close(self) -> None:
        self._database.close()
