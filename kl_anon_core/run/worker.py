"""Does whole recordings one after another, on this machine or on a node of a cluster."""

import errno
import json
import logging
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import BinaryIO, NamedTuple

from kl_anon_core.errors import JobError, KlAnonError
from kl_anon_core.pipeline import Pipeline, failure
from kl_anon_core.report.wording import counted
from kl_anon_core.run.inputs.checks import open_checked
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.passes import Passes
from kl_anon_core.settings import Settings
from kl_anon_core.store.corrections import Corrections
from kl_anon_core.store.journal import StoredJournal
from kl_anon_core.store.layout import ledger_of
from kl_anon_core.store.ledger import is_container, read_facts
from kl_anon_core.store.output import Earlier, Output
from kl_anon_core.store.provenance import Facts, fingerprint, recipe, stamp
from kl_anon_core.store.style import style_changes
from kl_anon_core.store.withdrawals import Withdrawals
from kl_anon_core.transient import TRY_AGAIN, is_transient, transient_cause
from kl_anon_core.version import __version__

MAX_CRASHES = 3  # of processes at one recording or on one node, after which that is the likely cause
_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
_NO_ROOM_IN_SQLITE = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE  # the second is what a quota gives
_FACTS = "name", "settings", "plan", "streams", "files_written", "source", "source_stamp", "source_fingerprint"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class JobConfig:
    """What all recordings of a job share."""

    out: Path
    settings: Settings
    load: Callable[[Settings], Pipeline]
    redo: bool = False
    progress: bool = False

    def log_profile(self) -> None:
        log.info("Profile %s on the %s", self.settings.profile, "GPU" if self.settings.device == "cuda" else "CPU")


class WorkItem(NamedTuple):
    source: Source
    is_deferred: bool = False  # it was busy or crash-prone at its first attempt; now its lock is waited for


class State(Enum):
    WRITTEN = auto()
    DONE_ALREADY = auto()
    OTHER_STYLE = auto()  # done, but its masks are to be drawn again
    BUSY = auto()  # another run holds its lock
    CRASH_PRONE = auto()  # runs have died on it, so the others go first
    INCOMPLETE = auto()  # written, but for stills that the next run tries again
    FAILED = auto()


class Outcome(NamedTuple):
    state: State
    reason: str = ""

    def keeps_result(self, redo: bool) -> bool:
        """Of a check: whether the result that the output holds stays as it is."""
        return self.state is State.DONE_ALREADY or (self.state is State.FAILED and not redo)


class Worker:
    def __init__(self, config: JobConfig) -> None:
        self._config, self._output = config, Output(config.out)

    def do(self, task: WorkItem, check_only: bool = False) -> Outcome:
        """Raises only what ends the whole job. With `check_only`, a result that the output holds is not changed."""
        name = task.source.name
        try:
            with (
                stopping_on_full_disk(f"{name} was not written: "),
                self._output.recording_lock(name, wait=task.is_deferred) as lock,
            ):
                work = self._output.work_folder(name)
                if not task.is_deferred and len([*work.glob("death-*")]) >= MAX_CRASHES:
                    return Outcome(State.CRASH_PRONE)
                outcome = self._do_once(task.source, lock, check_only)
                if outcome.state is not State.INCOMPLETE:
                    shutil.rmtree(work, ignore_errors=True)
                return outcome
        except BlockingIOError:
            return Outcome(State.BUSY)
        except JobError:
            raise
        except Exception as error:  # the journal is kept: a disk or share that failed may work the next time
            return Outcome(State.FAILED, _reason(error))

    @cached_property
    def _pipeline(self) -> Pipeline:
        try:
            pipeline = self._config.load(self._config.settings)
        except Exception as error:
            raise JobError(_reason(error)) from error
        self._config.log_profile()
        return pipeline

    def _do_once(self, source: Source, lock: BinaryIO, check_only: bool) -> Outcome:
        """Of the runs that share a job, one fails at a bad recording, and the others read why in its lock."""
        earlier = Earlier.NONE
        if self._output.holds(source.name):
            held = self._check(source)
            if held.state is State.OTHER_STYLE and not check_only:
                self._restyle(source)
                if (held := self._check(source)).state is State.DONE_ALREADY:
                    return Outcome(State.WRITTEN)
            if check_only or held.keeps_result(self._config.redo):
                return held
            earlier = Earlier.COMPLETED if held.state is State.INCOMPLETE else Earlier.REPLACED
        before = stamp(source.path, source.chosen)
        attempt = json.dumps([before, recipe(self._config.settings)]).encode() + b"\n"
        lock.seek(0)
        if (noted := lock.read()).startswith(attempt):
            return Outcome(State.FAILED, noted.removeprefix(attempt).decode(errors="replace"))
        try:
            work = self._output.work_folder(source.name)
            work.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(prefix="death-", dir=work):  # it stays only if this process dies
                self._write(source, before, earlier)
        except KlAnonError as error:
            may_pass = isinstance(error.__cause__, OSError) or is_transient(str(error)) or transient_cause(error)
            if isinstance(error, JobError) or may_pass or _lack_of_room(error):
                raise
            with suppress(OSError):
                lock.truncate(0)
                lock.write(attempt + str(error).encode(errors="replace"))
            return Outcome(State.FAILED, str(error))
        gaps = _gaps(read_facts(ledger_of(self._config.out, source.name), "streams"))
        return Outcome(State.INCOMPLETE, f"{gaps}; {TRY_AGAIN}") if gaps else Outcome(State.WRITTEN)

    def _check(self, source: Source) -> Outcome:
        """Whether the result that the output holds will do."""
        facts = read_facts(ledger_of(self._config.out, source.name), *_FACTS)
        if reason := self._why_outdated(source, facts):
            return Outcome(State.FAILED, reason)
        if (gaps := _gaps(facts)) and is_container(facts):  # as the first release wrote them
            return Outcome(State.FAILED, f"{gaps}; replace the result and its review with --redo")
        if style_changes(facts, self._config.settings):
            return Outcome(State.OTHER_STYLE)
        return Outcome(State.INCOMPLETE, gaps) if gaps else Outcome(State.DONE_ALREADY)

    def _why_outdated(self, source: Source, facts: Facts) -> str:
        if not source.path.exists():
            return f"{source.path} does not exist"
        # A photo that could not be read is not in the fingerprint, so then the files' sizes and times decide.
        listed = facts.get("source_stamp", {}).get("listing_sha256")
        is_as_listed = _gaps(facts) and listed == stamp(source.path, source.chosen)["listing_sha256"]
        if not (is_as_listed or source.is_unchanged(facts)):
            return (
                "the input has changed since the result of this name was made, which is kept; "
                "replace it and its review with --redo, or name a new output folder"
            )
        for file in facts.get("files_written", ()):
            path = self._config.out / file["path"]
            is_main = not is_container(facts) or Path(file["path"]).is_relative_to(source.name)
            if is_main and not (path.is_file() and path.stat().st_size == file["bytes"]):
                return (
                    f"{file['path']} is gone from the output or has changed; "
                    "put it back, or replace the result and its review with --redo"
                )
        return ""

    def _write(self, source: Source, before: Facts, earlier: Earlier) -> None:
        config, name = self._config, source.name
        recording, pipeline = open_checked(source, config.settings), self._pipeline
        made_with = recipe(config.settings, pipeline.models)
        self._output.check_recipe(config.settings, pipeline.models)
        path = self._output.work_folder(name) / "journal.sqlite"
        reset_review = partial(self._reset_review, name, earlier)
        with (
            closing(StoredJournal(path, name, json.dumps([__version__, made_with, before]))) as journal,
            self._output.draft(name, config.settings, pipeline.models, reset_review, earlier) as draft,
        ):
            draft.ledger.set_facts(source=str(source.path), source_stamp=before)
            if source.files:
                draft.ledger.set_facts(files=[*map(str, source.files)])
            passes = Passes(source, recording, pipeline, draft, config.progress)
            passes.run(journal, self._output.owners, Withdrawals(config.out))
            draft.ledger.set_facts(source_fingerprint=fingerprint(source.path, source.chosen))
            _check_untouched(source, before)

    def _restyle(self, source: Source) -> None:
        from kl_anon_core.run.restyling import Restyling

        config, before = self._config, stamp(source.path, source.chosen)
        with self._output.revision(source.name) as (ledger, stage):
            changes = style_changes(ledger.facts("name", "settings"), config.settings)
            log.info("%s: drawing its masks again, with another %s", source.name, ", ".join(changes))
            Restyling(ledger, stage, changes, config.progress).write(source.open(config.settings))
            _check_untouched(source, before)

    def _reset_review(self, name: str, earlier: Earlier) -> None:
        """Decisions about an earlier result must not be applied to a new one."""
        if earlier is Earlier.COMPLETED:
            return
        corrections = Corrections(self._config.out)
        if self._config.redo:
            corrections.withdraw(name)
        elif any(decision.recording == name for decision in corrections.pending(set())):
            raise KlAnonError("it has been reviewed, but its ledger is gone; give up that review with --redo")


def _check_untouched(source: Source, before: Facts) -> None:
    if stamp(source.path, source.chosen)["listing_sha256"] != before["listing_sha256"]:
        raise KlAnonError("it changed while it was being read; run again when it is complete")


def _gaps(facts: Facts) -> str:
    """What a result lacks through a transient fault."""
    losses = (loss for tally in facts.get("streams", {}).values() for loss in tally["left_out"].items())
    lost = [(reason, count) for reason, count in losses if is_transient(reason)]
    return f"it lacks {counted(sum(count for _, count in lost), 'picture')}: {lost[0][0]}" if lost else ""


@contextmanager
def stopping_on_full_disk(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, JobError) or not (cause := _lack_of_room(error)):
            raise
        raise JobError(f"{prefix}the disk is full ({cause}); make room, and run the same command to go on") from error


def _lack_of_room(error: BaseException | None) -> str:
    """The system's own words, if a full disk is behind this error."""
    while error:
        in_sqlite = getattr(error, "sqlite_errorcode", None) or getattr(error, "extendedresult", None)
        if getattr(error, "errno", None) in _NO_ROOM or in_sqlite in _NO_ROOM_IN_SQLITE:
            return getattr(error, "strerror", None) or str(error)
        error = error.__cause__ or error.__context__
    return ""


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, KlAnonError | OSError | sqlite3.Error) else failure(error)
