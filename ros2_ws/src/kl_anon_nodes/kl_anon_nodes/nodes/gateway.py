"""Repeats the anonymised topics on the network. It is the only node that is not confined to its host."""

from rclpy.publisher import Publisher

from kl_anon_nodes.component import Component
from kl_anon_nodes.options import GatewayOptions
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class
from kl_anon_nodes.topics import OUTPUT_QOS, OUTPUTS


class GatewayNode(Component):
    options: GatewayOptions

    def setup(self) -> None:
        self._shared: dict[AnyTypeSubscriber, Publisher] = {}
        topics = [f"{camera}/{channel.name}" for camera in self.options.cameras for channel in OUTPUTS]
        self._names = {
            AnyTypeSubscriber(self, topic, OUTPUT_QOS.depth, self._repeat): f"{self.options.prefix}/{topic.lstrip('/')}"
            for topic in [*topics, "/diagnostics"]
        }

    def run(self) -> None:
        self.stopping.wait()

    def _repeat(self, subscriber: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        if subscriber not in self._shared:
            self._shared[subscriber] = self.create_publisher(
                message_class(subscriber.type), self._names[subscriber], OUTPUT_QOS
            )
        self._shared[subscriber].publish(payload)
        if subscriber.type.endswith("Image"):
            self.meter.count(arrived_ns)
