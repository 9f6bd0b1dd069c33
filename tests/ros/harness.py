"""Starts the installed executables from a graph's rows, as launch does, and listens to them over DDS."""

import json
import os
import signal
import subprocess
import time
from itertools import count
from pathlib import Path
from threading import Event, Thread

import rclpy
from ament_index_python import get_package_prefix
from diagnostic_msgs.msg import DiagnosticArray
from kl_anon_nodes.confinement import confine
from kl_anon_nodes.graph import FINISHED, NAMESPACE, STAGES
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile

DEADLINE = 300  # seconds; only a failure waits this long
PATIENT = {"drain_timeout": 120.0}
_domains = count(os.getpid())


class Ros:
    """A DDS domain of its own, with a node to look at it."""

    def __init__(self, logs):
        logs.mkdir()
        confine()
        # This process has several participants, which cannot share the id in a node's own profile.
        share = Path(get_package_prefix("kl_anon_nodes"), "share", "kl_anon_nodes")
        os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = str((share / "config" / "private.xml").resolve(strict=True))
        self._logs, self._domain = logs, 1 + next(_domains) % 100
        os.environ["ROS_LOG_DIR"] = str(logs)
        self.processes = {}
        self.context = rclpy.Context()
        rclpy.init(context=self.context, domain_id=self._domain)
        self.node = rclpy.create_node("observer", context=self.context)
        self.statuses = []
        self.node.create_subscription(DiagnosticArray, "/diagnostics", lambda m: self.statuses.extend(m.status), 100)
        self._closing = Event()
        self._spinner = Thread(target=self._spin, daemon=True)
        self._spinner.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes.values():
            process.kill()
            process.wait()
        self._closing.set()
        self._spinner.join()
        self.node.destroy_node()
        self.context.shutdown()

    def _spin(self):
        executor = SingleThreadedExecutor(context=self.context)
        executor.add_node(self.node)
        while not self._closing.is_set():
            executor.spin_once(0.1)

    def start(self, *rows):
        for row in rows:
            command = [Path(get_package_prefix("kl_anon_nodes"), "lib", "kl_anon_nodes", row.executable)]
            command += [*row.arguments, "--ros-args"] + ([] if row.arguments else ["-r", f"__node:={row.name}"])
            for name, value in row.parameters.items():
                command += ["-p", f"{name}:={json.dumps(value)}"]
            environment = os.environ | {"ROS_DOMAIN_ID": str(self._domain)}
            with (self._logs / f"{row.name}.txt").open("a") as log:
                self.processes[row.name] = subprocess.Popen(command, stdout=log, stderr=log, env=environment)

    def start_stages(self, *rows):
        """Returns once the stages know every listener, so that a source started then loses no frame to discovery."""
        # Subscriptions are announced in order, so a node that reaches this one knows the earlier ones.
        heard = self.listen(DiagnosticArray, "/diagnostics", lambda report: report.status[0].name)
        self.start(*rows)
        self.until(lambda: all(f"{NAMESPACE}/{stage}" in heard for stage in STAGES))

    def kill(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def listen(self, type, topic, keep=lambda message: message):
        """A list that grows as messages arrive. A relative topic is in the nodes' namespace."""
        heard = []
        name = topic if topic.startswith("/") else f"{NAMESPACE}/{topic}"
        self.node.create_subscription(type, name, lambda message: heard.append(keep(message)), QoSProfile(depth=100))
        return heard

    def until(self, condition):
        deadline = time.monotonic() + DEADLINE
        while not condition():
            statuses = {name: process.poll() for name, process in self.processes.items()}
            assert {*statuses.values()} <= {None, *FINISHED} and time.monotonic() < deadline, (statuses, self.logs())
            time.sleep(0.05)

    def until_more(self, heard, more):
        wanted = len(heard) + more
        self.until(lambda: len(heard) >= wanted)

    def until_status(self, node, level, text=""):
        """Wait for a new status of this kind, and give it."""
        start = len(self.statuses)

        def matching():
            own = [status for status in self.statuses[start:] if status.name == f"{NAMESPACE}/{node}"]
            return [status for status in own if status.level == level and text in status.message]

        self.until(matching)
        return matching()[0]

    def until_exit(self):
        self.until(lambda: all(process.poll() in FINISHED for process in self.processes.values()))

    def interrupt(self):
        """Ctrl-C, which reaches every process at once."""
        for process in self.processes.values():
            process.send_signal(signal.SIGINT)
        self.until_exit()

    def logs(self):
        return "\n".join(f"--- {path.stem}\n{path.read_text()}" for path in sorted(self._logs.glob("*.txt")))


def values_of(status):
    return {pair.key: pair.value for pair in status.values}
