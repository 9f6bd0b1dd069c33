"""Draws the masks. It is the only node that publishes images, and it publishes only what `render` returns."""

from dataclasses import replace
from typing import Any

from kl_anon_msgs.msg import FrameFindings, Picture, RawFrame, RedactedFrame, Ticket
from rclpy.publisher import Publisher
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from kl_anon_core.nodes import Drop, WithheldError, redact
from kl_anon_core.nodes.encoding import LiveEncoder
from kl_anon_nodes.component import OK, WARN, Health, is_heard
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import BlurOptions
from kl_anon_nodes.overlay import draw_overlay
from kl_anon_nodes.pictures import as_jpeg, as_packet, decode, encode, image_of, rgb_image, wrap
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.subscriber import message_class
from kl_anon_nodes.topics import CAMERA_INFO, COMPRESSED, IMAGE, OVERLAY, REDACTED, TRACKED, VIDEO


class BlurNode(Stage):
    options: BlurOptions
    adjustable = ("redaction",)

    def setup(self) -> None:
        self._encoders: dict[str, tuple[int, LiveEncoder]] = {}  # by camera, with the number of its subscribers
        self._misfits: dict[str, str] = {}  # by camera: how its calibration differs from its pictures
        self.connect(TRACKED, REDACTED, with_pictures=True)

    def expect(self, message: Any) -> None:
        """A topic that is opened early gives subscribers time to connect before its first images come in a burst."""
        if isinstance(message, RawFrame) and message.ticket.kind == Ticket.FRAME:
            self._images(message.ticket, image_of(message.picture))

    def process(self, message: FrameFindings, picture: Picture | None) -> None:
        assert picture
        ticket, findings, raw = message.ticket, from_message(message.findings), image_of(picture)
        frame = decode(raw, ticket, self.settings)
        if (findings.id, findings.size) != (frame.id, frame.picture.size):
            raise WithheldError("its detections belong to another picture")
        redacted, images = redact(frame, findings, self.settings), self._images(ticket, raw)
        # Playback's recorder draws into the bag's own messages, so there only a subscriber needs a compressed image.
        is_needed = self.options.live or isinstance(raw, Image) or is_heard(images)
        image = encode(redacted, raw) if is_needed else None
        if self.is_late(ticket):
            raise WithheldError(Drop.TOO_OLD)

        result = RedactedFrame(ticket=ticket, findings=message.findings)
        if image:
            images.publish(image)
            result.picture = wrap(image, *picture.camera_info)
        for info in picture.camera_info:
            self._publish_camera_info(info, ticket, findings.size)
        if isinstance(image, Image):
            self._publish_encoded(result)
        else:
            result.drawn = [rgb_image(redacted.picture.rgb(), ticket.header)]
        if self.options.overlay and is_heard(overlays := self.output(ticket.camera, OVERLAY)):
            overlays.publish(rgb_image(draw_overlay(redacted, findings), ticket.header))
        self.publish_result(result)

    def health(self) -> Health:
        health, misfits = super().health(), "; ".join(filter(None, self._misfits.copy().values()))
        return (WARN, misfits) if misfits and health[0] == OK else health

    def _images(self, ticket: Ticket, image: Image | CompressedImage) -> Publisher:
        return self.output(ticket.camera, IMAGE if isinstance(image, Image) else COMPRESSED)

    def _publish_camera_info(self, info: CameraInfo, ticket: Ticket, upright_size: tuple[int, int]) -> None:
        info.header = ticket.header
        self.output(ticket.camera, CAMERA_INFO).publish(info)
        size = upright_size[::-1] if ticket.rotation % 180 else upright_size
        width = (info.roi.width or info.width) // max(info.binning_x, 1)
        height = (info.roi.height or info.height) // max(info.binning_y, 1)
        misfit = f"the calibration of {ticket.camera} is for {width}x{height}, but its pictures are {size[0]}x{size[1]}"
        self._misfits[ticket.camera] = misfit if width and height and (width, height) != size else ""

    def _publish_encoded(self, result: RedactedFrame) -> None:
        """Only for subscribers, as encoding costs more than drawing."""
        ticket = result.ticket
        try:
            if is_heard(jpegs := self.output(ticket.camera, COMPRESSED)):
                jpegs.publish(as_jpeg(result, self.settings))
            if ticket.video_type:
                kind = message_class(ticket.video_type)
                packets = self.output(ticket.camera, replace(VIDEO, type=kind))
                if encoder := self._encoder(ticket.camera, packets.get_subscription_count()):
                    packets.publish(as_packet(result, self.settings, encoder, kind))
        except WithheldError as error:  # `image` has been published, so the frame goes on
            self.meter.drop(str(error))

    def _encoder(self, camera: str, subscribers: int) -> LiveEncoder | None:
        """A new one for each new subscriber, who needs a keyframe."""
        known, encoder = self._encoders.pop(camera, (0, None))
        if not subscribers:
            return None
        if not encoder or subscribers > known:
            encoder = LiveEncoder(self.settings)
        self._encoders[camera] = subscribers, encoder
        return encoder
