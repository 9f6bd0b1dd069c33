"""What the machine can run models on."""

import ctypes


def has_cuda() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")  # without a driver there is no need to spend seconds importing torch
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
