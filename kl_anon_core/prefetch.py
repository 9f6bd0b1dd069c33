"""Lets decoding run while the models and encoders work."""

from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")


def prefetched(items: Iterable[Item]) -> Generator[Item, None, None]:
    """The same items and errors. A thread makes the next item, and no more, while the caller has this one."""
    remaining = ([item] for item in items)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, remaining, None)
        while made := coming.result():
            coming = thread.submit(next, remaining, None)
            yield made[0]
