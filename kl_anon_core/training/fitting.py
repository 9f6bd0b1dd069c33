"""The training loop."""

import logging
import math
import os
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader

from kl_anon_core.errors import KlAnonError
from kl_anon_core.training import dino
from kl_anon_core.training.crops import Crops
from kl_anon_core.training.lighting import relight
from kl_anon_core.training.loss import finder_loss

log = logging.getLogger(__name__)
_WARM_UP = 0.015  # shares of the time
_DECAY = 0.8
_REPORTS = 10
_GUIDED_SHARE = 0.2  # of each batch, as DINOv2 costs many times what the finder does
_IMITATION = (4.0, 1.0)  # the weight of its features at the start and at the end


class Batch(NamedTuple):
    pixels: Tensor
    tables: Tensor
    rolls: Tensor
    guide: Tensor | None  # DINOv2's features of the first few crops
    progress: float  # the share of the time that is used


def batches(crops: Crops, size: int, minutes: float, device: str, guide: dino.Dino | None = None) -> Iterator[Batch]:
    """For this long from the second batch on, as the first also starts workers and compiles."""
    cv2.setNumThreads(0)  # each worker has a core to itself
    workers = max(1, (os.cpu_count() or 1) - 2)
    lit, start = _compiled(relight, device), math.inf
    for loaded in DataLoader(crops, size, num_workers=workers, pin_memory=device == "cuda"):
        pixels, tables, rolls = (tensor.to(device, non_blocking=True) for tensor in loaded)
        progress = min(1, max(0, time.monotonic() - start) / 60 / minutes)
        features = None
        if guide:
            with torch.no_grad(), _half(device):
                features = guide(pixels[: math.ceil(size * _GUIDED_SHARE)]).float()
            features = (features - features.mean((0, 2, 3), keepdim=True)) / (
                features.std((0, 2, 3), keepdim=True) + 0.1
            )
        yield Batch(lit(pixels), tables, rolls, features, progress)
        if progress >= 1:
            return
        start = min(start, time.monotonic())


class Trainer:
    """One network with its optimisers: Muon for the kernels of its hidden layers, and AdamW for the rest.

    Muon works in bfloat16, which most CPUs only emulate, so they use AdamW for all.
    """

    def __init__(self, network: Any, rate: float, device: str, pretrained_rate: float = 0) -> None:
        """`network` has the finder's `with_features` and `widths`. Its parameters under `dino` are pretrained."""
        self._device, self._network = device, network.to(device, memory_format=torch.channels_last).train()
        self._reader = nn.Sequential(
            nn.Conv2d(network.widths.at_16, 512, 1), nn.GELU(), nn.Conv2d(512, dino.WIDTH, 1)
        ).to(device)
        self._kernels: list[Tensor] = []
        pretrained: list[Tensor] = []
        rest: list[Tensor] = [*self._reader.parameters()]
        for name, one in network.named_parameters():
            is_hidden_kernel = one.ndim == 4 and "stem" not in name and "outputs" not in name
            (pretrained if name.startswith("dino") else self._kernels if is_hidden_kernel else rest).append(one)
        self._matrices = [_as_matrix(kernel.detach()) for kernel in self._kernels]  # views, as Muon takes only these
        groups = [{"params": rest, "lr": rate / 2}, {"params": pretrained, "lr": pretrained_rate}]
        self._optimisers = (
            torch.optim.Muon(self._matrices, rate, adjust_lr_fn="match_rms_adamw")
            if device == "cuda"
            else torch.optim.AdamW(self._matrices, rate / 2, weight_decay=0.1),
            torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True),
        )
        self._peaks = [(group, group["lr"]) for optimiser in self._optimisers for group in optimiser.param_groups]
        self._forward = network.with_features if pretrained else _compiled(network.with_features, device)
        self._loss = _compiled(finder_loss, device)

    def step(self, batch: Batch) -> Tensor:
        """Gives the loss without the imitation."""
        for group, peak in self._peaks:
            group["lr"] = peak * min(batch.progress / _WARM_UP + 0.01, 1, (1 - batch.progress) / _DECAY + 0.005)
        with _half(self._device):
            outputs, features = self._forward(batch.pixels)
            imitated = None if batch.guide is None else self._reader(features[: len(batch.guide)])
        total = loss = self._loss(outputs, batch.tables, batch.rolls)
        if batch.guide is not None and imitated is not None:
            weight = _IMITATION[0] + (_IMITATION[1] - _IMITATION[0]) * batch.progress
            total = loss + weight * (1 - functional.cosine_similarity(imitated.float(), batch.guide).mean())
        total.backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 10)
        for matrix, kernel in zip(self._matrices, self._kernels, strict=True):
            matrix.grad, kernel.grad = _as_matrix(kernel.grad), None
        for optimiser in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()
        return loss.detach()


def fit(trainer: Trainer, lessons: Iterator[Batch], checkpoint: Callable[[], object] = lambda: None) -> None:
    reports, losses = 0, []
    with torch.backends.cudnn.flags(enabled=True, benchmark=True):
        for step, batch in enumerate(lessons, 1):
            losses.append(trainer.step(batch))
            if batch.progress * _REPORTS >= reports + 1:
                reports, mean, losses = int(batch.progress * _REPORTS), torch.stack(losses).mean().item(), []
                log.info("%3.0f%%: %d crops, loss %.3f", 100 * batch.progress, step * len(batch.pixels), mean)
                if not math.isfinite(mean):
                    raise KlAnonError("training diverged: the loss is not a number")
                checkpoint()


def _as_matrix(kernel: Any) -> Tensor:
    return kernel.permute(0, 2, 3, 1).flatten(1)


def _half(device: str) -> torch.autocast:
    return torch.autocast(device, torch.bfloat16, enabled=device == "cuda")


def _compiled(function: Callable[..., Any], device: str) -> Callable[..., Any]:
    return torch.compile(function, dynamic=False, disable=device != "cuda")
