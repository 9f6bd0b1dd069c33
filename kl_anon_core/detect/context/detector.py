"""Runs a context network in PyTorch."""

from collections.abc import Sequence

import torch

from kl_anon_core.detect.batches import by_shape, upload
from kl_anon_core.detect.context.networks import load_network
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.models import ModelInfo


class ContextDetector:
    def __init__(self, name: str, role: str, device: str) -> None:
        self._device = torch.device(device)
        self.batch_size = 8 if device == "cuda" else 1
        self._network = load_network(name).to(self._device)
        self.models = [ModelInfo(role, name, self._network.coding.sha256)]

    @torch.no_grad()
    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        coding = self._network.coding
        found = {}
        for batch in by_shape(images, self.batch_size):
            pixels = upload([images[at] for at in batch], coding.input_size(images[batch[0]]), self._device)
            # bfloat16 would put the boxes of a 1080p frame on a grid of 8 px.
            with torch.autocast(self._device.type, torch.float16, enabled=self._device.type == "cuda"):
                outputs = self._network(pixels.permute(0, 2, 3, 1))
            for at, scores, boxes in zip(batch, *(output.cpu().numpy() for output in outputs), strict=True):
                found[at] = coding.decode(scores, boxes, images[at])
        return [found[at] for at in range(len(images))]
