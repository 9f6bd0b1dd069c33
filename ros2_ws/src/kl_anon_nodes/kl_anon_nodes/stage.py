"""A node that takes frames from the stage before it, and hands them to the next."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from queue import Empty, SimpleQueue
from typing import Any, ClassVar

from kl_anon_msgs.msg import FrameFindings, Picture, Ticket

from kl_anon_core.detections import Findings
from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.models import ModelInfo
from kl_anon_core.pipeline import MAX_FAILURES_IN_A_ROW, failure
from kl_anon_nodes.component import ERROR, POLL, Component, Health
from kl_anon_nodes.conversion import standard_detections, to_message
from kl_anon_nodes.options import Options
from kl_anon_nodes.pairing import Pairing
from kl_anon_nodes.parameters import Kind
from kl_anon_nodes.source import shared_settings
from kl_anon_nodes.topics import DETECTIONS, RAW, RECEIPTS, Channel


class BrokenStageError(RuntimeError):
    """The fault is not one frame's, so the node has to start again."""


class Stage(Component[Kind]):
    """A frame on which a stage fails goes on as a ticket alone, which says why."""

    OPTIONS: ClassVar[Any] = Options

    def connect(
        self, takes: Channel, gives: Channel, *, with_pictures: bool = False, models: Sequence[ModelInfo] = ()
    ) -> None:
        """Join the graph, once any model is loaded. `with_pictures` pairs findings with their raw pictures."""
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._gives, self._next = gives, self.link_to(gives)
        self._pairing = Pairing() if with_pictures else None
        self._models = [json.dumps(asdict(model)) for model in models]
        self._shared_settings = shared_settings(self.settings)
        self._open_sources: set[str] = set()
        self._has_ended = False
        self._busy_since: float | None = None
        self._failures_in_a_row = 0
        self.link_from(takes, self._inbox.put)
        if with_pictures:
            self.link_from(RAW, self._inbox.put)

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
            message = self._inbox.get(timeout=POLL)
        except Empty:
            pass
        else:
            self._busy_since = time.monotonic()
            self.expect(message)
            for ready, picture in self._pairing.add(message) if self._pairing else [(message, None)]:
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
            self.pass_on(ticket)
            return
        try:
            if self._pairing and picture is None:
                raise WithheldError("its picture was lost between the stages")
            self.process(message, picture)
            self._failures_in_a_row = 0
        except WithheldError as error:
            self.leave_out(ticket, str(error))
        except (KlAnonError, BrokenStageError):
            raise
        except Exception as error:
            self.leave_out(ticket, failure(error))
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
                raise

    def pass_on(self, ticket: Ticket) -> None:
        """The last stage gives the sources their receipts."""
        if self._gives != RECEIPTS:
            self._next.publish(self._gives.type(ticket=ticket))
        elif ticket.kind != Ticket.FRAME:
            self._next.publish(ticket)

    def hand_on(self, message: Any) -> None:
        if self._gives != RECEIPTS:
            self._next.publish(message)
        self.meter.count(message.ticket.entered_ns)

    def hand_on_findings(self, ticket: Ticket, findings: Findings) -> None:
        self.hand_on(FrameFindings(ticket=ticket, findings=to_message(findings)))
        public = self.output(ticket.camera, DETECTIONS[self._gives])
        if public.get_subscription_count():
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
        self.pass_on(ticket)

    def _take_marker(self, ticket: Ticket) -> None:
        # The report states one set of settings, so it has to be the one that every stage used.
        for name, value in json.loads(ticket.settings).items():
            if self._shared_settings.get(name) != value:
                raise KlAnonError(f"setting {name} differs from that of {ticket.source}; give all nodes the same")
        ticket.models = [*ticket.models, *self._models]
        self._open_sources.add(ticket.source)
        if ticket.kind == Ticket.END:
            self._open_sources.remove(ticket.source)
            self._has_ended = True
