"""Judges each redacted frame, and says where a person should still look. It never sees a raw one."""

from kl_anon_msgs.msg import Picture, RedactedFrame

from kl_anon_core.detect.stage import load_auditor
from kl_anon_nodes.conversion import from_message, to_message
from kl_anon_nodes.options import AuditorOptions
from kl_anon_nodes.pictures import redacted_in
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import AUDITED, RECEIPTS, REDACTED, VERDICT


class AuditorNode(Stage):
    options: AuditorOptions

    def setup(self) -> None:
        self._auditor = load_auditor(self.settings)
        self.connect(REDACTED, AUDITED if self.options.recorded else RECEIPTS, models=self._auditor.models)

    def process(self, message: RedactedFrame, picture: Picture | None) -> None:
        verdict = self._auditor.judge(redacted_in(message, self.settings), from_message(message.findings))
        message.verdict, message.drawn = to_message(verdict), []
        message.verdict.header = message.ticket.header
        if not self.options.live:  # the recorder draws the masks into the bag's own messages
            message.picture = Picture()
        self.output(message.ticket.camera, VERDICT).publish(message.verdict)
        self.publish_result(message)
