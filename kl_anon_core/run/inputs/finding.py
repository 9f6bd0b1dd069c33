"""Finds the recordings among the paths that a user names, and gives each its name in the output."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import Folder, in_natural_order, is_dead_link, real_path, some_of, walk
from kl_anon_core.media.kinds import Kind, is_one_bag, is_picture, kind_of
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.store.layout import is_within, ledger_of, ledgers_in, recording_of
from kl_anon_core.store.ledger import is_photos, read_facts
from kl_anon_core.store.withdrawals import Withdrawals

_NO_RECORDING = "no bag, video or picture"
_DEAD_LINK = "a link that leads nowhere"
_DETOUR = "a link to the output, to a folder above the input, or to one that is read under another name"
log = logging.getLogger(__name__)


@dataclass
class Inputs:
    tops: set[str] = field(default_factory=set)  # the name of each path that was given
    sources: list[Source] = field(default_factory=list)
    skipped: list[dict[str, Any]] = field(default_factory=list)  # by folder and reason, as the report lists them


def find_inputs(given: Iterable[Path], out: Path | None = None) -> Inputs:
    paths = list(dict.fromkeys(Path(os.path.abspath(path)) for path in given))  # noqa: PTH100 (a link keeps its name)
    if not paths:
        raise KlAnonError("no input was given")
    for path in paths:
        if out and real_path(out).is_relative_to(real_path(path)):
            raise KlAnonError(f"the output {out} would be inside the input {path}; name a folder outside it")
    tops = _named_apart(_with_photos_as_one(paths))
    inputs = Inputs({top.name for top in tops})
    for top in tops:
        if top.files or not os.path.isdir(top.path):  # noqa: PTH112 (what cannot be read fails later, by itself)
            inputs.sources.append(top)
            continue
        # Several folders of stills each get a folder of their own, as they may hold equal names.
        tree = _Tree(replace(top, stills_under=top.name if len(tops) > 1 else ""), out)
        inputs.sources += tree.sources
        inputs.skipped += tree.skipped
    if out:
        _pass_over_withdrawn(inputs, Withdrawals(out))
    by_name: dict[str, Source] = {}
    for source in inputs.sources:
        if by_name.setdefault(source.name, source) != source:
            raise KlAnonError(f"2 inputs are named {source.name}; give each its own output folder")
    inputs.sources = [*by_name.values()]
    return inputs


def orphans_of(inputs: Inputs, out: Path) -> list[dict[str, Any]]:
    """The recordings in the output whose source is gone, and whether each was a part of these inputs."""
    present, orphans = {source.name for source in inputs.sources}, []
    for ledger in ledgers_in(out):
        if (name := recording_of(out, ledger)) not in present:
            with suppress(KlAnonError, KeyError):  # a damaged ledger, or that of a live ride
                facts = read_facts(ledger, "source", "files")
                if not any(map(os.path.exists, facts.get("files") or [facts["source"]])):
                    orphans.append({"name": name, "was_in_inputs": is_within(name, inputs.tops)})
    return orphans


def _pass_over_withdrawn(inputs: Inputs, withdrawals: Withdrawals) -> None:
    if names := [source.name for source in inputs.sources if source.name in withdrawals]:
        log.info("Passed over as withdrawn (kl-anon withdraw --undo lifts that): %s", some_of(names))
    inputs.sources = [source for source in inputs.sources if source.name not in withdrawals]
    inputs.skipped = [one for one in inputs.skipped if one["name"] not in withdrawals]


def _with_photos_as_one(paths: list[Path]) -> list[Source]:
    """Photos named one by one, as a shell does for *.jpg, are read as their folder would be without the rest."""
    photos = set(filter(_is_photo, paths))
    if len(photos) < 2:
        return [Source(path, path.name or "root") for path in paths]
    folder = Path(os.path.commonpath(list(photos)))
    together = Source(folder, folder.name or "photos", True, tuple(in_natural_order(photos)))
    return [together, *(Source(path, path.name or "root") for path in paths if path not in photos)]


def _is_photo(path: Path) -> bool:
    """A damaged photo still counts as one, so that it is left out and reported and does not stop the others."""
    return os.path.isfile(path) and is_picture(path)  # noqa: PTH113 (the name may be too long)


def _named_apart(tops: list[Source]) -> list[Source]:
    """Inputs of one name keep their paths below the folder that they share."""
    parents = defaultdict(list)
    for top in tops:
        parents[top.name].append(top.path.parent)
    shared = {name: os.path.commonpath(folders) for name, folders in parents.items()}
    return [replace(top, name=(top.path.parent.relative_to(shared[top.name]) / top.name).as_posix()) for top in tops]


class _Tree:
    """Each bag and video is a recording, and so are each folder's photos. Photos alone are one recording."""

    def __init__(self, top: Source, out: Path | None) -> None:
        self._top, self._out = top, out
        self.sources: list[Source] = []
        self.skipped: list[dict[str, Any]] = []
        self._whole_albums: list[Path] = []
        for folder in walk(top.path, out and real_path(out)):
            self._take(folder)
        is_album = all(source.is_photos or source.fault for source in self.sources)
        if is_album and not any(self._earlier(source.name).get("files") for source in self.sources):
            others = sum(one["count"] for one in self.skipped) + sum(bool(one.fault) for one in self.sources)
            self.sources = [replace(top, is_photos=True)]
            # Its ledger accounts for the other files that it had then.
            known = sum(one["count"] for one in self._earlier(top.name).get("plan", ()) if one["type"] == "files")
            if not self._earlier(top.name) or known == others:
                self.skipped = []

    def _take(self, folder: Folder) -> None:
        name = str(self._top.name / folder.relative)
        if folder.is_detour:
            return self._skip(str(PurePosixPath(name).parent), _DETOUR, [folder.path])
        if folder.fault:
            return self.sources.append(Source(folder.path, name, fault=f"cannot read {folder.path}: {folder.fault}"))
        kinds = {file: kind_of(file) for file in folder.files}
        # A folder that the output holds as one recording stays one, whatever has been put into it since.
        earlier = self._earlier(name)
        is_whole = "plan" in earlier and "files" not in earlier
        if (is_whole and not is_photos(earlier)) or is_one_bag(folder, kinds):
            folder.folders.clear()
            return self.sources.append(Source(folder.path, name))
        album = Source(folder.path, name, True, stills_under=str(self._top.stills_under / folder.relative))
        photos = [file for file, kind in kinds.items() if kind is Kind.PICTURE]
        if is_whole:
            self._whole_albums.append(folder.path)
            self.sources.append(replace(album, is_in_tree=True))
        elif photos and not any(map(folder.path.is_relative_to, self._whole_albums)):
            self.sources.append(replace(album, files=tuple(photos)))
        recordings = (file for file, kind in kinds.items() if kind in (Kind.BAG, Kind.VIDEO))
        self.sources += [Source(file, f"{name}/{file.name}") for file in recordings]
        others = [file for file, kind in kinds.items() if kind is Kind.OTHER]
        self._skip(name, _DEAD_LINK, [file for file in others if is_dead_link(file)])
        return self._skip(name, _NO_RECORDING, [file for file in others if not is_dead_link(file)])

    def _earlier(self, name: str) -> dict[str, Any]:
        with suppress(KlAnonError, OSError):
            if self._out and ledger_of(self._out, name).is_file():
                return read_facts(ledger_of(self._out, name), "plan", "files")
        return {}

    def _skip(self, folder: str, reason: str, paths: list[Path]) -> None:
        if paths:
            examples = some_of([path.name for path in paths])
            self.skipped.append({"name": folder, "reason": reason, "count": len(paths), "examples": examples})
