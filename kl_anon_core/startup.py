"""Spares a command's or node's process what its libraries would do in vain as they load and end."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SWITCHES = {
    "PYDANTIC_DISABLE_PLUGINS": "__all__",  # or it searches every installed package for some
    "OPENBLAS_THREAD_TIMEOUT": "4",  # or numpy's idle threads spin, on cores that the models need
}


@contextmanager
def quick_imports() -> Iterator[None]:
    """What modules make lasts as long as the process, so the garbage collector need never search it."""
    os.environ.update({name: value for name, value in _SWITCHES.items() if name not in os.environ})
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def quick_start() -> Iterator[None]:
    """For the imports of a process that runs models and trains none."""
    skip_model_conversion()
    atexit.register(quick_exit)
    with quick_imports():
        yield


def skip_model_conversion() -> None:
    """OpenVINO imports its converter if it can, which takes longer than the rest of it. Only training converts."""
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]


def quick_exit() -> None:
    """An ending process need not search for garbage. But Triton, which PyTorch loads, lists what is left as leaks."""
    if "triton" in sys.modules:
        gc.unfreeze()
    else:
        gc.freeze()
