"""An example consumer: warns of people ahead, using nothing but standard messages and cv_bridge.

ros2 run kl_anon_nodes adas_example --ros-args -r __ns:=/kl_anon/camera
"""

from contextlib import suppress

import rclpy
from cv_bridge import CvBridge
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray

_NEAR = 0.25  # a person's height as a share of the image's
_AHEAD = 0.2  # distance from the middle as a share of the image's width


class PeopleAhead(Node):
    def __init__(self) -> None:
        super().__init__("adas_example")
        self._bridge = CvBridge()
        self._size: tuple[int, int] | None = None
        self.create_subscription(Image, "image", self._take_image, 5)
        self.create_subscription(Detection2DArray, "detections/tracked", self._take_detections, 5)

    def _take_image(self, message: Image) -> None:
        image = self._bridge.imgmsg_to_cv2(message, "bgr8")
        self._size = image.shape[:2]
        self.get_logger().info(f"{image.shape[1]}x{image.shape[0]}, brightness {image.mean():.0f}", once=True)

    def _take_detections(self, message: Detection2DArray) -> None:
        if self._size is None:
            return
        height, width = self._size
        for detection in message.detections:
            box = detection.bbox
            is_ahead = abs(box.center.position.x / width - 0.5) < _AHEAD and box.size_y / height > _NEAR
            if is_ahead and detection.results[0].hypothesis.class_id == "person":
                self.get_logger().warning(f"Person {detection.id} is close ahead")


def main() -> None:
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(PeopleAhead())
