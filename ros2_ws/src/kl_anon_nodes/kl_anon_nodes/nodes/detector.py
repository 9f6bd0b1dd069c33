"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core.detections import Findings
from kl_anon_core.frames import Frame, RgbPicture
from kl_anon_core.nodes import Detect, Drop, WithheldError, frames_at_once, warm_up
from kl_anon_nodes.pictures import decode, image_of
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import DETECTED, RAW

_FORGETTING = 0.8  # of the expected time for each frame that is skipped, so that one slow frame does not skip all


class DetectorNode(Stage):
    adjustable = "head_threshold", "plate_threshold", "grounding_threshold"

    def setup(self) -> None:
        self.load()
        threads = frames_at_once(self.settings)
        if self.options.live:
            warm_up(self._detect, threads)
        self._threads = ThreadPoolExecutor(threads)
        self._begun: dict[tuple[str, int], Future[Findings]] = {}
        self._last_scheduled: Event | None = None
        self._expected_seconds = 0.0
        self.connect(RAW, DETECTED, models=self._detect.models)

    def load(self) -> None:
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)

    def receive(self, message: RawFrame) -> None:
        """A frame is begun as it arrives, and handed on in its turn."""
        ticket = message.ticket
        if ticket.kind == Ticket.FRAME:
            turn, self._last_scheduled = self._last_scheduled, Event()
            begun = self._threads.submit(self._search, message, turn, self._last_scheduled)
            self._begun[ticket.source, ticket.number] = begun
        super().receive(message)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        key = message.ticket.source, message.ticket.number
        # A name for the future would tie its exception, and so the frame, into a cycle until a garbage collection.
        findings = self._begun.pop(key).result()
        self.publish_findings(message.ticket, findings)

    def _search(self, message: RawFrame, turn: Event | None, scheduled: Event) -> Findings:
        """How closely a frame is seen depends on the one before, so threads must not overtake each other there."""
        if turn:
            turn.wait()
        start = time.monotonic()
        try:
            frame = self._decoded(message)
            effort = self._detect.schedule(frame.id)
        finally:
            scheduled.set()
        [findings] = self._detect([frame], [effort])
        self._expected_seconds = time.monotonic() - start
        return findings

    def _decoded(self, message: RawFrame) -> Frame:
        ticket = message.ticket
        # Time spent on a frame that will be too old would make the next one too old as well.
        if self.is_late(ticket, self._expected_seconds):
            self._expected_seconds *= _FORGETTING
            raise WithheldError(Drop.TOO_OLD)
        frame = decode(image_of(message.picture), ticket, self.settings)
        # A moving face would be missed in rows that are woven from two moments.
        fields = [decode(field, ticket, self.settings).picture.rgb() for field in message.picture.fields]
        return Frame(frame.id, RgbPicture(frame.picture.rgb(), fields or frame.picture.fields()))
