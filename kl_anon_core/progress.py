"""Shows the progress, rate and time left of long work."""

import sys

from tqdm import tqdm


def progress_bar(doing: str, total: int | None, shown: bool = True) -> tqdm:
    """Short work shows nothing, and a log file gets a line now and then."""
    seconds = 1 if shown and sys.stderr.isatty() else 15
    title = "".join(filter(str.isprintable, doing))
    return tqdm(desc=title, total=total, unit=" frames", disable=not shown, delay=seconds, mininterval=seconds)
