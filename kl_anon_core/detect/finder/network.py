"""The finder in PyTorch, for training and GPUs: plain 3x3 convolutions, which int8 on a CPU runs fastest."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.finder.coding import GRIDS, ROLL_BINS, Grid


class Widths(NamedTuple):
    """Channels of the trunk at each stride, and of the pyramid."""

    at_4: int
    at_8: int
    at_16: int
    at_32: int
    pyramid: int


_DEPTHS = (2, 3, 2)  # residual blocks at strides 8, 16 and 32
_RARE = -5.0  # the logit that a new network starts with, as nearly every cell is empty


def _convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, relu: bool = True) -> nn.Sequential:
    convolve = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride + 1) // 2, bias=False)
    return nn.Sequential(convolve, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True) if relu else nn.Identity())


def _output(inputs: int, grid: Grid, split: int = 1) -> nn.Sequential:
    """With `split`, each cell answers for that many finer cells across and down."""
    cells = len(grid.labels) * split**2
    layer = nn.Conv2d(inputs, 5 * cells, 1)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(torch.cat([torch.full([cells], _RARE), torch.zeros(4 * cells)]))
    return nn.Sequential(layer, nn.PixelShuffle(split) if split > 1 else nn.Identity())


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = _convolution(width, width), _convolution(width, width, relu=False)
        nn.init.constant_(self.second.get_parameter("1.weight"), 0.3)

    def forward(self, features: Tensor) -> Tensor:
        return (features + self.second(self.first(features))).relu()


class FinderNetwork(nn.Module):
    """Takes n x height x width x 3 of RGB from 0 to 255. `coding` says what its outputs mean."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self.widths, fine, coarse = widths, widths.pyramid, 2 * widths.pyramid
        self.stem = _convolution(3, widths.at_4, 8, 4)
        self.stages = nn.ModuleList(
            nn.Sequential(_convolution(inputs, outputs, stride=2), *(_Residual(outputs) for _ in range(depth)))
            for inputs, outputs, depth in zip(widths[:3], widths[1:4], _DEPTHS, strict=True)
        )
        self.blend_32 = _convolution(widths.at_32, coarse)
        self.lateral_16, self.blend_16 = _convolution(widths.at_16, coarse, 1, relu=False), _convolution(coarse, coarse)
        self.narrow, self.lateral_8 = _convolution(coarse, fine, 1), _convolution(widths.at_8, fine, 1, relu=False)
        self.blend_8 = nn.Sequential(_convolution(fine, fine), _convolution(fine, fine))
        self.outputs = nn.ModuleList(
            [
                _output(fine, GRIDS[0], split=2),
                _output(fine, GRIDS[1]),
                _output(coarse, GRIDS[2]),
                _output(coarse, GRIDS[3]),
                nn.Conv2d(coarse, ROLL_BINS, 1),
            ]
        )

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.with_features(pixels)[0]

    def with_features(self, pixels: Tensor, hint: Tensor | None = None) -> tuple[tuple[Tensor, ...], Tensor]:
        """The outputs, and the pyramid at stride 16. A `hint` is added to the trunk at that stride."""
        trunk_8 = self.stages[0](self.stem(pixels.float().permute(0, 3, 1, 2) / 64))
        trunk_16 = self.stages[1](trunk_8)
        if hint is not None:
            trunk_16 = trunk_16 + hint
        at_32 = self.blend_32(self.stages[2](trunk_16))
        at_16 = self.blend_16((self.lateral_16(trunk_16) + _doubled(at_32)).relu())
        at_8 = self.blend_8((self.lateral_8(trunk_8) + _doubled(self.narrow(at_16))).relu())
        levels = at_8, at_8, at_16, at_32, at_32
        return tuple(output(level) for output, level in zip(self.outputs, levels, strict=True)), at_16


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def save_network(network: FinderNetwork, file: Path) -> None:
    weights = {name: value for name, value in network.state_dict().items() if value.is_floating_point()}
    # Kernels bear half precision, while a variance may overflow it.
    stored = {name: (value.half() if value.ndim > 1 else value).cpu().contiguous() for name, value in weights.items()}
    save_file(stored, file)


def load_network(file: Path) -> FinderNetwork:
    weights = load_file(file)
    layers = "stem", "stages.0.0", "stages.1.0", "stages.2.0", "narrow"
    network = FinderNetwork(Widths(*(len(weights[f"{layer}.0.weight"]) for layer in layers)))
    network.load_state_dict(weights)
    return network.eval()
