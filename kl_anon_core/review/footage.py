"""The pictures that a reviewer sees. They come from the output alone: the source is never opened here."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import prod
from threading import Lock

import cv2
import numpy as np

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.recording import Account, Container, WithheldError
from kl_anon_core.media.videos.video import Video
from kl_anon_core.review.subject import Subject
from kl_anon_core.scaling import scaled
from kl_anon_core.store.layout import read_still

_LONGEST_SIDE, _QUALITY = 4096, 90  # of what is shown; higher is sharper, and takes longer to arrive
_PLAYING_SIDE, _PLAYING_QUALITY = 960, 80  # the same while it plays
_KEPT_PIXELS = 64 * 1920 * 1080  # of the latest decoded frames; more makes going back quicker, and takes memory
_LEAST_PIXELS = 1 << 19  # that a frame counts for, so that small ones are not kept by the thousand
# Frames before a wanted one that are kept too, as each step back would cost another seek; by whether many will follow.
_BEHIND = {False: 6, True: 48}
_READ_ON = 120  # frames that are quicker to read through than to skip
_RUN_UPS = (0, 60, 600, None)  # frames by which a seek goes further back, until it meets a keyframe


class Footage:
    """One for all recordings, so that they share its memory."""

    def __init__(self, share_of_memory: float = 1) -> None:
        self.lock = Lock()
        self._cache: dict[tuple[Subject, str, int], Frame] = {}
        self._room = _KEPT_PIXELS * share_of_memory
        self._cursor: _Cursor | None = None

    def frame(self, subject: Subject, stream: str, position: int, backwards: bool = False) -> Frame:
        key = subject, stream, position
        if frame := self._cache.get(key):  # without waiting for another thread's seek
            return frame
        with self.lock:
            if key not in self._cache:
                backwards = backwards or (subject, stream, position + 1) in self._cache
                for place, frame in self._read(subject, stream, position, backwards):
                    self._keep((subject, stream, place), frame, position)
            return self._cache[key]

    def jpeg(self, subject: Subject, stream: str, position: int, is_playing: bool = False) -> bytes:
        side, quality = (_PLAYING_SIDE, _PLAYING_QUALITY) if is_playing else (_LONGEST_SIDE, _QUALITY)
        pixels = self.frame(subject, stream, position).picture.rgb()
        if (scale := side / max(pixels.shape[:2])) < 1:
            pixels = scaled(pixels, np.rint(np.multiply(pixels.shape[1::-1], scale)).clip(1).astype(int).tolist())
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
        return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()

    def _read(self, subject: Subject, stream: str, position: int, backwards: bool) -> Iterator[tuple[int, Frame]]:
        entry = subject.entry(stream, position)
        if not self._cursor or self._cursor.subject is not subject:
            self._cursor = _Cursor(subject)
        if entry.still and not self._cursor.is_at(stream, position):
            try:
                yield position, read_still(subject.folder, entry.still, entry.findings.id, subject.facts["settings"])
                return
            except (OSError, WithheldError) as error:
                if not subject.is_container:
                    raise KlAnonError(f"{entry.still} is missing or damaged") from error
        yield from self._cursor.up_to(stream, position, backwards)

    def _keep(self, key: tuple[Subject, str, int], frame: Frame, wanted: int) -> None:
        """Other cameras' frames make room first, and then those furthest from the position that is `wanted`."""
        if key not in self._cache:
            self._cache[key] = frame
            self._room -= max(prod(frame.picture.size), _LEAST_PIXELS)
        while self._room < 0 and len(self._cache) > 1:
            furthest = max(self._cache, key=lambda other: (other[:2] != key[:2], abs(other[2] - wanted)))
            self._room += max(prod(self._cache.pop(furthest).picture.size), _LEAST_PIXELS)


class _Cursor:
    """An open bag or video that remembers where it stands."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._stream, self._next = "", 0
        self._frames: Iterator[tuple[int, Frame]] = iter(())
        self._first_ns: dict[str, int] = {}

    @cached_property
    def _recording(self) -> Container:
        return self.subject.open_output()

    def is_at(self, stream: str, position: int) -> bool:
        return (stream, position) == (self._stream, self._next)

    def up_to(self, stream: str, position: int, backwards: bool) -> Iterator[tuple[int, Frame]]:
        behind = _BEHIND[backwards]
        is_near = stream == self._stream and 0 <= position - self._next <= _READ_ON
        for run_up in (-1,) * is_near + _RUN_UPS:
            if run_up != -1:
                start = 0 if run_up is None else max(0, position - behind - run_up)
                self._stream, self._frames = stream, self._read_from(stream, start)
            for place, frame in self._frames:
                self._next = place + 1
                if place >= position - behind:
                    yield place, frame
                if place == position:
                    return
                if place > position:
                    break
        raise KlAnonError(f"{self.subject.name} does not hold this frame")

    def _read_from(self, stream: str, position: int) -> Iterator[tuple[int, Frame]]:
        """From about that position on: earlier where it cannot seek, later where a keyframe has to be waited for."""
        recording, stamps = self._recording, np.asarray(self.subject.overview.cameras[stream].stamps)
        steps, start_ns = np.diff(stamps), None
        if not isinstance(recording, Video):
            start_ns = int(stamps[position]) if (steps >= 0).all() else None
        elif position and recording.is_indexed and (steps > 0).all():
            # A container may begin its time elsewhere than the source did, and round it.
            if stream not in self._first_ns:
                self._first_ns[stream] = next(recording.frames(Account(), stream)).id.stamp_ns or 0
            halfway = self._first_ns[stream] + (stamps[1:] - stamps[0]) - steps // 2
            for frame in recording.frames(Account(), stream, int(halfway[position - 1])):
                yield int(halfway.searchsorted(frame.id.stamp_ns, "right")), frame
            return
        positions = FramePositions(self.subject, recording, stream)
        for frame in recording.frames(Account(), stream, start_ns):
            if (place := positions.of(frame.id)) is not None:
                yield place, frame


class FramePositions:
    """Tells where a frame of the output stands among its camera's in the ledger. For one pass over one camera."""

    def __init__(self, subject: Subject, recording: Container, stream: str) -> None:
        stamps = np.asarray(subject.overview.cameras[stream].stamps)
        self._order = np.argsort(stamps, kind="stable")
        self._stamps = stamps[self._order]
        self._keeps_stamps = not isinstance(recording, Video)
        self._seen: Counter[int | None] = Counter()

    def of(self, frame: FrameId) -> int | None:
        """None for a frame that the ledger lacks, as after a power cut."""
        if not self._keeps_stamps:
            return frame.index if frame.index < len(self._order) else None
        first, end = self._stamps.searchsorted(np.array([0, 1]) + (frame.stamp_ns or 0))
        row = first + self._seen[frame.stamp_ns]
        if end - first > 1:
            self._seen[frame.stamp_ns] += 1
        return int(self._order[row]) if row < end else None
