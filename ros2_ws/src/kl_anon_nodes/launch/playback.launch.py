"""Takes a bag through the nodes, writes its anonymised copy and the report, and exits."""

from kl_anon_nodes.launching import PLAYBACK, describe, playback_rows
from launch.launch_description import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(playback_rows, PLAYBACK, bag=None, out=None)
