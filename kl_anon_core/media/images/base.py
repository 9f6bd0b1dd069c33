"""What all image formats share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from threading import Lock
from typing import Any

from PIL import Image

from kl_anon_core.media.recording import MAX_PIXELS, WithheldError

_PILLOW_LIMIT = Lock()


@dataclass(frozen=True)
class ReadOptions:
    turn: int = 0  # on top of the file's own orientation
    keep_location: bool = False


@contextmanager
def large_images() -> Iterator[None]:
    """Pillow refuses 200-megapixel photos. Its limit is global, so it is lifted only while an image is read."""
    with _PILLOW_LIMIT:
        limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MAX_PIXELS
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = limit


def check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise WithheldError(f"the image declares no pixels, or more than {MAX_PIXELS:,}")


def saved(image: Image.Image, format: str, **options: Any) -> bytes:
    buffer = BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()
