"""The output folder. Work is done in a hidden folder inside it, and gets its final name only when complete."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from kl_anon_core.detect.base import ModelInfo
from kl_anon_core.detections import Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted
from kl_anon_core.media.image_files import encode_image
from kl_anon_core.media.recording import Account, Plan
from kl_anon_core.media.stills import export_image
from kl_anon_core.report.events import Events
from kl_anon_core.report.ledger import Ledger
from kl_anon_core.report.summary import Report, summarise
from kl_anon_core.settings import Settings

HIGH_CONFIDENCE = "high_confidence"
REVIEW_REQUIRED = "review_required"
LEDGERS = "ledger"
REPORT = "qc_summary_report.json"
UNFINISHED = ".unfinished"
RESERVED = (HIGH_CONFIDENCE, REVIEW_REQUIRED, LEDGERS, REPORT, UNFINISHED)


class Draft:
    """One recording's share of the output while it is written. `folder` is laid out as the output folder is."""

    def __init__(self, folder: Path, name: str, settings: Settings, models: Sequence[ModelInfo]) -> None:
        self.folder = folder
        self._name = name
        self._events = Events()
        for part in HIGH_CONFIDENCE, REVIEW_REQUIRED, LEDGERS:
            (folder / part).mkdir(parents=True, exist_ok=True)
        self.ledger = Ledger(folder / LEDGERS / f"{name}.sqlite")
        self.ledger.set_facts(name=name, settings=settings.model_dump(mode="json"), models=[*map(asdict, models)])

    def keep_still(self, redacted: Redacted, verdict: Verdict, under: Path) -> None:
        """Write a frame as a still into the folder of its verdict: a photo as it was stored, any other as JPEG."""
        if redacted.id.name:
            self._write(redacted, verdict, under / redacted.id.name, encode_image(redacted))
        else:
            self._write(redacted, verdict, self._still_path(redacted.id), export_image(redacted))

    def note(self, redacted: Redacted, verdict: Verdict) -> None:
        """Record a frame of a bag or video, with a still if an event begins in it."""
        if self._events.update(verdict):
            self._write(redacted, verdict, self._still_path(redacted.id), export_image(redacted))
        else:
            self.ledger.complete(redacted.masks, verdict, None)

    def settle(self, plan: Plan, account: Account) -> None:
        """Record what happened to each stream, which must add up."""
        for stream, tally in account.tallies.items():
            if tally.read != tally.written + tally.left_out.total():
                raise KlAnonError(f"{self._name}: the counts of {stream} do not add up ({tally})")
        self.ledger.set_facts(
            plan=[*map(asdict, plan.treatments)],
            identifiers_left=plan.identifiers,
            streams={stream: vars(tally) for stream, tally in account.tallies.items()},
            notes=account.notes,
        )
        self.ledger.commit()

    def _still_path(self, frame: FrameId) -> Path:
        # Topic names may hold anything; the checksum keeps those apart that look alike once made safe.
        checksum = zlib.crc32(frame.stream.encode(errors="surrogateescape"))
        camera = re.sub(r"[^\w-]+", "_", frame.stream).strip("_")[:48]
        return Path(self._name, f"{camera}-{checksum:08x}", f"{frame.index:07d}.jpg")

    def _write(self, redacted: Redacted, verdict: Verdict, name: Path, data: bytes) -> None:
        still = Path(REVIEW_REQUIRED if verdict.flags else HIGH_CONFIDENCE, name)
        path = self.folder / still
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        if path.read_bytes() != data:
            raise KlAnonError(f"{still} did not read back as it was written")
        self.ledger.complete(redacted.masks, verdict, still.as_posix())


class Output:
    """An output folder that this process has claimed. Get one from `claim`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def draft(self, name: str, settings: Settings, models: Sequence[ModelInfo]) -> Iterator[Draft]:
        """All that is written into the draft's folder appears in the output if the block ends well, else none of it."""
        stage = self.folder / UNFINISHED / "draft"
        try:
            draft = Draft(stage, name, settings, models)
            with closing(draft.ledger):
                yield draft
            # The ledger goes last: a recording that has one is whole.
            for path in sorted(stage.iterdir(), key=lambda path: path.name == LEDGERS):
                _flush(path)
                _move(path, self.folder / path.name)
        finally:
            shutil.rmtree(stage, ignore_errors=True)

    def write_report(self) -> Report:
        report = summarise(sorted((self.folder / LEDGERS).glob("*.sqlite")))
        staged = self.folder / UNFINISHED / REPORT
        staged.write_text(json.dumps(report, indent=1))
        _flush(staged)
        staged.replace(self.folder / REPORT)
        return report


@contextmanager
def claim(folder: Path) -> Iterator[Output]:
    """Take a new or empty folder for one run. What a killed run left unfinished is cleared away."""
    work = folder / UNFINISHED
    is_new = not folder.exists()
    try:
        if not is_new and any(path != work and not path.name.startswith(".") for path in folder.iterdir()):
            raise KlAnonError(f"the output folder {folder} is not empty; name a new or empty one")
        work.mkdir(parents=True, exist_ok=True)
        lock = FileLock(work / "lock", timeout=0, thread_local=False).acquire()
    except Timeout:
        raise KlAnonError(f"another run is writing to {folder}") from None
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {folder}: {error.strerror}") from error
    with lock:
        shutil.rmtree(work / "draft", ignore_errors=True)
        try:
            yield Output(folder)
        finally:
            shutil.rmtree(work)
            if is_new and not any(folder.iterdir()):
                folder.rmdir()


def _flush(root: Path) -> None:
    """A rename can reach the disk before the data does."""
    for path in filter(Path.is_file, [root, *root.rglob("*")]):
        with path.open("rb") as file:
            os.fsync(file.fileno())


def _move(source: Path, target: Path) -> None:
    if source.is_dir() and target.is_dir():
        for child in list(source.iterdir()):
            _move(child, target / child.name)
    elif target.exists():
        raise KlAnonError(f"two inputs would both be written as {target}")
    else:
        source.rename(target)
