"""What a person answered about random samples of the output's frames."""

import hashlib
import json
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from kl_anon_core.errors import KlAnonError
from kl_anon_core.store.layout import LEDGERS, inside, replace_text
from kl_anon_core.store.ledger import read_facts

SPOT_CHECKS = f"{LEDGERS}/spot_checks.json"


class Answer(BaseModel):
    recording: str
    stream: str
    frame: int
    name: str = ""  # of a photo
    is_leak: bool
    is_cleared: bool = False  # for release, on a second look
    at: str
    by: str = ""
    after: int = 0  # the id of the latest decision that the output held; only another one can mend a leak


class SpotCheck(BaseModel):
    seed: int
    target: float  # the bound on the leak rate that the reviewer wants to reach
    started_at: str
    frames: int  # that the sample is drawn from
    versions: dict[str, str]  # of the recordings that they belong to
    answers: list[Answer] = []


class SpotChecks(BaseModel):
    """The last one counts. Earlier ones stay, so that nobody can try seeds until one looks good."""

    format: Literal[1] = 1
    checks: list[SpotCheck] = []

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = inside(folder, SPOT_CHECKS)
        try:
            return cls(**json.loads(path.read_bytes())) if path.exists() else cls()
        except (ValueError, TypeError) as error:
            raise KlAnonError(f"{path} is damaged, or not of format 1") from error

    def store(self, folder: Path) -> None:
        replace_text(folder, SPOT_CHECKS, json.dumps(self.model_dump()))


def version_of(ledger: Path) -> str:
    """Changes when a recording is made again from another input, or with other settings or models."""
    facts = read_facts(ledger, "source_fingerprint", "settings", "models")
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
