"""Takes recordings, photos or a span of time out of an output folder for good."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.media.cuts import EVER
from kl_anon_core.report.verdict import check_is_output
from kl_anon_core.report.writing import write_report
from kl_anon_core.review.excision import Excision
from kl_anon_core.review.subject import Subject
from kl_anon_core.store.commit import Commit, finish
from kl_anon_core.store.corrections import Corrections
from kl_anon_core.store.layout import RUN_COMMIT, is_within, key_of, ledger_of, ledgers_in, recording_of
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.names import public_name
from kl_anon_core.store.omissions import Omissions
from kl_anon_core.store.output import Output, claim, refuse_half_applied_review
from kl_anon_core.store.spot_checks import SpotChecks
from kl_anon_core.store.withdrawals import Span, Withdrawals

Seconds = tuple[float | None, float | None]  # from and to, counted from a recording's first picture


def withdraw(folder: Path, names: Sequence[str], seconds: Seconds = (None, None)) -> Counter[str]:
    """Each name is of a recording, a photo, or a folder of either. Gives how many recordings and pictures went."""
    check_is_output(folder)
    if seconds != (None, None) and len(names) > 1:
        raise KlAnonError("--from and --to take one recording at a time")
    with claim(folder) as output:
        refuse_half_applied_review(folder)
        work = output.work_folder("") / "draft"
        takedown = _Takedown(output, Commit(folder, work, output.owners))
        if seconds == (None, None):
            takedown.add_names(names)
        else:
            takedown.add_span(str(PurePosixPath(names[0])), seconds)
        takedown.carry_out()
        write_report(output)
    return takedown.counts


def lift(folder: Path, names: Sequence[str]) -> None:
    """Lets a later run write them again."""
    check_is_output(folder)
    with claim(folder):
        withdrawals = Withdrawals(folder)
        for name in names:
            withdrawals.remove(str(PurePosixPath(name)))
        withdrawals.store()


class _Takedown:
    """Nothing changes before `carry_out`."""

    def __init__(self, output: Output, commit: Commit) -> None:
        self._output, self._folder, self._commit = output, output.folder, commit
        self._recordings = [recording_of(self._folder, path) for path in ledgers_in(self._folder)]
        self._withdrawals, self._corrections = Withdrawals(self._folder), Corrections(self._folder)
        self._checks, self._omissions = SpotChecks.read(self._folder), Omissions.read(self._folder)
        self._names: set[str] = set()
        self._erased: set[int] = set()  # decisions
        self.counts: Counter[str] = Counter()

    def add_names(self, given: Sequence[str]) -> None:
        for typed in given:
            name = str(PurePosixPath(typed))
            below = [one for one in self._recordings if one.startswith(f"{name}/")]
            if name in self._recordings and below and not typed.endswith("/"):
                raise KlAnonError(
                    f"{name} has photos and also other recordings, such as {below[0]}; "
                    f"name the photos, or write {name}/ to withdraw everything in it"
                )
            self._names.add(name)
            self._withdrawals.add(name)
        met = [one["name"] for one in self._omissions.failed + self._omissions.unfinished]
        above = {str(parent) for name in self._names for parent in PurePosixPath(name).parents}
        for recording in self._recordings:
            if is_within(recording, self._names):
                self._take_recording(recording)
                met.append(recording)
            elif recording in above:
                met += self._take_stills(recording)
        known = {str(one) for name in met for one in (name, *PurePosixPath(name).parents[:-1])}
        for name in sorted(self._names - known):
            raise self._unknown(name)

    def add_span(self, name: str, seconds: Seconds) -> None:
        if name not in self._recordings:
            raise self._unknown(name)
        subject = self._subject(name)
        span = _span_of(subject, seconds)
        frames = [one.verdict.id for one in subject.ledger.verdicts()]
        self._take_frames(subject, [frame for frame in frames if span[0] <= (frame.stamp_ns or 0) < span[1]], span)
        self._withdrawals.add(name, span)

    def carry_out(self) -> None:
        """The record comes first. If that is all that a crash leaves, no release is made until this is repeated."""

        def record() -> None:
            self._withdrawals.store()
            self._corrections.erase(self._erased)
            orphaned = [one for one in self._omissions.orphaned if one["name"] not in self._withdrawals]
            Omissions(orphaned=orphaned).store(self._folder, self._names)
            if self._checks.checks:
                self._checks.store(self._folder)

        with self._output.commit_lock():
            self._commit.commit(RUN_COMMIT, record)
            finish(self._folder, RUN_COMMIT)
        for name in self._names | {one for one in self._recordings if is_within(one, self._names)}:
            shutil.rmtree(self._output.work_folder(name), ignore_errors=True)  # its journal

    def _subject(self, name: str) -> Subject:
        ledger = Ledger(ledger_of(self._folder, name))
        return Subject(self._folder, ledger_of(self._folder, name), lambda _: ledger)

    def _unknown(self, name: str) -> KlAnonError:
        if name in Withdrawals(self._folder):
            return KlAnonError(f"{name} has been withdrawn from {self._folder} already")
        alike = [one for one in self._recordings if one.endswith(f"/{name}")]
        alike += get_close_matches(name, self._recordings)
        advice = f"did you mean {alike[0]}?" if alike else "report.html lists the recordings"
        return KlAnonError(f"{self._folder} holds no recording or photo named {name}; {advice}")

    def _take_recording(self, name: str) -> None:
        self._commit.discard_recording(name)
        self._forget(name, lambda stream, number: True)
        for check in self._checks.checks:
            if name in check.versions:
                check.versions[key_of(name)] = check.versions.pop(name)
        self.counts["recordings"] += 1

    def _take_stills(self, name: str) -> list[str]:
        """Gives their names."""
        subject = self._subject(name)
        frames = [] if subject.is_container else [one.verdict.id for one in subject.ledger.verdicts()]
        named = {frame: public_name(subject.facts, frame) for frame in frames}
        named = {frame: public for frame, public in named.items() if is_within(public, self._names)}
        if named:
            self._take_frames(subject, [*named])
        return [*named.values()]

    def _take_frames(self, subject: Subject, frames: list[FrameId], span: Span | None = None) -> None:
        gone = {(frame.stream, frame.index) for frame in frames}
        self._forget(subject.name, lambda *key: key in gone)
        with closing(Ledger(self._commit.revise_ledger(subject.name))) as ledger:
            self.counts["pictures"] += Excision(subject, ledger, self._commit).make(frames, span, self._erased)

    def _forget(self, recording: str, is_gone: Callable[[str, int], bool]) -> None:
        """A spot check keeps its counts, or withdrawing each leak that it found would make it look clean."""
        own = (one for one in self._corrections.all if one.recording == recording)
        self._erased |= {one.id for one in own if all(is_gone(one.stream, number) for number in one.frames)}
        for answer in (answer for check in self._checks.checks for answer in check.answers):
            if answer.recording == recording and is_gone(answer.stream, answer.frame):
                answer.recording, answer.stream = "(withdrawn)", key_of(f"{recording}/{answer.stream}")
                answer.name, answer.is_cleared = "", True


def _span_of(subject: Subject, seconds: Seconds) -> Span:
    stamps = [stamp for camera in subject.overview.cameras.values() for stamp in camera.stamps]
    if not stamps:
        raise KlAnonError(
            f"{subject.name} has no timed pictures to count from; withdraw it whole, or its photos by name"
        )
    first, last = min(stamps), max(stamps)
    start, end = (None if time is None else first + round(time * 1e9) for time in seconds)
    span = start if start is not None and start > first else -EVER, EVER if end is None else end
    length = f"{subject.name}, whose pictures span {(last - first) / 1e9:.1f} s"
    if span[0] > last:
        raise KlAnonError(f"--from lies beyond the end of {length}")
    if span[0] <= first and last < span[1]:
        raise KlAnonError(f"nothing would be left of {length}; leave out --from and --to to withdraw it whole")
    return span
