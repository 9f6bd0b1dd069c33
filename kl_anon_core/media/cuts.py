"""The spans of a recording's time that are left out."""

from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import Reason
from kl_anon_core.settings import Settings

EVER = 1 << 65  # nanoseconds; beyond any stamp


class Cut(NamedTuple):
    start_ns: int
    end_ns: int  # the first that is not in it
    reason: Reason


class Cuts:
    """Where cuts overlap, the earlier gives the reason."""

    def __init__(self, cuts: Iterable[Cut] = ()) -> None:
        self._cuts: list[Cut] = []
        self.kept: list[range] = []  # what lies between them
        reached = -EVER
        for start, end, reason in sorted(cuts):
            if end > max(start, reached):
                # A single instant between two cuts is a stray fix.
                self.kept += [range(reached, start)] if start > reached + 1 else []
                self._cuts.append(Cut(start if start > reached + 1 else reached, end, reason))
                reached = end
        self.kept += [range(reached, EVER)] if reached < EVER else []
        self._starts = [cut.start_ns for cut in self._cuts]

    def __bool__(self) -> bool:
        return bool(self._cuts)

    def reason(self, stamp_ns: int) -> Reason | None:
        at = bisect_right(self._starts, stamp_ns) - 1
        return self._cuts[at].reason if at >= 0 and stamp_ns < self._cuts[at].end_ns else None

    def next_kept(self, stamp_ns: int) -> int:
        """The first kept moment from this one on, or else the last of all."""
        at = bisect_right(self.kept, stamp_ns, key=lambda span: span.stop)
        return max(self.kept[at].start, stamp_ns) if at < len(self.kept) else self.kept[-1].stop - 1

    def check_leaves_any(self, path: Path, whole: range) -> None:
        if not any(span.start < whole.stop and span.stop > whole.start for span in self.kept):
            met = (cut for cut in self._cuts if cut.start_ns < whole.stop and cut.end_ns > whole.start)
            reasons = sorted({cut.reason for cut in met})
            seconds = (whole.stop - whole.start) / 1e9
            raise KlAnonError(f"nothing is left of {path}: all its {seconds:.1f} s are {', or '.join(reasons)}")


def time_cuts(whole: range, settings: Settings) -> list[Cut]:
    """Those of --trim, --from and --to, in a recording that spans these nanoseconds."""
    head, tail = max(settings.trim[0], settings.from_ or 0), settings.trim[1]
    spans = [(-EVER, whole.start + _ns(head))] if head else []
    spans += [(whole.stop - _ns(tail), EVER)] if tail else []
    spans += [(whole.start + _ns(settings.to), EVER)] if settings.to else []
    return [Cut(start, end, Reason.CUT) for start, end in spans]


def _ns(seconds: float) -> int:
    return round(seconds * 1e9)
