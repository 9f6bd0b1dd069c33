"""Decides what happens to a topic, from its definition, its first messages and its other transports."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from kl_anon_core.media.bags.identifiers import Identifier, identifier_of, tells_position
from kl_anon_core.media.bags.messages.codec import Codec, is_picture_type
from kl_anon_core.media.bags.messages.opened import HiddenPictureError, OpenedMessage, unwrap
from kl_anon_core.media.bags.messages.other_codecs import JsonCodec, ProtobufCodec
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.bags.messages.slots import Content, Hints, Slot, base_topic, general_path
from kl_anon_core.media.bags.storage.base import Attachment
from kl_anon_core.media.bags.topics import SENSOR_PACKETS, Buffer, Topic
from kl_anon_core.media.bags.verdict import BLANKED, TopicVerdict
from kl_anon_core.media.depth import Claim
from kl_anon_core.media.image_files import image_format
from kl_anon_core.media.kinds import is_container
from kl_anon_core.media.recording import Action, Treatment, WithheldError, suppress_damage
from kl_anon_core.settings import Settings
from kl_anon_core.settings.bags import is_named

DROPPED = "named in --drop-topics"
_HEAD_BYTES = 1 << 10  # hold the header of an image message

# Their bytes are known not to be pictures, so a bag without cameras is not read twice for their sake.
_BULK_TYPES = re.compile(rf"{SENSOR_PACKETS.pattern}|(can|audio_common|nav|nav2|map|octomap)_msgs/|rcl_interfaces/")


def judge_all(samples: Mapping[Topic, Sequence[Buffer]], settings: Settings) -> dict[Topic, TopicVerdict]:
    """`record -a` gives a 16-bit camera a compressedDepth topic too, so a transport follows the topic that it packs."""
    verdicts = {topic: judge(topic, first, settings) for topic, first in samples.items()}
    families = defaultdict(list)
    for topic in filter(samples.get, samples):
        families[base_topic(topic.name)].append(topic)
    for base, family in families.items():
        twins = [topic for topic in family if topic.name != base and Identifier.DEPTH in verdicts[topic].identifiers]
        witnesses = [topic for topic in family if topic.name == base] or family
        # Judged anew, as one that is dropped tells as much as any.
        if twins and any(_judge_content(topic, samples[topic], settings).is_camera for topic in witnesses):
            verdicts |= {topic: _judge_content(topic, samples[topic], settings, {"": Claim.PICTURE}) for topic in twins}
    return verdicts


def judge(topic: Topic, samples: Sequence[Buffer], settings: Settings) -> TopicVerdict:
    """`samples` are the topic's first serialised messages; none means that it is empty."""
    if is_named(topic.name, settings.drop_topics):
        return TopicVerdict(topic, Action.DROP, DROPPED)
    return _judge_content(topic, samples, settings)


def hints_for(name: str, settings: Settings) -> Hints:
    is_depth = any(is_named(one, settings.depth_topics) for one in (name, base_topic(name)))
    return Hints(name, is_depth, settings.keep_cloud_colour)


def _judge_content(
    topic: Topic, samples: Sequence[Buffer], settings: Settings, claims: Mapping[str, Claim] | None = None
) -> TopicVerdict:
    hints = replace(hints_for(topic.name, settings), claims=claims or {})
    plain = []
    for sample in samples:
        with suppress(WithheldError):
            plain.append(unwrap(sample))
    shows_picture = any(map(holds_picture, plain))
    is_suspect = shows_picture or is_picture_type(topic.type)
    is_defined = False
    for codec in codecs_for(topic):
        if not codec.has_arrays and not is_suspect:
            return TopicVerdict(topic, Action.COPY, identifiers=_unique(identifier_of(topic, plain, codec)))
        is_defined |= bool(topic.definition) or is_picture_type(topic.type)
        if verdict := _judge_by(codec, topic, plain, shows_picture, hints):
            return verdict
    if samples and is_picture_type(topic.type) and (is_defined or not shows_picture):
        return _refuse(topic, f"its messages cannot be read as {topic.serialization or 'anything known'}")
    if shows_picture:
        return TopicVerdict(topic, Action.DROP, "it holds pictures, and no usable definition says where")
    note = "no usable definition; a message in which a picture is recognised is left out"
    return TopicVerdict(
        topic, Action.COPY_UNINSPECTED, note, _unique(identifier_of(topic, plain), Identifier.UNINSPECTED)
    )


def _judge_by(
    codec: Codec, topic: Topic, samples: list[Buffer], shows_picture: bool, hints: Hints
) -> TopicVerdict | None:
    """None if the messages do not follow this definition."""
    opened, hidden = [], 0
    for sample in samples:
        try:
            opened.append(OpenedMessage(sample, codec, hints))
        except HiddenPictureError:
            hidden += 1
        except WithheldError:
            continue
    if samples and not opened and not hidden:
        return None
    slots = [slot for message in opened for slot in message.slots]
    depth = [slot for message in opened for slot in message.depth]
    usable = {slot.path for slot in slots if slot.kind is not Content.UNSUPPORTED}
    if unsupported := next((slot for slot in slots if slot.path not in usable), None):
        what = "the colour of its points is" if unsupported.cloud else "its pictures are"
        return _refuse(topic, f"{what} in an unsupported format ({unsupported.label[:40] or 'unnamed'!r})")
    if not slots and (hidden or (shows_picture and not depth)):
        return _refuse(topic, "it holds pictures inside text or other data")
    claims = _claims(slots, depth) | dict(hints.claims)
    videos = frozenset(general_path(slot.path) for slot in slots if slot.kind is Content.VIDEO)
    has_events = any(message.has_events for message in opened)
    is_blanked = any(message.is_blanked for message in opened)
    keeps_colour = any(message.keeps_colour for message in opened)
    kinds = [Identifier.DEPTH] * bool(depth) + [Identifier.CLOUD_COLOUR] * keeps_colour
    kinds += [Identifier.EVENTS] * has_events
    # Of pictures and depth, only the header can tell a position.
    heads = [sample[:_HEAD_BYTES] for sample in samples] if slots or depth else samples
    found = _unique(*kinds, identifier_of(topic, heads, codec))
    hints = replace(hints, video_paths=videos, claims=claims)
    verdict = TopicVerdict(topic, Action.COPY, "", found, codec, hints, has_images=bool(slots or depth or is_blanked))
    if slots or (codec.declares_pictures and not depth and not has_events):
        places = sorted({general_path(slot.path) for slot in slots} - {""})
        notes = [f"in {', '.join(places)}"] * bool(places) + ["video is encoded again"] * bool(videos)
        notes += ["the colour of its points is masked"] * any(slot.cloud for slot in slots) + [BLANKED] * is_blanked
        notes += ["depth is copied"] * bool(depth) + ["no picture in its first messages"] * bool(samples and not slots)
        is_camera = any(map(_is_from_camera, slots))
        return replace(verdict, action=Action.REDACT, note="; ".join(notes), has_images=True, is_camera=is_camera)
    has_points = any(message.has_points for message in opened)
    note = "; ".join(["depth"] * bool(depth) + [BLANKED] * is_blanked)
    return replace(verdict, note=note, is_watched=not has_points and not _BULK_TYPES.match(topic.type))


def _claims(pictures: list[Slot], depth: list[Slot]) -> dict[str, Claim]:
    """A camera stays one through its plainest frames. Depth is still looked at, in case its first frames misled."""
    votes = Counter(general_path(slot.path) for slot in depth)
    votes.subtract(general_path(slot.path) for slot in pictures)
    return {path: Claim.DOUBTFUL if lead > 0 else Claim.PICTURE for path, lead in votes.items()}


def _is_from_camera(slot: Slot) -> bool:
    """A transport may also render depth in 8 bits, and then names 16UC1 or 32FC1 as its source."""
    source = slot.source_encoding
    return not slot.path and source is not None and bool(slot.raster or source.name or not source.may_be_depth)


def _unique(*kinds: Identifier | None) -> tuple[Identifier, ...]:
    return tuple(dict.fromkeys(filter(None, kinds)))


def _refuse(topic: Topic, why: str) -> TopicVerdict:
    return TopicVerdict(topic, Action.REFUSE, f"{why}; leave it out with --drop-topics {shlex.quote(topic.name)}")


def codecs_for(topic: Topic) -> Iterator[Codec]:
    if topic.serialization in ("cdr", "ros1"):
        from kl_anon_core.media.bags.messages.definitions import candidates
        from kl_anon_core.media.bags.messages.ros_codec import RosCodec

        for types in candidates(topic):
            yield RosCodec(types, topic.serialization == "ros1")
    elif topic.serialization == "json":
        yield JsonCodec(topic)
    elif topic.serialization == "protobuf":
        with suppress_damage(Exception):
            yield ProtobufCodec(topic)


def judge_attachment(attachment: Attachment, settings: Settings) -> Treatment:
    name, data = f"attachment {attachment.name}", attachment.data
    if is_named(attachment.name, settings.drop_topics):
        return Treatment(name, attachment.media_type, Action.DROP, 1, DROPPED)
    if attachment.media_type.startswith(("image", "video")) or image_format(data) or holds_picture(data):
        return Treatment(name, attachment.media_type, Action.DROP, 1, "it holds a picture")
    if is_container(data):
        return Treatment(name, attachment.media_type, Action.DROP, 1, "it is a container that may hold pictures")
    if settings.hide_place and tells_position(data):
        return Treatment(name, attachment.media_type, Action.DROP, 1, "it holds positions that cannot be cut")
    return Treatment(name, attachment.media_type, Action.COPY, 1)
