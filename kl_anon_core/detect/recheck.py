"""The audit's own look at the output, for plates and heads that can still be seen."""

from collections.abc import Sequence
from dataclasses import replace

from kl_anon_core.detect.cascade import brightened
from kl_anon_core.detect.part_finder import fuse, load_part_finder
from kl_anon_core.detect.windows import whole_frame
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb
from kl_anon_core.settings import Settings

_SCALE = 0.85


class Recheck:
    """The part finder, shown the frame at other sizes and the other way round than the cascade showed it."""

    batch_size = 1

    def __init__(self, settings: Settings) -> None:
        self._parts = load_part_finder(settings.part_finder, settings.device)
        self.models = [replace(model, role="recheck") for model in self._parts.models]

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        return [self._look(brightened(image)) for image in images]

    def _look(self, image: Rgb) -> Detections:
        windows = whole_frame((image.shape[1], image.shape[0]), _SCALE)
        return fuse(self._parts.look(image, [replace(window, mirrored=not window.mirrored) for window in windows]))
