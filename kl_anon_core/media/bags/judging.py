"""Decides what happens to a topic, from its definition and its first messages."""

import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase

from kl_anon_core.media.bags.messages.codec import Codec, is_picture_type
from kl_anon_core.media.bags.messages.opened import HiddenPictureError, Opened, unwrap
from kl_anon_core.media.bags.messages.other_codecs import JsonCodec, ProtobufCodec
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.bags.messages.slots import Kind, general_path
from kl_anon_core.media.bags.storage.base import Attachment
from kl_anon_core.media.bags.topics import Buffer, Topic
from kl_anon_core.media.image_files import image_format
from kl_anon_core.media.recording import Action, Treatment, WithheldError
from kl_anon_core.settings import Settings

DROPPED = "named in --drop-topics"

_IDENTIFYING_TYPES = {
    "GNSS": r"navsat|gps|gnss|nmea|ublox|ubx|novatel|septentrio|sbg_driver|geographic_msgs|geojson|locationfix|rtcm",
    "audio": r"audio",
    "logs": r"[/.]log$",
    "vehicle bus": r"can_msgs|can_?frame",
}
_COLOUR_FIELD = re.compile(rb"rgba?[\0-\x40]|red.{1,40}green", re.DOTALL)
_CONTAINERS = re.compile(
    rb"PK\x03\x04|\x1f\x8b|BZh\d|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18|Rar!|%PDF|RIFF|\x1a\x45\xdf\xa3"
    rb"|\x89MCAP|#ROSBAG|SQLite format|\x93NUMPY|\x89HDF|\x76\x2f\x31\x01|\0\0\0\x0cjP|.{257}ustar",
    re.DOTALL,
)


@dataclass(frozen=True)
class Verdict:
    topic: Topic
    action: Action
    note: str = ""
    identifies: str = ""  # the kind of identifier that stays in its messages, if any
    codec: Codec | None = None  # for a topic with pictures or depth
    is_depth: bool = False  # by the user's word
    video_paths: frozenset[str] = frozenset()

    def treatment(self, count: int | None = None) -> Treatment:
        return Treatment(self.topic.name, self.topic.type, self.action, count, self.note)

    def open(self, payload: Buffer) -> Opened:
        assert self.codec
        return Opened(payload, self.codec, self.topic.name, self.is_depth, self.video_paths)

    def check(self, payload: Buffer) -> None:
        """For a topic that is copied: raises WithheldError if this message holds a picture after all."""
        if self.open(payload).slots if self.codec else holds_picture(unwrap(payload)):
            raise HiddenPictureError


def is_named(name: str, patterns: Sequence[str]) -> bool:
    """Bags differ in whether topics begin with a slash."""
    return any(name == pattern or fnmatchcase(name.lstrip("/"), pattern.lstrip("/")) for pattern in patterns)


def judge(topic: Topic, samples: Sequence[Buffer], settings: Settings) -> Verdict:
    """`samples` are the topic's first serialised messages; none means that it is empty."""
    if is_named(topic.name, settings.drop_topics):
        return Verdict(topic, Action.DROP, DROPPED)
    plain = []
    for sample in samples:
        with suppress(WithheldError):
            plain.append(unwrap(sample))
    shows_picture = any(map(holds_picture, plain))
    is_suspect = shows_picture or is_picture_type(topic.type)
    is_defined = False
    for codec in _codecs(topic):
        if not codec.has_arrays and not is_suspect:
            return Verdict(topic, Action.COPY, identifies=_identifies(topic, plain))
        is_defined |= bool(topic.definition) or is_picture_type(topic.type)
        if verdict := _judge_by(codec, topic, plain, shows_picture, is_named(topic.name, settings.depth_topics)):
            return verdict
    if samples and is_picture_type(topic.type) and (is_defined or not shows_picture):
        return _refuse(topic, f"its messages cannot be read as {topic.serialization or 'anything known'}")
    if shows_picture:
        return Verdict(topic, Action.DROP, "it holds pictures, and no usable definition says where")
    note = "no usable definition; a message in which a picture is recognised is left out"
    return Verdict(topic, Action.COPY_UNINSPECTED, note, _identifies(topic, plain) or "not inspected")


def _judge_by(codec: Codec, topic: Topic, samples: list[Buffer], shows_picture: bool, is_depth: bool) -> Verdict | None:
    """None if the messages do not follow this definition."""
    opened, hidden = [], 0
    for sample in samples:
        try:
            opened.append(Opened(sample, codec, topic.name, is_depth))
        except HiddenPictureError:
            hidden += 1
        except WithheldError:
            continue
    if samples and not opened and not hidden:
        return None
    slots = [slot for message in opened for slot in message.slots]
    has_depth = any(message.has_depth for message in opened)
    usable = {slot.path for slot in slots if slot.kind is not Kind.UNSUPPORTED}
    if unsupported := next((slot for slot in slots if slot.path not in usable), None):
        return _refuse(topic, f"its pictures are in an unsupported format ({unsupported.label[:40] or 'unnamed'!r})")
    if not slots and (hidden or (shows_picture and not has_depth)):
        return _refuse(topic, "it holds pictures inside text or other data")
    if slots or (codec.declares_pictures and not has_depth):
        videos = frozenset(general_path(slot.path) for slot in slots if slot.kind is Kind.VIDEO)
        places = sorted({general_path(slot.path) for slot in slots} - {""})
        notes = [f"in {', '.join(places)}"] * bool(places) + ["video is encoded again"] * bool(videos)
        notes += ["depth is copied"] * has_depth + ["no picture in its first messages"] * (bool(samples) and not slots)
        identifies = "depth images" if has_depth else _identifies(topic, samples)
        return Verdict(topic, Action.REDACT, "; ".join(notes), identifies, codec, is_depth, videos)
    if has_depth:
        return Verdict(topic, Action.COPY, "depth", "depth images", codec, is_depth)
    return Verdict(topic, Action.COPY, identifies=_identifies(topic, samples))


def _refuse(topic: Topic, why: str) -> Verdict:
    return Verdict(topic, Action.REFUSE, f"{why}; leave it out with --drop-topics {shlex.quote(topic.name)}")


def _codecs(topic: Topic) -> Iterator[Codec]:
    if topic.serialization in ("cdr", "ros1"):
        from kl_anon_core.media.bags.messages.definitions import candidates
        from kl_anon_core.media.bags.messages.ros_codec import RosCodec

        for types in candidates(topic):
            yield RosCodec(types, topic.serialization == "ros1")
    elif topic.serialization == "json":
        yield JsonCodec(topic)
    elif topic.serialization == "protobuf":
        try:
            codec = ProtobufCodec(topic)
        except Exception:  # protobuf raises errors of every kind on a damaged schema
            return
        yield codec


def _identifies(topic: Topic, samples: Sequence[Buffer]) -> str:
    if "PointCloud" in topic.type and any(_COLOUR_FIELD.search(sample[:512]) for sample in samples):
        return "coloured point clouds"
    return next((kind for kind, types in _IDENTIFYING_TYPES.items() if re.search(types, topic.type.lower())), "")


def judge_attachment(attachment: Attachment, settings: Settings) -> Treatment:
    name, data = f"attachment {attachment.name}", attachment.data
    if is_named(attachment.name, settings.drop_topics):
        return Treatment(name, attachment.media_type, Action.DROP, 1, DROPPED)
    if attachment.media_type.startswith(("image", "video")) or image_format(data) or holds_picture(data):
        return Treatment(name, attachment.media_type, Action.DROP, 1, "it holds a picture")
    if _CONTAINERS.match(data):
        return Treatment(name, attachment.media_type, Action.DROP, 1, "it is a container that may hold pictures")
    return Treatment(name, attachment.media_type, Action.COPY, 1)
