"""Reads an anonymised bag or video from a given moment, and tells which frame of the ledger each picture is."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import partial

import numpy as np
from mcap.reader import SeekingReader

from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.bags import Bag
from kl_anon_core.media.bags.reading import FrameReader
from kl_anon_core.media.bags.storage import sqlite_access
from kl_anon_core.media.bags.storage.base import Message, MessageBatch, StorageFile
from kl_anon_core.media.bags.storage.compression import is_packed
from kl_anon_core.media.recording import Account, Container
from kl_anon_core.media.videos.reading import demuxer, open_video
from kl_anon_core.media.videos.video import Video
from kl_anon_core.review.subject import Subject

Placed = Iterator[tuple[int, Frame]]  # each with its position among its camera's frames in the ledger


class Places:
    """For one pass over one camera of the output, whose frames are numbered anew where some were left out."""

    def __init__(self, subject: Subject, recording: Container, stream: str) -> None:
        stamps = np.asarray(subject.overview.cameras[stream].stamps)
        self._order = np.argsort(stamps, kind="stable")
        self._stamps = stamps[self._order]
        self._keeps_stamps = isinstance(recording, Bag)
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


def read_from(subject: Subject, recording: Container, stream: str, position: int) -> Placed:
    """From about that position on: earlier where there is no index, later where a keyframe has to be waited for."""
    stamps = np.asarray(subject.overview.cameras[stream].stamps)
    steps = np.diff(stamps)
    if isinstance(recording, Bag):
        start_ns = int(stamps[position]) if (steps >= 0).all() else None
        frames = _bag_from(subject, recording, subject.topic_of(stream), start_ns)
    else:
        assert isinstance(recording, Video)
        with open_video(recording.path) as container:
            has_index = demuxer(container) in ("mov", "matroska")
        if position and has_index and (steps > 0).all():
            yield from _video_from(recording, stream, stamps, position)
            return
        frames = recording.frames(Account())
    places = Places(subject, recording, stream)
    for frame in frames:
        if frame.id.stream == stream and (place := places.of(frame.id)) is not None:
            yield place, frame


def _video_from(video: Video, name: str, stamps: np.ndarray, position: int) -> Placed:
    track = next(track for track in video.tracks if track.name == name)
    with open_video(video.path) as container:
        stream = next(stream for stream in container.streams.video if stream.index == track.index)
        assert stream.time_base
        stream.codec_context.thread_type = "AUTO"
        first = next(container.decode(stream))
        # A container may begin its time elsewhere than the source did.
        ticks = (first.pts or 0) + (stamps - stamps[0]) / float(stream.time_base * 10**9)
        halfway = (ticks[1:] + ticks[:-1]) / 2
        container.seek(round(ticks[position]), stream=stream)
        for decoded in container.decode(stream):
            place = int(halfway.searchsorted(decoded.pts or 0))
            yield place, Frame(FrameId(name, place), video.picture(track, decoded))


def _bag_from(subject: Subject, bag: Bag, topic: str, start_ns: int | None) -> Iterator[Frame]:
    """The walk that `Bag.frames` makes, over one topic's messages from a time on."""
    files = []
    for file in bag.contents.files:
        files.append(copy(file))
        files[-1].batches = partial(_batches, file, topic, start_ns)  # type: ignore[method-assign]
    steps = FrameReader(bag.verdicts, subject.output_settings(), Account()).steps(files)
    return (step[1] for step in steps if isinstance(step, tuple))


def _batches(file: StorageFile, topic: str, start_ns: int | None) -> Iterator[MessageBatch]:
    channels = {channel for channel, one in file.topics.items() if one.name == topic and file.counts[channel]}
    for message in _messages(file, topic, start_ns) if channels else ():
        if message[0] in channels and (start_ns is None or message[1] >= start_ns):
            yield MessageBatch([message])


def _messages(file: StorageFile, topic: str, start_ns: int | None) -> Iterator[Message]:
    """At least those that are asked for. ROS 1 bags and files that are packed whole or damaged are read through."""
    is_indexed = start_ns is not None and not file.damage and not is_packed(file.path)
    with file.path.open("rb") as data:
        if is_indexed and file.identifier == "mcap":
            for _, _, found in SeekingReader(data).iter_messages([topic], starting_at=start_ns):
                yield found.channel_id, found.log_time, found.data, 0, 0
        elif is_indexed and file.identifier == "sqlite3":
            query = "SELECT topic_id, timestamp, data, 0, 0 FROM messages WHERE timestamp >= ? ORDER BY timestamp, id"
            with sqlite_access.connect(data, file.path) as database:
                yield from database.execute(query, (start_ns,))
        else:
            yield from (message for batch in file.batches() for message in batch.messages)
