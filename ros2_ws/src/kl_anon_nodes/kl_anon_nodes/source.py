"""Lets frames into the graph, no more at once than it can carry, and learns from receipts what became of them."""

import json
import time
from itertools import count
from threading import Condition
from typing import Any

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core.frames import FrameId
from kl_anon_nodes.component import ERROR, POLL, WARN, Component, Health
from kl_anon_nodes.conversion import to_message
from kl_anon_nodes.options import SourceOptions, shared_settings
from kl_anon_nodes.pictures import image_of
from kl_anon_nodes.topics import RAW, RECEIPTS

MAX_PAUSE = 5.0  # seconds; a longer gap between a recording's frames is a jump in its timestamps
_PROBE_PERIOD = 0.5  # seconds; shorter notices a loss sooner, with more traffic


class FrameSource(Component):
    options: SourceOptions

    def setup(self) -> None:
        self.lock = Condition()
        self.is_ready = False  # a probe has been through every stage
        self.is_probing = True
        self._run = time.monotonic_ns()
        self._numbers, self._positions = count(self._run), count()  # numbers go on rising after a restart
        self.in_flight: dict[int, RawFrame] = {}
        self._answered_at = time.monotonic()
        self._shared_settings = json.dumps(shared_settings(self.settings))
        self._raw = self.link_to(RAW)
        self.link_from(RECEIPTS, self._take_receipt)
        self.every(_PROBE_PERIOD, self._probe)

    def on_loss(self, lost: list[RawFrame]) -> None:
        """These never arrived, as a stage died. Called with the lock held."""
        raise NotImplementedError

    def marker(self, kind: int) -> Ticket:
        return Ticket(kind=kind, settings=self._shared_settings, changes=[*self.changes.values()])

    def health(self) -> Health:
        if not self.is_ready:
            return WARN, "waiting for all stages to start"
        if time.monotonic() - self._answered_at > self.options.stall_timeout:
            return ERROR, "no frame gets through: a stage has stalled or died"
        return super().health()

    def has_room(self) -> bool:
        return self.is_ready and len(self.in_flight) < self.options.max_in_flight

    def is_clear(self) -> bool:
        return self.is_ready and not self.in_flight

    def wait_until(self, condition: Any) -> bool:
        """False if the node has to give up first."""
        with self.lock:
            while not (self.must_give_up or self.outcome.done()):
                if self.lock.wait_for(condition, POLL):
                    return True
        return False

    def admit(self, frame: FrameId, picture: Picture, camera: str, **details: Any) -> None:
        """`details` are further fields of its ticket."""
        ticket = Ticket(id=to_message(frame), header=image_of(picture).header, camera=camera, **details)
        ticket.position = next(self._positions)
        self._send(RawFrame(ticket=ticket, picture=picture))

    def end(self) -> None:
        self._send(RawFrame(ticket=self.marker(Ticket.END)))

    def send_again(self, lost: list[RawFrame]) -> None:
        """Persistence has refused all that followed a lost frame, so those go again too."""
        again, self.in_flight = [*lost, *self.in_flight.values()], {}
        for message in again:
            self._send(message)

    def _probe(self) -> None:
        with self.lock:
            if self.is_probing and not self.outcome.done():
                self._send(RawFrame(ticket=self.marker(Ticket.PROBE)))

    def _send(self, message: RawFrame) -> None:
        with self.lock:
            ticket = message.ticket
            ticket.source, ticket.run, ticket.number = self.get_fully_qualified_name(), self._run, next(self._numbers)
            if ticket.kind != Ticket.PROBE:
                self.in_flight[ticket.number] = message
            self._raw.publish(message)

    def _take_receipt(self, receipt: Ticket) -> None:
        if (receipt.source, receipt.run) != (self.get_fully_qualified_name(), self._run):
            return
        with self.lock:
            self.is_ready, self._answered_at = True, time.monotonic()
            if self.in_flight.pop(receipt.number, None) and receipt.kind == Ticket.RECEIPT:
                self.meter.count(receipt.entered_ns)
            # Receipts keep their order, so one that was overtaken will never come.
            if overtaken := [number for number in self.in_flight if number < receipt.number]:
                self.on_loss([self.in_flight.pop(number) for number in overtaken])
            self.lock.notify_all()
