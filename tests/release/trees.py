"""A curator's tree of recordings and side files, and what a release of it holds."""

import base64
import io
import subprocess
import zipfile

import numpy as np

from kl_anon_core.detections import Label
from tests.bags.building import compress
from tests.core.stand_ins import COLOURS, SIZE, scene, write_bag, write_stills
from tests.media.scenes import write_video

FRAMES = 10
CAR = COLOURS[Label.VEHICLE], (130, 60, 300, 220)
RAW = compress(scene())
POINTS = np.random.default_rng(0).normal(0, 20, (500, 4)).astype("<f4").tobytes()
SIDE_FILES = {
    "LICENSE": b"CC BY 4.0\n",
    "kitti/calib/000000.txt": b"P0: 7.215377e+02 0.000000e+00 6.095593e+02 0.000000e+00\n",
    "kitti/label_2/000000.txt": b"Car 0.00 0 -1.58 587.01 173.33 614.12 200.12 1.65 1.67 3.64 -0.65 1.71 46.70 -1.59\n",
    "kitti/velodyne/000000.bin": POINTS,
    "day1/ride/extrinsics.yaml": b"camera: [0.1, 0.0, 1.4]\n",
}


def zipped(data):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.jpg", data)
    return packed.getvalue()


DOUBTFUL = {
    "backup.zip": zipped(RAW),
    "kitti/labelme.json": b'{"imageData": "%b"}' % base64.b64encode(RAW),
    "day1/ride.gpx": b'<gpx><trkpt lat="3.139003" lon="101.686855"/></gpx>',
}


def write_files(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def write_tree(root):
    """The second KITTI photo has a car without a plate, which the audit flags."""
    (root / "day1").mkdir(parents=True)
    write_bag(root / "day1/ride", {"/front": [scene(2 * at) for at in range(FRAMES)]})
    write_video(root / "day1/dash.mp4", times=range(FRAMES), pixels=lambda at: scene(2 * at, 1), size=SIZE)
    photos = {"000000.png": scene(seed=2), "000001.png": scene(seed=3, plate=None, marks=[CAR])}
    write_stills(root / "kitti/image_2", photos)
    write_files(root, SIDE_FILES | DOUBTFUL)
    return root


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_whole(folder):
    """By the usual tool, which must know every file."""
    checked = subprocess.run(["sha256sum", "--strict", "-c", "SHA256SUMS"], cwd=folder, capture_output=True, check=True)
    return checked.stdout.count(b": OK\n") == len(files_of(folder)) - 1
