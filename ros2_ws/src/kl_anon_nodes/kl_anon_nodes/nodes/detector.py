"""Finds vehicles, people, plates and heads in every camera's frames, with one loaded set of models."""

from typing import Any

import numpy as np
from kl_anon_msgs.msg import Picture, RawFrame

from kl_anon_core.detect.runtime import STREAMS
from kl_anon_core.detect.stage import Detect
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_nodes.options import Options
from kl_anon_nodes.pictures import decode, image_of
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import DETECTED, RAW


class DetectorNode(Stage[Options]):
    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self.get_logger().info(f"Loading the profile {self.settings.profile} on the {self.settings.device}")
        self._detect = Detect(self.settings)
        # A model's first run takes several times as long, which a live camera would pay for in dropped frames.
        for _ in range(STREAMS if self.options.live else 0):
            self._detect([Frame(FrameId("", 0), RgbPicture(np.zeros((1080, 1920, 3), np.uint8)))])
        self.connect(RAW, DETECTED, models=self._detect.models)

    def process(self, message: RawFrame, picture: Picture | None) -> None:
        frame = decode(image_of(message.picture), message.ticket, self.settings)
        self.hand_on_findings(message.ticket, self._detect([frame])[0])


NODE = DetectorNode
