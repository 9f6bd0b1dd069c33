"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

from kl_anon_msgs.msg import Picture, RawFrame

from kl_anon_core.detect.stage import Detect
from kl_anon_core.nodes import warm_up
from kl_anon_nodes.pictures import decode_with_fields
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import DETECTED, RAW


class DetectorNode(Stage):
    def setup(self) -> None:
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)
        if self.options.live:
            warm_up(self._detect)
        self.connect(RAW, DETECTED, models=self._detect.models)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        self.publish_findings(message.ticket, self._detect([decode_with_fields(message, self.settings)])[0])
