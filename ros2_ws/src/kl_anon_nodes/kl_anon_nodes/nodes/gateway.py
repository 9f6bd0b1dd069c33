"""Repeats the anonymised topics on the network. It is the only node that is not confined to its host."""

import os
from typing import Any

import rclpy
from rclpy.node import Node
from rclpy.publisher import Publisher

from kl_anon_core import KlAnonError
from kl_anon_nodes.component import Component, is_heard
from kl_anon_nodes.options import GatewayOptions
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class
from kl_anon_nodes.topics import OUTPUT_DEPTH, OUTPUTS

_SERVER = "ROS_DISCOVERY_SERVER"


class GatewayNode(Component):
    options: GatewayOptions

    def __init__(self, *arguments: Any, **placement: Any) -> None:
        """A client of a discovery server cannot see the confined nodes, so a second node then faces the network."""
        server = os.environ.pop(_SERVER, None)
        super().__init__(*arguments, **placement)
        self._outside: Node = self
        if server:
            os.environ[_SERVER], context = server, rclpy.Context()
            context.init(initialize_logging=False)
            quiet = {"start_parameter_services": False, "enable_rosout": False}
            self._outside = Node(self.get_name(), context=context, namespace=self.get_namespace(), **quiet)

    def setup(self) -> None:
        self._shared: dict[str, Publisher] = {}
        topics = [f"{camera}/{channel.name}" for camera in self.options.cameras for channel in OUTPUTS]
        self._names = {  # by the topic that each repeats
            self.resolve_topic_name(topic): self.resolve_topic_name(f"{self.options.prefix}/{topic.lstrip('/')}")
            for topic in [*topics, "/diagnostics"]
        }
        if shared := self._names.keys() & self._names.values():
            raise KlAnonError(f"{min(shared)} is an input and an output; choose another namespace or prefix")
        for topic in self._names:
            AnyTypeSubscriber(self, topic, OUTPUT_DEPTH, self._repeat, is_wanted=self._is_wanted)

    def run(self) -> None:
        self.stopping.wait()

    def _is_wanted(self, subscriber: AnyTypeSubscriber) -> bool:
        """Or the blur node would encode what nobody takes."""
        if (topic := subscriber.topic) not in self._shared:
            self._shared[topic] = self.advertise(message_class(subscriber.type), self._names[topic], self._outside)
        return is_heard(self._shared[topic])

    def _repeat(self, subscriber: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        self._shared[subscriber.topic].publish(payload)
        if subscriber.type.endswith("Image"):
            self.meter.count(arrived_ns)
