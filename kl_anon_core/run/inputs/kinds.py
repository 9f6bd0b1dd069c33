"""Tells which folders of a tree are bags."""

import re
from pathlib import Path

from kl_anon_core.media.folders import Folder, walk
from kl_anon_core.media.kinds import Kind, kind_of

_SPLIT = re.compile(r"(.*)_(?:0|[1-9]\d*)(\.db3|\.mcap|\.bag)(?:\.active)?(?:\.zstd?)?")
_METADATA = "metadata.yaml"


def is_one_bag(folder: Folder, kinds: dict[Path, Kind]) -> bool:
    """Its metadata.yaml says so, or it holds the numbered splits of one bag and no other recording."""
    has_metadata = folder.path / _METADATA in kinds
    if has_metadata and _lists_files(folder.path / _METADATA):
        return True
    stored = [file.name for file, kind in kinds.items() if kind is Kind.BAG]
    series = {split.groups() if (split := _SPLIT.fullmatch(name)) else name for name in stored}
    if len(series) != 1 or {Kind.PICTURE, Kind.VIDEO} & {*kinds.values()}:
        return False
    # A bag that lies alone in a folder of a tree may get company later, and must then keep its name.
    is_meant = has_metadata or isinstance(series.pop(), tuple) or not folder.relative.parts
    below = (file for inner in folder.folders for one in walk(inner) for file in one.files)
    return is_meant and all(kind_of(file) is Kind.OTHER for file in below)


def _lists_files(metadata: Path) -> bool:
    from kl_anon_core.media.bags.storage import description

    try:
        return metadata.is_file() and bool(description.listed_files(description.read(metadata) or {}))
    except OSError:
        return False
