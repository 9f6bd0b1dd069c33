"""Finds the way back into a file after damage."""

import os
import re
from typing import IO

from kl_anon_core.media.bags.storage.compression import MAX_RECORD_BYTES

_PAST_ANY_END = 1 << 62  # a damaged offset may be too large for the system call
_WINDOW = 1 << 18
_OVERLAP = 128  # longer than any pattern


def file_size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def read_at(file: IO[bytes], offset: int, size: int) -> bytes:
    return os.pread(file.fileno(), size, min(offset, _PAST_ANY_END))


def read_record(file: IO[bytes], start: int, length: int) -> bytes:
    """For a length that may be damaged."""
    if length > min(MAX_RECORD_BYTES, file_size(file) - start):
        raise ValueError("the record does not fit")
    return read_at(file, start, length)


def find_next(file: IO[bytes], pattern: re.Pattern[bytes], start: int) -> int:
    """The offset of the next match, or else the size of the file."""
    end = file_size(file)
    for offset in range(start, end, _WINDOW):
        if found := pattern.search(read_at(file, offset, _WINDOW + _OVERLAP)):
            return offset + found.start()
    return end


def unreadable(start: int, end: int) -> str:
    return f"bytes {start} to {end} are damaged, and the messages in them are lost"


def cut_off(size: int) -> str:
    return f"it is cut off at byte {size}; every whole message before that is kept"
