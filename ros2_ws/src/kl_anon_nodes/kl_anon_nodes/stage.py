"""A node that takes frames from the stage before it, and hands them to the next."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from queue import Empty, SimpleQueue
from typing import Any

from kl_anon_msgs.msg import FrameFindings, Picture, Ticket

from kl_anon_core import KlAnonError
from kl_anon_core.detections import Findings
from kl_anon_core.nodes import MAX_FAILURES_IN_A_ROW, Drop, ModelInfo, WithheldError, failure
from kl_anon_nodes.component import ERROR, POLL, Component, Health, is_heard
from kl_anon_nodes.conversion import from_message, standard_detections, to_message
from kl_anon_nodes.options import shared_settings
from kl_anon_nodes.synchronizer import FrameSynchronizer
from kl_anon_nodes.topics import DETECTIONS, RAW, RECEIPTS, TopicSpec


class BrokenStageError(RuntimeError):
    """The fault is not one frame's, so the node has to start again."""


class Stage(Component):
    """A frame on which a stage fails goes on as a ticket alone, which says why."""

    def connect(
        self,
        takes: TopicSpec,
        gives: TopicSpec | None,
        *,
        with_pictures: bool = False,
        with_receipts: bool = False,
        models: Sequence[ModelInfo] = (),
    ) -> None:
        """Join the graph, once any model is loaded. `with_pictures` pairs findings with their raw pictures."""
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        self._gives: Any = gives
        self.next = self.link_to(gives) if gives else None
        self._receipts = self.link_to(RECEIPTS) if with_receipts else None
        self._loaded_with = self.settings
        self._synchronizer = FrameSynchronizer() if with_pictures else None
        self._models = [*map(to_message, models)]
        self.models: list[ModelInfo] | None = None  # of all stages up to this one, once a probe has come
        self._shared_settings = shared_settings(self.settings)
        self._open_sources: set[str] = set()
        self._has_ended = False
        self._busy_since: float | None = None
        self._failures_in_a_row: Counter[str] = Counter()  # by stream, so that a working camera hides no broken one
        self.link_from(takes, self.receive)
        if with_pictures:
            self.link_from(RAW, self.receive)

    def load(self) -> None:
        """Build what depends on the settings. Called again after one of them is changed."""

    def receive(self, message: Any) -> None:
        self.inbox.put(message)

    def process(self, message: Any, picture: Picture | None) -> None:
        """Do this stage's work on one frame, and hand it on."""
        raise NotImplementedError

    def expect(self, message: Any) -> None:
        """Called as a message arrives, before it waits for its picture or findings."""

    def tick(self) -> None:
        """Called at least every `POLL` seconds."""

    def run(self) -> None:
        while self.step():
            pass

    def step(self) -> bool:
        """Handle one message. False once there is no more to do."""
        try:
            message = self.inbox.get(timeout=POLL)
        except Empty:
            pass
        else:
            self._busy_since = time.monotonic()
            if self._loaded_with is not self.settings:
                self._loaded_with = self.settings
                self.load()
            self.expect(message)
            for ready, picture in self._synchronizer.add(message) if self._synchronizer else [(message, None)]:
                self.take(ready, picture)
            self._busy_since = None
        self.tick()
        may_end = self.stopping.is_set() if self.options.live else self._has_ended
        return not (self.must_give_up or (may_end and not self._open_sources))

    def take(self, message: Any, picture: Picture | None) -> None:
        ticket = message.ticket
        if ticket.kind in (Ticket.PROBE, Ticket.END):
            self._take_marker(ticket)
        if ticket.kind != Ticket.FRAME or ticket.left_out:
            self.forward_ticket(ticket)
            return
        try:
            if self._synchronizer and picture is None:
                raise WithheldError(Drop.NO_PICTURE)
            self.process(message, picture)
            self._failures_in_a_row[ticket.id.stream] = 0
        except WithheldError as error:
            self.leave_out(ticket, str(error))
        except (KlAnonError, BrokenStageError):
            raise
        except Exception as error:
            self.leave_out(ticket, failure(error))
            self._failures_in_a_row[ticket.id.stream] += 1
            if self._failures_in_a_row[ticket.id.stream] >= MAX_FAILURES_IN_A_ROW:
                raise

    def forward_ticket(self, ticket: Ticket) -> None:
        if self.next and not (self._receipts and ticket.kind == Ticket.RECEIPT):
            self.next.publish(self._gives.type(ticket=ticket))
        if self._receipts and ticket.kind != Ticket.FRAME and self.may_return(ticket):
            self._receipts.publish(ticket)

    def may_return(self, ticket: Ticket) -> bool:
        return True

    def is_late(self, ticket: Ticket, seconds_to_go: float = 0) -> bool:
        return 0 < self.options.max_age < (time.time_ns() - ticket.entered_ns) / 1e9 + seconds_to_go

    def publish_result(self, message: Any) -> None:
        if self.next:
            self.next.publish(message)
        self.meter.count(message.ticket.entered_ns)

    def publish_findings(self, ticket: Ticket, findings: Findings) -> None:
        self.publish_result(FrameFindings(ticket=ticket, findings=to_message(findings)))
        public = self.output(ticket.camera, DETECTIONS[self._gives])
        if is_heard(public) and not self.is_late(ticket):
            public.publish(standard_detections(findings, ticket))

    def health(self) -> Health:
        since = self._busy_since
        busy = time.monotonic() - since if since else 0
        if busy > self.options.hang_timeout and not self.outcome.done():
            self.outcome.set_exception(TimeoutError(f"one frame has taken {busy:.0f} s"))
        return (ERROR, "stalled on one frame") if busy > self.options.stall_timeout else super().health()

    def leave_out(self, ticket: Ticket, reason: str) -> None:
        self.meter.drop(reason)
        ticket.left_out = reason
        self.forward_ticket(ticket)

    def _take_marker(self, ticket: Ticket) -> None:
        # The report states one set of settings, so it has to be the one that every stage used.
        for name, value in json.loads(ticket.settings).items():
            if self._shared_settings.get(name) != value:
                raise KlAnonError(f"setting {name} differs from that of {ticket.source}; give all nodes the same")
        ticket.changes = [*ticket.changes, *self.changes.values()]
        ticket.models = [*ticket.models, *self._models]
        self.models = [*map(from_message, ticket.models)]
        self._open_sources.add(ticket.source)
        if ticket.kind == Ticket.END:
            self._open_sources.remove(ticket.source)
            self._has_ended = True
