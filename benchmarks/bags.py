"""Measures how fast topics without pictures are copied, against rosbags-convert, and peak memory against bag size.

python benchmarks/bags.py copy       # each storage format, small and large messages
python benchmarks/bags.py memory     # 0.5 GB against 5 GB; needs 11 GB of disk

Every run is a process of its own, timed with its imports. Ours includes reading the output back. No model is loaded:
each frame gets a fixed mask.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

STORAGES = ("mcap", "sqlite3", "ros1")
COMPRESSED = ("mcap+zstd", "ros1+lz4")
IMU, CLOUD, IMAGE = "sensor_msgs/msg/Imu", "sensor_msgs/msg/PointCloud2", "sensor_msgs/msg/Image"
# The messages of each tenth of a second.
MIXES = {"imu": {IMU: 100}, "lidar": {CLOUD: 1}, "lidar and imu": {CLOUD: 1, IMU: 100}}
DRIVE = {IMAGE: 1, CLOUD: 1, IMU: 100}

OURS = """
import pathlib, sys, numpy
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.recording import Account
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import render

bag, folder = Bag(pathlib.Path(sys.argv[1]), Settings()), pathlib.Path(sys.argv[2])
for frame in bag.frames(Account()):
    frame.picture.rgb()
folder.mkdir()
bag.rewrite(folder, lambda frame: render(frame, numpy.array([[100, 100, 300, 300]]), "smooth"))
"""


def serialised(is_ros1: bool) -> Iterator[tuple[str, bytes]]:
    store = get_typestore(Stores.ROS2_JAZZY)
    types, random = store.types, np.random.default_rng(0)
    header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](1, 2), "base")
    vector, spread = types["geometry_msgs/msg/Vector3"](*random.random(3)), random.random(9)
    points = random.normal(size=1 << 18).astype(np.float32).view(np.uint8)
    pixels = random.integers(0, 255, 720 * 1280 * 3, np.uint8)
    fields = {
        IMU: (types["geometry_msgs/msg/Quaternion"](0, 0, 0, 1), spread, vector, spread, vector, spread),
        CLOUD: (1, len(points) // 16, [], False, 16, len(points), points, True),
        IMAGE: (720, 1280, "rgb8", 0, 1280 * 3, pixels),
    }
    for type, values in fields.items():
        data = store.serialize_cdr(types[type](header, *values), type)
        yield type, bytes(store.cdr_to_ros1(data, type) if is_ros1 else data)


def build(folder: Path, storage: str, mix: dict[str, int], size: float) -> Path:
    storage, _, compression = storage.partition("+")
    is_ros1 = storage == "ros1"
    path = folder / ("in.bag" if is_ros1 else "in")
    payloads, store = dict(serialised(is_ros1)), get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_JAZZY)
    plugin = None if is_ros1 else rosbag2.StoragePlugin[storage.upper()]
    writer = rosbag1.Writer(path) if is_ros1 else rosbag2.Writer(path, version=8, storage_plugin=plugin)
    if compression and is_ros1:
        writer.set_compression(writer.CompressionFormat.LZ4)
    elif compression:
        writer.set_compression(rosbag2.CompressionMode.STORAGE, rosbag2.CompressionFormat.ZSTD)
    with writer:
        topics = {type: writer.add_connection(f"/{type.split('/')[-1]}", type, typestore=store) for type in mix}
        for tenth in range(int(size / sum(count * len(payloads[type]) for type, count in mix.items()))):
            for number, type in enumerate(type for type, count in mix.items() for _ in range(count)):
                writer.write(topics[type], 10**18 + tenth * 10**8 + number, payloads[type])
    return path


def measure(folder: Path, *arguments: str | Path) -> tuple[float, float]:
    """Seconds and peak resident megabytes of a Python process that writes into `folder`."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{arguments[-1]} failed")
    shutil.rmtree(folder)
    return seconds, usage.ru_maxrss / 1024


def copy(scratch: Path, storages: Sequence[str], gigabytes: float, repeats: int) -> None:
    print("| Storage | Topics | Size | kl-anon | rosbags-convert | Ratio |\n|---|---|---|---|---|---|")
    for storage in storages:
        for name, mix in MIXES.items():
            size = gigabytes / (1 if CLOUD in mix else 10)
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                source, out = build(Path(folder), storage, mix, size * 1e9), Path(folder, "out")
                convert = ["-m", "rosbags.convert", "--src", source, "--dst", out / source.name]
                convert += [] if storage.startswith("ros1") else ["--dst-storage", storage.partition("+")[0]]
                convert += ["--compress", storage.partition("+")[2]] if "+" in storage else []
                convert += ["--compress-mode", "storage"] if storage == "mcap+zstd" else []
                ours, theirs = [], []
                for _ in range(repeats):
                    ours.append(measure(out, "-c", OURS, source, out)[0])
                    out.mkdir()
                    theirs.append(measure(out, *convert)[0])
            times = f"{min(ours):.2f} s | {min(theirs):.2f} s | {min(ours) / min(theirs):.2f}"
            print(f"| {storage} | {name} | {size:g} GB | {times} |", flush=True)


def memory(scratch: Path, storages: Sequence[str], gigabytes: float) -> None:
    print(f"| Storage | {gigabytes / 10:g} GB | {gigabytes:g} GB | Ratio |\n|---|---|---|---|")
    for storage in storages:
        peaks = []
        for size in (gigabytes / 10, gigabytes):
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                # A child's peak starts from its parent's, so the bag is built in another process.
                with ProcessPoolExecutor(1) as pool:
                    source = pool.submit(build, Path(folder), storage, DRIVE, size * 1e9).result()
                peaks.append(measure(Path(folder, "out"), "-c", OURS, source, Path(folder, "out"))[1])
        print(f"| {storage} | {peaks[0]:.0f} MB | {peaks[1]:.0f} MB | {peaks[1] / peaks[0]:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("copy", "memory"))
    parser.add_argument("--storage", nargs="+", choices=STORAGES + COMPRESSED)
    parser.add_argument("--gigabytes", type=float, help="of the largest bag; 2 for copy and 5 for memory if unset")
    parser.add_argument("--repeats", type=int, default=3, help="of each copy; the quickest counts")
    parser.add_argument("--scratch", type=Path, default=Path(tempfile.gettempdir()))
    given = parser.parse_args()
    if given.what == "copy":
        copy(given.scratch, given.storage or STORAGES + COMPRESSED, given.gigabytes or 2, given.repeats)
    else:
        memory(given.scratch, given.storage or STORAGES, given.gigabytes or 5)
