"""The live graph for a small computer: one process, the fast profile, and a recording in JPEG."""

from kl_anon_nodes import graph
from kl_anon_nodes.launching import CAMERA, COMMON, LIVE, describe, live_rows
from launch.launch_description import LaunchDescription

DEFAULTS = {"out": None, "one_process": "true", "profile": "fast", "jpeg": "true"}
ARGUMENTS = {
    name: (DEFAULTS.get(name, default), read, description)
    for name, (default, read, description) in (CAMERA | LIVE | COMMON).items()
}


def generate_launch_description() -> LaunchDescription:
    return describe(ARGUMENTS, lambda values: live_rows(graph.live, values.pop("camera"), values))
