"""Tracks objects, and keeps them masked where detection missed them. Frames wait here for the look-ahead."""

import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from kl_anon_msgs.msg import FrameFindings, Picture, Ticket

from kl_anon_core.detections import Findings
from kl_anon_core.nodes import Persistence
from kl_anon_nodes.conversion import from_message
from kl_anon_nodes.pictures import decode, image_of
from kl_anon_nodes.stage import BrokenStageError, Stage
from kl_anon_nodes.topics import CONTAINED, TRACKED

_FLUSH_DELAY = 1.0  # seconds beyond the look-ahead for which a live frame waits for the next


@dataclass
class _StreamState:
    persistence: Persistence
    waiting: deque[Ticket] = field(default_factory=deque)
    fed_at: float = 0.0


class PersistenceNode(Stage):
    def setup(self) -> None:
        self._streams: dict[tuple[str, str], _StreamState] = defaultdict(
            lambda: _StreamState(Persistence(self.settings))
        )
        self._next_position: Counter[int] = Counter()  # by run
        self.connect(CONTAINED, TRACKED, with_pictures=True)

    def take(self, message: FrameFindings, picture: Picture | None) -> None:
        ticket = message.ticket
        if ticket.kind != Ticket.FRAME:
            for (source, _), stream in self._streams.items():
                if ticket.kind == Ticket.END and source == ticket.source:
                    self._release(stream, stream.persistence.reset())
            super().take(message, picture)
            return
        # In playback, a frame that follows a lost one gets no receipt, and so the player sends both again.
        ahead = 0 if self.options.live else ticket.position - self._next_position[ticket.run]
        if ahead > 0 or (picture is None and not self.options.live):
            return
        if ahead == 0:
            self._next_position[ticket.run] = ticket.position + 1
            super().take(message, picture)
        identity = {name: getattr(ticket, name) for name in ("source", "run", "number", "entered_ns")}
        self.forward_ticket(Ticket(kind=Ticket.RECEIPT, **identity))

    def process(self, message: FrameFindings, picture: Picture | None) -> None:
        ticket = message.ticket
        rgb = decode(image_of(picture), ticket, self.settings).picture.rgb()
        stream = self._streams[ticket.source, ticket.id.stream]
        try:
            ready = stream.persistence.update(rgb, from_message(message.findings))
        except Exception as error:
            raise BrokenStageError("findings can no longer be matched with their tickets") from error
        stream.waiting.append(ticket)
        stream.fed_at = time.monotonic()
        self._release(stream, ready)

    def tick(self) -> None:
        for stream in self._streams.values():
            is_overdue = time.monotonic() - stream.fed_at > self.settings.look_ahead + _FLUSH_DELAY
            if self.options.live and stream.waiting and is_overdue:
                self._release(stream, stream.persistence.flush())

    def _release(self, stream: _StreamState, ready: list[Findings]) -> None:
        for findings in ready:
            self.publish_findings(stream.waiting.popleft(), findings)
