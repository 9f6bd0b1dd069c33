"""Whether an output may be released. Every command, report and page asks here."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import ASKED_FOR, Action
from kl_anon_core.report.wording import counted
from kl_anon_core.store.corrections import Corrections, Decision, DecisionKind, resolutions
from kl_anon_core.store.digest import digest_of
from kl_anon_core.store.events import Resolution
from kl_anon_core.store.layout import (
    HIGH_CONFIDENCE,
    LEDGERS,
    REVIEW_MOVES,
    REVIEW_REQUIRED,
    WITHDRAWALS,
    ledgers_in,
    recording_of,
)
from kl_anon_core.store.ledger import read_facts
from kl_anon_core.store.output import refuse_half_applied_review
from kl_anon_core.store.overview import DROPPED_IN_REVIEW
from kl_anon_core.store.provenance import Facts
from kl_anon_core.store.spot_checks import Answer, SpotChecks

_ASKED_FOR = (*ASKED_FOR, DROPPED_IN_REVIEW)


@dataclass(frozen=True)
class OutputVerdict:
    undecided_events: int
    decided_events: int  # whether applied or not
    unapplied_decisions: int
    open_leaks: int  # frames in which a spot check saw someone, and that have not been corrected since
    lost_pictures: int  # left out although the user wanted them; they expose nobody, and no review brings them back

    @property
    def needs_review(self) -> bool:
        return bool(self.undecided_events or self.unapplied_decisions or self.open_leaks)

    @property
    def name(self) -> str:
        return REVIEW_REQUIRED if self.needs_review else HIGH_CONFIDENCE

    def obstacles(self) -> list[str]:
        """A sentence for each thing that stands before a release."""
        sentences = (
            (self.undecided_events, "To review: {}.", "event"),
            (self.open_leaks, "Seen in the spot check, and not corrected: {}.", "leak"),
            (self.unapplied_decisions, "Not in the output yet: {}.", "decision"),
        )
        return [text.format(counted(count, noun)) for count, text, noun in sentences if count]


def verdict_of(folder: Path) -> OutputVerdict:
    """From the ledgers and decisions as they are now. Changes nothing, and needs no lock."""
    check_is_output(folder)
    refuse_half_applied_review(folder)
    corrections, ledgers = Corrections(folder), ledgers_in(folder)
    trails = ({"review": list[Facts]()} | read_facts(path, "review") for path in ledgers if corrections.all)
    recordings = (
        read_facts(path, "plan", "streams") | digest_of(path) | {"name": recording_of(folder, path)} for path in ledgers
    )
    return judge_output(recordings, pending_by_recording(trails, corrections), corrections, SpotChecks.read(folder))


def check_is_output(folder: Path) -> None:
    if not ledgers_in(folder) and not any((folder / name).exists() for name in (REVIEW_MOVES, WITHDRAWALS)):
        raise KlAnonError(f"{folder} is no output folder of kl-anon: it has no {LEDGERS}/*.sqlite")


def judge_output(
    recordings: Iterable[Facts], pending: Mapping[str, list[Decision]], corrections: Corrections, checks: SpotChecks
) -> OutputVerdict:
    """Each recording has its `name`, `plan`, `streams`, `events` and `review`. Only one is held at a time."""
    decisions, names, lost = Counter[str | None](), set(), 0
    for recording in recordings:
        decisions.update(event_decisions(recording, pending.get(recording["name"], ())))
        names.add(recording["name"])
        lost += _lost_pictures(recording)
    return OutputVerdict(
        undecided_events=decisions[None],
        decided_events=decisions.total() - decisions[None],
        unapplied_decisions=sum(map(len, pending.values())),
        open_leaks=len(open_leaks(names, checks, corrections)),
        lost_pictures=lost,
    )


def pending_by_recording(recordings: Iterable[Facts], corrections: Corrections) -> defaultdict[str, list[Decision]]:
    pending = defaultdict(list)
    for decision in corrections.pending({step["id"] for one in recordings for step in one["review"]}):
        pending[decision.recording].append(decision)
    return pending


def event_decisions(recording: Facts, pending: Sequence[Decision]) -> list[str | None]:
    """Of each of its events, once its `pending` decisions are applied."""
    before, after = resolutions(recording["review"]), resolutions(recording["review"], pending)
    undos = [one for one in pending if one.kind == DecisionKind.UNDO]
    touched = {(one.stream, number) for one in undos for number in one.frames}

    def stays_dropped(event: Facts) -> bool:
        """All its frames are gone, whichever decisions took them."""
        is_gone = event["decision"] == Resolution.DROPPED and event["id"] not in before
        return is_gone and touched.isdisjoint((event["stream"], number) for number in event["frames"])

    if not pending:
        return [event["decision"] for event in recording["events"]]
    return [Resolution.DROPPED if stays_dropped(one) else after.get(one["id"]) for one in recording["events"]]


def open_leaks(recordings: Container[str], checks: SpotChecks, corrections: Corrections) -> list[Answer]:
    """A leak is closed by dropping its frame, by a box drawn in that very frame, or by a second look."""
    latest = {(one.recording, one.stream, one.frame): one for check in checks.checks for one in check.answers}
    if not any(one.is_leak for one in latest.values()):
        return []
    mending = [one for one in corrections.in_force() if one.kind in (DecisionKind.DRAW, DecisionKind.DROP)]
    mended = {(one.recording, one.stream, frame): one.id for one in mending for frame in one.key_boxes or one.frames}
    return [
        answer
        for frame, answer in latest.items()
        if answer.is_leak and not answer.is_cleared and frame[0] in recordings and mended.get(frame, 0) <= answer.after
    ]


def _lost_pictures(recording: Facts) -> int:
    unwanted = {one["name"] for one in recording["plan"] if one["action"] != Action.REDACT}
    lost: Counter[str] = Counter()
    for stream, tally in recording["streams"].items():
        lost.update({} if stream in unwanted else tally["left_out"])
    return sum(count for reason, count in lost.items() if reason not in _ASKED_FOR)
