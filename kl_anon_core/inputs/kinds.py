"""Tells cheaply what the files and folders of a tree are."""

import re
from enum import Enum, auto
from pathlib import Path

from kl_anon_core.media.folders import Folder, walk
from kl_anon_core.media.stills import is_named_like_recording, is_picture

_VIDEO_START = re.compile(rb"....ftyp(?!M4[ABP] )|\x1aE\xdf\xa3|RIFF....AVI |FLV\x01|\0\0\x01\xba", re.DOTALL)
_SPLIT = re.compile(r"(.*)_(?:0|[1-9]\d*)(\.db3|\.mcap|\.bag)(?:\.active)?(?:\.zstd?)?")
_METADATA = "metadata.yaml"


class Kind(Enum):
    PICTURE = auto()
    BAG = auto()
    VIDEO = auto()
    OTHER = auto()


def kind_of(file: Path) -> Kind:
    """By content, or else by name: a damaged recording must fail, and not be passed over."""
    if is_picture(file):
        return Kind.PICTURE
    from kl_anon_core.media.bags.storage.finding import is_named_like_storage, storage_kind

    try:
        if is_named_like_storage(file) or storage_kind(file):
            return Kind.BAG
        if is_named_like_recording(file) and file.suffix.lower() not in (".zst", ".zstd"):
            return Kind.VIDEO
        if file.is_file():
            with file.open("rb") as stream:
                return Kind.VIDEO if _VIDEO_START.match(stream.read(16)) else Kind.OTHER
    except OSError:
        return Kind.VIDEO if is_named_like_recording(file) else Kind.OTHER
    return Kind.OTHER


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
