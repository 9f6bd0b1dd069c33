"""Reads the installed launch files. The wheels of Jazzy lack `launch`, so its actions are mocks."""

import runpy
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

from ament_index_python import get_package_share_directory

LAUNCH = "launch", "launch.actions", "launch.launch_context", "launch.launch_description"
LAUNCH_ROS = "launch_ros", "launch_ros.actions", "launch_ros.parameter_descriptions"


def rows_of(command):
    """The processes that a `ros2 launch` command would start."""
    _, name, *arguments = [word for word in shlex.split(command)[2:] if word != "--noninteractive"]
    return _rows(name, dict(argument.split(":=") for argument in arguments), [name, *arguments])


def included(name, **arguments):
    """Those that the file starts when another includes it."""
    return _rows(f"{name}.launch.py", {key: str(value) for key, value in arguments.items()}, ["vehicle.launch.py"])


def _rows(name, arguments, argv):
    file = Path(get_package_share_directory("kl_anon_nodes"), "launch", name)
    with patch.dict(sys.modules, {one: MagicMock() for one in (*LAUNCH, *LAUNCH_ROS)}), patch("sys.argv", argv):
        runpy.run_path(str(file))["generate_launch_description"]()
        launching = sys.modules["kl_anon_nodes.launching"]
        launching._Supervisor.node = lambda _, row: row
        values = {call.args[0]: call.kwargs["default_value"] for call in launching.DeclareLaunchArgument.call_args_list}
        values |= arguments
        assert None not in values.values(), "a required argument is missing"
        here = SimpleNamespace(current_launch_file_path=str(file))
        context = SimpleNamespace(launch_configurations=values, argv=argv[1:], locals=here)
        return launching.OpaqueFunction.call_args.kwargs["function"](context)
