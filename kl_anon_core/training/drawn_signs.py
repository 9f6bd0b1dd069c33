"""Draws round road signs and traffic lights, which look like heads and must stay in the picture."""

import cv2
import numpy as np

from kl_anon_core.training.drawn_plates import BLACK, WHITE, draw_plate

SIDE = 96
_BLUE, _RED, _AMBER, _GREEN = (20, 80, 190), (205, 30, 35), (250, 165, 20), (30, 220, 150)
_MIDDLE = SIDE // 2, SIDE // 2


def random_sign(random: np.random.Generator) -> np.ndarray:
    """SIDE x SIDE x RGBA, with alpha from 0 to 1."""
    layer = np.zeros((SIDE, SIDE, 4), np.uint8)
    draw = (_order, _limit, _no_entry, _traffic_light, _traffic_light)[random.integers(5)]
    draw(layer, random)
    return layer / np.array([1, 1, 1, 255], np.float32)


def _disc(layer: np.ndarray, radius: int, colour: tuple, middle: tuple[int, int] = _MIDDLE) -> None:
    cv2.circle(layer, middle, radius, (*colour, 255), -1, cv2.LINE_AA)


def _order(layer: np.ndarray, random: np.random.Generator) -> None:
    _disc(layer, 46, WHITE)
    _disc(layer, int(random.integers(42, 47)), _BLUE)
    reach = 30 * np.exp(0.25j * np.pi * random.integers(8))
    tail, tip = ((SIDE // 2 + int(end.real), SIDE // 2 + int(end.imag)) for end in (-reach, reach))
    cv2.arrowedLine(layer, tail, tip, (*WHITE, 255), int(random.integers(6, 12)), cv2.LINE_AA, tipLength=0.45)


def _limit(layer: np.ndarray, random: np.random.Generator) -> None:
    _disc(layer, 46, _RED)
    if random.random() < 0.4:  # no parking
        _disc(layer, 36, _BLUE)
        for left, right in ((20, 76), (76, 20))[: random.integers(1, 3)]:
            cv2.line(layer, (left, 20), (right, 76), (*_RED, 255), 8, cv2.LINE_AA)
    else:
        _disc(layer, 36, WHITE)
        layer[26:70, 22:74, :3] = draw_plate([f"{random.integers(1, 10)}0"], (52, 44), WHITE, BLACK)


def _no_entry(layer: np.ndarray, _: np.random.Generator) -> None:
    _disc(layer, 46, _RED)
    layer[40:56, 14:82, :3] = WHITE


def _traffic_light(layer: np.ndarray, random: np.random.Generator) -> None:
    housing = ((20, 22, 22), (25, 50, 45), (70, 70, 70), (215, 160, 25))[random.integers(4)]
    layer[:, 30:66] = *housing, 255
    lit = random.integers(3)
    for row, colour in enumerate((_RED, _AMBER, _GREEN)):
        middle = SIDE // 2, 16 + 32 * row
        _disc(layer, 13, colour if row == lit else (12, 14, 14), middle)
        if row == lit:  # a lamp burns out in its middle
            _disc(layer, int(random.integers(11)), tuple(min(255, one + 110) for one in colour), middle)
