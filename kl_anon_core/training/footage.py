"""Turns a user's recordings into photos that a profile has labelled, so that a large model can teach the small one."""

from collections.abc import Sequence
from pathlib import Path

import cv2
from more_itertools import chunked

from kl_anon_core import geometry
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.progress import progress_bar
from kl_anon_core.settings import Settings
from kl_anon_core.stages.containment import contain
from kl_anon_core.training.photos import Photo

_FPS = 2  # frames closer together teach little more
_SURE = 0.35
_SAME_OBJECT = 0.5  # the overlap of two detectors' boxes


def label_footage(paths: Sequence[Path], settings: Settings) -> list[Photo]:
    """The photos are raw, so they stay in memory."""
    thinned = settings.model_copy(update={"fps": settings.fps or _FPS})
    recordings = [open_recording(path, thinned) for path in paths]
    detect = Detect(settings)
    photos = []
    for recording in recordings:
        with progress_bar(f"{recording.path.name}: labelling", None) as bar:
            for batch in chunked(recording.frames(Account()), detect.batch_size):
                photos += [_photo(recording.path, *pair, settings) for pair in zip(batch, detect(batch), strict=True)]
                bar.update(len(batch))
    return photos


def _photo(recording: Path, frame: Frame, findings: Findings, settings: Settings) -> Photo:
    found = contain(findings, settings).detections
    found = found[found.labels != Label.REGION]
    unsure = found.rejected | (found.scores < _SURE) | (found.origins == Origin.LIKELY_PLACE)
    objects = Detections.of(found.boxes, 1, found.labels, found.origins, unsure)
    objects = objects[geometry.suppress(found.boxes, found.scores, found.labels, _SAME_OBJECT)]
    data = cv2.imencode(".jpg", cv2.cvtColor(frame.picture.rgb(), cv2.COLOR_RGB2BGR))[1].tobytes()
    return Photo(f"{recording}:{frame.id.stream}", str(frame.id.index), data, findings.size, objects)
