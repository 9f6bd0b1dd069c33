"""Runs models on the CPU with OpenVINO, and keeps them compiled in the user's cache."""

import hashlib
import platform
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any

import cv2
import numpy as np
from filelock import FileLock

from kl_anon_core.disk import flush
from kl_anon_core.errors import KlAnonError

STREAMS = 2  # frames that the finder takes at once, each on its share of the cores, which is a quarter quicker
_FIRST_USE = Lock()
_CPU_OPTIONS = {
    # On x86 the int8 layers do the work, and bfloat16 would coarsen the boxes. Arm runs int8 in floating point.
    "INFERENCE_PRECISION_HINT": "f16" if platform.machine() in ("aarch64", "arm64") else "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
    "ENABLE_CPU_PINNING": False,  # the cores are shared with decoders, encoders and other models
}


class CpuModel:
    """The model in an `.xml` file, as a thread-safe function from its input, of any shape, to its outputs.

    One caller has all cores. Once two overlap, the cores are split between `STREAMS` of them.
    The next run finds the model compiled in the cache, for as long as its weights have this `sha256`.
    """

    def __init__(self, path: Path, sha256: str) -> None:
        import openvino

        with _FIRST_USE:  # OpenVINO deadlocks if two threads ask for a process's first tensor data at once
            _ = openvino.Tensor(openvino.Type.u8, [1]).data
        self._core, self._choosing, self._is_split = openvino.Core(), Lock(), False
        self._core.set_property("CPU", _CPU_OPTIONS | {"NUM_STREAMS": 1})
        compiled, self._blob = _kept(self._core, path, sha256)
        self._use(compiled)

    def __call__(self, batch: np.ndarray) -> list[np.ndarray]:
        with self._choosing:
            if self._idle.empty() and not self._is_split:
                self._is_split = True
                self._use(self._core.import_model(self._blob, "CPU", {"NUM_STREAMS": STREAMS}))
            idle, request = self._idle, self._idle.get()
        try:
            request.start_async([batch])
            request.wait()
            return [output.data.copy() for output in request.output_tensors]
        finally:
            idle.put(request)

    def _use(self, compiled: Any) -> None:
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(compiled.get_property("NUM_STREAMS")):
            self._idle.put(compiled.create_infer_request())


def _kept(core: Any, path: Path, sha256: str) -> tuple[Any, Any]:
    """The compiled model, and its bytes. OpenVINO's own cache is not written atomically, and workers share theirs."""
    import openvino

    file = path.stat().st_size, path.stat().st_mtime_ns, sha256
    instructions = [cv2.checkHardwareSupport(feature) for feature in range(512)]
    processor = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    identity = repr((path, file, instructions, processor, openvino.__version__, _CPU_OPTIONS))
    name = f"compiled-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    # It only saves time, so a cache that is empty, damaged or read-only is no fault.
    with suppress(OSError, ValueError, RuntimeError):
        blob = openvino.tensor_from_file(cache_folder() / name / "model.blob")
        return core.import_model(blob, "CPU"), blob
    compiled = core.compile_model(path, "CPU")
    blob = compiled.export_model()
    with suppress(KlAnonError):
        cached(name, lambda folder: (folder / "model.blob").write_bytes(blob.getbuffer()))
    return compiled, blob


def weights_hash(*files: Path) -> str:
    """The SHA-256 of the files one after another, so that `cat FILES | sha256sum` gives the same."""
    digest = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()


def cache_folder() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("kl-anon")


def cached(name: str, build: Callable[[Path], object]) -> Path:
    """The cache's folder of this name. If there is none, one process fills it with `build` while others wait."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    unfinished = folder.with_name(f"{folder.name}.unfinished")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                build(unfinished)
                flush(unfinished)
                unfinished.rename(folder)
    except OSError as error:
        if not error.errno:  # a library's own failure, not the disk's
            raise
        raise KlAnonError(
            f"cannot write to the cache {folder.parent}: {error.strerror}; set XDG_CACHE_HOME to a writable folder"
        ) from error
    return folder
