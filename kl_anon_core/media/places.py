"""Hidden places, and when a recording was in one, going by its positions."""

import hmac
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, pairwise
from operator import xor
from pathlib import Path
from typing import NamedTuple

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.cuts import EVER, Cut
from kl_anon_core.media.recording import Reason
from kl_anon_core.settings import Settings
from kl_anon_core.settings.cuts import Circle, users_secret

_EARTH_METRES = 6_371_000  # its radius
_MAX_SHIFT = 0.5  # of a place's radius; more hides its centre better, and leaves more out
_TOP_SPEED = 50  # metres a second, assumed while there is no fix; higher is safer, and leaves more out

_SENTENCE = re.compile(rb"\$([A-Z]{2}(GGA|RMC|GLL|GNS),[ -)+-~]{0,120})(?:\*([0-9A-Fa-f]{2}))?")
_COORDINATES = re.compile(rb",(\d{1,2})([0-5]\d\.\d+),([NS]),(\d{1,3})([0-5]\d\.\d+),([EW]),")
_NO_FIX = {b"GGA": rb"[EW],[06]?,", b"RMC": rb",V,", b"GLL": rb",V\b", b"GNS": rb"[EW],N*,"}


class Position(NamedTuple):
    latitude: float
    longitude: float
    is_measured: bool = True  # a receiver that has no fix may repeat its last

    @property
    def is_known(self) -> bool:
        """Receivers give zeros or NaN until they have a first fix."""
        return abs(self.latitude) <= 90 and abs(self.longitude) <= 360 and bool(self.latitude or self.longitude)


class Fix(NamedTuple):
    stamp_ns: int
    position: Position
    clearance: float  # metres to the nearest zone; negative within one


class Zones:
    """Each covers a hidden place from a secret centre, so that where a recording stops does not point at the place."""

    def __init__(self, settings: Settings) -> None:
        secret = (settings.place_secret or users_secret()) if settings.hide_place else ""
        self._circles = [_shifted(place, secret) for place in settings.hide_place]

    def clearance(self, position: Position) -> float:
        return min(_distance(circle, position) - circle.metres for circle in self._circles)

    def fix(self, stamp_ns: int, position: Position) -> Fix:
        return Fix(stamp_ns, position, self.clearance(position))


def place_cuts(receivers: Sequence[list[Fix]]) -> Iterator[Cut]:
    """When any receiver was in a zone, and when one could have been reached while none had a fix."""
    for fixes in receivers:
        for before, after in pairwise(sorted(fixes)):
            is_passing = before.clearance + after.clearance <= _distance(before.position, after.position)
            if is_passing or min(before.clearance, after.clearance) <= 0:
                yield Cut(before.stamp_ns + (before.clearance > 0), after.stamp_ns, Reason.HIDDEN_PLACE)
    fixes = sorted(chain(*receivers))
    yield from (Cut(fix.stamp_ns, fix.stamp_ns + 1, Reason.HIDDEN_PLACE) for fix in fixes if fix.clearance <= 0)
    for last, coming in pairwise([None, *fixes, None]):
        start = last.stamp_ns + _time_to_zone(last) if last else -EVER
        end = coming.stamp_ns - _time_to_zone(coming) if coming else EVER
        is_within = any(fix and fix.clearance <= 0 for fix in (last, coming))
        if start < end:
            yield Cut(start, end, Reason.HIDDEN_PLACE if is_within else Reason.NEAR_HIDDEN_PLACE)


def no_position(path: Path, sought: str) -> KlAnonError:
    return KlAnonError(f"{path} holds no position ({sought}), so --hide-place cannot tell where it was recorded")


def nmea_positions(data: bytes | memoryview) -> Iterable[Position]:
    """Of the sentences anywhere in these bytes."""
    for body, kind, checksum in _SENTENCE.findall(data):
        if (found := _COORDINATES.search(body)) and (not checksum or int(checksum, 16) == reduce(xor, body)):
            latitude = (int(found[1]) + float(found[2]) / 60) * (-1 if found[3] == b"S" else 1)
            longitude = (int(found[4]) + float(found[5]) / 60) * (-1 if found[6] == b"W" else 1)
            yield Position(latitude, longitude, not re.search(_NO_FIX[kind], body))


def _time_to_zone(fix: Fix) -> int:
    return math.ceil(max(fix.clearance, 0) / _TOP_SPEED * 1e9)


def _shifted(place: Circle, secret: str) -> Circle:
    """The centre is spread evenly over a disc, and the radius grows by the largest shift, which so stays secret."""
    noise = hmac.digest(secret.encode(errors="replace"), repr(tuple(place)).encode(), "sha256")
    share, turn = (int.from_bytes(part) / 2**128 for part in (noise[:16], noise[16:]))
    arc, bearing = math.sqrt(share) * _MAX_SHIFT * place.metres / _EARTH_METRES, math.tau * turn
    start = math.radians(place.latitude)
    end = math.asin(math.sin(start) * math.cos(arc) + math.cos(start) * math.sin(arc) * math.cos(bearing))
    across = math.sin(bearing) * math.sin(arc) * math.cos(start)
    east = math.atan2(across, math.cos(arc) - math.sin(start) * math.sin(end))
    return Circle(math.degrees(end), place.longitude + math.degrees(east), place.metres * (1 + _MAX_SHIFT))


def _distance(one: Circle | Position, other: Position) -> float:
    """In metres, by the haversine formula."""
    first, second, east = map(math.radians, (one.latitude, other.latitude, other.longitude - one.longitude))
    haversine = math.sin((second - first) / 2) ** 2 + math.cos(first) * math.cos(second) * math.sin(east / 2) ** 2
    return 2 * _EARTH_METRES * math.asin(math.sqrt(min(haversine, 1)))
