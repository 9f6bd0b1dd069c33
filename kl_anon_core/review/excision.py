"""Stages a recording without some of its frames. Unlike a frame that a review drops, they leave the ledger too."""

from collections import Counter
from collections.abc import Collection

import numpy as np

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.media.recording import Account, Container, Reason, WithheldError
from kl_anon_core.media.videos.video import Video
from kl_anon_core.review.footage import FramePositions
from kl_anon_core.review.subject import Subject
from kl_anon_core.run.writing import redraw, write_recording
from kl_anon_core.stages.redaction import render
from kl_anon_core.store.commit import Commit
from kl_anon_core.store.digest import digest
from kl_anon_core.store.hashes import hash_files
from kl_anon_core.store.layout import inside, is_within
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.overview import Overview
from kl_anon_core.store.withdrawals import Span

_ROUNDING_NS = 1_000_000  # by which a video's container may have moved a stamp


class Excision:
    def __init__(self, subject: Subject, ledger: Ledger, commit: Commit) -> None:
        """`ledger` is the staged copy of the subject's."""
        self._subject, self._ledger, self._commit = subject, ledger, commit
        self._rendered = 0

    def make(self, frames: list[FrameId], span: Span | None, erased: Collection[int]) -> int:
        """`erased` are the decisions that go with the frames. Gives how many of these were in the output."""
        subject, facts = self._subject, self._subject.facts
        entries = [*filter(None, map(subject.ledger.entry, frames))]
        stale = {entry.still for entry in entries if entry.still}
        self._ledger.delete(frames)
        self._ledger.set_facts(review=self._trail(erased))
        lost, written = Counter(entry.findings.id.stream for entry in entries), []
        if span and subject.is_container:
            lost = self._rewrite(span)
            stale.add(subject.name)
            written = hash_files(self._commit.stage, [subject.name])
        for name in stale:
            self._commit.discard(subject.name, name)
        self._ledger.count_left_out(lost, Reason.WITHDRAWN)
        written += [one for one in facts.get("files_written", ()) if not is_within(one["path"], stale)]
        spans = [*facts.get("withdrawn", ()), *filter(None, [span])]
        self._ledger.set_facts(files_written=written, withdrawn=spans)
        self._ledger.set_facts(digest=digest(self._ledger))
        return len(entries)

    def _trail(self, erased: Collection[int]) -> list[dict]:
        """An event is named after its first flag, so one that began in a withdrawn frame has a new name."""
        before, after = self._subject.overview.event_ids, Overview(self._ledger).event_ids
        pairs = {pair for frame, names in after.items() for pair in zip(before[frame], names, strict=True)}
        origins = Counter(new for _, new in pairs)
        renamed = [(old, new) for old, new in sorted(pairs) if origins[new] == 1]
        return [
            step | {"events": [new for old, new in renamed if old in step["events"]]}
            for step in self._subject.overview.trail
            if step["id"] not in erased
        ]

    def _rewrite(self, span: Span) -> Counter[str]:
        """From the source if it is there, which saves a second encoding. Gives the messages that each topic loses."""
        subject, target = self._subject, inside(self._commit.stage, self._subject.name)
        subject.look_for_source()
        if subject.source:
            with subject.open_source() as source:
                assert isinstance(source, Container)
                source.withdraw([span])
                account = write_recording(source, target, self._from_source)
        else:
            output = subject.open_output()
            self._places = {stream: FramePositions(subject, output, stream) for stream in subject.overview.cameras}
            output.withdraw([self._on_the_clock_of(output, span)])
            account = write_recording(output, target, self._from_output)
        if self._rendered < sum(1 for _ in self._ledger.masked_areas()):
            raise KlAnonError(f"not all the rest of {subject.name} could be written again; nothing was changed")
        before = {name: one["written"] for name, one in subject.facts["streams"].items() if name in account.tallies}
        return Counter(before) - Counter({name: tally.written for name, tally in account.tallies.items()})

    def _on_the_clock_of(self, output: Container, span: Span) -> Span:
        """A video may begin its time elsewhere than its source did. The ledger decides on frames at the span's ends."""
        if not isinstance(output, Video):
            return span
        first = next(output.frames(Account())).id
        shift = (first.stamp_ns or 0) - self._subject.overview.cameras[first.stream].stamps[0]
        return span[0] + shift + _ROUNDING_NS, span[1] + shift - _ROUNDING_NS

    def _from_source(self, frame: Frame) -> Redacted:
        redacted, entry = redraw(frame, self._ledger, self._subject.facts, self._subject.settings)
        self._rendered += bool(entry)
        return redacted

    def _from_output(self, frame: Frame) -> Redacted:
        stream = frame.id.stream
        if stream in self._places and (place := self._places[stream].of(frame.id)) is not None:
            if not self._ledger.entry(FrameId(stream, self._subject.overview.cameras[stream].numbers[place])):
                raise WithheldError(Reason.WITHDRAWN)
            self._rendered += 1
        return render(frame, np.zeros((0, 4), np.int32), self._subject.settings.redaction)
