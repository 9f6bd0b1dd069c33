"""Anonymises V4L2 cameras, streams or video files as they run, and records them if `out` is given."""

from kl_anon_nodes import graph
from kl_anon_nodes.launching import CAMERA, COMMON, LIVE, describe, live_rows
from launch.launch_description import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(CAMERA | LIVE | COMMON, lambda values: live_rows(graph.live, values.pop("camera"), values))
