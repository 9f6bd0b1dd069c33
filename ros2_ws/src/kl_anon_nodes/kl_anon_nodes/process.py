"""Runs an executable's node, or a whole graph, until the work is done."""

import faulthandler
import json
import signal
import sys
import traceback
from collections import defaultdict
from concurrent.futures import InvalidStateError
from contextlib import suppress
from importlib import import_module
from threading import Thread

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from rclpy.utilities import remove_ros_args

from kl_anon_core import KlAnonError
from kl_anon_nodes.component import Component
from kl_anon_nodes.confinement import confine
from kl_anon_nodes.graph import NAMESPACE, USER_ERROR, ProcessSpec
from kl_anon_nodes.local_links import LocalLink, LocalLinks
from kl_anon_nodes.options import LiveSourceOptions

_SENDING_NO_PICTURES = "detector", "containment", "persistence", "recorder"
_SECONDS_TO_EXIT = 20  # shorter ends a hung process sooner, but may cut a slow shutdown short


def main(executable: str) -> None:
    if executable == "together":
        rows = [ProcessSpec(**row) for row in json.loads(remove_ros_args(sys.argv)[1])]
    else:
        rows = [ProcessSpec(executable, executable)]
    if executable != "gateway":
        confine(sends_pictures=executable not in _SENDING_NO_PICTURES)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    status, nodes = 0, list[Component]()
    try:
        links = defaultdict[str, LocalLink](LocalLink) if executable == "together" else None
        nodes += (_create(row, links) for row in rows)
        _run(nodes)
    except KeyboardInterrupt:
        pass
    except KlAnonError as error:
        print(f"kl-anon: {error}", file=sys.stderr)
        status = USER_ERROR
    except Exception:
        traceback.print_exc()
        status = 1
    _exit(nodes, status)


def _exit(nodes: list[Component], status: int) -> None:
    """The work is over, so a library that hangs while it winds down must not keep the launch from ending."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # launch may send another
    if status:
        faulthandler.dump_traceback_later(_SECONDS_TO_EXIT, exit=True)
    else:
        signal.alarm(_SECONDS_TO_EXIT)
        for node in nodes:
            node.destroy_node()
    rclpy.shutdown()
    sys.exit(status)


def _create(row: ProcessSpec, links: LocalLinks | None) -> Component:
    overrides = [Parameter(name, value=value) for name, value in row.parameters.items()]
    node = getattr(import_module(f"kl_anon_nodes.nodes.{row.executable}"), f"{row.executable.title()}Node")
    return node(row.name, links, namespace=NAMESPACE, parameter_overrides=overrides)


def _run(nodes: list[Component]) -> None:
    def stop(*_: object) -> None:
        for node in nodes:
            node.stop()

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, stop)
    executor, outcomes = SingleThreadedExecutor(), [node.outcome for node in nodes]
    cameras = [node for node in nodes if isinstance(node.options, LiveSourceOptions)]
    for node in nodes:
        executor.add_node(node)
        node.outcome.add_done_callback(lambda _: executor.wake())
        Thread(target=_work, args=(node,), daemon=True).start()
    while not all(outcome.done() for outcome in outcomes):
        executor.spin_once()  # diagnostics end the wait every second, so that a signal is noticed
        has_failed = any(outcome.done() and outcome.exception() for outcome in outcomes)
        if has_failed or (cameras and all(camera.outcome.done() for camera in cameras)):
            stop()
    for outcome in outcomes:
        outcome.result()
    for node in nodes:
        node.deliver()


def _work(node: Component) -> None:
    with suppress(InvalidStateError):  # it was given up as hung
        try:
            node.run()
        except Exception as error:
            node.outcome.set_exception(error)
        else:
            node.outcome.set_result(None)
