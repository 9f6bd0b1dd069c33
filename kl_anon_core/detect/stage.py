"""The detect stage: all evidence that can add a mask."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np
from more_itertools import chunked, flatten

from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detect.fields import unite_fields
from kl_anon_core.detect.finder.detector import Finder, Query, Recheck
from kl_anon_core.detect.key_frames import Effort, Schedule
from kl_anon_core.detect.runtime import STREAMS
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.extras import require
from kl_anon_core.frames import Frame, FrameId, Rgb
from kl_anon_core.models import Detector
from kl_anon_core.prefetch import mapped_ahead
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera
from kl_anon_core.stages.audit import Auditor
from kl_anon_core.stages.tracking.motion import View
from kl_anon_core.stages.tracking.timeline import Seen


class Journal(Protocol):
    """Keeps what the detectors found, so that a run which starts again gets the same results without them."""

    def recall(self, frame: FrameId) -> Detections | None: ...

    def keep(self, frame: FrameId, found: Detections) -> None: ...


class _Task(NamedTuple):
    frame: Frame
    effort: Effort
    recalled: Detections | None = None


class Detect:
    """Unites the finds of the profile's detectors with each camera's fixed regions. Cameras can share one."""

    def __init__(
        self, settings: Settings, detectors: Sequence[Detector] | None = None, key_frames: bool = False
    ) -> None:
        """Your own `detectors` are called in order on the caller's thread.

        They see every frame in place of the profile's detectors, or with `key_frames` those, beside the finder.
        """
        self._settings, self.schedule = settings, Schedule(settings)
        self._is_turned = dict.fromkeys(settings.rotate, True)
        has_finder = key_frames if detectors else "finder" in settings.detectors
        self._others = detectors or _load_slow_detectors(settings)
        self.finder = Finder(settings) if has_finder else None
        every = [*filter(None, [self.finder]), *self._others]
        self.models = [model for detector in every for model in detector.models]
        self.batch_size = max(detector.batch_size for detector in every)
        self._threads = 0 if detectors or not settings.look_ahead else 1 if self._others else STREAMS

    def __call__(self, frames: Sequence[Frame], efforts: Sequence[Effort] = ()) -> list[Findings]:
        """Takes each stream's frames in order, or in any order with the `efforts` that `schedule` gave for them."""
        tasks = [*map(_Task, frames, efforts or [self.schedule(frame.id) for frame in frames])]
        try:
            return list(map(self._findings, tasks, self._look(tasks, [frame.picture.rgb() for frame in frames])))
        except Exception:
            self.schedule = Schedule(self._settings)  # so that the next frame is a key frame
            raise

    def stream(
        self, frames: Iterable[Frame], journal: Journal | None = None
    ) -> Generator[tuple[FrameId, Seen | Exception], None, None]:
        """Gives every frame of a recording in order, with its findings or with what went wrong."""
        schedule = Schedule(self._settings)
        tasks = (_Task(frame, schedule(frame.id), journal.recall(frame.id) if journal else None) for frame in frames)
        with closing(mapped_ahead(self._attempt, chunked(tasks, self.batch_size), self._threads)) as batches:
            for batch in batches:
                for frame, found, outcome in batch:
                    if journal and found is not None:
                        journal.keep(frame, found)
                    yield frame, outcome

    def _attempt(self, tasks: Sequence[_Task]) -> list[tuple[FrameId, Detections | None, Seen | Exception]]:
        """For each frame, also what is new to the journal."""
        try:
            images = [task.frame.picture.rgb() for task in tasks]
            recalled = [task.recalled for task in tasks if task.recalled is not None]
            # A batch is recalled whole or not at all, as a GPU's results depend a little on the batch.
            finds = recalled if len(recalled) == len(tasks) else self._look(tasks, images)
            return [
                (task.frame.id, None if finds is recalled else found, Seen(View(image), self._findings(task, found)))
                for task, image, found in zip(tasks, images, finds, strict=True)
            ]
        except Exception as error:
            if len(tasks) == 1:
                return [(tasks[0].frame.id, None, error)]
        # One bad frame must not take the rest of its batch with it.
        return [outcome for task in tasks for outcome in self._attempt([task])]

    def _look(self, tasks: Sequence[_Task], images: Sequence[Rgb]) -> list[Detections]:
        """An interlaced picture is searched field by field."""
        views = [task.frame.picture.fields() or [image] for task, image in zip(tasks, images, strict=True)]
        owners = [task for task, own in zip(tasks, views, strict=True) for _ in own]
        finds = iter(self._search(owners, [*flatten(views)]))
        return [reduce(unite_fields, islice(finds, len(own))) for own in views]

    def _search(self, tasks: Sequence[_Task], images: Sequence[Rgb]) -> list[Detections]:
        finds = [Detections.empty()] * len(tasks)
        if self.finder:
            finds = self.finder.search([*map(self._query, tasks, images)])
        if rows := [row for row, task in enumerate(tasks) if not self._is_skipped(task)]:
            for detector in self._others:
                for row, found in zip(rows, detector.detect([images[row] for row in rows]), strict=True):
                    finds[row] = Detections.join(finds[row], _as_slow(found) if self.finder else found)
        if not all(np.isfinite(found.boxes).all() and np.isfinite(found.scores).all() for found in finds):
            raise ValueError("a model gave a box or score that is not a number")
        return finds

    def _query(self, task: _Task, image: Rgb) -> Query:
        frame = task.frame.id
        return Query(image, task.effort.is_alone, for_camera(self._is_turned, frame.stream, False), frame.index)

    def _is_skipped(self, task: _Task) -> bool:
        """Only beside the finder may other detectors skip a frame."""
        return bool(self.finder and self._others and not task.effort.is_key)

    def _findings(self, task: _Task, found: Detections) -> Findings:
        frame, size = task.frame.id, task.frame.picture.size
        shares = for_camera(self._settings.always_mask, frame.stream, ())
        if shares and not task.frame.picture.is_depth:
            regions = Detections.of(np.multiply(shares, size * 2), 1, Label.REGION, Origin.FIXED_REGION)
            found = Detections.join(found, regions)
        return Findings(frame, size, found, self._is_skipped(task))


def _as_slow(found: Detections) -> Detections:
    """Persistence tells by their origin which boxes to expect on key frames only."""
    origins = np.where(found.origins == Origin.GROUNDING_DINO, found.origins, Origin.SLOW_DETECTOR)
    return replace(found, origins=origins.astype(np.int8))


def load_auditor(settings: Settings, recheck: bool = True, finder: Finder | None = None) -> Auditor:
    """The audit stage with the models that the settings ask for. A loaded `finder` lends its own."""
    name = settings.auditor_model
    rechecks = recheck and settings.recheck and settings.rules == "safe" and "finder" in settings.detectors
    context = load_context_detector(name, settings.device, "auditor") if name else None
    return Auditor(settings, context, Recheck(settings, finder) if rechecks else None)


def _load_slow_detectors(settings: Settings) -> list[Detector]:
    detectors: list[Detector] = []
    if "grounding_dino" in settings.detectors:
        require("grounded", "Grounding DINO")
        from kl_anon_core.detect.grounding_dino import GroundingDino

        detectors.append(GroundingDino(settings))
    if settings.context_model and "finder" in settings.detectors:
        detectors.append(load_context_detector(settings.context_model, settings.device))
    return detectors
