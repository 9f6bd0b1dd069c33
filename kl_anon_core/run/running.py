"""One job: finds its recordings, has each one done, and reports on all."""

import logging
import os
import sqlite3
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from kl_anon_core.errors import JobError, KlAnonError
from kl_anon_core.extras import require
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.report.summary import Report, plain_failure
from kl_anon_core.report.writing import write_report
from kl_anon_core.run.inputs.checks import check_names_in_settings
from kl_anon_core.run.inputs.finding import find_inputs, orphans_of
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.worker import JobConfig, Outcome, State, Worker, WorkItem, stopping_on_full_disk
from kl_anon_core.settings import Settings, load_settings
from kl_anon_core.settings.cuts import users_secret
from kl_anon_core.store.layout import each_ledger
from kl_anon_core.store.ledger import read_facts
from kl_anon_core.store.omissions import OMISSIONS, Omissions
from kl_anon_core.store.output import Output, claim, refuse_half_applied_review

_FAULTS_SHOWN = 3
log = logging.getLogger(__name__)
PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def anonymise(
    inputs: Paths,
    out: PathLike,
    settings: Settings | Pipeline | None = None,
    *,
    progress: bool = False,
    redo: bool = False,
    ray: str | None = None,
) -> Report:
    """Write anonymised copies of bags, videos, images or whole trees of them into `out`, and give the audit.

    Pass a `Pipeline` in place of settings to reuse its loaded models. What `out` holds already is not done again,
    unless it is out of date and `redo` is set; if its masks are of another style, they are drawn again. `ray` is a
    cluster's address, or "local". A recording that fails does not stop the others: they are written and reported, and
    then its error is raised.
    """
    job = Job(inputs, out, settings or load_settings(), progress, redo)
    job.run(ray)
    job.raise_faults()
    return job.report


class Job:
    def __init__(self, paths: Paths, out: PathLike, given: Settings | Pipeline, progress: bool, redo: bool) -> None:
        self.out, self._output = Path(out), Output(Path(out))
        if isinstance(given, Pipeline):
            self._config = JobConfig(self.out, given.settings, lambda _: given, redo, progress)
        else:
            self._config = JobConfig(self.out, given, Pipeline, redo, progress)
        self._models = given.models if isinstance(given, Pipeline) else None  # known only once they are loaded
        self._inputs = find_inputs(map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths), self.out)
        self._sources = {source.name: source for source in self._inputs.sources}
        self.total = len(self._sources)
        self.outcomes: dict[str, Outcome] = {}  # by recording
        self.faults: dict[str, Outcome] = {}  # those that failed or are incomplete
        self.report: Report = {}  # stays empty if the job's only recording failed, in a new output

    def run(self, ray: str | None) -> None:
        """Raises only what stops the whole job."""
        if ray and self._models is not None:
            raise KlAnonError("Ray's workers load their own models, so give settings in place of a pipeline")
        with claim(self.out, shared=True), stopping_on_full_disk():
            refuse_half_applied_review(self.out)
            self._settle_place_secret()
            self._output.check_recipe(self._config.settings, self._models, self._sources)
            try:
                self._check_finished()
                if len(self.outcomes) < self.total:
                    self._work(ray)
            except (KeyboardInterrupt, JobError):
                if self.outcomes:
                    with suppress(KlAnonError, OSError, sqlite3.Error):  # the first fault is the one to tell
                        self._write_report()
                raise
            self._write_report()

    def raise_faults(self) -> None:
        messages = [
            f"{name} {'is incomplete' if state is State.INCOMPLETE else 'was not written'}: {reason}"
            for name, (state, reason) in self.faults.items()
        ]
        if messages[_FAULTS_SHOWN:]:
            messages[_FAULTS_SHOWN:] = [f"the report names {len(messages) - _FAULTS_SHOWN} more"]
        if messages and self.total > 1:
            messages.append(f"{self.total - len(self.faults)} of {self.total} inputs are in {self.out}")
        if messages:
            raise KlAnonError("; ".join(messages))

    def _settle_place_secret(self) -> None:
        """All recordings of an output get the same zones, on whichever machine they are done."""
        settings = self._config.settings
        if settings.hide_place and not settings.place_secret:
            stored = ""
            for ledger in each_ledger(self.out):
                with suppress(KlAnonError, KeyError):
                    stored = read_facts(ledger, "settings")["settings"]["place_secret"]
                    break
            settled = settings.model_copy(update={"place_secret": stored or users_secret()})
            self._config = replace(self._config, settings=settled)

    def _check_finished(self) -> None:
        """That needs neither models nor a cluster."""
        checker = Worker(self._config)
        for name, source in self._sources.items():
            if self._output.holds(name):
                outcome = checker.do(WorkItem(source), check_only=True)
                if outcome.keeps_result(self._config.redo):
                    self._record(name, outcome)

    def _work(self, ray: str | None) -> None:
        check_names_in_settings(self._inputs.sources, self._config.settings)
        if self.total > 1:
            self._store_omissions()  # so that even after a kill no report takes a part for the whole
        queue = deque(WorkItem(source) for name, source in self._sources.items() if name not in self.outcomes)
        if ray:
            require("ray", "--ray")
            from kl_anon_core.run.cluster import on_cluster
        with closing(on_cluster(queue, self._config, ray) if ray else _locally(queue, self._config)) as outcomes:
            for source, outcome in outcomes:
                if outcome.state is State.BUSY and self.total == 1:
                    raise KlAnonError(f"another run is writing {source.name} to {self.out}")
                if outcome.state in (State.BUSY, State.CRASH_PRONE):
                    queue.append(WorkItem(source, is_deferred=True))
                else:
                    self._record(source.name, outcome)

    def _record(self, name: str, outcome: Outcome) -> None:
        self.outcomes[name] = outcome
        place = f"[{len(self.outcomes)}/{self.total}] {name}"
        if outcome.state is State.WRITTEN:
            log.log(logging.INFO if self.total > 1 else logging.DEBUG, "%s is written", place)
        elif outcome.state in (State.FAILED, State.INCOMPLETE):
            self.faults[name] = outcome
            log.log(logging.WARNING if self.total > 1 else logging.DEBUG, "%s failed: %s", place, outcome.reason)

    def _write_report(self) -> None:
        """A job of one recording that fails leaves no trace, unless the output has other things to report."""
        is_empty = not any(each_ledger(self.out)) and not (self.out / OMISSIONS).exists()
        if not (self.total == 1 and self.faults and is_empty):
            self._store_omissions()
            self.report = write_report(self._output)

    def _store_omissions(self) -> None:
        failed = [{"name": name, "reason": self._without_paths(name, one.reason)} for name, one in self.faults.items()]
        unfinished = [{"name": name} for name in self._sources if name not in self.outcomes]
        with self._output.commit_lock():
            orphaned = orphans_of(self._inputs, self.out)
            Omissions(failed, unfinished, self._inputs.skipped, orphaned).store(self.out, self._inputs.tops)

    def _without_paths(self, name: str, reason: str) -> str:
        """The report travels with the data."""
        draft = self._output.work_folder(name) / "draft/new"
        for folder in draft, self.out:
            reason = reason.replace(f"{folder.absolute()}/", "")
        return plain_failure(reason.replace(str(self._sources[name].path), name).replace(f"{draft}/", ""))


def _locally(queue: deque[WorkItem], config: JobConfig) -> Generator[tuple[Source, Outcome], None, None]:
    worker = Worker(config)
    while queue:
        task = queue.popleft()
        if task.is_deferred:
            log.info("Coming back to %s, which another run had in hand", task.source.name)
        yield task.source, worker.do(task)
