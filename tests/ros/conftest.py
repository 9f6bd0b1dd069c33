"""These tests need the environment that tests/ros/run makes, and are not collected without it."""

import os

import pytest

collect_ignore_glob = [] if os.environ.get("KL_ANON_ROS_TESTS") else ["*"]


def _running(logs, stand_in):
    from tests.ros.harness import Ros

    with Ros(logs, stand_in) as running:
        yield running
        print(running.logs())  # shown if the test has failed


@pytest.fixture
def ros(tmp_path):
    yield from _running(tmp_path / "logs", stand_in=False)


@pytest.fixture
def quick(tmp_path):
    """As `ros`, with the colour detector in place of the finder."""
    yield from _running(tmp_path / "logs", stand_in=True)
