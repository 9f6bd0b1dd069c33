"""A drawn square that two people cross, with findings and flags that a test dictates."""

from functools import cache

import cv2
import numpy as np

from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import NONE, Detections, Findings, Label, Origin, Verdict
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.run import anonymise
from kl_anon_core.settings import load_settings
from tests.bags import building as b
from tests.review.street import HEIGHT, TOPIC, WIDTH, Colours, part

COUNT = 30
PILLAR = (150, 0, 200, HEIGHT)
BEHIND = range(13, 19)  # the frames in which the pillar hides all of the walker's head
POSTER = (300, 150, 330, 180)


def walker(index):
    return 70 + 6 * index + 2, 60, 90 + 6 * index + 2, 84


def neighbour(index):
    """He looks the same, and stays beside the pillar."""
    return 124, 90, 144, 114


@cache
def picture(index):
    random = np.random.default_rng(2)
    rgb = np.dstack([cv2.resize(random.integers(70, 170, (27, 48), np.uint8), (WIDTH, HEIGHT))] * 3)
    face = cv2.resize(random.integers(0, 2, (6, 5), np.uint8) * 200, (20, 24), interpolation=cv2.INTER_NEAREST)
    for box in walker(index), neighbour(index):
        part(rgb, box)[:] = face[..., None] + np.array([55, 20, 0], np.uint8)
    part(rgb, PILLAR)[:] = 40, 60, 90
    part(rgb, POSTER)[:] = np.indices((30, 30))[0, ..., None] // 3 % 2 * 255
    return rgb


def shows(rgb, index, box):
    """Whether any quarter of a box still has its pattern. The pillar has none."""
    seen, original = (part(image, box)[..., 1].astype(float) for image in (rgb, picture(index)))
    quarters = zip(np.array_split(seen, 4, axis=1), np.array_split(original, 4, axis=1), strict=True)
    return any(np.abs(one - other).mean() < 0.3 * other.std() and other.std() > 50 for one, other in quarters)


def head(box, track=NONE, score=0.9, rejected=False):
    return Detections.of(box, score, Label.HEAD, Origin.PART_FINDER, rejected, track)


def weak_sightings(index):
    """The walker has a new track after the pillar."""
    seen = [head(neighbour(index), 2, 0.1, True)]
    if walker(index)[2] <= PILLAR[0] or walker(index)[0] >= PILLAR[2]:
        seen.append(head(walker(index), 1 if index < BEHIND[0] else 3, 0.15, True))
    return seen


def run(folder, found=lambda _: [], flags=lambda _: [], count=COUNT, photos=False):
    """Gives the output of the bag `drive`, or of as many photos."""

    class Dictated(Pipeline):
        def find(self, frames, on_failure, journal=None):
            return (Findings(one.id, one.picture.size, Detections.join(*found(one.id.index))) for one in frames)

        def hide(self, frame, findings):
            return super().hide(frame, findings)[0], Verdict(frame.id, tuple(flags(frame.id.index)))

    source = folder / "drive"
    if photos:
        source.mkdir()
        for index in range(count):
            (source / f"p{index}.png").write_bytes(b.compress(picture(index), "png"))
    else:
        values = [b.jpeg_fields(picture(index)) for index in range(count)]
        b.write_bag(source, "mcap", [b.ros_channel(TOPIC, b.COMPRESSED, values)])
    settings = load_settings(profile="fast", device="cpu", head_padding=0.3, sequence="no" if photos else "auto")
    anonymise(source, folder / "out", Dictated(settings, Detect(settings, [Colours()])))
    return folder / "out"
