"""Runs the network in full or mixed precision."""

from functools import lru_cache
from typing import Literal

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from kl_anon_core.detect.grounding_dino.checking import StockNetwork
from kl_anon_core.detect.grounding_dino.network import DinoNetwork

Variant = Literal["float32", "autocast"]

DEFAULT_VARIANT: dict[str, Variant] = {"cpu": "float32", "cuda": "autocast"}

_MAX_PLANS = 8
# cuDNN's attention would make a new plan for every shape.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class Runner:
    def __init__(self, network: DinoNetwork | StockNetwork, variant: Variant) -> None:
        self._network, self._variant = network, variant
        self._plan = lru_cache(_MAX_PLANS)(network.plan)

    @torch.no_grad()
    def __call__(self, pixels: Tensor) -> Tensor:
        plan = self._plan(len(pixels), *pixels.shape[2:])
        half = torch.autocast(pixels.device.type, torch.float16, self._variant == "autocast", cache_enabled=False)
        with half, sdpa_kernel(_ATTENTION):
            return self._network(pixels, plan)
