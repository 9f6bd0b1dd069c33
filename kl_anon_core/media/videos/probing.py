"""Asks FFmpeg whether a file whose name says nothing is a video."""

from collections import Counter
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer

from kl_anon_core.media.recording import suppress_damage
from kl_anon_core.media.videos.pixels import decode_packet
from kl_anon_core.media.videos.reading import STRICT_DECODER_OPTIONS, demuxer, is_cover, open_confined, video_streams

# FFmpeg studies this share of a file, within bounds. More finds videos behind junk; less passes lidar scans sooner.
_PROBED_SHARE, _MIN_PROBED, _MAX_PROBED = 256, 1 << 13, 1 << 20
_MAX_PACKETS = 600  # in which a keyframe has to come


def holds_video(file: Path, start: bytes, is_container: bool) -> bool:
    """A file that begins like a container counts even if it is damaged. Of any other, two frames have to decode."""
    probed = min(max(file.stat().st_size // _PROBED_SHARE, _MIN_PROBED), _MAX_PROBED)
    with suppress_damage(av.FFmpegError, IndexError), open_confined(file, formatprobesize=str(probed)) as container:
        if is_container:
            return not container.streams or not all(map(is_cover, container.streams.video))
        # FFmpeg takes any database or log with JPEG files in it for Motion JPEG.
        is_database = demuxer(container) == "mjpeg" and not start.lstrip().startswith((b"\xff\xd8", b"--", b"HTTP"))
        return not is_database and _has_moving_picture(container)
    return is_container


def _has_moving_picture(container: InputContainer) -> bool:
    """Without a fault, as FFmpeg takes some arrays of numbers for bare streams and would conceal what it finds."""
    streams, frames = video_streams(container), Counter[int]()
    if not streams:
        return False
    decoders = {stream.index: stream.codec_context for stream in streams}
    for decoder in decoders.values():
        decoder.options, decoder.thread_count = dict(STRICT_DECODER_OPTIONS), 1
    for packet in islice(container.demux(*streams), _MAX_PACKETS):
        index = packet.stream_index
        frames[index] += sum(not frame.is_corrupt for frame in decode_packet(decoders[index], packet) or ())
        if frames[index] > 1:
            return True
    return False
