"""The public photos behind the shipped weights: their list and boxes, and how to rebuild them from clones.

A list is a folder. `sets.json` gives each set's repository, commit, licence and credit. `photos.jsonl.xz` has a line
for each photo: its set, its path in the repository, the size that it is scaled to, and its boxes at that size.
"""

import json
import lzma
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from more_itertools import map_reduce

from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.errors import KlAnonError
from kl_anon_core.scaling import scaled
from kl_anon_core.training.photos import Photo

SETS_FILE, PHOTOS_FILE = "sets.json", "photos.jsonl.xz"
_JPEG = cv2.IMWRITE_JPEG_QUALITY, 68, cv2.IMWRITE_JPEG_OPTIMIZE, 1
_WORTH_RECODING = 1.15  # how many times larger than that a JPEG must be

Entry = dict[str, Any]


def rebuild(listing: Path, clones: Path, out: Path, only: Sequence[str] = ()) -> int:
    """Writes the photos of all sets, or `only` of these, with their list. Gives their number."""
    sets, entries = _read(listing)
    if unknown := set(only) - sets.keys():
        raise KlAnonError(f"{listing / SETS_FILE} has no set {min(unknown)}")
    sets = {name: source for name, source in sets.items() if name in only or not only}
    repositories = _repositories(clones)
    homes = {name: _holding(source["commit"], repositories) for name, source in sets.items()}
    if missing := sorted({sets[name]["repository"] for name, home in homes.items() if not home}):
        raise KlAnonError(f"{clones} has no clone, with the listed commit, of {' '.join(missing)}")
    with ThreadPoolExecutor() as threads:
        for name, home in homes.items():
            (out / name).mkdir(parents=True, exist_ok=True)
            write = partial(_write_photo, home, sets[name]["commit"])
            list(threads.map(write, entries[name], _files(out, name, entries[name])))
    lines = [json.dumps(entry, separators=(",", ":")) for name in sets for entry in entries[name]]
    (out / PHOTOS_FILE).write_bytes(lzma.compress("\n".join(lines).encode(), preset=1))
    (out / SETS_FILE).write_text(json.dumps(sets, indent=1))
    return len(lines)


def read_pool(folder: Path) -> list[Photo]:
    """The photos that `rebuild` wrote."""
    return [
        Photo(name, entry["path"], file.read_bytes(), tuple(entry["size"]), _objects(entry))
        for name, entries in _read(folder)[1].items()
        for entry, file in zip(entries, _files(folder, name, entries), strict=True)
    ]


def _read(folder: Path) -> tuple[dict[str, Entry], dict[str, list[Entry]]]:
    try:
        sets = json.loads((folder / SETS_FILE).read_bytes())
        entries = map(json.loads, lzma.decompress((folder / PHOTOS_FILE).read_bytes()).splitlines())
        if odd := [name for name in sets if not name.isidentifier()]:
            raise ValueError(f"{odd[0]!r} is no name for a set")
        return sets, map_reduce(entries, lambda entry: entry["set"])
    except (OSError, ValueError, KeyError, lzma.LZMAError) as error:
        raise KlAnonError(f"{folder} holds no list of photos: {error}") from error


def _objects(entry: Entry) -> Detections:
    """`boxed` are the set's own boxes, and the others are model-labelled. A certainty of 0 counts neither way."""
    rows: list[list[Any]] = [*([*box, 1] for box in entry["boxed"]), *entry["model_labelled"]]
    labels, certainties = [Label[row[4].upper()] for row in rows], np.array([row[5] for row in rows])
    return Detections.of([row[:4] for row in rows], certainties, labels, Origin.PART_FINDER, certainties == 0)


def _files(folder: Path, name: str, entries: Sequence[Entry]) -> Iterator[Path]:
    return (folder / name / f"{number:05}.jpg" for number in range(len(entries)))


def _repositories(clones: Path) -> list[Path]:
    """The git folders, bare or not, down to three levels below."""
    heads = [head for depth in range(1, 5) for head in clones.glob("*/" * depth + "HEAD")]
    return [head.parent for head in heads if (head.parent / "objects").is_dir()]


def _holding(commit: str, repositories: Sequence[Path]) -> Path | None:
    return next((one for one in repositories if _git(one, "-e", commit).returncode == 0), None)


def _git(repository: Path | None, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    *options, name = arguments
    return subprocess.run(["git", f"--git-dir={repository}", "cat-file", *options, "--", name], capture_output=True)


def _write_photo(repository: Path | None, commit: str, entry: Entry, file: Path) -> None:
    data = _git(repository, "blob", f"{commit}:{entry['path']}").stdout
    image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR) if data else None
    if image is None:
        raise KlAnonError(f"{repository} has no readable photo {entry['path']}; clone it again, in full")
    is_sized = list(image.shape[1::-1]) == entry["size"]
    recoded = cv2.imencode(".jpg", scaled(image, entry["size"]), _JPEG)[1].tobytes()
    is_fit = is_sized and data.startswith(b"\xff\xd8") and len(data) <= _WORTH_RECODING * len(recoded)
    file.write_bytes(data if is_fit else recoded)
