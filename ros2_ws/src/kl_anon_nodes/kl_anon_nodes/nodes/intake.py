"""Takes in the topic of an existing camera driver: images, or H.264 or H.265 packets."""

from contextlib import suppress
from functools import partial
from queue import Empty, Full, Queue
from typing import Any, NamedTuple

from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from kl_anon_core import KlAnonError
from kl_anon_core.nodes import Drop, WithheldError
from kl_anon_core.nodes.encoding import Decoded, LiveDecoder, holds_video
from kl_anon_nodes.component import ERROR, POLL, WARN, Health
from kl_anon_nodes.live_source import LiveSource
from kl_anon_nodes.options import IntakeOptions
from kl_anon_nodes.pictures import header_of, wrap, wrap_as_rgb
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class
from kl_anon_nodes.topics import OUTPUTS, camera_info_of

_DEPTH = 10  # messages; a deeper queue outlasts longer pauses, with older frames
_MAX_PACKETS = 120  # that wait for the decoder; one that is dropped spoils the frames up to the next keyframe


class _Packet(NamedTuple):
    message: Any
    entered_ns: int
    stamp_ns: int


class IntakeNode(LiveSource):
    options: IntakeOptions

    def setup(self) -> None:
        super().setup()
        self._camera_info: bytes | None = None
        self._packets: Queue[_Packet] = Queue(_MAX_PACKETS)
        self._is_raw = self._is_video = self._is_neither = False
        self._images = AnyTypeSubscriber(self, self.options.topic, _DEPTH, self._take_image, self._count_loss)
        self._infos = AnyTypeSubscriber(self, camera_info_of(self._images.topic), _DEPTH, self._take_camera_info)
        cameras = {self.options.camera, *self.options.cameras}
        outputs = {self.resolve_topic_name(f"{camera}/{output.name}") for camera in cameras for output in OUTPUTS}
        if shared := outputs & {self._images.topic, self._infos.topic}:
            raise KlAnonError(f"{min(shared)} is an input and an output; choose another namespace or camera name")

    def capture(self) -> None:
        """Images are offered as they arrive. Every packet of a video has to be decoded, which is done here."""
        images, decoder = self._images, LiveDecoder[_Packet]()
        while not self.stopping.is_set():
            self.silence = images.fault or images.silence
            if self._is_neither or (images.type and not _has_bytes(message_class(images.type))):
                raise KlAnonError(f"{images.topic} is a {images.type}; name a topic of images, H.264 or H.265")
            with suppress(Empty):
                packet = self._packets.get(timeout=POLL)
                for decoded in decoder.feed(packet, bytes(packet.message.data)):
                    self._offer_decoded(decoded)

    def health(self) -> Health:
        level, message = super().health()
        warning = self._images.warning() or self._infos.warning()
        return (WARN, warning) if warning and level != ERROR else (level, message)

    def figures(self) -> dict[str, object]:
        return super().figures() | self._images.figures() | self._infos.figures()

    def _take_image(self, images: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        kind, stamp_ns = message_class(images.type), self.ros_time(arrived_ns)
        if self._is_raw:  # a large message that is thinned away need not be read
            self.offer(arrived_ns, stamp_ns, lambda: wrap(_read(payload, kind), self._latest_info()))
        elif _has_bytes(kind):
            try:
                self._take_packet(_Packet(_read(payload, kind), arrived_ns, stamp_ns))
            except WithheldError as reason:
                self.drop(str(reason))
            except Full:
                self.drop(Drop.OVERLOAD)

    def _take_packet(self, packet: _Packet) -> None:
        message = packet.message
        if holds_video(message, self.options.camera, self.settings):
            self._is_video = True
            self._packets.put_nowait(packet)
        elif isinstance(message, Image | CompressedImage):
            self._is_raw = isinstance(message, Image) and bool(message.data) and not self._is_video
            self.offer(packet.entered_ns, packet.stamp_ns, partial(wrap, message, self._latest_info()))
        elif self._is_video or not message.data:
            raise WithheldError("the message holds no video")
        else:
            self._is_neither = True

    def _offer_decoded(self, decoded: Decoded[_Packet]) -> None:
        if decoded.picture:
            unpack = partial(wrap_as_rgb, decoded.picture, header_of(decoded.packet.message), 0, self._latest_info())
            video = {"video_type": self._images.type, "video_codec": decoded.codec}
            self.offer(decoded.packet.entered_ns, decoded.turn.stamp_ns, unpack, **video)
        else:
            self.drop(decoded.reason)

    def _count_loss(self, images: AnyTypeSubscriber, count: int) -> None:
        self.drop(Drop.IN_TRANSPORT, count)

    def _latest_info(self) -> CameraInfo | None:
        with suppress(WithheldError):
            return _read(self._camera_info, CameraInfo) if self._camera_info else None
        return None

    def _take_camera_info(self, infos: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        if message_class(infos.type) is CameraInfo:
            self._camera_info = payload


def _read(payload: bytes, kind: Any) -> Any:
    try:
        return deserialize_message(payload, kind)
    except RuntimeError:
        raise WithheldError("the message does not fit its type") from None


def _has_bytes(kind: Any) -> bool:
    return kind.get_fields_and_field_types().get("data") == "sequence<uint8>"
