"""A camera driver in a process of its own, with the shell's DDS set-up: python -m tests.ros.driver WIDTH HEIGHT"""

import sys

import numpy as np
import rclpy
from kl_anon_nodes.pictures import rgb_image
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image
from std_msgs.msg import Header

if __name__ == "__main__":
    width, height = map(int, sys.argv[1:])
    rclpy.init()
    node, image = rclpy.create_node("driver"), rgb_image(np.zeros((height, width, 3), np.uint8), Header())
    publisher = node.create_publisher(Image, "/driver/image_raw", qos_profile_sensor_data)
    node.create_timer(0.05, lambda: publisher.publish(image))
    rclpy.spin(node)
