"""Text for a terminal."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest


def printable(text: str) -> str:
    """Names from recordings may hold line breaks and escape codes."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def table(rows: Iterable[Sequence[object]]) -> str:
    """The last cell of a row runs on, so a short row can end in a long remark."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*([*row[:-1], ""] for row in cells), fillvalue="")]
    return "\n".join("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
