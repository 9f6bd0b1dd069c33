"""One image, or a folder of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.folders import some_of, walk
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.images.base import ImagePicture, saved
from kl_anon_core.media.kinds import is_named_like_recording, is_picture
from kl_anon_core.media.recording import Account, Action, Plan, Recording, Treatment, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

MAX_FILE_BYTES = 1 << 31

_OTHER_FILE = "not a picture"
_OTHER_RECORDING = "a video or bag, which must be given as an input of its own"
_OTHER_FOLDER = "a folder that cannot be read, or a link to one that is read under another name"


def export_image(redacted: Redacted) -> bytes:
    """Any picture as an upright JPEG of high quality, without metadata."""
    try:
        return saved(Image.fromarray(redacted.picture.rgb()), "JPEG", quality=95, subsampling=0)
    except OSError as error:
        raise WithheldError("the picture is too large for a JPEG file") from error


class Stills(Recording):
    """Each folder is a stream, named by the input's name and the folder's path within it."""

    def __init__(self, path: Path, settings: Settings, name: str = "", files: Sequence[Path] = ()) -> None:
        """With `files`, the folder is read as if it held only those, in this order."""
        self.path = path
        self._settings = settings
        self._name = name or (path.resolve().name if path.name in ("", "..") else path.name)
        self._root = path if path.is_dir() else path.parent
        self._streams: defaultdict[str, list[str]] = defaultdict(list)  # paths relative to the root
        self._skipped: defaultdict[str, list[str]] = defaultdict(list)  # by reason
        if files:
            for file in files:
                self._sort_in(file, PurePosixPath(file.parent.relative_to(path)))
        elif path.is_dir():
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
                    Treatment(self._other_files, "files", Action.DROP, len(names), f"{reason}: {some_of(names)}")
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
            account.notes.append(f"Left out of {self._name} as {reason}: {some_of(names)}")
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
                f"Only the main picture is written of these, which hold more: {some_of(with_more_pages)}"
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
        for folder in walk(self._root):
            if folder.fault and folder.path == self._root:
                raise KlAnonError(f"cannot read {self._root}: {folder.fault}")
            if folder.fault or folder.is_detour:
                self._skipped[_OTHER_FOLDER].append(str(folder.relative))
            for file in folder.files:
                self._sort_in(file, folder.relative)

    def _sort_in(self, file: Path, folder: PurePosixPath) -> None:
        name = str(folder / file.name)
        if is_picture(file):
            self._streams[str(self._name / folder)].append(name)
        else:
            self._skipped[_OTHER_RECORDING if is_named_like_recording(file) else _OTHER_FILE].append(name)
