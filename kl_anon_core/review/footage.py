"""The pictures that a reviewer sees. They come from the output alone: the source is never opened here."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import cached_property
from threading import Lock

import cv2
import numpy as np

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, Rgb
from kl_anon_core.media.recording import Container, WithheldError
from kl_anon_core.review.seeking import read_from
from kl_anon_core.review.subject import Subject
from kl_anon_core.store.layout import read_still

_LONGEST_SIDE = 2560
_CACHE_BYTES = 256 << 20
# Frames before a wanted one that are kept too, as each step back would cost another seek; by whether many will follow.
_BEHIND = {False: 6, True: 60}
_READ_ON = 120  # frames that are quicker to read through than to skip
_RUN_UPS = (0, 60, 600, None)  # frames by which a seek goes further back, until it meets a keyframe


class Footage:
    """One for all recordings, so that they share its memory."""

    def __init__(self) -> None:
        self.lock = Lock()
        self._cache: OrderedDict[tuple[Subject, str, int], bytes] = OrderedDict()
        self._bytes = 0
        self._reel: _Reel | None = None

    def jpeg(self, subject: Subject, stream: str, position: int, backwards: bool = False) -> bytes:
        key = subject, stream, position
        with self.lock:
            if key not in self._cache:
                for place, frame in self._read(subject, stream, position, _BEHIND[backwards]):
                    self._keep((subject, stream, place), frame)
            self._cache.move_to_end(key)
            return self._cache[key]

    def rgb(self, subject: Subject, stream: str, position: int, backwards: bool) -> Rgb:
        """Perhaps smaller than the frame."""
        data = np.frombuffer(self.jpeg(subject, stream, position, backwards), np.uint8)
        return cv2.cvtColor(cv2.imdecode(data, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)

    def _read(self, subject: Subject, stream: str, position: int, behind: int) -> Iterator[tuple[int, Frame]]:
        entry = subject.entry(stream, position)
        if entry.still:
            try:
                yield position, read_still(subject.folder, entry.still, entry.findings.id, subject.facts["settings"])
                return
            except (OSError, WithheldError) as error:
                if not subject.is_container:
                    raise KlAnonError(f"{entry.still} is missing or damaged") from error
        if not self._reel or self._reel.subject is not subject:
            self._reel = _Reel(subject)
        yield from self._reel.up_to(stream, position, behind)

    def _keep(self, key: tuple[Subject, str, int], frame: Frame) -> None:
        if key in self._cache:
            return
        pixels = cv2.cvtColor(frame.picture.rgb(), cv2.COLOR_RGB2BGR)
        if (scale := _LONGEST_SIDE / max(frame.picture.size)) < 1:
            size = np.rint(np.multiply(frame.picture.size, scale)).clip(1).astype(int).tolist()
            pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        self._cache[key] = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()
        self._bytes += len(self._cache[key])
        while self._bytes > _CACHE_BYTES:
            self._bytes -= len(self._cache.popitem(last=False)[1])


class _Reel:
    """An open bag or video that remembers where it stands."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._stream, self._next = "", 0
        self._frames: Iterator[tuple[int, Frame]] = iter(())

    @cached_property
    def _recording(self) -> Container:
        return self.subject.open_output()

    def up_to(self, stream: str, position: int, behind: int) -> Iterator[tuple[int, Frame]]:
        is_near = stream == self._stream and 0 <= position - self._next <= _READ_ON
        for run_up in (-1,) * is_near + _RUN_UPS:
            if run_up != -1:
                start = 0 if run_up is None else max(0, position - behind - run_up)
                self._stream, self._frames = stream, read_from(self.subject, self._recording, stream, start)
            for place, frame in self._frames:
                self._next = place + 1
                if place >= position - behind:
                    yield place, frame
                if place == position:
                    return
                if place > position:
                    break
        raise KlAnonError(f"{self.subject.name} does not hold this frame")
