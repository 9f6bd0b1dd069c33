"""What all groups of settings share."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidatorFunctionWrapHandler, WrapValidator

Value = TypeVar("Value")


def _per_camera(given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Flags and ROS parameters have no mappings, so they give CAMERA=VALUE. A value alone is for all cameras."""
    if not isinstance(given, Mapping):
        items = given if isinstance(given, list | tuple) else [given]
        if len(items) > 1 and not any(isinstance(item, str) and "=" in item for item in items):
            items = [items]
        pairs = [item.rsplit("=", 1) if isinstance(item, str) and "=" in item else ["*", item] for item in items]
        given = {camera.strip(): value for camera, value in pairs}
        if len(given) < len(pairs):
            raise ValueError("name each camera once, and join its regions with +")
    try:
        return validate({camera: _as_regions(value) for camera, value in given.items()})
    except (TypeError, OverflowError):
        raise ValueError("write each as CAMERA=VALUE") from None


def _as_regions(value: Any) -> Any:
    """One region needs no list round it, and the regions in a list may each be text."""
    if not isinstance(value, list | tuple) or not value:
        return value
    items = [item.split(",") if isinstance(item, str) and "," in item else item for item in value]
    return items if isinstance(items[0], list | tuple) else [items]


PerCamera = Annotated[dict[str, Value], WrapValidator(_per_camera)]
Share = Annotated[float, Field(ge=0, le=1)]


def for_camera[Value](values: dict[str, Value], stream: str, default: Value) -> Value:
    """A camera's own value, or else that of the topic or folder which holds it, or else the one given for `*`."""
    holders = [name for name in values if stream == name or stream.startswith((f"{name}.", f"{name}[", f"{name}/"))]
    return values[max(holders, key=len)] if holders else values.get("*", default)


class Section(BaseModel):
    """A field's docstring is its help text."""

    # Only `Settings` is ever validated, so the groups' own validators need not be built.
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True, defer_build=True
    )
