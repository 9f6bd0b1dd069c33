"""Makes launch descriptions from the rows of a graph. Launch's Python may lack the core, so this does not import it."""

import difflib
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from ament_index_python import get_package_prefix
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown, TimerAction
from launch.launch_context import LaunchContext
from launch.launch_description import LaunchDescription
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from kl_anon_nodes import graph

_PACKAGE = "kl_anon_nodes"
_MAX_PLAYBACK_RESTARTS = 5  # more outlasts more crashes, but reports a broken detector later
_RESPAWN_DELAY = 1.0  # seconds; shorter loses fewer frames, but makes a crash loop cost more
_SECONDS_TO_FINISH = "60"  # after Ctrl-C, before launch uses force
_MISSPELT = 0.9  # likeness to a name; lower catches more slips, and more of an including file's own arguments

# Every other parameter and setting is an argument of all launch files.
PLAYBACK = "bag", "out", "speed"
LIVE = "out", "record", "topics", "jpeg", "split_seconds", "min_free_mb", "share", "prefix", "autostart"
CAMERA = "camera", "capture_options", "calibration", "loop"
_WIRING = {"live", "recorded", "cameras", "input"}  # which a graph sets
_SPECIFIC = {*PLAYBACK, *LIVE, *CAMERA, "topic", *_WIRING}
_NOT_IN_FILES = {"bag", "out", "camera", "topic", "share", "one_process", *_WIRING}
_OF_LAUNCH = {
    "camera": "A V4L2 device (/dev/video0 unless set), URL or video file; or 'NAME=INPUT NAME=INPUT' for several",
    "topic": "An image or video topic; or 'NAME=TOPIC NAME=TOPIC' for several",
    "share": "Repeat the anonymised topics on the network, under /anonymised",
    "one_process": "Run all nodes in one process, which needs less memory and processor time",
    "namespace": f"The namespace of the nodes and their topics; {graph.NAMESPACE} unless set",
    "params_file": "A ROS parameter file, such as a copy of config/params.yaml. Launch arguments override it.",
    "use_sim_time": "Take rates and the bag's times from /clock",
    "log_level": "debug, info, warn, error or fatal",
}
Rows = list[graph.ProcessSpec]


def playback_rows(values: dict[str, str]) -> Rows:
    return graph.playback(values.pop("bag"), values.pop("out"), values)


def camera_rows(values: dict[str, str]) -> Rows:
    return _live_rows(graph.live, values.pop("camera", "/dev/video0"), values)


def attach_rows(values: dict[str, str]) -> Rows:
    return _live_rows(graph.attach, values.pop("topic"), values)


def _live_rows(make: Callable[..., Rows], cameras: str, values: dict[str, str]) -> Rows:
    named, share = graph.cameras_in(cameras), _pop_switch(values, "share")
    return make(named, values) + [graph.gateway(named, values)] * share


def describe(
    make_rows: Callable[[dict[str, str]], Rows], own: Iterable[str], **defaults: str | None
) -> LaunchDescription:
    """An argument whose default is None is required. An empty one is left to the node or the settings file."""
    program = Path(get_package_prefix(_PACKAGE), "lib", _PACKAGE, "list_parameters")
    described = json.loads(subprocess.check_output(program)) | _OF_LAUNCH
    names = [*own, *(name for name in described if name not in _SPECIFIC)]

    def start(context: LaunchContext) -> list[Node]:
        _refuse_unknown(context, names)
        given = {name: value for name in names if (value := context.launch_configurations[name])}
        in_file = _names_in(given["params_file"]) if "params_file" in given else set()
        unset = {name: value for name, value in defaults.items() if value and name not in in_file}
        rows = _rows(make_rows, unset | given)
        return [*map(_Supervisor(rows).node, rows)]

    required = {name for name, value in defaults.items() if value is None}
    described |= {name: f"{described[name]} Here {value} unless set." for name, value in defaults.items() if value}
    declared = [
        DeclareLaunchArgument(name, default_value=None if name in required else "", description=described[name])
        for name in names
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])


def _rows(make_rows: Callable[[dict[str, Any]], Rows], values: dict[str, Any]) -> Rows:
    is_together, namespace = _pop_switch(values, "one_process"), values.pop("namespace", "")
    flags = {"--params-file": values.pop("params_file", ""), "--log-level": values.pop("log_level", "")}
    ros_arguments = tuple(word for flag, value in flags.items() if value for word in (flag, value))
    if "use_sim_time" in values:
        values["use_sim_time"] = _pop_switch(values, "use_sim_time")
    rows = graph.together(make_rows(values)) if is_together else make_rows(values)
    return [replace(row, namespace=namespace, ros_arguments=ros_arguments) for row in rows]


def _names_in(params_file: str) -> set[str]:
    def names(section: Any) -> set[str]:
        inner = section if isinstance(section, dict) else {}
        return {*(inner.get("ros__parameters") or ())}.union(*map(names, inner.values()))

    found = names(yaml.safe_load(Path(params_file).read_bytes()))
    if refused := found & _NOT_IN_FILES:
        raise ValueError(f"{params_file} sets {min(refused)}, which is for the launch file and its arguments to set")
    return found


def _refuse_unknown(context: LaunchContext, names: list[str]) -> None:
    """Launch would ignore it, and a setting that is ignored may be a mask that is missing."""
    is_included = not any(word.endswith(Path(context.locals.current_launch_file_path).name) for word in sys.argv)
    if not is_included and (unknown := {word.partition(":=")[0] for word in context.argv} - {*names}):
        raise ValueError(f"{min(unknown)} is no argument of this file; --show-args lists them")
    # An including file's own arguments arrive as ours do, so only one that is all but ours can be told for a slip.
    for name in context.launch_configurations.keys() - {*names, *_SPECIFIC}:
        if name.startswith("qos_overrides"):
            raise ValueError(f"{name} belongs into params_file")
        if alike := difflib.get_close_matches(name.lower().replace("-", "_"), names, 1, _MISSPELT):
            raise ValueError(f"{name} is no argument of this file; did you mean {alike[0]}?")


def _pop_switch(values: dict[str, str], name: str) -> bool:
    if (text := values.pop(name, "false").lower()) not in ("true", "false"):
        raise ValueError(f"{name} is {text}, which is neither true nor false")
    return text == "true"


class _Supervisor:
    """Starts a crashed node again. Launch's `respawn` would also restart one that has finished or is set up wrongly."""

    def __init__(self, rows: list[graph.ProcessSpec]) -> None:
        self._is_live = all(row.respawn for row in rows)
        self._restarts: Counter[str] = Counter()
        self._last = ("together", "camera", "intake") if self._is_live else ("together", "recorder")
        self._running = {row.name for row in rows if row.executable in self._last}  # the launch ends with these

    def node(self, row: graph.ProcessSpec) -> Node:
        return Node(
            package=_PACKAGE,
            executable=row.executable,
            name=None if row.arguments else row.name,  # a name would be given to every node of the process
            parameters=[{name: _typed(value) for name, value in row.parameters.items()}] if row.parameters else [],
            namespace=row.namespace or None,
            arguments=list(row.arguments),
            ros_arguments=list(row.ros_arguments) or None,
            output="screen",
            sigterm_timeout=_SECONDS_TO_FINISH,
            on_exit=lambda event, context: self._on_exit(row, event.returncode, context),
        )

    def _on_exit(self, row: graph.ProcessSpec, status: int, context: LaunchContext) -> Any:
        if context.is_shutdown:
            return None
        if status in graph.FINISHED and row.executable in self._last:
            self._running.discard(row.name)
            return None if self._running else Shutdown(reason="the input has ended")
        if status in graph.FINISHED and not self._is_live:
            return None
        self._restarts[row.name] += 1
        is_hopeless = not self._is_live and self._restarts[row.name] > _MAX_PLAYBACK_RESTARTS
        if status == graph.USER_ERROR or not row.respawn or is_hopeless:
            raise RuntimeError(f"the {row.name} node has failed; its message is above")
        return TimerAction(period=_RESPAWN_DELAY, actions=[self.node(row)])


def _typed(value: Any) -> ParameterValue:
    """Launch would read a folder named 2024 as a number."""
    return ParameterValue(value, value_type=list[str] if isinstance(value, list) else type(value))
