"""Draws number plates, above all Malaysia's white on black in one and two rows, of which public photos are few."""

import string

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from kl_anon_core.frames import Rgb

WHITE, BLACK = (235, 235, 235), (18, 18, 18)
# Ground, letters, and share of the plates.
_COLOURS = (
    (BLACK, WHITE, 0.5),
    (WHITE, BLACK, 0.24),
    ((235, 195, 30), BLACK, 0.08),
    ((25, 60, 170), WHITE, 0.05),
    ((170, 30, 30), WHITE, 0.05),
    ((150, 155, 155), BLACK, 0.05),
    ((30, 120, 70), WHITE, 0.03),
)
_BANDS = ((30, 70, 190), (110, 180, 230), (240, 140, 40), (200, 40, 40))


def draw_plate(
    rows: list[str], size: tuple[int, int], ground: tuple = BLACK, ink: tuple = WHITE, weight: int = 1
) -> Rgb:
    """Each row of text is stretched to fill its share of the plate."""
    font = ImageFont.load_default(40)
    lines = []
    for row in rows:
        line = Image.new("L", (40 * len(row) + 20, 60))
        ImageDraw.Draw(line).text((8, 4), row, 255, font, stroke_width=weight)
        line = line.crop(line.getbbox()).resize((24 * len(row), 32))
        lines.append(Image.new("L", (24 * max(map(len, rows)) + 16, 44)))
        lines[-1].paste(line, ((lines[-1].width - line.width) // 2, 6))
    cover = (
        cv2.resize(np.vstack([np.asarray(line) for line in lines]), size, interpolation=cv2.INTER_AREA)[..., None] / 255
    )
    return (cover * ink + (1 - cover) * ground).astype(np.uint8)


def _draw_script(random: np.random.Generator, size: tuple[int, int], rows: int, ground: tuple, ink: tuple) -> Rgb:
    """Rows of strokes that stand for letters of any other script."""
    plate = np.full((size[1], size[0], 3), ground, np.uint8)
    cell = np.array([size[0] / (5 if rows > 1 else 8), size[1] / rows])
    for row in range(rows):
        for column in np.arange(0.5, size[0] / cell[0] - 1):
            if random.random() < 0.88:
                stroke = (random.uniform(0.15, 0.85, (random.integers(2, 5), 2)) + np.array([column, row])) * cell
                stroke[:2, 1] = np.add(row, [0.2, 0.8]) * cell[1]
                cv2.polylines(plate, [stroke.astype(np.int32)], False, ink, int(random.integers(2, 4)), cv2.LINE_AA)
    return plate


def random_plate(random: np.random.Generator, two_rows: bool) -> Rgb:
    letters = "".join(random.choice(list(string.ascii_uppercase), random.choice([1, 2, 3, 3, 3])))
    digits = str(random.integers(1, 10 ** random.choice([2, 3, 4, 4, 4]))) + str(
        random.choice(["", "", "", " A", " K"])
    )
    ground, ink, _ = _COLOURS[random.choice(len(_COLOURS), p=[share for *_, share in _COLOURS])]
    rows = [letters, digits] if two_rows else [letters + str(random.choice([" ", ""])) + digits]
    plate = draw_plate(rows, (96, 56) if two_rows else (144, 32), ground, ink, int(random.integers(0, 3)))
    if ground != BLACK and random.random() < 0.5:
        plate = _draw_script(random, (plate.shape[1], plate.shape[0]), len(rows), ground, ink)
    elif random.random() < 0.15:  # italics
        plate = cv2.warpAffine(plate, np.array([[1, -0.2, 4], [0, 1, 0]]), plate.shape[1::-1], borderValue=ground)
    band = int(random.integers(8, 20)) if ground != BLACK and random.random() < 0.5 else 0
    top, left = (band, 0) if two_rows else (0, band)
    plate = cv2.copyMakeBorder(plate, top, 0, left, 0, cv2.BORDER_CONSTANT, value=_BANDS[random.integers(len(_BANDS))])
    rim = int(random.integers(0, 3))
    return cv2.copyMakeBorder(plate, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=[int(random.integers(220))] * 3)
