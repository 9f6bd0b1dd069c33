"""Starts a part finder from ImageNet's ResNet-18, keeping the channels that matter most in each layer."""

from collections.abc import Sequence
from typing import Any

import timm
import torch
from torch import Tensor, nn

from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.detect.part_network import PartNetwork

BACKBONE = "timm/resnet18.a1_in1k"


def from_imagenet(widths: Sequence[int]) -> PartNetwork:
    with loading(BACKBONE, "check the network"):
        resnet: Any = timm.create_model(f"hf-hub:{BACKBONE}", pretrained=True)
    network: Any = PartNetwork(widths)
    inputs = torch.arange(3)
    layers = resnet.layer1, resnet.layer2, resnet.layer3, resnet.layer4
    for stage, layer, width in zip(network.stages, layers, widths, strict=True):
        # A stage's blocks add to one stream of channels, so they must all keep the same ones.
        entry = layer[0].downsample[1] if layer[0].downsample else resnet.bn1
        stream = _strongest(entry.weight.abs() + layer[0].bn2.weight.abs() + layer[1].bn2.weight.abs(), width)
        if layer[0].downsample:
            _copy(stage[0].shortcut, layer[0].downsample[0], entry, inputs, stream)
        else:
            _copy(network.stem, resnet.conv1, entry, inputs, stream)
            inputs = stream
        for block, source in zip(stage, layer, strict=True):
            inner = _strongest(
                source.bn1.weight.abs() * source.conv2.weight[stream].square().sum((0, 2, 3)).sqrt(), width
            )
            _copy(block.first, source.conv1, source.bn1, inputs, inner)
            _copy(block.second, source.conv2, source.bn2, inner, stream)
            inputs = stream
    return network


def _strongest(importance: Tensor, count: int) -> Tensor:
    return importance.topk(count).indices.sort().values


def _copy(target: nn.Sequential, convolution: nn.Conv2d, norm: nn.BatchNorm2d, inputs: Tensor, outputs: Tensor) -> None:
    # Batch norm makes a filter's length irrelevant to the output, but a long one would learn too slowly.
    filters = convolution.weight.detach()[outputs][:, inputs]
    lengths = filters.square().sum((1, 2, 3), keepdim=True).sqrt().clamp(min=1e-6)
    target[0].load_state_dict({"weight": filters / lengths})
    target[1].load_state_dict(target[1].state_dict() | {"weight": norm.weight[outputs], "bias": norm.bias[outputs]})
