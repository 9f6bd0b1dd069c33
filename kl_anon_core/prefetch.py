"""Lets decoding, the models and the encoders work at the same time."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor


def prefetched[Item](items: Iterable[Item]) -> Generator[Item, None, None]:
    """The same items and errors. A thread makes the next item, and no more, while the caller has this one."""
    remaining = ([item] for item in items)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, remaining, None)
        while made := coming.result():
            coming = thread.submit(next, remaining, None)
            yield made[0]


def mapped_ahead[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Like `map`, with threads at work on the next few items. Without threads it is `map`."""
    if not threads:
        yield from map(function, items)
        return
    coming: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            coming.append(pool.submit(function, item))
            if len(coming) > threads:
                yield coming.popleft().result()
        while coming:
            yield coming.popleft().result()
