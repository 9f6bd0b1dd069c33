"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core.detections import Findings
from kl_anon_core.nodes import Detect, Drop, WithheldError, frames_at_once, warm_up
from kl_anon_nodes.pictures import decode_with_fields
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import DETECTED, RAW

_FORGETTING = 0.8  # of the expected time for each frame that is skipped, so that one slow frame does not skip all


class DetectorNode(Stage):
    adjustable = "head_threshold", "plate_threshold", "grounding_threshold"

    def setup(self) -> None:
        self.load()
        if self.options.live:
            warm_up(self._detect)
        threads = frames_at_once(self.settings) if self.options.live else 1  # playback keeps the order of `run`
        self._threads = ThreadPoolExecutor(threads) if threads > 1 else None
        self._begun: dict[tuple[str, int], Future[Findings]] = {}
        self._expected_seconds = 0.0
        self.connect(RAW, DETECTED, models=self._detect.models)

    def load(self) -> None:
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)

    def receive(self, message: RawFrame) -> None:
        """A frame is begun as it arrives, and handed on in its turn."""
        ticket = message.ticket
        if self._threads and ticket.kind == Ticket.FRAME:
            self._begun[ticket.source, ticket.number] = self._threads.submit(self._search, message)
        super().receive(message)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        begun = self._begun.pop((message.ticket.source, message.ticket.number), None)
        self.publish_findings(message.ticket, begun.result() if begun else self._search(message))

    def _search(self, message: RawFrame) -> Findings:
        # Time spent on a frame that will be too old would make the next one too old as well.
        if self.is_late(message.ticket, self._expected_seconds):
            self._expected_seconds *= _FORGETTING
            raise WithheldError(Drop.TOO_OLD)
        start = time.monotonic()
        [findings] = self._detect([decode_with_fields(message, self.settings)])
        self._expected_seconds = time.monotonic() - start
        return findings
