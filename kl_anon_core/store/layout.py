"""What lies where in an output folder."""

import hashlib
import os
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kl_anon_core.disk import flush
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.settings.section import for_camera
from kl_anon_core.store.events import checksum
from kl_anon_core.store.ledger import read_facts

HIGH_CONFIDENCE = "high_confidence"
REVIEW_REQUIRED = "review_required"
LEDGERS = "ledger"
REPORT = "qc_summary_report.json"
PAGE = "report.html"
UNFINISHED = ".unfinished"
WITHDRAWALS = f"{LEDGERS}/withdrawals.json"
MOVES = "moves.json"
RUN_COMMIT = f"{UNFINISHED}/commit"
REVIEW_COMMIT = f"{UNFINISHED}/review"
REVIEW_MOVES = f"{REVIEW_COMMIT}/{MOVES}"  # there while a review's files are being put in place
RESERVED = (HIGH_CONFIDENCE, REVIEW_REQUIRED, LEDGERS, REPORT, PAGE, UNFINISHED)
_MAX_CAMERA_LENGTH = 48  # characters of a topic in a folder's name, each of up to four bytes
_MAX_NAME_BYTES = 240  # of 255 in a file's name; the rest is for suffixes such as .sqlite-journal


def key_of(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:32]


def shortened(name: str) -> str:
    """The name itself, unless it leaves no room for a suffix."""
    if len(os.fsencode(name)) <= _MAX_NAME_BYTES:
        return name
    return f"{name.replace('/', '-')[:32]}~{key_of(name)}"


def ledger_of(folder: Path, name: str) -> Path:
    """SQLite takes only paths of about 500 bytes. The first release kept a long name whole, where that fitted."""
    whole = folder / LEDGERS / f"{name}.sqlite"
    if (short := shortened(name)) == name or os.path.isfile(whole):  # noqa: PTH113 (the name may be too long)
        return whole
    return folder / LEDGERS / f"{short}.sqlite"


def recording_of(folder: Path, ledger: Path) -> str:
    name = ledger.relative_to(folder / LEDGERS).as_posix().removesuffix(".sqlite")
    if re.search(r"~[0-9a-f]{32}$", name):
        with suppress(KlAnonError):  # a damaged ledger goes by its file's name
            return read_facts(ledger, "name").get("name", name)
    return name


def each_ledger(folder: Path) -> Iterator[Path]:
    paths = (folder / LEDGERS).rglob("*.sqlite")
    return (inside(folder, path.relative_to(folder)) for path in paths if not path.is_dir())


def ledgers_in(folder: Path) -> list[Path]:
    return sorted(each_ledger(folder))


def is_within(name: str, tops: Container[str]) -> bool:
    """Whether a name in the output is one of `tops`, or lies below one."""
    return name in tops or any(parent.as_posix() in tops for parent in Path(name).parents)


def inside(folder: Path, name: str | Path) -> Path:
    """A path that a ledger names. Output folders are passed around, so neither `..` nor a link may lead out."""
    if folder.resolve() not in (folder / name).resolve().parents:
        raise KlAnonError(f"{name} leads out of the output folder {folder}, so it is not read")
    return folder / name


def replace_text(folder: Path, name: str, text: str) -> None:
    """A reader finds the old file or the new one, and never a part."""
    staged = folder / UNFINISHED / Path(name).name
    staged.write_text(text, encoding="utf-8", errors="replace")
    flush(staged)
    (folder / name).parent.mkdir(exist_ok=True)
    staged.replace(folder / name)


def still_name(recording: str, frame: FrameId) -> Path:
    """Of a frame of a bag or video, within the folder of its verdict."""
    # Topic names may hold anything; the checksum keeps those apart that look alike once made safe.
    camera = re.sub(r"[^\w-]+", "_", frame.stream).strip("_")[:_MAX_CAMERA_LENGTH]
    return Path(recording, f"{camera}-{checksum(frame.stream)}", f"{frame.index:07d}.jpg")


def by_verdict(name: Path, needs_review: bool) -> str:
    return (Path(REVIEW_REQUIRED if needs_review else HIGH_CONFIDENCE) / name).as_posix()


def read_still(folder: Path, still: str, frame: FrameId, settings: Mapping[str, Any]) -> Frame:
    """Upright as the detector saw it: a photo, which has no stamp, is stored as it came, and any other upright."""
    rotation = for_camera(settings.get("rotate", {}), frame.stream, 0) if frame.stamp_ns is None else 0
    return Frame(
        frame, decode_image(inside(folder, still).read_bytes(), rotation, settings.get("keep_location", False))
    )
