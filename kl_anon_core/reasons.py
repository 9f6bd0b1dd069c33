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
    MASKED_AREA_JUMP = auto()
    MASK_REMOVED = auto()  # by a reviewer
    MASK_SHRUNK = auto()  # by rendering again in another style
    FRAME_RESTORED = auto()  # by undoing a drop
