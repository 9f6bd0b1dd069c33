"""The detect stage: all evidence that can add a mask."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from kl_anon_core.detect.base import Detector
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera
from kl_anon_core.stages.audit import Auditor


class Journal(Protocol):
    """Keeps what the detectors found, so that a run which starts again gets the same results without them."""

    def recall(self, frame: FrameId) -> Detections | None: ...

    def keep(self, frame: FrameId, found: Detections) -> None: ...


class Detect:
    """Unites the finds of the profile's detectors with each camera's fixed regions. Cameras can share one."""

    def __init__(self, settings: Settings, detectors: Sequence[Detector] | None = None) -> None:
        self._settings = settings
        self._detectors = detectors or [_load(name, settings) for name in dict.fromkeys(settings.detectors)]
        self.models = [model for detector in self._detectors for model in detector.models]
        self._second_look = None
        if settings.second_look and "cascade" in settings.detectors and not detectors:
            from kl_anon_core.detect.second_look import SecondLook

            self._second_look = SecondLook()
            self.models += self._second_look.models
        self.batch_size = max(detector.batch_size for detector in self._detectors)

    def __call__(self, frames: Sequence[Frame], journal: Journal | None = None) -> list[Findings]:
        findings = []
        for frame, found in zip(frames, self._found(frames, journal), strict=True):
            united = Detections.join(found, self._fixed_regions(frame))
            if self._second_look:
                # It goes by the cascade's finds alone, so that adding Grounding DINO takes no mask away.
                united = Detections.join(
                    united, self._second_look(frame, united[united.origins != Origin.GROUNDING_DINO])
                )
            findings.append(Findings(frame.id, frame.picture.size, united))
        return findings

    def _found(self, frames: Sequence[Frame], journal: Journal | None) -> list[Detections]:
        known = [journal.recall(frame.id) for frame in frames] if journal else [None]
        # A batch is recalled whole or not at all, as a GPU's results depend a little on the batch.
        if all(found is not None for found in known):
            return [found for found in known if found is not None]
        images = [frame.picture.rgb() for frame in frames]
        finds = [
            Detections.join(*found) for found in zip(*(one.detect(images) for one in self._detectors), strict=True)
        ]
        for frame, found in zip(frames, finds, strict=True):
            if not (np.isfinite(found.boxes).all() and np.isfinite(found.scores).all()):
                raise ValueError("a model gave a box or score that is not a number")
            if journal:
                journal.keep(frame.id, found)
        return finds

    def _fixed_regions(self, frame: Frame) -> Detections:
        shares = np.reshape(for_camera(self._settings.always_mask, frame.id.stream, ()), (-1, 4))
        return Detections.of(shares * np.tile(frame.picture.size, 2), 1, Label.REGION, Origin.FIXED_REGION)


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
