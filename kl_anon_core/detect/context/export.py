"""Quantises a context network, calibrated on photographs that scikit-image ships and never on users' data."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import cv2
import nncf
import numpy as np

from kl_anon_core.detect.context.coding import Coding, Size, ir_name
from kl_anon_core.detect.context.networks import Network
from kl_anon_core.detect.runtime import export_int8
from kl_anon_core.frames import Rgb

PHOTOS = (
    *("astronaut.png", "camera.png", "motorcycle_left.png", "motorcycle_right.png") * 2,  # people and vehicles
    *("rocket.jpg", "coffee.png", "chelsea.png", "brick.png", "grass.png", "gravel.png", "text.png"),
)
MOSAICS = 24
USUAL_SIZES = ((1024, 576), (832, 704), (576, 1024))


def export_network(network: Network, folder: Path) -> Coding:
    """Writes one IR for any size, or one for each size of the returned coding."""
    coding = network.coding
    if not (coding.sizes or network.traces_to_any_size):
        coding = replace(coding, sizes=USUAL_SIZES)
    for size in coding.sizes or (None,):
        export_int8(
            network,
            [mosaic[None] for mosaic in mosaics(size or (768, 512))],
            folder / ir_name(size),
            shape=[1, *(size[::-1] if size else (-1, -1)), 3],
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(patterns=[f"^(?!.*({network.backbone}))"], validate=False),
        )
    return coding


def mosaics(size: Size) -> list[Rgb]:
    """Always the same pictures, with objects of many sizes."""
    random = np.random.default_rng(0)
    photos = [cv2.imread(str(files("skimage.data") / name))[..., ::-1] for name in PHOTOS]

    def tile(width: int, height: int, splits: int) -> Rgb:
        if splits and random.random() < 0.85:
            cut = int(max(width, height) * random.uniform(0.35, 0.65))
            if width > height:
                return np.hstack([tile(cut, height, splits - 1), tile(width - cut, height, splits - 1)])
            return np.vstack([tile(width, cut, splits - 1), tile(width, height - cut, splits - 1)])
        scaled = cv2.resize(photos[random.integers(len(photos))], (width, height), interpolation=cv2.INTER_AREA)
        return cv2.convertScaleAbs(scaled[:, :: random.choice([-1, 1])], alpha=random.uniform(0.6, 1.3))

    return [tile(*size, splits=2 + index % 5) for index in range(MOSAICS)]
