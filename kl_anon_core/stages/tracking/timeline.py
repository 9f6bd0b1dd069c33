"""Places a stream's frames in time, and tells where one scene ends and the next begins."""

from dataclasses import dataclass

import numpy as np

from kl_anon_core.detections import Findings
from kl_anon_core.stages.tracking import motion

# Frames without usable stamps may be anything from 2 to 30 a second. They are searched as if far apart,
# and remembered as if close together: either way the choice that masks more.
UNTIMED_STEP = 0.5
_UNTIMED_TICK = 0.125
_MIN_LIKENESS = 0.55
_LARGE_STEP = 0.15  # seconds


@dataclass
class Seen:
    view: motion.View
    findings: Findings


@dataclass
class Moment(Seen):
    """A frame while it waits in the look-ahead."""

    number: int  # in its scene, so 0 follows a cut
    time: float  # seconds since its scene began
    step: float  # seconds since the frame before; for a scene's first, until the next
    camera: np.ndarray | None  # motion since the frame before, if known

    @property
    def is_large_step(self) -> bool:
        """Whether objects have moved off their last boxes."""
        return self.step >= _LARGE_STEP


def next_moment(last: Moment | None, view: motion.View, findings: Findings, sequence: str) -> Moment:
    opening = Moment(view, findings, 0, 0.0, UNTIMED_STEP, None)
    if last is None or last.view.size != view.size:
        return opening
    stamp, last_stamp = findings.id.stamp_ns, last.findings.id.stamp_ns
    elapsed = 0.0 if stamp is None or last_stamp is None else (stamp - last_stamp) / 1e9
    camera = motion.camera_motion(last.view, view)
    # A recording is one scene until it looks otherwise; stills are unrelated until they prove otherwise.
    if camera is None and sequence == "auto" and (stamp is None or motion.likeness(last.view, view) < _MIN_LIKENESS):
        return opening
    step, tick = (elapsed, elapsed) if elapsed > 0 else (UNTIMED_STEP, _UNTIMED_TICK)
    if last.number == 0:
        last.step = step
    return Moment(view, findings, last.number + 1, last.time + tick, step, camera)
