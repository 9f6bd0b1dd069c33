"""Runs `kl-anon ARGUMENTS --ray ADDRESS` on a new cluster of two nodes, and kills one in the middle of a bag."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from ray.cluster_utils import Cluster

from kl_anon_core.run.cluster import keep_on_loopback
from tests.fleet.fleets import COMMAND, FRAMES, logged, wait_until

DEEDS = "begin", "publish", "detect"
QUICK_TO_NOTICE = {
    "health_check_initial_delay_ms": 0,
    "health_check_period_ms": 500,
    "health_check_failure_threshold": 4,
}


def worker_amid_a_later_bag(log):
    """The second node's, once it has written a bag and is some frames into another."""
    for worker in (process for process, place in logged(log, "load") if place.startswith("second")):
        begun, published, seen = ([one for one, _ in logged(log, deed)].count(worker) for deed in DEEDS)
        if begun > published > 0 and 3 <= seen - published * FRAMES < FRAMES:
            return worker
    return None


if __name__ == "__main__":
    log, cluster = Path(os.environ["WATCH_LOG"]), Cluster()
    small = {"num_cpus": 1, "object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
    with ExitStack() as stack:  # the test's namespace ends the cluster
        keep_on_loopback(stack)
        os.environ["WATCH_NODE"] = "first"
        cluster.add_node(**small, include_dashboard=False, _system_config=QUICK_TO_NOTICE)
        os.environ["WATCH_NODE"] = "second"
        second = cluster.add_node(**small)
        with subprocess.Popen([*COMMAND, *sys.argv[1:], "--ray", cluster.address]) as job:
            worker = wait_until(lambda: worker_amid_a_later_bag(log))
            os.kill(worker, signal.SIGSTOP)  # so that it cannot finish while its node is being killed
            second.kill_raylet()
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)
        sys.exit(job.returncode)
