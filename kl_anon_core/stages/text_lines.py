"""Finds level lines of glyphs by their shapes alone. It reads nothing."""

from typing import NamedTuple

import cv2
import numpy as np

_STROKE = 9  # pixels that are wider than any stroke; more lets in more of the scene
_CONTRASTS = (30, 60, 110)  # grey levels of a stroke over its ground; the first finds faint text, the last bold
_MIN_HEIGHT = 5  # pixels of a glyph
_MIN_GLYPHS = 7  # fewer turn up by chance in foliage and facades
_MAX_WORD, _GLYPH_WIDTH, _MAX_GAP = 6, 0.75, 1.2  # in heights: glyphs that touch, one glyph, and a space between words
_MIN_CURLY = 0.5  # the share of glyphs that a line through them crosses twice, unlike the bars of a fence or vent
_MAX_CLUTTER = 0.25  # strokes just above and below a line, against those in it
_MIN_SHAPES, _ALIKE = 4, 0.75  # different glyphs, unlike a row of windows; and the correlation of two that are the same


class TextLine(NamedTuple):
    layer: int  # of the strokes
    top: int
    bottom: int
    left: int
    right: int
    glyphs: int


def strokes_of(grey: np.ndarray) -> np.ndarray:
    """How far each pixel stands out as part of a thin stroke: one layer for light text, and one for dark."""
    kernel = np.ones((_STROKE, _STROKE), np.uint8)
    return np.stack([cv2.morphologyEx(grey, kind, kernel) for kind in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT)])


def find_text_lines(strokes: np.ndarray, max_height: float) -> list[TextLine]:
    """The fullest first. One line may be given several times."""
    inks = ((layer, strokes[layer] > contrast) for layer in range(len(strokes)) for contrast in _CONTRASTS)
    lines = (line for layer, ink in inks for line in _lines_in(ink.view(np.uint8), layer, max_height))
    return sorted(lines, key=lambda line: -line.glyphs)


def _lines_in(ink: np.ndarray, layer: int, max_height: float) -> list[TextLine]:
    if cv2.countNonZero(ink) < _MIN_GLYPHS * _MIN_HEIGHT * 2:
        return []
    left, top, width, height, area = cv2.connectedComponentsWithStats(ink)[2][1:].T
    is_sized = (height >= _MIN_HEIGHT) & (height <= max_height) & (width <= _MAX_WORD * height)
    is_sized &= (top > 0) & (top + height < len(ink))  # whatever is cut off ends in one row
    boxes = np.column_stack([left, top, left + width, top + height])[is_sized & (area * 5 >= width * height)]
    boxes, lines = boxes[boxes[:, 0].argsort()], []
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    glyphs = np.maximum(widths // (_GLYPH_WIDTH * heights), 1).astype(int)
    # Burnt-in digits and capitals begin and end in the same rows, to within a pixel.
    levels = np.unique(boxes[:, 1::2], axis=0)
    is_level = (np.abs(levels[:, None, 0] - boxes[:, 1]) <= 1) & (np.abs(levels[:, None, 1] - boxes[:, 3]) <= 1)
    counts = is_level @ glyphs
    for row in (-counts).argsort(kind="stable")[: np.count_nonzero(counts >= _MIN_GLYPHS)]:
        first, end = levels[row].tolist()
        members = np.flatnonzero(is_level[row] & (glyphs > 0))
        if glyphs[members].sum() < _MIN_GLYPHS:
            continue
        is_near = boxes[members[1:], 0] - boxes[members[:-1], 2] <= _MAX_GAP * (end - first)
        members = members[np.append(is_near, False) | np.append(False, is_near)]
        if (count := int(glyphs[members].sum())) >= _MIN_GLYPHS and _looks_like_text(ink, boxes[members]):
            span = int(boxes[members, 0].min()), int(boxes[members, 2].max())
            lines.append(TextLine(layer, first, end, *span, count))
            glyphs[members] = 0
    return lines


def _looks_like_text(ink: np.ndarray, boxes: np.ndarray) -> bool:
    columns = np.concatenate([np.arange(left, right) for left, _, right, _ in boxes])
    top, bottom = boxes[:, 1].min(), boxes[:, 3].max()
    round_it = np.r_[max(top - 2, 0) : top, bottom : min(bottom + 2, len(ink))]
    if ink[round_it][:, columns].sum() > _MAX_CLUTTER * len(round_it) * ink[top:bottom, columns].sum(axis=1).mean():
        return False
    glyphs = [ink[top:bottom, left:right] for left, top, right, bottom in boxes]
    return sum(map(_is_curly, glyphs)) >= _MIN_CURLY * len(glyphs) and _count_shapes(glyphs) >= _MIN_SHAPES


def _is_curly(glyph: np.ndarray) -> bool:
    crossings = np.count_nonzero(glyph[1:] > glyph[:-1], axis=0) + glyph[0]
    return bool((crossings >= 2).mean() >= 1 / 4)


def _count_shapes(glyphs: list[np.ndarray]) -> int:
    small = np.array([cv2.resize(glyph * np.float32(1), (5, 7), interpolation=cv2.INTER_AREA) for glyph in glyphs])
    centred = small.reshape(len(glyphs), -1) - small.mean(axis=(1, 2))[:, None]
    units = centred[centred.any(axis=1)]
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    return int((~np.tril(units @ units.T > _ALIKE, -1).any(axis=1)).sum())
