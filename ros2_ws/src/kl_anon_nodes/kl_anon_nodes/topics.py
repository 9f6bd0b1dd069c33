"""Every topic's name, type and QoS."""

from dataclasses import dataclass

from kl_anon_msgs.msg import FrameFindings, RawFrame, RedactedFrame, Ticket, Verdict
from rclpy.qos import HistoryPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from vision_msgs.msg import Detection2DArray

# The sources bound what is on its way, so the links between stages need never drop a message.
LINK_QOS = QoSProfile(history=HistoryPolicy.KEEP_ALL)
OUTPUT_QOS = QoSProfile(depth=10)


@dataclass(frozen=True)
class Channel:
    name: str
    type: type


# The underscore hides these from `ros2 topic list` and from `ros2 bag record --all`.
RAW = Channel("_private/raw", RawFrame)
DETECTED = Channel("_private/detected", FrameFindings)
CONTAINED = Channel("_private/contained", FrameFindings)
TRACKED = Channel("_private/tracked", FrameFindings)
REDACTED = Channel("_private/redacted", RedactedFrame)
AUDITED = Channel("_private/audited", RedactedFrame)
RECEIPTS = Channel("_private/receipts", Ticket)

# In each camera's namespace.
IMAGE = Channel("image", Image)
COMPRESSED = Channel("image/compressed", CompressedImage)
CAMERA_INFO = Channel("camera_info", CameraInfo)
OVERLAY = Channel("overlay", Image)
VERDICT = Channel("verdict", Verdict)
DETECTIONS = {
    DETECTED: Channel("detections/detected", Detection2DArray),
    CONTAINED: Channel("detections/contained", Detection2DArray),
    TRACKED: Channel("detections/tracked", Detection2DArray),
}
OUTPUTS = (IMAGE, COMPRESSED, CAMERA_INFO, OVERLAY, VERDICT, *DETECTIONS.values())


def camera_info_of(topic: str) -> str:
    """Where image_transport puts the CameraInfo of an image topic."""
    return f"{topic.removesuffix('/compressed').rpartition('/')[0]}/camera_info"
