"""Every topic's name, type and QoS."""

import re
from dataclasses import dataclass
from typing import Any

from kl_anon_msgs.msg import FrameFindings, RawFrame, RedactedFrame, Ticket, Verdict
from rclpy.qos import HistoryPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from vision_msgs.msg import Detection2DArray

_TRANSPORT = re.compile(r"/(compressed|ffmpeg|foxglove)$")
OUTPUT_DEPTH = 10
RECORDER_BACKLOG = 60  # messages that the auditor keeps for a live recorder whose process is paused


@dataclass(frozen=True)
class TopicSpec:
    name: str
    type: Any
    depth: int | None = None  # of a link that may drop messages

    def link_qos(self) -> QoSProfile:
        """The sources bound what is on its way, so the links between stages need never drop a message."""
        return QoSProfile(depth=self.depth) if self.depth else QoSProfile(history=HistoryPolicy.KEEP_ALL)


# The underscore hides these from `ros2 topic list` and from `ros2 bag record --all`.
RAW = TopicSpec("_private/raw", RawFrame)
DETECTED = TopicSpec("_private/detected", FrameFindings)
CONTAINED = TopicSpec("_private/contained", FrameFindings)
TRACKED = TopicSpec("_private/tracked", FrameFindings)
REDACTED = TopicSpec("_private/redacted", RedactedFrame)
AUDITED = TopicSpec("_private/audited", RedactedFrame)
RECORDED = TopicSpec("_private/recorded", RedactedFrame, RECORDER_BACKLOG)  # live, in place of AUDITED
RECEIPTS = TopicSpec("_private/receipts", Ticket)

# In each camera's namespace.
IMAGE = TopicSpec("image", Image)
COMPRESSED = TopicSpec("image/compressed", CompressedImage)
VIDEO = TopicSpec("video", None)  # of the input's type
CAMERA_INFO = TopicSpec("camera_info", CameraInfo)
OVERLAY = TopicSpec("overlay", Image)
VERDICT = TopicSpec("verdict", Verdict)
DETECTIONS = {
    DETECTED: TopicSpec("detections/detected", Detection2DArray),
    CONTAINED: TopicSpec("detections/contained", Detection2DArray),
    TRACKED: TopicSpec("detections/tracked", Detection2DArray),
}
OUTPUTS = (IMAGE, COMPRESSED, VIDEO, CAMERA_INFO, OVERLAY, VERDICT, *DETECTIONS.values())


def camera_info_of(topic: str) -> str:
    """Where image_transport puts the CameraInfo of an image topic."""
    return f"{_TRANSPORT.sub('', topic).rpartition('/')[0]}/camera_info"
