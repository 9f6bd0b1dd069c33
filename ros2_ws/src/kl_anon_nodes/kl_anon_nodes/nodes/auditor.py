"""Judges each redacted frame, and says where a person should still look. It never sees a raw one."""

import time

from kl_anon_msgs.msg import Picture, RedactedFrame, Ticket

from kl_anon_core.nodes import load_auditor
from kl_anon_nodes.conversion import from_message, to_message
from kl_anon_nodes.options import AuditorOptions
from kl_anon_nodes.pictures import redacted_in
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import AUDITED, RECORDED, REDACTED, VERDICT

_RECORDER_START = 20.0  # seconds; longer loses no first frames to a slow recorder, but waits longer for a dead one


class AuditorNode(Stage):
    """Live, it gives the sources their receipts, so that the recorder cannot hold them up."""

    options: AuditorOptions
    adjustable = ("review_risk",)

    def setup(self) -> None:
        self.load()
        live, recorded = self.options.live, self.options.recorded
        gives = (RECORDED if live else AUDITED) if recorded else None
        self._wait_until: float | None = None  # for the recorder to start
        self.connect(REDACTED, gives, with_receipts=live or not recorded, models=self._auditor.models)

    def load(self) -> None:
        self._auditor = load_auditor(self.settings)

    def may_return(self, ticket: Ticket) -> bool:
        """A source starts once a probe has returned."""
        if not self.next or self.next.get_subscription_count():
            self._wait_until = 0.0
        elif self._wait_until is None:
            self._wait_until = time.monotonic() + _RECORDER_START
        return ticket.kind != Ticket.PROBE or time.monotonic() > self._wait_until

    def process(self, message: RedactedFrame, picture: Picture | None) -> None:
        verdict = self._auditor.judge(redacted_in(message, self.settings), from_message(message.findings))
        message.verdict, message.drawn = to_message(verdict), []
        message.verdict.header = message.ticket.header
        if not self.options.live:  # the recorder draws the masks into the bag's own messages
            message.picture = Picture()
        self.output(message.ticket.camera, VERDICT).publish(message.verdict)
        self.publish_result(message)
