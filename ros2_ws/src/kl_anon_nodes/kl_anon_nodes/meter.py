"""A node's rate, latency and drops."""

import time
from collections import Counter, deque

import numpy as np

_WINDOW = 10.0  # seconds; longer gives steadier figures that follow a change later
_MAX_SAMPLES = 1000  # enough for 100 frames a second


class Meter:
    def __init__(self) -> None:
        self.frames = 0
        self.drops: Counter[str] = Counter()  # by reason
        self._recent: deque[tuple[float, float]] = deque(maxlen=_MAX_SAMPLES)  # time and latency
        self._started = time.monotonic()
        self._last_drop = -_WINDOW, ""

    def count(self, entered_ns: int) -> None:
        self.frames += 1
        self._recent.append((time.monotonic(), (time.time_ns() - entered_ns) / 1e9))

    def drop(self, reason: str, count: int = 1) -> None:
        self.drops[reason] += count
        self._last_drop = time.monotonic(), reason

    @property
    def recent_drop(self) -> str:
        """Why a frame was dropped of late; empty if none was."""
        when, reason = self._last_drop
        return reason if time.monotonic() - when < _WINDOW else ""

    def values(self) -> dict[str, object]:
        now, drops = time.monotonic(), self.drops.copy()
        latencies = [latency for when, latency in self._recent.copy() if now - when < _WINDOW]
        return {
            "frames": self.frames,
            "rate_hz": round(len(latencies) / min(_WINDOW, max(now - self._started, 1)), 2),
            "latency_p95_s": round(float(np.percentile(latencies, 95)), 3) if latencies else "",
            "dropped": drops.total(),
        } | {f"dropped: {reason}": count for reason, count in drops.items()}
