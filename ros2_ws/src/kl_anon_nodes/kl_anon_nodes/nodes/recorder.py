"""Writes the anonymised bag and the report: a copy of the played bag, or a live ride."""

import json
from typing import Any

from kl_anon_msgs.msg import Picture, RedactedFrame, Ticket

from kl_anon_core.models import ModelInfo
from kl_anon_nodes.component import ERROR, Health
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.recording.live import LiveRecording
from kl_anon_nodes.recording.playback import PlaybackRecording
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import AUDITED, RECEIPTS


class RecorderNode(Stage[RecorderOptions]):
    OPTIONS = RecorderOptions

    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self.models: list[ModelInfo] | None = None  # known once a probe has been through the stages
        self.connect(AUDITED, RECEIPTS)
        self._recording = LiveRecording(self) if self.options.live else PlaybackRecording(self)

    def run(self) -> None:
        if report := self._recording.record():
            counts = report["counts"]
            self.get_logger().info(
                f"Wrote {self._recording.folder}: {counts['frames']} frames, {counts['flagged_frames']} to review"
            )
        if self.options.live:  # with the disk full, the sources still need their receipts
            super().run()

    def take(self, message: RedactedFrame, picture: Picture | None) -> None:
        ticket = message.ticket
        super().take(message, picture)
        if ticket.kind in (Ticket.PROBE, Ticket.END):
            self.models = [ModelInfo(**json.loads(model)) for model in ticket.models]
        self._recording.take(message)

    def process(self, message: RedactedFrame, picture: Picture | None) -> None:
        self.hand_on(message)

    def health(self) -> Health:
        return (ERROR, fault) if (fault := self._recording.fault()) else super().health()


NODE = RecorderNode
