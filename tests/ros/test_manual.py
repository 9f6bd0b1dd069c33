"""The ROS commands of the manual and the containers."""

import json
from pathlib import Path

import pytest
from ament_index_python import get_package_prefix
from kl_anon_nodes import options

from kl_anon_core import Settings, demo
from tests.product.manual import starting_with
from tests.product.reader import parse_benchmark
from tests.ros.launch_files import rows_of

LAUNCHES = starting_with(("ros2 launch kl_anon_nodes", "ros2 launch --noninteractive kl_anon_nodes"))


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
