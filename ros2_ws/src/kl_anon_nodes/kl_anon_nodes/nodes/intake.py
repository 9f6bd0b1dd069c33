"""Takes in the topic of an existing camera driver."""

from kl_anon_msgs.msg import Picture
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from kl_anon_core import KlAnonError
from kl_anon_nodes.component import POLL
from kl_anon_nodes.live_source import LiveSource
from kl_anon_nodes.options import IntakeOptions
from kl_anon_nodes.pictures import wrap
from kl_anon_nodes.subscriber import AnyTypeSubscriber, message_class
from kl_anon_nodes.topics import camera_info_of

_DEPTH = 5  # images; a deeper queue outlasts longer pauses, with older frames


class IntakeNode(LiveSource):
    options: IntakeOptions

    def setup(self) -> None:
        super().setup()
        self._camera_info: bytes | None = None
        self._images = AnyTypeSubscriber(self, self.options.topic, _DEPTH, self._take_image)
        AnyTypeSubscriber(self, camera_info_of(self._images.topic), 1, self._take_camera_info)

    def capture(self) -> None:
        images = self._images
        while not self.stopping.wait(POLL):
            self.silence = images.fault or f"no picture arrives on {images.topic}"
            if images.type and message_class(images.type) not in (Image, CompressedImage):
                raise KlAnonError(f"{images.topic} is a {images.type}; name an Image or CompressedImage topic")

    def _take_image(self, images: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        def unpack() -> Picture:
            info = self._camera_info and deserialize_message(self._camera_info, CameraInfo)
            return wrap(deserialize_message(payload, kind), info)

        if (kind := message_class(images.type)) in (Image, CompressedImage):
            self.offer(arrived_ns, unpack)

    def _take_camera_info(self, infos: AnyTypeSubscriber, payload: bytes, arrived_ns: int) -> None:
        if message_class(infos.type) is CameraInfo:
            self._camera_info = payload
