"""Turns a node's ROS parameters into its options and the core's settings, and describes them all."""

import re
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node

from kl_anon_core import KlAnonError, Settings, load_settings
from kl_anon_nodes.options import NAMES, Options

DEFAULTS: dict[str, Any] = {"fps": 2.0}
LIVE_DEFAULTS: dict[str, Any] = DEFAULTS | {"look_ahead": 0.5, "recheck": False}  # for latency, and for two cores
_OF_ROS = ("use_sim_time", "start_type_description_service", "qos_overrides.")


def read(node: Node, kind: type[Options]) -> tuple[Options, Settings]:
    """`node` has declared whatever it was given, so that a misspelt setting is an error and not ignored."""
    given = {
        name: parameter.value
        for name, parameter in node.get_parameters_by_prefix("").items()
        if not name.startswith(_OF_ROS)
    }
    try:
        options = kind(**{name: value for name, value in given.items() if name in kind.model_fields})
    except ValidationError as error:
        fault = error.errors()[0]
        raise KlAnonError(f"parameter {fault['loc'][0]}: {fault['msg']}") from None
    # Other nodes' options are no fault: one parameter file may serve the whole graph.
    chosen = {name: _as_setting(name, value) for name, value in given.items() if name not in NAMES}
    settings = load_settings(options.settings or None, **chosen)
    defaults = LIVE_DEFAULTS if options.live else DEFAULTS
    settings = settings.model_copy(
        update={name: defaults[name] for name in defaults.keys() - settings.model_fields_set}
    )
    for name in given:
        node.undeclare_parameter(name)
    _declare(node, options)
    _declare(node, settings)
    return options, settings


def _as_setting(name: str, value: Any) -> Any:
    """ROS reads yes and no as booleans, and has no null. A launch argument is text."""
    field = Settings.model_fields.get(name)
    if field and isinstance(value, bool) and "yes" in get_args(field.annotation):
        return "yes" if value else "no"
    if field and get_origin(field.annotation) is dict and isinstance(value, str):  # CAMERA=VALUE CAMERA=VALUE
        return re.split(r"\s+(?=\S+=)", value.strip())
    return None if name == "fps" and value in (0, "0", "0.0") else value


def _declare(node: Node, section: BaseModel) -> None:
    for name, value in section.model_dump(mode="json").items():
        description = type(section).model_fields[name].description or ""
        descriptor = ParameterDescriptor(description=description, read_only=True, dynamic_typing=True)
        shown = [f"{key}={item}" for key, item in value.items()] if isinstance(value, dict) else value
        node.declare_parameter(name, shown, descriptor, ignore_override=True)
