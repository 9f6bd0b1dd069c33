"""The part finder's network: a narrowed ResNet-18 under a pyramid that ends at a quarter of the input's size."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.part_coding import CHANNELS

_MEAN = (123.7, 116.3, 103.5)
_DEVIATION = (58.4, 57.1, 57.4)
_PYRAMID = 48
_RARE = -4.6  # the logit of a hundredth: nearly every cell is empty


def convolution(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs))


def output_layer(inputs: int) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, CHANNELS, 1)
    assert layer.bias is not None
    nn.init.normal_(layer.weight, std=0.01)
    nn.init.zeros_(layer.bias)
    nn.init.constant_(layer.bias[:2], _RARE)
    return layer


class Normalise(nn.Module):
    """From n x height x width x 3 bytes to what ImageNet models expect."""

    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(_MEAN).view(3, 1, 1), persistent=False)
        self.register_buffer("deviation", torch.tensor(_DEVIATION).view(3, 1, 1), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        return (pixels.float().permute(0, 3, 1, 2) - self.mean) / self.deviation


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.first = convolution(inputs, outputs, 3, stride)
        self.second = convolution(outputs, outputs, 3)
        self.shortcut = convolution(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, features: Tensor) -> Tensor:
        return (self.second(self.first(features).relu()) + self.shortcut(features)).relu()


class PartNetwork(nn.Module):
    """Takes pixels whose sides are multiples of 32. `part_coding` says what the output means."""

    def __init__(self, widths: Sequence[int]) -> None:
        """`widths` are the channels of the four stages."""
        super().__init__()
        self.normalise = Normalise()
        self.stem = convolution(3, widths[0], 7, 2)
        self.stages = nn.ModuleList(
            nn.Sequential(Block(inputs, outputs, 2 if index else 1), Block(outputs, outputs, 1))
            for index, (inputs, outputs) in enumerate(zip([widths[0], *widths], widths, strict=False))
        )
        self.sideways = nn.ModuleList(convolution(width, _PYRAMID, 1) for width in widths)
        self.blends = nn.ModuleList(convolution(_PYRAMID, _PYRAMID, 3) for _ in widths[:-1])
        self.output = output_layer(_PYRAMID)

    def forward(self, pixels: Tensor) -> Tensor:
        features = functional.max_pool2d(self.stem(self.normalise(pixels)).relu(), 3, 2, 1)
        levels = []
        for stage, sideways in zip(self.stages, self.sideways, strict=True):
            features = stage(features)
            levels.append(sideways(features))
        merged = levels.pop()
        for blend in self.blends:
            merged = blend((levels.pop() + functional.interpolate(merged, scale_factor=2.0)).relu()).relu()
        return self.output(merged)


def save_network(network: nn.Module, file: Path) -> None:
    weights = {name: value for name, value in network.state_dict().items() if value.is_floating_point()}
    save_file({name: value.half().cpu().contiguous() for name, value in weights.items()}, file)


def load_network(file: Path) -> PartNetwork:
    weights = load_file(file)
    network = PartNetwork([len(weights[f"stages.{stage}.0.first.0.weight"]) for stage in range(4)])
    network.load_state_dict(weights)
    return network.eval()
