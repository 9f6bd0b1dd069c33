"""What is known about the objects in one frame. Holds no pixels."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kl_anon_core import geometry
from kl_anon_core.frames import FrameId

NONE = -1  # no track, or no carrier


class Label(IntEnum):
    VEHICLE = 0
    PERSON = 1
    PLATE = 2
    HEAD = 3  # a face, head or helmet
    REGION = 4  # an area that is hidden as it is, whatever it shows


CARRIER_OF = {Label.PLATE: Label.VEHICLE, Label.HEAD: Label.PERSON}
HIDDEN = (Label.PLATE, Label.HEAD, Label.REGION)


class Origin(IntEnum):
    """The evidence that a box rests on."""

    GROUNDING_DINO = 0
    CONTEXT = 1  # a detector of vehicles and people
    PART_FINDER = 2  # the finder
    LIKELY_PLACE = 3  # the top of a person in whom no head was found
    INTERPOLATED = 4  # between two sightings
    EXTENDED = 5  # before the first sighting or after the last
    FIXED_REGION = 6  # set by the user for the camera
    SECOND_LOOK = 7  # text on a vehicle, in ledgers of release 0.1
    REVIEWER = 8  # drawn in a review, or followed from there
    SLOW_DETECTOR = 9  # any other that looks at key frames only
    OVERLAY = 10  # a line of text that the camera has burnt in


SLOW = (Origin.GROUNDING_DINO, Origin.SLOW_DETECTOR)
# Each detector's scores from which a box is sure, and from which it is certain. Any other has the finder's.
SCORE_SCALES = {Origin.PART_FINDER: (0.46, 0.7), Origin.GROUNDING_DINO: (0.2, 0.35)}


@dataclass(frozen=True)
class Detections:
    """Parallel arrays with one row for each object."""

    boxes: NDArray[np.float32]  # n x (left, top, right, bottom) in upright pixels
    scores: NDArray[np.float32]
    labels: NDArray[np.int8]
    origins: NDArray[np.int8]
    rejected: NDArray[np.bool_]  # a candidate that is kept for the audit but not masked
    tracks: NDArray[np.int32]
    carriers: NDArray[np.int32]  # the track of the vehicle or person that a plate or head belongs to
    tilts: NDArray[np.int16]  # whole degrees by which a box is turned clockwise about its centre

    @classmethod
    def of(
        cls,
        boxes: ArrayLike,
        scores: ArrayLike,
        labels: ArrayLike,
        origins: ArrayLike,
        rejected: ArrayLike = False,
        tracks: ArrayLike = NONE,
        carriers: ArrayLike = NONE,
        tilts: ArrayLike = 0,
    ) -> Self:
        """Any column but `boxes` may be one value for all rows."""
        corners = geometry.snapped(boxes)  # and scores have four decimals, for the same reason

        def column(values: ArrayLike, dtype: type) -> np.ndarray:
            return np.full(len(corners), values, dtype)

        return cls(
            corners,
            column(np.round(np.asarray(scores, float), 4), np.float32),
            column(labels, np.int8),
            column(origins, np.int8),
            column(rejected, np.bool_),
            column(tracks, np.int32),
            column(carriers, np.int32),
            column(tilts, np.int16),
        )

    @classmethod
    def empty(cls) -> Self:
        return cls.of([], [], [], [])

    @classmethod
    def join(cls, *parts: Self) -> Self:
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts or [cls.empty()]), strict=True)))

    @classmethod
    def from_columns(cls, labels: list[str], origins: list[str], **others: Any) -> Self:
        classes = [Label[name.upper()] for name in labels]
        return cls.of(labels=classes, origins=[Origin[name.upper()] for name in origins], **others)

    def to_columns(self) -> dict[str, Any]:
        """As lists that JSON can hold. Ledgers and journals store this, so its names must not change."""
        return {name: column.tolist() for name, column in vars(self).items()} | {
            "scores": self.scores.astype(float).round(4).tolist(),
            "labels": [Label(label).name.lower() for label in self.labels],
            "origins": [Origin(origin).name.lower() for origin in self.origins],
        }

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: np.ndarray | np.bool_ | slice | list[int]) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))

    def on_one_scale(self) -> Self:
        """With each score as the finder would have given it, so that thresholds mean the same for all detectors."""
        scores = self.scores.copy()
        for origin, scale in SCORE_SCALES.items():
            if origin != Origin.PART_FINDER and (rows := self.origins == origin).any():
                scores[rows] = np.interp(scores[rows], (0, *scale, 1), (0, *SCORE_SCALES[Origin.PART_FINDER], 1)) + 1e-6
        return replace(self, scores=scores)

    def accepted(self, *labels: Label) -> NDArray[np.bool_]:
        """Which rows have one of these labels and are not rejected."""
        return (self.labels[:, None] == labels).any(axis=1) & ~self.rejected


@dataclass(frozen=True)
class Findings:
    """A frame's detections, as each stage hands them to the next."""

    id: FrameId
    size: tuple[int, int]  # upright width and height
    detections: Detections = field(default_factory=Detections.empty)
    skipped: bool = False  # it is no key frame, so the slow detectors did not look at it


@dataclass(frozen=True)
class Flag:
    """Something that a person should look at."""

    reason: str  # a FlagReason's value
    box: tuple[float, float, float, float]
    risk: float  # 0 to 1
    track: int = NONE


@dataclass(frozen=True)
class Verdict:
    """The audit of one redacted frame."""

    id: FrameId
    flags: tuple[Flag, ...] = ()
    paper_vehicle_findings: int = 0  # what the paper's two rules count, whichever rules made the flags
    paper_person_findings: int = 0
    masked_area: float = -1.0  # the share of its pixels; negative where release 0.1 did not measure it
