"""From photos to a finder that `--part-finder` can load."""

import gzip
import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from more_itertools import chunked

from kl_anon_core import geometry
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.finder.coding import CARRIERS, PARTS
from kl_anon_core.detect.finder.detector import Finder
from kl_anon_core.detect.finder.model import FLOAT_FILE, INT8_FILE, SHIPPED
from kl_anon_core.detect.finder.network import FinderNetwork, Widths, load_network, save_network
from kl_anon_core.detections import Detections
from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings import Settings
from kl_anon_core.training import teacher
from kl_anon_core.training.crops import Crops
from kl_anon_core.training.dino import Dino
from kl_anon_core.training.export import export_int8
from kl_anon_core.training.fitting import Trainer, batches, fit
from kl_anon_core.training.photos import Photo, split

log = logging.getLogger(__name__)
TEACHER_FILE = "teacher_labels.json.gz"
_CALIBRATION_CROPS = 256
_THRESHOLDS = (0.2, 0.3, 0.4, 0.5)
_LEGIBLE_AREA = 100
_BATCH = {"cuda": 256, "cpu": 12}
_TEACHER_BATCH = {"cuda": 96, "cpu": 3}
_NEW_RATE, _TUNING_RATE = 4e-3, 5e-4  # at a GPU's batch
_TEACHER_RATES = 3e-3, 5e-5  # of its own layers and of DINOv2's
_SECOND_OPINION = 0.42  # the share of its score that a box loses if only one of teacher and finder has it
_FINDER_SCALE = ((0.2, 0.65), (0.2, 1.0))  # from its scores for vehicles and people to a large detector's


def with_carriers(photos: list[Photo], settings: Settings) -> list[Photo]:
    """Labelled sets box no vehicles or people, which the finder would unlearn."""
    return [*map(teacher.with_carriers, photos, _find_carriers(photos, settings))]


def complete_labels(photos: list[Photo], folder: Path, minutes: float, settings: Settings) -> list[Photo]:
    """Add the teacher's boxes too. They are kept in the folder, and the teacher is trained only if some are missing."""
    file, device = folder / TEACHER_FILE, settings.device
    keys = [f"{Path(photo.group).name}/{photo.name}" for photo in photos]
    stored = json.loads(gzip.decompress(file.read_bytes())) if file.exists() else {}
    if not stored.keys() >= set(keys):
        carriers = _find_carriers(photos, settings)
        log.info("Training the teacher")
        model, (lessons, _) = teacher.Teacher(), split([*map(teacher.with_doubts, photos, carriers)])
        trainer = Trainer(model, _TEACHER_RATES[0], device, _TEACHER_RATES[1])
        fit(trainer, batches(Crops(lessons, 0, teacher.PART_SIZES), _TEACHER_BATCH[device], minutes, device))
        log.info("Labelling")
        opinions = (teacher.propose(photos, one, device) for one in (model, load_network(SHIPPED / FLOAT_FILE)))
        proposals = [teacher.agreed(first, second, _SECOND_OPINION) for first, second in zip(*opinions, strict=True)]
        stored = {key: [*map(_rows, pair)] for key, *pair in zip(keys, carriers, proposals, strict=True)}
        file.write_bytes(gzip.compress(json.dumps(stored).encode(), 4))
    return [teacher.completed(photo, *map(_detections, stored[key])) for photo, key in zip(photos, keys, strict=True)]


def train(photos: list[Photo], folder: Path, start: Path | Widths, minutes: float, settings: Settings) -> None:
    """`start` is a finder's folder, or the widths of a new one, which also learns to imitate DINOv2."""
    lessons, held_out = split(photos)
    if not any(len(photo.sure(*PARTS)) for photo in lessons):
        raise KlAnonError("the photos hold no plate, face or head to learn from")
    network = load_network(start / FLOAT_FILE) if isinstance(start, Path) else FinderNetwork(start)
    crops, device = Crops(lessons, seed=1), settings.device
    if minutes:
        log.info("Training the finder on %d photos", len(lessons))
        rate, guide = (_TUNING_RATE, None) if isinstance(start, Path) else (_NEW_RATE, Dino().to(device))
        trainer = Trainer(network, rate * (_BATCH[device] / _BATCH["cuda"]) ** 0.5, device)
        fit(
            trainer,
            batches(crops, _BATCH[device], minutes, device, guide),
            lambda: save_network(network, folder / FLOAT_FILE),
        )
    save_network(network, folder / FLOAT_FILE)
    for line in _measure(held_out, teacher.propose(held_out, network, device)):
        log.info("%s", line)
    log.info("Quantising")
    calibration = [np.stack([crops[index][0] for index in batch]) for batch in chunked(range(_CALIBRATION_CROPS), 8)]
    export_int8(load_network(folder / FLOAT_FILE), calibration, folder / INT8_FILE)


def _find_carriers(photos: Sequence[Photo], settings: Settings) -> list[Detections]:
    log.info("Finding vehicles and people in %d photos", len(photos))
    name = settings.context_model
    detector = load_context_detector(name, settings.device) if name else Finder(settings)
    finds = [
        found
        for some in chunked(photos, detector.batch_size)
        for found in detector.detect([photo.pixels() for photo in some])
    ]
    finds = [found[np.isin(found.labels, CARRIERS)] for found in finds]
    return (
        finds
        if name
        else [replace(found, scores=np.interp(found.scores, *_FINDER_SCALE).astype("f")) for found in finds]
    )


def _measure(photos: Sequence[Photo], proposals: Sequence[Detections]) -> list[str]:
    lines = []
    for part in PARTS:
        best: list[float] = []
        stray: list[float] = []
        for photo, found in zip(photos, proposals, strict=True):
            known, found = photo.objects[photo.objects.labels == part], found[found.labels == part]
            wanted = photo.sure(part)[geometry.areas(photo.sure(part)) >= _LEGIBLE_AREA]
            best += ((geometry.iou(wanted, found.boxes) > 0.3) * found.scores).max(axis=1, initial=0).tolist()
            stray += found.scores[~(geometry.share_inside(found.boxes, known.boxes) > 0.3).any(axis=1)].tolist()
        if not best:
            continue
        for threshold in _THRESHOLDS:
            recall, false = np.mean(np.array(best) >= threshold), np.sum(np.array(stray) >= threshold) / len(photos)
            found_share = f"{recall:.1%} of {len(best)} {part.name.lower()}s found"
            lines.append(f"Held out, from score {threshold}: {found_share}, {false:.2f} false a photo")
    return lines


def _rows(found: Detections) -> list[list[int]]:
    return (
        np.rint(np.column_stack([found.boxes * 4, found.scores * 100, found.labels, found.origins]))
        .astype(int)
        .tolist()
    )


def _detections(rows: list[list[int]]) -> Detections:
    table = np.reshape(rows, (-1, 7))
    return Detections.of(table[:, :4] / 4, table[:, 4] / 100, table[:, 5], table[:, 6])
