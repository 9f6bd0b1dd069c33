"""Judges a redacted frame and says where a person should still look. Changes no pixel."""

from dataclasses import dataclass, field, replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.frames import FrameId, Redacted
from kl_anon_core.models import Detector
from kl_anon_core.reasons import FlagReason
from kl_anon_core.settings import Settings
from kl_anon_core.stages import risks
from kl_anon_core.stages.area import AreaWatch, masked_share
from kl_anon_core.stages.containment import grown_vehicles
from kl_anon_core.stages.masks import shapes_of
from kl_anon_core.stages.pairing import distances

MIN_VEHICLE_AREA = 3000
MIN_PERSON_HEIGHT = 40
_MIN_CONTEXT_SCORE = 0.5
_RECHECK_EVERY_NS = 300_000_000
_BROKEN_TRACK_NS = 1_500_000_000  # for this long after a sure plate, its vehicle is expected to show it
_LASTING_NS = 120_000_000  # for which a doubtful vehicle or person must stay without a mask in video
_PLAIN = 0.8  # a score that needs no second sighting
_AFTER_SEARCH = 0.45  # what is left of a bare vehicle's risk once the output has been searched for plates


@dataclass
class _Memory:
    """What the audit knows of a stream's earlier frames."""

    last: FrameId
    checked_ns: dict[str, int | None] = field(default_factory=lambda: {"possible": None, "visible": None})
    sighted: dict[str, Detections] = field(default_factory=dict)  # each kind's unmasked candidates at its last check
    crowded: bool = False
    plates: dict[int, tuple[int, int]] = field(default_factory=dict)  # by vehicle track: a sure plate's time and track
    exposed_ns: dict[int, int] = field(default_factory=dict)  # by track: since when it has been in doubt
    step_ns: int = 0  # since the frame before, or 0 for a frame that stands alone
    areas: AreaWatch = field(default_factory=AreaWatch)


class Auditor:
    """Takes each stream's frames in order."""

    def __init__(self, settings: Settings, context: Detector | None = None, recheck: Detector | None = None) -> None:
        """Both detectors are shown the redacted frame: one for vehicles and people, the other for plates and heads."""
        self._settings = settings
        self._context, self._recheck = context, recheck
        self._memories: dict[str, _Memory] = {}
        self.models = [model for detector in (context, recheck) if detector for model in detector.models]

    def judge(self, redacted: Redacted, findings: Findings) -> Verdict:
        found = findings.detections
        carriers = found[found.accepted(Label.VEHICLE, Label.PERSON)]
        if self._context:
            [second] = self._context.detect([redacted.picture.rgb()])
            second = second[second.scores >= _MIN_CONTEXT_SCORE]
            known = (geometry.iou(second.boxes, carriers.boxes) > 0.5).any(axis=1)
            carriers = second if self._settings.rules == "paper" else Detections.join(carriers, second[~known])
        vehicles, people = paper_rules(carriers, redacted.masks, findings.size, self._settings)
        masks, outlines = redacted.masks, redacted.outlines
        if len(outlines) < len(masks):  # they do not travel between ROS nodes
            masks, outlines = shapes_of(findings, self._settings)
        area = masked_share(findings.size, masks, outlines)
        if self._settings.rules == "paper":
            flags = risks.flags_of(vehicles, 1, risks.CARRIER_REASONS[Label.VEHICLE])
            flags += risks.flags_of(people, 1, risks.CARRIER_REASONS[Label.PERSON])
        else:
            memory = self._memory(findings.id)
            flags = self._bare_carriers(redacted, carriers, found, memory)
            flags += self._candidates(redacted, findings, memory)
            flags += memory.areas.update(area, masks)
            flags = [flag for flag in flags if flag.risk >= self._settings.review_risk]
        flags.sort(key=lambda flag: -flag.risk)
        return Verdict(findings.id, tuple(flags), len(vehicles), len(people), area)

    def _memory(self, frame: FrameId) -> _Memory:
        memory = self._memories.get(frame.stream)
        # Frames whose stamps are missing, repeat or jump back are each judged alone, as stills are.
        if not memory or frame.index <= memory.last.index or (frame.stamp_ns or 0) <= (memory.last.stamp_ns or 0):
            memory = self._memories[frame.stream] = _Memory(frame)
        memory.step_ns, memory.last = (frame.stamp_ns or 0) - (memory.last.stamp_ns or 0), frame
        return memory

    def _bare_carriers(
        self, redacted: Redacted, carriers: Detections, found: Detections, memory: _Memory
    ) -> list[Flag]:
        now = redacted.id.stamp_ns or 0
        sure = found.accepted(Label.PLATE) & (found.scores >= _PLAIN) & (found.origins <= Origin.PART_FINDER)
        seen = {vehicle: last for vehicle, last in memory.plates.items() if now - last[0] <= _BROKEN_TRACK_NS}
        pairs = zip(found.carriers[sure].tolist(), found.tracks[sure].tolist(), strict=True)
        memory.plates = seen | {vehicle: (now, plate) for vehicle, plate in pairs if vehicle != NONE}
        # A plate that is still masked may have been paired with a second box round its vehicle.
        masked = set(found.tracks[found.accepted(Label.PLATE)].tolist()) - {NONE}
        broken = [vehicle for vehicle, (_, plate) in seen.items() if plate not in masked]
        bare = risks.left_over(carriers, found)
        exposure = risks.exposure(bare, redacted, self._settings.review_risk)
        is_person, is_broken = bare.labels == Label.PERSON, np.isin(bare.tracks, broken)
        others = ~is_person & ~is_broken
        searched = _AFTER_SEARCH if self._recheck else 1
        flags = [
            *risks.flags_of(bare[is_person], exposure[is_person], risks.CARRIER_REASONS[Label.PERSON]),
            *risks.flags_of(bare[is_broken], exposure[is_broken], FlagReason.PLATE_TRACK_BROKEN),
            *risks.flags_of(bare[others], exposure[others] * searched, risks.CARRIER_REASONS[Label.VEHICLE]),
        ]
        return _lasting([flag for flag in flags if flag.risk >= self._settings.review_risk], now, memory)

    def _candidates(self, redacted: Redacted, findings: Findings, memory: _Memory) -> list[Flag]:
        """Only a frame that was looked at has rejected candidates, while the recheck matters most on the others."""
        found, now = findings.detections, redacted.id.stamp_ns or 0
        due = {kind for kind, then in memory.checked_ns.items() if then is None or now - then >= _RECHECK_EVERY_NS}
        kinds, flags = {}, []
        if "possible" in due and not findings.skipped:
            kinds["possible"] = found[found.rejected & np.isin(found.labels, (Label.PLATE, Label.HEAD))]
            crowd, was_crowded = risks.crowd_flags(found), memory.crowded
            memory.crowded = any(flag.risk >= self._settings.review_risk for flag in crowd)
            flags += crowd if memory.checked_ns["possible"] is None or was_crowded else []
        if "visible" in due and self._recheck:
            [kinds["visible"]] = self._recheck.detect([redacted.picture.rgb()])
        earlier = list(memory.sighted.values())
        for kind, candidates in kinds.items():
            memory.sighted[kind] = unmasked = risks.unmasked(candidates, redacted.masks)
            if memory.checked_ns[kind] is not None:  # in a recording, a false alarm flickers and a miss is seen again
                unmasked = _confirmed(unmasked, Detections.join(*earlier), redacted.masks)
            flags += risks.candidate_flags(unmasked, kind)
            memory.checked_ns[kind] = now
        return flags


def _lasting(flags: list[Flag], now: int, memory: _Memory) -> list[Flag]:
    """In video, a box round two people or half a car comes and goes, while a miss stays."""
    memory.exposed_ns = {flag.track: memory.exposed_ns.get(flag.track, now) for flag in flags}
    if not 0 < memory.step_ns < _LASTING_NS:
        return flags
    return [flag for flag in flags if flag.risk >= _PLAIN or now - memory.exposed_ns[flag.track] >= _LASTING_NS]


def _confirmed(candidates: Detections, earlier: Detections, masks: np.ndarray) -> Detections:
    """Each with the lower of its scores now and before, unless it is plain to see and clear of all masks."""
    alike = (distances(candidates.boxes, earlier.boxes) < 2) & (candidates.labels[:, None] == earlier.labels)
    lower = np.minimum(candidates.scores, (alike * earlier.scores).max(axis=1, initial=0))
    is_plain = (candidates.scores >= _PLAIN) & ~geometry.intersections(candidates.boxes, masks).any(axis=1)
    return replace(candidates, scores=np.where(is_plain, candidates.scores, lower))


def paper_rules(
    carriers: Detections, masks: np.ndarray, size: tuple[int, int], settings: Settings
) -> tuple[Detections, Detections]:
    """The large vehicles and tall people that no mask pixel touches."""
    vehicles = carriers[(carriers.labels == Label.VEHICLE) & (geometry.areas(carriers.boxes) >= MIN_VEHICLE_AREA)]
    people = carriers[(carriers.labels == Label.PERSON) & (geometry.sizes(carriers.boxes)[:, 1] >= MIN_PERSON_HEIGHT)]
    return (
        vehicles[~geometry.intersections(grown_vehicles(vehicles.boxes, size, settings), masks).any(axis=1)],
        people[~geometry.intersections(people.boxes, masks).any(axis=1)],
    )
