"""Pairs each frame's findings with its raw picture, by exact identity."""

from collections import defaultdict, deque
from collections.abc import Iterator

from kl_anon_msgs.msg import FrameFindings, Picture, RawFrame, Ticket


class FrameSynchronizer:
    """The two arrive on separate topics, each in order, and either may come first or never."""

    def __init__(self) -> None:
        self._frames: defaultdict[str, dict[int, RawFrame]] = defaultdict(dict)  # by source and number
        self._latest: defaultdict[str, int] = defaultdict(int)  # the number of each source's last raw message
        self._findings: defaultdict[str, deque[FrameFindings]] = defaultdict(deque)

    def add(self, message: RawFrame | FrameFindings) -> Iterator[tuple[FrameFindings, Picture | None]]:
        """Give the findings that need wait no longer. Those of a marker or of a lost frame have no picture."""
        source = message.ticket.source
        waiting = self._findings[source]
        if isinstance(message, RawFrame):
            self._latest[source] = message.ticket.number
            if message.ticket.kind == Ticket.FRAME:
                self._frames[source][message.ticket.number] = message
        else:
            waiting.append(message)
        while waiting and waiting[0].ticket.number <= self._latest[source]:
            findings = waiting.popleft()
            yield findings, self._take(findings.ticket) if findings.ticket.kind == Ticket.FRAME else None

    def _take(self, ticket: Ticket) -> Picture | None:
        frames = self._frames[ticket.source]
        frame = frames.pop(ticket.number, None)
        # A stream's findings keep their order, so its earlier frames will get none. Only a failure overtakes.
        for number, earlier in list(frames.items()):
            if not ticket.left_out and number < ticket.number and earlier.ticket.id.stream == ticket.id.stream:
                del frames[number]
        return frame.picture if frame and frame.ticket.id == ticket.id else None
