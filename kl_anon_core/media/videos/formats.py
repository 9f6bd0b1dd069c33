"""Chooses the container and the encoders with which a video is written, by trying them."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from kl_anon_core.media.kinds import first_bytes
from kl_anon_core.media.recording import suppress_damage
from kl_anon_core.media.videos.encoders import encodings
from kl_anon_core.media.videos.fields import field_order
from kl_anon_core.media.videos.pixels import stored_planes
from kl_anon_core.media.videos.reading import demuxer, video_streams
from kl_anon_core.media.videos.tracks import VideoTrack
from kl_anon_core.media.videos.writing import OutputFormat, VideoWriter
from kl_anon_core.settings import Settings

# By demuxer, where the two are named differently.
_MUXERS = {"mpeg": "vob", "mpegvideo": "mpeg2video", "jpeg_pipe": "mjpeg", "live_flv": "flv", "av1": "obu"}
_SUBSTITUTE = "matroska"  # takes nearly every codec, and any number of tracks


def choose_format(
    path: Path, source: InputContainer, tracks: Sequence[VideoTrack], settings: Settings
) -> OutputFormat | None:
    """Tried before detection, so that nobody waits for it only to learn that nothing can be written."""
    for muxer, options, is_substitute in _containers(path, source):
        chosen, unflagged = [], []
        for track in tracks:
            for encoding in encodings(track.info, settings):
                if flags := _trial(source, OutputFormat(muxer, options, [(track, encoding)], is_substitute), settings):
                    chosen.append((track, encoding))
                    unflagged += [track] if track.info.field_order and not flags[0] else []
                    break
        whole = OutputFormat(muxer, options, chosen, is_substitute, unflagged)
        if len(chosen) == len(tracks) and (len(tracks) == 1 or _trial(source, whole, settings)):
            return whole
    return None


def _containers(path: Path, source: InputContainer) -> Iterator[tuple[str, dict[str, str], bool]]:
    """FFmpeg reads a family of containers with one demuxer; the first bytes say which of them this is."""
    start, kind, own_times = first_bytes(path), demuxer(source), {"avoid_negative_ts": "disabled"}
    match kind:
        case "mov":
            is_quicktime = start[4:8] != b"ftyp" or start[8:10] == b"qt"
            yield "mov" if is_quicktime else "3gp" if start[8:11] == b"3gp" else "mp4", {}, False
        case "matroska":
            yield "webm" if b"webm" in start[:64] else kind, own_times, False
        case "mpegts":
            is_m2ts = start[4:5] == start[196:197] == b"G"
            yield kind, own_times | {"mpegts_copyts": "1", "mpegts_m2ts_mode": str(int(is_m2ts))}, False
        case _:
            yield _MUXERS.get(kind, kind), {}, False
    yield _SUBSTITUTE, own_times, True


def _trial(source: InputContainer, format: OutputFormat, settings: Settings) -> list[bool]:
    """Writes a black frame to each track. Gives whether each reads back interlaced, or nothing on failure."""
    file = BytesIO()
    with suppress_damage(av.FFmpegError, ValueError, OverflowError, IndexError):
        with VideoWriter(file, source, format, settings) as writer:
            for track, _ in format.tracks:
                writer.write(track.index, _black_frame(track), 0)
            writer.finish()
        file.seek(0)
        # One frame may be too little for FFmpeg to tell what a bare stream is.
        has_demuxer = format.muxer in av.formats_available and av.ContainerFormat(format.muxer).is_input
        with av.open(file, "r", format.muxer if has_demuxer else None) as written:
            streams = video_streams(written)
            frames: list[Any] = [(one.stream_index, frame) for one in written.demux(*streams) for frame in one.decode()]
            if len(frames) == len(streams) == len(format.tracks):
                return [bool(field_order(stream, dict(frames)[stream.index])) for stream in streams]
    return []


def _black_frame(track: VideoTrack) -> av.VideoFrame:
    frame = av.VideoFrame(track.info.width, track.info.height, track.info.pixel_format)
    for plane in stored_planes(frame):
        plane.samples[...] = plane.black
    return frame
