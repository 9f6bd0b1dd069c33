"""Starts the installed executables from a graph's rows, as launch does, and listens to them over DDS."""

import json
import os
import signal
import subprocess
import sys
import time
from itertools import count, cycle
from pathlib import Path
from threading import Event, Thread

import rclpy
from ament_index_python import get_package_prefix
from diagnostic_msgs.msg import DiagnosticArray
from kl_anon_nodes.confinement import confine
from kl_anon_nodes.graph import FINISHED, NAMESPACE, STAGES, USER_ERROR
from rclpy.executors import SingleThreadedExecutor

DEADLINE = 300  # seconds; only a failure waits this long
PATIENT = {"drain_timeout": 120.0}
_domains = count(os.getpid())


class Ros:
    """A DDS domain of its own, with a node to look at it."""

    def __init__(self, logs, stand_in=False):
        self._stand_in = stand_in
        logs.mkdir()
        confine()
        # This process has several participants, which cannot share the id in a node's own profile.
        share = Path(get_package_prefix("kl_anon_nodes"), "share", "kl_anon_nodes")
        os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = str((share / "config" / "private.xml").resolve(strict=True))
        self._logs, self.domain = logs, 1 + next(_domains) % 100
        os.environ["ROS_LOG_DIR"] = str(logs)
        self.processes, self._clients = {}, {}
        self.context = rclpy.Context()
        rclpy.init(context=self.context, domain_id=self.domain)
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

    def start(self, *rows, **environment):
        for row in rows:
            command = [Path(get_package_prefix("kl_anon_nodes"), "lib", "kl_anon_nodes", row.executable)]
            if self._stand_in and row.executable in ("detector", "together"):
                command = [sys.executable, "-m", "tests.ros.stand_in", *command]
            command += [*row.arguments, "--ros-args", *row.ros_arguments]
            command += [] if row.arguments else ["-r", f"__node:={row.name}"]
            command += ["-r", f"__ns:=/{row.namespace.lstrip('/')}"] if row.namespace else []
            for name, value in row.parameters.items():
                command += ["-p", f"{name}:={json.dumps(value)}"]
            self.spawn(row.name, command, **environment)

    def spawn(self, name, command, **environment):
        environment = os.environ | {"ROS_DOMAIN_ID": str(self.domain)} | environment
        with (self._logs / f"{name}.txt").open("a") as log:
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log, env=environment)

    def drive(self, topic, messages, qos=10, period=0.1):
        """Publish as a driver does, for as long as the test lasts."""
        publisher, endless = self.node.create_publisher(type(messages[0]), topic, qos), cycle(messages)
        return self.node.create_timer(period, lambda: publisher.publish(next(endless)))

    def client(self, type, service):
        """Make it before the node starts: a server that has not yet discovered a client drops its answer."""
        if service not in self._clients:
            self._clients[service] = self.node.create_client(type, f"{NAMESPACE}/{service}")
        return self._clients[service]

    def call(self, type, service, **request):
        client = self.client(type, service)
        self.until(client.service_is_ready)
        answer = client.call_async(type.Request(**request))
        self.until(answer.done)
        return answer.result()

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
        self.node.create_subscription(type, absolute(topic), lambda message: heard.append(keep(message)), 100)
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
            own = [status for status in self.statuses[start:] if status.name == absolute(node)]
            return [status for status in own if status.level == level and text in status.message]

        self.until(matching)
        return matching()[0]

    def until_figure(self, node, name, least=1):
        """Wait until a value in a node's diagnostics has reached this."""
        self.until(lambda: self.figure(node, name) >= least)

    def figure(self, node, name):
        own = [status for status in self.statuses[:] if status.name == absolute(node)]
        return int(values_of(own[-1]).get(name, 0)) if own else 0

    def until_refused(self, name):
        """Its output, once it has ended for a mistake of the user's."""
        assert self.processes.pop(name).wait(DEADLINE) == USER_ERROR, self.logs()
        return (self._logs / f"{name}.txt").read_text()

    def until_exit(self):
        self.until(lambda: all(process.poll() in FINISHED for process in self.processes.values()))

    def interrupt(self):
        """Ctrl-C, which reaches every process at once."""
        for process in self.processes.values():
            process.send_signal(signal.SIGINT)
        self.until_exit()

    def logs(self):
        return "\n".join(f"--- {path.stem}\n{path.read_text()}" for path in sorted(self._logs.glob("*.txt")))


def absolute(name):
    return name if name.startswith("/") else f"{NAMESPACE}/{name}"


def values_of(status):
    return {pair.key: pair.value for pair in status.values}
