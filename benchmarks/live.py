"""Measures the live ROS 2 graph: drops, latency from capture to the output topic, and memory.

tests/ros/setup .venv/bin/python && . .venv-ros/ros.bash
python -m benchmarks.live CLIP... --seconds 600           # 2 FPS, with the default look-ahead
python -m benchmarks.live CLIP... --look-ahead 0
python -m benchmarks.live CLIP... --seconds 60 --highest  # the highest rate without a drop

The clips are thinned to the rate and stored as Motion JPEG, which is what a USB camera delivers. The camera node plays
that in a loop, and the recorder writes JPEG. Latency ends when this process has received the anonymised image.
"""

import argparse
import json
import tempfile
import time
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import psutil
from kl_anon_nodes import graph
from sensor_msgs.msg import Image

from kl_anon_core.nodes import Drop, Thinner
from tests.ros.harness import Ros
from tests.ros.outputs import report_of

WARM_UP = 0.2  # the share of a run that the memory trend leaves out
PRECISION = 0.25  # frames a second


def write_clip(clips: list[Path], rate: float, path: Path) -> tuple[int, int]:
    """Gives its size, which is the first clip's."""
    with av.open(path, "w") as target:
        stream, number = target.add_stream("mjpeg", Fraction(rate).limit_denominator(100)), 0
        stream.pix_fmt, stream.options = "yuvj420p", {"qmin": "3", "qmax": "3"}
        for clip in clips:
            thinner = Thinner(rate)
            with av.open(clip) as source:
                for frame in source.decode(video=0):
                    if thinner.keeps(int(frame.time * 1e9)):
                        if not number:
                            stream.width, stream.height = frame.width, frame.height
                        frame.pts, frame.time_base, number = number, 1 / stream.codec_context.framerate, number + 1
                        target.mux(stream.encode(frame))
        target.mux(stream.encode(None))
        return stream.width, stream.height


def age(image: Image) -> float:
    return time.time() - image.header.stamp.sec - image.header.stamp.nanosec / 1e9


def measure(arguments: argparse.Namespace, rate: float) -> dict:
    with tempfile.TemporaryDirectory() as name, Ros(Path(name, "logs")) as ros:
        clip, out = Path(name, "clip.avi"), Path(name, "rides")
        size = write_clip(arguments.clips, rate, clip)
        parameters = {"profile": "fast", "device": "cpu", "fps": rate, "loop": True, "out": str(out), "jpeg": True}
        parameters |= {} if arguments.look_ahead is None else {"look_ahead": arguments.look_ahead}
        rows = graph.live({"camera": str(clip)}, parameters)
        latencies = ros.listen(Image, "camera/image", age)
        ros.start(*(graph.together(rows) if arguments.one_process else rows))
        ros.until_more(latencies, 1)
        processes = [psutil.Process(process.pid) for process in ros.processes.values()]
        start, cpu_before, memory = time.monotonic(), cpu_seconds(processes), []
        while (elapsed := time.monotonic() - start) < arguments.seconds:
            memory.append((elapsed / 60, *map(own_megabytes, processes)))
            time.sleep(min(5, arguments.seconds / 10))
        cores = (cpu_seconds(processes) - cpu_before) / elapsed
        ros.interrupt()
        [audit] = report_of(next(out.iterdir()))["recordings"]
    tally = audit["streams"]["/kl_anon/camera/image/compressed"]
    minutes, *by_node = np.transpose(memory[int(len(memory) * WARM_UP) :])
    megabytes = np.sum(by_node, axis=0)
    return {
        "size": size,
        "rate": rate,
        "look_ahead": audit["settings"]["look_ahead"],
        "seconds": round(elapsed),
        "frames_recorded": tally["written"],
        "frames_received": len(latencies),
        "dropped": sum(
            count for reason, count in tally["left_out"].items() if reason not in (Drop.THINNING, Drop.TOO_EARLY)
        ),
        "left_out": tally["left_out"],
        "latency_s": {f"p{share}": round(float(np.percentile(latencies, share)), 2) for share in (50, 95, 99, 100)},
        "memory_mb": {"first": round(megabytes[0]), "last": round(megabytes[-1]), "peak": round(megabytes.max())},
        "memory_trend_mb_a_minute": round(np.polyfit(minutes, megabytes, 1)[0], 1),
        "memory_mb_first_median_last": {
            name: [round(series[0]), round(np.median(series)), round(series[-1])]
            for name, series in zip(ros.processes, by_node, strict=True)
        },
        "cores_busy": round(cores, 2),
    }


def own_megabytes(process: psutil.Process) -> float:
    """Without libraries and shared memory, whose share changes with whatever else runs on the machine."""
    memory = process.memory_info()
    return (memory.rss - memory.shared) / 1e6


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clips", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="the length of each run")
    parser.add_argument("--rate", type=float, default=2, help="frames a second")
    parser.add_argument("--look-ahead", type=float, help="seconds; the nodes' default if not given")
    parser.add_argument("--one-process", action="store_true")
    parser.add_argument("--highest", action="store_true", help="search from --rate for the highest rate without a drop")
    arguments = parser.parse_args()
    sustained, failed, rate = 0.0, None, arguments.rate
    while True:
        result = measure(arguments, rate)
        print(json.dumps(result), flush=True)
        if not arguments.highest:
            return
        sustained, failed = (sustained, rate) if result["dropped"] else (rate, failed)
        if failed is not None and failed - sustained <= PRECISION:
            print(f"Highest rate without a drop: {sustained:g} frames a second")
            return
        rate = 1.5 * rate if failed is None else (sustained + failed) / 2


if __name__ == "__main__":
    main()
