"""The folder of a release. Only files that an earlier release of the same output put there are ever replaced.

New files are staged and checked first. SHA256SUMS is away while they are moved, so a folder that has it is whole.
"""

import os
import secrets
import shutil
from collections import Counter
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import real_path
from kl_anon_core.release.checksums import line_for, read_checksums
from kl_anon_core.release.contents import Item, ReleaseContents
from kl_anon_core.store.hashes import sha256_of
from kl_anon_core.store.layout import LEDGERS, inside, replace_text

SUMS, STATEMENT = "SHA256SUMS", "STATEMENT.md"
_RELEASE_ID = f"{LEDGERS}/release_id"  # random; the statement repeats it, which ties a release to its output


class Change(Enum):
    WRITTEN = auto()
    KEPT = auto()
    REMOVED = auto()


class Destination:
    def __init__(self, folder: Path, out: Path, contents: ReleaseContents) -> None:
        """Refuses a folder that holds other things. Tells `contents` what it holds."""
        self.folder, self._out, self._contents = folder, out, contents
        if real_path(folder).is_relative_to(real_path(out)) or real_path(out).is_relative_to(real_path(folder)):
            raise KlAnonError(f"the release {folder} and the output {out} must not lie in each other")
        if os.path.lexists(folder) and not folder.is_dir():
            raise KlAnonError(f"{folder} is no folder; name a new or empty one")
        kept_id = inside(out, _RELEASE_ID)
        self.id = kept_id.read_text().strip() if kept_id.exists() else secrets.token_hex(8)
        self._work = inside(folder, f".unfinished-{self.id}")
        self._owned = self._work / "owned"  # every file of ours, while SHA256SUMS is away
        self.earlier_statement = ""
        self._written_ns = 0
        with suppress(FileNotFoundError, IsADirectoryError):
            self.earlier_statement = (folder / STATEMENT).read_text(encoding="utf-8", errors="replace")
            self._written_ns = (folder / SUMS).stat().st_mtime_ns
        self._is_ours = self.id in self.earlier_statement or self._work.exists()
        if self._is_ours:
            for listing in self._owned, folder / SUMS:
                for name, sha256 in read_checksums(listing):
                    contents.add_earlier(name, sha256)
        self._refuse_other_things()

    def is_current(self, name: str, origin: Path) -> bool:
        """Whether neither a file nor its copy here has been touched since the last release. Reads neither."""
        with suppress(OSError):
            ours, theirs = (self.folder / name).lstat(), origin.stat()
            is_alike = (ours.st_size, ours.st_mtime_ns) == (theirs.st_size, theirs.st_mtime_ns)
            is_untouched = max(ours.st_ctime_ns, theirs.st_ctime_ns) < self._written_ns
            return is_alike and is_untouched and bool(self._contents.earlier_hash(name))
        return False

    def update(self, statement: str) -> Counter[Change]:
        is_new, stage = not self.folder.exists(), self._work / "new"
        replace_text(self._out, _RELEASE_ID, self.id)
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir(parents=True)
        try:
            changes = Counter(self._stage(item, stage) for item in self._contents)
            (stage / STATEMENT).write_text(statement, encoding="utf-8", errors="replace")
            with (self._work / SUMS).open("wb") as sums:
                sums.write(line_for(STATEMENT, sha256_of(stage / STATEMENT)))
                sums.writelines(line_for(item.name, item.sha256) for item in self._contents)
        except BaseException:
            shutil.rmtree(stage if self._owned.exists() else self.folder if is_new else self._work)
            raise
        changes[Change.REMOVED] = self._put_in_place(stage)
        return changes

    def _refuse_other_things(self) -> None:
        """Tools that upload a release keep hidden files at its top."""
        for parent, folders, files in self.folder.walk():
            if self._is_ours and parent == self.folder:
                folders[:] = [name for name in folders if not name.startswith(".")]
                files = [name for name in files if not name.startswith(".") and name not in (SUMS, STATEMENT)]
            for name in ((parent / file).relative_to(self.folder).as_posix() for file in files):
                if not self._contents.earlier_hash(name):
                    raise KlAnonError(
                        f"{self.folder} holds other things than a release of {self._out}, such as {name}; "
                        "move them away, or name a new or empty folder"
                    )

    def _stage(self, item: Item, stage: Path) -> Change:
        is_same = self._contents.earlier_hash(item.name) == item.sha256
        if is_same and self.is_current(item.name, item.origin):
            return Change.KEPT
        if item.name.partition("/")[0] in (SUMS, STATEMENT):
            raise KlAnonError(f"the name {item.name} is needed in the release; rename the input")
        staged = stage / item.name
        staged.parent.mkdir(parents=True, exist_ok=True)
        # A side file is not linked, as an edit of the release would then change the input.
        with suppress(OSError):
            if not item.is_side_file:
                staged.hardlink_to(item.origin.resolve())
        if not staged.exists():
            shutil.copyfile(item.origin, staged)
            os.utime(staged, ns=(item.origin.stat().st_mtime_ns,) * 2)
        if sha256_of(staged) != item.sha256:
            advice = "run again" if item.is_side_file else "put it back, or replace it with kl-anon run --redo"
            raise KlAnonError(f"{item.origin} has changed since it was checked; {advice}")
        return Change.WRITTEN

    def _put_in_place(self, stage: Path) -> int:
        with self._owned.open("ab") as owned:
            for listing in self.folder / SUMS, self._work / SUMS:
                owned.writelines(line_for(*line) for line in read_checksums(listing))
            owned.flush()
            os.fsync(owned.fileno())
        (self.folder / SUMS).unlink(missing_ok=True)
        removed = 0
        for name in self._contents.outdated():
            if name != STATEMENT and os.path.lexists(path := self.folder / name):
                inside(self.folder, path.parent.relative_to(self.folder) / "any")
                path.unlink()
                removed += 1
                with suppress(OSError):
                    os.removedirs(path.parent)  # stops at the release's own folder, which holds the work
        for name in (item.name for item in self._contents):
            if (stage / name).exists():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).replace(self.folder / name)
                (stage / name).unlink(missing_ok=True)  # it stays if both were links to one file
        (stage / STATEMENT).replace(self.folder / STATEMENT)
        (self._work / SUMS).replace(self.folder / SUMS)
        shutil.rmtree(self._work)
        os.utime(self.folder / SUMS)
        return removed
