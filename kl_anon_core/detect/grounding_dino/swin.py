"""The Swin backbone. Padding, shifting and cutting into windows are one look-up in a table."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from kl_anon_core.detect.grounding_dino.operations import Stock, feed_forward, in_chunks, linear, linear_from

_APART = -100.0  # what Swin adds to the attention between tokens that the shift has brought together


class Windows(NamedTuple):
    """How a batch of token grids is cut. Windows come by kind: inner, right edge, bottom edge, corner."""

    cut: Tensor  # the token at each place of each window; padding is one past the last token
    mend: Tensor  # the place of each token
    counts: tuple[int, ...]  # how many windows there are of each kind
    masks: Tensor  # kind x 1 x place x place


def plan_windows(batch: int, height: int, width: int, side: int, shift: int, device: torch.device) -> Windows:
    tokens = batch * height * width
    grid = torch.arange(tokens).view(batch, height, width)
    grid = functional.pad(grid, (0, -width % side, 0, -height % side), value=tokens).roll((-shift, -shift), (1, 2))
    windows = grid.unfold(1, side, side).unfold(2, side, side)

    wrapped = (torch.arange(side) >= side - shift).float()
    across, down = wrapped.repeat(side), 2 * wrapped.repeat_interleave(side)
    kinds = [(windows, 0 * across)]
    if shift:
        kinds = [
            (windows[:, :-1, :-1], 0 * across),
            (windows[:, :-1, -1], across),
            (windows[:, -1, :-1], down),
            (windows[:, -1, -1], across + down),
        ]
    kinds = [(places.flatten(), regions) for places, regions in kinds if places.numel()]

    cut = torch.cat([places for places, _ in kinds])
    masks = torch.stack([(regions[:, None] != regions)[None] * _APART for _, regions in kinds])
    counts = tuple(len(places) // side**2 for places, _ in kinds)
    return Windows(cut.to(device), cut.argsort()[:tokens].to(device), counts, masks.to(device))


class SwinBlock(nn.Module):
    position_bias: Tensor

    def __init__(self, stock: Stock) -> None:
        super().__init__()
        attention = stock.attention
        parts = (attention.q_proj, attention.k_proj, attention.v_proj)
        bias = None if parts[0].bias is None else torch.cat([part.bias for part in parts])
        self.project = linear_from(torch.cat([part.weight for part in parts]), bias)
        self.output, self.mlp = attention.o_proj, stock.mlp
        self.norm_before, self.norm_after = stock.layernorm_before, stock.layernorm_after
        self.register_buffer("position_bias", attention.relative_position_bias())  # 1 x head x place x place

    def forward(self, tokens: Tensor, windows: Windows) -> Tensor:
        _, heads, places, _ = self.position_bias.shape
        channels = tokens.shape[-1]
        padded = functional.pad(self.norm_before(tokens).reshape(-1, channels), (0, 0, 0, 1))
        projected = linear(self.project, padded.index_select(0, windows.cut))
        kinds = projected.view(-1, places, 3, heads, channels // heads).split(list(windows.counts))
        mixed = []
        for index, kind in enumerate(kinds):  # windows of one kind share a mask, so it is never repeated in memory
            queries, keys, values = kind.permute(2, 0, 3, 1, 4).unbind()
            bias = (self.position_bias + windows.masks[index]).to(queries.dtype)
            mixed.append(functional.scaled_dot_product_attention(queries, keys, values, bias).transpose(1, 2))
        attended = torch.cat(mixed).reshape(-1, channels).index_select(0, windows.mend)
        return in_chunks(self._finish, tokens, attended.view(tokens.shape))

    def _finish(self, tokens: Tensor, attended: Tensor) -> Tensor:
        tokens = tokens + linear(self.output, attended)
        return tokens + feed_forward(self.mlp, self.norm_after(tokens))
