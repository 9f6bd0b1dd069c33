"""The live graph for a small computer: one process, the fast profile, and a recording in JPEG."""

from kl_anon_nodes.launching import CAMERA, LIVE, camera_rows, describe
from launch.launch_description import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(camera_rows, CAMERA + LIVE, out=None, one_process="true", profile="fast", jpeg="true")
