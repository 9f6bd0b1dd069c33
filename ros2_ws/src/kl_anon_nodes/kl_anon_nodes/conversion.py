"""The core's dataclasses as messages of the same names, field by field, and as standard detections."""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

import kl_anon_msgs.msg
import numpy as np
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesisWithPose

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Detections, Findings, Flag, Label, Origin, Verdict
from kl_anon_core.frames import FrameId

_TYPES = {kind.__name__: kind for kind in (FrameId, Detections, Findings, Flag, Verdict)}
_ENUM_COLUMNS = {"labels": Label, "origins": Origin}


def to_message(value: Any) -> Any:
    """A field that the message lacks, or cannot hold because it is None, travels in `extra`."""
    message, extra = getattr(kl_anon_msgs.msg, type(value).__name__)(), {}
    for field in fields(value):
        item = getattr(value, field.name)
        if item is not None and hasattr(message, field.name):
            setattr(message, field.name, _pack(field.name, item))
        elif isinstance(item, np.ndarray) or item != field.default or hasattr(message, field.name):
            extra[field.name] = to_jsonable_python(item, fallback=lambda array: array.tolist())
    message.extra = json.dumps(extra) if extra else ""
    return message


def from_message(message: Any) -> Any:
    kind = _TYPES[type(message).__name__]
    names = [field.name for field in fields(kind) if hasattr(message, field.name)]
    values = {name: _unpack(name, getattr(message, name)) for name in names}
    extra = json.loads(message.extra or "{}")
    if kind is Detections:
        return Detections.of(**values, **extra)
    return kind(**values | {name: _adapter(kind, name).validate_python(item) for name, item in extra.items()})


def _pack(name: str, item: Any) -> Any:
    if name in _ENUM_COLUMNS:
        return [_ENUM_COLUMNS[name](code).name.lower() for code in item]
    if isinstance(item, np.ndarray | np.generic):
        return item.ravel().tolist() if item.ndim else item.item()
    if isinstance(item, tuple):
        return [_pack("", part) for part in item]
    return to_message(item) if is_dataclass(item) else item


def _unpack(name: str, item: Any) -> Any:
    if name in _ENUM_COLUMNS:
        return [_ENUM_COLUMNS[name][text.upper()] for text in item]
    if hasattr(item, "tolist"):
        return tuple(item.tolist())
    if isinstance(item, list):
        return tuple(_unpack("", part) for part in item)
    return from_message(item) if type(item).__name__ in _TYPES else item


@cache
def _adapter(kind: Any, name: str) -> TypeAdapter:
    return TypeAdapter(kind.__dataclass_fields__[name].type)


def standard_detections(findings: Findings, ticket: Any) -> Detection2DArray:
    """The accepted detections, in pixels of the image as it is published, which may not be upright."""
    found = findings.detections[~findings.detections.rejected]
    centres, sizes = geometry.centres(found.boxes), geometry.sizes(found.boxes)
    width, height = findings.size
    for _ in range(ticket.turn // 90):
        centres, sizes = np.column_stack([centres[:, 1], width - centres[:, 0]]), sizes[:, ::-1]
        width, height = height, width
    array = Detection2DArray(header=ticket.header)
    for centre, size, label, score, track in zip(centres, sizes, found.labels, found.scores, found.tracks, strict=True):
        result = ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = Label(label).name.lower(), round(float(score), 4)
        detection = Detection2D(header=ticket.header, results=[result], id="" if track == NONE else str(track))
        detection.bbox.center.position.x, detection.bbox.center.position.y = centre.tolist()
        detection.bbox.size_x, detection.bbox.size_y = size.tolist()
        array.detections.append(detection)
    return array
