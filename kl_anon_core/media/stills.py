"""One image, or a folder of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from natsort import natsorted, ns
from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.image_files import SNIFFED_BYTES, decode_image, image_format
from kl_anon_core.media.images.base import ImagePicture, saved
from kl_anon_core.media.recording import Account, Action, Plan, Recording, Treatment, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

MAX_FILE_BYTES = 1 << 31
_NAMES_SHOWN = 10

# Content says what is a picture. A name says only how to report a file that is none.
_PICTURE_NAME = re.compile(r"\.(jpe?g|png|hei[cf]|avif|webp|tiff?|bmp|gif|p[bgpn]m|jxl|jp2|exr|cr3|raf|orf|rw2)", re.I)
_RECORDING_NAME = re.compile(
    r"\.(mp4|m4v|mov|mkv|webm|avi|m?ts|m2ts|3gp|mpe?g|mjpe?g|wmv|flv|bag|mcap|db3|zstd?)", re.I
)
_OTHER_FILE = "not a picture"
_OTHER_RECORDING = "a video or bag, which must be given as an input of its own"
_OTHER_FOLDER = "a folder that cannot be read, or a link to one that is read under another name"


def is_still(path: Path) -> bool:
    """A bare Motion JPEG stream begins as a still does, so only its name tells it apart."""
    if not path.is_file() or path.suffix.lower() in (".mjpeg", ".mjpg"):
        return False
    try:
        with path.open("rb") as file:
            return image_format(file.read(SNIFFED_BYTES)) is not None
    except OSError:
        return False


def export_image(redacted: Redacted) -> bytes:
    """Any picture as an upright JPEG of high quality, without metadata."""
    try:
        return saved(Image.fromarray(redacted.picture.rgb()), "JPEG", quality=95, subsampling=0)
    except OSError as error:
        raise WithheldError("the picture is too large for a JPEG file") from error


class Stills(Recording):
    """Each folder is a stream, named by the input's name and the folder's path within it."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self._settings = settings
        self._name = path.resolve().name if path.name in ("", "..") else path.name
        self._root = path if path.is_dir() else path.parent
        self._streams: defaultdict[str, list[str]] = defaultdict(list)  # paths relative to the root
        self._skipped: defaultdict[str, list[str]] = defaultdict(list)  # by reason
        if path.is_dir():
            self._list_folders()
        else:
            self._streams[self._name].append(path.name)
        if not self._streams:
            inner = self._skipped.get(_OTHER_RECORDING)
            advice = f"; give each video or bag in it, such as {inner[0]}, as an input of its own" if inner else ""
            raise KlAnonError(f"{path} holds no pictures{advice}")
        self.plan = Plan(
            (
                *(Treatment(stream, "stills", Action.REDACT, len(names)) for stream, names in self._streams.items()),
                *(
                    Treatment(self._other_files, "files", Action.DROP, len(names), f"{reason}: {_some(names)}")
                    for reason, names in self._skipped.items()
                ),
            ),
            ("GPS position in the photos' metadata, where they have one",) if settings.keep_location else (),
        )

    @property
    def _other_files(self) -> str:
        return f"{self._name} (other files)"

    def frames(self, account: Account) -> Iterator[Frame]:
        for reason, names in self._skipped.items():
            account.tallies[self._other_files].read += len(names)
            account.tallies[self._other_files].left_out[reason] += len(names)
            account.notes.append(f"Left out of {self._name} as {reason}: {_some(names)}")
        with_more_pages, any_read, fault = [], False, ""
        for stream, names in self._streams.items():
            tally = account.tallies[stream]
            for index, name in enumerate(names):
                tally.read += 1
                try:
                    picture = self._read(name, stream)
                except WithheldError as error:
                    tally.left_out[str(error)] += 1
                    account.notes.append(f"{name} is left out: {error}")
                    fault = str(error)
                    continue
                if picture.is_damaged:
                    account.notes.append(f"{name} is damaged: what could be decoded of it is written")
                if picture.pages > 1:
                    with_more_pages.append(name)
                any_read = True
                yield Frame(FrameId(stream, index, name=name), picture)
        if not any_read:
            raise KlAnonError(f"{self.path} holds no picture that can be read: {fault}")
        if with_more_pages:
            account.notes.append(
                f"Only the main picture is written of these, which hold more: {_some(with_more_pages)}"
            )

    def _read(self, name: str, stream: str) -> ImagePicture:
        file = self._root / name
        try:
            if file.stat().st_size > MAX_FILE_BYTES:
                raise WithheldError(f"the file is larger than {MAX_FILE_BYTES >> 30} GiB")
            data = file.read_bytes()
        except OSError as error:
            raise WithheldError(f"the file cannot be read: {error.strerror}") from error
        return decode_image(data, for_camera(self._settings.rotate, stream, 0), self._settings.keep_location)

    def _list_folders(self) -> None:
        """Depth first, and a folder's own files before its folders."""
        waiting, seen = [self._root], set()
        while waiting:
            folder = waiting.pop()
            relative = PurePosixPath(folder.relative_to(self._root).as_posix())
            try:
                entries = natsorted(sorted(folder.iterdir()), key=lambda entry: entry.name, alg=ns.PATH | ns.IGNORECASE)
                # Links come last, so that a folder is read under its real name.
                folders = sorted((entry for entry in entries if entry.is_dir()), key=Path.is_symlink)
            except OSError as error:
                if folder == self._root:
                    raise KlAnonError(f"cannot read {folder}: {error.strerror}") from error
                self._skipped[_OTHER_FOLDER].append(str(relative))
                continue
            if folder.resolve() in seen:
                self._skipped[_OTHER_FOLDER].append(str(relative))
                continue
            seen.add(folder.resolve())
            waiting += reversed(folders)
            for file in (entry for entry in entries if not entry.is_dir()):
                self._sort_in(file, relative)

    def _sort_in(self, file: Path, folder: PurePosixPath) -> None:
        name = str(folder / file.name)
        should_be_picture = _PICTURE_NAME.fullmatch(file.suffix) and not file.name.startswith("._")
        if is_still(file) or (should_be_picture and (file.is_file() or not file.exists())):
            self._streams[str(self._name / folder)].append(name)
        else:
            is_recording = _RECORDING_NAME.fullmatch(file.suffix) and not file.name.startswith("._")
            self._skipped[_OTHER_RECORDING if is_recording else _OTHER_FILE].append(name)


def _some(names: list[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
