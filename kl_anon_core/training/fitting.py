"""The training loop."""

import logging
import math
import os
import time
from collections.abc import Callable, Sequence

import cv2
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader

from kl_anon_core.errors import KlAnonError
from kl_anon_core.training.crops import Crops
from kl_anon_core.training.lighting import relight
from kl_anon_core.training.loss import part_loss
from kl_anon_core.training.photos import Photo

log = logging.getLogger(__name__)
_WARM_UP = 0.04
_REPORTS = 10
_AVERAGE_EVERY = 4


def fit(
    network: nn.Module,
    rates: Sequence[tuple[nn.Module, float]],
    photos: Sequence[Photo],
    *,
    minutes: float,
    batch: int,
    device: str,
    seed: int = 0,
    checkpoint: Callable[[nn.Module], None] | None = None,
) -> nn.Module:
    """Train each of the network's modules at its rate for this long. Gives a running average of the weights."""
    on_gpu = device == "cuda"
    torch.manual_seed(seed)
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    groups = [
        {
            "params": [one for one in module.parameters() if (one.ndim > 1) == decays],
            "peak": rate,
            "weight_decay": 0.05 * decays,
        }
        for module, rate in rates
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98 if on_gpu else 0.8), use_buffers=True)
    cv2.setNumThreads(0)  # each worker has a core to itself
    crops = DataLoader(
        Crops(photos, 1 << 40, seed), batch, num_workers=max(1, (os.cpu_count() or 1) - 2), pin_memory=on_gpu
    )
    start, reports, losses = math.inf, 0, []
    with torch.backends.cudnn.flags(enabled=True, benchmark=True):
        for step, (pixels, tables) in enumerate(crops):
            done = min(1, max(0, time.monotonic() - start) / 60 / minutes)
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(done / _WARM_UP + 0.01, 1, 1.6 * (1 - done))
            relit = relight(pixels.to(device, non_blocking=True))
            with torch.autocast(device, torch.bfloat16, enabled=on_gpu):
                output = network(relit)
            loss = part_loss(output, tables.to(device, non_blocking=True))
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.detach())
            start = min(start, time.monotonic())  # the first step also starts workers and picks kernels
            if step % _AVERAGE_EVERY == 0:
                average.update_parameters(network)
            if done * _REPORTS >= reports + 1:
                reports, mean, losses = int(done * _REPORTS), torch.stack(losses).mean().item(), []
                log.info(
                    "%3.0f%%, %.1f min left: %d crops, loss %.3f",
                    100 * done,
                    minutes * (1 - done),
                    (step + 1) * batch,
                    mean,
                )
                if not math.isfinite(mean):
                    raise KlAnonError("training diverged: the loss is not a number")
                if checkpoint:
                    checkpoint(average.module)
            if done >= 1:
                break
    return average.module.eval()
