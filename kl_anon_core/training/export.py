"""Turns a trained finder into the int8 model that CPUs run."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.export import Dim

from kl_anon_core.detect.finder.coding import MULTIPLE
from kl_anon_core.detect.finder.network import FinderNetwork


def export_int8(network: FinderNetwork, calibration: Sequence[np.ndarray], path: Path) -> None:
    """Writes `path`, which ends in `.xml`, and a `.bin` beside it. `calibration` holds batches of pictures."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF makes it look for a CUDA compiler
    import nncf
    import openvino
    from rich import get_console

    nncf.nncf_logger.setLevel(logging.ERROR)
    # Processors without VNNI add pairs of products in 16 bits, which weights of a full 8 would overflow.
    seven_bits = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    example = torch.zeros(2, 2 * MULTIPLE, 3 * MULTIPLE, 3, dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"), get_console().capture():
        program = torch.export.export(network.eval(), (example,), dynamic_shapes=[[Dim.AUTO] * 3 + [Dim.STATIC]])
        model = openvino.convert_model(program)
        model.reshape([-1, -1, -1, 3])
        model = nncf.quantize(
            model,
            nncf.Dataset(calibration),
            subset_size=len(calibration),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(_after_the_last_convolutions(model), validate=False),
            advanced_parameters=seven_bits,
        )
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        openvino.save_model(model, Path(scratch, path.name), compress_to_fp16=False)
        for finished in (path.with_suffix(".bin"), path):  # the file that readers look for comes last
            Path(scratch, finished.name).replace(finished)


def _after_the_last_convolutions(model: Any) -> list[str]:
    """The operations that work out boxes, which 8 bits would put on a coarse grid."""
    names, waiting = set(), [*model.get_results()]
    while waiting:
        operation = waiting.pop()
        if operation.get_type_name() not in ("Convolution", "ShapeOf") and operation.get_friendly_name() not in names:
            names.add(operation.get_friendly_name())
            waiting += [source.get_node() for source in operation.input_values()]
    return sorted(names)
