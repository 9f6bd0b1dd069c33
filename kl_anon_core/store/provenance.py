"""What a result was made from and with, so that a change of source, settings or models is noticed."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from kl_anon_core.media.folders import walk
from kl_anon_core.media.kinds import is_picture
from kl_anon_core.models import SHIPPED_NAME, ModelInfo
from kl_anon_core.settings import Settings
from kl_anon_core.settings.cuts import CutSettings

Facts = dict[str, Any]
STYLE = "redaction", "mask_shape", "head_padding", "plate_padding", "hide"  # how detections are drawn
_SAMPLED_BYTES = 32 << 20  # of a source, however large it is
_BLOCK = 1 << 15
_DEFAULTS_OF_0_1 = {
    "context_model": "facebook/detr-resnet-50",
    "head_threshold": 0.2,
    "plate_threshold": 0.33,
    "video_crf": 17,
}


def recipe(settings: Settings, models: Sequence[ModelInfo] | None = None) -> Facts:
    """As a ledger holds it."""
    known = {} if models is None else {"models": [*map(asdict, models)]}
    return {"settings": settings.model_dump(mode="json")} | known


def settings_of(facts: Facts) -> Settings:
    """Those with which a ledger's masks are drawn. Release 0.1 drew only rectangles."""
    known = {name: value for name, value in facts["settings"].items() if name in Settings.model_fields}
    return Settings.model_validate({"mask_shape": "rectangle"} | known)


def differences(old: Facts, new: Facts) -> list[str]:
    """Between two recipes, other than in style. What a later release brings by default is no difference either."""
    before, after = _upgraded(old.get("settings", {}), new["settings"]), new["settings"]
    before = CutSettings().model_dump(mode="json") | before  # the first release cut nothing
    changed = [name for name in after if name in before and before[name] != after[name] and name not in STYLE]
    found = described(before, {name: after[name] for name in changed})
    if "models" in old and "models" in new:
        had, has = (
            {(model["role"], model["sha256"]) for model in one["models"] if _is_chosen(model, after)}
            for one in (old, new)
        )
        found += [f"another {role} model" for role in sorted({role for role, _ in had ^ has})]
    return found


def described(before: Facts, changes: Facts) -> list[str]:
    return [f"{name} {before.get(name)!r:.60} (now {value!r:.60})" for name, value in changes.items()]


def _upgraded(stored: Facts, wanted: Facts) -> Facts:
    """Settings of release 0.1, with today's default wherever they had that release's and today's is wanted."""
    kept = [name for name, value in _DEFAULTS_OF_0_1.items() if stored.get(name) == value]
    today = {name: wanted[name] for name in kept if wanted[name] == Settings.model_fields[name].default}
    detectors = ["finder" if name == "cascade" else name for name in stored.get("detectors") or wanted["detectors"]]
    is_old = "finder" not in stored.get("detectors", ())
    return stored | today | {"detectors": detectors} if is_old else stored


def _is_chosen(model: Facts, settings: Facts) -> bool:
    """Whether the user chose it, or it came with a release. Each ledger names its own models either way."""
    was_default = model["role"] == "context" and model["name"] == _DEFAULTS_OF_0_1["context_model"]
    is_retired = model["role"] == "second_look" or (was_default and not settings["context_model"])
    return model["name"] != SHIPPED_NAME and not is_retired


def chosen_files(facts: Facts) -> list[Path]:
    """Of photos that were taken one by one, their paths within the source folder."""
    return [Path(file).relative_to(facts["source"]) for file in facts.get("files", ())]


def stamp(source: Path, chosen: Sequence[Path] = ()) -> Facts:
    """Changes when any file of a source does, and reads none. `touched_ns` tells even of a time that was set back."""
    states = {path.relative_to(source).as_posix(): path.stat() for path in _files(source, chosen)}
    listed = ascii([(name, state.st_size, state.st_mtime_ns) for name, state in states.items()])
    touched_ns = max((state.st_ctime_ns for state in states.values()), default=0)
    return {"listing_sha256": hashlib.sha256(listed.encode()).hexdigest(), "touched_ns": touched_ns}


def fingerprint(source: Path, chosen: Sequence[Path] = ()) -> Facts:
    """Its files' names, sizes and evenly spread blocks; and when it last changed, unless every block was read."""
    files = _files(source, chosen)
    total = sum(path.stat().st_size for path in files)
    digest = hashlib.sha256()
    for path in files:
        size = path.stat().st_size
        digest.update(ascii((path.relative_to(source).as_posix(), size)).encode())
        share = size * _SAMPLED_BYTES // max(total, _SAMPLED_BYTES)
        try:
            with path.open("rb", buffering=0) as file:
                for offset in np.linspace(0, max(size - _BLOCK, 0), -(-share // _BLOCK), dtype=np.int64).tolist():
                    file.seek(offset)
                    digest.update(file.read(min(share, _BLOCK)))
        except PermissionError:  # such a file was left out of the output too
            continue
    modified_ns = max(path.stat().st_mtime_ns for path in files) if total > _SAMPLED_BYTES else None
    return {"sample_sha256": digest.hexdigest(), "modified_ns": modified_ns}


def is_unchanged(facts: Facts, source: Path, chosen: Sequence[Path]) -> bool:
    """Whether this is the source that a ledger was made from. It is read only if it has been touched."""
    if "source_fingerprint" not in facts:
        return "source" in facts
    if facts.get("source_stamp") == stamp(source, chosen):
        return True
    return _fingerprint_as_then(facts, source, chosen) == facts["source_fingerprint"]


def is_copy(facts: Facts, source: Path, chosen: Sequence[Path]) -> bool:
    """Like `is_unchanged`, but its times may differ."""
    if "source_fingerprint" not in facts:
        return source.name == facts["name"]
    return _fingerprint_as_then(facts, source, chosen)["sample_sha256"] == facts["source_fingerprint"]["sample_sha256"]


def _fingerprint_as_then(facts: Facts, source: Path, chosen: Sequence[Path]) -> Facts:
    """In a ledger without a stamp, it covers neither hidden photos nor linked folders."""
    if "source_stamp" not in facts and not chosen:
        chosen = [path.relative_to(source) for path in sorted(source.rglob("[!.]*"))]
    return fingerprint(source, chosen)


def _files(source: Path, chosen: Sequence[Path]) -> list[Path]:
    if chosen:
        found = [source / name for name in chosen]
    else:
        below = (file for folder in walk(source) for file in folder.files if file.name[0] != "." or is_picture(file))
        found = sorted([source, *below])
    return [*filter(os.path.isfile, found)]
