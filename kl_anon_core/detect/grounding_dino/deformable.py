"""Deformable attention as weighted look-ups in one table, which is several times faster than `grid_sample`."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.grounding_dino.operations import Stock, linear, linear_from

Shapes = Sequence[tuple[int, int]]  # the height and width of each level


class Atlas(NamedTuple):
    """All levels one below another on a sheet of zeros, so that a point off its level reads zeros with no test."""

    shapes: tuple[tuple[int, int], ...]
    extents: Tensor  # 2 x sample: the width and height of the level that each of a query's samples reads
    origins: Tensor  # batch x 1 x sample: the table's row for that level's first token and that sample's head


def plan_atlas(batch: int, shapes: Shapes, heads: int, points: int, device: torch.device) -> Atlas:
    tops, height, width = _arrange(shapes)
    cells = (torch.arange(batch)[:, None] * height + torch.tensor(tops)) * width + 1
    origins = (cells[:, None] * heads + torch.arange(heads)[:, None]).repeat_interleave(points, -1)
    extents = torch.tensor(shapes).T.flip(0).repeat_interleave(points, -1).repeat(1, heads)
    return Atlas(tuple(shapes), extents.to(device, torch.float32), origins.view(batch, 1, -1).to(device, torch.int32))


def _arrange(shapes: Shapes) -> tuple[list[int], int, int]:
    """Each level's first row, and the sheet's height and width."""
    tops = [1]
    for height, _ in shapes:
        tops.append(tops[-1] + height + 1)
    return tops[:-1], tops[-1] + 2, shapes[0][1] + 2


class DeformableAttention(nn.Module):
    def __init__(self, stock: Stock) -> None:
        super().__init__()
        self.heads, self.points = stock.n_heads, stock.n_points
        self.values, self.output = stock.value_proj, stock.output_proj
        offsets, weights = stock.sampling_offsets, stock.attention_weights
        self.aim = linear_from(  # gives each sample's step across, then each one's step down, then the weights
            torch.cat([offsets.weight[0::2], offsets.weight[1::2], weights.weight]),
            torch.cat([offsets.bias[0::2], offsets.bias[1::2], weights.bias]),
        )

    def tabulate(self, tokens: Tensor, atlas: Atlas) -> Tensor:
        """The tokens' values, with one row for each head of each cell of the atlas."""
        values = linear(self.values, tokens)
        tops, rows, columns = _arrange(atlas.shapes)
        sheet = values.new_zeros(len(values), rows, columns, values.shape[-1])
        levels = values.split([height * width for height, width in atlas.shapes], 1)
        for top, (height, width), level in zip(tops, atlas.shapes, levels, strict=True):
            sheet[:, top : top + height, 1 : 1 + width] = level.unflatten(1, (height, width))
        return sheet.view(-1, values.shape[-1] // self.heads)

    def forward(self, queries: Tensor, references: Tensor, table: Tensor, atlas: Atlas) -> Tensor:
        """`references` are points, or centres and sizes, in shares of the frame."""
        *steps, logits = linear(self.aim, queries).float().chunk(3, -1)  # half precision cannot address a pixel
        weights = logits.unflatten(-1, (self.heads, -1)).softmax(-1).flatten(-2)
        cells, fractions = [], []
        for axis, step in enumerate(steps):
            extent = atlas.extents[axis]
            if references.shape[-1] == 4:
                step = step * references[..., 2 + axis, None] * (extent / (2 * self.points))
            place = torch.addcmul(step - 0.5, references[..., axis, None], extent).clamp(min=-1).minimum(extent)
            cells.append(place.floor())
            fractions.append(place - cells[-1])

        across, down = self.heads, self.heads * _arrange(atlas.shapes)[2]
        rows = torch.add(cells[0] * across, cells[1], alpha=down).nan_to_num().int() + atlas.origins
        lower = weights * fractions[1]
        corners = []
        for shift, share in ((0, weights - lower), (down, lower)):
            right = share * fractions[0]
            corners += [(shift, share - right), (shift + across, right)]
        mixed = _weighted_sums(table, rows.view(-1, rows.shape[-1] // self.heads), corners)
        return linear(self.output, mixed.view(queries.shape))


def _weighted_sums(table: Tensor, rows: Tensor, corners: list[tuple[int, Tensor]]) -> Tensor:
    """For each row of `rows`, the sum over its entries and the corners of the table's rows so many further on."""
    terms = [
        functional.embedding_bag(
            rows, table[shift:], mode="sum", per_sample_weights=weights.view(rows.shape).to(table.dtype)
        )
        for shift, weights in corners
    ]
    return sum(terms[1:], terms[0])
