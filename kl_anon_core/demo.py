"""Makes a short sample bag, and anonymises it: `python -m kl_anon_core.demo FOLDER`.

The scene is put together from NASA's public-domain portrait of Eileen Collins and the motorcycle of the Middlebury
stereo data (Scharstein et al. 2014), whose makers allow its use and publication. The plates are drawn.
"""

import shutil
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from kl_anon_core.frames import Rgb
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.run.running import anonymise
from kl_anon_core.settings import load_settings
from kl_anon_core.training.drawn_plates import draw_plate

SIZE = (960, 540)
_PAN = 12  # pixels a frame
_FACE, _PLATES = (178, 66, 274, 176), ((590, 218, 686, 274), (880, 372, 1000, 402))
_STEP_NS, _START_NS = 100_000_000, 1_700_000_000_000_000_000


def sample_frames(count: int = 12) -> list[Rgb]:
    """A camera swaying over the scene. `sample_parts` says where its face and plates are."""
    scene = cv2.imread(str(Path(__file__).with_suffix(".jpg")), cv2.IMREAD_COLOR_RGB)
    for (left, top, right, bottom), rows in zip(_PLATES, (["WXY", "2026"], ["KL 4821"]), strict=True):
        scene[top:bottom, left:right] = draw_plate(rows, (right - left, bottom - top))
    return [scene[:, _left(index) : _left(index) + SIZE[0]].copy() for index in range(count)]


def sample_parts(index: int) -> np.ndarray:
    """The boxes of the face and the two plates in a sample frame."""
    return np.array([_FACE, *_PLATES]) - [_left(index), 0, _left(index), 0]


def _left(index: int) -> int:
    return 50 + _PAN * min(index % 20, 20 - index % 20)


def write_sample_bag(path: Path, count: int = 12) -> None:
    """A ROS 2 bag with a JPEG camera and a second topic."""
    store = get_typestore(Stores.ROS2_JAZZY)
    image, heat = "sensor_msgs/msg/CompressedImage", "sensor_msgs/msg/Temperature"
    with Writer(path, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        camera = writer.add_connection("/camera/image/compressed", image, typestore=store)
        thermometer = writer.add_connection("/temperature", heat, typestore=store)
        for index, frame in enumerate(sample_frames(count)):
            now = _START_NS + index * _STEP_NS
            header = store.types["std_msgs/msg/Header"](
                store.types["builtin_interfaces/msg/Time"](*divmod(now, 10**9)), "camera"
            )
            jpeg = cv2.imencode(".jpg", cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))[1].ravel()
            writer.write(camera, now, store.serialize_cdr(store.types[image](header, "jpeg", jpeg), image))
            writer.write(thermometer, now, store.serialize_cdr(store.types[heat](header, 31.5, 0.1), heat))


def main(folder: Path) -> None:
    bag, out, picture = folder / "sample_bag", folder / "anonymised", folder / "before_and_after.png"
    for earlier in bag, out:
        shutil.rmtree(earlier, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    write_sample_bag(bag)
    print(f"Anonymising as `kl-anon run {bag} -o {out}` does", flush=True)
    pipeline, start = Pipeline(load_settings()), time.monotonic()
    counts = anonymise(bag, out, pipeline)["counts"]
    rate = counts["frames"] / (time.monotonic() - start)
    print(f"Drew {counts['masks']} masks on {counts['frames']} frames, at {rate:.1f} frames/s with the model loaded.")
    firsts = [
        next(open_recording(path, load_settings(device="cpu")).frames(Account())) for path in (bag, out / bag.name)
    ]
    cv2.imwrite(str(picture), cv2.cvtColor(np.hstack([frame.picture.rgb() for frame in firsts]), cv2.COLOR_RGB2BGR))
    print(f"Look at {picture}, and open {out / 'report.html'}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "demo"))
