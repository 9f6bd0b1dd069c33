"""Anonymises the image topics of a stack that is running already."""

from kl_anon_nodes.launching import LIVE, attach_rows, describe
from launch.launch_description import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(attach_rows, ("topic", *LIVE), topic=None)
