"""The ROS commands of the manual and the containers. The wheels of Jazzy lack `launch`, so its actions are mocks."""

import json
import runpy
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pytest
from ament_index_python import get_package_prefix, get_package_share_directory
from kl_anon_nodes import options

from kl_anon_core import Settings, demo
from tests.product.manual import starting_with
from tests.product.reader import parse_benchmark

LAUNCH = "launch", "launch.actions", "launch.launch_context", "launch.launch_description"
LAUNCH_ROS = "launch_ros", "launch_ros.actions", "launch_ros.parameter_descriptions"
LAUNCHES = starting_with(("ros2 launch kl_anon_nodes", "ros2 launch --noninteractive kl_anon_nodes"))


def rows_of(command):
    """The processes that the installed launch file would start."""
    package, name, *arguments = [word for word in shlex.split(command)[2:] if word != "--noninteractive"]
    file = Path(get_package_share_directory(package), "launch", name)
    with patch.dict(sys.modules, {one: MagicMock() for one in (*LAUNCH, *LAUNCH_ROS)}), patch("sys.argv", [name]):
        runpy.run_path(str(file))["generate_launch_description"]()
        launching = sys.modules["kl_anon_nodes.launching"]
        launching._Supervisor.node = lambda _, row: row
        values = {call.args[0]: call.kwargs["default_value"] for call in launching.DeclareLaunchArgument.call_args_list}
        values |= dict(argument.split(":=") for argument in arguments)
        assert None not in values.values(), "a required argument is missing"
        here = SimpleNamespace(current_launch_file_path=str(file))
        context = SimpleNamespace(launch_configurations=values, argv=arguments, locals=here)
        return launching.OpaqueFunction.call_args.kwargs["function"](context)


@pytest.mark.parametrize("command", LAUNCHES)
def test_a_launch_file_takes_its_documented_arguments(command):
    first = rows_of(command)[0]
    parameters = first.parameters or json.loads(*first.arguments)[0]["parameters"]
    assert parameters and parameters.keys() <= options.NAMES | Settings.model_fields.keys()


def test_a_misspelt_argument_would_fail():
    with pytest.raises(ValueError, match="no argument"):
        rows_of("ros2 launch kl_anon_nodes live.launch.py overlays:=true")


def test_the_documented_playback_writes_its_bag(ros, tmp_path, monkeypatch):
    """The others need a camera."""
    monkeypatch.chdir(tmp_path)
    demo.write_sample_bag(Path("ride_01"), 1)
    [command] = starting_with("ros2 launch kl_anon_nodes playback")
    ros.start(*rows_of(command))
    ros.until_exit()
    assert json.loads(Path("anonymised/qc_summary_report.json").read_text())["counts"]["masks"] >= 3
    assert Path("anonymised/ride_01/metadata.yaml").is_file()


@pytest.mark.parametrize("command", starting_with("ros2 run "))
def test_a_documented_executable_is_installed(command):
    """The example needs cv_bridge, which the wheels lack too."""
    package, executable = command.split()[2:4]
    assert Path(get_package_prefix(package), "lib", package, executable).is_file()


@pytest.mark.parametrize("command", starting_with("python -m benchmarks.live "))
def test_the_live_benchmark_takes_its_documented_arguments(command):
    parse_benchmark(command)
