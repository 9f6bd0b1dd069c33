"""A live ride's output. It is written in its final place, so that a power cut leaves what was recorded."""

import json
import re
import shutil
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kl_anon_msgs.msg import RedactedFrame, Ticket
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage, Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted
from kl_anon_core.media.bags import BagWriter, Topic, describe_qos
from kl_anon_core.media.recording import Account, Action, Plan, Tally, Treatment
from kl_anon_core.media.stills import export_image
from kl_anon_core.report.summary import Report
from kl_anon_core.report.writing import write_report
from kl_anon_core.store.output import claim
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.entrance import LOST
from kl_anon_nodes.pictures import decode, image_of, octets, redacted_in
from kl_anon_nodes.recording.side_topics import SideTopics
from kl_anon_nodes.topics import CAMERA_INFO, COMPRESSED, IMAGE, OUTPUT_QOS, Channel

if TYPE_CHECKING:
    from kl_anon_nodes.nodes.recorder import RecorderNode

BAG = "bag"
_SYNC_SECONDS = 1.0


class LiveRecording:
    def __init__(self, node: "RecorderNode") -> None:
        self._node, self._options = node, node.options
        self.folder = _new_folder(Path(node.options.out))
        self._side = SideTopics(node, node.options.topics, node.settings)
        self._account = Account()
        self._topics: dict[str, Treatment] = {}  # those in the bag
        self._image_topics: dict[str, str] = {}  # by camera
        self._entrances: dict[int, dict[str, Any]] = {}  # what each run of a source has counted
        self._failures: Counter[tuple[str, str]] = Counter()  # by camera and reason
        self._earlier: Counter[str] = Counter()  # frames let in before this node started, by camera
        self._is_open = False
        self._disk_fault = ""

    def record(self) -> Report | None:
        """Until the node is stopped, or the disk is nearly full."""
        if not self._has_room():
            return None
        with claim(self.folder) as output:
            with (
                output.live_draft(BAG, self._node.settings) as self._draft,
                closing(BagWriter(self.folder / BAG)) as self._bag,
            ):
                self._node.get_logger().info(f"Recording into {self.folder}")
                self._is_open = True
                try:
                    self._keep_recording()
                finally:
                    self._is_open = False
                    self._update_ledger()
            return write_report(output)

    def take(self, message: RedactedFrame) -> None:
        ticket = message.ticket
        if ticket.tallies:
            counted = json.loads(ticket.tallies)
            if ticket.run not in self._entrances:
                for camera, tally in counted.items():
                    self._earlier[camera] += tally["read"] - sum(tally["left_out"].values())
            self._entrances[ticket.run] = counted
        elif ticket.left_out:
            self._failures[ticket.camera, ticket.left_out] += 1
        elif ticket.kind == Ticket.FRAME and self._is_open:
            self._write_frame(message)

    def fault(self) -> str:
        return self._disk_fault or self._side.fault()

    def _keep_recording(self) -> None:
        synced_at = split_at = time.monotonic()
        is_running = True
        while is_running:
            is_running = self._node.step()
            for topic, payload, arrived_ns in self._side.arrived(self._account):
                self._write(topic, self._side.verdicts[topic.name].action, payload, arrived_ns)
            if (now := time.monotonic()) - synced_at >= _SYNC_SECONDS:
                synced_at = now
                if not self._has_room():
                    self._account.notes.append(self._disk_fault)
                    return
                if is_running and now - split_at >= self._options.split_seconds:
                    split_at = now
                    self._bag.split()
                self._bag.flush()
                self._update_ledger()

    def _has_room(self) -> bool:
        if shutil.disk_usage(self.folder.parent).free < self._options.min_free_mb * 1e6:
            self._disk_fault = (
                f"recording has stopped, as less than {self._options.min_free_mb:g} MB of the disk is free"
            )
        return not self._disk_fault

    def _write_frame(self, message: RedactedFrame) -> None:
        ticket, image = message.ticket, image_of(message.picture)
        if self._options.jpeg and isinstance(image, Image):
            stored = decode(image, ticket, self._node.settings, turn=0)
            data = export_image(Redacted(stored.id, stored.picture, redacted_in(message, self._node.settings).masks))
            image = CompressedImage(header=image.header, format="jpeg", data=octets(data))
        name = self._write_output(ticket, IMAGE if isinstance(image, Image) else COMPRESSED, image)
        self._image_topics[ticket.camera] = name
        for info in message.picture.camera_info:
            self._write_output(ticket, CAMERA_INFO, info)
        # The ledger names a frame as a reader of this bag would.
        frame = FrameId(name, self._account.tallies[name].written - 1, ticket.entered_ns)
        self._draft.ledger.add(replace(from_message(message.findings), id=frame))
        redacted = replace(redacted_in(message, self._node.settings), id=frame)
        self._draft.add_frame(redacted, replace(from_message(message.verdict), id=frame))

    def _write_output(self, ticket: Ticket, channel: Channel, message: Any) -> str:
        name = self._node.resolve_topic_name(f"{ticket.camera}/{channel.name}")
        topic = Topic(name, f"sensor_msgs/msg/{channel.type.__name__}", qos=describe_qos([OUTPUT_QOS]))
        self._account.tallies[name].read += 1
        action = Action.COPY if channel == CAMERA_INFO else Action.REDACT
        self._write(topic, action, serialize_message(message), ticket.entered_ns)
        return name

    def _write(self, topic: Topic, action: Action, payload: bytes, log_ns: int) -> None:
        if topic.name not in self._topics:
            self._bag.add_topic(topic)
            self._topics[topic.name] = Treatment(topic.name, topic.type, action)
        self._bag.write(topic.name, payload, log_ns)
        self._account.tallies[topic.name].written += 1

    def _update_ledger(self) -> None:
        """Bring the ledger up to date on the disk."""
        account = Account(self._account.tallies.copy(), self._account.notes)
        for camera, tally in self._camera_tallies().items():
            account.tallies[self._image_topics.get(camera, camera)] = tally
        treatments = self._topics | {treatment.name: treatment for treatment in self._side.treatments()}
        identifiers = [f"{one.identifies}: {name}" for name, one in self._side.verdicts.items() if one.identifies]
        self._draft.ledger.set_facts(models=[vars(model) for model in self._node.models or ()])
        self._draft.store_totals(Plan(tuple(treatments.values()), tuple(identifiers)), account)

    def _camera_tallies(self) -> dict[str, Tally]:
        """What the entrances saw. A frame that they let in and that never came here was lost."""
        tallies: dict[str, Tally] = {}
        for counted in self._entrances.values():
            for camera, entrance in counted.items():
                tally = tallies.setdefault(camera, Tally())
                tally.read += entrance["read"]
                tally.left_out.update(entrance["left_out"])
        for (camera, reason), count in self._failures.items():
            tallies.setdefault(camera, Tally()).left_out[reason] += count
        for camera, tally in tallies.items():
            tally.written = (
                self._account.tallies[self._image_topics[camera]].written if camera in self._image_topics else 0
            )
            known = tally.written + tally.left_out.total()
            tally.read = max(tally.read, known)  # an entrance's count is a moment behind
            earlier = min(self._earlier[camera], tally.read - known)
            tally.left_out += Counter({"before this recording began": earlier, LOST: tally.read - known - earlier})
        return tallies


def _new_folder(out: Path) -> Path:
    """Numbered, as a small computer's clock may start from the same time at every boot."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        numbers = [int(found[1]) for path in out.iterdir() if (found := re.match(r"ride-(\d+)", path.name))]
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {out}: {error.strerror}") from error
    return out / f"ride-{max(numbers, default=0) + 1:04d}_{time.strftime('%Y-%m-%d_%H-%M-%S')}"
