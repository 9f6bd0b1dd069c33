"""How wrong the finder's outputs are for a batch of crops. Every shape is fixed, so that it compiles."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from kl_anon_core.detect.finder.coding import GRIDS, MAX_LOG_SIDE, PARTS, ROLL_BINS, UNIT, Grid
from kl_anon_core.training.crops import CERTAINTY, LABEL

_CORE = 0.17  # the cells within this share of a box's size from its centre should fire
_CORE_STRIDES = (0.75, 1.6)  # the least and most of that radius; the least holds one cell
_REACH = 4  # cells round an object's centre that are partly excused for firing
_NEAR_SIZE = 1.3  # a grid may, but need not, find an object this much outside its sizes
_BOX_WEIGHT, _CARRIER_WEIGHT, _ROLL_WEIGHT = 2.0, 0.4, 0.2
_TURNED_WEIGHT = 3.0  # of crops that lie on their side or head, which are few


def finder_loss(outputs: Sequence[Tensor], tables: Tensor, rolls: Tensor) -> Tensor:
    """`tables` are n x boxes x 6 and `rolls` n x rows x columns, as `Crops` gives them."""
    losses, weights = zip(*(_grid_loss(*pair, tables) for pair in zip(GRIDS, outputs, strict=False)), strict=True)
    objects = torch.stack(losses).sum() / torch.stack(weights).sum().clamp(min=1)
    return objects + _ROLL_WEIGHT * _roll_loss(outputs[-1].float(), rolls)


def _grid_loss(grid: Grid, output: Tensor, tables: Tensor) -> tuple[Tensor, Tensor]:
    """A focal loss on the scores and distance-IoU on the boxes, and the weight of the objects that this counts."""
    count, side = len(grid.labels), output.shape[-1]
    logits, coded = output[:, :count].float().flatten(1), output[:, count:].float().unflatten(1, (count, 4))
    boxes, certainty = tables[..., :4] / grid.stride, tables[..., CERTAINTY, None].clamp(min=0)
    is_label = torch.stack([tables[..., LABEL] == int(label) for label in grid.labels], -1)
    channel = is_label.int().argmax(-1, keepdim=True)
    middles, sides = (boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]
    size = sides.prod(-1, keepdim=True).clamp(min=0).sqrt() * grid.stride
    is_object = is_label.any(-1, keepdim=True) & (certainty > 0)
    is_mine = is_object & (size >= grid.smallest) & (size < grid.largest)
    is_near = is_object & (size >= grid.smallest / _NEAR_SIZE) & (size < grid.largest * _NEAR_SIZE)

    steps = torch.arange(-_REACH, _REACH + 1, device=output.device)
    cells = middles.floor()[:, :, None] + torch.cartesian_prod(steps, steps)
    away = (((cells + 0.5 - middles[:, :, None]) / (_CORE * sides).clamp(*_CORE_STRIDES)[:, :, None]) ** 2).sum(-1)
    is_inside = ((cells >= 0) & (cells < side)).all(-1)
    column, row = cells.clamp(0, side - 1).long().unbind(-1)
    at = (channel * side + row) * side + column

    excuse = torch.where(is_near & is_inside, (1 - (-(away - 1).clamp(min=0) / 3).exp()) ** 2, 1)
    blame = torch.ones_like(logits).scatter_reduce(1, at.flatten(1), excuse.flatten(1), "amin")
    blame = blame * ~_unsure_cells(boxes, is_label & (tables[..., CERTAINTY, None] < 0), side)
    importance = torch.stack([logits.new_full((), 1 if label in PARTS else _CARRIER_WEIGHT) for label in grid.labels])
    imagined = (_false_alarm(logits) * blame).unflatten(1, (count, -1)).sum((0, 2)) @ importance

    fires = (is_mine & is_inside & (away <= 1)).float()
    weight = fires * fires.sum(-1, keepdim=True).clamp(min=1) ** -0.75 * importance[channel]
    own = logits.gather(1, at.flatten(1)).view_as(at)
    scored = certainty * -functional.logsigmoid(own) * (1 - own.sigmoid()) + (1 - certainty) * _false_alarm(own)
    coded = coded.movedim(2, -1).flatten(1, 3).gather(1, at.flatten(1)[..., None].expand(-1, -1, 4)).view(*at.shape, 4)
    found = cells + 0.5 + coded[..., :2], coded[..., 2:].clamp(max=MAX_LOG_SIDE).exp() * UNIT
    misplaced = _BOX_WEIGHT * certainty * (1 - _distance_iou(*found, middles[:, :, None], sides[:, :, None]))
    return imagined + (weight * (scored + misplaced)).sum(), (weight * certainty).sum()


def _false_alarm(logits: Tensor) -> Tensor:
    return -functional.logsigmoid(-logits) * logits.sigmoid() ** 2


def _unsure_cells(boxes: Tensor, is_unsure: Tensor, side: int) -> Tensor:
    """For each label, the cells in an area where it may or may not occur."""
    centres = torch.arange(side, device=boxes.device) + 0.5
    spans = ((centres >= boxes[..., :2, None] - 0.5) & (centres <= boxes[..., 2:, None] + 0.5)).float()
    return torch.einsum("bnc,bny,bnx->bcyx", is_unsure.float(), spans[:, :, 1], spans[:, :, 0]).flatten(1) > 0


def _distance_iou(middles: Tensor, sides: Tensor, true_middles: Tensor, true_sides: Tensor) -> Tensor:
    apart, mean = (middles - true_middles).abs(), (sides + true_sides) / 2
    shared = torch.minimum(mean - apart, torch.minimum(sides, true_sides)).clamp(min=0)
    hull = torch.maximum(mean + apart, torch.maximum(sides, true_sides))
    common, area, true_area = (pair[..., 0] * pair[..., 1] for pair in (shared, sides, true_sides))
    return common / (area + true_area - common + 1e-3) - (apart**2).sum(-1) / ((hull**2).sum(-1) + 1e-3)


def _roll_loss(logits: Tensor, rolls: Tensor) -> Tensor:
    """Cross-entropy with the two bins nearest to each cell's roll."""
    bins = torch.arange(ROLL_BINS, device=logits.device)[:, None, None]
    apart = ((rolls[:, None] / (2 * torch.pi) * ROLL_BINS - bins + ROLL_BINS / 2) % ROLL_BINS - ROLL_BINS / 2).abs()
    each = -((1 - apart).clamp(min=0) * logits.log_softmax(1)).sum(1)
    return (each * torch.where(rolls.cos() < 0.5, _TURNED_WEIGHT, 1)).mean()
