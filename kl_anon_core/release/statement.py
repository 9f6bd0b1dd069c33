"""The page that says how a release was made. It gives totals only, so that it points at no frame and no person."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

import jinja2

from kl_anon_core.release.vetting import Doubt
from kl_anon_core.report import wording
from kl_anon_core.report.summary import without_paths
from kl_anon_core.report.verdict import OutputVerdict
from kl_anon_core.store.ledger import is_photos
from kl_anon_core.store.provenance import Facts
from kl_anon_core.version import __version__

INCLUDED = "Let in unchecked, with `--include`"
_METHOD = "profile", "detectors", "rules", "redaction", "mask_shape", "head_threshold", "plate_threshold", "hide", "fps"
_EXAMPLES = 6  # topics for each kind of identifier


@dataclass
class Statement:
    release_id: str
    verdict: OutputVerdict
    spot_check: Facts | None
    missing: int  # recordings that failed or are not finished
    side_files: int = 0
    left_out: Counter[Doubt] = field(default_factory=Counter)
    included: Counter[Doubt] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    decisions: Counter[str] = field(default_factory=Counter)  # by kind
    methods: dict[str, None] = field(default_factory=dict)
    models: dict[tuple[str, str, str], None] = field(default_factory=dict)
    identifiers: Counter[str] = field(default_factory=Counter)  # recordings, by kind
    topics: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # some, by the same

    def add(self, facts: Facts, digest: Facts) -> None:
        """A recording, by its ledger."""
        public = without_paths(facts)
        self.counts.update(digest["counts"], recordings=1, photos=digest["counts"]["frames"] * is_photos(facts))
        self.decisions.update(step["kind"] for step in digest["review"])
        self.counts["consents"] += sum(bool(step.get("has_consent")) for step in digest["review"])
        self.counts["with_hidden_places"] += bool(public["settings"].get("hide_place"))
        chosen = ((name, public["settings"].get(name)) for name in _METHOD)
        self.methods[", ".join(f"{name} {_plain(value)}" for name, value in chosen if value)] = None
        self.models |= dict.fromkeys((one["role"], one["name"], one["sha256"]) for one in public["models"])
        left = [identifier.partition(": ") for identifier in public.get("identifiers_left", ())]
        lines = digest.get("overlays", ())
        self.counts["hidden_overlays"] += any(line["hidden_frames"] for line in lines)
        if any(line["hidden_frames"] < line["frames"] for line in lines):
            left.append(("burnt-in text that is not hidden in every frame", "", ""))
        self.identifiers.update({kind for kind, _, _ in left})
        for kind, _, names in left:
            self.topics[kind] = set(sorted({*self.topics[kind], *filter(None, names.split(", "))})[:_EXAMPLES])

    def text(self) -> str:
        environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
        environment.filters |= {"counted": wording.counted, "code": _code, "at_most": wording.bound}
        template = (files(__package__) / "statement.md").read_text(encoding="utf-8")
        return environment.from_string(template).render(vars(self), version=__version__, included_heading=INCLUDED)


def _plain(value: Any) -> str:
    return " and ".join(value) if isinstance(value, list) else str(value)


def _code(text: str) -> str:
    """A name from a recording stays text, whatever marks it holds."""
    return "`" + re.sub(r"[`|\s]+", " ", text) + "`"
