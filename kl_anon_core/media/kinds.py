"""Tells cheaply what a file is. The libraries for bags and videos are imported only for a file that needs them."""

import mmap
import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from kl_anon_core.media.folders import Folder, is_dead_link, walk
from kl_anon_core.media.image_files import image_format
from kl_anon_core.media.recording import raise_lack_of_memory

# Content says what a file is. A name says only that a file which cannot be read must be reported, not passed over.
_PICTURE_NAME = re.compile(r"\.(jpe?g|png|hei[cf]|avif|webp|tiff?|bmp|gif|p[bgpn]m|jxl|jp2|exr|cr3|raf|orf|rw2)", re.I)
_VIDEO_NAME = re.compile(
    r"\.(mp4|m[24]v|mov|mkv|webm|avi|m?ts|m2ts?|3g[p2]|mpe?g|mjpe?g|wmv|flv|mxf|dv|ogv|vob|h?26[45]|hevc|y4m)", re.I
)
_BAG_NAME = re.compile(r"\.(bag|mcap|db3|zstd?)", re.I)
_TEXT_NAMES = (".ts", ".mts")  # also TypeScript, translations and lists of timestamps
_MOTION_JPEG_NAMES = (".mjpeg", ".mjpg")

METADATA = "metadata.yaml"
_STORAGE_NAME = re.compile(r"[^.].*\.(db3|mcap|bag)(\.active)?(\.zstd?)?", re.I | re.DOTALL)
_SPLIT = re.compile(r"(.*)_(?:0|[1-9]\d*)(\.db3|\.mcap|\.bag)(?:\.active)?(?:\.zstd?)?")
ZSTD_MAGIC, MCAP_MAGIC = b"\x28\xb5\x2f\xfd", b"\x89MCAP0\r\n"
_SQLITE_SCHEMA_BYTES = 1 << 16  # in which a bag's tables are declared

_START_BYTES = 512  # hold any signature, of which tar's lies furthest in
_TEXT = re.compile(rb"(?!YUV4MPEG2 )[^\0-\x08\x0e-\x1a]*")
# FFmpeg would find the videos and pictures that these hold.
_ARCHIVE = re.compile(rb"PK\x03\x04|.{257}ustar|%PDF|\x89HDF", re.DOTALL)
_VIDEO_CONTAINER = re.compile(rb"....ftyp(?!M4[ABP] )|\x1aE\xdf\xa3|RIFF....AVI |FLV\x01|\0\0\x01\xba", re.DOTALL)
# Compressed data, bags, databases, arrays, EXR and JPEG 2000
_OTHER_CONTAINER = re.compile(
    rb"\x1f\x8b|BZh\d|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18|Rar!|RIFF"
    rb"|\x89MCAP|#ROSBAG|SQLite format|\x93NUMPY|\x76\x2f\x31\x01|\0\0\0\x0cjP"
)
_NEXT_JPEG = re.compile(rb"\xff\xd9[\0\r\n]*\xff\xd8\xff")


class Kind(Enum):
    PICTURE = auto()
    BAG = auto()
    VIDEO = auto()
    OTHER = auto()


def kind_of(file: Path) -> Kind:
    """By content, or else by name: a damaged recording must fail, and not be passed over."""
    if is_picture(file):
        return Kind.PICTURE
    try:
        if is_named_like_storage(file) or storage_format(file):
            return Kind.BAG
        return Kind.VIDEO if _is_video(file) else Kind.OTHER
    except OSError:
        return Kind.VIDEO if is_named_like_recording(file) else Kind.OTHER


def is_still(path: Path) -> bool:
    try:
        format = image_format(first_bytes(path)) if path.is_file() else None
        return format is not None and not (format == "jpeg" and _is_motion_jpeg(path))
    except OSError:
        return False


def is_picture(file: Path) -> bool:
    """Whether a file in a folder is a still, or should be one and must be reported if it cannot be read."""
    is_named_so = _is_named(file, _PICTURE_NAME)
    return (is_named_so and (is_dead_link(file) or file.is_file() or not file.exists())) or is_still(file)


def storage_format(file: Path) -> str:
    """mcap, ros1 or sqlite3 for a file of a bag, even one that is compressed as a whole. Empty for any other."""
    start = _unpacked_start(file, _START_BYTES) if file.is_file() else b""
    if start.startswith(b"SQLite format 3\0"):
        # Photo libraries keep SQLite files too. After a power cut, a bag's tables may be in its log alone.
        is_ros = ".db3" in file.suffixes or b"topic_id" in _unpacked_start(file, _SQLITE_SCHEMA_BYTES)
        return "sqlite3" if is_ros else ""
    return "mcap" if start.startswith(MCAP_MAGIC) else "ros1" if start.startswith(b"#ROSBAG V") else ""


def is_bag(path: Path) -> bool:
    """Whether this is a storage file, or a folder with one directly in it."""
    if not path.is_dir():
        return bool(storage_format(path))
    return _lists_files(path / METADATA) or any(map(_is_storage, path.iterdir()))


def is_one_bag(folder: Folder, kinds: dict[Path, Kind]) -> bool:
    """Of a folder in a tree. Its metadata.yaml says so, or it holds the splits of one bag and no other recording."""
    has_metadata = folder.path / METADATA in kinds
    with suppress(OSError):
        if has_metadata and _lists_files(folder.path / METADATA):
            return True
    stored = [file.name for file, kind in kinds.items() if kind is Kind.BAG]
    series = {split.groups() if (split := _SPLIT.fullmatch(name)) else name for name in stored}
    if len(series) != 1 or {Kind.PICTURE, Kind.VIDEO} & {*kinds.values()}:
        return False
    # A bag that lies alone in a folder of a tree may get company later, and must then keep its name.
    is_meant = has_metadata or isinstance(series.pop(), tuple) or not folder.relative.parts
    below = (file for inner in folder.folders for one in walk(inner) for file in one.files)
    return is_meant and all(kind_of(file) is Kind.OTHER for file in below)


def is_container(data: bytes) -> bool:
    """Whether it starts like a file that may hold pictures."""
    return any(kind.match(data) for kind in (_ARCHIVE, _VIDEO_CONTAINER, _OTHER_CONTAINER))


def is_named_like_storage(file: Path) -> bool:
    return bool(_STORAGE_NAME.fullmatch(file.name))


def is_named_like_recording(file: Path) -> bool:
    return _is_named(file, _VIDEO_NAME) or _is_named(file, _BAG_NAME)


def first_bytes(file: Path, count: int = _START_BYTES) -> bytes:
    with file.open("rb") as stream:
        return stream.read(count)


def _unpacked_start(file: Path, count: int) -> bytes:
    if not (start := first_bytes(file, count)).startswith(ZSTD_MAGIC):
        return start
    import zstandard

    try:
        with file.open("rb") as stream:
            return zstandard.ZstdDecompressor().stream_reader(stream, read_across_frames=True).read(count)
    except zstandard.ZstdError as error:
        raise_lack_of_memory(error)
        return b""


def _is_storage(file: Path) -> bool:
    try:
        return bool(storage_format(file))
    except PermissionError:  # one locked photo does not make a folder unreadable
        return is_named_like_storage(file)


def _lists_files(metadata: Path) -> bool:
    if not metadata.is_file():
        return False
    from kl_anon_core.media.bags.storage import description

    return bool(description.listed_files(description.read(metadata) or {}))


def _is_named(file: Path, suffixes: re.Pattern[str]) -> bool:
    return bool(suffixes.fullmatch(file.suffix)) and not file.name.startswith("._")


def _is_motion_jpeg(file: Path) -> bool:
    """It begins as a still does. So may a photo hold further pictures, but it then lists them under MPF."""
    if file.suffix.lower() in _MOTION_JPEG_NAMES or _PICTURE_NAME.fullmatch(file.suffix):
        return file.suffix.lower() in _MOTION_JPEG_NAMES
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        joint = _NEXT_JPEG.search(data)
        return joint is not None and not re.search(rb"\xff\xe2..MPF\0", data[: joint.start()], re.DOTALL)


def _is_video(file: Path) -> bool:
    start = first_bytes(file) if file.is_file() else b""
    is_text = bool(_TEXT.fullmatch(start))
    if _is_named(file, _VIDEO_NAME):
        return not (start and is_text and file.suffix.lower() in _TEXT_NAMES)
    if is_text or _ARCHIVE.match(start):
        return False
    from kl_anon_core.media.videos.probing import holds_video

    return holds_video(file, start, bool(_VIDEO_CONTAINER.match(start)))
