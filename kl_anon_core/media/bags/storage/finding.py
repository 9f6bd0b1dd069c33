"""Finds the storage files of a bag by their content."""

from dataclasses import dataclass, field
from pathlib import Path

from natsort import natsorted

from kl_anon_core.media.bags.storage.base import StorageFile
from kl_anon_core.media.bags.storage.mcap_reading import McapFile
from kl_anon_core.media.bags.storage.ros1_reading import Ros1File
from kl_anon_core.media.bags.storage.sqlite import SqliteFile
from kl_anon_core.media.kinds import METADATA, is_named_like_storage, storage_format

_COMPANIONS = ("-wal", "-shm", "-journal")


@dataclass
class Contents:
    files: list[StorageFile] = field(default_factory=list)  # in the order of recording
    unreadable: list[str] = field(default_factory=list)  # though named like storage files
    missing: list[str] = field(default_factory=list)  # though listed in metadata.yaml
    others: list[str] = field(default_factory=list)


def storage_kind(path: Path) -> type[StorageFile] | None:
    return {kind.identifier: kind for kind in (McapFile, Ros1File, SqliteFile)}.get(storage_format(path))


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
