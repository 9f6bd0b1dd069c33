"""Locks on files. They end with the process that holds them, however it dies."""

import fcntl
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO


def locked(path: Path, *, shared: bool = False, wait: bool = True) -> BinaryIO:
    """The open file, which is locked until it is closed. Without `wait`, one that is held is a `BlockingIOError`.

    Whoever holds it alone may delete it.
    """
    mode = (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB)
    while True:
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opened, suppress(FileNotFoundError):
            file = opened.enter_context(open(path, "a+b", buffering=0, opener=_open_no_link))
            fcntl.flock(file, mode)
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                opened.pop_all()
                return file


def _open_no_link(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW, 0o666)
