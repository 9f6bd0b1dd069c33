"""Makes finished files outlast a power cut."""

import os
from pathlib import Path


def files_under(root: Path) -> list[Path]:
    return sorted(filter(Path.is_file, [root, *root.rglob("*")]))


def flush(root: Path) -> None:
    """A rename can reach the disk before the data does."""
    for path in files_under(root):
        with path.open("rb") as file:
            os.fsync(file.fileno())
