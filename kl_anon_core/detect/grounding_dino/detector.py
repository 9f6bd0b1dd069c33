"""Frames in, vehicles, plates and heads out."""

import logging
from collections.abc import Sequence

import numpy as np
import torch

from kl_anon_core import geometry
from kl_anon_core.detect.batches import Normalise, by_shape, upload
from kl_anon_core.detect.checkpoints import (
    checkpoint_hash,
    find_checkpoint,
    load_checkpoint,
    load_image_processor,
    loading,
)
from kl_anon_core.detect.grounding_dino.checking import checked_network
from kl_anon_core.detect.grounding_dino.prompt import LABELS, make_prompt
from kl_anon_core.detect.grounding_dino.runner import DEFAULT_VARIANT, Runner, Variant
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Rgb
from kl_anon_core.models import ModelInfo
from kl_anon_core.settings.models import ModelSettings

log = logging.getLogger(__name__)

SHORTEST_SIDE = 32
# A box that is this many times surer to be a vehicle, and covers this share of the frame, is no plate or head.
VEHICLE_LEAD = 2.0
VEHICLE_SHARE = 0.01

_REMEDY = "check the name and the network, give a folder with --grounding-model, or use --profile fast"


class GroundingDino:
    def __init__(self, settings: ModelSettings, variant: Variant | None = None) -> None:
        from transformers import AutoModelForZeroShotObjectDetection, AutoTokenizer

        self.settings = settings
        self._device = torch.device("cuda" if settings.device == "cuda" else "cpu")
        self.batch_size = 8 if self._device.type == "cuda" else 1
        with loading(settings.grounding_model, _REMEDY):
            folder = find_checkpoint(settings.grounding_model)
            stock = load_checkpoint(AutoModelForZeroShotObjectDetection, folder)
            if "grounding-dino" not in stock.config.model_type:
                raise ValueError("it is not a Grounding DINO")
            prompt = make_prompt(settings, AutoTokenizer.from_pretrained(folder), stock.config.max_text_len)
            sha256 = checkpoint_hash(folder)
            self._network = checked_network(stock, prompt, sha256).to(self._device).eval()
            processor = load_image_processor(folder)
            self._normalise = Normalise(processor).to(self._device)
            self._shortest, self._longest = int(processor.size["shortest_edge"]), int(processor.size["longest_edge"])
        self._variant = variant or DEFAULT_VARIANT[self._device.type]
        self._run = Runner(self._network, self._variant)
        self.models = [ModelInfo("grounding_dino", settings.grounding_model, sha256)]

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        outputs = self.predict(images)
        return [
            decode(output, (image.shape[1], image.shape[0]), self.settings)
            for output, image in zip(outputs, images, strict=True)
        ]

    def predict(self, images: Sequence[Rgb]) -> list[np.ndarray]:
        """The network's rows for each image, before any threshold."""
        batches = list(by_shape(images, self.batch_size))
        started = [self._start([images[at] for at in batch]) for batch in batches]  # a GPU works while more is queued
        outputs = {
            at: rows
            for batch, output in zip(batches, started, strict=True)
            for at, rows in zip(batch, output.cpu().numpy(), strict=True)
        }
        if all(np.isfinite(rows).all() for rows in outputs.values()):
            return [outputs[at] for at in range(len(images))]
        if self._variant == "float32":
            raise FloatingPointError("Grounding DINO gave values that are not numbers")
        log.warning("Grounding DINO overflowed in half precision, and goes on in full precision.")
        self._variant = "float32"
        self._run = Runner(self._network, self._variant)
        return self.predict(images)

    def _start(self, images: list[Rgb]) -> torch.Tensor:
        height, width = images[0].shape[:2]
        scale = min(self._shortest / min(width, height), self._longest / max(width, height))
        scale *= (self.settings.grounding_size or self._longest) / self._longest
        size = max(round(width * scale), SHORTEST_SIDE), max(round(height * scale), SHORTEST_SIDE)
        return self._run(self._normalise(upload(images, size, self._device)))


def decode(rows: np.ndarray, size: tuple[int, int], settings: ModelSettings) -> Detections:
    """A box gets every label whose score reaches the threshold, as keeping only the best could unmask a plate."""
    queries, columns = np.nonzero(rows[:, 4:] >= settings.grounding_threshold)
    shares, scores, labels = rows[queries, :4], rows[queries, 4 + columns], np.take(LABELS, columns)
    boxes = geometry.clip(geometry.around(shares[:, :2] * size, shares[:, 2:] * size), size)
    as_vehicle = rows[queries, 4 + LABELS.index(Label.VEHICLE)]
    whole_vehicle = (as_vehicle > VEHICLE_LEAD * scores) & (shares[:, 2:].prod(axis=1) > VEHICLE_SHARE)
    found = Detections.of(boxes, scores, labels, Origin.GROUNDING_DINO, rejected=whole_vehicle)
    found = found[geometry.areas(found.boxes) > 0]
    groups = 2 * found.labels + found.rejected  # a box that is not masked must not suppress one that is
    return found[geometry.suppress(found.boxes, found.scores, groups, settings.grounding_nms_iou)]
