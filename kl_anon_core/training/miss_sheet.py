"""A picture sheet of the objects that masks did not cover. It shows them as a run would leave them: readable."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from more_itertools import chunked
from PIL import Image, ImageDraw, ImageOps

from kl_anon_core import geometry
from kl_anon_core.frames import Frame, FrameId, RgbPicture
from kl_anon_core.stages.redaction import render
from kl_anon_core.training.evaluation import Judged, Target, read_rgb

_TILE, _CAPTION, _COLUMNS, _ROWS = 192, 28, 8, 6
_CONTEXT = 2.5  # a tile's side, in longer sides of the box


def write_sheets(judged: Sequence[Judged], style: str, stem: Path) -> list[Path]:
    """STEM_1.jpg and so on. None if nothing was missed."""
    tiles = (tile for one in judged if one.misses for tile in _tiles(one, style))
    written = []
    for number, page in enumerate(chunked(tiles, _COLUMNS * _ROWS), 1):
        rows = -(-len(page) // _COLUMNS)
        sheet = Image.new("RGB", (min(len(page), _COLUMNS) * _TILE, rows * (_TILE + _CAPTION)))
        for at, tile in enumerate(page):
            sheet.paste(tile, (at % _COLUMNS * _TILE, at // _COLUMNS * (_TILE + _CAPTION)))
        written.append(stem.with_name(f"{stem.name}_{number}.jpg"))
        sheet.save(written[-1], quality=90)
    return written


def _tiles(judged: Judged, style: str) -> list[Image.Image]:
    frame = Frame(FrameId("", 0), RgbPicture(read_rgb(judged.image).copy()))
    image = Image.fromarray(render(frame, judged.masks, style, judged.outlines).picture.rgb())
    return [_tile(image, miss, judged.image.name) for miss in judged.misses]


def _tile(image: Image.Image, miss: Target, name: str) -> Image.Image:
    box = geometry.clip(np.array(miss.box, float), image.size)
    side = min(_CONTEXT * geometry.sizes(box).max(), max(image.size))
    window = geometry.round_outwards(geometry.around(geometry.centres(box), np.array([side, side])))
    tile = ImageOps.expand(image.crop(window.tolist()).resize((_TILE, _TILE)), (0, 0, 0, _CAPTION))
    draw = ImageDraw.Draw(tile)
    outline = (box - np.tile(window[:2], 2)) * _TILE / np.tile(geometry.sizes(window), 2)
    draw.rectangle(outline.tolist(), outline="red")
    facts = f"{miss.group}, {miss.box[3] - miss.box[1]} px, {miss.cover:.0%} covered"
    draw.multiline_text((3, _TILE + 1), f"{ascii(name)[1:-1][-32:]}\n{facts}", spacing=2)
    return tile
