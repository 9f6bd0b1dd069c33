"""Loads the finder's weights, for OpenVINO on a CPU or PyTorch on a GPU, and shows them sheets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from more_itertools import chunked, map_reduce

from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.detect.finder.coding import decode, decode_with_part_finder
from kl_anon_core.detect.finder.sheets import Sheet
from kl_anon_core.detect.runtime import CpuModel, weights_hash
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.models import SHIPPED_NAME, ModelInfo

if TYPE_CHECKING:
    import torch

SHIPPED = Path(__file__).parent / "weights"
FLOAT_FILE = "finder.safetensors"  # for GPUs and fine-tuning
INT8_FILE = "finder.xml"  # for CPUs
PART_FINDER_FILE = "part_finder.xml"  # what release 0.1 trained: a network for plates and heads only
_ROLE = "part_finder"  # as reports name it
_GPU_BATCH_PIXELS = 1 << 24

Forward = Callable[[np.ndarray], list[np.ndarray]]


class Look(NamedTuple):
    found: Detections  # every candidate, in the frame's pixels
    rolls: np.ndarray  # the logits of the scene's roll: bins x rows x columns


@dataclass(frozen=True)
class Model:
    forward: Forward
    models: tuple[ModelInfo, ...] = ()
    batch_pixels: int = 0  # a CPU gains nothing from batches
    decode: Callable[[Sequence[np.ndarray]], Detections] = decode

    def look(self, jobs: Sequence[tuple[Rgb, Sheet, float]]) -> list[Look]:
        """Each job is a frame, a sheet of it, and the finest scale at which all of the frame is seen."""
        by_shape = map_reduce(range(len(jobs)), lambda row: jobs[row][1].shape)
        looks = {}
        for (height, width), alike in by_shape.items():
            for rows in chunked(alike, max(1, self.batch_pixels // (height * width))):
                outputs = self.forward(np.stack([jobs[row][1].cut(jobs[row][0]) for row in rows]))
                if not all(np.isfinite(output).all() for output in outputs):
                    raise FloatingPointError("the finder gave values that are not numbers")
                for row, *own in zip(rows, *outputs, strict=True):
                    image, sheet, finest = jobs[row]
                    looks[row] = Look(
                        sheet.to_frame(self.decode(own), (image.shape[1], image.shape[0]), finest), own[-1]
                    )
        return [looks[row] for row in range(len(jobs))]


def load_model(folder: str | None, device: str) -> Model:
    weights, name = (Path(folder).expanduser(), folder) if folder else (SHIPPED, SHIPPED_NAME)
    with loading(str(weights), "give a folder that kl-anon train wrote" if folder else "install kl-anon again"):
        if (weights / PART_FINDER_FILE).is_file() and not (weights / INT8_FILE).is_file():
            return _with_part_finder(load_model(None, device), *_compiled(weights / PART_FINDER_FILE, name))
        if device == "cpu":
            forward, info = _compiled(weights / INT8_FILE, name)
            return Model(forward, (info,))
        from kl_anon_core.detect.finder.network import load_network

        info = ModelInfo(_ROLE, name, weights_hash(weights / FLOAT_FILE))
        return Model(in_torch(load_network(weights / FLOAT_FILE), device), (info,), _GPU_BATCH_PIXELS)


def in_torch(network: "torch.nn.Module", device: str) -> Forward:
    import torch

    network = network.to(device).eval()

    def forward(batch: np.ndarray) -> list[np.ndarray]:
        with torch.no_grad(), torch.autocast(device, torch.float16, enabled=device == "cuda"):
            return [output.float().contiguous().cpu().numpy() for output in network(torch.from_numpy(batch).to(device))]

    return forward


def _compiled(file: Path, name: str) -> tuple[Forward, ModelInfo]:
    info = ModelInfo(_ROLE, name, weights_hash(file.with_suffix(".bin")))
    return CpuModel(file, info.sha256), info


def _with_part_finder(shipped: Model, parts: Forward, info: ModelInfo) -> Model:
    """Its plates and heads take the place of the shipped finder's, which gives the rest."""
    return Model(partial(_both, parts, shipped.forward), (info, *shipped.models), 0, decode_with_part_finder)


def _both(first: Forward, second: Forward, batch: np.ndarray) -> list[np.ndarray]:
    return first(batch) + second(batch)
