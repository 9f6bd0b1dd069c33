"""The data path: detect, contain, persist, redact, audit."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable
from contextlib import closing

from kl_anon_core.detect.stage import Detect, Journal, load_auditor
from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.settings import Settings
from kl_anon_core.stages.containment import contain
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import masks_of, render

MAX_FAILURES_IN_A_ROW = 20  # of one camera; by then the model is broken, not the frame
OnFailure = Callable[[FrameId, Exception], None]


class Pipeline:
    """Loads the models once, for any number of recordings."""

    def __init__(self, settings: Settings, detect: Detect | None = None) -> None:
        self.settings = settings
        self._detect = detect or Detect(settings)
        self._auditor = load_auditor(settings, recheck=detect is None)  # the recheck is the finder's own
        self.models = self._detect.models + self._auditor.models

    def find(
        self, frames: Iterable[Frame], on_failure: OnFailure, journal: Journal | None = None
    ) -> Generator[Findings, None, None]:
        """What to hide in each frame of one recording. A frame on which a model fails gets no findings."""
        persistence: dict[str, Persistence] = defaultdict(lambda: Persistence(self.settings))
        fuse, failing = Fuse(), dict[str, Exception]()  # by stream, while its last key frame has failed
        with closing(self._detect.stream(frames, journal)) as detected:
            for frame, seen in detected:
                if not isinstance(seen, Exception) and seen.findings.skipped:
                    seen = failing.get(frame.stream, seen)  # or the finder alone would pass for the whole profile
                if isinstance(seen, Exception):
                    failing[frame.stream] = seen
                    on_failure(frame, seen)
                    fuse.failed(frame, seen)
                    continue
                failing.pop(frame.stream, None)
                fuse.worked(frame)
                if frame.stamp_ns is None and frame.stream not in persistence:  # the last folder of stills has ended
                    yield from _ended(persistence)
                contained = contain(seen.findings, self.settings)
                yield from persistence[frame.stream].update(seen.view, contained)
        yield from _ended(persistence)

    def hide(self, frame: Frame, findings: Findings) -> tuple[Redacted, Verdict]:
        redacted = render(frame, masks_of(findings, self.settings), self.settings.redaction)
        return redacted, self._auditor.judge(redacted, findings)


def _ended(persistence: dict[str, Persistence]) -> list[Findings]:
    return [findings for stream in list(persistence) for findings in persistence.pop(stream).reset()]


class Fuse:
    """Ends a run in which one camera's frames keep failing, however well the other cameras do."""

    def __init__(self) -> None:
        self._in_a_row: Counter[str] = Counter()

    def worked(self, frame: FrameId) -> None:
        self._in_a_row[frame.stream] = 0

    def failed(self, frame: FrameId, error: Exception) -> None:
        stream = frame.stream
        self._in_a_row[stream] += 1
        if self._in_a_row[stream] >= MAX_FAILURES_IN_A_ROW:
            raise KlAnonError(f"{stream}: {failure(error)} on {MAX_FAILURES_IN_A_ROW} frames in a row") from error


def failure(error: Exception) -> str:
    return f"processing failed ({type(error).__name__}: {' '.join(str(error).split())[:200]})"
