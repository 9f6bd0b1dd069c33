"""Draws the masks. It is the only node that publishes images, and it publishes only what `render` returns."""

from typing import Any

import cv2
import numpy as np
from kl_anon_msgs.msg import FrameFindings, Picture, RawFrame, RedactedFrame, Ticket
from rclpy.publisher import Publisher
from sensor_msgs.msg import CompressedImage, Image

from kl_anon_core.detections import HIDDEN, NONE, Findings, Label
from kl_anon_core.frames import Redacted, Rgb
from kl_anon_core.nodes import WithheldError, redact
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import BlurOptions
from kl_anon_nodes.pictures import decode, encode, image_of, rgb_image, wrap
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import CAMERA_INFO, COMPRESSED, IMAGE, OVERLAY, REDACTED, TRACKED

_HIDDEN_COLOUR, _CONTEXT_COLOUR = (255, 160, 0), (0, 200, 255)


class BlurNode(Stage):
    options: BlurOptions

    def setup(self) -> None:
        self.connect(TRACKED, REDACTED, with_pictures=True)

    def expect(self, message: Any) -> None:
        """A topic that is opened early gives subscribers time to connect before its first images come in a burst."""
        if isinstance(message, RawFrame) and message.ticket.kind == Ticket.FRAME:
            self._images(message.ticket, image_of(message.picture))

    def _images(self, ticket: Ticket, image: Image | CompressedImage) -> Publisher:
        return self.output(ticket.camera, IMAGE if isinstance(image, Image) else COMPRESSED)

    def process(self, message: FrameFindings, picture: Picture | None) -> None:
        assert picture
        ticket, findings, raw = message.ticket, from_message(message.findings), image_of(picture)
        frame = decode(raw, ticket, self.settings)
        if (findings.id, findings.size) != (frame.id, frame.picture.size):
            raise WithheldError("its detections belong to another picture")
        redacted = redact(frame, findings, self.settings)
        image = encode(redacted, raw)

        result = RedactedFrame(ticket=ticket, findings=message.findings, picture=wrap(image, *picture.camera_info))
        if not isinstance(image, Image):
            result.drawn = [rgb_image(redacted.picture.rgb(), ticket.header)]
        self._images(ticket, image).publish(image)
        for info in picture.camera_info:
            info.header = ticket.header
            self.output(ticket.camera, CAMERA_INFO).publish(info)
        if self.options.overlay:
            self.output(ticket.camera, OVERLAY).publish(rgb_image(_overlay(redacted, findings), ticket.header))
        self.publish_result(result)


def _overlay(redacted: Redacted, findings: Findings) -> Rgb:
    canvas = redacted.picture.rgb().copy()
    found = findings.detections[~findings.detections.rejected]
    for box, label, track in zip(np.rint(found.boxes).astype(int).tolist(), found.labels, found.tracks, strict=True):
        colour = _HIDDEN_COLOUR if label in HIDDEN else _CONTEXT_COLOUR
        caption = Label(label).name.lower() + ("" if track == NONE else f" {track}")
        cv2.rectangle(canvas, box[:2], box[2:], colour, 2)
        cv2.putText(canvas, caption, (box[0], max(box[1] - 4, 12)), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour)
    return canvas
