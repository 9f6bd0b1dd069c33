"""Thins a camera to a lower rate by its timestamps."""

_JITTER_NS = 1_000_000  # a frame that is this little early is on time


class Thinner:
    """Keeps the first frame of each 1/fps seconds, counted from the first frame or from a jump back in time."""

    def __init__(self, fps: float | None) -> None:
        self._fps = fps
        self._start_ns: int | None = None
        self._kept_slot = -1

    def keeps(self, stamp_ns: int) -> bool:
        if self._fps is None:
            return True
        slot = None if self._start_ns is None else int((stamp_ns - self._start_ns + _JITTER_NS) * self._fps // 1e9)
        if slot is None or slot < self._kept_slot - 1:
            self._start_ns, self._kept_slot = stamp_ns, 0
            return True
        is_new = slot > self._kept_slot
        self._kept_slot = max(slot, self._kept_slot)
        return is_new
