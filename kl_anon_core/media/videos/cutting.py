"""Finds what --hide-place, --trim, --from and --to leave out of a video, from its packets alone."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import av
from av.container import InputContainer

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.cuts import EVER, Cuts, time_cuts
from kl_anon_core.media.places import Fix, Position, Zones, nmea_positions, no_position, place_cuts
from kl_anon_core.media.recording import Reason
from kl_anon_core.media.videos.reading import MAX_REORDERED, clock, is_indexed, open_video, packet_ns, readable_packets
from kl_anon_core.media.videos.writing import LOCATION_TAGS
from kl_anon_core.settings import Settings

_ISO_6709 = re.compile(r"([+-]\d{1,2}(?:\.\d+)?)([+-]\d{1,3}(?:\.\d+)?)")


@dataclass(frozen=True)
class VideoCuts:
    cuts: Cuts = field(default_factory=Cuts)
    head_ns: int = 0  # the length of what is cut at the start
    keyframes_ns: dict[int, int] = field(default_factory=dict)  # by stream: the last before anything that is kept

    def skips(self, packet: av.Packet) -> Reason | None:
        """Why a video packet need not even be decoded."""
        if packet.stream_index not in self.keyframes_ns or packet.pts is None:
            return None
        shown_ns = packet_ns(packet, packet.pts)
        is_late = packet.dts is not None and packet_ns(packet, packet.dts) >= self.cuts.kept[-1].stop
        return self.cuts.reason(shown_ns) if is_late or shown_ns < self.keyframes_ns[packet.stream_index] else None

    def of_sound(self, packet: av.Packet) -> Reason | None:
        if not self.cuts or packet.pts is None:
            return None
        ends = packet.pts, packet.pts + max((packet.duration or 0) - 1, 0)
        return next(filter(None, (self.cuts.reason(packet_ns(packet, end)) for end in ends)), None)


def find_cuts(path: Path, tracks: Collection[int], settings: Settings) -> VideoCuts:
    zones, receivers = Zones(settings), defaultdict[int, list[Fix]](list)
    with open_video(path) as container:
        clocks = {stream.index: _TrackClock(stream) for stream in container.streams.video if stream.index in tracks}
        others = {stream.index for stream in container.streams if stream.type in ("data", "subtitle")}
        for packet in readable_packets(container):
            if packet.stream_index in clocks:
                clocks[packet.stream_index].add(packet)
            elif settings.hide_place and packet.stream_index in others and packet.pts is not None:
                fixes = (one for one in nmea_positions(bytes(packet)) if one.is_known and one.is_measured)
                receivers[packet.stream_index] += [zones.fix(packet_ns(packet, packet.pts), one) for one in fixes]
        tagged, can_skip = _tagged_position(container), is_indexed(container)
    if any(one.is_reset for one in clocks.values()):
        raise KlAnonError(f"{path} cannot be cut, as its clock runs back; cut the recordings that it was joined from")
    ends = [*chain.from_iterable(one.ends_ns for one in clocks.values())] or [0]
    whole = range(min(ends), max(ends))
    found = time_cuts(whole, settings)
    if settings.hide_place:
        if not any(receivers.values()) and not tagged:
            raise no_position(path, "a GPS tag, or NMEA sentences in a data or subtitle track")
        found += place_cuts([*filter(None, receivers.values())] or [[zones.fix(whole.start, one) for one in tagged]])
    cuts = Cuts(found)
    cuts.check_leaves_any(path, whole)
    start_ns = cuts.next_kept(whole.start)
    # Other containers may give a stream's parameters only with its first keyframe.
    keyframes = {index: one.keyframe_before(start_ns) for index, one in clocks.items() if can_skip}
    return VideoCuts(cuts, start_ns - whole.start, keyframes)


def _tagged_position(container: InputContainer) -> list[Position]:
    """Where the recording began."""
    tags = (_ISO_6709.match(value) for key, value in container.metadata.items() if key.lower() in LOCATION_TAGS)
    return [position for tag in tags if tag and (position := Position(float(tag[1]), float(tag[2]))).is_known]


class _TrackClock:
    """When a track begins and ends. A packet without a time follows the last, as its frame will."""

    def __init__(self, stream: av.VideoStream) -> None:
        self.ends_ns: list[int] = []
        self.is_reset = False
        self._time_base, self._period = clock(stream)
        self._last: int | None = None
        self._keyframes_ns: list[int] = []

    def add(self, packet: av.Packet) -> None:
        following = 0 if self._last is None else self._last + self._period
        pts = next(time for time in (packet.pts, packet.dts, following) if time is not None)
        dts = pts if packet.dts is None else packet.dts
        self.is_reset |= self._last is not None and self._last - dts > MAX_REORDERED * self._period
        self._last = dts
        start, end = (round(time * self._time_base * 10**9) for time in (pts, pts + (packet.duration or self._period)))
        self._keyframes_ns += [start] if packet.is_keyframe else []
        if not packet.is_discard:
            self.ends_ns = [min(start, *self.ends_ns, end), max(start, *self.ends_ns, end)]

    def keyframe_before(self, stamp_ns: int) -> int:
        return max((time for time in self._keyframes_ns if time <= stamp_ns), default=-EVER)
