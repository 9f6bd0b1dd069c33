"""The output folder, which several runs can share. Work gets its final name only when it is complete.

In its hidden folder:

- `lock` is shared by runs, and held alone by a review or a live recorder.
- `gate` is the commit lock, held by whoever changes what is visible.
- `turns/` has a lock for each recording, and `work/` its journal and draft.
- `commit/` is a draft on its way into place. If that is cut off, the next holder of the commit lock finishes it.
- `review/` is the same for a review, which only a review finishes.
"""

import os
import shutil
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from kl_anon_core.disk import flush
from kl_anon_core.errors import JobError, KlAnonError
from kl_anon_core.models import ModelInfo
from kl_anon_core.settings import Settings
from kl_anon_core.store.commit import Commit, finish, put_in_place
from kl_anon_core.store.digest import finalise
from kl_anon_core.store.draft import Draft
from kl_anon_core.store.layout import (
    REVIEW_COMMIT,
    REVIEW_MOVES,
    RUN_COMMIT,
    UNFINISHED,
    WITHDRAWALS,
    each_ledger,
    inside,
    key_of,
    ledger_of,
)
from kl_anon_core.store.ledger import Ledger, is_container, read_facts
from kl_anon_core.store.locks import locked
from kl_anon_core.store.omissions import OMISSIONS
from kl_anon_core.store.owners import Owners
from kl_anon_core.store.provenance import Facts, described, differences, recipe
from kl_anon_core.store.style import style_changes

_FIRST_RELEASE_COMMIT = f"{UNFINISHED}/whole"  # only staged files, without a list of moves


class Earlier(Enum):
    """What becomes of the result that the output holds of a recording."""

    NONE = auto()
    REPLACED = auto()
    COMPLETED = auto()  # its stills and its review stay, and the stills that it lacks are added


class Output:
    """An output folder that has been claimed, by this process or by the one that it works for."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._hidden = folder, folder / UNFINISHED
        self.owners = Owners(folder)

    @property
    def is_claimed(self) -> bool:
        return (self._hidden / "lock").exists()

    @contextmanager
    def commit_lock(self) -> Iterator[None]:
        with locked(self._hidden / "gate"):
            if (whole := inside(self.folder, _FIRST_RELEASE_COMMIT)).exists():
                put_in_place(self.folder, whole, [])
                shutil.rmtree(whole)
            finish(self.folder, RUN_COMMIT)
            yield

    def recording_lock(self, name: str, wait: bool) -> BinaryIO:
        """A recording's lock. What is written into it lasts as long as any run is at work."""
        return locked(self._hidden / "turns" / key_of(name), wait=wait)

    def work_folder(self, name: str) -> Path:
        return self._hidden / "work" / key_of(name)

    def holds(self, name: str) -> bool:
        if (self.folder / RUN_COMMIT).exists():
            with self.commit_lock():
                pass
        return ledger_of(self.folder, name).is_file()

    def check_recipe(
        self, settings: Settings, models: Sequence[ModelInfo] | None, inputs: Container[str] | None = None
    ) -> None:
        """One output holds the results of one recipe, so any one ledger speaks for all.

        Given the names of a job's `inputs`, each is checked, and only these may be of another style.
        """
        wanted = recipe(settings, models)
        for path in islice(each_ledger(self.folder), 1 if inputs is None else None):
            try:
                facts = read_facts(path, "name", "settings", "models")
            except KlAnonError:  # which is reported as that recording's failure
                continue
            found, remedy = differences(facts, wanted), "go on with the earlier settings and models"
            if not found and inputs is not None and facts:
                changes = style_changes(facts, settings)
                if facts["name"] not in inputs:
                    found = described(facts["settings"], changes)
                    remedy = f"name all its inputs, {facts['name']} too, to render them again"
            if found:
                raise JobError(
                    f"{self.folder} holds results made with {', '.join(found)}; {remedy}, or name a new output folder"
                )

    @contextmanager
    def draft(
        self,
        name: str,
        settings: Settings,
        models: Sequence[ModelInfo],
        before_commit: Callable[[], None] = lambda: None,
        earlier: Earlier = Earlier.NONE,
    ) -> Iterator[Draft]:
        """All that is written into the draft's folder appears in the output if the block ends well, else none of it."""
        with self._staging(name) as commit:
            if earlier is Earlier.COMPLETED:
                commit.revise_ledger(name)
            draft = Draft(commit.stage, name, settings, models, is_staged=True)
            with closing(draft.ledger):
                yield draft
                finalise(commit.stage, draft.ledger)
            with self._committing(commit, name, before_commit) as facts:
                self.check_recipe(settings, models)
                if is_container(facts):
                    self._check_apart(name)
                if earlier is Earlier.REPLACED:
                    commit.discard_recording(name)

    @contextmanager
    def revision(self, name: str) -> Iterator[tuple[Ledger, Path]]:
        """A copy of a recording's ledger, and a folder for all its files. They replace it if the block ends well."""
        with self._staging(name) as commit:
            with closing(Ledger(commit.revise_ledger(name), is_staged=True)) as ledger:
                yield ledger, commit.stage
                finalise(commit.stage, ledger)
            with self._committing(commit, name):
                commit.discard_recording(name)

    @contextmanager
    def live_draft(self, name: str, settings: Settings) -> Iterator[Draft]:
        """Written in its final place, so that a power cut leaves what was recorded. The next report hashes it."""
        if self.holds(name):
            raise KlAnonError(f"{self.folder} holds a recording already; name a new output folder")
        draft = Draft(self.folder, name, settings, [])
        with closing(draft.ledger):
            yield draft

    @contextmanager
    def _staging(self, name: str) -> Iterator[Commit]:
        work = self.work_folder(name) / "draft"
        shutil.rmtree(work, ignore_errors=True)
        try:
            yield Commit(self.folder, work, self.owners)
        finally:
            shutil.rmtree(work, ignore_errors=True)

    @contextmanager
    def _committing(self, commit: Commit, name: str, before: Callable[[], None] = lambda: None) -> Iterator[Facts]:
        """The block gets the staged ledger's facts under the commit lock, and may still refuse."""
        facts = read_facts(ledger_of(commit.stage, name), "source", "settings", "plan", "files_written")
        flush(commit.stage)  # which is slow, and would hold up other runs under the lock
        with self.commit_lock():
            yield facts
            commit.commit(RUN_COMMIT, before)
            finish(self.folder, RUN_COMMIT)
        self.owners.add(name, facts["files_written"])

    def _check_apart(self, name: str) -> None:
        """A bag is read as all that lies in its folder, so it shares that with no other recording."""
        for parent in map(str, Path(name).parents[:-1]):
            ledger = ledger_of(self.folder, parent)
            if ledger.is_file() and is_container(read_facts(ledger, "source", "settings", "plan")):
                raise KlAnonError(f"{parent} in the output is another recording; name a new output folder")
        if (self.folder / name).is_dir() and self.owners.is_foreign(name, name):
            raise KlAnonError(f"{name} in the output is a folder of other recordings; name a new output folder")


@contextmanager
def claim(folder: Path, shared: bool = False) -> Iterator[Output]:
    """Take a folder that is new, empty or an output. With `shared`, other runs may work in it at the same time."""
    output, hidden, is_new = Output(folder), folder / UNFINISHED, not os.path.lexists(folder)
    try:
        if not is_new and not _is_ours(folder):
            raise KlAnonError(f"the output folder {folder} is not empty; name a new or empty one")
        inside(folder, UNFINISHED)
        with output.commit_lock():
            _clean_up(folder)
            held = locked(hidden / "lock", shared=shared, wait=False)
    except BlockingIOError:
        raise KlAnonError(f"another run is writing to {folder}, or a review has it open") from None
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {folder}: {error.strerror}") from error
    try:
        yield output
    finally:
        held.close()
        with suppress(OSError), output.commit_lock():
            if _clean_up(folder):
                (hidden / "gate").unlink()
                hidden.rmdir()
                if is_new:
                    folder.rmdir()


def refuse_half_applied_review(folder: Path) -> None:
    if (folder / REVIEW_MOVES).exists():
        raise KlAnonError(f"{folder} is half-way through applying a review; finish it with kl-anon review --apply")


def _is_ours(folder: Path) -> bool:
    names = os.listdir(folder)  # noqa: PTH208
    if UNFINISHED in names or all(name.startswith(".") for name in names):
        return True
    return (folder / OMISSIONS).exists() or (folder / WITHDRAWALS).exists() or any(each_ledger(folder))


def _clean_up(folder: Path) -> bool:
    """If nobody is at work, clear away all but journals and a review's commit, and say so. Needs the commit lock."""
    hidden = folder / UNFINISHED
    with suppress(BlockingIOError), locked(hidden / "lock", wait=False):
        work = inside(folder, f"{UNFINISHED}/work")
        kept = {hidden / "gate", work}
        if (folder / REVIEW_MOVES).exists():
            kept.add(folder / REVIEW_COMMIT)
        own = [inside(folder, path.relative_to(folder)) for path in work.glob("*")]
        for path in {*hidden.iterdir(), *(path / "draft" for path in own)} - kept:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        for path in *own, work:
            with suppress(OSError):  # it holds a journal
                path.rmdir()
        return True
    return False
