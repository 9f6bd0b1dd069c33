"""How wrong the part finder's output is for a batch of crops."""

import torch
from torch import Tensor
from torch.nn import functional

from kl_anon_core.detect.part_coding import CELL, PARTS, UNIT
from kl_anon_core.training.crops import PART, PRESENT, STATE, UNSURE

_CORE = 0.2  # the cells within this share of a box's size from its centre should fire
_BOX_WEIGHT = 2.0


def part_loss(output: Tensor, tables: Tensor) -> Tensor:
    """`tables` are n x boxes x 6, as `Crops` gives them."""
    output = output.float()
    logits, distances = output[:, : len(PARTS)], output[:, len(PARTS) :].clamp(max=6).exp() * UNIT
    cells = (torch.arange(output.shape[-1], device=output.device) + 0.5) * CELL
    with torch.no_grad():
        fires, quiet, weight, reach = _targets(tables, cells)
    chance = logits.sigmoid()
    missed = -functional.logsigmoid(logits) * (1 - chance) * fires * weight[:, None]
    imagined = -functional.logsigmoid(-logits) * chance**2 * quiet
    misplaced = (1 - _generalised_iou(distances, reach)) * fires.amax(1) * weight * _BOX_WEIGHT
    return (missed.sum() + imagined.sum() + misplaced.sum()) / (fires.amax(1) * weight).sum().clamp(min=1)


def _targets(tables: Tensor, cells: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Where each logit should be high and where low, each cell's weight, and its distances to its box's sides."""
    low, high = tables[..., :2, None], tables[..., 2:4, None]
    radii = ((high - low) * _CORE).clamp(min=0.75 * CELL)
    offsets = ((cells - (low + high) / 2) / radii) ** 2 + 1e6 * (tables[..., STATE, None, None] != PRESENT)
    away, nearest = (offsets[:, :, 0, None, :] + offsets[:, :, 1, :, None]).min(1)
    boxes = tables.gather(1, nearest.flatten(1)[..., None].expand(-1, -1, 6)).unflatten(1, nearest.shape[1:])
    left, top, right, bottom, part, _ = boxes.unbind(-1)
    own = torch.stack([part == 0, part == 1], 1)
    fires = own & (away <= 1)[:, None]
    # Cells near a part's core are hardly blamed for firing.
    quiet = torch.where(own, (1 - (-(away - 1).clamp(min=0) / 3).exp())[:, None] ** 2, 1)

    spans = ((cells >= low - CELL / 2) & (cells <= high + CELL / 2)).float()
    unsure = torch.stack([tables[..., PART] == 0, tables[..., PART] == 1], 1) & (tables[..., STATE] == UNSURE)[:, None]
    quiet = quiet * ((spans[:, None, :, 1] * unsure[..., None]).transpose(2, 3) @ spans[:, None, :, 0] == 0)

    core_cells = (_CORE**2 * torch.pi * (right - left) * (bottom - top) / CELL**2).clamp(min=1.8)
    reach = torch.stack([cells - left, cells[:, None] - top, right - cells, bottom - cells[:, None]], 1).clamp(min=0.5)
    return fires.float(), quiet, core_cells**-0.75, reach


def _generalised_iou(first: Tensor, second: Tensor) -> Tensor:
    """Of boxes given as distances from one point."""

    def area(sides: Tensor) -> Tensor:
        return (sides[:, 0] + sides[:, 2]) * (sides[:, 1] + sides[:, 3])

    shared, hull = area(torch.minimum(first, second)), area(torch.maximum(first, second))
    union = area(first) + area(second) - shared
    return shared / union - (hull - union) / hull
