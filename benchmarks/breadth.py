"""Prints one table of time and peak memory for each source, interface and task, at a usual length and ten times it.

python -m benchmarks.breadth CLIP CROWD --build     # only build the inputs, which are kept in --work
python -m benchmarks.breadth CLIP CROWD
python -m benchmarks.breadth CLIP CROWD --rows jpeg 4k inspect

CLIP is street video at 30 FPS, played forwards and backwards for length, and CROWD a photo, which is panned across. The
empty scene is the part of the clip above the street. Unless it says otherwise, a row is `kl-anon run --profile fast` on
an MCAP bag with an IMU and one 1080p JPEG camera. The row ros needs `tests/ros/setup`. Warm the model cache first.

Time is that of the whole command, but for the row python, which leaves out loading. Memory is the peak of the largest
process, or that of all processes together (their proportional set sizes, sampled) where that is more.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, Thread

import psutil

ROOT = Path(__file__).parents[1]
ROS = ROOT / ".venv-ros" / "ros.bash"
SAMPLE_SECONDS = 0.5


@dataclass(frozen=True)
class Source:
    kind: str = "jpeg"  # stills, video, or a bag of raw, jpeg or h264
    size: tuple[int, int] = (1920, 1080)
    cameras: int = 1
    scene: str = "street"  # or empty, crowd
    frames: int = 30  # of each camera

    @property
    def name(self) -> str:
        suffix = ".mp4" if self.kind == "video" else ""
        return f"{self.kind}_{self.size[1]}p_{self.scene}_{self.cameras}x{self.frames}{suffix}"


# Each row's title, task and source.
ROWS: dict[str, tuple[str, str, Source | None]] = {
    "help": ("`kl-anon --help`", "help", None),
    "stills": ("JPEG stills, half a second apart", "run", Source("stills", frames=10)),
    "video": ("H.264 video", "run", Source("video")),
    "raw": ("Raw bag", "run", Source("raw")),
    "h264": ("H.264 bag", "run", Source("h264")),
    "jpeg": ("JPEG bag", "run", Source()),
    "vga": ("JPEG bag, VGA", "run", Source(size=(640, 480))),
    "4k": ("JPEG bag, 4K", "run", Source(size=(3840, 2160), frames=20)),
    "six": ("JPEG bag, six cameras", "run", Source(cameras=6, frames=10)),
    "empty": ("JPEG bag, no people or vehicles", "run", Source(scene="empty")),
    "crowd": ("JPEG bag, dense crowd", "run", Source(scene="crowd", frames=15)),
    "python": ("Python, with a loaded pipeline", "python", Source()),
    "ros": ("ROS 2 playback, not thinned", "ros", Source()),
    "inspect": ("`kl-anon inspect`", "inspect", Source()),
    "report": ("Writing the reports again", "report", Source()),
    "render": ("Rendering again after a review", "render", Source()),
}
KL_ANON = [sys.executable, "-m", "kl_anon_core"]

PYTHON = """
import sys, time
from kl_anon_core import Pipeline, anonymise, load_settings

pipeline, start = Pipeline(load_settings(profile="fast")), time.perf_counter()
anonymise(*sys.argv[1:], pipeline)
print("seconds", time.perf_counter() - start)
"""
PLAYBACK = """
import pathlib, sys
from kl_anon_nodes import graph
from tests.ros.harness import Ros

with Ros(pathlib.Path(sys.argv[2] + " logs")) as ros:
    ros.start(*graph.playback(*sys.argv[1:], {"profile": "fast", "fps": 0.0}))
    ros.until_exit()
"""
DROP_A_FRAME = """
import pathlib, sys
from kl_anon_core.review.session import open_review

with open_review(pathlib.Path(sys.argv[1])) as session:
    session.drop(0, 0)
"""


def tree_bytes(root: psutil.Process) -> int:
    """Zero for a single process, whose peak the kernel gives exactly."""
    with suppress(psutil.Error):
        if children := root.children(recursive=True):
            return sum(process.memory_full_info().pss for process in (root, *children))
    return 0


def measure(*command: str | Path) -> tuple[float, float]:
    """Seconds, or those that the command prints, and peak megabytes."""
    samples, has_ended = [0], Event()

    def sample(root: psutil.Process) -> None:
        while not has_ended.wait(SAMPLE_SECONDS):
            samples.append(tree_bytes(root))

    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output) as process:
            Thread(target=sample, args=[psutil.Process(process.pid)], daemon=True).start()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        has_ended.set()
        output.seek(0)
        lines = output.read().splitlines()
    if status:
        raise ChildProcessError("\n".join(lines[-20:]))
    seconds = next((float(line.split()[1]) for line in lines if line.startswith("seconds ")), seconds)
    return seconds, max(usage.ru_maxrss * 1024, *samples) / 1e6


def do(task: str, source: Path, frames: int, outputs: Path) -> tuple[float, float]:
    """A run's output is kept in `outputs`, for the tasks that start from it."""
    out = outputs / f"{task if task in ('python', 'ros') else 'run'} {source.name}"
    if task == "inspect":
        return measure(*KL_ANON, "inspect", source)
    if task in ("report", "render"):
        if not out.exists():
            do("run", source, frames, outputs)
        copy = shutil.copytree(out, outputs / f"{task} {source.name}")
        if task == "render":
            measure(sys.executable, "-c", DROP_A_FRAME, copy)
        return measure(*KL_ANON, "review", copy, "--apply")
    commands = {
        "run": [*KL_ANON, "run", source, "-o", out, "--profile", "fast"],
        "python": [sys.executable, "-c", PYTHON, source, out],
        "ros": ["bash", "-c", '. "$0" && exec python -c "$@"', ROS, PLAYBACK, source, out],
    }
    shutil.rmtree(out, ignore_errors=True)
    result = measure(*commands[task])
    written = json.loads((out / "qc_summary_report.json").read_bytes())["counts"]["frames"]
    if written != frames:
        raise ChildProcessError(f"only {written} of {frames} frames were written")
    return result


def lengths(source: Source, scale: float) -> list[Source]:
    frames = max(1, round(source.frames * scale))
    return [replace(source, frames=frames), replace(source, frames=10 * frames)]


def build(source: Source, given: argparse.Namespace) -> None:
    from benchmarks import breadth_inputs

    breadth_inputs.build(source, given.clip, given.crowd, given.work / source.name)


def cells(task: str, source: Source, work: Path, outputs: Path) -> list[str]:
    frames = source.cameras * source.frames
    seconds, megabytes = do(task, work / source.name, frames, outputs)
    return [str(frames), f"{seconds:.1f}", f"{frames / seconds:.1f}", f"{megabytes:.0f}"]


def row(name: str, given: argparse.Namespace, outputs: Path) -> list[str]:
    title, task, source = ROWS[name]
    if not source:
        seconds, megabytes = measure(*KL_ANON, "--help")
        return [title, "", f"{seconds:.2f}", "", f"{megabytes:.0f}", *[""] * 4]
    return [title, *(cell for one in lengths(source, given.scale) for cell in cells(task, one, given.work, outputs))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clip", type=Path)
    parser.add_argument("crowd", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies every length")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "breadth"), help="for the inputs")
    parser.add_argument("--build", action="store_true", help="build the inputs, and stop")
    given = parser.parse_args()
    given.work = given.work.absolute()
    sources = [one for name in given.rows if (source := ROWS[name][2]) for one in lengths(source, given.scale)]
    # A child's peak memory starts from its parent's, so the inputs are built in another process.
    with ProcessPoolExecutor(1) as pool:
        for source in sources:
            if not (given.work / source.name).exists():
                pool.submit(build, source, given).result()
    if given.build:
        return 0
    print("| | Frames | Seconds | Frames/s | Peak MB | 10x: frames | Seconds | Frames/s | Peak MB |")
    print("|---" + "|--:" * 8 + "|", flush=True)
    status = 0
    given.work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=given.work) as outputs:
        for name in given.rows:
            try:
                print("|", " | ".join(row(name, given, Path(outputs))), "|", flush=True)
            except ChildProcessError as error:
                print(f"The row {name} failed:\n{error}", file=sys.stderr, flush=True)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
