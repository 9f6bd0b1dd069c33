"""Puts settings together from a profile, a YAML file and the caller's own values."""

import difflib
import logging
import os
import re
from keyword import iskeyword
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from kl_anon_core.errors import KlAnonError
from kl_anon_core.extras import has_extra, install_line, require
from kl_anon_core.hardware import has_cuda, has_nvidia_driver
from kl_anon_core.settings.bags import BagSettings
from kl_anon_core.settings.cuts import Circle, CutSettings
from kl_anon_core.settings.media import MediaSettings
from kl_anon_core.settings.models import ModelSettings
from kl_anon_core.settings.rules import RuleSettings

log = logging.getLogger(__name__)
SECTIONS = (RuleSettings, MediaSettings, CutSettings, BagSettings, ModelSettings)
MAX_FILE_BYTES = 1 << 20
_YES_OR_NO = {"true": "yes", "on": "yes", "false": "no", "off": "no"}

PROFILES: dict[str, dict[str, Any]] = {
    "fast": {},
    "grounded": {"detectors": ("finder", "grounding_dino")},
    "paper": {
        "detectors": ("grounding_dino",),
        "rules": "paper",
        "key_interval": 0,
        "redaction": "gaussian",
        "mask_shape": "rectangle",
        "plate_padding": (0.25, 0.15),
        "head_padding": 0.2,
        "plate_prompts": ("license plate", "number plate"),
        "head_prompts": ("human face", "head"),
        "auditor_model": "yolov8l.pt",
    },
}


class Settings(ModelSettings, BagSettings, CutSettings, MediaSettings, RuleSettings):
    """All settings of a run. The profile fills in what is not given, and no `auto` profile or device is left."""

    @model_validator(mode="before")
    @classmethod
    def _apply_profile(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = {f"{name}_" if iskeyword(name) else name: value for name, value in given.items()}
        values = {name: _as_meant(cls.model_fields.get(name), value) for name, value in given.items()}
        device, profile = values.get("device", "auto"), values.get("profile", "auto")
        if device == "auto":
            device = "cuda" if has_cuda() else "cpu"
        if profile == "auto":
            profile = "grounded" if device == "cuda" and has_extra("grounded") else "fast"
            if values.get("device") != "cpu" and has_nvidia_driver() and not has_extra("grounded"):
                log.info("To use this machine's GPU and the profile grounded: %s", install_line("grounded"))
        defaults = PROFILES.get(profile, {}) if isinstance(profile, str) else {}
        return defaults | values | {"profile": profile, "device": device}


def load_settings(file: str | os.PathLike[str] | None = None, /, **values: Any) -> Settings:
    """`values` override the YAML `file`, which overrides the profile. Any fault is a `KlAnonError`."""
    try:
        settings = Settings(**(_read(Path(file)) if file else {}) | values)
    except ValidationError as error:
        raise KlAnonError(_explained(error.errors()[0])) from None
    if settings.device == "cuda" and not has_cuda():
        require("grounded", "setting device: cuda")
        raise KlAnonError("setting device: no CUDA GPU was found; check the driver, or use --device cpu")
    return settings


def _as_meant(field: FieldInfo | None, value: Any) -> Any:
    """Takes the spellings that leave no doubt: a choice in capitals, false for no, a list with commas, a path."""
    if field and get_origin(field.annotation) is Literal and isinstance(value, str | bool):
        word = str(value).strip().lower()
        return _YES_OR_NO.get(word, word) if "yes" in get_args(field.annotation) else word
    if field and isinstance(field.default, tuple) and value is not None and Circle not in get_args(field.annotation):
        items = value if isinstance(value, list | tuple | set) else [value]
        pieces = [piece for item in items for piece in (item.split(",") if isinstance(item, str) else [item])]
        return [piece.strip() if isinstance(piece, str) else piece for piece in pieces if piece not in ("", " ")]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _read(file: Path) -> dict[str, Any]:
    from kl_anon_core.settings.yaml_text import parse_yaml  # slow to import, and most runs have no file

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ValueError(f"it is larger than {MAX_FILE_BYTES >> 20} MiB")
        content = parse_yaml(data)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise KlAnonError(f"cannot read the settings file {file}: {cause}") from error
    if not isinstance(content, dict | None):
        raise KlAnonError(f"{file} must hold lines of the form 'name: value'")
    values: dict[str, Any] = {}
    for spelling, value in (content or {}).items():
        name = re.sub("[- ]", "_", str(spelling).lower().removeprefix("--"))
        if name in values:
            raise KlAnonError(f"{file} gives {name} twice")
        values[name] = value
    # An empty value unsets what can be unset, and leaves any other setting at its default.
    always_set = {name for name, field in Settings.model_fields.items() if field.default is not None}
    return {name: value for name, value in values.items() if value is not None or name not in always_set}


def _explained(fault: ErrorDetails) -> str:
    name = str(fault["loc"][0]).removesuffix("_")
    if fault["type"] == "extra_forbidden":
        alike = difflib.get_close_matches(name, Settings.model_fields, n=1)
        return f"unknown setting {name}" + (f"; did you mean {alike[0]}?" if alike else "")
    if fault["type"] in ("missing", "too_long"):  # which is about the items of a tuple
        return f"setting {name} has the wrong number of values. {Settings.model_fields[name].description}"
    given = f" (not {fault['input']!r:.40})" if isinstance(fault["input"], str | int | float) else ""
    return f"setting {name}: {fault['msg'].removeprefix('Value error, ')}{given}"
