"""Gives frames to a torch model in batches of one shape, as padding would move the boxes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch.nn import functional

from kl_anon_core.frames import Rgb


def by_shape(images: Sequence[Rgb], batch_size: int) -> Iterator[list[int]]:
    """The positions of the images in each batch."""
    groups = defaultdict(list)
    for position, image in enumerate(images):
        groups[image.shape].append(position)
    for group in groups.values():
        for start in range(0, len(group), batch_size):
            yield group[start : start + batch_size]


def upload(images: Sequence[Rgb], size: tuple[int, int], device: torch.device) -> torch.Tensor:
    """Images of one shape as n x 3 x height x width floats from 0 to 255, scaled to `size` on the device."""
    scaled = []
    for image in images:  # one at a time, so that a batch of large photos is never held as floats
        staged = torch.empty(image.shape, dtype=torch.uint8, pin_memory=device.type == "cuda")
        staged.numpy()[:] = image
        pixels = staged.to(device, non_blocking=True).permute(2, 0, 1)[None].contiguous().float()
        scaled.append(functional.interpolate(pixels, size[::-1], mode="bilinear", antialias=True))
    return torch.cat(scaled)


class Normalise(torch.nn.Module):
    """Shifts and scales pixels from 0 to 255 as a `transformers` image processor would."""

    mean: torch.Tensor
    deviation: torch.Tensor

    def __init__(self, processor: Any) -> None:
        super().__init__()
        mean, deviation = (processor.image_mean, processor.image_std) if processor.do_normalize else (0.0, 1.0)
        self.register_buffer("mean", 255 * torch.tensor(mean).view(-1, 1, 1))
        self.register_buffer("deviation", 255 * torch.tensor(deviation).view(-1, 1, 1))

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        return (pixels - self.mean) / self.deviation
