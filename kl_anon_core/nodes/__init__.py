"""What a node needs to run one stage of the pipeline in a process of its own. See docs/python.md."""

from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.runtime import STREAMS
from kl_anon_core.detect.stage import Detect as Detect
from kl_anon_core.detect.stage import load_auditor as load_auditor
from kl_anon_core.detections import Findings
from kl_anon_core.frames import Frame, FrameId, Picture, Redacted, RgbPicture
from kl_anon_core.media.recording import Reason
from kl_anon_core.media.recording import WithheldError as WithheldError
from kl_anon_core.media.thinning import Thinner as Thinner
from kl_anon_core.models import ModelInfo as ModelInfo
from kl_anon_core.pipeline import MAX_FAILURES_IN_A_ROW as MAX_FAILURES_IN_A_ROW
from kl_anon_core.pipeline import failure as failure
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import Section as Section
from kl_anon_core.settings.section import for_camera as for_camera
from kl_anon_core.stages.containment import contain as contain
from kl_anon_core.stages.masks import shapes_of
from kl_anon_core.stages.persistence import Persistence as Persistence
from kl_anon_core.stages.redaction import redact as redact

_WARM_UP_SHAPE = 1080, 1920, 3  # the usual camera; another size pays a little on its first frames


class Drop(StrEnum):
    """Why a live frame is missing from the output."""

    THINNING = Reason.THINNED
    OVERLOAD = "the stages were busy"
    LOST = "lost between the stages"
    TOO_EARLY = "the stages had not started"
    INACTIVE = "the camera was not activated"
    TOO_OLD = "older than max_age"
    IN_TRANSPORT = "lost on the way from its publisher"
    NO_PICTURE = "its picture was lost between the stages"
    SLOW_DISK = "the disk was too slow"
    BEFORE_RECORDING = "before this recording began"
    AFTER_RECORDING = "had not arrived when the recording was stopped"


def as_redacted(drawn: Picture, findings: Findings, settings: Settings) -> Redacted:
    """What `redact` returned in another process, which sent on its picture."""
    masks, outlines = shapes_of(findings, settings)
    rows = np.flatnonzero(geometry.areas(masks) > 0)
    return Redacted(findings.id, drawn, masks[rows], [outlines[row] for row in rows])


def frames_at_once(settings: Settings) -> int:
    """How many threads may call one `Detect`. The finder gives each frame only a share of the cores."""
    return STREAMS if settings.detectors == ("finder",) and not settings.context_model else 1


def warm_up(detect: Detect, threads: int = 1) -> None:
    """A model's first runs take several times as long, which a live camera would pay for in dropped frames."""
    # Without a stamp, a frame is seen by every model at every scale, and is part of no camera's schedule.
    frame = Frame(FrameId("", 0), RgbPicture(np.zeros(_WARM_UP_SHAPE, np.uint8)))
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(detect, [[frame]] * 2 * threads))
