"""What all groups of settings share."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Value = TypeVar("Value")


def _split_pairs(given: Any) -> Any:
    """Flags and ROS parameters have no mappings, so they give a list of CAMERA=VALUE."""
    if not isinstance(given, list):
        return given
    if not all(isinstance(pair, str) and "=" in pair for pair in given):
        raise ValueError("write each as CAMERA=VALUE")
    pairs = [pair.rsplit("=", 1) for pair in given]
    if len(dict(pairs)) < len(pairs):
        raise ValueError("name each camera once")
    return dict(pairs)


PerCamera = Annotated[dict[str, Value], BeforeValidator(_split_pairs)]
Share = Annotated[float, Field(ge=0, le=1)]


def for_camera(values: dict[str, Value], stream: str, default: Value) -> Value:
    """A camera's own value, or else that of the topic or folder which holds it, or else the one given for `*`."""
    holders = [name for name in values if stream == name or stream.startswith((f"{name}.", f"{name}[", f"{name}/"))]
    return values[max(holders, key=len)] if holders else values.get("*", default)


class Section(BaseModel):
    """A field's docstring is its help text."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)
