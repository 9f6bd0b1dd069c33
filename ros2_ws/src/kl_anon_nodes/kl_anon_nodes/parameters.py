"""Turns a node's ROS parameters into its options, the core's settings and QoS, and describes them all."""

import re
from collections.abc import Collection, Mapping
from typing import Any, get_args, get_origin

import rclpy.qos
from pydantic import BaseModel, ValidationError
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from rclpy.qos import QoSPolicyKind
from rclpy.qos_overriding_options import QoSOverridingOptions

from kl_anon_core import KlAnonError, Settings, load_settings
from kl_anon_nodes.options import NAMES, Options

DEFAULTS: dict[str, Any] = {"fps": 2.0}
LIVE_DEFAULTS: dict[str, Any] = DEFAULTS | {"look_ahead": 0.5, "recheck": False}  # for latency, and for two cores
_QOS = "qos_overrides"
_OF_ROS = ("use_sim_time", "start_type_description_service", f"{_QOS}.")


def read(node: Node, kind: type[Options], adjustable: Collection[str]) -> tuple[Options, Settings]:
    """`node` has declared whatever it was given, so that a misspelt setting is an error and not ignored."""
    for name, parameter in node.get_parameters_by_prefix(_QOS).items():
        _check_qos(name, parameter.value)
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
    if options.max_age and not options.live:
        raise KlAnonError("parameter max_age: playback drops no frame")
    if 0 < options.max_age <= settings.look_ahead:
        raise KlAnonError(f"parameter max_age: every frame waits longer, as look_ahead is {settings.look_ahead:g} s")
    for name in given:
        node.undeclare_parameter(name)
    _declare(node, options, ())
    _declare(node, settings, adjustable if options.live else ())
    return options, settings


def changed(settings: Settings, values: Mapping[str, Any]) -> Settings:
    return load_settings(**settings.model_dump() | {name: _as_setting(name, value) for name, value in values.items()})


def qos_options(node: Node, topic: str, entity: str) -> QoSOverridingOptions:
    """The policies that parameters override for a `publisher` or `subscription`."""
    given = node.get_parameters_by_prefix(f"{_QOS}.{node.resolve_topic_name(topic)}.{entity}")
    return QoSOverridingOptions([QoSPolicyKind[policy.upper()] for policy in given])


def _check_qos(name: str, value: Any) -> None:
    """A topic is opened with its first frame, which would be late to learn of a mistake."""
    parts = re.fullmatch(r"/[\w/]+\.(?:publisher|subscription)\.(\w+)", name)
    if not parts or parts[1].upper() not in QoSPolicyKind.__members__:
        raise KlAnonError(f"parameter {_QOS}.{name}: write {_QOS}./TOPIC.publisher.POLICY, or subscription")
    if "/_private/" in name:
        raise KlAnonError(f"parameter {_QOS}.{name}: the links between the stages keep their QoS")
    policies = getattr(rclpy.qos, f"{parts[1].title()}Policy", None)
    if not (str(value).upper() in policies.__members__ if policies else isinstance(value, int) and value >= 0):
        raise KlAnonError(f"parameter {_QOS}.{name}: {value} is no value of this policy")


def _as_setting(name: str, value: Any) -> Any:
    """ROS reads yes and no as booleans, and has no null. A launch argument is text."""
    field = Settings.model_fields.get(name)
    if field and isinstance(value, bool) and "yes" in get_args(field.annotation):
        return "yes" if value else "no"
    if field and get_origin(field.annotation) is dict and isinstance(value, str):  # CAMERA=VALUE CAMERA=VALUE
        return re.split(r"\s+(?=\S+=)", value.strip())
    return None if name == "fps" and value in (0, "0", "0.0") else value


def _declare(node: Node, section: BaseModel, adjustable: Collection[str]) -> None:
    for name, value in section.model_dump(mode="json").items():
        description = type(section).model_fields[name].description or ""
        descriptor = ParameterDescriptor(description=description, read_only=name not in adjustable, dynamic_typing=True)
        shown = [f"{key}={item}" for key, item in value.items()] if isinstance(value, dict) else value
        shown = 0.0 if name == "fps" and value is None else shown
        node.declare_parameter(name, shown, descriptor, ignore_override=True)
