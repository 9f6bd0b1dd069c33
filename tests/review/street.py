"""A drawn street, and a pipeline that misses its plate and takes its sign for a head."""

import json
from functools import cache

import cv2
import numpy as np

from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Flag, Label, Origin, Verdict
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.models import ModelInfo
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.report.verdict import verdict_of
from kl_anon_core.run import anonymise
from kl_anon_core.settings import load_settings
from tests.bags import building as b
from tests.media.scenes import write_video

WIDTH, HEIGHT, COUNT = 384, 216, 16
SIGN = (330, 16, 358, 44)
PEAK = 9  # the frame in which the car's flag is riskiest
TOPIC = "/camera"


def car(index):
    """It comes nearer."""
    left, top, scale = 20 + 9 * index, 70 + index, 1 + 0.03 * index
    return tuple(round(edge) for edge in (left, top, left + 110 * scale, top + 76 * scale))


def plate(index):
    left, top, right, bottom = car(index)
    width, height = right - left, bottom - top
    return tuple(map(round, (left + 0.3 * width, top + 0.55 * height, left + 0.7 * width, top + 0.8 * height)))


def part(rgb, box):
    return rgb[box[1] : box[3], box[0] : box[2]]


@cache
def picture(index):
    random = np.random.default_rng(1)
    grey = cv2.resize(random.integers(70, 170, (27, 48), np.uint8), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    rgb = np.dstack([grey] * 3)
    part(rgb, car(index))[:] = 20, 40, 220
    marks = part(rgb, plate(index))
    pattern = random.integers(0, 2, (4, 9), np.uint8) * 255
    marks[:] = cv2.resize(pattern, marks.shape[1::-1], interpolation=cv2.INTER_NEAREST)[..., None]
    part(rgb, SIGN)[:] = 230, 20, 20
    part(rgb, SIGN)[8:20, 4:24] = 255
    return rgb


def shows(rgb, index, box):
    """Whether any quarter of a box still has its pattern."""
    seen, original = (part(image, box)[..., 1].astype(float) for image in (rgb, picture(index)))
    quarters = zip(np.array_split(seen, 4, axis=1), np.array_split(original, 4, axis=1), strict=True)
    return any(one.std() > 0.4 * other.std() > 0 for one, other in quarters)


class Colours:
    """Blue is a vehicle, and red a head."""

    batch_size = 1
    models = [ModelInfo("context", "/home/ada/models/colours", "ab" * 32)]  # noqa: RUF012

    def detect(self, images):
        return [Detections.join(self._find(rgb, 2, Label.VEHICLE), self._find(rgb, 0, Label.HEAD)) for rgb in images]

    def _find(self, rgb, channel, label):
        x, y, width, height = cv2.boundingRect(((rgb[..., channel] > 180) & (rgb[..., 1] < 70)).astype(np.uint8))
        origin = Origin.CONTEXT if label == Label.VEHICLE else Origin.PART_FINDER
        return Detections.of([x, y, x + width, y + height], 0.9, label, origin)[: int(width > 12)]


class Doubting(Pipeline):
    """Flags every vehicle, whatever the real audit's rules are."""

    def hide(self, frame, findings):
        found = findings.detections[findings.detections.labels == Label.VEHICLE]
        risk = round(0.9 - 0.02 * abs(frame.id.index % COUNT - PEAK), 2)
        flags = [
            Flag("vehicle_without_plate_mask", tuple(box.tolist()), risk, int(track))
            for box, track in zip(found.boxes, found.tracks, strict=True)
        ]
        return super().hide(frame, findings)[0], Verdict(frame.id, tuple(flags), len(flags))


def run(inputs, out, **values):
    settings = load_settings(**{"profile": "fast", "device": "cpu", "head_padding": 0.3} | values)
    return anonymise(inputs, out, Doubting(settings, Detect(settings, [Colours()])))


def camera(topic=TOPIC, serialization="cdr", turn=0):
    values = [b.jpeg_fields(np.rot90(picture(index), turn // 90).copy()) for index in range(COUNT)]
    return b.ros_channel(topic, b.COMPRESSED, values, serialization)


def write(kind, folder):
    if kind in ("mp4", "avi", "mkv"):
        return write_video(folder / f"drive.{kind}", size=(WIDTH, HEIGHT), times=range(3, COUNT + 3), pixels=picture)
    if kind == "photos":
        (folder / "drive").mkdir()
        for index in range(COUNT):
            (folder / "drive" / f"{index}.png").write_bytes(b.compress(picture(index), "png"))
        return folder / "drive"
    if kind == "h264_topic":
        packets = b.encode_video([cv2.resize(picture(index), (WIDTH, HEIGHT)) for index in range(COUNT)])
        values = [{"format": "h264", "data": bytes(packet)} for packet in packets]
        return b.write_bag(folder / "drive", "mcap", [b.ros_channel(TOPIC, b.FOXGLOVE_VIDEO, values)])
    form = "ros1" if kind == "ros1" else "cdr"
    return b.write_bag(
        folder / ("drive.bag" if kind == "ros1" else "drive"), kind, [camera(TOPIC, form), b.imu(COUNT, form)]
    )


def written(out):
    """The pictures of the output's bag or video, or else its stills, in order."""
    if container := next(out.glob("drive*"), None):
        frames = open_recording(container, load_settings(device="cpu")).frames(Account())
        return [frame.picture.rgb() for frame in frames]
    stills = [path for name in ("high_confidence", "review_required") for path in (out / name).rglob("*.*g")]
    return [b.decompress(path.read_bytes()) for path in sorted(stills, key=lambda path: int(path.stem))]


def report_of(out):
    return json.loads((out / "qc_summary_report.json").read_text())


def outstanding(out):
    """How many events are undecided, and how many decisions not applied."""
    verdict = verdict_of(out)
    return verdict.undecided_events, verdict.unapplied_decisions


def contents(folder):
    files = (
        path for path in folder.rglob("*") if path.is_file() and path.name not in ("corrections.jsonl", "lock", "gate")
    )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
