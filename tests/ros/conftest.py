"""These tests need the environment that tests/ros/run makes, and are not collected without it."""

import os

import pytest

collect_ignore_glob = [] if os.environ.get("KL_ANON_ROS_TESTS") else ["*"]


@pytest.fixture
def ros(tmp_path):
    from tests.ros.harness import Ros

    with Ros(tmp_path / "logs") as running:
        yield running
        print(running.logs())  # shown if the test has failed
