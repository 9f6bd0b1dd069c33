"""The detect stage: all evidence that can add a mask."""

from collections.abc import Sequence

import numpy as np

from kl_anon_core.detect.base import Detector
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera
from kl_anon_core.stages.audit import Auditor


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

    def __call__(self, frames: Sequence[Frame]) -> list[Findings]:
        images = [frame.picture.rgb() for frame in frames]
        finds = [detector.detect(images) for detector in self._detectors]
        findings = []
        for frame, *found in zip(frames, *finds, strict=True):
            united = Detections.join(*found, self._fixed_regions(frame))
            if not (np.isfinite(united.boxes).all() and np.isfinite(united.scores).all()):
                raise ValueError("a model gave a box or score that is not a number")
            if self._second_look:
                # It goes by the cascade's finds alone, so that adding Grounding DINO takes no mask away.
                united = Detections.join(
                    united, self._second_look(frame, united[united.origins != Origin.GROUNDING_DINO])
                )
            findings.append(Findings(frame.id, frame.picture.size, united))
        return findings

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
