"""Tells a fault that may be gone at the next attempt, such as a lack of memory, from one of the input itself."""

import errno
import os
import re

TRY_AGAIN = "run the same command to try again"
_OF_THE_SYSTEM = "ENOMEM EIO ESTALE EMFILE ENFILE EAGAIN EBUSY ETIMEDOUT ENOTCONN EHOSTDOWN EACCES"
# By their words, as most libraries have no error type for these, and ledgers and ROS messages keep only the words.
_OF_LIBRARIES = (
    r"MemoryError|out of memory|(insufficient|not enough|fit into) memory|bad.alloc|ALLOC_FAILED"
    r"|(failed|unable|cannot|can't|could not)( to)? allocate|can't start new thread|TimeoutError|CUDA (error|failure)"
)
_TRANSIENT = re.compile(
    "|".join([_OF_LIBRARIES, *(re.escape(os.strerror(getattr(errno, name))) for name in _OF_THE_SYSTEM.split())]), re.I
)


def is_transient(reason: str) -> bool:
    return bool(_TRANSIENT.search(reason))


def transient_cause(error: BaseException) -> str:
    """The words of a transient fault that this error was raised from, if there is one."""
    while error.__cause__:
        error = error.__cause__
        if found := _TRANSIENT.search(f"{type(error).__name__} {error}"):
            return found[0]
    return ""
