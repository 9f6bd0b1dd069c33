"""What every detector offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb

SHIPPED_NAME = "kl-anon"  # of a model that is in the package


@dataclass(frozen=True)
class ModelInfo:
    """A model as the report names it."""

    role: str
    name: str
    sha256: str  # of its weights


class Detector(Protocol):
    models: list[ModelInfo]
    batch_size: int  # how many frames it likes to be given at once

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        """The objects in each image, in its own pixels. Images may differ in size."""
        ...
