"""Compression of chunks, messages and whole files."""

import bz2
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import IO, Any

import lz4.frame
import zstandard
from zlib_ng.zlib_ng import crc32  # several times quicker than zlib's

from kl_anon_core.media.bags.topics import Buffer
from kl_anon_core.media.kinds import ZSTD_MAGIC, first_bytes
from kl_anon_core.media.recording import raise_lack_of_memory

MAX_RECORD_BYTES = 1 << 30  # of one chunk, message or attachment
_PIECE, _MAX_PIECE = 1 << 20, 1 << 25  # bytes unpacked at a time; larger is quicker, and trusts a stated size further
_SMALL_BYTES = 1 << 11  # mean size of parts below which joining them costs less than a call for each
_SALVAGED_PIECE = 1 << 12  # smaller saves more of a chunk that is cut off, and takes longer
_ERRORS = (zstandard.ZstdError, RuntimeError, EOFError, OSError)  # the last three are lz4's and bz2's

_PACKERS: dict[str, Callable[[Buffer], bytes]] = {
    "zstd": lambda data: zstandard.ZstdCompressor(write_checksum=True).compress(data),
    # The only form of frame that ROS 1's own decoder reads.
    "lz4": lambda data: lz4.frame.compress(
        data, block_size=lz4.frame.BLOCKSIZE_MAX1MB, block_linked=False, content_checksum=True, store_size=False
    ),
    "bz2": bz2.compress,
}


@dataclass(frozen=True)
class Chunk:
    compression: str  # empty for none
    packed: Buffer
    plain: Buffer


def gather(parts: Sequence[Buffer]) -> Sequence[Buffer]:
    """Many small parts are quicker to handle joined; large ones are not worth copying."""
    return [b"".join(parts)] if sum(map(len, parts)) < _SMALL_BYTES * len(parts) else parts


def checksum(parts: Sequence[Buffer], crc: int = 0) -> int:
    for part in gather(parts):
        crc = crc32(part, crc)
    return crc


def pack(compression: str, parts: Sequence[Buffer], source: Chunk | None = None) -> Sequence[Buffer]:
    if not compression:
        return parts
    if source and source.compression == compression and _is_same(source.plain, parts):
        return [source.packed]
    return [_PACKERS[compression](b"".join(parts))]


def _is_same(whole: Buffer, parts: Sequence[Buffer]) -> bool:
    *starts, size = accumulate(map(len, parts), initial=0)
    return size == len(whole) and all(map(bytes(whole).startswith, parts, starts))


def unpack(compression: str, packed: Buffer, limit: int = 0, is_cut: bool = False) -> Buffer:
    """Raises ValueError if the data is damaged or exceeds `limit`. Data known to be cut off gives what it holds."""
    if not compression:
        return packed
    pieces, size = [], 0
    # A stated size is believed only so far, as it may be damaged.
    piece_size = min(limit + 1, _MAX_PIECE) if limit else _PIECE
    if is_cut:  # a decoder that fails keeps the piece that it was working on
        piece_size = max(_SALVAGED_PIECE, len(packed) // 64)
    try:
        for piece in _pieces(compression, packed, piece_size):
            pieces.append(piece)
            size += len(piece)
            if size > min(limit or MAX_RECORD_BYTES, MAX_RECORD_BYTES):
                raise ValueError("too large")
    except _ERRORS as error:
        raise_lack_of_memory(error)
        if not is_cut:
            raise ValueError("cannot be decompressed") from error
    return b"".join(pieces)


def _pieces(compression: str, packed: Buffer, size: int) -> Iterator[bytes]:
    if compression == "zstd":
        yield from iter(partial(_zstd_reader(packed).read, size), b"")
        return
    decoder: Any = {"lz4": lz4.frame.LZ4FrameDecompressor, "bz2": bz2.BZ2Decompressor}[compression]()
    yield decoder.decompress(packed, size)
    while not decoder.eof:
        if not (piece := decoder.decompress(b"", size)) and not decoder.eof:
            raise EOFError
        yield piece


def _zstd_reader(source: Any) -> IO[bytes]:
    return zstandard.ZstdDecompressor().stream_reader(source, read_across_frames=True, closefd=False)


def is_zstd(data: Buffer) -> bool:
    return data[: len(ZSTD_MAGIC)] == ZSTD_MAGIC


def is_packed(path: Path) -> bool:
    return is_zstd(first_bytes(path))


@contextmanager
def open_unpacked(path: Path, note: Callable[[str], None]) -> Iterator[IO[bytes]]:
    """A compressed file is unpacked into a file that has no name, so nothing stays behind however the process ends."""
    with path.open("rb") as file:
        if not is_packed(path):
            yield file
            return
        with tempfile.TemporaryFile() as unpacked:
            reader = _zstd_reader(file)
            try:
                while piece := reader.read(zstandard.BLOCKSIZE_MAX):
                    unpacked.write(piece)
            except zstandard.ZstdError as error:
                raise_lack_of_memory(error)
                note(f"its compression is damaged: only the first {unpacked.tell()} bytes unpack, perhaps with faults")
            unpacked.seek(0)
            yield unpacked


def pack_file(plain: Path, target: Path) -> None:
    with plain.open("rb") as source, target.open("xb") as sink:
        # rosbag2 needs the frame to state its size.
        zstandard.ZstdCompressor(level=1, write_checksum=True).copy_stream(source, sink, size=plain.stat().st_size)
