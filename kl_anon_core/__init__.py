"""Hides faces, heads and number plates in recordings. The public API is described in docs/python.md."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kl_anon_core.version import __version__ as __version__

if TYPE_CHECKING:
    from kl_anon_core.arrays import anonymise_frames, anonymise_image
    from kl_anon_core.errors import KlAnonError
    from kl_anon_core.pipeline import Pipeline
    from kl_anon_core.run import anonymise
    from kl_anon_core.settings import Settings, load_settings
    from kl_anon_core.startup import quick_start

__all__ = [
    "KlAnonError",
    "Pipeline",
    "Settings",
    "anonymise",
    "anonymise_frames",
    "anonymise_image",
    "load_settings",
    "quick_start",
]

# These libraries read their switches on import, and would otherwise call home.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    YOLO_AUTOINSTALL="false",
)


def __getattr__(name: str) -> Any:
    """Imports on first use, and the lightest modules first, so that `kl-anon --help` is quick."""
    if name in __all__:
        for home in "errors", "startup", "settings", "pipeline", "arrays", "run":
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
