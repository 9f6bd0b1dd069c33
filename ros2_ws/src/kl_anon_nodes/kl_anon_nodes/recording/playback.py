"""Playback's output, which `anonymise` writes exactly as it does for `kl-anon run`."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from kl_anon_msgs.msg import RedactedFrame, Ticket

from kl_anon_core import KlAnonError, Pipeline, anonymise
from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.frames import Frame, FrameId, Redacted
from kl_anon_core.nodes import ModelInfo, WithheldError, redact
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.stage import Stage


class PlaybackRecorder(Pipeline):
    """A pipeline whose stages are the other nodes. Only the drawing is done again, into the bag's own messages."""

    def __init__(self, node: Stage, options: RecorderOptions) -> None:
        if not options.bag:
            raise KlAnonError("in playback the recorder needs the parameter bag")
        self.settings, self._out, self._node = node.settings, Path(options.out), node
        self._bag = options.bag
        self._arrived: deque[RedactedFrame] = deque()
        self._verdicts: dict[FrameId, Verdict] = {}

    def record(self) -> Iterator[tuple[Path, Mapping[str, Any]]]:
        try:
            yield self._out, anonymise(self._bag, self._out, self)
        except KeyboardInterrupt:
            self._node.get_logger().warning("Stopped before the end of the bag, so nothing was written")

    def take(self, message: RedactedFrame) -> None:
        if message.ticket.kind == Ticket.FRAME:
            self._arrived.append(message)

    @cached_property
    def models(self) -> list[ModelInfo]:  # type: ignore[override]
        while self._node.models is None:
            self._step()
        return self._node.models

    def find(
        self, frames: Iterable[Frame], on_failure: Callable[[FrameId, Exception], None], journal: object = None
    ) -> Generator[Findings, None, None]:
        """The player reads the frames."""
        is_playing = True
        while is_playing:
            is_playing = self._step()
            while self._arrived:
                message = self._arrived.popleft()
                frame = from_message(message.ticket.id)
                if message.ticket.left_out:
                    on_failure(frame, WithheldError(message.ticket.left_out))
                else:
                    self._verdicts[frame] = from_message(message.verdict)
                    yield from_message(message.findings)

    def hide(self, frame: Frame, findings: Findings) -> tuple[Redacted, Verdict]:
        self._check_for_stop()
        return redact(frame, findings, self.settings), self._verdicts.pop(frame.id)

    def _step(self) -> bool:
        is_playing = self._node.step()
        self._check_for_stop()
        return is_playing

    def _check_for_stop(self) -> None:
        if self._node.must_give_up:
            raise KeyboardInterrupt
