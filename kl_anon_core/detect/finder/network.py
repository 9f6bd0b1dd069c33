"""The finder in PyTorch, for training and GPUs: a narrowed ResNet-18 under three small heads."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.finder.coding import CARRIERS, PARTS, ROLL_BINS, UNIT


class Widths(NamedTuple):
    """Channels of the trunk at each stride, and of the pyramid that finds plates and heads."""

    at_4: int
    at_8: int
    at_16: int
    at_32: int
    pyramid: int


_MIDDLE, _COARSE = 96, 128  # channels of the other heads, at strides 16 and 32
_RARE = -5.0  # the logit that a new network starts with, as nearly every cell is empty
_MAX_LOG_REACH = 6


def _convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, relu: bool = True) -> nn.Sequential:
    convolve = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride + 1) // 2, bias=False)
    return nn.Sequential(convolve, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True) if relu else nn.Identity())


def _output(inputs: int, scores: int, others: int) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, scores + others, 1)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(torch.cat([torch.full([scores], _RARE), torch.zeros(others)]))
    return layer


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class _Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.first, self.second = _convolution(inputs, outputs, 3, stride), _convolution(outputs, outputs, relu=False)
        self.shortcut = _convolution(inputs, outputs, 1, stride, relu=False) if stride > 1 else nn.Identity()

    def forward(self, features: Tensor) -> Tensor:
        return (self.second(self.first(features)) + self.shortcut(features)).relu()


class _PartHead(nn.Module):
    """A pyramid that ends at stride 4. A cell gives the logarithms of its distances to a box's sides, in 2 strides."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self.laterals = nn.ModuleList(_convolution(width, widths.pyramid, 1, relu=False) for width in widths[:4])
        self.blends = nn.ModuleList(_convolution(widths.pyramid, widths.pyramid) for _ in range(3))
        self.outputs = _output(widths.pyramid, len(PARTS), 4)

    def forward(self, levels: list[Tensor]) -> Tensor:
        *finer, merged = (lateral(level) for lateral, level in zip(self.laterals, levels, strict=True))
        for blend, level in zip(self.blends, reversed(finer), strict=True):
            merged = blend((level + _doubled(merged)).relu())
        logits, reach = self.outputs(merged).float().split([len(PARTS), 4], 1)
        before, after = reach.clamp(max=_MAX_LOG_REACH).exp().chunk(2, 1)
        box = [after - before, ((after + before) * (2 / UNIT)).log()]
        return torch.cat([logits, *box * len(PARTS)], 1)


class _CarrierHead(nn.Module):
    """Works at strides 16 and 32. A cell of the first also answers for four cells of stride 8."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self.from_8, self.from_16 = _convolution(widths.at_8, _MIDDLE, 2, 2), _convolution(widths.at_16, _MIDDLE, 1)
        self.from_32, self.down = _convolution(widths.at_32, _COARSE, 1), _convolution(_MIDDLE, _COARSE, 3, 2)
        self.at_16 = _Residual(_MIDDLE, _MIDDLE)
        self.at_32 = nn.Sequential(_Residual(_COARSE, _COARSE), _Residual(_COARSE, _COARSE))
        self.up, self.blend = _convolution(_COARSE, _MIDDLE, 1), _convolution(_MIDDLE, _MIDDLE)
        cells = (_MIDDLE, 4 * len(CARRIERS)), (_MIDDLE, len(CARRIERS)), (_COARSE, len(CARRIERS))
        self.outputs = nn.ModuleList(_output(width, count, 4 * count) for width, count in cells)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        middle = self.at_16(self.from_8(levels[1]) + self.from_16(levels[2]))
        coarse = self.at_32(self.down(middle) + self.from_32(levels[3]))
        middle = self.blend(middle + _doubled(self.up(coarse)))
        fine, *rest = (output(level) for output, level in zip(self.outputs, (middle, middle, coarse), strict=True))
        return [functional.pixel_shuffle(fine, 2), *rest]


class RollHead(nn.Sequential):
    """Takes the trunk's last two levels, joined at stride 32."""

    def __init__(self, inputs: int) -> None:
        super().__init__(_convolution(inputs, _MIDDLE, 1), _Residual(_MIDDLE, _MIDDLE), _Residual(_MIDDLE, _MIDDLE))
        self.outputs = nn.Conv2d(_MIDDLE, ROLL_BINS, 1)


class FinderNetwork(nn.Module):
    """Takes n x height x width x 3 of RGB from 0 to 255. `coding` says what its outputs mean."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self.widths, self.stem = widths, _convolution(3, widths.at_4, 7, 2)
        self.stages = nn.ModuleList(
            nn.Sequential(_Residual(inputs, outputs, stride), _Residual(outputs, outputs))
            for inputs, outputs, stride in zip((widths.at_4, *widths), widths[:4], (1, 2, 2, 2), strict=False)
        )
        self.parts, self.carriers = _PartHead(widths), _CarrierHead(widths)
        self.roll = RollHead(widths.at_16 + widths.at_32)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.with_features(pixels)[0]

    def with_features(self, pixels: Tensor, hint: Tensor | None = None) -> tuple[tuple[Tensor, ...], Tensor]:
        """The outputs, and the trunk at stride 16, to which a `hint` is added."""
        levels = [self.stages[0](functional.max_pool2d(self.stem(pixels.float().permute(0, 3, 1, 2) / 64), 3, 2, 1))]
        levels.append(self.stages[1](levels[-1]))
        levels.append(self.stages[2](levels[-1]) if hint is None else self.stages[2](levels[-1]) + hint)
        levels.append(self.stages[3](levels[-1]))
        rolls = self.roll(torch.cat([functional.avg_pool2d(levels[2], 2), levels[3]], 1))
        return (self.parts(levels), *self.carriers(levels), rolls), levels[2]


def save_network(network: FinderNetwork, file: Path) -> None:
    weights = {name: value for name, value in network.state_dict().items() if value.is_floating_point()}
    # Kernels bear half precision, while a variance may overflow it.
    stored = {name: (value.half() if value.ndim > 1 else value).cpu().contiguous() for name, value in weights.items()}
    save_file(stored, file)


def load_network(file: Path) -> FinderNetwork:
    weights = load_file(file)
    layers = *(f"stages.{stage}.0.first" for stage in range(4)), "parts.blends.0"
    network = FinderNetwork(Widths(*(len(weights[f"{layer}.0.weight"]) for layer in layers)))
    network.load_state_dict(weights)
    return network.eval()
