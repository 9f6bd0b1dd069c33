"""Measures the live ROS 2 graph: drops, latency from capture to the output topic, processor time and memory.

tests/ros/setup .venv/bin/python && . .venv-ros/ros.bash
python -m benchmarks.live CLIP... --seconds 600 --record                # 2 FPS, with the default look-ahead
python -m benchmarks.live CLIP --rate 30 --width 1280 --look-ahead 0
python -m benchmarks.live CLIP --cameras 2 --look-ahead 0 --highest     # the highest rate that drops at most 1%
python -m benchmarks.live BAG --copy FOLDER                             # what live mode makes of every frame

The clips are thinned to the rate and stored as Motion JPEG, which is what a USB camera delivers. Each camera node plays
that in a loop. Latency ends when this process has received the anonymised image, and a frame that was due and never
came counts as dropped. Each run ends with a line of JSON.

--copy feeds a bag's image topics to the live graph as cameras, on simulated time and one frame at a time.
It writes the results under the input's topics and times, so that they can be scored as those of `kl-anon run` are.
"""

import argparse
import json
import struct
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from threading import Semaphore

import av
import numpy as np
import psutil
from diagnostic_msgs.msg import DiagnosticStatus
from kl_anon_nodes import graph
from kl_anon_nodes.pictures import header_at
from rclpy.qos import DurabilityPolicy, QoSProfile
from rosbags.highlevel import AnyReader
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray

from kl_anon_core.nodes import Thinner
from tests.ros.harness import DEADLINE, PATIENT, Ros, values_of

WARM_UP = 0.2  # the share of a run that the memory trend leaves out
PRECISION = 0.05  # of the highest rate
MAX_DROPPED = 0.01  # the share with which a rate still counts as sustained
CLOCK_LEAD = 0.05  # seconds by which a frame's time is published ahead of the frame
STAMP = struct.Struct("<4xiI")  # at the start of a serialised Image
IMAGE = "sensor_msgs/msg/Image"


def write_clip(clips: list[Path], rate: float, width: int | None, path: Path) -> tuple[int, int]:
    """Gives its size, whose shape is the first clip's."""
    with av.open(path, "w") as target:
        stream, number = target.add_stream("mjpeg", Fraction(rate).limit_denominator(100)), 0
        encoder = stream.codec_context
        encoder.pix_fmt, encoder.options = "yuvj420p", {"qmin": "3", "qmax": "3"}
        for clip in clips:
            thinner = Thinner(rate)
            with av.open(clip) as source:
                for frame in source.decode(video=0):
                    if thinner.keeps(int(frame.time * 1e9)):
                        if not number:
                            encoder.width = width or frame.width
                            encoder.height = round(encoder.width * frame.height / frame.width / 2) * 2
                        frame.pts, frame.time_base, number = number, 1 / encoder.framerate, number + 1
                        target.mux(stream.encode(frame))
        target.mux(stream.encode(None))
        return encoder.width, encoder.height


def listen(ros: Ros, camera: str) -> list[tuple[float, float]]:
    """When each image was captured, and when it came. Reading no more than its stamp leaves the cores to the graph."""
    times: list[tuple[float, float]] = []

    def take(payload: bytes) -> None:
        seconds, nanoseconds = STAMP.unpack_from(payload)
        times.append((seconds + nanoseconds / 1e9, time.time()))

    ros.node.create_subscription(Image, f"{graph.NAMESPACE}/{camera}/image", take, 100, raw=True)
    return times


def settings_of(arguments: argparse.Namespace) -> dict:
    look_ahead = {} if arguments.look_ahead is None else {"look_ahead": arguments.look_ahead}
    return {"profile": "fast", "device": "cpu", "fps": 0.0} | look_ahead


def measure(arguments: argparse.Namespace, rate: float) -> dict:
    with tempfile.TemporaryDirectory() as name, Ros(Path(name, "logs")) as ros:
        clip = Path(name, "clip.avi")
        size = write_clip(arguments.clips, rate, arguments.width, clip)
        parameters = settings_of(arguments) | {"loop": True}
        parameters |= {"out": str(Path(name, "rides")), "jpeg": True} if arguments.record else {}
        cameras = {f"camera{number}": str(clip) for number in range(arguments.cameras)}
        rows, heard = graph.live(cameras, parameters), [listen(ros, camera) for camera in cameras]
        ros.start(*(graph.together(rows) if arguments.one_process else rows))
        ros.until(lambda: all(heard))

        processes = {name: psutil.Process(process.pid) for name, process in ros.processes.items()}
        start, before, memory = time.time(), [*map(cpu_seconds, processes.values())], []
        while (elapsed := time.time() - start) < arguments.seconds:
            memory.append((elapsed / 60, sum(map(own_megabytes, processes.values()))))
            time.sleep(min(5, arguments.seconds / 10))
        cores = (np.array([*map(cpu_seconds, processes.values())]) - before) / elapsed
        megabytes_by_node = {name: round(own_megabytes(process)) for name, process in processes.items()}
        ros.until(lambda: all(times[-1][0] > start + elapsed for times in heard))
        dropped = {status.name: int(values_of(status)["dropped"]) for status in ros.statuses}
        ros.interrupt()

    latencies = [came - captured for times in heard for captured, came in times if 0 <= captured - start < elapsed]
    due = int(elapsed * rate) * len(cameras)
    minutes, megabytes = np.transpose(memory[int(len(memory) * WARM_UP) :])
    return {
        "size": size,
        "rate": rate,
        "cameras": len(cameras),
        "look_ahead": arguments.look_ahead,
        "seconds": round(elapsed),
        "frames_due": due,
        "frames_received": len(latencies),
        "dropped_share": round(max(1 - len(latencies) / due, 0), 4),
        "dropped_by_node": {name: count for name, count in dropped.items() if count},
        **{f"latency_p{share}_s": round(float(np.percentile(latencies, share)), 3) for share in (50, 95, 100)},
        "cores_busy": round(cores.sum(), 3),
        "cores_by_node": dict(zip(processes, cores.round(3).tolist(), strict=True)),
        "memory_mb": {"first": round(megabytes[0]), "last": round(megabytes[-1]), "peak": round(megabytes.max())},
        "memory_trend_mb_a_minute": round(np.polyfit(minutes, megabytes, 1)[0], 1),
        "memory_mb_by_node": megabytes_by_node,
    }


def copy(bag: Path, folder: Path, settings: dict) -> dict:
    with tempfile.TemporaryDirectory() as name, Ros(Path(name, "logs")) as ros:
        fed = feed(ros, bag, settings | {"out": str(Path(name, "rides"))})
        [ride] = Path(name).glob("rides/*/bag")
        folder.mkdir(parents=True, exist_ok=True)
        store = get_typestore(Stores.ROS2_JAZZY)
        with AnyReader([ride]) as result, Writer(folder / "bag", version=8, storage_plugin=StoragePlugin.MCAP) as out:
            links = {own: out.add_connection(topic, IMAGE, typestore=store) for own, (topic, _) in fed.items()}
            written: dict[str, list[int]] = {own: [] for own in fed}
            for link, log_ns, payload in result.messages():
                out.write(links[link.topic], log_ns, payload)
                written[link.topic].append(log_ns)
    if faulty := [topic for own, (topic, times) in fed.items() if written[own] != times]:
        raise SystemExit(f"frames are missing or out of time in {', '.join(faulty)}")
    return {"cameras": len(fed), "frames": sum(map(len, written.values()))}


def feed(ros: Ros, bag: Path, parameters: dict) -> dict[str, tuple[str, list[int]]]:
    """Each frame follows once the last has been detected. Gives each output topic's input topic and times."""
    with AnyReader([bag]) as reader:
        links = [link for link in reader.connections if link.msgtype == IMAGE]
        cameras = {topic: f"camera{number}" for number, topic in enumerate({link.topic: None for link in links})}
        if not cameras:
            raise SystemExit(f"{bag} has no topic of {IMAGE}")
        clock = ros.node.create_publisher(Clock, "/clock", 1)
        drivers = {topic: ros.node.create_publisher(Image, f"/{camera}/raw", 1) for topic, camera in cameras.items()}
        parameters |= PATIENT | {"use_sim_time": True, "max_in_flight": 100, "stall_timeout": DEADLINE}
        detected, latched = Semaphore(0), QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        for camera in cameras.values():  # latched, as each of these topics is opened with its first message
            topic = f"{graph.NAMESPACE}/{camera}/detections/detected"
            parameters[f"qos_overrides.{topic}.publisher.durability"] = "transient_local"
            ros.node.create_subscription(Detection2DArray, topic, lambda _: detected.release(), latched, raw=True)
        ros.start(*graph.together(graph.attach({one: f"/{one}/raw" for one in cameras.values()}, parameters)))
        starter = ros.node.create_timer(0.2, lambda: clock.publish(Clock(clock=header_at(1, "").stamp)))
        ros.until(lambda: all(driver.get_subscription_count() for driver in drivers.values()))
        for camera in cameras.values():
            ros.until_status(f"intake_{camera}", DiagnosticStatus.OK)
        starter.cancel()

        times: dict[str, list[int]] = {topic: [] for topic in cameras}
        for link, log_ns, payload in reader.messages(links):
            clock.publish(Clock(clock=header_at(log_ns, "").stamp))
            time.sleep(CLOCK_LEAD)
            drivers[link.topic].publish(bytes(payload))
            times[link.topic].append(log_ns)
            ros.until(lambda: detected.acquire(timeout=1))
    ros.interrupt()
    return {f"{graph.NAMESPACE}/{camera}/image": (topic, times[topic]) for topic, camera in cameras.items()}


def own_megabytes(process: psutil.Process) -> float:
    """Without libraries and shared memory, whose share changes with whatever else runs on the machine."""
    memory = process.memory_info()
    return (memory.rss - memory.shared) / 1e6


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clips", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="the length of each run")
    parser.add_argument("--rate", type=float, default=2, help="frames a second")
    parser.add_argument("--width", type=int, help="pixels; the first clip's if not given")
    parser.add_argument("--cameras", type=int, default=1)
    parser.add_argument("--look-ahead", type=float, help="seconds; the nodes' default if not given")
    parser.add_argument("--record", action="store_true", help="also record, as JPEG")
    parser.add_argument("--one-process", action="store_true")
    parser.add_argument("--highest", action="store_true", help="search from --rate for the highest sustained rate")
    parser.add_argument("--copy", type=Path, metavar="FOLDER", help="write every frame of a bag as live mode gives it")
    arguments = parser.parse_args()
    if arguments.copy:
        if len(arguments.clips) > 1:
            parser.error("--copy takes one bag")
        print(json.dumps(copy(arguments.clips[0], arguments.copy, settings_of(arguments))))
        return
    sustained, failed, rate = 0.0, None, arguments.rate
    while True:
        result = measure(arguments, rate)
        print(json.dumps(result), flush=True)
        if not arguments.highest:
            return
        sustained, failed = (sustained, rate) if result["dropped_share"] > MAX_DROPPED else (rate, failed)
        if failed is not None and failed - sustained <= PRECISION * max(failed, 2):
            print(json.dumps({"highest_rate": round(sustained, 2)}))
            return
        rate = 1.5 * rate if failed is None else (sustained + failed) / 2


if __name__ == "__main__":
    main()
