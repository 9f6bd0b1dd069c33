"""The masked and the rejected objects of a camera. One object may have several tracks, in turn or on top of another."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import CARRIER_OF, NONE, Label, Origin
from kl_anon_core.review.subject import Subject
from kl_anon_core.stages.masks import hidden_labels
from kl_anon_core.store.ledger import Entry

_ALIKE = 0.6  # the share of a box in another from which they may show one object; lower takes in neighbours
_SIZE_RATIO = 4  # of their areas, up to which they may
_MOSTLY = 0.8  # of the frames that two tracks share, in which they must be alike; one that only passes by is not
_HANDOVER = 4  # frames within which a track that begins where another ended goes on with it
_MAX_GAP = 60  # frames without a mask, after which its track has ended
_HIDDEN = 0.8  # the share of a rejected box under a mask from which there is nothing to restore


class Sighting(NamedTuple):
    position: int
    row: int
    box: np.ndarray
    score: float
    is_estimate: bool


@dataclass(eq=False)
class TrackedObject:
    label: Label
    sightings: list[Sighting] = field(default_factory=list)

    @property
    def best(self) -> Sighting:
        return max(self.sightings, key=lambda one: (not one.is_estimate, one.score))

    @property
    def span(self) -> tuple[int, int]:
        positions = [one.position for one in self.sightings]
        return min(positions), max(positions)


def masked_object(subject: Subject, stream: str, position: int, row: int) -> TrackedObject:
    """The one that has this detection, through the whole recording."""
    count, reach = len(subject.overview.cameras[stream].numbers), 2 * _MAX_GAP
    while True:
        places = range(max(position - reach, 0), min(position + reach + 1, count))
        objects = masked_objects(subject, {place: subject.entry(stream, place) for place in places})
        own = next(one for one in objects if any(seen[:2] == (position, row) for seen in one.sightings))
        first, last = own.span
        if max(first - _MAX_GAP, 0) in places and min(last + _MAX_GAP, count - 1) in places:
            return own
        reach *= 4


def masked_objects(
    subject: Subject, entries: dict[int, Entry], removed: Container[tuple[int, int]] = ()
) -> list[TrackedObject]:
    """`entries` are by position. `removed` are the frames and rows of masks that count although they are gone."""
    labels = hidden_labels(subject.settings)

    def rows(entry: Entry) -> np.ndarray:
        found = entry.findings.detections
        return (found.accepted(*labels) | _among(entry, removed)) & (found.origins != Origin.FIXED_REGION)

    return _objects((place, entry, rows(entry)) for place, entry in entries.items())


def rejected_objects(entries: dict[int, Entry], removed: Container[tuple[int, int]]) -> list[TrackedObject]:
    """The heads and plates that were too doubtful to mask, and lie under no other mask of the run."""

    def rows(entry: Entry) -> np.ndarray:
        found = entry.findings.detections
        drawn = found.boxes[found.origins == Origin.REVIEWER]
        masks = entry.masks[~(entry.masks[:, None] == drawn).all(axis=2).any(axis=1)]
        is_open = geometry.share_inside(found.boxes, masks).max(axis=1, initial=0) < _HIDDEN
        return found.rejected & np.isin(found.labels, [*CARRIER_OF]) & is_open & ~_among(entry, removed)

    return _objects((place, entry, rows(entry)) for place, entry in entries.items())


def _among(entry: Entry, rows: Container[tuple[int, int]]) -> np.ndarray:
    number = entry.findings.id.index
    return np.array([(number, row) in rows for row in range(len(entry.findings.detections))], bool)


def _objects(frames: Iterable[tuple[int, Entry, np.ndarray]]) -> list[TrackedObject]:
    """Each frame comes with its position and the rows that count."""
    tracks: dict[tuple, TrackedObject] = {}
    links: dict[tuple[TrackedObject, TrackedObject], None] = {}
    recent: dict[TrackedObject, Sighting] = {}
    for position, entry, chosen in frames:
        found, here = entry.findings.detections, []
        for row in np.flatnonzero(chosen).tolist():
            label, track, carrier = Label(found.labels[row]), int(found.tracks[row]), int(found.carriers[row])
            # A head's likely place has no track but its person's, and the paper's rules give no tracks at all.
            key = (track,) if track != NONE else (label, carrier) if carrier != NONE else (NONE, position, row)
            is_estimate = Origin.LIKELY_PLACE <= found.origins[row] <= Origin.EXTENDED
            sighting = Sighting(position, row, found.boxes[row], float(found.scores[row]), bool(is_estimate))
            here.append((tracks.setdefault(key, TrackedObject(label)), sighting))
            here[-1][0].sightings.append(sighting)
        memory = _HANDOVER * (entry.findings.id.stamp_ns is not None)  # photos may be unrelated
        recent = {one: last for one, last in recent.items() if position - last.position <= memory} | dict(here)
        if here:
            others = [*recent]
            alike = _alike(np.array([one.box for _, one in here]), np.array([one.box for one in recent.values()]))
            pairs = ((here[row][0], others[column]) for row, column in np.argwhere(alike).tolist())
            links |= dict.fromkeys(pair for pair in pairs if pair[0] is not pair[1] and pair[0].label == pair[1].label)
    return _joined(tracks.values(), links)


def _joined(
    tracks: Iterable[TrackedObject], links: Iterable[tuple[TrackedObject, TrackedObject]]
) -> list[TrackedObject]:
    members = {track: [track] for track in tracks}
    owners = {track: track for track in members}
    places = {track: {one.position: one.box for one in track.sightings} for track in members}
    for pair in links:
        small, large = sorted((owners[track] for track in pair), key=lambda owner: len(places[owner]))
        if small is large:
            continue
        shared = [(box, places[large][at]) for at, box in places[small].items() if at in places[large]]
        if sum(_alike(one[None], other[None]).item() for one, other in shared) >= _MOSTLY * len(shared):
            for at, box in places.pop(small).items():
                places[large].setdefault(at, box)
            owners |= dict.fromkeys(members[small], large)
            members[large] += members.pop(small)
    sightings = defaultdict[TrackedObject, list[Sighting]](list)
    for track, owner in owners.items():
        sightings[owner] += track.sightings
    return [TrackedObject(owner.label, sorted(own, key=lambda one: one[:2])) for owner, own in sightings.items()]


def _alike(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    areas = np.broadcast_arrays(geometry.areas(first)[:, None], geometry.areas(second)[None])
    smaller, larger = np.minimum(*areas), np.maximum(*areas)
    return (geometry.intersections(first, second) >= _ALIKE * smaller) & (larger <= _SIZE_RATIO * smaller)
