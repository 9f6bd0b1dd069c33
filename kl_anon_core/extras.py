"""The optional parts of the install."""

from importlib.util import find_spec

from kl_anon_core.errors import KlAnonError

_MODULES = {
    "grounded": ("torch", "torchvision", "transformers", "timm"),
    "train": ("torch", "transformers", "nncf"),
    "ultralytics": ("torch", "ultralytics"),
    "ray": ("ray",),
}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def install_line(extra: str) -> str:
    return f"pip install 'kl-anon[{extra}]'"


def require(extra: str, purpose: str) -> None:
    if not has_extra(extra):
        raise KlAnonError(f"{purpose} needs the extra {extra}: {install_line(extra)}")
