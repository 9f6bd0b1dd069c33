"""Plays a bag's pictures into the graph, as fast as the slowest node allows, and loses none."""

import re
import time
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path

from kl_anon_msgs.msg import Picture, RawFrame
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from kl_anon_core import KlAnonError
from kl_anon_core.nodes.playback import Played, play
from kl_anon_nodes.options import PlayerOptions
from kl_anon_nodes.pictures import header_at, octets, wrap, wrap_as_rgb
from kl_anon_nodes.source import MAX_PAUSE, FrameSource
from kl_anon_nodes.topics import camera_info_of

_MAX_NAME = 128  # characters; leaves room within ROS's limit on a topic's name
_MAX_LOSSES = 5  # of one frame, which by then is what kills the detector


class PlayerNode(FrameSource):
    options: PlayerOptions

    def setup(self) -> None:
        super().setup()
        if self.options.live or not self.options.bag:
            raise KlAnonError("the player needs the parameter bag, and live:=false on every node")
        self._recording = play(Path(self.options.bag), self.settings)
        self._camera_infos: dict[str, CameraInfo] = {}
        self._cameras: dict[str, str] = {}
        self._losses: Counter[int] = Counter()

    def run(self) -> None:
        due, last_ns = 0.0, None
        for played in self._recording:
            if not isinstance(played, Played):
                with suppress(RuntimeError):  # a damaged one is copied all the same
                    self._camera_infos[played[0]] = deserialize_message(played[1], CameraInfo)
                continue
            frame, picture = played.frame.id, self._picture(played)
            if not self.wait_until(self.has_room):
                return
            if self.options.speed and frame.stamp_ns is not None:
                pause = min(max(frame.stamp_ns - (last_ns or frame.stamp_ns), 0) / 1e9, MAX_PAUSE)
                due, last_ns = max(due + pause / self.options.speed, time.monotonic()), frame.stamp_ns
                self.stopping.wait(due - time.monotonic())
            self.admit(frame, picture, self._camera(frame.stream), rotation=played.rotation, entered_ns=time.time_ns())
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

    def _picture(self, played: Played) -> Picture:
        """A still keeps its encoding. What a node could not read alone, such as video or a cloud, becomes rgb8."""
        header = header_at(played.stamp_ns, played.frame_id)
        if stored := played.stored:
            kind = CompressedImage if "format" in stored else Image
            picture = wrap(kind(header=header, **stored | {"data": octets(stored["data"])}))
        else:
            picture = wrap_as_rgb(played.frame.picture, header, played.rotation)
        if info := self._camera_infos.get(camera_info_of(played.topic)):
            picture.camera_info = [info]
        return picture

    def _camera(self, stream: str) -> str:
        """A namespace for a stream, whose name may hold anything."""
        if stream not in self._cameras:
            words = [
                re.findall("[A-Za-z0-9]+", part) for part in stream.removesuffix("/compressed")[:_MAX_NAME].split("/")
            ]
            name = "/".join(re.sub(r"^(?=\d)", "n", "_".join(part)) for part in words if part) or "camera"
            if name in self._cameras.values():
                name += f"_{zlib.crc32(stream.encode(errors='replace')):08x}"
            self._cameras[stream] = name
            self.get_logger().info(f"{stream} comes out under {self.resolve_topic_name(name)}")
        return self._cameras[stream]
