"""What a bag says about a topic."""

import re
from dataclasses import dataclass

Buffer = bytes | memoryview

SENSOR_PACKETS = re.compile(r"(ouster|velodyne|hesai|pandar|livox|rslidar|nebula|event_camera)\w*/")
_TRANSIENT_LOCAL = re.compile(r"durability: *(1|transient_local)\b")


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
    is_latching: bool = False  # ROS 1's flag

    @property
    def is_static(self) -> bool:
        return self.name.rpartition("/")[2] == "tf_static"

    @property
    def is_latched(self) -> bool:
        """Whether late subscribers get what has been published. Older bags do not record the QoS."""
        return self.is_latching or self.is_static or bool(_TRANSIENT_LOCAL.search(self.qos))

    @property
    def is_sensor(self) -> bool:
        return self.type.startswith("sensor_msgs/") or bool(SENSOR_PACKETS.match(self.type))
