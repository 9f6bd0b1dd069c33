"""The core's dataclasses as messages of the same names, field by field, and as standard detections."""

from dataclasses import fields, is_dataclass
from typing import Any

import kl_anon_msgs.msg
import numpy as np
from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesisWithPose

from kl_anon_core import geometry
from kl_anon_core.detections import NONE, Detections, Findings, Flag, Label, Verdict
from kl_anon_core.frames import FrameId
from kl_anon_core.nodes import ModelInfo

TYPES = {kind.__name__: kind for kind in (FrameId, Detections, Findings, Flag, Verdict, ModelInfo)}
_NO_STAMP = kl_anon_msgs.msg.FrameId.NO_STAMP


def to_message(value: Any) -> Any:
    if isinstance(value, Detections):
        return kl_anon_msgs.msg.Detections(**value.to_columns() | {"boxes": value.boxes.ravel().tolist()})
    if is_dataclass(value):
        content = {name: to_message(item) for name, item in vars(value).items()}
        return getattr(kl_anon_msgs.msg, type(value).__name__)(**content)
    if isinstance(value, tuple):
        return [*map(to_message, value)]
    if value is None:  # only a stamp can be missing
        return _NO_STAMP
    return value.item() if isinstance(value, np.generic) else value


def from_message(value: Any) -> Any:
    if kind := TYPES.get(type(value).__name__):
        content = {field.name: from_message(getattr(value, field.name)) for field in fields(kind)}
        return Detections.from_columns(**content) if kind is Detections else kind(**content)
    if hasattr(value, "tolist"):
        return tuple(value.tolist())
    if isinstance(value, list):
        return tuple(map(from_message, value))
    return None if value == _NO_STAMP else value


def standard_detections(findings: Findings, ticket: Any) -> Detection2DArray:
    """The accepted detections, in pixels of the image as it is published, which may not be upright."""
    found = findings.detections[~findings.detections.rejected]
    centres, sizes = geometry.centres(found.boxes), geometry.sizes(found.boxes)
    width, height = findings.size
    for _ in range(ticket.rotation // 90):
        centres, sizes = np.column_stack([centres[:, 1], width - centres[:, 0]]), sizes[:, ::-1]
        width, height = height, width
    array = Detection2DArray(header=ticket.header)
    rows = zip(
        centres, sizes, found.labels, found.scores, found.tracks, np.radians(found.tilts.astype(float)), strict=True
    )
    for centre, size, label, score, track, tilt in rows:
        result = ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = Label(label).name.lower(), round(float(score), 4)
        detection = Detection2D(header=ticket.header, results=[result], id="" if track == NONE else str(track))
        detection.bbox.center.position.x, detection.bbox.center.position.y = centre.tolist()
        detection.bbox.center.theta = float(tilt)
        detection.bbox.size_x, detection.bbox.size_y = size.tolist()
        array.detections.append(detection)
    return array
