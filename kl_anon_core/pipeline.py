"""The data path: detect, contain, persist, redact, audit."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing

from kl_anon_core.detect.stage import Detect, Journal, load_auditor
from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.errors import KlAnonError, brief
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.settings import Settings
from kl_anon_core.stages.containment import contain
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import redact
from kl_anon_core.stages.tracking.timeline import Seen

MAX_FAILURES_IN_A_ROW = 20  # of one camera; by then the model is broken, not the frame
OnFailure = Callable[[FrameId, Exception], None]


class Pipeline:
    """Loads the models once, for any number of recordings."""

    def __init__(self, settings: Settings, detect: Detect | None = None) -> None:
        self.settings = settings
        self._detect = detect or Detect(settings)
        self._auditor = load_auditor(settings, detect is None, self._detect.finder)  # the recheck is the finder's own
        self.models = self._detect.models + self._auditor.models

    def find(
        self, frames: Iterable[Frame], on_failure: OnFailure, journal: Journal | None = None
    ) -> Generator[Findings, None, None]:
        """What to hide in each frame of one recording: the paper's Algorithm 1, and its Eq. 15 from frame to frame.

        A frame on which a model fails gets no findings.
        """
        with closing(self._detect.stream(frames, journal)) as outcomes:
            detected = _successes(outcomes, on_failure)  # vehicles, plates and heads (lines 1-4)
            contained = (Seen(one.view, contain(one.findings, self.settings)) for one in detected)  # (lines 5-14)
            yield from persisted(contained, self.settings)

    def hide(self, frame: Frame, findings: Findings) -> tuple[Redacted, Verdict]:
        """Pads the findings into masks (lines 15-22), draws them, and audits the result."""
        redacted = redact(frame, findings, self.settings)
        return redacted, self._auditor.judge(redacted, findings)


def persisted(frames: Iterable[Seen], settings: Settings) -> Iterator[Findings]:
    """Each frame's findings once its camera's tracks have been followed through it."""
    persistence: dict[str, Persistence] = defaultdict(lambda: Persistence(settings))
    for seen in frames:
        frame = seen.findings.id
        if frame.stamp_ns is None and frame.stream not in persistence:  # the last folder of stills has ended
            yield from _end_streams(persistence)
        yield from persistence[frame.stream].update(seen.view, seen.findings)
    yield from _end_streams(persistence)


def _end_streams(persistence: dict[str, Persistence]) -> list[Findings]:
    return [findings for stream in list(persistence) for findings in persistence.pop(stream).reset()]


def _successes(outcomes: Iterable[tuple[FrameId, Seen | Exception]], on_failure: OnFailure) -> Iterator[Seen]:
    failures = FailureCounter()
    for frame, outcome in outcomes:
        if isinstance(outcome, Seen) and outcome.findings.skipped:
            # It fails with its key frame, or the finder alone would pass for the whole profile.
            outcome = failures.latest(frame.stream) or outcome
        if isinstance(outcome, Seen):
            failures.reset(frame.stream)
            yield outcome
        else:
            on_failure(frame, outcome)
            failures.add(frame.stream, outcome)


class FailureCounter:
    """Counts each camera's failures in a row, and raises at the limit, however well the other cameras do."""

    def __init__(self) -> None:
        self._in_a_row: dict[str, tuple[int, Exception | None]] = defaultdict(lambda: (0, None))

    def add(self, stream: str, error: Exception) -> None:
        count = self._in_a_row[stream][0] + 1
        self._in_a_row[stream] = count, error
        if count >= MAX_FAILURES_IN_A_ROW:
            raise KlAnonError(f"{stream}: {failure(error)} on {MAX_FAILURES_IN_A_ROW} frames in a row") from error

    def latest(self, stream: str) -> Exception | None:
        return self._in_a_row[stream][1]

    def reset(self, stream: str) -> None:
        self._in_a_row.pop(stream, None)


def failure(error: Exception) -> str:
    return f"processing failed ({type(error).__name__}: {brief(error)})"
