"""Takes a bag through the nodes, writes its anonymised copy and the report, and exits."""

from kl_anon_nodes import graph
from kl_anon_nodes.launching import COMMON, Argument, describe
from launch.launch_description import LaunchDescription

ARGUMENTS: dict[str, Argument] = {
    "bag": (None, str, "The bag or video to anonymise"),
    "out": (None, str, "A new or empty folder for the output"),
    "speed": ("", float, "Play at most this many times as fast as it was recorded"),
}


def generate_launch_description() -> LaunchDescription:
    return describe(ARGUMENTS | COMMON, lambda values: graph.playback(values.pop("bag"), values.pop("out"), values))
