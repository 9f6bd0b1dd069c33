"""Runs the network in one of several variants, each faster on a GPU than the one before."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from kl_anon_core.detect.grounding_dino.network import Network, Plan, call

Variant = Literal["float32", "autocast", "graphs", "compiled"]

DEFAULT_VARIANT: dict[str, Variant] = {"cpu": "float32", "cuda": "autocast"}

PREPARE_AT = 3  # the sighting of a batch's shape at which it is captured: photos of odd sizes never repay that
MAX_PREPARED = 8
# cuDNN's attention would make a new plan for every shape.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class Runner:
    """`graphs` is `autocast` replayed as a CUDA graph. `compiled` also puts the layers through `torch.compile`."""

    def __init__(self, network: Network, variant: Variant) -> None:
        self._network, self._variant = network, variant
        self._plan = lru_cache(MAX_PREPARED)(network.plan)
        self._sightings: Counter[torch.Size] = Counter()
        self._prepared: dict[torch.Size, Callable[[Tensor], Tensor]] = {}
        self._shared: Any = None  # graphs share memory only if captured on one stream with one pool

    def __call__(self, pixels: Tensor) -> Tensor:
        shape = pixels.shape
        if shape in self._prepared:
            return self._prepared[shape](pixels)
        plan = self._plan(shape[0], shape[2], shape[3])
        if self._variant in ("graphs", "compiled") and len(self._prepared) < MAX_PREPARED:
            self._sightings[shape] += 1
            if self._sightings[shape] >= PREPARE_AT:
                self._prepared[shape] = self._prepare(pixels, plan)
                return self._prepared[shape](pixels)
        return self._forward(pixels, plan, call)

    @torch.no_grad()
    def _forward(self, pixels: Tensor, plan: Plan, run: Callable[..., Any]) -> Tensor:
        # A graph must not refer to autocast's cache of weights, which is emptied on leaving.
        half = torch.autocast(pixels.device.type, torch.float16, self._variant != "float32", cache_enabled=False)
        with half, sdpa_kernel(_ATTENTION):
            return self._network(pixels, plan, run)

    def _prepare(self, example: Tensor, plan: Plan) -> Callable[[Tensor], Tensor]:
        run = _compiled_call() if self._variant == "compiled" else call

        def forward(pixels: Tensor) -> Tensor:
            return self._forward(pixels, plan, run)

        if not example.is_cuda:
            return forward
        self._shared = self._shared or (torch.cuda.Stream(), torch.cuda.graph_pool_handle())
        return _Graph(forward, example, *self._shared)


def _compiled_call() -> Callable[..., Any]:
    # Each shape needs ten kinds of layer, and the default limit is eight in all.
    return torch._dynamo.config.patch(cache_size_limit=256)(torch.compile(call, dynamic=False, fullgraph=True))


class _Graph:
    def __init__(self, forward: Callable[[Tensor], Tensor], example: Tensor, stream: Any, memory_pool: Any) -> None:
        self._forward = forward  # keeps alive the plan, whose memory the graph reads
        self._input = example.clone()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):  # compiling, tuning and libraries' first calls cannot be captured
            forward(self._input)
            forward(self._input)
        torch.cuda.current_stream().wait_stream(stream)
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, pool=memory_pool, stream=stream, capture_error_mode="thread_local"):
            self._output = forward(self._input)

    def __call__(self, pixels: Tensor) -> Tensor:
        self._input.copy_(pixels)
        self._graph.replay()
        return self._output.clone()  # the graphs share their memory, so the next replay may overwrite it
