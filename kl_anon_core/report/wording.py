"""The words that the report and the review page share."""

REMOVED_MASK = "mask_removed"
_HIGH_RISK, _MEDIUM_RISK = 0.7, 0.4  # they only choose a badge's colour
_REASONS = {
    "vehicle_without_plate_mask": "Vehicle with no plate mask",
    "person_without_head_mask": "Person with no head mask",
    "possible_plate": "Possible plate, not masked",
    "possible_head": "Possible head, not masked",
    "plate_track_broken": "Plate masked in other frames only",
    "dense_crowd": "Crowd in which heads may be missed",
    REMOVED_MASK: "Uncovered by removing a mask",
}


def reason(name: str) -> str:
    return _REASONS.get(name) or name.replace("_", " ").capitalize()


def level(risk: float) -> str:
    return "high" if risk >= _HIGH_RISK else "medium" if risk >= _MEDIUM_RISK else "low"


def clock(elapsed_ns: int) -> str:
    minutes, tenths = divmod(round(abs(elapsed_ns) / 1e8), 600)
    hours = f"{minutes // 60}:{minutes % 60:02d}" if minutes >= 60 else str(minutes)
    return f"{'-' * (elapsed_ns < 0)}{hours}:{tenths / 10:04.1f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
