"""One recording's share of the output while it is written."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from kl_anon_core.detections import Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted, RgbPicture
from kl_anon_core.media.image_files import encode_image
from kl_anon_core.media.recording import Account, Plan, WithheldError
from kl_anon_core.media.stills import export_image
from kl_anon_core.models import ModelInfo
from kl_anon_core.settings import Settings
from kl_anon_core.store.events import Events
from kl_anon_core.store.hashes import SplitHasher
from kl_anon_core.store.layout import HIGH_CONFIDENCE, REVIEW_REQUIRED, by_verdict, ledger_of, still_name
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.provenance import recipe

_PEAK_WAIT_NS = 2_000_000_000  # for which an event's riskiest frame waits in memory for a riskier one
_MAX_WAITING = 16  # frames; more take memory, and fewer write stills that are then replaced


class Draft:
    """`folder` is laid out as the output folder is."""

    def __init__(
        self, folder: Path, name: str, settings: Settings, models: Sequence[ModelInfo], is_staged: bool = False
    ) -> None:
        self.folder = folder
        self._name = name
        self._events = Events()
        self._peaks: dict[str, FrameId] = {}  # by event
        self._shown: Counter[FrameId] = Counter()  # of how many events a frame is the peak
        self._waiting: dict[FrameId, Redacted] = {}
        self._splits = SplitHasher(folder, name)
        for part in folder / HIGH_CONFIDENCE, folder / REVIEW_REQUIRED, ledger_of(folder, name).parent:
            part.mkdir(parents=True, exist_ok=True)
        self.ledger = Ledger(ledger_of(folder, name), is_staged)
        self.ledger.set_facts(name=name, **recipe(settings, models))

    def add_still(self, redacted: Redacted, verdict: Verdict, under: Path) -> None:
        """Write a frame as a still into the folder of its verdict: a photo as it was stored, any other as JPEG."""
        name = under / redacted.id.name if redacted.id.name else still_name(self._name, redacted.id)
        still = by_verdict(name, bool(verdict.flags))
        if (self.folder / still).exists():
            raise KlAnonError(f"the output's file system takes {name} for another photo's name; rename one of them")
        write_still(self.folder, still, redacted)
        self.ledger.complete(redacted.masks, verdict, still)

    def add_frame(self, redacted: Redacted, verdict: Verdict) -> None:
        """Record a frame of a bag or video. Each event's riskiest frame is also kept as a still."""
        frame = redacted.id
        self.ledger.complete(redacted.masks, verdict, None)
        for event in self._events.update(verdict):
            self._shown[frame] += 1
            if earlier := self._peaks.get(event.id):
                self._release_peak(earlier)
            self._peaks[event.id] = frame
        if frame in self._shown:
            self._waiting[frame] = replace(redacted, picture=RgbPicture(redacted.picture.rgb().copy()))
        for waiting in list(self._waiting):
            waited_ns = abs((frame.stamp_ns or 0) - (waiting.stamp_ns or 0))
            if waited_ns > _PEAK_WAIT_NS or len(self._waiting) > _MAX_WAITING:
                self._write_peak(waiting)

    def store_totals(self, plan: Plan, account: Account) -> None:
        """Record what happened to each stream, which must add up."""
        for stream, tally in account.tallies.items():
            if tally.read != tally.written + tally.left_out.total():
                raise KlAnonError(f"{self._name}: the counts of {stream} do not add up ({tally})")
        for waiting in list(self._waiting):
            self._write_peak(waiting)
        if not self.ledger.facts("source"):  # a live ride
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

    def _release_peak(self, frame: FrameId) -> None:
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
