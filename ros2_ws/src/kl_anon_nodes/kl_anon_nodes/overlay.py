"""Draws detections on a redacted picture, for a person to watch."""

import cv2
import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import HIDDEN, NONE, Findings, Label
from kl_anon_core.frames import Redacted, Rgb

_HIDDEN_COLOUR, _CONTEXT_COLOUR, _TEXT_COLOUR = (255, 160, 0), (0, 200, 255), (0, 0, 0)
_FONT = cv2.FONT_HERSHEY_SIMPLEX, 0.45
_LINE = 2  # pixels of a box's outline, and round a caption


def draw_overlay(redacted: Redacted, findings: Findings) -> Rgb:
    """Large objects get their captions first. One that finds no free place has none."""
    canvas, found = redacted.picture.rgb().copy(), findings.detections[~findings.detections.rejected]
    found = found[np.argsort(-geometry.sizes(found.boxes).prod(axis=1))]
    boxes = np.rint(found.boxes).astype(int).tolist()
    colours = [_HIDDEN_COLOUR if label in HIDDEN else _CONTEXT_COLOUR for label in found.labels]
    for box, colour in zip(boxes, colours, strict=True):
        cv2.rectangle(canvas, box[:2], box[2:], colour, _LINE)
    is_taken = np.zeros(canvas.shape[:2], bool)
    for box, colour, label, track in zip(boxes, colours, found.labels, found.tracks, strict=True):
        caption = Label(label).name.lower() + ("" if track == NONE else f" {track}")
        (width, height), descent = cv2.getTextSize(caption, *_FONT, 1)
        if place := _free_place(is_taken, box, width + 2 * _LINE, height + descent + _LINE):
            canvas[place], is_taken[place] = colour, True
            origin = place[1].start + _LINE, place[0].start + _LINE + height
            cv2.putText(canvas, caption, origin, *_FONT, _TEXT_COLOUR, lineType=cv2.LINE_AA)
    return canvas


def _free_place(is_taken: np.ndarray, box: list[int], width: int, height: int) -> tuple[slice, slice] | None:
    """The rows and columns above the box, or else below it, within the picture."""
    left = max(min(box[0], is_taken.shape[1] - width), 0)
    for wanted in box[1] - height, box[3]:
        top = max(min(wanted, is_taken.shape[0] - height), 0)
        place = slice(top, top + height), slice(left, left + width)
        if not is_taken[place].any():
            return place
    return None
