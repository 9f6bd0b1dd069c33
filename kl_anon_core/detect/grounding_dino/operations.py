"""Small operations that the layers share, each in the form that suits the device."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

Stock = Any  # a module of the `transformers` model, which lends its weights

CHUNK_ROWS = 2048
# On AMD processors torch's usual matrix library leaves AVX-512 unused, and oneDNN is twice as fast.
_USE_ONEDNN = torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512"


def linear(layer: nn.Linear, rows: Tensor) -> Tensor:
    if _USE_ONEDNN and rows.is_cpu and not torch.is_autocast_enabled("cpu"):
        line = rows.reshape(1, 1, -1, rows.shape[-1]).permute(0, 3, 1, 2)  # a 1x1 convolution is what reaches it
        product = functional.conv2d(line, layer.weight[..., None, None], layer.bias)
        return product.permute(0, 2, 3, 1).reshape(*rows.shape[:-1], -1)
    return layer(rows)


def linear_from(weight: Tensor, bias: Tensor | None) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], len(weight), bias=False, device="meta")
    layer.weight = nn.Parameter(weight, requires_grad=False)
    if bias is not None:
        layer.bias = nn.Parameter(bias, requires_grad=False)
    return layer


def in_chunks(function: Callable[..., Tensor], *tensors: Tensor) -> Tensor:
    """Apply a function of single tokens to batch x token x ... tensors. On a CPU, pieces stay in its cache."""
    if not tensors[0].is_cpu:
        return function(*tensors)
    pieces = zip(*(tensor.split(CHUNK_ROWS, 1) for tensor in tensors), strict=True)
    return torch.cat([function(*piece) for piece in pieces], 1)


def feed_forward(stock: Stock, rows: Tensor) -> Tensor:
    return linear(stock.fc2, stock.activation_fn(linear(stock.fc1, rows)))


def attend(stock: Stock, queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor | None = None) -> Tensor:
    projected = [
        linear(layer, rows).unflatten(-1, (stock.num_attention_heads, -1)).transpose(1, 2)
        for layer, rows in ((stock.query, queries), (stock.key, keys), (stock.value, values))
    ]
    mixed = functional.scaled_dot_product_attention(projected[0], projected[1], projected[2], allowed)
    return linear(stock.out_proj, mixed.transpose(1, 2).flatten(2))


def sine_table(values: Tensor, features: int) -> Tensor:
    """Adds an axis with the sines and cosines, in turns, of each value."""
    steps = torch.arange(0, features, 2, dtype=torch.float32, device=values.device)
    angles = values[..., None] * (2 * math.pi) * torch.exp(steps * (-math.log(10000) / features))
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(-2)


def full_precision(like: Tensor) -> torch.autocast:
    return torch.autocast(like.device.type, enabled=False)
