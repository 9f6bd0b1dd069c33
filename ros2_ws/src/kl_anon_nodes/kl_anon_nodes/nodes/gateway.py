"""Repeats the anonymised topics on the network. It is the only node that is not confined to its host."""

from typing import Any

from rclpy.publisher import Publisher

from kl_anon_nodes.component import Component
from kl_anon_nodes.follower import Follower, message_class
from kl_anon_nodes.options import GatewayOptions
from kl_anon_nodes.topics import OUTPUT_QOS, OUTPUTS


class GatewayNode(Component[GatewayOptions]):
    OPTIONS = GatewayOptions

    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self._shared: dict[Follower, Publisher] = {}
        topics = [f"{camera}/{channel.name}" for camera in self.options.cameras for channel in OUTPUTS]
        self._names = {
            Follower(self, topic, OUTPUT_QOS.depth, self._repeat): f"{self.options.prefix}/{topic.lstrip('/')}"
            for topic in [*topics, "/diagnostics"]
        }

    def run(self) -> None:
        self.stopping.wait()

    def _repeat(self, follower: Follower, payload: bytes, arrived_ns: int) -> None:
        if follower not in self._shared:
            self._shared[follower] = self.create_publisher(
                message_class(follower.type), self._names[follower], OUTPUT_QOS
            )
        self._shared[follower].publish(payload)
        if follower.type.endswith("Image"):
            self.meter.count(arrived_ns)


NODE = GatewayNode
