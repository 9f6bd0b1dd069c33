"""What the machine can run models on."""

import ctypes
from importlib.util import find_spec


def has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def has_cuda() -> bool:
    """Without a driver there is no need to spend seconds importing torch."""
    if not (has_nvidia_driver() and find_spec("torch")):
        return False
    import torch

    return torch.cuda.is_available()
