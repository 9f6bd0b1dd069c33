"""RVL, the lossless code for 16-bit images of compressedDepth and RTAB-Map (Wilson, 2017).

After the width and height come counts of zeros, counts of other samples, and those samples' differences. Each number
is written three bits to a nibble, lowest first, and nibbles fill 32-bit words from the top.
"""

import struct

import numpy as np

from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.images.base import check_size
from kl_anon_core.media.recording import WithheldError

_SIDES = struct.Struct("<II")
_MAX_NIBBLES = 10  # of one number, which is enough for the count of any image's pixels


def decode_rvl(data: Buffer) -> np.ndarray:
    try:
        width, height = _SIDES.unpack_from(data)
        check_size(width, height)
        numbers = _numbers(data[_SIDES.size :])
        runs: list[int] = []
        is_difference, at, pixels = np.zeros(len(numbers), bool), 0, 0
        while pixels < width * height:
            zeros, others = numbers[at : at + 2].tolist()
            if not zeros + others:
                raise ValueError("an empty run")
            runs += zeros, others
            is_difference[at + 2 : at + 2 + others] = True
            at, pixels = at + 2 + others, pixels + zeros + others
        if pixels > width * height or at > len(numbers):
            raise ValueError("the runs do not fit")
    except (ValueError, struct.error):
        raise WithheldError("the RVL image is damaged") from None
    samples, folded = np.zeros(pixels, np.uint16), numbers[is_difference]
    samples[np.repeat(np.arange(len(runs)) % 2 == 1, runs)] = np.cumsum((folded >> 1) ^ -(folded & 1))
    return samples.reshape(height, width)


def encode_rvl(samples: np.ndarray) -> bytes:
    flat = samples.ravel().astype(np.int64)
    changes = np.flatnonzero(np.diff(flat != 0, prepend=False))
    runs = np.diff(changes, prepend=0, append=len(flat))
    runs = np.pad(runs, (0, len(runs) % 2))
    differences = np.diff(flat[flat != 0], prepend=0)
    starts = np.cumsum(runs[1::2]) - runs[1::2]
    numbers = np.insert((differences << 1) ^ (differences >> 63), np.repeat(starts, 2), runs)
    lengths = 1 + np.searchsorted(8 ** np.arange(1, _MAX_NIBBLES), numbers, side="right")
    nibbles = (np.repeat(numbers, lengths) >> 3 * _places(lengths) & 7 | 8).astype(np.uint8)
    nibbles[np.cumsum(lengths) - 1] &= 7
    nibbles = np.pad(nibbles, (0, -len(nibbles) % 8))
    words = (nibbles[::2] << 4 | nibbles[1::2]).view(">u4").astype("<u4")
    return _SIDES.pack(*samples.shape[::-1]) + words.tobytes()


def _numbers(data: Buffer) -> np.ndarray:
    octets = np.frombuffer(data, "<u4", len(data) // 4).astype(">u4").view(np.uint8)
    nibbles = np.column_stack((octets >> 4, octets & 15)).ravel()
    ends = np.flatnonzero(nibbles < 8) + 1
    lengths = np.diff(ends, prepend=0)
    if lengths.max() > _MAX_NIBBLES:
        raise ValueError("a number is too long")
    return np.add.reduceat((nibbles[: ends[-1]] & 7).astype(np.int64) << 3 * _places(lengths), ends - lengths)


def _places(lengths: np.ndarray) -> np.ndarray:
    """Of each nibble within its number."""
    return np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
