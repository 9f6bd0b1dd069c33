"""Rejects doubtful plates that lie on no vehicle (Algorithm 1, Eq. 9-12)."""

from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Findings, Label
from kl_anon_core.settings import Settings


def contain(findings: Findings, settings: Settings) -> Findings:
    found = findings.detections
    vehicles = grown_vehicles(found.boxes[found.labels == Label.VEHICLE], findings.size, settings)
    on_vehicle = geometry.contains(vehicles, geometry.centres(found.boxes)).any(axis=1)
    confident = found.scores > np.float32(settings.confident_plate)
    # The paper trusts a confident plate only in a frame without vehicles, and so loses those whose own was missed.
    stands_alone = confident & (settings.rules == "safe" or not len(vehicles))
    rejected = (found.labels == Label.PLATE) & ~on_vehicle & ~stands_alone
    return replace(findings, detections=replace(found, rejected=found.rejected | rejected))


def grown_vehicles(boxes: np.ndarray, size: tuple[int, int], settings: Settings) -> np.ndarray:
    """Eq. 10-11."""
    return geometry.clip(geometry.grow(boxes, settings.vehicle_margin), size)
