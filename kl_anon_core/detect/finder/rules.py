"""From the finder's candidates in several views to what is masked."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import CARRIERS, PARTS
from kl_anon_core.detections import Detections, Label
from kl_anon_core.settings import Settings

_SAME_OBJECT = 0.4  # overlap
_SURE_CARRIER = 0.4
_PLAIN_TO_SEE = (60, 200)  # pixels across
_SCORE_WHEN_PLAIN = 0.55


def fuse(views: Sequence[Detections]) -> Detections:
    found = Detections.join(*views)
    return found[geometry.suppress(found.boxes, found.scores, found.labels, _SAME_OBJECT)]


def worth_a_close_up(found: Detections, largest: float) -> np.ndarray:
    unsure = found[found.accepted(*PARTS) & (found.scores < 0.45)]
    sides = (4 * geometry.sizes(unsure.boxes).max(axis=1)).clip(48)
    return geometry.around(geometry.centres(unsure.boxes), np.column_stack([sides, sides]))[sides < largest]


def decide(found: Detections, settings: Settings) -> Detections:
    carriers, candidates = found[found.accepted(*CARRIERS) & (found.scores > 0.25)], found[found.accepted(*PARTS)]
    thresholds = np.where(candidates.labels == Label.HEAD, settings.head_threshold, settings.plate_threshold)
    return Detections.join(
        replace(carriers, rejected=carriers.scores < _SURE_CARRIER),
        replace(candidates, rejected=candidates.scores < thresholds),
    )
