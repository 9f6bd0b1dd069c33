"""Writes a bag's files again, with redacted pictures in place of raw ones, and reads them back."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path

from more_itertools import consume, side_effect

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.bags.identifiers import tells_position
from kl_anon_core.media.bags.judging import judge_attachment
from kl_anon_core.media.bags.messages.clouds import may_have_colour
from kl_anon_core.media.bags.messages.opened import unwrap
from kl_anon_core.media.bags.messages.signatures import holds_picture
from kl_anon_core.media.bags.reading import FrameReader, PendingBatch, verdicts_by_channel
from kl_anon_core.media.bags.replacing import PictureReplacer
from kl_anon_core.media.bags.storage import description
from kl_anon_core.media.bags.storage.base import Attachment, Digest, Message, MessageBatch, StorageFile
from kl_anon_core.media.bags.storage.compression import gather, is_packed, is_zstd, pack_file
from kl_anon_core.media.bags.storage.description import Written
from kl_anon_core.media.bags.topics import Topic
from kl_anon_core.media.bags.verdict import CLOUD_HEAD_BYTES, TopicVerdict, dropped_topics
from kl_anon_core.media.recording import Account, Action, Reason, Redact, WithheldError
from kl_anon_core.prefetch import mapped_ahead
from kl_anon_core.settings import Settings

_UNKNOWN_TOPIC = "(unknown topic)"
_COPIED = (Action.COPY, Action.COPY_UNINSPECTED)


class Rewriter:
    def __init__(self, verdicts: dict[Topic, TopicVerdict], settings: Settings, redact: Redact) -> None:
        self.account = Account()
        self.located: set[Topic] = set()  # those in which a position turned up after their first messages
        self._verdicts, self._settings = verdicts, settings
        self._blanked: Counter[str] = Counter()  # messages by topic
        self._replacer = PictureReplacer(settings, redact)

    def write(self, files: list[StorageFile], folder: Path) -> list[Written]:
        # Settled first: the reader may still meet channels, and none may be written that it has not searched.
        verdicts = {file: verdicts_by_channel(file, self._verdicts) for file in files}
        steps = FrameReader(self._verdicts, self._settings, Account()).steps(files)
        has_pictures = any(verdict.may_have_frames for verdict in self._verdicts.values())
        plain = (step for step in steps if isinstance(step, PendingBatch))  # threads would only slow a copy down
        with closing(self._replacer.batches(steps) if has_pictures else plain) as exchanged:
            written = [
                self._write_file(file, verdicts[file], batches, folder / file.path.name)
                for file, batches in groupby(exchanged, key=lambda batch: batch.file)
            ]
        for stream, count in self._replacer.damaged.items():
            self.account.notes.append(f"{stream}: damaged images, written as far as they could be decoded: {count}")
        for topic, count in self._blanked.items():
            self.account.notes.append(f"{topic}: point clouds written with their colour blanked: {count}")
        return written

    def _write_file(
        self, file: StorageFile, verdicts: dict[int, TopicVerdict], batches: Iterable[PendingBatch], target: Path
    ) -> Written:
        topics = {channel: verdict.topic for channel, verdict in verdicts.items() if verdict.action is not Action.DROP}
        written, left_out = Written(target.name, topics, Digest()), Counter[tuple[int, str]]()
        # Only redacted data comes here, and only into the caller's folder.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            plain = Path(scratch, "plain") if is_packed(file.path) else target
            with closing(file.writer(plain, topics)) as writer:
                sifted = (MessageBatch(self._sift(batch, verdicts, left_out), batch.chunk) for batch in batches)
                kept = side_effect(lambda batch: written.digest.add(batch.messages), sifted)
                consume(mapped_ahead(writer.write, (batch for batch in kept if batch.messages), threads=1))
                is_changed = bool(left_out or file.damage) or len(topics) < len(file.topics)
                copies = [self._restate(text, written) if is_changed else text for text in file.descriptions]
                writer.finish(copies, self._attachments(file))
            if plain != target:
                pack_file(plain, target)
        self._count(file, written.digest, left_out)
        _read_back(type(file)(target), written)
        return written

    def _sift(
        self, batch: PendingBatch, verdicts: dict[int, TopicVerdict], left_out: Counter[tuple[int, str]]
    ) -> list[Message]:
        """The messages that may be written."""
        messages, reasons = batch.messages, batch.left_out
        if any(verdict.cuts for verdict in verdicts.values()):
            _cut(batch, verdicts)
        present = {message[0] for message in messages}
        copied = {channel: verdicts[channel] for channel in present & verdicts.keys()}
        copied = {channel: verdict for channel, verdict in copied.items() if verdict.action in _COPIED}
        self._find_positions(messages, copied)
        copied = {channel: verdict for channel, verdict in copied.items() if not verdict.may_have_frames}
        suspects = _suspects(messages, copied)
        is_plain = all(channel in verdicts and verdicts[channel].action is not Action.DROP for channel in present)
        if is_plain and not suspects and not reasons and not batch.blanked:
            return messages
        for row, (channel, _, payload, _, _) in enumerate(messages):
            if channel not in verdicts:
                reasons[row] = "its topic's description is lost"
            elif verdicts[channel].action is Action.DROP:
                reasons[row] = verdicts[channel].note
            elif channel in suspects and row not in reasons:
                try:
                    if (cleaned := copied[channel].cleaned(payload)) is not payload:
                        batch.exchange(row, cleaned)
                        batch.blanked.add(row)
                except WithheldError as error:
                    reasons[row] = str(error)
        self._blanked.update(verdicts[messages[row][0]].topic.name for row in batch.blanked - reasons.keys())
        left_out.update((messages[row][0], reason) for row, reason in reasons.items())
        return [message for row, message in enumerate(messages) if row not in reasons] if reasons else messages

    def _find_positions(self, messages: list[Message], copied: dict[int, TopicVerdict]) -> None:
        """A receiver's first sentences, or a tree's first transforms, often have no position yet."""
        searched = {
            channel: verdict.topic
            for channel, verdict in copied.items()
            if verdict.may_tell_position and verdict.topic not in self.located
        }
        payloads = [message[2] for message in messages if message[0] in searched] if searched else []
        if any(map(is_zstd, payloads[:1])) or any(map(tells_position, gather(payloads))):
            for channel, _, payload, _, _ in messages:
                with suppress(WithheldError):
                    if channel in searched and tells_position(unwrap(payload)):
                        self.located.add(searched.pop(channel))

    def _restate(self, text: str, written: Written) -> str:
        """The copy of metadata.yaml inside a file. A recorder writes an empty one first, which stays true."""
        parsed = description.parse(text)
        if not parsed or not description.stated_counts(parsed):
            return text
        return description.dump(
            description.restate(parsed, [written], dropped_topics(self._verdicts)), is_embedded=True
        )

    def _attachments(self, file: StorageFile) -> Iterator[Attachment]:
        for attachment in file.attachments():
            treatment = judge_attachment(attachment, self._settings)
            tally = self.account.tallies[treatment.name]
            tally.read += 1
            if treatment.action is Action.COPY:
                tally.written += 1
                yield attachment
            else:
                tally.left_out[treatment.note] += 1

    def _count(self, file: StorageFile, digest: Digest, left_out: Counter[tuple[int, str]]) -> None:
        missing = file.counts - digest.counts
        for (channel, _), count in left_out.items():
            missing[channel] -= count
        for channel, count in (+missing).items():
            left_out[channel, Reason.LOST] = count
            file.damage.setdefault("its index lists messages that could not be read")
        for channel, topic in file.topics.items():
            self.account.tallies[topic.name].read += digest.counts[channel]
            self.account.tallies[topic.name].written += digest.counts[channel]
        for (channel, reason), count in left_out.items():
            name = file.topics[channel].name if channel in file.topics else _UNKNOWN_TOPIC
            self.account.tallies[name].lose(reason, count)


def _cut(batch: PendingBatch, verdicts: dict[int, TopicVerdict]) -> None:
    for row, (channel, log_ns, payload, sequence, publish_ns) in enumerate(batch.messages):
        cuts = verdicts[channel].cuts if channel in verdicts else None
        if cuts and log_ns in cuts.survivors:
            moved_ns = cuts.survivors[log_ns]
            batch.messages[row] = channel, moved_ns, payload, sequence, publish_ns and moved_ns
        elif cuts and (reason := cuts.reason(log_ns)):
            batch.left_out[row] = reason


def _suspects(messages: list[Message], copied: dict[int, TopicVerdict]) -> set[int]:
    """The channels whose messages must be checked one by one. Clearing a batch at once is many times quicker."""
    clouds = {channel for channel, verdict in copied.items() if verdict.is_cloud and not verdict.has_images}
    plain = {channel for channel, verdict in copied.items() if verdict.is_plain}
    suspects = copied.keys() - clouds - plain
    if clouds:
        for channel, _, payload, _, _ in messages:
            if channel in clouds and (may_have_colour(payload) or holds_picture(payload, True, CLOUD_HEAD_BYTES)):
                suspects.add(channel)
    payloads = gather([message[2] for message in messages if message[0] in plain])
    return suspects | plain if any(holds_picture(payload, or_zstd=True) for payload in payloads) else suspects


def _read_back(copy: StorageFile, written: Written) -> None:
    digest = Digest()
    for batch in copy.read_through():
        digest.add(batch.messages)
    names = {channel: topic.name for channel, topic in written.topics.items()}
    is_same = digest == written.digest and copy.counts == digest.counts
    if copy.damage or not is_same or {channel: topic.name for channel, topic in copy.topics.items()} != names:
        raise KlAnonError(f"{written.name} did not read back as it was written; check the output's disk")
