"""Rejects doubtful plates that lie on no vehicle."""

from typing import Any

from kl_anon_msgs.msg import FrameFindings, Picture

from kl_anon_core.stages.containment import contain
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import Options
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import CONTAINED, DETECTED


class ContainmentNode(Stage[Options]):
    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self.connect(DETECTED, CONTAINED)

    def process(self, message: FrameFindings, picture: Picture | None) -> None:
        self.hand_on_findings(message.ticket, contain(from_message(message.findings), self.settings))


NODE = ContainmentNode
