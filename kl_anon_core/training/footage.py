"""Turns a user's recordings into photos that a profile has labelled, so that a large model can teach the small one."""

from collections.abc import Sequence
from pathlib import Path

import cv2
from more_itertools import chunked
from tqdm import tqdm

from kl_anon_core import geometry
from kl_anon_core.detect.stage import Detect
from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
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
        frames = tqdm(recording.frames(Account()), f"{recording.path.name}: labelling", unit=" frames", disable=None)
        for batch in chunked(frames, detect.batch_size):
            for frame, findings in zip(batch, detect(batch), strict=True):
                found = contain(findings, settings).detections
                found = found[found.labels != Label.REGION]
                unsure = found.rejected | (found.scores < _SURE) | (found.origins == Origin.LIKELY_PLACE)
                objects = Detections.of(found.boxes, 1, found.labels, found.origins, unsure)
                objects = objects[geometry.suppress(found.boxes, found.scores, found.labels, _SAME_OBJECT)]
                data = cv2.imencode(".jpg", cv2.cvtColor(frame.picture.rgb(), cv2.COLOR_RGB2BGR))[1].tobytes()
                group = f"{recording.path}:{frame.id.stream}"
                photos.append(Photo(group, str(frame.id.index), data, findings.size, objects))
    return photos
