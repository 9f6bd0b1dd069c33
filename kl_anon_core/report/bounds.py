"""Exact (Clopper-Pearson) confidence bounds on a share that was counted in a random sample."""

from bisect import bisect_left
from math import lgamma

import numpy as np

CONFIDENCE = 0.95
_HALVINGS = 52  # of the range in which a bound lies, which leaves it as exact as a float


def upper_bound(count: int, of: int, confidence: float = CONFIDENCE) -> float:
    """One-sided: the share above which so low a count would be too unlikely."""
    low, high = count / max(of, 1), 1.0
    for _ in range(_HALVINGS if count < of else 0):
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_of_at_most(count, of, middle) > 1 - confidence else (low, middle)
    return high


def interval(count: int, of: int) -> tuple[float, float]:
    """Two-sided."""
    each_side = (1 + CONFIDENCE) / 2
    return 1 - upper_bound(of - count, of, each_side), upper_bound(count, of, each_side)


def sample_needed(count: int, bound: float) -> int:
    """The smallest sample in which `count` gives an upper bound of at most `bound`."""
    sizes = range(count + 1, int(10 * (count + 1) / bound))
    return sizes[bisect_left(sizes, True, key=lambda of: _chance_of_at_most(count, of, bound) <= 1 - CONFIDENCE)]


def _chance_of_at_most(count: int, of: int, share: float) -> float:
    """The binomial distribution, summed from `count` down."""
    last = lgamma(of + 1) - lgamma(count + 1) - lgamma(of - count + 1)
    last += count * np.log(share) + (of - count) * np.log1p(-share)
    counts = np.arange(count, 0, -1)
    earlier = last + np.cumsum(np.log(counts / (of - counts + 1) * (1 - share) / share))
    return float(np.exp(last) + np.exp(earlier).sum())
