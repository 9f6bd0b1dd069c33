"""Puts settings together from a profile, a YAML file and the caller's own values."""

import difflib
import os
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings.bags import BagSettings
from kl_anon_core.settings.media import MediaSettings
from kl_anon_core.settings.models import ModelSettings
from kl_anon_core.settings.rules import RuleSettings

SECTIONS = (RuleSettings, MediaSettings, BagSettings, ModelSettings)
MAX_FILE_BYTES = 1 << 20

PROFILES: dict[str, dict[str, Any]] = {
    "fast": {},
    "grounded": {"detectors": ("cascade", "grounding_dino")},
    "paper": {
        "detectors": ("grounding_dino",),
        "rules": "paper",
        "redaction": "gaussian",
        "plate_prompts": ("license plate", "number plate"),
        "head_prompts": ("human face", "head"),
        "auditor_model": "yolov8l.pt",
    },
}


class Settings(ModelSettings, BagSettings, MediaSettings, RuleSettings):
    """All settings of a run. Make them with `load_settings`, which applies the profile."""


def load_settings(file: str | os.PathLike[str] | None = None, /, **values: Any) -> Settings:
    """`values` override the YAML `file`, which overrides the profile. No `auto` profile or device is left."""
    chosen = (_read(Path(file)) if file else {}) | values
    asked = _validate(chosen)
    device = _device(asked.device)
    profile = asked.profile if asked.profile != "auto" else "grounded" if device == "cuda" else "fast"
    return _validate(PROFILES[profile] | chosen | {"profile": profile, "device": device})


def _device(asked: str) -> str:
    if asked == "cpu":
        return asked
    from kl_anon_core.detect.hardware import has_cuda

    if has_cuda():
        return "cuda"
    if asked == "cuda":
        raise KlAnonError("setting device: no CUDA GPU was found; check the driver, or use --device cpu")
    return "cpu"


def _read(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise KlAnonError(f"{file} is larger than {MAX_FILE_BYTES >> 20} MiB, so it is no settings file")
        content = yaml.safe_load(file.read_bytes())
    except OSError as error:
        raise KlAnonError(f"cannot read the settings file {file}: {error.strerror}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise KlAnonError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(content, dict | None):
        raise KlAnonError(f"{file} must hold lines of the form 'name: value'")
    return {str(name).replace("-", "_"): value for name, value in (content or {}).items()}


def _validate(values: dict[str, Any]) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        if fault["type"] == "extra_forbidden":
            alike = difflib.get_close_matches(name, Settings.model_fields, n=1)
            raise KlAnonError(f"unknown setting {name}" + (f"; did you mean {alike[0]}?" if alike else "")) from None
        raise KlAnonError(f"setting {name}: {fault['msg'].removeprefix('Value error, ')}") from None
