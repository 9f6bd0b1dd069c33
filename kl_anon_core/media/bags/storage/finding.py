"""Finds the storage files of a bag by their content."""

from dataclasses import dataclass, field
from pathlib import Path

from natsort import natsorted

from kl_anon_core.media.bags.storage import mcap_writing, sqlite_access
from kl_anon_core.media.bags.storage.base import StorageFile
from kl_anon_core.media.bags.storage.compression import read_head
from kl_anon_core.media.bags.storage.mcap_reading import McapFile
from kl_anon_core.media.bags.storage.ros1_reading import Ros1File
from kl_anon_core.media.bags.storage.sqlite import SqliteFile

METADATA = "metadata.yaml"
_STORAGE_SUFFIXES = {".db3", ".mcap", ".bag"}
_COMPANIONS = ("-wal", "-shm", "-journal")


@dataclass
class Contents:
    files: list[StorageFile] = field(default_factory=list)  # in the order of recording
    unreadable: list[str] = field(default_factory=list)  # though named like storage files
    missing: list[str] = field(default_factory=list)  # though listed in metadata.yaml
    others: list[str] = field(default_factory=list)


def storage_kind(path: Path) -> type[StorageFile] | None:
    head = read_head(path, 16) if path.is_file() else b""
    if head.startswith(mcap_writing.MAGIC):
        return McapFile
    if head.startswith(b"#ROSBAG V"):
        return Ros1File
    # Photo libraries keep SQLite files too. After a power cut, a bag's tables may be in its log alone.
    if head == sqlite_access.MAGIC and (".db3" in path.suffixes or b"topic_id" in read_head(path, 1 << 16)):
        return SqliteFile
    return None


def is_named_like_storage(path: Path) -> bool:
    name = path.name.lower().removesuffix(".zstd").removesuffix(".zst").removesuffix(".active")
    return Path(name).suffix in _STORAGE_SUFFIXES and not name.startswith(".")


def find_files(folder: Path, listed: list[str]) -> Contents:
    """What lies in the folder decides. `listed`, from metadata.yaml, gives the order and tells what is missing."""
    contents = Contents()
    names = list(dict.fromkeys(name.replace("\\", "/").rpartition("/")[2] for name in listed))
    paths = {path.name: path for path in natsorted(folder.iterdir())}
    kinds = {name: kind for name, path in paths.items() if (kind := storage_kind(path))}
    for name in [name for name in kinds if f"{name}.zstd" in kinds]:
        # Playing a compressed bag leaves an unpacked twin; a power cut leaves a half-written compressed one.
        del kinds[name if f"{name}.zstd" in names else f"{name}.zstd"]
    order = [name for name in names if name in kinds]
    contents.files = [kinds[name](paths[name]) for name in (order if len(order) == len(kinds) else kinds)]
    for name, path in paths.items():
        if name in kinds or name == METADATA or name.endswith(_COMPANIONS):
            continue
        is_lost = path.is_file() and is_named_like_storage(path) and not storage_kind(path)
        (contents.unreadable if is_lost else contents.others).append(name)
    present = {name.removesuffix(".zstd") for name in paths}
    contents.missing = [name for name in names if name.removesuffix(".zstd") not in present]
    return contents
