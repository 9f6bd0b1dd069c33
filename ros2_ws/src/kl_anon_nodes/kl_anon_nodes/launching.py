"""Makes launch descriptions from the rows of a graph."""

import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown, TimerAction
from launch.launch_context import LaunchContext
from launch.launch_description import LaunchDescription
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from kl_anon_nodes import graph

_MAX_PLAYBACK_RESTARTS = 5  # more outlasts more crashes, but reports a broken detector later
_RESPAWN_DELAY = 1.0  # seconds; shorter loses fewer frames, but makes a crash loop cost more
_SECONDS_TO_FINISH = "60"  # after Ctrl-C, before launch uses force


def _switch(text: str) -> bool:
    if text.lower() not in ("true", "false"):
        raise ValueError(f"{text} is neither true nor false")
    return text.lower() == "true"


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


# Name: default, how to read it, description. An empty value leaves the choice to the node or the settings file.
Argument = tuple[str | None, Callable[[str], Any], str]
COMMON: dict[str, Argument] = {
    "settings": ("", str, "A YAML file of settings, as for kl-anon run"),
    "profile": ("", str, "auto, fast, grounded or paper"),
    "fps": ("", float, "Frames a second to keep of each camera: 2 unless set, and 0 for all"),
    "look_ahead": ("", float, "Seconds that a frame waits for later sightings: 0.5 live and 2 in playback unless set"),
    "overlay": ("", _switch, "Also publish the anonymised image with the detections drawn on it"),
    "one_process": ("false", _switch, "Run all nodes in one process, which needs less memory"),
}
LIVE: dict[str, Argument] = {
    "out": ("", str, "Record into a new folder inside this one"),
    "topics": ("", _names, "Other topics to record, such as /fix,/imu"),
    "jpeg": ("", _switch, "Record uncompressed images as JPEG"),
    "split_seconds": ("", float, "The length of each file of the bag"),
    "min_free_mb": ("", float, "Stop recording when the disk has less room than this"),
    "share": ("false", _switch, "Repeat the anonymised topics on the network, under /anonymised"),
}
CAMERA: dict[str, Argument] = {
    "camera": ("/dev/video0", str, "A V4L2 device, URL or video file; or 'NAME=INPUT NAME=INPUT' for several"),
    "capture_options": ("", _names, "For FFmpeg, such as video_size=1920x1080,input_format=mjpeg"),
    "calibration": ("", str, "A YAML file written by camera_calibration; {camera} stands for the camera's name"),
    "loop": ("", _switch, "Play a video file again and again"),
}


def live_rows(
    make: Callable[..., list[graph.ProcessSpec]], cameras: str, values: dict[str, Any]
) -> list[graph.ProcessSpec]:
    named, share = graph.cameras_in(cameras), values.pop("share")
    return make(named, values) + [graph.gateway(named)] * share


def describe(
    arguments: dict[str, Argument], make_rows: Callable[[dict[str, Any]], list[graph.ProcessSpec]]
) -> LaunchDescription:
    def start(context: LaunchContext) -> list[Node]:
        given = dict(context.launch_configurations)
        # Launch would ignore it, and a setting that is ignored may be a mask that is missing.
        is_included = not any(word.endswith(Path(context.locals.current_launch_file_path).name) for word in sys.argv)
        if not is_included and (unknown := {word.partition(":=")[0] for word in context.argv} - arguments.keys()):
            raise ValueError(f"{min(unknown)} is no argument of this file; other settings go into settings:=FILE")
        values = {name: read(given[name]) for name, (_, read, _) in arguments.items() if given[name]}
        is_together = values.pop("one_process")
        rows = graph.together(make_rows(values)) if is_together else make_rows(values)
        return [*map(_Supervisor(rows).node, rows)]

    declared = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, _, description) in arguments.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])


class _Supervisor:
    """Starts a crashed node again. Launch's `respawn` would also restart one that has finished or is set up wrongly."""

    def __init__(self, rows: list[graph.ProcessSpec]) -> None:
        self._is_live = all(row.respawn for row in rows)
        self._restarts: Counter[str] = Counter()
        self._last = ("together", "camera", "intake") if self._is_live else ("together", "recorder")
        self._running = {row.name for row in rows if row.executable in self._last}  # the launch ends with these

    def node(self, row: graph.ProcessSpec) -> Node:
        return Node(
            package="kl_anon_nodes",
            executable=row.executable,
            name=None if row.arguments else row.name,  # a name would be given to every node of the process
            parameters=[{name: _typed(value) for name, value in row.parameters.items()}] if row.parameters else [],
            arguments=list(row.arguments),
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
