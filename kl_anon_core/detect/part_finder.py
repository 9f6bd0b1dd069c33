"""Loads the part finder and shows it windows of a frame."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
from more_itertools import chunked

from kl_anon_core import geometry
from kl_anon_core.detect.base import ModelInfo
from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.detect.part_coding import LOWEST_SCORE, MULTIPLE, decode
from kl_anon_core.detect.runtime import compile_model, weights_hash
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.scaling import scaled

if TYPE_CHECKING:
    import torch

SHIPPED = Path(__file__).parent / "weights"
FLOAT_FILE = "part_finder.safetensors"  # for GPUs and fine-tuning
INT8_FILE = "part_finder.xml"  # for CPUs
_BATCH_PIXELS = 1 << 19
_SAME_OBJECT = 0.4  # overlap
_SPECK, _CLEAR = 8, 20  # sides of a box in the network's pixels
_LIFTED = (255 * np.linspace(0, 1, 256) ** 0.6).astype(np.uint8)

Forward = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Window:
    """A box of the frame, and the size at which the network sees it."""

    box: tuple[int, int, int, int]
    size: tuple[int, int]
    mirrored: bool = False
    canvas: tuple[int, int] | None = None  # windows on equal canvases are run as one batch
    lifted: bool = False  # whether shadows are brightened, as faces behind glass need
    speck_trust: float = 1  # what is left of a tiny box's score, if a closer window shows the same place

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(-(-side // MULTIPLE) * MULTIPLE for side in (self.canvas or self.size)[::-1])

    def cut(self, image: Rgb) -> Rgb:
        left, top, right, bottom = self.box
        pixels = scaled(image[top:bottom, left:right], self.size)
        pixels = cv2.flip(pixels, 1) if self.mirrored else pixels
        pixels = cv2.LUT(pixels, _LIFTED) if self.lifted else pixels
        height, width = self.shape
        return cv2.copyMakeBorder(pixels, 0, height - self.size[1], 0, width - self.size[0], cv2.BORDER_CONSTANT)

    def to_frame(self, found: Detections, frame_size: tuple[int, int]) -> Detections:
        """Leaves out what the window cuts through, which another window sees whole."""
        shares = found.boxes / np.tile(self.size, 2)
        if self.mirrored:
            shares = shares[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [1, 0, 1, 0]
        box = np.array(self.box)
        is_cut = np.concatenate([shares[:, :2] < 0.005, shares[:, 2:] > 0.995], axis=1) & (box != [0, 0, *frame_size])
        boxes = geometry.clip(np.tile(box[:2], 2) + shares * np.tile(geometry.sizes(box), 2), frame_size)
        trust = np.interp(np.sqrt(geometry.areas(found.boxes)), (_SPECK, _CLEAR), (self.speck_trust, 1))
        return Detections.of(boxes, found.scores * trust, found.labels, found.origins)[
            ~is_cut.any(axis=1) & (geometry.areas(boxes) > 0)
        ]


class PartFinder:
    def __init__(self, forward: Forward, models: Sequence[ModelInfo] = ()) -> None:
        self._forward = forward
        self.models = list(models)

    def look(self, image: Rgb, windows: Sequence[Window]) -> list[Detections]:
        """Every candidate in each window, in the frame's pixels."""
        by_shape = defaultdict(list)
        for window in dict.fromkeys(windows):
            by_shape[window.shape].append(window)
        found = {}
        for (height, width), alike in by_shape.items():
            for batch in chunked(alike, max(1, _BATCH_PIXELS // (height * width))):
                outputs = self._forward(np.stack([window.cut(image) for window in batch]))
                if not np.isfinite(outputs).all():
                    raise FloatingPointError("the part finder gave values that are not numbers")
                for window, output in zip(batch, outputs, strict=True):
                    found[window] = window.to_frame(decode(output), (image.shape[1], image.shape[0]))
        return [found[window] for window in windows]


def load_part_finder(folder: str | None, device: str, streams: int = 1) -> PartFinder:
    weights = Path(folder).expanduser() if folder else SHIPPED
    with loading(str(weights), "give a folder that kl-anon train wrote"):
        if device == "cpu":
            file = (weights / INT8_FILE).with_suffix(".bin")
            info = ModelInfo("part_finder", folder or "kl-anon", weights_hash(file))
            model = compile_model(weights / INT8_FILE, info.sha256, streams)
            return PartFinder(lambda batch: model(batch)[0], [info])
        from kl_anon_core.detect.part_network import load_network

        info = ModelInfo("part_finder", folder or "kl-anon", weights_hash(weights / FLOAT_FILE))
        return PartFinder(in_torch(load_network(weights / FLOAT_FILE), device), [info])


def in_torch(network: "torch.nn.Module", device: str) -> Forward:
    import torch

    network = network.to(device).eval()

    def forward(batch: np.ndarray) -> np.ndarray:
        with torch.no_grad(), torch.autocast(device, torch.float16, enabled=device == "cuda"):
            return network(torch.from_numpy(batch).to(device)).float().contiguous().cpu().numpy()

    return forward


def cluster(found: Detections) -> tuple[Detections, np.ndarray]:
    """The best candidate for each object, and for each (rows) the scores of the candidates that agree (columns)."""
    best = found[geometry.suppress(found.boxes, found.scores, found.labels, _SAME_OBJECT)]
    agree = (geometry.iou(best.boxes, found.boxes) > _SAME_OBJECT) & (best.labels[:, None] == found.labels)
    return best, agree * found.scores


def fuse(views: Sequence[Detections]) -> Detections:
    """One box for each object, round all its credible candidates: where views disagree, the mask is the larger."""
    found = Detections.join(*views)
    best, support = cluster(found[found.scores >= LOWEST_SCORE])
    rows, columns = np.nonzero(support >= 0.5 * best.scores[:, None])
    credible, boxes = found.boxes[found.scores >= LOWEST_SCORE][columns], best.boxes.copy()
    np.minimum.at(boxes[:, :2], rows, credible[:, :2])
    np.maximum.at(boxes[:, 2:], rows, credible[:, 2:])
    return Detections.of(boxes, best.scores, best.labels, best.origins)
