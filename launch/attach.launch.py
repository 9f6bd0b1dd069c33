"""Anonymises the image topics of a stack that is running already."""

from kl_anon_nodes import graph
from kl_anon_nodes.launching import COMMON, LIVE, Argument, describe, live_rows
from launch.launch_description import LaunchDescription

ARGUMENTS: dict[str, Argument] = {
    "topic": (None, str, "An Image or CompressedImage topic; or 'NAME=TOPIC NAME=TOPIC' for several"),
}


def generate_launch_description() -> LaunchDescription:
    return describe(ARGUMENTS | LIVE | COMMON, lambda values: live_rows(graph.attach, values.pop("topic"), values))
