"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

from typing import Any

from kl_anon_msgs.msg import Picture, RawFrame

from kl_anon_core.detect.stage import Detect
from kl_anon_nodes.options import Options
from kl_anon_nodes.pictures import decode, image_of
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import DETECTED, RAW


class DetectorNode(Stage[Options]):
    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)
        self.connect(RAW, DETECTED, models=self._detect.models)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        frame = decode(image_of(message.picture), message.ticket, self.settings)
        findings = (
            self._detect.skip(frame.id, frame.picture.size) if message.ticket.skipped else self._detect([frame])[0]
        )
        self.hand_on_findings(message.ticket, findings)


NODE = DetectorNode
