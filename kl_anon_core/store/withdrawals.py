"""What has been withdrawn from an output, so that no later run or release brings it back. Names are kept as hashes."""

import json
from pathlib import Path, PurePosixPath

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.store.layout import WITHDRAWALS, inside, key_of, replace_text
from kl_anon_core.store.names import public_name
from kl_anon_core.store.provenance import Facts

Span = tuple[int, int]  # the first stamp that goes and the first that stays, in nanoseconds


class Withdrawals:
    def __init__(self, folder: Path) -> None:
        self._folder, path = folder, inside(folder, WITHDRAWALS)
        try:
            stored = json.loads(path.read_bytes()) if path.exists() else {"names": [], "spans": {}}
            self._names: set[str] = set(stored["names"])
            self._spans = {key: [(start, end) for start, end in spans] for key, spans in stored["spans"].items()}
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise KlAnonError(f"{path} is damaged, so it is not known what has been withdrawn") from error

    def __contains__(self, name: str) -> bool:
        """Whether a recording, photo or file is withdrawn, or a folder above it."""
        names = (str(one) for one in (name, *PurePosixPath(name).parents))
        return bool(self._names) and any(key_of(one) in self._names for one in names)

    def covers(self, facts: Facts, frame: FrameId) -> bool:
        """Whether a still is withdrawn. `facts` are those of its ledger."""
        return bool(self._names) and public_name(facts, frame) in self

    def spans_of(self, recording: str) -> list[Span]:
        return self._spans.get(key_of(recording), [])

    def add(self, name: str, span: Span | None = None) -> None:
        if span is None:
            self._names.add(key_of(name))
        elif span not in self.spans_of(name):
            self._spans.setdefault(key_of(name), []).append(span)

    def remove(self, name: str) -> None:
        if key_of(name) not in self._names:
            raise KlAnonError(f"nothing was withdrawn whole from {self._folder} under the name {name}")
        self._names.discard(key_of(name))
        self._spans.pop(key_of(name), None)

    def store(self) -> None:
        replace_text(self._folder, WITHDRAWALS, json.dumps({"names": sorted(self._names), "spans": self._spans}))
