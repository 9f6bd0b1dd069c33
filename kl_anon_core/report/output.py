"""The output folder. Work is done in a hidden folder inside it, and gets its final name only when complete."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path

from filelock import FileLock, Timeout

from kl_anon_core.detect.base import ModelInfo
from kl_anon_core.detections import Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted, RgbPicture
from kl_anon_core.media.image_files import encode_image
from kl_anon_core.media.recording import Account, Plan, WithheldError
from kl_anon_core.media.stills import export_image
from kl_anon_core.report.events import Events
from kl_anon_core.report.hashes import SplitHasher, chosen_files, fingerprint, hash_files
from kl_anon_core.report.layout import (
    HIGH_CONFIDENCE,
    LEDGERS,
    PAGE,
    REPORT,
    RESERVED,
    REVIEW_REQUIRED,
    UNFINISHED,
    by_verdict,
    flush,
    ledgers_in,
    still_name,
)
from kl_anon_core.report.ledger import Ledger
from kl_anon_core.report.page import render_page
from kl_anon_core.report.summary import Report, summarise
from kl_anon_core.settings import Settings

__all__ = ["HIGH_CONFIDENCE", "LEDGERS", "PAGE", "REPORT", "RESERVED", "REVIEW_REQUIRED", "Draft", "Output", "claim"]

_PATIENCE_NS = 2_000_000_000  # for which an event's riskiest frame waits in memory for a riskier one
_MAX_WAITING = 16  # frames


class Draft:
    """One recording's share of the output while it is written. `folder` is laid out as the output folder is."""

    def __init__(self, folder: Path, name: str, settings: Settings, models: Sequence[ModelInfo]) -> None:
        self.folder = folder
        self._name = name
        self._events = Events()
        self._peaks: dict[str, FrameId] = {}  # by event
        self._shown: Counter[FrameId] = Counter()  # of how many events a frame is the peak
        self._waiting: dict[FrameId, Redacted] = {}
        self._splits = SplitHasher(folder, name)
        for part in HIGH_CONFIDENCE, REVIEW_REQUIRED, LEDGERS:
            (folder / part).mkdir(parents=True, exist_ok=True)
        self.ledger = Ledger(folder / LEDGERS / f"{name}.sqlite")
        self.ledger.set_facts(name=name, settings=settings.model_dump(mode="json"), models=[*map(asdict, models)])

    def keep_still(self, redacted: Redacted, verdict: Verdict, under: Path) -> None:
        """Write a frame as a still into the folder of its verdict: a photo as it was stored, any other as JPEG."""
        name = under / redacted.id.name if redacted.id.name else still_name(self._name, redacted.id)
        still = by_verdict(name, bool(verdict.flags))
        write_still(self.folder, still, redacted)
        self.ledger.complete(redacted.masks, verdict, still)

    def note(self, redacted: Redacted, verdict: Verdict) -> None:
        """Record a frame of a bag or video. Each event's riskiest frame is also kept as a still."""
        frame = redacted.id
        self.ledger.complete(redacted.masks, verdict, None)
        for event in self._events.update(verdict):
            self._shown[frame] += 1
            if earlier := self._peaks.get(event.id):
                self._let_go(earlier)
            self._peaks[event.id] = frame
        if frame in self._shown:
            self._waiting[frame] = replace(redacted, picture=RgbPicture(redacted.picture.rgb().copy()))
        for waiting in list(self._waiting):
            if abs((frame.stamp_ns or 0) - (waiting.stamp_ns or 0)) > _PATIENCE_NS or len(self._waiting) > _MAX_WAITING:
                self._write_peak(waiting)

    def settle(self, plan: Plan, account: Account) -> None:
        """Record what happened to each stream, which must add up."""
        for stream, tally in account.tallies.items():
            if tally.read != tally.written + tally.left_out.total():
                raise KlAnonError(f"{self._name}: the counts of {stream} do not add up ({tally})")
        for waiting in list(self._waiting):
            self._write_peak(waiting)
        if "source" in (facts := self.ledger.facts()):
            self.ledger.set_facts(source_fingerprint=fingerprint(Path(facts["source"]), chosen_files(facts)))
        else:
            self.ledger.set_facts(files_written=self._splits.update())
        self.ledger.set_facts(
            plan=[*map(asdict, plan.treatments)],
            identifiers_left=plan.identifiers,
            streams={stream: vars(tally) for stream, tally in account.tallies.items()},
            notes=account.notes,
        )
        self.ledger.commit()

    def _write_peak(self, frame: FrameId) -> None:
        with suppress(WithheldError):  # too long for a JPEG, which is no reason to lose the frame
            write_still(self.folder, self._peak_still(frame), self._waiting.pop(frame))
            self.ledger.set_still(frame, self._peak_still(frame))

    def _let_go(self, frame: FrameId) -> None:
        self._shown[frame] -= 1
        if not self._shown[frame]:
            del self._shown[frame]
            if self._waiting.pop(frame, None) is None:
                self.ledger.set_still(frame, None)
                (self.folder / self._peak_still(frame)).unlink(missing_ok=True)

    def _peak_still(self, frame: FrameId) -> str:
        return by_verdict(still_name(self._name, frame), needs_review=True)


def write_still(folder: Path, still: str, redacted: Redacted) -> None:
    data = encode_image(redacted) if redacted.id.name else export_image(redacted)
    path = folder / still
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    if path.read_bytes() != data:
        raise KlAnonError(f"{still} did not read back as it was written")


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
                flush(path)
                _move(path, self.folder / path.name)
        finally:
            shutil.rmtree(stage, ignore_errors=True)

    def write_report(self) -> Report:
        """Write report.html and then the JSON report, from the ledgers."""
        ledgers = ledgers_in(self.folder)
        for path in ledgers:
            self._hash(path)
        report = summarise(ledgers)
        for name, text in (PAGE, render_page(report, self.folder)), (REPORT, json.dumps(report, indent=1)):
            staged = self.folder / UNFINISHED / name
            staged.write_text(text, encoding="utf-8", errors="replace")
            flush(staged)
            staged.replace(self.folder / name)
        return report

    def _hash(self, path: Path) -> None:
        """Each file is hashed once, so the hash stays that of what was written."""
        with closing(Ledger(path)) as ledger:
            facts = ledger.facts()
            written = [facts["name"]] if is_container(facts) else []
            known = facts.get("files_written", ())
            ledger.set_facts(files_written=hash_files(self.folder, written + ledger.stills(), known))


def is_container(facts: Report) -> bool:
    """Whether a ledger's recording was written as a bag or video, not as stills."""
    if "source" not in facts:  # a live ride
        return True
    return not facts["settings"].get("stills") and not any(one["type"] == "stills" for one in facts["plan"])


def lock(folder: Path) -> FileLock:
    """Keeps other runs and reviews out of an output folder. It is held already."""
    try:
        (folder / UNFINISHED).mkdir(parents=True, exist_ok=True)
        held = FileLock(folder / UNFINISHED / "lock", timeout=0, thread_local=False)
        held.acquire()
    except Timeout:
        raise KlAnonError(f"another run is writing to {folder}, or a review has it open") from None
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {folder}: {error.strerror}") from error
    return held


@contextmanager
def claim(folder: Path) -> Iterator[Output]:
    """Take a new or empty folder for one run. What a killed run left unfinished is cleared away."""
    work = folder / UNFINISHED
    is_new = not folder.exists()
    try:
        if not is_new and any(path != work and not path.name.startswith(".") for path in folder.iterdir()):
            raise KlAnonError(f"the output folder {folder} is not empty; name a new or empty one")
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {folder}: {error.strerror}") from error
    held = lock(folder)
    try:
        shutil.rmtree(work / "draft", ignore_errors=True)
        yield Output(folder)
    finally:
        shutil.rmtree(work)
        held.release()
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _move(source: Path, target: Path) -> None:
    if source.is_dir() and target.is_dir():
        for child in list(source.iterdir()):
            _move(child, target / child.name)
    elif target.exists():
        raise KlAnonError(f"two inputs would both be written as {target}")
    else:
        source.rename(target)
