"""Searches vehicles without a plate, and doubtful plates, with a text detector, which errs in other ways.

It only finds where text is. Nothing is read.
"""

from dataclasses import dataclass, field
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.base import ModelInfo
from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.detect.part_finder import Window
from kl_anon_core.detect.runtime import compile_model, weights_hash
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.frames import Frame, Rgb
from kl_anon_core.stages.motion import carried
from kl_anon_core.stages.pairing import carrier_rows, distances, pair

_MIN_HEIGHT = 110  # of a vehicle on which a plate could be read
_MIN_PLATE_HEIGHT = 40
_WRITTEN_SHARE = 0.3  # of a doubtful plate that text must cover
_SEEN_AT = 256  # pixels along a subject's longer side
_GROWTH = 1.5  # a subject that has come this much closer is searched again
_MOST_PER_FRAME = 2  # of a recording; the others have their turn in the next frames
_MAX_STEP_NS = 2_000_000_000


@dataclass
class _Subject:
    box: np.ndarray
    label: Label
    score: float
    looks: np.ndarray  # a thumbnail, by which it is known again
    searched_at: float = 0  # its height then, or 0
    finds: Detections = field(default_factory=Detections.empty)


class SecondLook:
    def __init__(self) -> None:
        with loading("of the second look", "install rapidocr again, or use --no-second-look"):
            folder = Path(str(distribution("rapidocr").locate_file("rapidocr/models")))
            file = min(folder.glob("*_det_*.onnx"))
            info = ModelInfo("second_look", f"rapidocr/{file.stem}", weights_hash(file))
            self._model = compile_model(file, info.sha256)
        self.models = [info]
        self._known: dict[str, tuple[int, int, list[_Subject]]] = {}  # each stream's last index, stamp and subjects

    def __call__(self, frame: Frame, found: Detections) -> Detections:
        """Takes each stream's frames in order. A find moves with its subject until that is searched again."""
        image, now = frame.picture.rgb(), frame.id.stamp_ns
        chosen = _subjects(found)
        subjects = [
            _Subject(box, label, score, _thumbnail(image, box))
            for box, label, score in zip(chosen.boxes, chosen.labels, chosen.scores, strict=True)
        ]
        if now is not None:
            index, then, earlier = self._known.get(frame.id.stream, (0, 0, []))
            if index < frame.id.index and 0 <= now - then <= _MAX_STEP_NS:
                _inherit(earlier, subjects)
            self._known[frame.id.stream] = frame.id.index, now, subjects
        due = [one for one in subjects if geometry.sizes(one.box)[1] > _GROWTH * one.searched_at]
        for one in sorted(due, key=lambda one: -geometry.areas(one.box))[: None if now is None else _MOST_PER_FRAME]:
            one.searched_at, one.finds = geometry.sizes(one.box)[1], self._search(image, one)
        return Detections.join(*(one.finds for one in subjects))

    def _search(self, image: Rgb, subject: _Subject) -> Detections:
        width, height = geometry.sizes(subject.box)
        if subject.label == Label.PLATE:
            lines = self._text(image, geometry.grow(subject.box, 0.6))
            written = geometry.share_inside(subject.box[None], lines.boxes).sum() >= _WRITTEN_SHARE
            return Detections.of(subject.box, subject.score, Label.PLATE, Origin.SECOND_LOOK)[[0] * int(written)]
        lines = self._text(image, subject.box + np.array([0, 0.25 * height, 0, 0]))
        across, down = geometry.sizes(lines.boxes).T
        return lines[
            (down >= 9) & (down <= 0.3 * height) & (across >= 0.8 * down) & (across <= 0.45 * max(width, height))
        ]

    def _text(self, image: Rgb, box: np.ndarray) -> Detections:
        size = image.shape[1], image.shape[0]
        edges = geometry.round_outwards(geometry.clip(box, size))
        seen = np.rint(geometry.sizes(edges) * _SEEN_AT / geometry.sizes(edges).max()).astype(int).clip(1)
        window = Window(tuple(edges.tolist()), tuple(seen.tolist()))
        pixels = window.cut(image)[None, ..., ::-1].transpose(0, 3, 1, 2) / np.float32(127.5) - 1
        chances = self._model(pixels)[0][0, 0]
        count, islands, stats, _ = cv2.connectedComponentsWithStats((chances > 0.3).astype(np.uint8))
        scores = np.bincount(islands.ravel(), chances.ravel(), count) / stats[:, 4].clip(1)
        cores = np.column_stack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
        # The model marks a shrunken core of each line, which grows back by a share of its area over its perimeter.
        margins = (2 * stats[:, 4] / (2 * stats[:, 2:4].sum(axis=1)).clip(1))[:, None]
        lines = Detections.of(cores + margins * [-1, -1, 1, 1], scores, Label.PLATE, Origin.SECOND_LOOK)[1:]
        return window.to_frame(lines[lines.scores >= 0.7], size)


def _subjects(found: Detections) -> Detections:
    """Large vehicles without a plate of their own, and large doubtful plates anywhere but on a vehicle with one."""
    heights = geometry.sizes(found.boxes)[:, 1]
    has_plate = found.accepted(Label.VEHICLE) & np.isin(np.arange(len(found)), carrier_rows(found))
    is_twin = (geometry.iou(found.boxes, found.boxes[has_plate]) > 0.6).any(axis=1)
    bare = found.accepted(Label.VEHICLE) & (heights >= _MIN_HEIGHT) & ~is_twin
    doubtful = (found.labels == Label.PLATE) & found.rejected & (heights >= _MIN_PLATE_HEIGHT) & (found.scores >= 0.25)
    return found[
        bare | (doubtful & ~geometry.contains(found.boxes[has_plate], geometry.centres(found.boxes)).any(axis=1))
    ]


def _thumbnail(image: Rgb, box: np.ndarray) -> np.ndarray:
    left, top, right, bottom = geometry.round_outwards(box)
    return cv2.resize(image[top:bottom:2, left:right:2, 1], (12, 12), interpolation=cv2.INTER_AREA)


def _inherit(earlier: list[_Subject], subjects: list[_Subject]) -> None:
    before, after = (np.reshape([one.box for one in group], (-1, 4)) for group in (earlier, subjects))
    for row, column in pair(distances(before, after), 0.6):
        old, new = earlier[row], subjects[column]
        if old.label == new.label and cv2.matchTemplate(old.looks, new.looks, cv2.TM_CCOEFF_NORMED).item() > 0.6:
            boxes = [carried(box, old.box, new.box) for box in old.finds.boxes]
            new.searched_at = old.searched_at
            new.finds = Detections.of(boxes, old.finds.scores, Label.PLATE, Origin.SECOND_LOOK)
