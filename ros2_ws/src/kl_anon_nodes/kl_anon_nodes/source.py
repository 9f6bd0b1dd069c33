"""Lets frames into the graph, no more at once than it can carry, and learns from receipts what became of them."""

import json
import time
from itertools import count
from threading import Condition
from typing import Any, TypeVar

from kl_anon_msgs.msg import Picture, RawFrame, Ticket

from kl_anon_core.frames import FrameId
from kl_anon_core.settings import Settings
from kl_anon_nodes.component import ERROR, POLL, WARN, Component, Health
from kl_anon_nodes.conversion import to_message
from kl_anon_nodes.options import SourceOptions
from kl_anon_nodes.pictures import image_of
from kl_anon_nodes.topics import RAW, RECEIPTS

Kind = TypeVar("Kind", bound=SourceOptions)
_PROBE_PERIOD = 0.5


def shared_settings(settings: Settings) -> dict[str, Any]:
    """Each camera may have its own rate."""
    return settings.model_dump(mode="json", exclude={"fps"})


class Source(Component[Kind]):
    def __init__(self, name: str, **placement: Any) -> None:
        super().__init__(name, **placement)
        self.lock = Condition()
        self.is_ready = False  # a probe has been through every stage
        self.is_probing = True
        self._run = time.monotonic_ns()
        self._numbers, self._positions = count(self._run), count()  # numbers go on rising after a restart
        self._on_their_way: dict[int, RawFrame] = {}
        self._answered_at = time.monotonic()
        self._shared_settings = json.dumps(shared_settings(self.settings))
        self._raw = self.link_to(RAW)
        self.link_from(RECEIPTS, self._take_receipt)
        self.create_timer(_PROBE_PERIOD, self._probe)

    def on_loss(self, lost: list[RawFrame]) -> None:
        """These never arrived, as a stage died. Called with the lock held."""
        raise NotImplementedError

    def tallies(self) -> dict[str, Any]:
        return {}

    def health(self) -> Health:
        if not self.is_ready:
            return WARN, "waiting for all stages to start"
        if time.monotonic() - self._answered_at > self.options.stall_timeout:
            return ERROR, "no frame gets through: a stage has stalled or died"
        return super().health()

    def has_room(self) -> bool:
        return self.is_ready and len(self._on_their_way) < self.options.max_in_flight

    def is_clear(self) -> bool:
        return self.is_ready and not self._on_their_way

    def wait_until(self, condition: Any) -> bool:
        """False if the node has to give up first."""
        with self.lock:
            while not (self.must_give_up or self.outcome.done()):
                if self.lock.wait_for(condition, POLL):
                    return True
        return False

    def admit(self, frame: FrameId, picture: Picture, camera: str, turn: int, entered_ns: int) -> None:
        ticket = Ticket(id=to_message(frame), header=image_of(picture).header, camera=camera, turn=turn)
        ticket.position, ticket.entered_ns = next(self._positions), entered_ns
        self._send(RawFrame(ticket=ticket, picture=picture))

    def end(self) -> None:
        self._send(self._marker(Ticket.END))

    def send_again(self, lost: list[RawFrame]) -> None:
        """Persistence has refused all that followed a lost frame, so those go again too."""
        again, self._on_their_way = [*lost, *self._on_their_way.values()], {}
        for message in again:
            self._send(message)

    def _marker(self, kind: int) -> RawFrame:
        return RawFrame(ticket=Ticket(kind=kind, settings=self._shared_settings, tallies=json.dumps(self.tallies())))

    def _probe(self) -> None:
        with self.lock:
            if self.is_probing and not self.outcome.done():
                self._send(self._marker(Ticket.PROBE))

    def _send(self, message: RawFrame) -> None:
        with self.lock:
            ticket = message.ticket
            ticket.source, ticket.run, ticket.number = self.get_fully_qualified_name(), self._run, next(self._numbers)
            if ticket.kind != Ticket.PROBE:
                self._on_their_way[ticket.number] = message
            self._raw.publish(message)

    def _take_receipt(self, receipt: Ticket) -> None:
        if (receipt.source, receipt.run) != (self.get_fully_qualified_name(), self._run):
            return
        with self.lock:
            self.is_ready, self._answered_at = True, time.monotonic()
            if self._on_their_way.pop(receipt.number, None) and receipt.kind == Ticket.RECEIPT:
                self.meter.count(receipt.entered_ns)
            # Receipts keep their order, so one that was overtaken will never come.
            if overtaken := [number for number in self._on_their_way if number < receipt.number]:
                self.on_loss([self._on_their_way.pop(number) for number in overtaken])
            self.lock.notify_all()
