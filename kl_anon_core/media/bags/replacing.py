"""Exchanges the raw pictures in a bag's messages for redacted ones."""

from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain

from more_itertools import chunked

from kl_anon_core.frames import Frame, Redacted
from kl_anon_core.media.bags.messages.video import Encoder
from kl_anon_core.media.bags.reading import PendingBatch, PendingMessage, PendingPicture, Step
from kl_anon_core.media.image_files import encode_image
from kl_anon_core.media.pictures import EncodedPicture
from kl_anon_core.media.recording import Redact, WithheldError
from kl_anon_core.media.videos.pixels import VideoPicture
from kl_anon_core.prefetch import prefetched
from kl_anon_core.settings import Settings

_STEPS_APART = 3  # a frame, its message and its batch, so that each thread has a frame to work on


class PictureReplacer:
    def __init__(self, settings: Settings, redact: Redact) -> None:
        self.damaged: Counter[str] = Counter()  # images that could be decoded only in part, by stream
        self._redact = redact
        self._encoders: defaultdict[str, Encoder] = defaultdict(lambda: Encoder(settings))
        self._videos: defaultdict[PendingMessage, list[tuple[PendingPicture, VideoPicture]]] = defaultdict(list)

    def batches(self, steps: Iterable[Step]) -> Generator[PendingBatch, None, None]:
        """Each once all of its pictures are exchanged or left out.

        `redact` runs in the caller's thread, while one thread decodes the next frames and another encodes the last.
        """
        started: deque[Future[list[PendingBatch]]] = deque()
        with closing(prefetched(chunked(steps, _STEPS_APART))) as decoded, ThreadPoolExecutor(1) as encoding:
            for step in chain.from_iterable(decoded):
                redacted = self._redacted(*step) if isinstance(step, tuple) else None
                started.append(encoding.submit(self._put_back, step, redacted))
                while started and (started[0].done() or len(started) > _STEPS_APART):
                    yield from started.popleft().result()
            while started:
                yield from started.popleft().result()

    def _redacted(self, pending: PendingPicture, frame: Frame) -> Redacted | None:
        try:
            redacted = self._redact(frame)
            if not isinstance(redacted, Redacted) or redacted.picture.size != frame.picture.size:
                raise WithheldError("the redacted picture is not this frame's")
        except WithheldError as error:
            pending.message.leave_out(str(error))
            return None
        return redacted

    def _put_back(self, step: Step, redacted: Redacted | None) -> list[PendingBatch]:
        if isinstance(step, PendingBatch):
            return [step]
        if isinstance(step, PendingMessage):
            self._finish(step)
        elif redacted:
            self._replace(*step, redacted)
        return []

    def _replace(self, pending: PendingPicture, frame: Frame, redacted: Redacted) -> None:
        if pending.video:
            if not isinstance(redacted.picture, VideoPicture):
                raise TypeError("a video frame has to stay a VideoPicture")
            self._videos[pending.message].append((pending, redacted.picture))
            return
        try:
            pending.message.opened.replace(pending.slot, encode_image(redacted))
            if isinstance(frame.picture, EncodedPicture) and frame.picture.is_damaged:
                self.damaged[frame.id.stream] += 1
        except WithheldError as error:
            pending.message.leave_out(str(error))

    def _finish(self, message: PendingMessage) -> None:
        """Video is encoded only now that the message is known to be written, as later frames will depend on it."""
        videos = self._videos.pop(message, [])
        if message.row in message.batch.left_out:
            return
        try:
            for pending, picture in videos:
                assert pending.video
                encoder = self._encoders[pending.id.stream]
                message.opened.replace(pending.slot, *encoder.encode(picture.frame, pending.video))
            message.batch.exchange(message.row, message.opened.serialised())
        except WithheldError as error:
            message.leave_out(str(error))
            for pending, _ in videos:
                self._encoders[pending.id.stream].restart()
