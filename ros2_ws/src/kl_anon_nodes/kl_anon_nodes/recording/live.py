"""Records live rides, each until a service or Ctrl-C stops it or the disk is nearly full."""

import shutil
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from threading import Event
from typing import Any

from kl_anon_msgs.msg import RedactedFrame, Ticket
from rclpy.qos import QoSProfile
from rclpy.serialization import serialize_message
from sensor_msgs.msg import Image
from std_srvs.srv import Trigger

from kl_anon_core.media.bags import Topic, describe_qos
from kl_anon_core.nodes.recording import LiveRecording
from kl_anon_nodes.component import ERROR, OK, WARN, Health
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.pictures import as_jpeg, image_of, redacted_in
from kl_anon_nodes.recording.side_topics import SideTopics
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import CAMERA_INFO, COMPRESSED, IMAGE, OUTPUT_DEPTH, TopicSpec

_SYNC_SECONDS = 1.0  # what a power cut may lose; shorter wears the disk more


class LiveRecorder:
    def __init__(self, node: Stage, options: RecorderOptions) -> None:
        self._node, self._options = node, options
        self._stopped = Event()  # each ride has its own, so that a stop and a start in quick succession both count
        if not options.record:
            self._stopped.set()
        self.side = SideTopics(node, options.topics, lambda _: not self._stopped.is_set())
        self._recording: LiveRecording | None = None
        self._is_running = True
        self._disk_fault = ""
        self._qos = describe_qos([QoSProfile(depth=OUTPUT_DEPTH)])
        node.create_service(Trigger, "~/start", self._start)
        node.create_service(Trigger, "~/stop", self._stop)

    def record(self) -> Iterator[tuple[Path, Mapping[str, Any]]]:
        """Gives each ride's folder and report as it ends."""
        while self._is_running:
            if (stopped := self._stopped).is_set():
                self._is_running = self._node.step()
                continue
            recording = LiveRecording(Path(self._options.out), self._node.settings)
            if self._has_room():
                with recording.open():
                    self._node.get_logger().info(f"Recording into {recording.folder}")
                    self._recording = recording
                    self._keep_recording(recording, stopped)
                    self._recording, recording.is_cut_short = None, self._is_running
                yield recording.folder, recording.report
            stopped.set()

    def take(self, message: RedactedFrame) -> None:
        ticket, recording = message.ticket, self._recording
        if not recording:
            return
        if ticket.kind in (Ticket.PROBE, Ticket.END):
            dropped = dict(zip(ticket.drop_reasons, ticket.drop_counts, strict=True))
            recording.count_source(ticket.camera, ticket.run, ticket.frames_read, dropped)
            recording.models = self._node.models or []
            recording.notes += [change for change in ticket.changes if change not in recording.notes]
        elif ticket.left_out:
            recording.count_failure(ticket.camera, ticket.left_out)
        elif ticket.kind == Ticket.FRAME:
            self._write_frame(recording, message)

    def health(self) -> Health:
        if not (recording := self._recording):
            return (ERROR, self._disk_fault) if self._disk_fault else (OK, "not recording")
        if faults := recording.refusals + [one.fault for one in self.side.subscribers if one.fault]:
            return ERROR, "; ".join(faults)
        warnings = "; ".join(filter(None, (one.warning() for one in self.side.subscribers)))
        return (WARN, warnings) if warnings else (OK, "recording")

    def _start(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if not self._stopped.is_set():
            return Trigger.Response(success=False, message="it is recording already")
        if not self._has_room():
            return Trigger.Response(success=False, message=self._disk_fault)
        self.side.reset()
        self._stopped = Event()
        return Trigger.Response(success=True, message=f"recording into a new folder in {self._options.out}")

    def _stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if self._stopped.is_set():
            return Trigger.Response(success=False, message="it is not recording")
        self._stopped.set()
        return Trigger.Response(success=True, message="finishing the bag and the report")

    def _keep_recording(self, recording: LiveRecording, stopped: Event) -> None:
        synced_at = split_at = time.monotonic()
        while self._is_running and not stopped.is_set():
            self._is_running = self._node.step()
            self.side.copy_into(recording)
            if (now := time.monotonic()) - synced_at >= _SYNC_SECONDS:
                if not self._has_room():
                    recording.notes.append(self._disk_fault)
                    return
                is_split = self._is_running and now - split_at >= self._options.split_seconds
                synced_at, split_at = now, now if is_split else split_at
                recording.sync(is_split)

    def _has_room(self) -> bool:
        least, out = self._options.min_free_mb, Path(self._options.out).absolute()
        is_full = shutil.disk_usage(next(filter(Path.exists, [out, *out.parents]))).free < least * 1e6
        self._disk_fault = f"recording has stopped, as less than {least:g} MB of the disk is free" * is_full
        return not is_full

    def _write_frame(self, recording: LiveRecording, message: RedactedFrame) -> None:
        ticket, image, redacted = message.ticket, image_of(message.picture), redacted_in(message, self._node.settings)
        if self._options.jpeg and isinstance(image, Image):
            image = as_jpeg(message, self._node.settings)
        topic = self._topic(ticket, IMAGE if isinstance(image, Image) else COMPRESSED)
        findings, verdict = from_message(message.findings), from_message(message.verdict)
        recording.write_frame(topic, serialize_message(image), redacted, findings, verdict)
        for info in message.picture.camera_info:
            recording.write(self._topic(ticket, CAMERA_INFO), serialize_message(info), ticket.id.stamp_ns)

    def _topic(self, ticket: Ticket, output: TopicSpec) -> Topic:
        name = self._node.resolve_topic_name(f"{ticket.camera}/{output.name}")
        return Topic(name, f"sensor_msgs/msg/{output.type.__name__}", qos=self._qos)
