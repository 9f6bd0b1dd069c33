"""Finds the video tracks of a file, and tells cameras from previews."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from kl_anon_core.media.recording import Account
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.media.videos.reading import (
    StreamInfo,
    declared_frames,
    decode,
    open_video,
    pixels_in_all,
    video_streams,
)

_SKETCH = (32, 32)  # the size at which the first frames of two tracks are compared
_MIN_CONTRAST = 10  # grey levels; two cameras in the dark look alike
_MIN_LIKENESS = 0.95  # correlation; a preview below it is anonymised like a camera
_PREVIEW_SCALE = 2  # a preview is more than this many times narrower; a larger copy is anonymised like a camera


@dataclass(frozen=True)
class VideoTrack:
    name: str
    index: int  # of its stream in the file
    info: StreamInfo
    count: int | None  # of frames, as declared
    is_preview: bool


class _Start(NamedTuple):
    """How a stream begins."""

    info: StreamInfo
    is_single_frame: bool
    sketch: np.ndarray | None


def find_tracks(path: Path) -> list[VideoTrack]:
    """Those of which a frame can be decoded, in the file's order.

    The one with the most pixels has the file's name. The others are named below it, so that its settings hold for them.
    """
    with open_video(path) as container:
        streams = [(one.index, declared_frames(one), pixels_in_all(one)) for one in video_streams(container)]
    starts = {index: start for index, _, _ in streams if (start := _start(path, index, len(streams) > 1))}
    previews = {index for index, start in starts.items() if any(_is_preview(start, one) for one in starts.values())}
    cameras = {index: pixels for index, _, pixels in streams if index in starts and index not in previews}
    main = max(cameras, key=cameras.__getitem__, default=None)
    return [
        VideoTrack(
            path.name + ("" if index == main else f"/track{number}"), index, start.info, count, index in previews
        )
        for number, (index, count, _) in enumerate(streams, start=1)
        if (start := starts.get(index))
    ]


def _start(path: Path, index: int, is_compared: bool) -> _Start | None:
    with open_video(path) as container:
        stream = next(one for one in container.streams.video if one.index == index)
        frames = [one.frame for one in islice(decode(container, {index: path.name}, Account()), 1 + is_compared)]
        if not frames:
            return None
        info = StreamInfo.of(stream, frames[0])
    if not is_compared:
        return _Start(info, False, None)
    small = cv2.resize(VideoPicture(frames[0], *info.orientation).rgb(), _SKETCH, interpolation=cv2.INTER_AREA)
    sketch = small.mean(axis=2).ravel()
    return _Start(info, len(frames) == 1, sketch if sketch.std() >= _MIN_CONTRAST else None)


def _is_preview(track: _Start, other: _Start) -> bool:
    """A single picture beside a moving one, or a much smaller copy of it."""
    if track.is_single_frame != other.is_single_frame:
        return track.is_single_frame
    if track.sketch is None or other.sketch is None or track.info.width * _PREVIEW_SCALE >= other.info.width:
        return False
    return bool(np.corrcoef(track.sketch, other.sketch)[0, 1] >= _MIN_LIKENESS)
