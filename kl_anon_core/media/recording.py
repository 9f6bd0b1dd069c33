"""What every kind of recording offers, and the account that it gives of itself."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from kl_anon_core.frames import Frame, Redacted
from kl_anon_core.transient import is_transient, transient_cause

MAX_PIXELS = 1 << 28  # above a 200-megapixel phone photo; a picture that declares more is not decoded


class Action(StrEnum):
    REDACT = "redact"
    COPY = "copy"
    COPY_UNINSPECTED = "copy_uninspected"  # no definition says what its bytes mean
    DROP = "drop"
    REFUSE = "refuse"  # holds pictures that cannot be redacted, so the run does not start


class Reason(StrEnum):
    """Why a message is left out, where code depends on it. Ledgers store the values."""

    THINNED = "thinned by --fps"
    TRIMMED = "trimmed away by the file's edit list"
    UNDECODABLE = "cannot be decoded"
    LOST = "lost where the bag is damaged"
    CUT = "cut by --trim, --from or --to"
    HIDDEN_PLACE = "recorded in a hidden place"
    NEAR_HIDDEN_PLACE = "recorded without a fix, within reach of a hidden place"
    WITHDRAWN = "withdrawn"


# The user wants these left out, so they are no loss.
ASKED_FOR = (
    Reason.THINNED,
    Reason.TRIMMED,
    Reason.CUT,
    Reason.HIDDEN_PLACE,
    Reason.NEAR_HIDDEN_PLACE,
    Reason.WITHDRAWN,
)


@dataclass(frozen=True)
class Treatment:
    """What happens to one topic, stream or file."""

    name: str
    type: str
    action: Action
    count: int | None = None  # messages, frames or files, where the container says so
    note: str = ""  # why; for REFUSE, also the option that leaves it out


@dataclass(frozen=True)
class Plan:
    treatments: tuple[Treatment, ...]
    identifiers: tuple[str, ...] = ()  # what stays in the output and may identify someone, such as "GNSS: /fix"


@dataclass
class Tally:
    """One topic's or stream's messages: read = written + left out."""

    read: int = 0
    written: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # by reason

    def lose(self, reason: str, count: int = 1) -> None:
        """Counts messages as read and as left out."""
        if count > 0:
            self.read += count
            self.left_out[reason] += count


@dataclass
class Account:
    tallies: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    notes: list[str] = field(default_factory=list)  # damage found, files skipped, metadata removed


class WithheldError(Exception):
    """A frame cannot be made safe. What holds it is left out, with this message as the reason."""

    def __str__(self) -> str:
        """A decoder that ran out of memory has not shown the picture to be damaged."""
        reason, cause = super().__str__(), transient_cause(self)
        return f"processing failed ({cause})" if cause and not is_transient(reason) else reason


class suppress_damage(suppress):
    """Decoders raise errors of every kind on damaged data. A lack of memory is no damage, and is raised."""

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        return not isinstance(error, MemoryError) and super().__exit__(kind, error, traceback)


def raise_lack_of_memory(error: Exception) -> None:
    """For a library that has one type of error for this and for damage, as zstd has."""
    if is_transient(str(error)):
        raise MemoryError from error


Redact = Callable[[Frame], Redacted]  # may raise WithheldError; keeps no picture, as another thread goes on with it


class Recording(ABC):
    """An input. It is read twice, to detect and then to write, so that no pixels wait in memory in between.

    Both passes give the same frames under the same ids. Faults of the whole input are `KlAnonError`s.
    """

    path: Path
    plan: Plan

    def frames(self, account: Account, stream: str | None = None, start_ns: int | None = None) -> Iterator[Frame]:
        """The frames to be redacted, thinned and in order: all, or those of one stream from a stamp on.

        Counts what it reads and what it leaves out of each picture stream; `written` is for the caller to count.
        With `start_ns` it may seek, and then counts, numbers and thins as if the recording began there. A video topic
        resumes at its next keyframe. Stills have no stamps, so all of them are given.
        """
        for frame in self._frames(account, stream, start_ns):
            is_early = start_ns is not None and frame.id.stamp_ns is not None and frame.id.stamp_ns < start_ns
            if stream in (None, frame.id.stream) and not is_early:
                yield frame

    @abstractmethod
    def _frames(self, account: Account, stream: str | None, start_ns: int | None) -> Iterator[Frame]:
        """At least those that are asked for."""


class Container(Recording):
    """A bag or video: a recording that is written again as a whole."""

    @abstractmethod
    def withdraw(self, spans: Iterable[tuple[int, int]]) -> None:
        """Also leave out all from each first stamp until its second. Thinning still picks the frames that it did."""

    @abstractmethod
    def rewrite(self, folder: Path, redact: Redact) -> Account:
        """Write the anonymised copy into `folder` under the input's name, then read it back and check it."""
