"""Ray's workers, and which recording each is working on."""

import logging
import os
from collections import Counter, deque
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from kl_anon_core.errors import JobError, brief
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.worker import MAX_CRASHES, JobConfig, Outcome, State, Worker, WorkItem
from kl_anon_core.store.output import Output
from kl_anon_core.version import __version__

_POLL_SECONDS = 2  # between checks for nodes that have joined
_DEATHS = ray.exceptions.RayActorError, ray.exceptions.ActorUnschedulableError, ray.exceptions.OutOfMemoryError
log = logging.getLogger(__name__)


class _RemoteWorker:
    """Lives on a node, and loads the models once."""

    def start(self, config: JobConfig, version: str, directory: Path) -> None:
        node = f"the node {ray.util.get_node_ip_address()}"
        if version != __version__:
            raise JobError(f"{node} has kl-anon {__version__}, and this machine {version}; install the same on all")
        if not Output(config.out).is_claimed:
            raise JobError(f"{node} does not see {config.out}; mount inputs and output at the same paths on all nodes")
        with suppress(OSError):  # settings may name models by relative paths
            os.chdir(directory)
        self._worker = Worker(config)

    def do(self, task: WorkItem) -> Outcome:
        return self._worker.do(task)


class _Actor(NamedTuple):
    node: str
    handle: Any
    task: WorkItem | None = None  # None while it starts, so that no recording waits for a node that is taken


class Pool:
    """One worker for each GPU or, on the CPU, for each node.

    Ray's `ActorPool` and `max_task_retries` retry on the same actor, which stays down for good once its node is gone.
    """

    def __init__(self, queue: deque[WorkItem], config: JobConfig) -> None:
        self._queue, self._config = queue, config
        self._needs = "GPU" if config.settings.device == "cuda" else "CPU"
        self._busy: dict[Any, _Actor] = {}  # by the call that each is busy with
        self._idle: list[_Actor] = []
        self._deaths: Counter[str] = Counter()  # by recording
        self._failed_starts: Counter[str] = Counter()  # by node
        self._last_death = ""

    def outcomes(self) -> Generator[tuple[Source, Outcome], None, None]:
        if self._needs == "CPU" and ray.cluster_resources().get("GPU"):
            log.warning("Warning: the cluster's GPUs are not used; start the job on a machine that has one")
        while self._queue or any(actor.task for actor in self._busy.values()):
            while self._queue and self._idle:
                actor = self._idle.pop()._replace(task=self._queue.popleft())
                self._busy[actor.handle.do.remote(actor.task)] = actor
            if self._queue:
                self._start_actors()
            for call in ray.wait([*self._busy], timeout=_POLL_SECONDS)[0]:
                actor = self._busy.pop(call)
                try:
                    outcome = ray.get(call)
                    self._idle.append(actor._replace(task=None))
                except _DEATHS as error:
                    outcome = self._on_actor_death(actor, error)
                if actor.task and outcome:
                    yield actor.task.source, outcome

    def close(self) -> None:
        for actor in *self._busy.values(), *self._idle:
            ray.kill(actor.handle)

    def _start_actors(self) -> None:
        taken = Counter(actor.node for actor in self._busy.values())
        for node in ray.nodes():
            name, resources = node["NodeID"], node["Resources"]
            if not (node["Alive"] and resources.get(self._needs)) or self._failed_starts[name] >= MAX_CRASHES:
                continue
            places = int(resources["GPU"]) if self._needs == "GPU" else 1
            share = {"num_cpus": resources.get("CPU", 0) // places, "num_gpus": int(self._needs == "GPU")}
            there = NodeAffinitySchedulingStrategy(name, soft=False)
            for _ in range(places - taken[name]):
                handle: Any = ray.remote(_RemoteWorker).options(scheduling_strategy=there, **share).remote()
                self._busy[handle.start.remote(self._config, __version__, Path.cwd())] = _Actor(name, handle)
        if not self._busy:
            raise JobError(f"the Ray cluster has no node with a {self._needs} that can run kl-anon{self._last_death}")

    def _on_actor_death(self, actor: _Actor, error: Exception) -> Outcome | None:
        ray.kill(actor.handle)
        self._last_death = f" (the last worker ended so: {brief(error)})"
        if not actor.task:
            self._failed_starts[actor.node] += 1
            return None
        source = actor.task.source
        self._deaths[source.name] += 1
        if self._deaths[source.name] >= MAX_CRASHES:
            return Outcome(State.FAILED, f"{MAX_CRASHES} workers died on it, perhaps for lack of memory")
        log.warning("The worker that had %s has died, so another takes it", source.name)
        self._queue.append(WorkItem(source, is_deferred=True))
        return None
