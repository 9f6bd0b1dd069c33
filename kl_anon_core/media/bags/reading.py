"""Finds the frames in a bag. Both passes use it, so that they meet the same frames under the same ids."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from kl_anon_core.frames import Frame, FrameId, Picture
from kl_anon_core.media.bags.messages.opened import OpenedMessage
from kl_anon_core.media.bags.messages.pictures import still_picture
from kl_anon_core.media.bags.messages.slots import Content, Slot
from kl_anon_core.media.bags.messages.video import Decoder, Group, PacketFrame
from kl_anon_core.media.bags.storage.base import MESSAGE_OVERHEAD, Message, StorageFile
from kl_anon_core.media.bags.storage.compression import Chunk
from kl_anon_core.media.bags.topics import Buffer, Topic
from kl_anon_core.media.bags.verdict import TopicVerdict
from kl_anon_core.media.recording import Account, Action, Reason, WithheldError
from kl_anon_core.media.thinning import Thinner
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

# A video with B-frames holds back the messages after it until its next packet, which may never come.
_PAUSE_BYTES, _PAUSE_NS = 16 << 20, 2 * 10**9  # after both, it has paused; less drops frames of a slow camera
_MAX_WAITING_BYTES = 512 << 20  # bounds the memory, however little log time has passed


@dataclass(eq=False)
class PendingBatch:
    """A batch on its way from the reader to the writer."""

    file: StorageFile
    messages: list[Message]
    chunk: Chunk | None = None
    unfinished: int = 0  # of its messages
    left_out: dict[int, str] = field(default_factory=dict)  # reasons by row
    blanked: set[int] = field(default_factory=set)  # rows whose clouds lose their colour

    def exchange(self, row: int, payload: Buffer) -> None:
        channel, log_ns, _, sequence, publish_ns = self.messages[row]
        self.messages[row] = channel, log_ns, payload, sequence, publish_ns


@dataclass(eq=False)
class PendingMessage:
    """A message of a topic with pictures."""

    batch: PendingBatch
    row: int
    topic: str
    log_ns: int
    opened: OpenedMessage
    unfinished: int  # of its slots
    cut: Reason | None
    is_kept: bool | None = None  # by thinning

    def leave_out(self, reason: str) -> None:
        self.batch.left_out.setdefault(self.row, reason)


@dataclass(eq=False)
class PendingPicture:
    """One picture of a message."""

    message: PendingMessage
    slot: Slot
    id: FrameId
    video: PacketFrame | None = None


Step = tuple[PendingPicture, Frame] | PendingMessage | PendingBatch


class FrameReader:
    """Gives each frame, then each message whose frames are done, then each batch whose messages are, in order."""

    def __init__(self, verdicts: dict[Topic, TopicVerdict], settings: Settings, account: Account) -> None:
        self._verdicts, self._settings, self._account = dict(verdicts), settings, account
        self._indexes: Counter[str] = Counter()
        self._thinners: defaultdict[str, Thinner] = defaultdict(lambda: Thinner(settings.fps))
        self._decoders: defaultdict[str, Decoder[PendingPicture]] = defaultdict(Decoder)
        self._waiting: deque[PendingBatch] = deque()
        self._waiting_bytes = 0

    def steps(
        self,
        files: Iterable[StorageFile],
        channels: dict[StorageFile, set[int]] | None = None,
        start_ns: int | None = None,
    ) -> Iterator[Step]:
        """Of all messages, or of those of `channels` from `start_ns` on. Every file gives at least one batch."""
        for file in files:
            verdicts = verdicts_by_channel(file, self._verdicts)
            searched = {channel: verdict for channel, verdict in verdicts.items() if verdict.may_have_frames}
            self._waiting.append(PendingBatch(file, []))
            for read in file.batches(channels[file] if channels else None, start_ns):
                self._waiting.append(batch := PendingBatch(file, read.messages, read.chunk))
                # Weighed first, as the writing pass exchanges messages.
                may_wait = searched or self._waiting[0].unfinished
                weight = sum(len(message[2]) + MESSAGE_OVERHEAD for message in batch.messages) if may_wait else 0
                if searched:
                    for row, message in enumerate(batch.messages):
                        if message[0] in searched:
                            yield from self._message(batch, row, searched)
                yield from self._release()
                if self._waiting and self._has_waited_too_long(batch, weight):
                    yield from self._drain(self._waiting[0])
        yield from self._drain()

    def _message(self, batch: PendingBatch, row: int, verdicts: dict[int, TopicVerdict]) -> Iterator[Step]:
        channel, log_ns, payload, _, _ = batch.messages[row]
        verdict = verdicts[channel]
        topic = verdict.topic.name
        try:
            opened = verdict.look_into(payload)
        except WithheldError as error:
            batch.left_out[row] = reason = verdict.cut_reason(log_ns) or str(error)
            if verdict.action is Action.REDACT:
                self._account.tallies[self._next_id(topic, log_ns).stream].left_out[reason] += 1
            return
        if not opened:
            return
        message = PendingMessage(batch, row, topic, log_ns, opened, len(opened.slots), verdict.cut_reason(log_ns))
        if opened.is_blanked:
            batch.blanked.add(row)
            if not opened.slots:
                yield message
        batch.unfinished += bool(opened.slots)
        for slot in opened.slots:
            pending = PendingPicture(message, slot, self._next_id(topic + slot.path, log_ns))
            if slot.kind is Content.VIDEO:
                verdicts[channel] = self._verdicts[verdict.topic] = verdicts[channel].with_video_at(slot.path)
                yield from self._show_groups(self._decoders[pending.id.stream].feed(pending, slot.data))
            else:
                yield from self._show(pending)

    def _next_id(self, stream: str, log_ns: int) -> FrameId:
        self._account.tallies[stream].read += 1
        self._indexes[stream] += 1
        return FrameId(stream, self._indexes[stream] - 1, log_ns)

    def _show_groups(self, groups: Iterable[Group[PendingPicture]]) -> Iterator[Step]:
        """The output has no B-frames, so the nth message gets the nth frame in the order of display."""
        for group in groups:
            sources = [source for source, _ in group.frames]
            if len(sources) > 1 and _are_stamped_by_display(sources):
                bodies = [(source.message.opened, source.slot) for source in sources]
                for pending, body in zip(group.tags, bodies, strict=True):
                    pending.message.opened, pending.slot = body
            for number, pending in enumerate(group.tags):
                pending.video = None if group.reason else group.frames[number][1]
                yield from self._show(pending, group.reason)

    def _show(self, pending: PendingPicture, reason: str = "") -> Iterator[Step]:
        message = pending.message
        if not reason and message.cut in (None, Reason.WITHDRAWN) and message.is_kept is None:
            message.is_kept = self._thinners[message.topic].keeps(message.log_ns)
        reason = message.cut or reason or ("" if message.is_kept else Reason.THINNED)
        try:
            picture = None if reason else self._picture(pending)
        except WithheldError as error:
            picture, reason = None, str(error)
        if picture:
            yield pending, Frame(pending.id, picture)
        else:
            # A cloud is not thinned: it keeps its points, and loses the colour that nobody has looked at.
            if reason == Reason.THINNED and pending.slot.cloud:
                message.batch.blanked.add(message.row)
            else:
                message.leave_out(reason)
            self._account.tallies[pending.id.stream].left_out[reason] += 1
        message.unfinished -= 1
        if not message.unfinished:
            yield message
            message.batch.unfinished -= 1

    def _picture(self, pending: PendingPicture) -> Picture:
        turn = for_camera(self._settings.rotate, pending.id.stream, 0)
        return VideoPicture(pending.video.frame, turn) if pending.video else still_picture(pending.slot, turn)

    def _release(self) -> Iterator[PendingBatch]:
        while self._waiting and not self._waiting[0].unfinished:
            self._waiting_bytes = 0
            yield self._waiting.popleft()

    def _has_waited_too_long(self, batch: PendingBatch, weight: int) -> bool:
        self._waiting_bytes += weight
        waited_ns = abs(batch.messages[-1][1] - self._waiting[0].messages[-1][1]) if batch.messages else 0
        return self._waiting_bytes > (_PAUSE_BYTES if waited_ns > _PAUSE_NS else _MAX_WAITING_BYTES)

    def _drain(self, holding: PendingBatch | None = None) -> Iterator[Step]:
        for decoder in self._decoders.values():
            if holding is None or any(pending.message.batch is holding for pending in decoder.waiting.values()):
                yield from self._show_groups(decoder.drain())
        yield from self._release()


def verdicts_by_channel(file: StorageFile, verdicts: dict[Topic, TopicVerdict]) -> dict[int, TopicVerdict]:
    return {channel: verdicts[topic] for channel, topic in file.topics.items() if topic in verdicts}


def _are_stamped_by_display(pictures: list[PendingPicture]) -> bool:
    """Whether the headers tell when each frame was taken. If so, they have to follow their frames."""
    bodies = [pending.message.opened for pending in pictures]
    return all(len(body.slots) == 1 for body in bodies) and all(a.stamp < b.stamp for a, b in pairwise(bodies))
