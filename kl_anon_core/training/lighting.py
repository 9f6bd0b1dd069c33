"""Changes the light of a batch of crops on the training device: night, glare, haze, colour casts and grey."""

import torch
from torch import Tensor
from torch.nn import functional


def relight(crops: Tensor) -> Tensor:
    """From n x height x width x 3 bytes to the same in floats."""
    count, height, width, _ = crops.shape

    def uniform(low: float, high: float, channels: int = 1) -> Tensor:
        return low + (high - low) * torch.rand(count, 1, 1, channels, device=crops.device)

    def sometimes(share: float) -> Tensor:
        return (uniform(0, 1) < share).float()

    harshness = uniform(0.2, 0.7) * sometimes(0.2)  # black shadows beside burnt-out walls, as phones show a sunny day
    pixels = (crops / 255) ** (uniform(-0.5, 0.35) + harshness).exp() * (1 + harshness)
    grey = pixels.mean(-1, keepdim=True)
    pixels = torch.where(sometimes(0.06) > 0, pixels.flip(-1), pixels)
    pixels = torch.lerp(grey, pixels, uniform(0.5, 1.4) * (1 - sometimes(0.16)))
    patches = torch.randn(count, 1, 6, 6, device=crops.device)
    patches = functional.interpolate(patches, (height, width), mode="bilinear").permute(0, 2, 3, 1)
    cast = (uniform(-0.2, 0.2, 3) * sometimes(0.4)).exp()
    gain = uniform(0.7, 1.3) * (1 - sometimes(0.2) * uniform(0.3, 0.8)) * (patches * 0.5 * sometimes(0.3)).exp()
    haze = uniform(0, 0.35) * sometimes(0.2) * (1 + 0.5 * patches).clamp(min=0)
    pixels = pixels * cast * gain * (1 - haze) + haze * uniform(0.3, 1)
    return ((pixels + torch.randn_like(pixels) * uniform(0, 0.025) * sometimes(0.3)) * 255).clamp(0, 255).round()
