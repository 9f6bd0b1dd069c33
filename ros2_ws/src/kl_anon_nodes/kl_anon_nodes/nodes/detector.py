"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

import time

from kl_anon_msgs.msg import Picture, RawFrame

from kl_anon_core.nodes import Detect, Drop, WithheldError, warm_up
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
        self._expected_seconds = 0.0
        self.connect(RAW, DETECTED, models=self._detect.models)

    def load(self) -> None:
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        # Time spent on a frame that will be too old would make the next one too old as well.
        if self.is_late(message.ticket, self._expected_seconds):
            self._expected_seconds *= _FORGETTING
            raise WithheldError(Drop.TOO_OLD)
        start = time.monotonic()
        [findings] = self._detect([decode_with_fields(message, self.settings)])
        self._expected_seconds = time.monotonic() - start
        self.publish_findings(message.ticket, findings)
