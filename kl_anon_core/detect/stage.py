"""The detect stage: all evidence that can add a mask."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Protocol

import numpy as np

from kl_anon_core.detect.base import Detector
from kl_anon_core.detect.fields import detect_by_field
from kl_anon_core.detect.key_frames import Candidate, choose_key_frames
from kl_anon_core.detect.runtime import STREAMS
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, Rgb
from kl_anon_core.prefetch import mapped_ahead
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera
from kl_anon_core.stages.audit import Auditor
from kl_anon_core.stages.filling import longest_skip_ns
from kl_anon_core.stages.timeline import Seen

Finds = dict[FrameId, Detections | Exception]
Batch = tuple[list[Candidate], Finds]


class Journal(Protocol):
    """Keeps what the detectors found, so that a run which starts again gets the same results without them."""

    def recall(self, frame: FrameId) -> Detections | None: ...

    def keep(self, frame: FrameId, found: Detections) -> None: ...


class Detect:
    """Unites the finds of the profile's detectors with each camera's fixed regions. Cameras can share one."""

    def __init__(
        self, settings: Settings, detectors: Sequence[Detector] | None = None, key_frames: bool = False
    ) -> None:
        """Your own `detectors` are called in order on the caller's thread: for every frame, or only `key_frames`."""
        self._settings = settings
        self._detectors = detectors or [_load(name, settings) for name in dict.fromkeys(settings.detectors)]
        self.models = [model for detector in self._detectors for model in detector.models]
        self._second_look = None
        if settings.second_look and "cascade" in settings.detectors and not detectors:
            from kl_anon_core.detect.second_look import SecondLook

            self._second_look = SecondLook()
            self.models += self._second_look.models
        self.batch_size = max(detector.batch_size for detector in self._detectors)
        self._interval_ns = longest_skip_ns(settings) if key_frames or not detectors else 0
        is_small = settings.device == "cpu" and "grounding_dino" not in settings.detectors
        self._threads = 0 if detectors or not settings.look_ahead else STREAMS if is_small else 1

    def __call__(self, frames: Sequence[Frame]) -> list[Findings]:
        """Looks at each of these frames."""
        return [self._findings(*seen) for seen in zip(frames, self._look(frames), strict=True)]

    def skip(self, frame: FrameId, size: tuple[int, int]) -> Findings:
        return Findings(frame, size, self._fixed_regions(frame, size), skipped=True)

    def stream(
        self, frames: Iterable[Frame], journal: Journal | None = None
    ) -> Generator[tuple[FrameId, Seen | Exception], None, None]:
        """Looks at a recording's key frames. Gives every frame in order, with its findings or with what went wrong."""
        batches = (_recalled(batch, journal) for batch in self._batches(choose_key_frames(frames, self._interval_ns)))
        with closing(mapped_ahead(self._completed, batches, self._threads)) as completed:
            for candidates, finds in completed:
                for candidate in candidates:
                    found = finds.get(candidate.id)
                    if journal and isinstance(found, Detections):
                        journal.keep(candidate.id, found)
                    yield candidate.id, self._outcome(candidate, found)

    def _batches(self, candidates: Iterable[Candidate]) -> Iterator[list[Candidate]]:
        batch, key_frames = [], 0
        for candidate in candidates:
            batch.append(candidate)
            key_frames += candidate.frame is not None
            if key_frames == self.batch_size:
                yield batch
                batch, key_frames = [], 0
        if batch:
            yield batch

    def _completed(self, batch: Batch) -> Batch:
        candidates, recalled = batch
        return candidates, recalled or self._attempt([one.frame for one in candidates if one.frame])

    def _attempt(self, frames: Sequence[Frame]) -> Finds:
        try:
            return dict(zip((frame.id for frame in frames), self._look(frames), strict=True))
        except Exception as error:
            if len(frames) == 1:
                return {frames[0].id: error}
        # One bad frame must not take the rest of its batch with it.
        return {frame.id: self._attempt([frame])[frame.id] for frame in frames}

    def _look(self, frames: Sequence[Frame]) -> list[Detections]:
        return detect_by_field(self._search, [frame.picture for frame in frames])

    def _search(self, images: list[Rgb]) -> list[Detections]:
        by_detector = [detector.detect(images) for detector in self._detectors]
        finds = [Detections.join(*found) for found in zip(*by_detector, strict=True)]
        if not all(np.isfinite(found.boxes).all() and np.isfinite(found.scores).all() for found in finds):
            raise ValueError("a model gave a box or score that is not a number")
        return finds

    def _outcome(self, candidate: Candidate, found: Detections | Exception | None) -> Seen | Exception:
        if isinstance(candidate.view, Exception):
            return candidate.view
        if isinstance(found, Exception):
            return found
        if candidate.frame is None or found is None:
            return Seen(candidate.view, self.skip(candidate.id, candidate.view.size))
        try:
            return Seen(candidate.view, self._findings(candidate.frame, found))
        except Exception as error:
            return error

    def _findings(self, frame: Frame, found: Detections) -> Findings:
        united = Detections.join(found, self._fixed_regions(frame.id, frame.picture.size))
        if self._second_look:
            # It goes by the cascade's finds alone, so that adding Grounding DINO takes no mask away.
            united = Detections.join(united, self._second_look(frame, united[united.origins != Origin.GROUNDING_DINO]))
        return Findings(frame.id, frame.picture.size, united)

    def _fixed_regions(self, frame: FrameId, size: tuple[int, int]) -> Detections:
        shares = np.reshape(for_camera(self._settings.always_mask, frame.stream, ()), (-1, 4))
        return Detections.of(shares * np.tile(size, 2), 1, Label.REGION, Origin.FIXED_REGION)


def _recalled(candidates: list[Candidate], journal: Journal | None) -> Batch:
    """A batch is recalled whole or not at all, as a GPU's results depend a little on the batch."""
    known = {one.id: journal.recall(one.id) for one in candidates if journal and one.frame}
    finds: Finds = {frame: found for frame, found in known.items() if found is not None}
    return candidates, finds if len(finds) == len(known) else {}


def load_auditor(settings: Settings, recheck: bool = True) -> Auditor:
    """The audit stage with the models that the settings ask for."""
    from kl_anon_core.detect.context import load_context_detector
    from kl_anon_core.detect.recheck import Recheck

    name = settings.auditor_model
    rechecks = recheck and settings.recheck and settings.rules == "safe" and "cascade" in settings.detectors
    context = load_context_detector(name, settings.device, "auditor") if name else None
    return Auditor(settings, context, Recheck(settings) if rechecks else None)


def _load(name: str, settings: Settings) -> Detector:
    # Imported here, because Grounding DINO brings torch, which takes seconds to load.
    if name == "grounding_dino":
        from kl_anon_core.detect.grounding_dino import GroundingDino

        return GroundingDino(settings)
    from kl_anon_core.detect.cascade import Cascade

    return Cascade(settings)
