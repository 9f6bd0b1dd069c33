"""A scene whose head and plate have a colour each, a detector that finds those colours, and a leak search."""

import json
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from kl_anon_core import Pipeline, load_settings
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.store.ledger import Ledger
from tests.bags import building
from tests.media.scenes import carved_pictures, write_video

SIZE = (320, 240)
HEAD, PLATE = (60, 40, 92, 72), (180, 160, 244, 184)
COLOURS = {Label.HEAD: (255, 0, 255), Label.PLATE: (0, 255, 0), Label.VEHICLE: (0, 0, 255), Label.PERSON: (255, 0, 0)}
POISON = (0, 255, 255)  # the detector throws on a frame that shows it
OVERLOOKED = (255, 255, 0)  # a head that the detector does not find
# These heads are square, so a rounded mask needs this much to take in their corners.
PADDINGS = {"head_padding": 0.2, "plate_padding": (0.25, 0.15)}


def scene(shift=0, seed=0, head=COLOURS[Label.HEAD], plate=COLOURS[Label.PLATE], marks=()):
    """A grey street, panned `shift` pixels to the right. `marks` are further (colour, box)."""
    grey = np.random.default_rng(seed).integers(70, 190, (SIZE[1] // 8, SIZE[0] // 8), np.uint8)
    pixels = cv2.cvtColor(cv2.resize(grey, SIZE, interpolation=cv2.INTER_NEAREST), cv2.COLOR_GRAY2RGB)
    for colour, (left, top, right, bottom) in (*marks, (head, HEAD), (plate, PLATE)):
        if colour:
            pixels[top:bottom, left:right] = colour
            pixels[top + 4 : bottom - 4, left + 4 : right - 4][:, np.arange(right - left - 8) // 4 % 2 == 1] = 0
    return np.roll(pixels, shift, axis=1)


def poisoned(shift=0):
    return scene(shift, marks=[(POISON, (100, 100, 120, 120))])


def where(rgb, colour):
    return cv2.inRange(np.ascontiguousarray(rgb), np.subtract(colour, 45), np.add(colour, 45))


def shows(rgb, *colours):
    """Whether any of these colours is there, by default that of a head or plate."""
    return any(np.count_nonzero(where(rgb, one)) > 20 for one in colours or [*COLOURS.values()][:2])


class ColourDetector:
    models = ()

    def __init__(self, batch_size=1):
        self.batch_size = batch_size

    def detect(self, images):
        return [self.find(image) for image in images]

    def search(self, subjects):
        """As the finder is asked."""
        return self.detect([subject.image for subject in subjects])

    def find(self, image):
        if shows(image, POISON):
            raise RuntimeError("out of\nluck")
        found = []
        for label, colour in COLOURS.items():
            blobs = cv2.connectedComponentsWithStats(where(image, colour))[2][1:]
            boxes = [(x, y, x + width, y + height) for x, y, width, height, area in blobs if area > 20]
            found.append(Detections.of(boxes, 0.9, label, Origin.PART_FINDER))
        return Detections.join(*found)


def pipeline(detector=None, **values):
    settings = load_settings(device="cpu", **PADDINGS | values)
    return Pipeline(settings, Detect(settings, [detector or ColourDetector()]))


def write_stills(folder, pictures):
    """`pictures` is a list, or a mapping from file names."""
    named = pictures if isinstance(pictures, dict) else {f"{at}.png": one for at, one in enumerate(pictures)}
    for name, pixels in named.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(folder / name)
    return folder


def write_bag(path, cameras, compression=None):
    """A bag of 10 frames a second with an IMU and GNSS. A camera is a list of pictures or of files' contents."""
    channels = [building.imu(5), building.ros_channel("/fix", "sensor_msgs/msg/NavSatFix", [{"latitude": 3.1}] * 2)]
    for topic, pictures in cameras.items():
        files = [one if isinstance(one, bytes) else building.compress(one, quality=95) for one in pictures]
        channels.append(
            building.ros_channel(topic, building.COMPRESSED, [{"format": "jpeg", "data": f} for f in files])
        )
    building.write_bag(path, "mcap", channels, compression)
    return path


def write_recording(kind, folder, pictures):
    if kind == "video":
        return write_video(folder / "ride.mp4", times=range(len(pictures)), pixels=pictures.__getitem__, size=SIZE)
    return (
        write_bag(folder / "ride", {"/front": pictures}) if kind == "bag" else write_stills(folder / "ride", pictures)
    )


def pictures_in(*roots):
    """Every picture that can be got out of any file below these paths."""
    files = [path for root in roots for path in (root, *root.rglob("*")) if path.is_file() and path.stat().st_size]
    return [picture for file in files for picture in carved_pictures(file.read_bytes())]


def read(path):
    return np.asarray(Image.open(path).convert("RGB"))


def stills_in(out):
    """By their paths below the folder of their verdict."""
    files = [path for folder in ("high_confidence", "review_required") for path in (out / folder).rglob("*")]
    return {Path(*path.relative_to(out).parts[1:]).as_posix(): path for path in files if path.is_file()}


def report_in(out):
    return json.loads((out / "qc_summary_report.json").read_text())


def entries_in(out):
    [file] = (out / "ledger").glob("*.sqlite")
    with closing(Ledger(file)) as ledger:
        return list(ledger.entries())


def covered(masks, size=SIZE):
    mask = np.zeros(size[::-1], bool)
    for left, top, right, bottom in masks:
        mask[top:bottom, left:right] = True
    return mask
