"""Which nodes make up each graph. Launch files and tests both read this, so it needs nothing but Python."""

import json
import re
import signal
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

NAMESPACE = "/kl_anon"
USER_ERROR = 2  # the exit status for a fault that starting again would not mend
FINISHED = (0, -signal.SIGALRM)  # a node whose work is done ends itself by this signal if its libraries hang
STAGES = ("detector", "containment", "persistence", "blur", "auditor")

Parameters = Mapping[str, Any]


@dataclass(frozen=True)
class ProcessSpec:
    """One process."""

    executable: str
    name: str
    parameters: Parameters = field(default_factory=dict)
    arguments: tuple[str, ...] = ()
    respawn: bool = False
    namespace: str = ""  # in place of NAMESPACE
    ros_arguments: tuple[str, ...] = ()


def playback(bag: str, out: str, parameters: Parameters) -> list[ProcessSpec]:
    """Only the detector can start again without loss, as it holds no frame that the player does not."""
    shared = {**parameters, "live": False, "bag": bag, "out": out, "recorded": True}
    return [ProcessSpec(node, node, shared, respawn=node == "detector") for node in ("player", *STAGES, "recorder")]


def live(cameras: Mapping[str, str], parameters: Parameters) -> list[ProcessSpec]:
    """`cameras` gives the device, URL or file of each."""
    return _live("camera", "input", cameras, parameters)


def attach(cameras: Mapping[str, str], parameters: Parameters) -> list[ProcessSpec]:
    """`cameras` gives the image topic of each."""
    return _live("intake", "topic", cameras, parameters)


def together(rows: list[ProcessSpec]) -> list[ProcessSpec]:
    """The same graph in one process. The gateway keeps its own, as it alone may use the network."""
    inside = [asdict(row) for row in rows if row.executable != "gateway"]
    process = ProcessSpec(
        "together", "together", arguments=(json.dumps(inside),), respawn=all(row.respawn for row in rows)
    )
    return [process, *(row for row in rows if row.executable == "gateway")]


def gateway(cameras: Mapping[str, str], parameters: Parameters | None = None) -> ProcessSpec:
    return ProcessSpec("gateway", "gateway", {**(parameters or {}), "cameras": list(cameras)}, respawn=True)


def cameras_in(text: str) -> dict[str, str]:
    """One camera's input, or NAME=INPUT for each of several. An input may hold spaces and equals signs."""
    parts = re.split(r"(?:^|\s+)([A-Za-z]\w*)=", text if re.match(r"[A-Za-z]\w*=", text) else f"camera={text}")[1:]
    cameras = dict(zip(parts[::2], parts[1::2], strict=True))
    if 2 * len(cameras) < len(parts):
        raise ValueError("name each camera once")
    return cameras


def _live(executable: str, parameter: str, cameras: Mapping[str, str], parameters: Parameters) -> list[ProcessSpec]:
    shared = {**parameters, "cameras": list(cameras), "recorded": "out" in parameters}
    rows = [
        ProcessSpec(executable, f"{executable}_{camera}", shared | {"camera": camera, parameter: source}, respawn=True)
        for camera, source in cameras.items()
    ]
    stages = (*STAGES, "recorder") if shared["recorded"] else STAGES
    return rows + [ProcessSpec(stage, stage, shared, respawn=True) for stage in stages]
