"""The context detector in int8, for CPUs. Once it is in the cache, it loads without torch and without a network."""

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path

import cv2
from pydantic import TypeAdapter

from kl_anon_core.detect.base import ModelInfo
from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.detect.context import REMEDY
from kl_anon_core.detect.context.coding import Coding, ir_name
from kl_anon_core.detect.runtime import STREAMS, cached, compile_model
from kl_anon_core.detections import Detections
from kl_anon_core.frames import Rgb

log = logging.getLogger(__name__)

RECIPE = 2  # raise it whenever the export changes
_CODING = TypeAdapter(Coding)


class QuantisedDetector:
    batch_size = 1

    def __init__(self, name: str, role: str) -> None:
        folder = cached(cache_name(name), lambda folder: _export(name, folder))
        with loading(name, f"delete its damaged copy {folder}"):
            self._coding = _CODING.validate_json((folder / "coding.json").read_bytes())
            self._runs = {
                size: compile_model(folder / ir_name(size), self._coding.sha256, STREAMS)
                for size in self._coding.sizes or (None,)
            }
        self.models = [ModelInfo(role, name, self._coding.sha256)]

    def detect(self, images: Sequence[Rgb]) -> list[Detections]:
        return [self._detect(image) for image in images]

    def _detect(self, image: Rgb) -> Detections:
        size = self._coding.input_size(image)
        # Up to a half, linear scaling still reads every pixel, and it is several times faster.
        method = cv2.INTER_AREA if image.shape[1] > 2 * size[0] else cv2.INTER_LINEAR
        run = self._runs[size if self._coding.sizes else None]
        scores, boxes = run(cv2.resize(image, size, interpolation=method)[None])
        return self._coding.decode(scores[0], boxes[0], image)


def cache_name(name: str) -> str:
    """A model on disk gets a new name whenever one of its files changes."""
    path = Path(name).expanduser()
    files = [file for file in (path, *sorted(path.glob("*"))) if file.is_file()]
    identity = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files] or name
    return f"{path.name[:60]}-int8-{hashlib.sha256(repr((RECIPE, identity)).encode()).hexdigest()[:12]}"


def _export(name: str, folder: Path) -> None:
    with loading(name, REMEDY):
        from kl_anon_core.detect.context.export import export_network
        from kl_anon_core.detect.context.networks import load_network

        network = load_network(name)
    log.warning("Preparing %s for this computer. This happens once and takes about a minute.", name)
    coding = export_network(network, folder)
    (folder / "coding.json").write_bytes(_CODING.dump_json(coding))
