"""Plays a bag's pictures into the graph, as fast as the slowest node allows, and loses none."""

import re
import time
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

from kl_anon_msgs.msg import RawFrame

from kl_anon_core.errors import KlAnonError
from kl_anon_nodes.options import PlayerOptions
from kl_anon_nodes.playing import open_playable, play
from kl_anon_nodes.source import Source

_MAX_LOSSES = 5  # of one frame, which by then is what kills the detector
_MAX_PAUSE = 5.0  # a longer gap is a jump in the bag's time


class PlayerNode(Source[PlayerOptions]):
    OPTIONS = PlayerOptions

    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        if self.options.live or not self.options.bag:
            raise KlAnonError("the player needs the parameter bag, and live:=false on every node")
        self._recording = open_playable(Path(self.options.bag), self.settings)
        self._cameras: dict[str, str] = {}
        self._losses: Counter[int] = Counter()

    def run(self) -> None:
        due, last_ns = 0.0, None
        for frame, picture, turn in play(self._recording, self.settings):
            if not self.wait_until(self.has_room):
                return
            if self.options.speed and frame.stamp_ns is not None:
                pause = min(max(frame.stamp_ns - (last_ns or frame.stamp_ns), 0) / 1e9, _MAX_PAUSE)
                due, last_ns = max(due + pause / self.options.speed, time.monotonic()), frame.stamp_ns
                self.stopping.wait(due - time.monotonic())
            self.admit(frame, picture, self._camera(frame.stream), turn, time.time_ns())
        if self.wait_until(self.is_clear):
            self.end()
            self.wait_until(self.is_clear)

    def on_loss(self, lost: list[RawFrame]) -> None:
        first = lost[0].ticket
        self._losses[first.position] += 1
        if self._losses[first.position] == _MAX_LOSSES:
            self.outcome.set_exception(
                KlAnonError(f"a stage keeps dying on frame {first.id.index} of {first.id.stream}")
            )
        self.get_logger().warning("Sending frames again that a stage has lost")
        self.send_again(lost)

    def _camera(self, stream: str) -> str:
        """A namespace for a stream, whose name may hold anything."""
        if stream not in self._cameras:
            words = [re.findall("[A-Za-z0-9]+", part) for part in stream.removesuffix("/compressed")[:128].split("/")]
            name = "/".join(re.sub(r"^(?=\d)", "n", "_".join(part)) for part in words if part) or "camera"
            if name in self._cameras.values():
                name += f"_{zlib.crc32(stream.encode(errors='replace')):08x}"
            self._cameras[stream] = name
            self.get_logger().info(f"{stream} comes out under {self.resolve_topic_name(name)}")
        return self._cameras[stream]


NODE = PlayerNode
