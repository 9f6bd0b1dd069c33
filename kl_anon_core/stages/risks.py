"""The safe audit's kinds of doubt. Each gives flags with a risk from 0 to 1; by default 0.5 and more is reviewed."""

from functools import cache

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, NONE, Detections, Flag, Label, Origin
from kl_anon_core.frames import Redacted, Rgb
from kl_anon_core.reasons import FlagReason
from kl_anon_core.stages.pairing import carrier_rows, likely_heads

CARRIER_REASONS = {
    Label.VEHICLE: FlagReason.VEHICLE_WITHOUT_PLATE_MASK,
    Label.PERSON: FlagReason.PERSON_WITHOUT_HEAD_MASK,
}
_LEGIBLE_HEIGHT = {Label.PLATE: 10, Label.HEAD: 17}  # pixels from which a part may identify someone
# The scores that stand for a risk of one half. The recheck also fires on the edges of masks, so it needs more.
_EVEN_ODDS = {"possible": {Label.PLATE: 0.38, Label.HEAD: 0.35}, "visible": {Label.PLATE: 0.65, Label.HEAD: 0.56}}
_CROWD = 6  # sure heads that touch another


def flags_of(found: Detections, risks: np.ndarray | float, reason: FlagReason) -> list[Flag]:
    flags = []
    for box, risk, track in zip(found.boxes, np.full(len(found), risks), found.tracks, strict=True):
        left, top, right, bottom = (round(float(edge), 1) for edge in box)
        flags.append(Flag(reason.value, (left, top, right, bottom), round(float(risk), 3), int(track)))
    return flags


def unmasked(candidates: Detections, masks: np.ndarray) -> Detections:
    """The plates and heads that are large enough to identify someone, and mostly not hidden."""
    least = np.where(candidates.labels == Label.PLATE, _LEGIBLE_HEIGHT[Label.PLATE], _LEGIBLE_HEIGHT[Label.HEAD])
    legible = candidates[geometry.sizes(candidates.boxes)[:, 1] >= least]
    return legible[geometry.share_inside(legible.boxes, masks).sum(axis=1) < 0.5]


def candidate_flags(candidates: Detections, kind: str) -> list[Flag]:
    """`kind` is possible for what detection rejected, and visible for what was found in the output."""
    flags = []
    for label, even in _EVEN_ODDS[kind].items():
        found = candidates[candidates.labels == label]
        reason = FlagReason(f"{kind}_{label.name.lower()}")
        flags += flags_of(found, np.interp(found.scores, (0, even, 1), (0, 0.5, 1)), reason)
    return flags


def crowd_flags(found: Detections) -> list[Flag]:
    """Faces that show between other heads are what detection misses most."""
    heads = found[found.accepted(Label.HEAD) & (found.origins <= Origin.PART_FINDER)]
    heads = unmasked(heads, np.empty((0, 4)))
    heads = heads[geometry.suppress(heads.boxes, heads.scores, heads.labels, 0.3)]
    touching = (geometry.intersections(geometry.grow(heads.boxes, 0.2), heads.boxes) > 0).sum(axis=1) > 1
    crowd = heads.boxes[touching & (heads.scores >= 0.5)]
    if len(crowd) < 2:
        return []
    hull = Detections.of(geometry.hull(crowd), 1, Label.HEAD, Origin.PART_FINDER)
    return flags_of(hull, float(np.interp(len(crowd), (0, _CROWD, 30), (0, 0.5, 0.8))), FlagReason.DENSE_CROWD)


def left_over(carriers: Detections, found: Detections) -> Detections:
    """The vehicles and people without a mask, when each mask clears only one of them."""
    carriers = carriers[geometry.suppress(carriers.boxes, carriers.scores, carriers.labels, 0.6)]
    paired = carrier_rows(Detections.join(carriers, found[found.accepted(*HIDDEN)]))
    return carriers[np.setdiff1d(np.arange(len(carriers)), paired[paired != NONE])]


def exposure(carriers: Detections, redacted: Redacted, least: float) -> np.ndarray:
    """How likely each one is to show a plate or face that could be made out in the output; 0 if below `least`."""
    width, height = geometry.sizes(carriers.boxes).clip(1).T
    is_vehicle = carriers.labels == Label.VEHICLE
    # A plate is about a twelfth of a car's height, and a head a seventh of a person's.
    legible = np.where(is_vehicle, np.interp(height, (70, 200), (0, 1)), np.interp(height, (80, 180), (0, 1)))
    facing = np.where(is_vehicle, np.interp(width / height, (1.5, 2.1), (1, 0)), 1)  # a long vehicle is side-on
    inner = geometry.grow(np.array([0, 0, *redacted.picture.size]), -0.005)
    is_cut = np.where(
        is_vehicle, geometry.share_inside(carriers.boxes, inner[None])[:, 0] < 0.999, carriers.boxes[:, 1] < inner[1]
    )
    head_cover = geometry.share_inside(likely_heads(carriers.boxes), redacted.masks).max(axis=1, initial=0)
    facing = np.where(is_vehicle, facing, np.interp(head_cover, (0.4, 0.8), (1, 0)))
    chances = carriers.scores**2 * legible * facing * np.where(is_cut, 0.45, 1)
    pixels, sharpness = cache(redacted.picture.rgb), np.zeros(len(carriers))
    for row in np.flatnonzero((chances > 0) & (chances.round(3) >= least)):
        sharpness[row] = _sharpness(pixels(), geometry.clip(carriers.boxes[row], redacted.picture.size))
    return chances * sharpness


def _sharpness(pixels: Rgb, box: np.ndarray) -> float:
    """0 where the output shows no edge in a box, rising to 1."""
    left, top, right, bottom = geometry.round_outwards(box)
    patch = pixels[top:bottom, left:right]
    if not patch.size:
        return 0.0
    edges = np.abs(cv2.Laplacian(cv2.resize(patch, (96, 96)), cv2.CV_32F))
    return float(np.interp(np.quantile(edges, 0.99), (5, 20), (0, 1)))
