"""Rejects doubtful plates that lie on no vehicle."""

from kl_anon_msgs.msg import FrameFindings, Picture

from kl_anon_core.nodes import contain
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import CONTAINED, DETECTED


class ContainmentNode(Stage):
    adjustable = ("confident_plate",)

    def setup(self) -> None:
        self.connect(DETECTED, CONTAINED)

    def process(self, message: FrameFindings, picture: Picture | None) -> None:
        self.publish_findings(message.ticket, contain(from_message(message.findings), self.settings))
