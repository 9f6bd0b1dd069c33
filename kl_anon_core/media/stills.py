"""One image, or a folder of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted, Rgb
from kl_anon_core.media.depth import Claim, claim_of_file
from kl_anon_core.media.folders import some_of, walk
from kl_anon_core.media.image_files import decode_image, holds_depth
from kl_anon_core.media.images.base import saved
from kl_anon_core.media.kinds import is_named_like_recording, is_picture
from kl_anon_core.media.photo_cuts import cut_photos
from kl_anon_core.media.pictures import EncodedPicture
from kl_anon_core.media.recording import Account, Action, Plan, Recording, Treatment, WithheldError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.bags import is_named
from kl_anon_core.settings.section import for_camera

MAX_FILE_BYTES = 1 << 31
_EXPORT_QUALITY = 95  # higher is more faithful and larger
_SURVEYED = 8  # the first names of each folder, among which the plan looks for depth

_OTHER_FILE = "not a picture"
_OTHER_RECORDING = "a video or bag, which must be given as an input of its own"
_OTHER_FOLDER = "a folder that cannot be read, or a link to one that is read under another name"


def export_image(redacted: Redacted) -> bytes:
    """Any picture as an upright JPEG of high quality, without metadata."""
    try:
        return saved(Image.fromarray(redacted.picture.rgb()), "JPEG", quality=_EXPORT_QUALITY, subsampling=0)
    except OSError as error:
        raise WithheldError("the picture is too large for a JPEG file") from error


class _DepthMap(EncodedPicture):
    """Models are shown nothing of it, so that only a mask that a reviewer draws changes it."""

    is_depth = True

    def rgb(self) -> Rgb:
        return np.zeros((*self.size[::-1], 3), np.uint8)

    def fields(self) -> Sequence[Rgb]:
        return ()


class Stills(Recording):
    """Each folder is a stream, named by the input's name and the folder's path within it."""

    def __init__(self, path: Path, settings: Settings, name: str = "", files: Sequence[Path] = ()) -> None:
        """With `files`, the folder is read as if it held only those, in this order."""
        self.path = path
        self._settings = settings
        self._name = name or (path.resolve().name if path.name in ("", "..") else path.name)
        self._root = path if path.is_dir() else path.parent
        self._parent = "" if self._root == path else self._root.resolve().name  # of a lone file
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
        photos = (self._root / name for names in self._streams.values() for name in names)
        self._cut = cut_photos(path, photos, settings) if settings.has_cuts else {}
        self._depth: dict[str, None] = {}  # the streams in which depth has been met
        self._find_depth()

    @property
    def plan(self) -> Plan:  # type: ignore[override]
        located = ["GPS position in the photos' metadata, where they have one"] * self._settings.keep_location
        return Plan(
            (
                *(Treatment(stream, "stills", Action.REDACT, len(names)) for stream, names in self._streams.items()),
                *(
                    Treatment(self._other_files, "files", Action.DROP, len(names), f"{reason}: {some_of(names)}")
                    for reason, names in self._skipped.items()
                ),
            ),
            (*located, *[f"depth images: {some_of([*self._depth])}"] * bool(self._depth)),
        )

    @property
    def _other_files(self) -> str:
        return f"{self._name} (other files)"

    def _frames(self, account: Account, only: str | None, start_ns: int | None) -> Iterator[Frame]:
        for reason, names in self._skipped.items():
            account.tallies[self._other_files].lose(reason, len(names))
            account.notes.append(f"Left out of {self._name} as {reason}: {some_of(names)}")
        with_more_pages, any_read, fault = [], False, ""
        for stream, names in self._streams.items():
            for index, name in enumerate(names):
                if cut := self._cut.get(self._root / name):
                    account.tallies[stream].lose(cut)
                    continue
                try:
                    picture = self._read(name, stream)
                except WithheldError as error:
                    account.tallies[stream].lose(str(error))
                    account.notes.append(f"{name} is left out: {error}")
                    fault = str(error)
                    continue
                if picture.is_damaged:
                    account.notes.append(f"{name} is damaged: what could be decoded of it is written")
                if picture.pages > 1:
                    with_more_pages.append(name)
                any_read = True
                # A stream of its own, so that no mask is carried over from the photos between which it lies.
                own = f"{stream} (depth)" if picture.is_depth else stream
                account.tallies[own].read += 1
                yield Frame(FrameId(own, index, name=name), picture)
        if not any_read:
            raise KlAnonError(f"{self.path} holds no picture that can be read: {fault}")
        if with_more_pages:
            account.notes.append(
                f"Only the main picture is written of these, which hold more: {some_of(with_more_pages)}"
            )

    def _read(self, name: str, stream: str) -> EncodedPicture:
        file = self._root / name
        try:
            if file.stat().st_size > MAX_FILE_BYTES:
                raise WithheldError(f"the file is larger than {MAX_FILE_BYTES >> 30} GiB")
            data = file.read_bytes()
        except OSError as error:
            raise WithheldError(f"the file cannot be read: {error.strerror}") from error
        picture = decode_image(data, for_camera(self._settings.rotate, stream, 0), self._settings.keep_location)
        if not holds_depth(data, self._claim(name, stream), lambda: picture):
            return picture
        self._depth[stream] = None
        from kl_anon_core.media.images.rasters import bare_png

        def encode(is_drawn: bool) -> bytes:
            return bare_png(data) if picture.format == "png" and not is_drawn else picture.encode(is_drawn)

        return _DepthMap(picture.format, picture.pixels, encode, picture.pages)

    def _claim(self, name: str, stream: str) -> Claim:
        if is_named(stream, self._settings.depth_topics):
            return Claim.DEPTH
        return claim_of_file(self._parent or stream, PurePosixPath(name).name)

    def _find_depth(self) -> None:
        """For the plan, by the first file of each folder whose name suggests it."""
        for stream, names in self._streams.items():
            likely = (name for name in names[:_SURVEYED] if self._claim(name, stream) > Claim.NONE)
            for name in islice(likely, 1):
                with suppress(WithheldError):  # reported when it is read
                    self._read(name, stream)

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
