"""What the inputs hold and the output lacks. It is kept beside the ledgers, as any later report must tell of it."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.layout import LEDGERS, inside, is_within, ledger_of, replace_text

OMISSIONS = f"{LEDGERS}/omissions.json"


@dataclass
class Omissions:
    """Each item has a `name`."""

    failed: list[dict[str, Any]] = field(default_factory=list)
    unfinished: list[dict[str, Any]] = field(default_factory=list)
    skipped: list[dict[str, Any]] = field(default_factory=list)
    orphaned: list[dict[str, Any]] = field(default_factory=list)  # the reverse: recordings whose source is gone

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = inside(folder, OMISSIONS)
        try:
            kept = cls(**json.loads(path.read_bytes())) if path.exists() else cls()
            kept.unfinished = [one for one in kept.unfinished if not ledger_of(folder, one["name"]).exists()]
            kept.orphaned = [one for one in kept.orphaned if ledger_of(folder, one["name"]).exists()]
        except (ValueError, TypeError, KeyError) as error:
            raise KlAnonError(f"{path} is damaged; delete it, and run the job again") from error
        return kept

    def store(self, folder: Path, tops: Container[str]) -> None:
        """In place of what is known about the inputs named `tops`, and about any orphans."""
        merged = {}
        for part, known in asdict(self.read(folder)).items():
            others = [one for one in known if part != "orphaned" and not is_within(one["name"], tops)]
            merged[part] = sorted(others + getattr(self, part), key=lambda one: one["name"])
        path, text = folder / OMISSIONS, json.dumps(merged)
        if not any(merged.values()):
            path.unlink(missing_ok=True)
        elif not path.exists() or path.read_text() != text:
            replace_text(folder, OMISSIONS, text)
