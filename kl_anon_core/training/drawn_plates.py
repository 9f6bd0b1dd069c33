"""Draws number plates, above all Malaysia's white on black in one and two rows, of which public photos are few."""

import string

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from kl_anon_core.frames import Rgb

WHITE, BLACK = (235, 235, 235), (18, 18, 18)
# Ground, letters, and share of the plates.
_COLOURS = (
    (BLACK, WHITE, 0.6),
    (WHITE, BLACK, 0.14),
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
    cover = cv2.resize(np.vstack(lines), size, interpolation=cv2.INTER_AREA)[..., None] / 255
    return (cover * ink + (1 - cover) * ground).astype(np.uint8)


def random_plate(random: np.random.Generator, two_rows: bool) -> Rgb:
    letters = "".join(random.choice(list(string.ascii_uppercase), random.choice([1, 2, 3, 3, 3])))
    digits = str(random.integers(1, 10 ** random.choice([2, 3, 4, 4, 4]))) + random.choice(["", "", "", " A", " K"])
    ground, ink, _ = _COLOURS[random.choice(len(_COLOURS), p=[share for *_, share in _COLOURS])]
    rows = [letters, digits] if two_rows else [letters + random.choice([" ", ""]) + digits]
    plate = draw_plate(rows, (96, 56) if two_rows else (144, 32), ground, ink, int(random.integers(0, 3)))
    if random.random() < 0.15:  # italics
        plate = cv2.warpAffine(plate, np.array([[1, -0.2, 4], [0, 1, 0]]), plate.shape[1::-1], borderValue=ground)
    band = int(random.integers(8, 20)) if ground != BLACK and random.random() < 0.4 else 0
    top, left = (band, 0) if two_rows else (0, band)
    plate = cv2.copyMakeBorder(plate, top, 0, left, 0, cv2.BORDER_CONSTANT, value=_BANDS[random.integers(len(_BANDS))])
    rim = int(random.integers(0, 3))
    return cv2.copyMakeBorder(plate, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=[int(random.integers(220))] * 3)


def repaint(image: Rgb, box: np.ndarray, plate: Rgb, random: np.random.Generator) -> None:
    """Put a drawn plate over the real one in `box`, in its light and a little askew."""
    left, top, right, bottom = np.rint(box).astype(int)
    region = image[top:bottom, left:right]
    height, width = region.shape[:2]
    light = np.clip(region.max() / 235, 0.3, 1) * random.uniform(0.6, 1)
    glare = np.linspace(*random.uniform(0, 45, 2), width, dtype=np.float32)[:, None]
    flat = (cv2.resize(plate, (width, height), interpolation=cv2.INTER_AREA) * light + glare).clip(0, 255)
    slope = random.uniform(-0.25, 0.25) * height
    matrix = np.array([[1, 0, 0], [slope / width, 1 - abs(slope) / height, max(0, -slope)]])
    pasted = cv2.warpAffine(flat.astype(np.uint8), matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    region[...] = cv2.GaussianBlur(pasted, (0, 0), random.uniform(0.3, 0.9))
