"""Why a frame is flagged."""

from enum import StrEnum, auto


class FlagReason(StrEnum):
    """Ledgers and reports store the names, in lower case."""

    VISIBLE_PLATE = auto()
    VISIBLE_HEAD = auto()
    POSSIBLE_PLATE = auto()
    POSSIBLE_HEAD = auto()
    VEHICLE_WITHOUT_PLATE_MASK = auto()
    PERSON_WITHOUT_HEAD_MASK = auto()
    PLATE_TRACK_BROKEN = auto()
    DENSE_CROWD = auto()
    MASK_REMOVED = auto()  # by a reviewer
    FRAME_RESTORED = auto()  # by undoing a drop
