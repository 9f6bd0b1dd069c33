"""Ray's workers, and which recording each has in hand."""

import logging
import os
from collections import Counter, deque
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from kl_anon_core import __version__
from kl_anon_core.errors import JobError
from kl_anon_core.inputs.source import Source
from kl_anon_core.job.worker import MAX_DEATHS, Order, Outcome, State, Task, Worker
from kl_anon_core.report.output import Output

_LOOK_SECONDS = 2  # between looks for nodes that have joined
_DEATHS = ray.exceptions.RayActorError, ray.exceptions.ActorUnschedulableError, ray.exceptions.OutOfMemoryError
log = logging.getLogger(__name__)


class _RemoteWorker:
    """Lives on a node, and loads the models once."""

    def start(self, order: Order, version: str, directory: Path) -> None:
        node = f"the node {ray.util.get_node_ip_address()}"
        if version != __version__:
            raise JobError(f"{node} has kl-anon {__version__}, and this machine {version}; install the same on all")
        if not Output(order.out).is_claimed:
            raise JobError(f"{node} does not see {order.out}; mount inputs and output at the same paths on all nodes")
        with suppress(OSError):  # settings may name models by relative paths
            os.chdir(directory)
        self._worker = Worker(order)

    def do(self, task: Task) -> Outcome:
        return self._worker.do(task)


class _Seat(NamedTuple):
    node: str
    actor: Any
    task: Task | None = None  # None while it starts, so that no recording waits for a node that is taken


class Pool:
    """One worker for each GPU or, on the CPU, for each node."""

    def __init__(self, queue: deque[Task], order: Order) -> None:
        self._queue, self._order = queue, order
        self._needs = "GPU" if order.settings.device == "cuda" else "CPU"
        self._seats: dict[Any, _Seat] = {}  # by the call that each is busy with
        self._idle: list[_Seat] = []
        self._deaths: Counter[str] = Counter()  # by recording
        self._false_starts: Counter[str] = Counter()  # by node
        self._last_death = ""

    def outcomes(self) -> Generator[tuple[Source, Outcome], None, None]:
        if self._needs == "CPU" and ray.cluster_resources().get("GPU"):
            log.warning("Warning: the cluster's GPUs are not used; start the job on a machine that has one")
        while self._queue or any(seat.task for seat in self._seats.values()):
            while self._queue and self._idle:
                seat = self._idle.pop()._replace(task=self._queue.popleft())
                self._seats[seat.actor.do.remote(seat.task)] = seat
            if self._queue:
                self._fill()
            for call in ray.wait([*self._seats], timeout=_LOOK_SECONDS)[0]:
                seat = self._seats.pop(call)
                try:
                    outcome = ray.get(call)
                    self._idle.append(seat._replace(task=None))
                except _DEATHS as error:
                    outcome = self._mourn(seat, error)
                if seat.task and outcome:
                    yield seat.task.source, outcome

    def close(self) -> None:
        for seat in *self._seats.values(), *self._idle:
            ray.kill(seat.actor)

    def _fill(self) -> None:
        taken = Counter(seat.node for seat in self._seats.values())
        for node in ray.nodes():
            name, resources = node["NodeID"], node["Resources"]
            if not (node["Alive"] and resources.get(self._needs)) or self._false_starts[name] >= MAX_DEATHS:
                continue
            places = int(resources["GPU"]) if self._needs == "GPU" else 1
            share = {"num_cpus": resources.get("CPU", 0) // places, "num_gpus": int(self._needs == "GPU")}
            there = NodeAffinitySchedulingStrategy(name, soft=False)
            for _ in range(places - taken[name]):
                actor: Any = ray.remote(_RemoteWorker).options(scheduling_strategy=there, **share).remote()
                self._seats[actor.start.remote(self._order, __version__, Path.cwd())] = _Seat(name, actor)
        if not self._seats:
            raise JobError(f"the Ray cluster has no node with a {self._needs} that can run kl-anon{self._last_death}")

    def _mourn(self, seat: _Seat, error: Exception) -> Outcome | None:
        ray.kill(seat.actor)
        self._last_death = f" (the last worker ended so: {shorten(str(error), 200)})"
        if not seat.task:
            self._false_starts[seat.node] += 1
            return None
        source = seat.task.source
        self._deaths[source.name] += 1
        if self._deaths[source.name] >= MAX_DEATHS:
            return Outcome(State.FAILED, f"{MAX_DEATHS} workers died on it, perhaps for lack of memory")
        log.warning("The worker that had %s has died, so another takes it", source.name)
        self._queue.append(Task(source, is_due=True))
        return None
