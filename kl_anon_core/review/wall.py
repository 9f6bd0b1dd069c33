"""One thumbnail for each masked object and each rejected candidate in a section of a camera's frames.

A mask's thumbnail shows what it hides, so it is cut from the source. Thumbnails exist only in memory.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing
from threading import Lock

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Label
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame
from kl_anon_core.media.recording import Account, WithheldError
from kl_anon_core.report.page import outlined_crop
from kl_anon_core.review.footage import Footage
from kl_anon_core.review.objects import TrackedObject, masked_objects, rejected_objects
from kl_anon_core.review.subject import Subject
from kl_anon_core.store.layout import read_still

_SECTION = {True: 1800, False: 100}  # frames of a recording, or photos; more take longer to appear
_THUMBNAIL = (112, 112)
_SURROUNDINGS = 1.8  # a thumbnail spans this many times its object
_WORK_SECONDS = 0.4  # for which one request cuts thumbnails, so that the wall fills as they come
log = logging.getLogger(__name__)


def sections_of(subject: Subject, stream: str) -> list[range]:
    frames = subject.overview.cameras[stream]
    count, size = len(frames.numbers), _SECTION[bool(frames.stamps)]
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


class Wall:
    def __init__(self, subject: Subject, stream: str, places: range, removed: set[tuple[int, int]]) -> None:
        """`removed` are the frames and rows of the masks that a review has taken away."""
        self._subject, self._stream = subject, stream
        entries = {place: subject.entry(stream, place) for place in places}
        # A wrong mask is likeliest where the finder is unsure, and does most harm where it is large.
        masked = (one for one in masked_objects(subject, entries, removed) if one.label != Label.REGION)
        self.masked = sorted(masked, key=lambda one: -_weight(one, doubt=True))
        self.rejected = sorted(rejected_objects(entries, removed), key=lambda one: -_weight(one, doubt=False))
        self._made: list[tuple[int, str]] = []
        self._making, self._lock = self._thumbnails(), Lock()

    def thumbnails(self, since: int) -> tuple[list[tuple[int, str]], bool]:
        """Those after the first `since`, each with its place among the objects, and whether more will come."""
        with self._lock:
            end = time.monotonic() + _WORK_SECONDS
            for made in self._making:
                self._made += made
                if time.monotonic() > end:
                    return self._made[since:], True
            return self._made[since:], False

    def _thumbnails(self) -> Generator[list[tuple[int, str]], None, None]:
        wanted = defaultdict(list)
        for tile, one in enumerate(self.masked + self.rejected):
            wanted[one.best.position].append((tile, one.best.box))
        for position, frame in self._frames(sorted(wanted)):
            if frame and (tiles := wanted.pop(position, None)):
                rgb, size = frame.picture.rgb(), self._subject.entry(self._stream, position).findings.size
                scale = rgb.shape[1] / size[0]
                yield [(tile, outlined_crop(rgb, box * scale, _THUMBNAIL, _SURROUNDINGS, 1)) for tile, box in tiles]
            else:
                yield []

    def _frames(self, positions: list[int]) -> Iterator[tuple[int, Frame | None]]:
        """At least those at these positions: from the source where it can be read, and else from the output."""
        left = set(positions)
        try:
            for position, frame in self._source_frames(positions) if self._subject.source and positions else ():
                left.discard(position)
                yield position, frame
        except (KlAnonError, OSError, WithheldError) as error:
            log.warning("%s: thumbnails are cut from the output, as the source fails: %s", self._subject.name, error)
        footage = Footage()
        yield from ((place, footage.frame(self._subject, self._stream, place)) for place in sorted(left))

    def _source_frames(self, positions: list[int]) -> Iterator[tuple[int, Frame | None]]:
        subject, stream = self._subject, self._stream
        assert subject.source
        camera = subject.overview.cameras[stream]
        if not camera.stamps:
            for position in positions:
                photo = subject.entry(stream, position).findings.id
                path = (subject.source / photo.name if subject.source.is_dir() else subject.source).resolve()
                yield position, read_still(path.parent, path.name, photo, subject.facts["settings"])
            return
        # After a seek only a frame's stamp tells which it is.
        can_seek = positions[0] > 0 and (np.diff(camera.stamps) > 0).all()
        wanted = {(camera.stamps if can_seek else camera.numbers)[position]: position for position in positions}
        start_ns = camera.stamps[positions[0]] if can_seek else None
        with subject.open_source(fps=None) as source, closing(source.frames(Account(), stream, start_ns)) as frames:  # type: ignore[type-var]
            last = max(wanted)
            for frame in frames:
                key = (frame.id.stamp_ns or 0) if can_seek else frame.id.index
                yield (wanted[key], frame) if key in wanted else (-1, None)
                if key >= last:
                    return


def _weight(one: TrackedObject, doubt: bool) -> float:
    best = one.best
    score = 0 if best.is_estimate else best.score
    return float(np.sqrt(geometry.areas(best.box))) * (1 - score if doubt else score)
