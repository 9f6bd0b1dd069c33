"""DINOv2's features, which the teacher builds on and a new finder learns to imitate."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.checkpoints import find_checkpoint, load_checkpoint, loading

CHECKPOINT = "facebook/dinov2-base"
WIDTH = 768
_STRIDE, _PATCH = 16, 14
_MAX_WINDOW = 22  # tokens across; a larger picture is seen in windows about as large as a training crop
_MEAN, _DEVIATION = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)


class Dino(nn.Module):
    """From n x height x width x 3 pixels to n x WIDTH x rows x columns, at stride 16."""

    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        from transformers import AutoModel

        super().__init__()
        with loading(CHECKPOINT, "check the network"):
            self.model = load_checkpoint(AutoModel, find_checkpoint(CHECKPOINT))
        self.register_buffer("mean", torch.tensor(_MEAN))
        self.register_buffer("deviation", torch.tensor(_DEVIATION))

    def forward(self, pixels: Tensor) -> Tensor:
        rows, columns = pixels.shape[1] // _STRIDE, pixels.shape[2] // _STRIDE
        down, across = math.ceil(rows / _MAX_WINDOW), math.ceil(columns / _MAX_WINDOW)
        high, wide = math.ceil(rows / down), math.ceil(columns / across)
        plain = ((pixels - self.mean) / self.deviation).permute(0, 3, 1, 2)
        plain = functional.interpolate(plain, (rows * _PATCH, columns * _PATCH), mode="bilinear")
        plain = functional.pad(plain, (0, (across * wide - columns) * _PATCH, 0, (down * high - rows) * _PATCH))
        windows = plain.unflatten(3, (across, -1)).unflatten(2, (down, -1)).permute(0, 2, 4, 1, 3, 5).flatten(0, 2)
        tokens = self.model(pixel_values=windows).last_hidden_state[:, 1:].reshape(-1, down, across, high, wide, WIDTH)
        return tokens.transpose(2, 3).flatten(3, 4).flatten(1, 2)[:, :rows, :columns].permute(0, 3, 1, 2)
