"""Measures how much of each frame is masked, and notices when that jumps."""

from collections import deque
from collections.abc import Sequence
from statistics import median

import numpy as np
from numpy.typing import NDArray

from kl_anon_core import geometry
from kl_anon_core.detections import Flag
from kl_anon_core.frames import Outline
from kl_anon_core.reasons import FlagReason
from kl_anon_core.stages.masks import painted

_RECENT_FRAMES = 9  # whose median is the usual area; more take longer to accept a lasting change
_RISE = 2  # times the usual area, by which a frame must exceed it; less also flags people who walk into view
_LEAST_RISE, _AMPLE_RISE = 0.03, 0.1  # shares of the frame: no smaller rise is flagged, and any larger one is
_RISKS = 0.5, 0.6  # at the limit and for a whole frame; low, as a mask that is too large exposes nobody


def masked_share(size: tuple[int, int], masks: NDArray[np.int32], outlines: Sequence[Outline | None]) -> float:
    """Of a frame's pixels. One that several masks hide counts once."""
    hidden = np.count_nonzero(painted(size, masks, [*outlines])) if len(masks) else 0
    return round(int(hidden) / (size[0] * size[1]), 6)


class AreaWatch:
    """Takes one stream's frames in order."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=_RECENT_FRAMES)

    def update(self, area: float, masks: NDArray[np.int32]) -> list[Flag]:
        """Flags the largest mask of a frame that is masked far more than those before it."""
        usual = median(self._recent or [area])
        self._recent.append(area)
        limit = usual + min(max(_RISE * usual, _LEAST_RISE), _AMPLE_RISE)
        if area <= limit:
            return []
        left, top, right, bottom = map(float, masks[geometry.areas(masks).argmax()])
        risk = round(float(np.interp(area, (limit, 1), _RISKS)), 3)
        return [Flag(FlagReason.MASKED_AREA_JUMP.value, (left, top, right, bottom), risk)]
