"""One job: finds its recordings, has each one done, and reports on all."""

import logging
import os
import sqlite3
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from kl_anon_core.errors import JobError, KlAnonError
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.report.summary import Report, plain_failure
from kl_anon_core.report.writing import write_report
from kl_anon_core.run.inputs.checks import check_names_in_settings
from kl_anon_core.run.inputs.finding import Inputs, find_inputs
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.worker import JobConfig, Outcome, State, Task, Worker, lack_of_room
from kl_anon_core.settings import Settings, load_settings
from kl_anon_core.store.layout import REVIEW_MOVES, each_ledger
from kl_anon_core.store.omissions import OMISSIONS, Omissions
from kl_anon_core.store.output import Output, claim
from kl_anon_core.store.provenance import recipe

_FAULTS_SHOWN = 3
log = logging.getLogger(__name__)
PathLike = str | os.PathLike[str]


@dataclass
class Result:
    out: Path
    total: int
    written: set[str] = field(default_factory=set)  # by this run
    incomplete: set[str] = field(default_factory=set)  # among the faults: written, but for some stills
    faults: dict[str, str] = field(default_factory=dict)  # why, by name
    report: Report = field(default_factory=dict)  # empty if the job's only recording failed, in a new output

    @property
    def error(self) -> KlAnonError | None:
        told = [
            f"{name} {'is incomplete' if name in self.incomplete else 'was not written'}: {reason}"
            for name, reason in self.faults.items()
        ]
        if told[_FAULTS_SHOWN:]:
            told[_FAULTS_SHOWN:] = [f"the report names {len(told) - _FAULTS_SHOWN} more"]
        if told and self.total > 1:
            told.append(f"{self.total - len(self.faults)} of {self.total} inputs are in {self.out}")
        return KlAnonError("; ".join(told)) if told else None


def anonymise(
    inputs: PathLike | Iterable[PathLike],
    out: PathLike,
    settings: Settings | Pipeline | None = None,
    *,
    progress: bool = False,
    redo: bool = False,
    ray: str | None = None,
) -> Report:
    """Write anonymised copies of bags, videos, images or whole trees of them into `out`, and give the audit.

    Pass a `Pipeline` in place of settings to reuse its loaded models. What `out` holds already is not done again,
    unless it is out of date and `redo` is set. `ray` is a cluster's address, or "local". A recording that fails does
    not stop the others: they are written and reported, and then its error is raised.
    """
    result = run_job(inputs, out, settings or load_settings(), progress=progress, redo=redo, ray=ray)
    if result.error:
        raise result.error
    return result.report


def run_job(
    paths: PathLike | Iterable[PathLike],
    out: PathLike,
    given: Settings | Pipeline,
    *,
    progress: bool = False,
    redo: bool = False,
    ray: str | None = None,
) -> Result:
    """Like `anonymise`, but raises only what stops the whole job."""
    folder = Path(out)
    if not isinstance(given, Pipeline):
        config, made_with = JobConfig(folder, given, Pipeline, redo, progress), recipe(given)
    elif ray:
        raise KlAnonError("Ray's workers load their own models, so give settings in place of a pipeline")
    else:
        pipeline = given
        config = JobConfig(folder, given.settings, lambda _: pipeline, redo, progress)
        made_with = recipe(given.settings, given.models)
    inputs = find_inputs(map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths), folder)
    with claim(folder, shared=True) as output:
        if (folder / REVIEW_MOVES).exists():
            raise KlAnonError(f"{folder} is half-way through applying a review; finish it with kl-anon review --apply")
        output.check_recipe(made_with, each_ledger(folder))
        try:
            return _Job(inputs, config, output).run(ray)
        except (OSError, sqlite3.Error) as error:
            if cause := lack_of_room(error):
                raise JobError(f"the disk is full ({cause}); make room, and run the same command to go on") from error
            raise


class _Job:
    def __init__(self, inputs: Inputs, config: JobConfig, output: Output) -> None:
        self._inputs, self._config, self._output = inputs, config, output
        self._result = Result(config.out, len(inputs.sources))
        self._open = {source.name: source for source in inputs.sources}

    def run(self, ray: str | None) -> Result:
        try:
            self._check_finished()
            if self._open:
                self._work(ray)
        except (KeyboardInterrupt, JobError):
            if len(self._open) < self._result.total:
                with suppress(KlAnonError, OSError, sqlite3.Error):  # the first fault is the one to tell
                    self._report()
            raise
        self._report()
        return self._result

    def _check_finished(self) -> None:
        """That needs neither models nor a cluster."""
        checker = Worker(self._config)
        for source in self._inputs.sources:
            if self._output.holds(source.name):
                outcome = checker.do(Task(source), check_only=True)
                if outcome.state is State.DONE_ALREADY or (outcome.state is State.FAILED and not self._config.redo):
                    self._record(source, outcome)

    def _work(self, ray: str | None) -> None:
        is_single = self._result.total == 1
        check_names_in_settings(self._inputs.sources, self._config.settings)
        if not is_single:
            self._store_omissions()  # so that even after a kill no report takes a part for the whole
        queue = deque(map(Task, self._open.values()))
        if ray:
            from kl_anon_core.run.cluster import on_cluster
        with closing(on_cluster(queue, self._config, ray) if ray else _locally(queue, self._config)) as outcomes:
            for source, outcome in outcomes:
                if outcome.state is State.BUSY and is_single:
                    raise KlAnonError(f"another run is writing {source.name} to {self._config.out}")
                if outcome.state in (State.BUSY, State.CRASH_PRONE):
                    queue.append(Task(source, is_deferred=True))
                else:
                    self._record(source, outcome)

    def _record(self, source: Source, outcome: Outcome) -> None:
        result = self._result
        del self._open[source.name]
        place = f"[{result.total - len(self._open)}/{result.total}] {source.name}"
        if outcome.state is State.WRITTEN:
            result.written.add(source.name)
            log.log(logging.INFO if result.total > 1 else logging.DEBUG, "%s is written", place)
        elif outcome.state in (State.FAILED, State.INCOMPLETE):
            result.incomplete |= {source.name} if outcome.state is State.INCOMPLETE else set()
            result.faults[source.name] = outcome.reason
            log.log(logging.WARNING if result.total > 1 else logging.DEBUG, "%s failed: %s", place, outcome.reason)

    def _report(self) -> None:
        """A job of one recording that fails leaves no trace, unless the output has other things to report."""
        result = self._result
        is_empty = not any(each_ledger(result.out)) and not (result.out / OMISSIONS).exists()
        if result.total == 1 and result.faults and is_empty:
            return
        self._store_omissions()
        result.report = write_report(self._output)

    def _store_omissions(self) -> None:
        faults = self._result.faults
        sources = (source for source in self._inputs.sources if source.name in faults)
        failed = [{"name": one.name, "reason": self._without_paths(faults[one.name], one)} for one in sources]
        omissions = Omissions(failed, [{"name": name} for name in self._open], self._inputs.skipped)
        with self._output.commit_lock():
            omissions.store(self._config.out, self._inputs.tops)

    def _without_paths(self, reason: str, source: Source) -> str:
        """The report travels with the data."""
        draft = self._output.work_folder(source.name) / "draft/new"
        for folder in draft, self._config.out:
            reason = reason.replace(f"{folder.absolute()}/", "")
        return plain_failure(reason.replace(str(source.path), source.name).replace(f"{draft}/", ""))


def _locally(queue: deque[Task], config: JobConfig) -> Generator[tuple[Source, Outcome], None, None]:
    worker = Worker(config)
    while queue:
        task = queue.popleft()
        if task.is_deferred:
            log.info("Coming back to %s, which another run had in hand", task.source.name)
        yield task.source, worker.do(task)
