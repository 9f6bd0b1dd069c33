"""The one walk through a bag that both passes make, so that they meet the same frames under the same ids."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from kl_anon_core.frames import Frame, FrameId, Picture
from kl_anon_core.media.bags.messages.opened import Opened
from kl_anon_core.media.bags.messages.pictures import still_picture
from kl_anon_core.media.bags.messages.slots import Kind, Slot
from kl_anon_core.media.bags.messages.video import Decoded, Decoder, Group
from kl_anon_core.media.bags.storage.base import MESSAGE_OVERHEAD, Batch, StorageFile
from kl_anon_core.media.bags.topics import Topic
from kl_anon_core.media.bags.verdict import Verdict
from kl_anon_core.media.recording import Account, Action, WithheldError
from kl_anon_core.media.thinning import THINNED, Thinner
from kl_anon_core.media.video_pixels import VideoPicture
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

# A video with B-frames holds back the messages after it until its next packet, which may never come.
_PATIENT_BYTES, _PATIENT_NS, _MAX_WAITING_BYTES = 16 << 20, 2 * 10**9, 512 << 20


@dataclass(eq=False)
class Stretch:
    """A batch on its way from the reader to the writer."""

    file: StorageFile
    batch: Batch
    unfinished: int = 0  # of its jobs
    left_out: dict[int, str] = field(default_factory=dict)  # reasons by row
    blanked: set[int] = field(default_factory=set)  # rows whose clouds lose their colour


@dataclass(eq=False)
class Job:
    """A message of a topic with pictures."""

    stretch: Stretch
    row: int
    topic: str
    log_ns: int
    opened: Opened
    unfinished: int  # of its slots
    is_kept: bool | None = None  # by thinning

    def leave_out(self, reason: str) -> None:
        self.stretch.left_out.setdefault(self.row, reason)


@dataclass(eq=False)
class Shot:
    """One picture of a message."""

    job: Job
    slot: Slot
    id: FrameId
    video: Decoded | None = None


Step = tuple[Shot, Frame] | Job | Stretch


class Walk:
    """Gives each frame, each job once its frames have been given, and each stretch, in order, once its jobs have."""

    def __init__(self, verdicts: dict[Topic, Verdict], settings: Settings, account: Account) -> None:
        self._verdicts, self._settings, self._account = dict(verdicts), settings, account
        self._indexes: Counter[str] = Counter()
        self._thinners: defaultdict[str, Thinner] = defaultdict(lambda: Thinner(settings.fps))
        self._decoders: defaultdict[str, Decoder[Shot]] = defaultdict(Decoder)
        self._waiting: deque[Stretch] = deque()
        self._waiting_bytes = 0

    def steps(self, files: Iterable[StorageFile]) -> Iterator[Step]:
        """Every file gives at least one stretch."""
        for file in files:
            verdicts = verdicts_by_channel(file, self._verdicts)
            walked = {channel: verdict for channel, verdict in verdicts.items() if verdict.is_walked}
            self._waiting.append(Stretch(file, Batch([])))
            for batch in file.batches():
                self._waiting.append(stretch := Stretch(file, batch))
                # Weighed first, as the writing pass exchanges messages.
                may_wait = walked or self._waiting[0].unfinished
                weight = sum(len(message[2]) + MESSAGE_OVERHEAD for message in batch.messages) if may_wait else 0
                for row, message in enumerate(batch.messages if walked else ()):
                    if message[0] in walked:
                        yield from self._message(stretch, row, walked)
                yield from self._release()
                if self._waiting and self._has_waited_too_long(batch, weight):
                    yield from self._drain(self._waiting[0])
        yield from self._drain()

    def _message(self, stretch: Stretch, row: int, verdicts: dict[int, Verdict]) -> Iterator[Step]:
        channel, log_ns, payload, _, _ = stretch.batch.messages[row]
        verdict = verdicts[channel]
        topic = verdict.topic.name
        try:
            opened = verdict.look_into(payload)
        except WithheldError as error:
            stretch.left_out[row] = str(error)
            if verdict.action is Action.REDACT:
                self._account.tallies[self._next_id(topic, log_ns).stream].left_out[str(error)] += 1
            return
        if not opened:
            return
        job = Job(stretch, row, topic, log_ns, opened, len(opened.slots))
        if opened.is_blanked:
            stretch.blanked.add(row)
            yield from () if opened.slots else (job,)
        stretch.unfinished += bool(opened.slots)
        for slot in opened.slots:
            shot = Shot(job, slot, self._next_id(topic + slot.path, log_ns))
            if slot.kind is Kind.VIDEO:
                verdicts[channel] = self._verdicts[verdict.topic] = verdicts[channel].with_video_at(slot.path)
                yield from self._show_groups(self._decoders[shot.id.stream].feed(shot, slot.data))
            else:
                yield from self._show(shot)

    def _next_id(self, stream: str, log_ns: int) -> FrameId:
        self._account.tallies[stream].read += 1
        self._indexes[stream] += 1
        return FrameId(stream, self._indexes[stream] - 1, log_ns)

    def _show_groups(self, groups: Iterable[Group[Shot]]) -> Iterator[Step]:
        """The output has no B-frames, so the nth message gets the nth frame in the order of display."""
        for group in groups:
            sources = [source for source, _ in group.frames]
            if len(sources) > 1 and _are_stamped_by_display(sources):
                bodies = [(source.job.opened, source.slot) for source in sources]
                for shot, body in zip(group.tickets, bodies, strict=True):
                    shot.job.opened, shot.slot = body
            for number, shot in enumerate(group.tickets):
                shot.video = None if group.reason else group.frames[number][1]
                yield from self._show(shot, group.reason)

    def _show(self, shot: Shot, reason: str = "") -> Iterator[Step]:
        job = shot.job
        if not reason and job.is_kept is None:
            job.is_kept = self._thinners[job.topic].keeps(job.log_ns)
        reason = reason or ("" if job.is_kept else THINNED)
        try:
            picture = None if reason else self._picture(shot)
        except WithheldError as error:
            picture, reason = None, str(error)
        if picture:
            yield shot, Frame(shot.id, picture)
        else:
            # A cloud is not thinned: it keeps its points, and loses the colour that nobody has looked at.
            if reason == THINNED and shot.slot.cloud:
                job.stretch.blanked.add(job.row)
            else:
                job.leave_out(reason)
            self._account.tallies[shot.id.stream].left_out[reason] += 1
        job.unfinished -= 1
        if not job.unfinished:
            yield job
            job.stretch.unfinished -= 1

    def _picture(self, shot: Shot) -> Picture:
        turn = for_camera(self._settings.rotate, shot.id.stream, 0)
        return VideoPicture(shot.video.frame, turn) if shot.video else still_picture(shot.slot, turn)

    def _release(self) -> Iterator[Stretch]:
        while self._waiting and not self._waiting[0].unfinished:
            self._waiting_bytes = 0
            yield self._waiting.popleft()

    def _has_waited_too_long(self, batch: Batch, weight: int) -> bool:
        self._waiting_bytes += weight
        waited_ns = abs(batch.messages[-1][1] - self._waiting[0].batch.messages[-1][1]) if batch.messages else 0
        return self._waiting_bytes > (_PATIENT_BYTES if waited_ns > _PATIENT_NS else _MAX_WAITING_BYTES)

    def _drain(self, holding: Stretch | None = None) -> Iterator[Step]:
        for decoder in self._decoders.values():
            if holding is None or any(shot.job.stretch is holding for shot in decoder.waiting):
                yield from self._show_groups(decoder.drain())
        yield from self._release()


def verdicts_by_channel(file: StorageFile, verdicts: dict[Topic, Verdict]) -> dict[int, Verdict]:
    return {channel: verdicts[topic] for channel, topic in file.topics.items() if topic in verdicts}


def _are_stamped_by_display(shots: list[Shot]) -> bool:
    """Whether the headers tell when each frame was taken. If so, they have to follow their frames."""
    bodies = [shot.job.opened for shot in shots]
    return all(len(body.slots) == 1 for body in bodies) and all(a.stamp < b.stamp for a, b in pairwise(bodies))
