"""The data path: detect, contain, persist, redact, audit."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from more_itertools import chunked

from kl_anon_core.detect.stage import Detect, load_auditor_model
from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.frames import Frame, Redacted
from kl_anon_core.settings import Settings
from kl_anon_core.stages.audit import Auditor
from kl_anon_core.stages.containment import contain
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import masks_of, render

OnFailure = Callable[[Frame, Exception], None]


class Pipeline:
    """Loads the models once, for any number of recordings."""

    def __init__(self, settings: Settings, detect: Detect | None = None) -> None:
        self.settings = settings
        self._detect = detect or Detect(settings)
        self._auditor = Auditor(settings, load_auditor_model(settings))
        self.models = self._detect.models + self._auditor.models

    def find(self, frames: Iterable[Frame], on_failure: OnFailure) -> Iterator[Findings]:
        """What to hide in each frame of one recording. A frame on which a model fails gets no findings."""
        persistence: dict[str, Persistence] = defaultdict(lambda: Persistence(self.settings))
        for batch in chunked(frames, self._detect.batch_size):
            for frame, detected in self._detected(batch, on_failure):
                contained = contain(detected, self.settings)
                yield from persistence[frame.id.stream].update(frame.picture.rgb(), contained)
        for stream in persistence.values():
            yield from stream.reset()

    def hide(self, frame: Frame, findings: Findings) -> tuple[Redacted, Verdict]:
        redacted = render(frame, masks_of(findings, self.settings), self.settings.redaction)
        return redacted, self._auditor.judge(redacted, findings)

    def _detected(self, batch: Sequence[Frame], on_failure: OnFailure) -> list[tuple[Frame, Findings]]:
        try:
            return list(zip(batch, self._detect(batch), strict=True))
        except Exception as error:
            if len(batch) > 1:  # one bad frame must not take its neighbours with it
                return [pair for frame in batch for pair in self._detected([frame], on_failure)]
            on_failure(batch[0], error)
            return []
