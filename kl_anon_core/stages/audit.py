"""Judges a redacted frame and says where a person should still look. Changes no pixel."""

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.base import Detector
from kl_anon_core.detections import CARRIER_OF, HIDDEN, NONE, Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.frames import Redacted
from kl_anon_core.settings import Settings
from kl_anon_core.stages.containment import grown_vehicles
from kl_anon_core.stages.pairing import carrier_rows

MIN_VEHICLE_AREA = 3000
MIN_PERSON_HEIGHT = 40
_MIN_CONTEXT_SCORE = 0.5
_LEGIBLE_HEIGHT = {Label.PLATE: 9, Label.HEAD: 14}  # pixels from which a part may identify someone
_REASONS = {Label.VEHICLE: "vehicle_without_plate_mask", Label.PERSON: "person_without_head_mask"}


class Auditor:
    def __init__(self, settings: Settings, context: Detector | None = None) -> None:
        """`context` is a second detector of vehicles and people, which is shown the redacted frame."""
        self._settings = settings
        self._context = context
        self.models = context.models if context else []

    def judge(self, redacted: Redacted, findings: Findings) -> Verdict:
        found = findings.detections
        carriers = found[found.accepted(Label.VEHICLE, Label.PERSON)]
        if self._context:
            [second] = self._context.detect([redacted.picture.rgb()])
            second = second[second.scores >= _MIN_CONTEXT_SCORE]
            known = (geometry.iou(second.boxes, carriers.boxes) > 0.5).any(axis=1)
            carriers = second if self._settings.rules == "paper" else Detections.join(carriers, second[~known])
        vehicles, people = paper_rules(carriers, redacted.masks, findings.size, self._settings)
        if self._settings.rules == "paper":
            flags = _flags(Detections.join(vehicles, people), 1.0)
        else:
            flags = _unmasked_carriers(carriers, found, redacted) + _weak_candidates(found, redacted.masks)
            flags = [flag for flag in flags if flag.risk >= self._settings.review_risk]
        return Verdict(findings.id, tuple(sorted(flags, key=lambda flag: -flag.risk)), len(vehicles), len(people))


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


def _flags(found: Detections, risks: np.ndarray | float, reason: str = "") -> list[Flag]:
    flags = []
    for box, label, risk, track in zip(
        found.boxes, found.labels, np.full(len(found), risks), found.tracks, strict=True
    ):
        left, top, right, bottom = (round(float(edge), 1) for edge in box)
        flags.append(
            Flag(reason or _REASONS[Label(label)], (left, top, right, bottom), round(float(risk), 3), int(track))
        )
    return flags


def _unmasked_carriers(carriers: Detections, found: Detections, redacted: Redacted) -> list[Flag]:
    """Vehicles and people that are left over when each mask clears only one of them."""
    carriers = carriers[geometry.suppress(carriers.boxes, carriers.scores, carriers.labels, 0.6)]
    paired = carrier_rows(Detections.join(carriers, found[found.accepted(*HIDDEN)]))
    left = carriers[np.setdiff1d(np.arange(len(carriers)), paired[paired != NONE])]
    width, height = geometry.sizes(left.boxes).clip(1).T
    is_vehicle = left.labels == Label.VEHICLE
    # A plate is about a twelfth of a car's height, and a head a seventh of a person's.
    legible = np.where(is_vehicle, np.interp(height, (70, 200), (0, 1)), np.interp(height, (60, 140), (0, 1)))
    facing = np.where(is_vehicle, np.interp(width / height, (1.5, 2.1), (1, 0)), 1)  # a long vehicle is side-on
    risks = left.scores * legible * facing
    risks *= [_detail(redacted, box) if risk else 0 for box, risk in zip(left.boxes, risks, strict=True)]
    return _flags(left, risks)


def _detail(redacted: Redacted, box: np.ndarray) -> float:
    """0 where the output shows nothing sharp in a box, rising to 1."""
    left, top, right, bottom = geometry.round_outwards(geometry.clip(box, redacted.picture.size))
    patch = redacted.picture.rgb()[top:bottom, left:right]
    if not patch.size:
        return 0.0
    edges = np.abs(cv2.Laplacian(cv2.resize(patch[..., 1], (96, 96), interpolation=cv2.INTER_AREA), cv2.CV_32F))
    return float(np.interp(np.quantile(edges, 0.99), (5, 20), (0, 1)))


def _weak_candidates(found: Detections, masks: np.ndarray) -> list[Flag]:
    """Possible plates and heads that were not masked, and heads that were masked by guess alone."""
    flags = []
    for label in CARRIER_OF:
        weak = found[(found.labels == label) & found.rejected & (found.origins != Origin.LIKELY_PLACE)]
        weak = weak[geometry.share_inside(weak.boxes, masks).sum(axis=1) < 0.8]
        legible = np.interp(geometry.sizes(weak.boxes)[:, 1] / _LEGIBLE_HEIGHT[label], (0.8, 1.2), (0, 1))
        flags += _flags(weak, (2.5 * weak.scores).clip(max=1) * legible, f"possible_{label.name.lower()}")
    return flags
