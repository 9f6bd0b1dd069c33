"""Shows the progress, rate and time left of long work."""

import sys
from threading import RLock

from tqdm import tqdm


class _Bar(tqdm):
    """tqdm's own lock is one between processes, for which Python starts a second interpreter."""


_Bar.set_lock(RLock())


def progress_bar(doing: str, total: int | None, shown: bool = True) -> tqdm:
    """Short work shows nothing, and a log file gets a line now and then."""
    seconds = 1 if shown and sys.stderr.isatty() else 15
    title = "".join(filter(str.isprintable, doing))
    return _Bar(desc=title, total=total, unit=" frames", disable=not shown, delay=seconds, mininterval=seconds)
