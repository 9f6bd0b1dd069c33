"""What happens to a topic, and to each of its messages."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

from kl_anon_core.media.bags.identifiers import Identifier
from kl_anon_core.media.bags.messages.clouds import may_have_colour
from kl_anon_core.media.bags.messages.codec import Codec
from kl_anon_core.media.bags.messages.opened import HiddenPictureError, OpenedMessage, unwrap
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.bags.messages.slots import Content, Hints, general_path
from kl_anon_core.media.bags.topics import Buffer, Topic
from kl_anon_core.media.cuts import Cuts
from kl_anon_core.media.recording import Action, Reason, Treatment, WithheldError

BLANKED = "the colour of its points is blanked"
CLOUD_HEAD_BYTES = 1 << 12  # the rest of a point cloud is points
_ALWAYS_OPENED_BYTES = 1 << 12  # as TIFF and PNM have no safe signature; lower slows topics of small packets down


@dataclass(frozen=True)
class TopicCuts:
    """Which of a topic's messages are cut, by their log times."""

    cuts: Cuts
    survivors: Mapping[int, int]  # latched messages within a cut, and the kept moment to which each moves
    in_zone: Container[int]  # those that name a position in a hidden place, wherever they were recorded

    def reason(self, log_ns: int) -> Reason | None:
        return self.cuts.reason(log_ns) or (Reason.HIDDEN_PLACE if log_ns in self.in_zone else None)


@dataclass(frozen=True)
class TopicVerdict:
    topic: Topic
    action: Action
    note: str = ""
    identifiers: tuple[Identifier, ...] = ()  # what stays in its messages and may identify someone
    codec: Codec | None = None  # for a topic whose messages have bytes in them
    hints: Hints | None = None
    has_images: bool = False  # pictures, depth or coloured clouds, so that every message is taken apart
    is_watched: bool = False  # copied, but a picture that turns up in it later is redacted
    is_camera: bool = False  # surely a camera's, as its other transports then are
    cuts: TopicCuts | None = None

    @property
    def identifies(self) -> str:
        return ", ".join(self.identifiers)

    @property
    def may_have_frames(self) -> bool:
        return self.action is Action.REDACT or self.is_watched

    @property
    def is_cloud(self) -> bool:
        return self.topic.type.endswith("/PointCloud2")

    @property
    def is_plain(self) -> bool:
        """Whether a search for signatures is all that its messages need."""
        return not self.has_images and not (self.codec and self.codec.declares_pixels)

    @property
    def may_tell_position(self) -> bool:
        """Whether one could turn up that its first messages did not show. Sensors' readings are too many to search."""
        is_known = Identifier.GNSS in self.identifiers or Identifier.POSITIONS in self.identifiers
        return not (is_known or self.topic.is_sensor or self.has_images)

    def cut_reason(self, log_ns: int) -> Reason | None:
        return self.cuts.reason(log_ns) if self.cuts else None

    def treatment(self, count: int | None = None) -> Treatment:
        return Treatment(self.topic.name, self.topic.type, self.action, count, self.note)

    def with_video_at(self, path: str) -> "TopicVerdict":
        """Once a video has begun, even its packets that are too small to be recognised belong to it."""
        assert self.hints
        if (general := general_path(path)) in self.hints.video_paths:
            return self
        return replace(self, hints=replace(self.hints, video_paths={*self.hints.video_paths, general}), has_images=True)

    def open(self, payload: Buffer) -> OpenedMessage:
        assert self.codec and self.hints
        return OpenedMessage(payload, self.codec, self.hints)

    def look_into(self, payload: Buffer) -> OpenedMessage | None:
        """None for a message that can be copied as it is. Raises WithheldError for one that cannot be made safe."""
        if self.has_images:
            return self.open(payload)
        plain = unwrap(payload)
        if holds_picture(plain, within=CLOUD_HEAD_BYTES if self.is_cloud else None):
            if not self.codec or not ((opened := self.open(payload)).slots or opened.depth):
                raise HiddenPictureError
            return opened
        if not self._may_hold_pixels(plain):
            return None
        try:
            return self.open(payload)
        except HiddenPictureError:
            raise
        except WithheldError:  # a damaged message with no sign of a picture is copied, as on any other topic
            return None

    def _may_hold_pixels(self, plain: Buffer) -> bool:
        """Those that no signature gives away."""
        if not self.codec:
            return False
        if self.is_cloud:
            return may_have_colour(plain)
        return self.codec.may_hold_pixels(plain) or (self.is_watched and len(plain) >= _ALWAYS_OPENED_BYTES)

    def cleaned(self, payload: Buffer) -> Buffer:
        """The message with the colour of its clouds blanked. Raises WithheldError if it holds any other picture."""
        opened = self.look_into(payload)
        if opened and any(slot.kind is not Content.CLOUD for slot in opened.slots):
            raise HiddenPictureError
        return opened.serialised() if opened else payload


def dropped_topics(verdicts: dict[Topic, TopicVerdict]) -> set[str]:
    return {topic.name for topic, verdict in verdicts.items() if verdict.action is Action.DROP}
