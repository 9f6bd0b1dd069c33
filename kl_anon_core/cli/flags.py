"""Makes a flag of every setting."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from kl_anon_core.settings import Settings, load_settings
from kl_anon_core.settings.loading import SECTIONS


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="a YAML file of settings, which flags override")
    for section in SECTIONS:
        group = parser.add_argument_group(section.__doc__)
        for name, field in section.model_fields.items():
            options: dict[str, Any] = {"metavar": "VALUE"}
            if field.annotation is bool:
                options = {"action": argparse.BooleanOptionalAction}
            elif isinstance(field.default, tuple | Mapping):
                options |= {"nargs": "+", "action": "extend"}
            elif get_origin(field.annotation) is Literal:
                options["metavar"] = "|".join(map(str, get_args(field.annotation)))
            default = ", ".join(map(str, field.default)) if isinstance(field.default, tuple) else field.default
            text = f"{field.description}" + (f" Default: {default}." if default else "")
            flag = "--" + name.removesuffix("_").replace("_", "-")  # from is a keyword in Python
            group.add_argument(flag, dest=name, default=argparse.SUPPRESS, help=text.replace("%", "%%"), **options)


def settings_from(arguments: argparse.Namespace, **overrides: Any) -> Settings:
    given = {name: value for name, value in vars(arguments).items() if name in Settings.model_fields}
    return load_settings(arguments.config, **given | overrides)
