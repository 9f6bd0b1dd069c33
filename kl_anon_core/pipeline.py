"""The data path: detect, contain, persist, redact, audit."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress

from more_itertools import chunked

from kl_anon_core.detect.stage import Detect, Journal, load_auditor
from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, Redacted, RgbPicture
from kl_anon_core.prefetch import prefetched
from kl_anon_core.settings import Settings
from kl_anon_core.stages.containment import contain
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import masks_of, render

MAX_FAILURES_IN_A_ROW = 20  # of one camera; by then the model is broken, not the frame
OnFailure = Callable[[Frame, Exception], None]


class Pipeline:
    """Loads the models once, for any number of recordings."""

    def __init__(self, settings: Settings, detect: Detect | None = None) -> None:
        self.settings = settings
        self._detect = detect or Detect(settings)
        self._auditor = load_auditor(settings, recheck=detect is None)  # the recheck is the cascade's own
        self.models = self._detect.models + self._auditor.models

    def find(
        self, frames: Iterable[Frame], on_failure: OnFailure, journal: Journal | None = None
    ) -> Generator[Findings, None, None]:
        """What to hide in each frame of one recording. A frame on which a model fails gets no findings."""
        persistence: dict[str, Persistence] = defaultdict(lambda: Persistence(self.settings))
        fuse = Fuse()
        with closing(prefetched(map(_as_rgb, frames))) as decoded:
            for batch in chunked(decoded, self._detect.batch_size):
                for frame, detected in zip(batch, self._detected(batch, journal), strict=True):
                    if isinstance(detected, Exception):
                        on_failure(frame, detected)
                        fuse.failed(frame, detected)
                        continue
                    fuse.worked(frame)
                    contained = contain(detected, self.settings)
                    yield from persistence[frame.id.stream].update(frame.picture.rgb(), contained)
        for stream in persistence.values():
            yield from stream.reset()

    def hide(self, frame: Frame, findings: Findings) -> tuple[Redacted, Verdict]:
        redacted = render(frame, masks_of(findings, self.settings), self.settings.redaction)
        return redacted, self._auditor.judge(redacted, findings)

    def _detected(self, batch: Sequence[Frame], journal: Journal | None) -> Sequence[Findings | Exception]:
        try:
            return self._detect(batch, journal)
        except Exception as error:
            if len(batch) == 1:
                return [error]
        # One bad frame must not take its neighbours with it.
        return [outcome for frame in batch for outcome in self._detected([frame], journal)]


class Fuse:
    """Ends a run in which one camera's frames keep failing, however well the other cameras do."""

    def __init__(self) -> None:
        self._in_a_row: Counter[str] = Counter()

    def worked(self, frame: Frame) -> None:
        self._in_a_row[frame.id.stream] = 0

    def failed(self, frame: Frame, error: Exception) -> None:
        stream = frame.id.stream
        self._in_a_row[stream] += 1
        if self._in_a_row[stream] >= MAX_FAILURES_IN_A_ROW:
            raise KlAnonError(f"{stream}: {failure(error)} on {MAX_FAILURES_IN_A_ROW} frames in a row") from error


def failure(error: Exception) -> str:
    return f"processing failed ({type(error).__name__}: {' '.join(str(error).split())[:200]})"


def _as_rgb(frame: Frame) -> Frame:
    """Detection only looks, so one conversion serves all stages. If it fails, it will fail again where that counts."""
    with suppress(Exception):
        return Frame(frame.id, RgbPicture(frame.picture.rgb()))
    return frame
