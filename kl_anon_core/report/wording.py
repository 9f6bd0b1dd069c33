"""The words that the report and the review page share."""

from collections.abc import Mapping
from decimal import ROUND_CEILING, Context
from typing import Any

from kl_anon_core.reasons import FlagReason

_HIGH_RISK, _MEDIUM_RISK = 0.7, 0.4  # they only choose a badge's colour
_REASONS: dict[str, str] = {
    FlagReason.VEHICLE_WITHOUT_PLATE_MASK: "Vehicle with no plate mask",
    FlagReason.PERSON_WITHOUT_HEAD_MASK: "Person with no head mask",
    FlagReason.POSSIBLE_PLATE: "Possible plate, not masked",
    FlagReason.POSSIBLE_HEAD: "Possible head, not masked",
    FlagReason.PLATE_TRACK_BROKEN: "Plate masked in other frames only",
    FlagReason.DENSE_CROWD: "Crowd in which heads may be missed",
    FlagReason.MASKED_AREA_JUMP: "Far more masked than just before",
    FlagReason.MASK_SHRUNK: "In doubt since the masks were made smaller",
    FlagReason.MASK_REMOVED: "Uncovered by removing a mask",
    FlagReason.FRAME_RESTORED: "Back in the output after a drop",
}
_DEEDS = {"approve": "Approved as it is", "draw": "Drew a mask", "remove": "Removed a mask", "drop": "Dropped"}


def reason(name: str) -> str:
    return _REASONS.get(name) or name.replace("_", " ").capitalize()


def deed(step: Mapping[str, Any]) -> str:
    """Of a decision, or a step of the trail."""
    if undone := step.get("undone"):
        return f"Undone: {deed(undone).lower()}"
    if step.get("has_consent"):
        return "Kept visible, with consent"
    return "Masked a rejected candidate" if step.get("candidate") else _DEEDS.get(step["kind"], step["kind"])


def percent(share: float) -> str:
    return f"{100 * share:.3g}%"


def bound(share: float) -> str:
    """Rounded up, so that it claims no more than is known."""
    return f"{Context(3, ROUND_CEILING).create_decimal(f'{100 * share:.9f}').normalize():f}%"


def level(risk: float) -> str:
    return "high" if risk >= _HIGH_RISK else "medium" if risk >= _MEDIUM_RISK else "low"


def clock(elapsed_ns: int) -> str:
    minutes, tenths = divmod(round(abs(elapsed_ns) / 1e8), 600)
    hours = f"{minutes // 60}:{minutes % 60:02d}" if minutes >= 60 else str(minutes)
    return f"{'-' * (elapsed_ns < 0)}{hours}:{tenths / 10:04.1f}"


def overlay(line: dict) -> str:
    """Of a line of burnt-in text, as a ledger's digest has it."""
    (_, top, _, bottom), hidden, frames = line["box"], line["hidden_frames"], line["frames"]
    state = f"hidden in {hidden:,} of {counted(frames, 'frame')}" if hidden else "left readable"
    return f"burnt-in text in rows {top} to {bottom} is {state}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
