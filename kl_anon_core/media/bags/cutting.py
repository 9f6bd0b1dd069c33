"""Finds what --hide-place, --trim, --from and --to leave out of a bag, by reading it once."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from kl_anon_core.media.bags.identifiers import Identifier, identifier_of
from kl_anon_core.media.bags.judging import codecs_for
from kl_anon_core.media.bags.messages.opened import unwrap
from kl_anon_core.media.bags.storage.base import StorageFile
from kl_anon_core.media.bags.topics import Buffer, Topic
from kl_anon_core.media.bags.verdict import TopicCuts, TopicVerdict
from kl_anon_core.media.cuts import Cut, Cuts, time_cuts
from kl_anon_core.media.places import Fix, Position, Zones, nmea_positions, no_position, place_cuts
from kl_anon_core.media.recording import WithheldError, suppress_damage
from kl_anon_core.settings import Settings

_FIX_TYPES = ("NavSatFix", "GPSFix", "LocationFix")
_LOCATED = (Identifier.GNSS, Identifier.POSITIONS)
_CLOCK_SET_NS = 86_400 * 10**9  # a stamp of zero this long before all others was taken before the clock was set
_LATCH_LEAD_NS = 10 * 10**9  # by which latched messages may precede all others and still begin the recording


def with_cuts(
    path: Path,
    files: list[StorageFile],
    verdicts: dict[Topic, TopicVerdict],
    settings: Settings,
    more: Iterable[Cut] = (),
) -> dict[Topic, TopicVerdict]:
    timeline = _Timeline(settings)
    for file in files:
        timeline.read(file, verdicts)
    cuts = timeline.cuts(path, more)
    return {topic: replace(verdict, cuts=timeline.cuts_of(topic, cuts)) for topic, verdict in verdicts.items()}


class _Timeline:
    """A bag's span, positions and latched messages, by log time."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._zones = settings, Zones(settings)
        self._ends: set[int] = set()  # the first and last times of each batch
        self._unlatched_ends: set[int] = set()
        self._fixes: defaultdict[Topic, list[Fix]] = defaultdict(list)
        self._in_zone: defaultdict[Topic, set[int]] = defaultdict(set)  # messages that name a position there
        # By topic and publisher: the times of those that may outlive a cut
        self._latched: defaultdict[Topic, defaultdict[int, array[int]]] = defaultdict(
            lambda: defaultdict(lambda: array("Q"))
        )
        self._codec = cache(lambda topic: next(codecs_for(topic), None))

    def read(self, file: StorageFile, verdicts: dict[Topic, TopicVerdict]) -> None:
        """Topics that are dropped tell positions too."""
        topics = {channel: topic for channel, topic in file.topics.items() if topic in verdicts}
        plain = {channel for channel, topic in topics.items() if not verdicts[topic].has_images}
        latched = {channel for channel in plain if topics[channel].is_latched}
        searched = {channel for channel in plain if self._settings.hide_place and _may_give_fixes(topics[channel])}
        for batch in file.batches():
            self._ends |= _ends([one[1] for one in batch.messages])
            self._unlatched_ends |= _ends([one[1] for one in batch.messages if one[0] not in latched])
            for channel, log_ns, payload, _, _ in batch.messages:
                with suppress(WithheldError):
                    if channel in searched:
                        self._locate(topics[channel], log_ns, unwrap(payload))
                    if channel in latched and log_ns >= 0 and self._may_outlive(topics[channel], unwrap(payload)):
                        self._latched[topics[channel]][channel].append(log_ns)

    def cuts(self, path: Path, more: Iterable[Cut]) -> Cuts:
        whole = self._span()
        found = [*time_cuts(whole, self._settings), *more]
        if self._settings.hide_place:
            if not self._fixes:
                raise no_position(path, "a NavSatFix or an NMEA sentence with a fix")
            # A topic that stands still beside one that moves is a datum or a base station.
            found += place_cuts([*filter(_moves, self._fixes.values())] or [*self._fixes.values()])
        cuts = Cuts(found)
        cuts.check_leaves_any(path, whole)
        return cuts

    def cuts_of(self, topic: Topic, cuts: Cuts) -> TopicCuts:
        """Each static transform holds for good. Of any other latched topic, a subscriber gets the last message."""
        survivors: dict[int, int] = {}
        for times in self._latched[topic].values():
            moved = {time: cuts.next_kept(time) for time in sorted(times) if cuts.reason(time)}
            last = {to: time for time, to in moved.items()}
            survivors |= {time: to for time, to in moved.items() if topic.is_static or last[to] == time}
        return TopicCuts(cuts, survivors, self._in_zone[topic])

    def _span(self) -> range:
        """Without stamps from before the clock was set, and latched messages that kept a much earlier time."""
        first, *later = sorted(self._unlatched_ends or self._ends or {0})
        if not first and later and later[0] > _CLOCK_SET_NS:
            first = later[0]
        start = min([first, *(time for time in self._ends if time >= first - _LATCH_LEAD_NS)])
        return range(start, max(self._ends, default=0) + 1)

    def _locate(self, topic: Topic, log_ns: int, payload: Buffer) -> None:
        for position in self._positions(topic, payload):
            if position.is_known:
                fix = self._zones.fix(log_ns, position)
                if position.is_measured:
                    self._fixes[topic].append(fix)
                if fix.clearance <= 0:
                    self._in_zone[topic].add(log_ns)

    def _positions(self, topic: Topic, payload: Buffer) -> Iterable[Position]:
        if not topic.type.endswith(_FIX_TYPES):
            return nmea_positions(payload)
        with suppress_damage(Exception):
            fields: Any = self._codec(topic).decode(payload)[0].fields  # type: ignore[union-attr]
            has_fix = getattr(fields.get("status"), "status", 0) >= 0
            return [Position(float(fields["latitude"]), float(fields["longitude"]), has_fix)]
        return []

    def _may_outlive(self, topic: Topic, payload: Buffer) -> bool:
        """Not a log line, nor a position, as the origin of a map is where the ride began."""
        identifier = identifier_of(topic, [payload], self._codec(topic))
        if identifier in _LOCATED:
            return topic.is_static and not self._settings.hide_place
        return identifier is not Identifier.LOGS


def _ends(times: list[int]) -> set[int]:
    return {min(times), min(filter(None, times), default=0), max(times)} if times else set()


def _moves(fixes: list[Fix]) -> bool:
    return any(fix.position != fixes[0].position for fix in fixes)


def _may_give_fixes(topic: Topic) -> bool:
    return topic.type.endswith(_FIX_TYPES) or not topic.is_sensor
