"""Interlaced pictures, in which the even and the odd rows, the two fields, show two moments."""

import cv2
import numpy as np

_BLOCK_ROWS, _BLOCK_COLUMNS, _COLUMN_STEP = 16, 4, 4  # combing is sought in 16x16 pixels, at every fourth column
_COMB_LEVELS = 12  # of 255; lower finds fainter combing, and has more progressive frames searched twice


def is_combed(samples: np.ndarray, bits: int) -> bool:
    """Whether rows differ somewhere far more from the next than from the one after, as moving fields make them."""
    samples = samples[..., int(samples.shape[2] > 2)] if samples.ndim == 3 else samples  # never alpha
    down, across = (samples.shape[0] - 2) // _BLOCK_ROWS, samples.shape[1] // (_COLUMN_STEP * _BLOCK_COLUMNS)
    if down < 1 or across < 1:
        return False
    columns = samples[: down * _BLOCK_ROWS + 2, ::_COLUMN_STEP][:, : across * _BLOCK_COLUMNS]
    rows = np.ascontiguousarray(columns >> (bits - 8) if bits > 8 else columns, np.uint8)
    near, far = (
        cv2.absdiff(rows[:-2], other).reshape(down, _BLOCK_ROWS, -1).sum(axis=1, dtype=np.int16)
        for other in (rows[1:-1], rows[2:])
    )
    excess = cv2.resize(near - 2 * far, (across, down), interpolation=cv2.INTER_AREA)
    return bool(excess.max() > _COMB_LEVELS * _BLOCK_ROWS)


def keep_field(samples: np.ndarray, first_row: int) -> None:
    """Limits each row of the other field to the range of its neighbours, so that what stands still stays sharp."""
    own, other = samples[first_row::2], samples[1 - first_row :: 2]
    if len(own):
        padded = np.concatenate([own[:1]] * first_row + [own, own[-1:]])
        above, below = padded[: len(other)], padded[1 : len(other) + 1]
        np.clip(other, np.minimum(above, below), np.maximum(above, below), out=other)
