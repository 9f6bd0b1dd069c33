"""What a bag says about a topic."""

from dataclasses import dataclass

Buffer = bytes | memoryview


@dataclass(frozen=True)
class Topic:
    """All that is needed to make sense of a topic's messages."""

    name: str
    type: str  # as the bag spells it, with or without /msg/
    definition: bytes = b""
    definition_encoding: str = "ros2msg"  # ros2msg, ros2idl, ros1msg, protobuf, jsonschema and so on
    serialization: str = "cdr"  # cdr, ros1, protobuf, json and so on
    qos: str = ""  # rosbag2's offered_qos_profiles, as YAML
    type_hash: str = ""
