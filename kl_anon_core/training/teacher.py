"""Completes partly labelled photos with a large, slow model, so that the finder can learn from all of each.

Public sets box plates or heads, never both, and skip some. An unboxed part would be learnt as background.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from more_itertools import chunked
from torch import Tensor, nn

from kl_anon_core import geometry
from kl_anon_core.detect.finder.coding import CARRIERS, PARTS, decode
from kl_anon_core.detect.finder.network import FinderNetwork, Widths
from kl_anon_core.detections import NONE, Detections, Label, Origin
from kl_anon_core.prefetch import mapped_ahead, prefetched
from kl_anon_core.scaling import scaled
from kl_anon_core.stages.pairing import likely_heads
from kl_anon_core.training import dino
from kl_anon_core.training.photos import Photo

PART_SIZES = (10.0, 100.0)  # larger than the finder's, as it labels enlarged photos
_FROZEN_LAYERS = 3
_VIEWS = ((1.35, 128, False), (0.6, 64, True))  # scale, what the sides are rounded to, mirrored
_BATCH_PIXELS = 1 << 24
_SAME_OBJECT = 0.4  # overlap
# The scores between which a proposal goes from background to certain, by its label and what it lies on.
# Never shown an empty car window, the teacher sees heads in many.
_CERTAINTY = {
    (Label.PLATE, Label.VEHICLE): (0.3, 0.62),
    (Label.PLATE, NONE): (0.45, 0.8),
    (Label.HEAD, Label.PERSON): (0.2, 0.5),
    (Label.HEAD, Label.VEHICLE): (0.3, 0.68),
    (Label.HEAD, NONE): (0.42, 0.8),
}
_CARRIER_CERTAINTY = (0.35, 0.93)
_CREDIBLE_CARRIER = 0.4
_ALARMING = 0.2  # the score from which a proposal that is not believed is kept as a false alarm


class Teacher(nn.Module):
    """A finder with DINOv2's features added to its trunk."""

    widths = Widths(48, 96, 192, 192, 80)

    def __init__(self) -> None:
        super().__init__()
        self.dino, self.finder = dino.Dino(), FinderNetwork(self.widths)
        self.hint = nn.Conv2d(dino.WIDTH, self.widths.at_16, 1)
        self.dino.model.encoder.layer[_FROZEN_LAYERS:].requires_grad_(True)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.with_features(pixels)[0]

    def with_features(self, pixels: Tensor) -> tuple[tuple[Tensor, ...], Tensor]:
        return self.finder.with_features(pixels, self.hint(self.dino(pixels)))


def with_carriers(photo: Photo, carriers: Detections) -> Photo:
    """The photo with a detector's vehicles and people."""
    carriers = carriers[np.isin(carriers.labels, CARRIERS) & (carriers.scores > _CARRIER_CERTAINTY[0])]
    carriers = carriers[geometry.suppress(carriers.boxes, carriers.scores, carriers.labels, 0.65)]
    certainties = np.interp(carriers.scores, _CARRIER_CERTAINTY, (0, 1))
    labelled = Detections.of(carriers.boxes, certainties, carriers.labels, Origin.CONTEXT)
    return replace(photo, objects=Detections.join(photo.objects, labelled))


def with_doubts(photo: Photo, carriers: Detections) -> Photo:
    """The photo for the teacher to learn from: whatever carries no boxed part may hold an unboxed one."""
    vehicles, people = (carriers.boxes[carriers.labels == label] for label in CARRIERS)
    windows = np.column_stack([vehicles[:, :3], geometry.centres(vehicles)[:, 1]])
    doubts = []
    for part, homes in (Label.PLATE, vehicles), (Label.HEAD, _tops(people)), (Label.HEAD, windows):
        is_bare = ~geometry.contains(homes, geometry.centres(photo.sure(part))).any(axis=0)
        doubts.append(Detections.of(geometry.grow(homes[is_bare], 0.08), 0, part, Origin.CONTEXT, rejected=True))
    return with_carriers(replace(photo, objects=Detections.join(photo.objects, *doubts)), carriers)


def propose(photos: Sequence[Photo], network: nn.Module, device: str) -> list[Detections]:
    """A network's plates and heads in each photo, from two views."""
    network = network.to(device).eval()
    first, second = (dict(_look(photos, network, device, *view)) for view in _VIEWS)
    return [agreed(first[row], second[row], 0.25) for row in range(len(photos))]


def agreed(first: Detections, second: Detections, doubt: float) -> Detections:
    """One box for each object. If only one of the two has it, it loses this share of its score."""
    every = Detections.join(first, second)
    best = every[geometry.suppress(every.boxes, every.scores, every.labels, _SAME_OBJECT)]
    support = (
        (geometry.iou(best.boxes, every.boxes) > _SAME_OBJECT) & (best.labels[:, None] == every.labels)
    ) * every.scores
    weaker = np.min([half.max(axis=1, initial=0) for half in np.hsplit(support, [len(first)])], axis=0)
    boxes = support**3 @ every.boxes / (support**3).sum(axis=1, keepdims=True).clip(1e-9)
    return Detections.of(boxes, (1 - doubt) * best.scores + doubt * weaker, best.labels, best.origins)


def completed(photo: Photo, carriers: Detections, proposed: Detections) -> Photo:
    """The photo's own boxes, and those proposals that add to them, each as certain as its score and place make it."""
    proposed = replace(proposed, scores=proposed.scores.clip(max=0.999))  # the set's own boxes score 1, and win
    every = Detections.join(photo.objects[~photo.objects.rejected], proposed)
    overlap = np.maximum(
        geometry.share_inside(proposed.boxes, every.boxes), geometry.share_inside(every.boxes, proposed.boxes).T
    )
    beaten = (overlap > 0.6) & (proposed.labels[:, None] == every.labels) & (proposed.scores[:, None] < every.scores)
    new = proposed[~beaten.any(axis=1)]
    credible = carriers[carriers.scores >= _CREDIBLE_CARRIER]
    middles = geometry.centres(new.boxes)
    on_vehicle = geometry.contains(credible.boxes[credible.labels == Label.VEHICLE], middles).any(axis=1)
    on_person = geometry.contains(_tops(credible.boxes[credible.labels == Label.PERSON]), middles).any(axis=1)
    homes = np.select([on_person & (new.labels == Label.HEAD), on_vehicle], [Label.PERSON, Label.VEHICLE], NONE)
    ramps = [_CERTAINTY[label, home] for label, home in zip(new.labels, homes, strict=True)]
    certainties = np.array([np.interp(score, ramp, (0, 1)) for score, ramp in zip(new.scores, ramps, strict=True)])
    is_false_alarm = (certainties == 0) & (homes == NONE) & (new.scores >= _ALARMING)
    added = Detections.of(new.boxes, certainties, new.labels, Origin.PART_FINDER)[(certainties > 0) | is_false_alarm]
    photo = with_carriers(replace(photo, objects=Detections.join(photo.objects, added)), carriers)
    # A person has a head, even one that is too small for the teacher.
    places = geometry.grow(likely_heads(photo.sure(Label.PERSON)), 0.3)
    heads = photo.objects.boxes[photo.objects.labels == Label.HEAD]
    is_headless = ~geometry.contains(places, geometry.centres(heads)).any(axis=0)
    doubts = Detections.of(places[is_headless], 0, Label.HEAD, Origin.LIKELY_PLACE, rejected=True)
    return replace(photo, objects=Detections.join(photo.objects, doubts))


def _tops(people: np.ndarray) -> np.ndarray:
    """Where each one's own head can be; a head further down is a neighbour's."""
    depths = (geometry.sizes(people) * [0.7, 0.25]).max(axis=1, initial=0)
    return np.column_stack([people[:, :3], np.minimum(people[:, 3], people[:, 1] + depths)])


def _look(
    photos: Sequence[Photo], network: nn.Module, device: str, scale: float, multiple: int, mirrored: bool
) -> Iterator[tuple[int, Detections]]:
    """Batches the photos that have one size once their sides are scaled and rounded."""
    by_size = defaultdict(list)
    for row, photo in enumerate(photos):
        width, height = (max(1, round(side * scale / multiple)) * multiple for side in photo.size)
        by_size[width, height].append(row)
    jobs = [
        (rows, size)
        for size, alike in by_size.items()
        for rows in chunked(alike, _BATCH_PIXELS // (size[0] * size[1]) + 1)
    ]

    def stacked(job: Any) -> np.ndarray:
        return np.stack([scaled(photos[row].pixels(), job[1]) for row in job[0]])

    def run(batch: np.ndarray) -> list[np.ndarray]:
        pixels = torch.from_numpy(batch).to(device)
        with torch.no_grad(), torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            outputs = network(pixels.flip(2) if mirrored else pixels)
        return [output.float().contiguous().cpu().numpy() for output in outputs]

    for (rows, size), outputs in zip(jobs, prefetched(map(run, mapped_ahead(stacked, jobs, 4))), strict=True):
        for row, *own in zip(rows, *outputs, strict=True):
            found = decode(own)
            boxes = (
                found.boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [size[0], 0, size[0], 0] if mirrored else found.boxes
            )
            boxes = geometry.clip(boxes, size) * np.tile(np.divide(photos[row].size, size), 2)
            found = Detections.of(boxes, found.scores, found.labels, found.origins)
            yield row, found[np.isin(found.labels, PARTS) & (geometry.areas(found.boxes) > 0)]
