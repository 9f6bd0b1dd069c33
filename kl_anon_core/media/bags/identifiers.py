"""What stays in a topic's messages and may identify someone: known by its type, or by what its messages say."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from enum import StrEnum
from math import hypot
from typing import Any

from ahocorasick_rs import BytesAhoCorasick

from kl_anon_core.media.bags.messages.codec import Codec
from kl_anon_core.media.bags.topics import Buffer, Topic


class Identifier(StrEnum):
    GNSS = "GNSS"
    POSITIONS = "positions"
    ODOMETRY = "odometry, which may lead back to a hidden place"
    AUDIO = "audio"
    LOGS = "logs"
    VEHICLE_BUS = "vehicle bus"
    EVENTS = "event camera data"
    DEPTH = "depth images"
    CLOUD_COLOUR = "coloured point clouds"
    UNINSPECTED = "not inspected"


_TYPES = {
    Identifier.GNSS: r"navsat|gps|gnss|nmea|ublox|ubx|novatel|septentrio|sbg_driver"
    r"|geographic_msgs|geojson|locationfix|rtcm",
    Identifier.AUDIO: r"audio",
    Identifier.LOGS: r"[/.]log$",
    Identifier.VEHICLE_BUS: r"can_msgs|can_?frame",
    Identifier.EVENTS: r"event(packet|array)|event_camera|dvs_msgs",
}
# Within other names, lat and long stand for lateral and longitudinal.
_LATITUDE, _LONGITUDE = (
    re.compile(rb"%b|\b(gps_|ref_|origin_|home_)?(%b)(_deg|_e7)?\b" % names, re.IGNORECASE)
    for names in ((b"latitude", b"lat"), (b"longitude", b"lon|lng|long"))
)
_COMMENT = re.compile(rb"#.*")
_POSE_TYPE = re.compile(r"Pose|Point(Stamped)?$|Transform|Odometry|Path|TFMessage|tfMessage")
_POSITION = re.compile(
    rb"\$(G[A-Z]|BD|IN)(GGA|RMC|GLL|GNS),"  # NMEA
    rb"|[#%<](BESTPOS|INSPVA)"  # NovAtel's logs
    rb"|\xb5\x62\x01(\x07\x5c|\x02\x1c|\x14\x24)\0"  # u-blox's, with their lengths
    # The name of a frame that is fixed to the earth, after its length in ROS or protobuf, or its key in JSON
    rb'|([\3-\x30]\0\0\0|\0\0\0[\3-\x30]|[\n\x12\x1a\x22][\3-\x30]|frame_id": ?")/?(\w{1,24}[/_])?'
    rb"(?i:utm|ecef|earth|wgs_?84|mgrs)(?![a-z]{2})"
    rb"|(?i:(?<![a-z])(lon|lng|longitude)(_deg)?)[\\\"' ]{0,3}[:= ][\\\"' ]{0,3}-?\d{1,3}\.\d{3}"  # in text
)
_NEEDLES = b"GGA, RMC, GLL, GNS, BESTPOS INSPVA \xb5\x62\x01 utm UTM ecef ECEF earth wgs WGS mgrs lon Lon LON lng"
_SEARCH = BytesAhoCorasick(_NEEDLES.split())
_REACH = 40  # bytes from a needle to either end of its match
_EASTINGS, _NORTHINGS, _EARTH_RADII = (1.6e5, 8.4e5), (1e4, 1e7), (6.35e6, 6.39e6)  # metres
_ITEMS = 16  # of a list of poses


def identifier_of(topic: Topic, samples: Sequence[Buffer], codec: Codec | None = None) -> Identifier | None:
    if kind := next((kind for kind, types in _TYPES.items() if re.search(types, topic.type.lower())), None):
        return kind
    fields = _COMMENT.sub(b"", topic.definition) if topic.definition_encoding.startswith("ros") else topic.definition
    is_declared = _LATITUDE.search(fields) and _LONGITUDE.search(fields)
    if is_declared or any(map(tells_position, samples)):
        return Identifier.POSITIONS
    with suppress(Exception):  # decoders raise errors of every kind on damaged data
        if codec and _POSE_TYPE.search(topic.type) and _is_on_earth(codec.decode(samples[-1])[0].owner):
            return Identifier.POSITIONS
    return None


def is_odometry(topic: Topic) -> bool:
    """Poses count from where the ride began."""
    return bool(_POSE_TYPE.search(topic.type)) and not topic.is_static


def tells_position(data: Buffer) -> bool:
    """Whether serialised messages hold a receiver's sentences, a longitude as text, or an earth-fixed frame."""
    found = _SEARCH.find_matches_as_indexes(memoryview(data))
    return any(_POSITION.search(data, max(at - _REACH, 0), at + _REACH) for _, at, _ in found)


def _is_on_earth(value: Any) -> bool:
    """Whether any point has the size of UTM or ECEF coordinates, whatever its frame is called."""
    if isinstance(value, list):
        return any(map(_is_on_earth, value[:_ITEMS]))
    if not is_dataclass(value):
        return False
    fields = {name: getattr(value, name) for name in value.__dataclass_fields__}
    x, y, z = (fields.get(axis, 0.0) for axis in "xyz")
    is_utm = _EASTINGS[0] < x < _EASTINGS[1] and _NORTHINGS[0] < y < _NORTHINGS[1]
    return is_utm or _EARTH_RADII[0] < hypot(x, y, z) < _EARTH_RADII[1] or any(map(_is_on_earth, fields.values()))
