"""Records a live ride until the node is stopped, or the disk is nearly full."""

import shutil
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kl_anon_msgs.msg import RedactedFrame, Ticket
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage, Image

from kl_anon_core.frames import Redacted
from kl_anon_core.media.bags import Topic, describe_qos
from kl_anon_core.nodes.recording import LiveRecording, export_image
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.pictures import decode, image_of, octets, redacted_in
from kl_anon_nodes.recording.side_topics import SideTopics
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import CAMERA_INFO, COMPRESSED, IMAGE, OUTPUT_QOS, TopicSpec

_SYNC_SECONDS = 1.0  # what a power cut may lose; shorter wears the disk more


class LiveRecorder:
    def __init__(self, node: Stage, options: RecorderOptions) -> None:
        self._node, self._options = node, options
        self._recording = LiveRecording(Path(options.out), node.settings)
        self.folder = self._recording.folder
        self._side = SideTopics(node, options.topics)
        self._is_open = False
        self._disk_fault = ""

    def record(self) -> Mapping[str, Any] | None:
        if not self._has_room():
            return None
        with self._recording.open():
            self._node.get_logger().info(f"Recording into {self.folder}")
            self._is_open = True
            self._keep_recording()
            self._is_open = False
        return self._recording.report

    def take(self, message: RedactedFrame) -> None:
        ticket = message.ticket
        if ticket.kind in (Ticket.PROBE, Ticket.END):
            dropped = dict(zip(ticket.drop_reasons, ticket.drop_counts, strict=True))
            self._recording.count_source(ticket.camera, ticket.run, ticket.frames_read, dropped)
            self._recording.models = self._node.models or []
        elif ticket.left_out:
            self._recording.count_failure(ticket.camera, ticket.left_out)
        elif ticket.kind == Ticket.FRAME and self._is_open:
            self._write_frame(message)

    def fault(self) -> str:
        faults = [subscriber.fault for subscriber in self._side.subscribers if subscriber.fault]
        return self._disk_fault or "; ".join(self._recording.refusals + faults)

    def _keep_recording(self) -> None:
        synced_at = split_at = time.monotonic()
        is_running = True
        while is_running:
            is_running = self._node.step()
            self._side.copy_into(self._recording)
            if (now := time.monotonic()) - synced_at >= _SYNC_SECONDS:
                if not self._has_room():
                    self._recording.notes.append(self._disk_fault)
                    return
                is_split = is_running and now - split_at >= self._options.split_seconds
                synced_at, split_at = now, now if is_split else split_at
                self._recording.sync(is_split)

    def _has_room(self) -> bool:
        least = self._options.min_free_mb
        if shutil.disk_usage(self.folder.parent).free < least * 1e6:
            self._disk_fault = f"recording has stopped, as less than {least:g} MB of the disk is free"
        return not self._disk_fault

    def _write_frame(self, message: RedactedFrame) -> None:
        ticket, image, redacted = message.ticket, image_of(message.picture), redacted_in(message, self._node.settings)
        if self._options.jpeg and isinstance(image, Image):
            stored = decode(image, ticket, self._node.settings, rotation=0)
            data = export_image(Redacted(stored.id, stored.picture, redacted.masks))
            image = CompressedImage(header=image.header, format="jpeg", data=octets(data))
        topic = self._topic(ticket, IMAGE if isinstance(image, Image) else COMPRESSED)
        findings, verdict = from_message(message.findings), from_message(message.verdict)
        self._recording.write_frame(topic, serialize_message(image), redacted, findings, verdict)
        for info in message.picture.camera_info:
            self._recording.write(self._topic(ticket, CAMERA_INFO), serialize_message(info), ticket.entered_ns)

    def _topic(self, ticket: Ticket, output: TopicSpec) -> Topic:
        name = self._node.resolve_topic_name(f"{ticket.camera}/{output.name}")
        return Topic(name, f"sensor_msgs/msg/{output.type.__name__}", qos=describe_qos([OUTPUT_QOS]))
