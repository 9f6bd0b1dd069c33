"""Completes partly labelled photos with a large, slow model, so that the part finder can learn from all of each.

Public sets box plates or heads, never both, and skip some. An unboxed part would be learnt as background.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import torch
from more_itertools import chunked
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core import geometry
from kl_anon_core.detect.base import Detector
from kl_anon_core.detect.checkpoints import find_checkpoint, load_checkpoint, loading
from kl_anon_core.detect.part_coding import PARTS, decode
from kl_anon_core.detect.part_finder import Window, cluster, in_torch
from kl_anon_core.detect.part_network import Normalise, convolution, output_layer
from kl_anon_core.detections import CARRIER_OF, Detections, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.stages.pairing import likely_heads
from kl_anon_core.training.photos import Photo

BACKBONE = "facebook/dinov2-small"
_LAYERS = (3, 6, 9, 12)
_PATCH, _PIXELS_PER_PATCH = 14, 8
_VIEWS = ((1.3, False), (0.75, True))  # scale, mirrored
_BATCH = 32
_WORTH_KEEPING = 0.2
_SURE_CARRIER = 0.7
# By label and whether it is on its carrier: the teacher's score from which an area is no longer background, and from
# which it is a part. Never shown an empty car window, the teacher sees heads in many.
_LIMITS = {
    (Label.PLATE, True): (0.42, 0.65),
    (Label.PLATE, False): (0.55, 0.85),
    (Label.HEAD, True): (0.3, 0.52),
    (Label.HEAD, False): (0.62, 0.88),
}


class Teacher(nn.Module):
    """DINOv2 with the part finder's input and output."""

    def __init__(self) -> None:
        from transformers import AutoModel

        super().__init__()
        self.normalise = Normalise()
        with loading(BACKBONE, "check the network"):
            self.backbone = load_checkpoint(AutoModel, find_checkpoint(BACKBONE)).requires_grad_(True)
        self.backbone.embeddings.requires_grad_(False)
        width = self.backbone.config.hidden_size * len(_LAYERS)
        self.head = nn.Sequential(
            *(convolution(width, 256, 1), nn.ReLU(), convolution(256, 384, 3), nn.ReLU(), nn.PixelShuffle(2)),
            *(convolution(96, 96, 3), nn.ReLU(), output_layer(96)),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        rows, columns = pixels.shape[1] // _PIXELS_PER_PATCH, pixels.shape[2] // _PIXELS_PER_PATCH
        enlarged = functional.interpolate(self.normalise(pixels), (rows * _PATCH, columns * _PATCH), mode="bilinear")
        states = self.backbone(pixel_values=enlarged, output_hidden_states=True).hidden_states
        tokens = torch.cat([functional.layer_norm(states[layer][:, 1:], states[0].shape[-1:]) for layer in _LAYERS], -1)
        return self.head(tokens.unflatten(1, (rows, columns)).permute(0, 3, 1, 2))


def find_carriers(photos: Sequence[Photo], context: Detector) -> list[Detections]:
    def look(images: list[Rgb], size: tuple[int, int]) -> list[Detections]:
        found = context.detect([cv2.resize(image, size) for image in images])
        stretches = [np.tile(np.divide(image.shape[1::-1], size), 2) for image in images]
        return [replace(one, boxes=one.boxes * stretch) for one, stretch in zip(found, stretches, strict=True)]

    return _in_batches(photos, 1, look)


def with_doubts(photo: Photo, carriers: Detections) -> Photo:
    """The photo for the teacher to learn from: whatever carries no boxed part may hold an unboxed one."""
    doubts = []
    for part in PARTS:
        bodies = carriers.boxes[carriers.labels == CARRIER_OF[part]]
        boxed = geometry.centres(photo.parts.boxes[photo.parts.accepted(part)])
        homes = _tops(bodies) if part == Label.HEAD else bodies
        if part == Label.HEAD:
            drivers = carriers.boxes[carriers.labels == Label.VEHICLE]
            drivers[:, 3] = geometry.centres(drivers)[:, 1]
            doubts.append(Detections.of(drivers, 0, part, Origin.CONTEXT, rejected=True))
        bare = ~geometry.contains(homes, boxed).any(axis=0)
        doubts.append(Detections.of(geometry.grow(bodies[bare], 0.08), 0, part, Origin.CONTEXT, rejected=True))
    return replace(photo, parts=Detections.join(photo.parts, *doubts), vehicles=_sure(carriers, Label.VEHICLE))


def propose(photos: Sequence[Photo], network: nn.Module, device: str) -> list[Detections]:
    """A network's candidates in each photo. One that only one of two views shows loses a quarter of its score."""
    forward = in_torch(network, device)

    def look(images: list[Rgb], size: tuple[int, int], mirrored: bool) -> list[Detections]:
        windows = [Window((0, 0, image.shape[1], image.shape[0]), size, mirrored) for image in images]
        outputs = forward(np.stack([window.cut(image) for window, image in zip(windows, images, strict=True)]))
        return [
            window.to_frame(decode(output), window.box[2:]) for window, output in zip(windows, outputs, strict=True)
        ]

    proposals = []
    for views in zip(
        *(_in_batches(photos, scale, partial(look, mirrored=flip)) for scale, flip in _VIEWS), strict=True
    ):
        every = Detections.join(*views)
        best, support = cluster(every)
        weakest = np.min([part.max(axis=1, initial=0) for part in np.hsplit(support, [len(views[0])])], axis=0)
        boxes = support**3 @ every.boxes / (support**3).sum(axis=1, keepdims=True)
        found = Detections.of(boxes, 0.75 * best.scores + 0.25 * weakest, best.labels, best.origins)
        proposals.append(found[found.scores >= _WORTH_KEEPING])
    return proposals


def completed(photo: Photo, carriers: Detections, proposed: Detections) -> Photo:
    """The photo's own boxes, and those of the teacher's that add to them."""
    proposed = replace(proposed, scores=proposed.scores.clip(max=0.999))  # the set's own boxes score 1, and win
    every = Detections.join(photo.parts[~photo.parts.rejected], proposed)
    overlap = np.maximum(
        geometry.share_inside(proposed.boxes, every.boxes), geometry.share_inside(every.boxes, proposed.boxes).T
    )
    beaten = (overlap > 0.55) & (proposed.labels[:, None] == every.labels) & (proposed.scores[:, None] < every.scores)
    new = proposed[~beaten.any(axis=1)]
    homes = np.where((carriers.labels == Label.PERSON)[:, None], _tops(carriers.boxes), carriers.boxes)
    is_carrier = np.array([CARRIER_OF[Label(label)] for label in new.labels])[:, None] == carriers.labels
    at_home = (geometry.contains(homes, geometry.centres(new.boxes)) & is_carrier & (carriers.scores >= 0.4)).any(
        axis=1
    )
    limits = np.reshape([_LIMITS[label, home] for label, home in zip(new.labels, at_home, strict=True)], (-1, 2))
    parts = Detections.join(photo.parts, replace(new, rejected=new.scores < limits[:, 1])[new.scores >= limits[:, 0]])
    # A person has a head, even one that is too small for the teacher.
    places = geometry.grow(likely_heads(_sure(carriers, Label.PERSON)), 0.3)
    headless = ~geometry.contains(places, geometry.centres(parts.boxes[parts.labels == Label.HEAD])).any(axis=0)
    doubts = Detections.of(places[headless], 0, Label.HEAD, Origin.LIKELY_PLACE, rejected=True)
    return replace(photo, parts=Detections.join(parts, doubts), vehicles=_sure(carriers, Label.VEHICLE))


def _tops(people: np.ndarray) -> np.ndarray:
    """Where each one's own head can be; a head further down is a neighbour's."""
    depths = (geometry.sizes(people) * [0.7, 0.25]).max(axis=1)
    return np.column_stack([people[:, :3], np.minimum(people[:, 3], people[:, 1] + depths)])


def _sure(carriers: Detections, label: Label) -> np.ndarray:
    return carriers.boxes[(carriers.labels == label) & (carriers.scores >= _SURE_CARRIER)]


def _in_batches(
    photos: Sequence[Photo], scale: float, look: Callable[[list[Rgb], tuple[int, int]], list[Detections]]
) -> list[Detections]:
    """Batches photos that have one size once their sides are scaled and rounded."""
    by_size = defaultdict(list)
    for row, photo in enumerate(photos):
        height, width = (max(1, round(side * scale / 64)) * 64 for side in photo.pixels().shape[:2])
        by_size[width, height].append(row)
    batches = [(batch, size) for size, rows in by_size.items() for batch in chunked(rows, _BATCH)]
    with ThreadPoolExecutor(3) as pool:  # the device works on one batch while the next is prepared
        results = pool.map(lambda job: look([photos[row].pixels() for row in job[0]], job[1]), batches)
        found = {
            row: one
            for (rows, _), result in zip(batches, results, strict=True)
            for row, one in zip(rows, result, strict=True)
        }
    return [found[row] for row in range(len(photos))]
