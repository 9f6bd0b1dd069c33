"""Makes a release of an output folder, or brings one up to date."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import real_path, some_of
from kl_anon_core.media.image_files import image_format
from kl_anon_core.media.kinds import first_bytes
from kl_anon_core.release.contents import Item, ReleaseContents
from kl_anon_core.release.destination import Change, Destination
from kl_anon_core.release.side_files import InputFolders, files_in
from kl_anon_core.release.statement import INCLUDED, Statement
from kl_anon_core.release.vetting import Doubt, doubt_about
from kl_anon_core.report.spot_check import spot_check_of
from kl_anon_core.report.verdict import check_is_output, verdict_of
from kl_anon_core.store.digest import digest_of
from kl_anon_core.store.hashes import hash_files, sha256_of
from kl_anon_core.store.layout import inside, is_within, ledgers_in, recording_of
from kl_anon_core.store.ledger import Ledger, is_container, is_photos
from kl_anon_core.store.names import public_name
from kl_anon_core.store.omissions import Omissions
from kl_anon_core.store.output import claim
from kl_anon_core.store.provenance import Facts
from kl_anon_core.store.spot_checks import SpotChecks
from kl_anon_core.store.withdrawals import Withdrawals

_MIN_PATH_PARTS = 3  # a shorter path, such as /data, tells nothing and turns up in any text
log = logging.getLogger(__name__)


class Released(NamedTuple):
    statement: Statement
    changes: Counter[Change]


def release(out: Path, folder: Path, unreviewed: bool = False, include: Sequence[str] = ()) -> Released:
    """`include` has patterns of side files that go in unchecked. What is left out is logged."""
    check_is_output(out)
    with claim(out), closing(ReleaseContents()) as contents:
        destination, ledgers = Destination(folder, out, contents), ledgers_in(out)
        verdict = verdict_of(out)
        if verdict.needs_review and not unreviewed:
            raise KlAnonError(
                f"the review of {out} is not complete. {' '.join(verdict.obstacles())} "
                "Finish it with kl-anon review and its --apply, or add --unreviewed"
            )
        spot_check = spot_check_of(out, {recording_of(out, path) for path in ledgers}, SpotChecks.read(out))
        omissions, withdrawals = Omissions.read(out), Withdrawals(out)
        missing = [one["name"] for one in omissions.failed + omissions.unfinished]
        statement = Statement(destination.id, verdict, spot_check, len(missing))
        inputs, sourceless = InputFolders(omissions.skipped), []
        for path in ledgers:
            facts = _add_recording(out, path, contents, withdrawals)
            statement.add(facts, digest_of(path))
            if "source" in facts:
                is_bag = not is_photos(facts) and any(one["type"] == "file" for one in facts["plan"])
                is_album = is_photos(facts) and "files" not in facts and not contents.is_taken(facts["name"])
                inputs.add(facts, is_bag or is_album)
                contents.add_raw(facts["name"])
                sourceless += [] if Path(facts["source"]).exists() else [facts["name"]]
        inputs.refuse_to_hold(folder)
        _SideFiles(out, inputs, destination, contents, include).add(statement, withdrawals)
        changes = destination.update(statement.text())
    if missing:
        log.warning("Not in the release, as the run failed at them or has not finished: %s", some_of(missing))
    if sourceless:
        log.warning("Released although the source is gone (kl-anon withdraw removes one): %s", some_of(sourceless))
    return Released(statement, changes)


def _add_recording(out: Path, path: Path, contents: ReleaseContents, withdrawals: Withdrawals) -> Facts:
    with closing(Ledger(path)) as ledger:
        facts = ledger.facts()
        if "streams" not in facts:
            raise KlAnonError(f"{path} is unfinished; withdraw its recording, or run it again with --redo")
        name, known = facts["name"], facts.get("files_written", ())
        if name in withdrawals or not {*withdrawals.spans_of(name)} <= {*map(tuple, facts.get("withdrawn", ()))}:
            raise KlAnonError(f"the withdrawal of {name} is not complete; repeat that kl-anon withdraw command")
        if is_container(facts):
            # A ride that was cut off has files that its ledger has no hash of.
            written = known if "source" in facts and known else hash_files(out, [name], known)
            files = [(file["path"], file) for file in written if is_within(file["path"], {name})]
        else:
            hashed = {file["path"]: file for file in hash_files(out, ledger.stills(), known)}
            files = []
            for verdict, masks, still in ledger.verdicts():
                public = public_name(facts, verdict.id)
                if masks is not None and still and public not in withdrawals:
                    files.append((public, hashed.get(still, {"path": still})))
                else:
                    contents.add_raw(public)
    for public, file in files:
        origin = inside(out, file["path"])
        if not (origin.is_file() and origin.stat().st_size == file.get("bytes")):
            raise KlAnonError(f"{origin} is gone or has changed; put it back, or withdraw {public}")
        contents.add(Item(public, origin, file["sha256"]))
    return facts


class _SideFiles:
    def __init__(
        self,
        out: Path,
        inputs: InputFolders,
        destination: Destination,
        contents: ReleaseContents,
        include: Sequence[str],
    ) -> None:
        self._inputs, self._destination, self._contents, self._include = inputs, destination, contents, include
        paths = {form(path) for path in (out, destination.folder, *inputs.roots) for form in (Path.absolute, real_path)}
        self._private_paths = [os.fsencode(path) for path in paths if len(path.parts) >= _MIN_PATH_PARTS]
        self._were_all_checked = INCLUDED not in destination.earlier_statement

    def add(self, statement: Statement, withdrawals: Withdrawals) -> None:
        left_out: defaultdict[tuple[PurePosixPath, Doubt], list[str]] = defaultdict(list)
        unused = set(self._include)
        for name, file in self._candidates():
            if self._contents.is_taken(name) or name in withdrawals:
                continue
            known = self._destination.is_current(name, file) and self._contents.earlier_hash(name)
            doubt = None if known and self._were_all_checked else doubt_about(file, name, self._private_paths)
            patterns = {pattern for pattern in self._include if _lets_in(pattern, name, file, doubt)}
            unused -= patterns
            if doubt and not patterns:
                statement.left_out[doubt] += 1
                left_out[PurePosixPath(name).parent, doubt].append(PurePosixPath(name).name)
                continue
            self._contents.add(Item(name, file, known or sha256_of(file), is_side_file=True))
            statement.side_files += 1
            statement.included.update(filter(None, [doubt]))
        if unused:
            raise KlAnonError(
                f"--include {min(unused)} matches no file that may be let in; "
                "an ordinary photo never is, and other footage must be named in full or by its suffix"
            )
        for (folder, doubt), names in left_out.items():
            log.warning("Left out of %s (%s): %s", folder, doubt, some_of(names))

    def _candidates(self) -> Iterator[tuple[str, Path]]:
        """Raw data is often deleted once anonymised, and the release may then hold the only copy of its labels."""
        for name, place, is_whole in self._inputs.each():
            if place.exists():
                yield from files_in(name, place, is_whole)
                continue
            log.warning("%s is gone, so the release has only the side files that it had of it before", place)
            for kept, file in files_in(name, self._destination.folder / name, is_whole):
                if self._contents.earlier_hash(kept):
                    yield kept, file


def _lets_in(pattern: str, name: str, file: Path, doubt: Doubt | None) -> bool:
    """A pattern names a file or a folder above it, from any level on. A wide one must not let raw footage in."""
    pattern = pattern.rstrip("/")
    # A camera's raw photo is often a TIFF file. Any other still is one that a run anonymises, or has left out.
    if doubt is Doubt.UNREADABLE or (doubt is Doubt.RAW and image_format(first_bytes(file)) not in (None, "tiff")):
        return False
    if doubt is Doubt.RAW and not pattern.endswith(PurePosixPath(name).suffix or PurePosixPath(name).name):
        return False
    is_named = f"/{pattern}/" in f"/{name}/"  # even if the name holds [ or ?
    return is_named or any(fnmatchcase(f"/{name}", form) for form in (f"*/{pattern}", f"*/{pattern}/*"))
