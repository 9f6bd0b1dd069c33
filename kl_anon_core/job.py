"""Takes recordings through the pipeline into an output folder."""

import logging
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from tqdm import tqdm

from kl_anon_core.detections import Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account, Action, Container, Recording, WithheldError
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.report.output import RESERVED, Draft, claim
from kl_anon_core.report.summary import Report
from kl_anon_core.settings import Settings, load_settings

MAX_FAILURES_IN_A_ROW = 20  # by then the model is broken, not the frame
log = logging.getLogger(__name__)
PathLike = str | os.PathLike[str]


def anonymise(
    inputs: PathLike | Iterable[PathLike],
    out: PathLike,
    settings: Settings | Pipeline | None = None,
    *,
    progress: bool = False,
) -> Report:
    """Write anonymised copies of bags, videos, images or folders of images into `out`, and give the audit.

    Pass a `Pipeline` in place of settings to reuse its loaded models.
    """
    given = settings or load_settings()
    chosen = given.settings if isinstance(given, Pipeline) else given
    paths = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    recordings = open_checked([Path(path) for path in paths], Path(out), chosen)
    with claim(Path(out)) as output:
        log.info("Profile %s on the %s", chosen.profile, "GPU" if chosen.device == "cuda" else "CPU")
        pipeline = given if isinstance(given, Pipeline) else Pipeline(chosen)
        for recording in recordings:
            name = recording.path.name
            # Several folders of stills each get a folder of their own, as they may hold equal names.
            under = Path(name if len(recordings) > 1 and recording.path.is_dir() else "")
            with output.draft(name, chosen, pipeline.models) as draft:
                _Job(recording, pipeline, draft, progress).run(under)
        return output.write_report()


def open_checked(paths: Sequence[Path], out: Path, settings: Settings) -> list[Recording]:
    """Open the inputs, and refuse all that can be refused before any work is done."""
    if not paths:
        raise KlAnonError("no input was given")
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (a link keeps its own name)
    for name, times in Counter(path.name for path in paths).items():
        if times > 1:
            raise KlAnonError(f"{times} inputs are named {name}; give each its own output folder")
    for path in paths:
        if out.resolve().is_relative_to(path.resolve()):
            raise KlAnonError(f"the output {out} would be inside the input {path}; name a folder outside it")
    recordings = [open_recording(path, settings) for path in paths]
    for recording in recordings:
        if isinstance(recording, Container) and recording.path.name in RESERVED:
            raise KlAnonError(f"the name {recording.path.name} is needed in the output folder; rename the input")
        for treatment in recording.plan.treatments:
            if treatment.action == Action.REFUSE:
                raise KlAnonError(f"{recording.path.name}: {treatment.name} cannot be anonymised: {treatment.note}")
    cameras = {one.name for recording in recordings for one in recording.plan.treatments if one.action == Action.REDACT}
    for setting, named in ("rotate", settings.rotate), ("always_mask", settings.always_mask):
        if unknown := named.keys() - cameras - {"*"}:
            known = ", ".join(["*", *sorted(cameras)[:8]])
            raise KlAnonError(f"setting {setting}: no camera is named {min(unknown)}; choose from {known}")
    return recordings


class _Job:
    """One recording's two passes: the first fills the ledger, and the second draws what the ledger says."""

    def __init__(self, recording: Recording, pipeline: Pipeline, draft: Draft, progress: bool) -> None:
        self._recording, self._pipeline, self._draft = recording, pipeline, draft
        self._progress = progress
        self._failures: dict[FrameId, str] = {}
        self._failures_in_a_row = 0
        self._written = 0

    def run(self, stills_under: Path) -> None:
        recording, state = self._recording, _state(self._recording.path)
        self._draft.ledger.set_facts(source=str(recording.path))
        with self._bar("writing", self._find()) as self._writing:
            if isinstance(recording, Container) and not self._pipeline.settings.stills:
                account = recording.rewrite(self._draft.folder, self._redact)
            else:
                account = self._write_stills(stills_under)
        if _state(recording.path) != state:
            raise KlAnonError(f"{recording.path} changed while it was being read; run again when it is complete")
        if not any(tally.written for tally in account.tallies.values()) and not isinstance(recording, Container):
            reasons = [reason for tally in account.tallies.values() for reason in tally.left_out]
            raise KlAnonError(f"{recording.path}: no picture could be anonymised: {'; '.join(reasons[:3])}")
        if self._failures and not self._written:
            raise self._broken()
        self._draft.settle(recording.plan, account)

    def _find(self) -> int:
        """Gives the number of frames with findings."""
        counts = [one.count for one in self._recording.plan.treatments if one.action == Action.REDACT]
        account = Account()
        found = 0
        with self._bar("detecting", sum(filter(None, counts)) or None) as bar:
            for findings in self._pipeline.find(self._recording.frames(account), self._fail):
                self._draft.ledger.add(findings)
                self._failures_in_a_row = 0
                found += 1
                bar.update(found + sum(tally.left_out.total() for tally in account.tallies.values()) - bar.n)
        return found

    def _write_stills(self, under: Path) -> Account:
        account = Account()
        for frame in self._recording.frames(account):
            tally = account.tallies[frame.id.stream]
            try:
                self._draft.keep_still(*self._hide(frame), under)
                tally.written += 1
            except WithheldError as error:
                tally.left_out[str(error)] += 1
                account.notes.append(f"{frame.id.name or frame.id.index} was left out: {error}")
        return account

    def _redact(self, frame: Frame) -> Redacted:
        redacted, verdict = self._hide(frame)
        self._draft.note(redacted, verdict)
        return redacted

    def _hide(self, frame: Frame) -> tuple[Redacted, Verdict]:
        findings = self._draft.ledger.findings(frame.id)
        if findings is None or (findings.id, findings.size) != (frame.id, frame.picture.size):
            raise WithheldError(self._failures.get(frame.id, "it was not seen by the detector"))
        self._writing.update()
        try:
            hidden = self._pipeline.hide(frame, findings)
        except Exception as error:
            self._fail(frame, error)
            raise WithheldError(self._failures[frame.id]) from error
        self._failures_in_a_row = 0
        self._written += 1
        return hidden

    def _fail(self, frame: Frame, error: Exception) -> None:
        self._failures[frame.id] = f"processing failed ({type(error).__name__}: {' '.join(str(error).split())[:200]})"
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
            raise self._broken() from error

    def _broken(self) -> KlAnonError:
        return KlAnonError(f"{self._recording.path.name} was not written: {[*self._failures.values()][-1]}")

    def _bar(self, doing: str, total: int | None) -> tqdm:
        shown = self._progress and total != 1
        return tqdm(
            desc=f"{self._recording.path.name}: {doing}", total=total, unit=" frames", disable=not shown, mininterval=1
        )


def _state(root: Path) -> list[tuple[Path, int, int]]:
    files = sorted(filter(Path.is_file, [root, *root.rglob("*")]))
    return [(path, path.stat().st_size, path.stat().st_mtime_ns) for path in files if not path.name.startswith(".")]
