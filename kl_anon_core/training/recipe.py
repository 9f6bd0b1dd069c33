"""From photos to a part finder that `--part-finder` can load."""

import gzip
import json
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from torch import nn

from kl_anon_core import geometry
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.part_coding import PARTS
from kl_anon_core.detect.part_finder import FLOAT_FILE, INT8_FILE
from kl_anon_core.detect.part_network import load_network, save_network
from kl_anon_core.detect.runtime import export_int8
from kl_anon_core.detections import Detections
from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings import Settings
from kl_anon_core.training import teacher
from kl_anon_core.training.crops import Crops
from kl_anon_core.training.fitting import fit
from kl_anon_core.training.photos import Photo, split
from kl_anon_core.training.pretrained import from_imagenet

log = logging.getLogger(__name__)
TEACHER_FILE = "teacher_labels.json.gz"
_CALIBRATION_CROPS = 256
_THRESHOLDS = (0.2, 0.3, 0.4, 0.5)


def complete_labels(photos: list[Photo], folder: Path, minutes: float, settings: Settings) -> list[Photo]:
    """Add the teacher's boxes. They are kept in the folder, and the teacher is trained only if some are missing."""
    file = folder / TEACHER_FILE
    keys = [f"{Path(photo.group).name}/{photo.name}" for photo in photos]
    stored = json.loads(gzip.decompress(file.read_bytes())) if file.exists() else {}
    if not stored.keys() >= set(keys):
        log.info("Finding vehicles and people in %d photos", len(photos))
        carriers = teacher.find_carriers(photos, load_context_detector(settings.context_model, settings.device))
        log.info("Training the teacher")
        model = teacher.Teacher()
        lessons, _ = split([teacher.with_doubts(*pair) for pair in zip(photos, carriers, strict=True)])
        rates = (model.backbone, 4e-5), (model.head, 1.5e-3)
        trained = fit(model, rates, lessons, minutes=minutes, batch=_batch(settings) // 4, device=settings.device)
        log.info("Labelling")
        proposals = teacher.propose(photos, trained, settings.device)
        stored = {key: [*map(_rows, pair)] for key, *pair in zip(keys, carriers, proposals, strict=True)}
        file.write_bytes(gzip.compress(json.dumps(stored).encode(), 4))
    return [teacher.completed(photo, *map(_detections, stored[key])) for photo, key in zip(photos, keys, strict=True)]


def train(photos: list[Photo], folder: Path, start: Path | Sequence[int], minutes: float, settings: Settings) -> None:
    """`start` is a part finder's folder, or the widths of a new one."""
    lessons, held_out = split(photos)
    if not any((~photo.parts.rejected).any() for photo in lessons):
        raise KlAnonError("the photos hold no plate, face or head to learn from")
    network: nn.Module = load_network(start / FLOAT_FILE) if isinstance(start, Path) else from_imagenet(start)
    if minutes:
        log.info("Training the part finder on %d photos", len(lessons))
        batch = _batch(settings)
        rate = (4e-4 if isinstance(start, Path) else 3e-3) * (batch / 192) ** 0.5

        def keep(model: nn.Module) -> None:
            save_network(model, folder / FLOAT_FILE)

        network = fit(
            network, [(network, rate)], lessons, minutes=minutes, batch=batch, device=settings.device, checkpoint=keep
        )
    save_network(network, folder / FLOAT_FILE)
    for line in _measure(held_out, teacher.propose(held_out, network, settings.device)):
        log.info("%s", line)
    log.info("Quantising")
    crops = Crops(lessons, _CALIBRATION_CROPS, seed=1)
    batches = np.stack([crops[index][0] for index in range(len(crops))]).reshape(-1, 8, *crops[0][0].shape)
    export_int8(load_network(folder / FLOAT_FILE), list(batches), folder / INT8_FILE, [-1, -1, -1, 3])


def _batch(settings: Settings) -> int:
    return 192 if settings.device == "cuda" else 12


def _measure(photos: Sequence[Photo], proposals: Sequence[Detections]) -> list[str]:
    lines = []
    for part in PARTS:
        best: list[float] = []
        stray: list[float] = []
        for photo, found in zip(photos, proposals, strict=True):
            known, found = photo.parts[photo.parts.labels == part], found[found.labels == part]
            wanted = known.boxes[~known.rejected & (geometry.areas(known.boxes) >= 100)]
            best += ((geometry.iou(wanted, found.boxes) > 0.3) * found.scores).max(axis=1, initial=0).tolist()
            stray += found.scores[~(geometry.share_inside(found.boxes, known.boxes) > 0.3).any(axis=1)].tolist()
        for threshold in _THRESHOLDS if best else ():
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
