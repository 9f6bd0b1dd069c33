"""Runs a job on a Ray cluster. Only paths and outcomes travel; the nodes share their storage."""

import logging
import os
import socket
from collections import deque
from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

import ray

from kl_anon_core.errors import JobError, brief
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.pool import Pool
from kl_anon_core.run.worker import JobConfig, Outcome, WorkItem

_CONNECT_SECONDS = 10  # longer suits a slow network, and delays the error for a wrong address
_CLUSTER_SWITCH = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"  # despite its name, it acts on Linux too
_OBJECT_STORE_BYTES = 100 << 20  # nothing large is put into it


def on_cluster(
    queue: deque[WorkItem], config: JobConfig, address: str
) -> Generator[tuple[Source, Outcome], None, None]:
    """Works the queue off, also what is added to it meanwhile."""
    try:
        with ExitStack() as stack:
            if not ray.is_initialized():  # a program that is connected already stays so
                _connect(address, stack)
            pool = stack.enter_context(closing(Pool(queue, replace(config, out=config.out.absolute(), progress=False))))
            config.log_profile()
            yield from pool.outcomes()
    except SystemExit:  # Ray's answer to SIGTERM
        raise KeyboardInterrupt from None
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", error)
        raise (cause if isinstance(cause, JobError) else JobError(f"Ray failed: {brief(cause)}")) from None


def keep_on_loopback(stack: ExitStack) -> None:
    """Until the stack is closed, a Ray that starts here neither listens beyond this machine nor calls out.

    No option does that, so two of Ray's private names are replaced. If either is gone, this raises and nothing starts.
    """
    from ray._private import node, ray_constants

    for owner, name, value in (
        # Otherwise it takes even 127.0.0.1 for the machine's outside address. Its own processes read the environment.
        (ray_constants, "ENABLE_RAY_CLUSTER", False),
        # With dashboard and usage statistics off, their process still asks cloud metadata services where it runs.
        (node.Node, "start_api_server", lambda *_, **__: None),
    ):
        stack.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)
    stack.callback(os.environ.update, {_CLUSTER_SWITCH: os.environ.get(_CLUSTER_SWITCH, "1")})
    os.environ[_CLUSTER_SWITCH] = "0"


def _connect(address: str, stack: ExitStack) -> None:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    stack.callback(ray.shutdown)
    options: dict[str, Any] = {}
    try:
        host, _, port = address.rpartition("/")[2].rpartition(":")
        if address == "local":
            options = {"include_dashboard": False, "object_store_memory": _OBJECT_STORE_BYTES}
            keep_on_loopback(stack)
        elif port.isdigit():  # Ray itself would keep trying for many minutes
            socket.create_connection((host.strip("[]"), int(port)), _CONNECT_SECONDS).close()
        ray.init(address, logging_level=logging.ERROR, **options)
    except Exception as error:
        raise JobError(f"cannot reach Ray at {address}: {brief(error)}") from error
