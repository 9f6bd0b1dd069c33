"""Anonymises V4L2 cameras, streams or video files as they run, and records them if `out` is given."""

from kl_anon_nodes.launching import CAMERA, LIVE, camera_rows, describe
from launch.launch_description import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(camera_rows, CAMERA + LIVE)
