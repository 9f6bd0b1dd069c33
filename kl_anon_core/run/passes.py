"""One recording's two passes: the first fills the ledger, and the second draws what the ledger says."""

import ctypes
import logging
import platform
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from kl_anon_core.detections import Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.recording import ASKED_FOR, Account, Action, Container, Reason, Recording, Tally, WithheldError
from kl_anon_core.pipeline import FailureCounter, Pipeline, failure
from kl_anon_core.prefetch import prefetched
from kl_anon_core.progress import progress_bar
from kl_anon_core.run.inputs.checks import cameras_of, plan_of
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.lasting_overlays import LastingOverlays
from kl_anon_core.run.writing import write_recording
from kl_anon_core.store.draft import Draft
from kl_anon_core.store.journal import StoredJournal
from kl_anon_core.store.overview import DROPPED_IN_REVIEW
from kl_anon_core.store.owners import Owners
from kl_anon_core.store.withdrawals import Withdrawals
from kl_anon_core.transient import TRY_AGAIN, is_transient

_PLACEHOLDERS = 2  # a topic with no more pictures than this, none of them sound, is no camera
_NOT_DETECTED = "it was not seen by the detector"
log = logging.getLogger(__name__)


class Passes:
    def __init__(self, source: Source, recording: Recording, pipeline: Pipeline, draft: Draft, progress: bool) -> None:
        self._source, self._recording, self._pipeline, self._draft = source, recording, pipeline, draft
        self._name, self._progress = source.name, progress
        self._failures: dict[FrameId, str] = {}
        self._photos: list[Path] = []
        self._overlays = LastingOverlays()
        self._transient_fault = ""  # one that cost a frame in the first pass
        # Of a result that is being completed: whether each frame that it has dealt with is in the output.
        self._earlier = {one.verdict.id: one.masks is not None for one in draft.ledger.verdicts()}
        self._failures_in_a_row = FailureCounter()
        self._hidden = Counter(frame.stream for frame in self._earlier)

    def run(self, journal: StoredJournal, owners: Owners, withdrawals: Withdrawals) -> None:
        recording, settings = self._recording, self._pipeline.settings
        self._is_withdrawn = partial(withdrawals.covers, self._draft.ledger.facts("name", "source"))
        if isinstance(recording, Container) and (spans := withdrawals.spans_of(self._name)):
            recording.withdraw(spans)
            self._draft.ledger.set_facts(withdrawn=spans)
        found, plan = self._find(journal), plan_of(recording, settings)
        with progress_bar(f"{self._name}: writing", found, self._progress) as self._writing:
            if isinstance(recording, Container) and not settings.stills:
                _refuse_gaps(self._transient_fault)
                account = write_recording(recording, self._draft.folder / self._name, self._redact)
                _refuse_gaps(_transient_among(account))
            else:
                place = owners.place_for(self._name, Path(self._source.stills_under), self._photos)
                account = write_recording(recording, None, partial(self._redact_still, place))
                for one in plan.treatments:
                    if one.action == Action.DROP and one.count and one.name not in account.tallies:
                        account.tallies[one.name] = Tally(one.count, 0, Counter({one.note: one.count}))
        self._check_losses(account)
        self._draft.store_totals(plan, account)

    def _find(self, journal: StoredJournal) -> int:
        """Gives the number of frames with findings."""
        total = sum(filter(None, cameras_of(self._recording).values())) or None
        account, found = Account(), 0
        with (
            progress_bar(f"{self._name}: detecting", total, self._progress) as bar,
            closing(prefetched(self._recording.frames(account))) as frames,
            closing(self._pipeline.find(frames, self._record_failure, journal)) as finding,
        ):
            for findings in finding:
                if findings.id not in self._earlier and not self._is_withdrawn(findings.id):
                    self._draft.ledger.add(findings)
                self._overlays.note(findings)
                found += 1
                self._photos += [Path(findings.id.name)] if findings.id.name else []
                left_out = sum(tally.left_out.total() for tally in [*account.tallies.values()])
                bar.update(found + left_out + len(self._failures) - bar.n)
        journal.commit()
        _return_free_memory()
        self._transient_fault = _transient_among(account, self._failures.values())
        return found

    def _redact_still(self, place: Path, frame: Frame) -> None:
        if self._is_withdrawn(frame.id):
            raise WithheldError(Reason.WITHDRAWN)
        if frame.id not in self._earlier:
            self._draft.add_still(*self._render(frame), place)
        elif not self._earlier[frame.id]:
            raise WithheldError(DROPPED_IN_REVIEW)

    def _redact(self, frame: Frame) -> Redacted:
        redacted, verdict = self._render(frame)
        self._draft.add_frame(redacted, verdict)
        return redacted

    def _render(self, frame: Frame) -> tuple[Redacted, Verdict]:
        findings = self._draft.ledger.findings(frame.id)
        if findings is None or (findings.id, findings.size) != (frame.id, frame.picture.size):
            raise WithheldError(self._failures.get(frame.id) or self._transient_fault or _NOT_DETECTED)
        if (completed := self._overlays.added_to(findings)) is not findings:
            self._draft.ledger.set_detections(findings := completed)
        self._writing.update()
        try:
            hidden = self._pipeline.hide(frame, findings)
        except Exception as error:
            self._record_failure(frame.id, error)
            self._failures_in_a_row.add(frame.id.stream, error)
            raise WithheldError(failure(error)) from error
        self._failures_in_a_row.reset(frame.id.stream)
        self._hidden[frame.id.stream] += 1
        return hidden

    def _record_failure(self, frame: FrameId, error: Exception) -> None:
        self._failures[frame] = failure(error)

    def _check_losses(self, account: Account) -> None:
        """Single pictures may be left out, but an output without its cameras must not pass for a success."""
        if isinstance(self._recording, Container):
            for frame, reason in self._failures.items():
                if not self._hidden[frame.stream]:
                    raise KlAnonError(f"{frame.stream}: {reason} on every frame")
        cameras = tuple(cameras_of(self._recording))
        # A picture that is nested in a message has its own tally in an export as stills.
        nested = tuple(camera + joint for camera in cameras for joint in ".[")
        tallies = {name: one for name, one in account.tallies.items() if name in cameras or name.startswith(nested)}
        lost = {name: _main_reason(tally) for name, tally in tallies.items() if tally.read and not tally.written}
        has_pictures = any(tally.written for tally in tallies.values())
        has_anything = any(tally.written for tally in account.tallies.values())
        for name, reason in lost.items():
            if not has_pictures and (tallies[name].read > _PLACEHOLDERS or not has_anything):
                raise KlAnonError(f"no picture of {name} could be anonymised: {reason}")
        for name, reason in lost.items():
            text = "Warning: the output has none of the %d pictures of %s in %s: %s"
            log.warning(text, tallies[name].read, name, self._name, reason)


def _return_free_memory() -> None:
    """glibc keeps what the first pass's threads have freed, where the encoder's threads cannot use it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _transient_among(account: Account, more: Iterable[str] = ()) -> str:
    reasons = (reason for tally in account.tallies.values() for reason in tally.left_out)
    return next(filter(is_transient, chain(reasons, more)), "")


def _refuse_gaps(transient_fault: str) -> None:
    """A frame cannot be added to a bag or video afterwards."""
    if transient_fault:
        raise KlAnonError(f"{transient_fault}; {TRY_AGAIN}")


def _main_reason(tally: Tally) -> str:
    return max(tally.left_out, key=lambda reason: (reason not in ASKED_FOR, tally.left_out[reason]), default="")
