"""A camera driver on Cyclone DDS, without ROS: python -m tests.ros.cyclone_driver"""

import os
import time
from dataclasses import dataclass

from cyclonedds.core import Policy, Qos
from cyclonedds.domain import DomainParticipant
from cyclonedds.idl import IdlStruct, annotations, types
from cyclonedds.pub import DataWriter
from cyclonedds.topic import Topic

WIDTH, HEIGHT = 320, 240


@dataclass
@annotations.final
class Image(IdlStruct, typename="sensor_msgs::msg::dds_::Image_"):
    sec: types.int32
    nanosec: types.uint32
    frame_id: str
    height: types.uint32
    width: types.uint32
    encoding: str
    is_bigendian: types.uint8
    step: types.uint32
    data: str  # on the wire the same as its bytes and a zero, and far quicker to pack


if __name__ == "__main__":
    participant = DomainParticipant(int(os.environ["ROS_DOMAIN_ID"]))
    qos = Qos(Policy.Reliability.Reliable(10**10), Policy.DataRepresentation(use_cdrv0_representation=True))
    writer = DataWriter(participant, Topic(participant, "rt/driver/image_raw", Image), qos)
    while True:
        writer.write(Image(0, 0, "driver", HEIGHT, WIDTH, "rgb8", 0, 3 * WIDTH, "a" * (3 * WIDTH * HEIGHT - 1)))
        time.sleep(0.1)
