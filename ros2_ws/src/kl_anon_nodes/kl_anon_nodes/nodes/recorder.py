"""Writes the anonymised bag and the report: a copy of the played bag, or a live ride."""

from kl_anon_msgs.msg import Picture, RedactedFrame

from kl_anon_core.nodes import Drop
from kl_anon_nodes.component import Health
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.recording.live import LiveRecorder
from kl_anon_nodes.recording.playback import PlaybackRecorder
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import AUDITED, RECORDED

MAX_WAITING_BYTES = 400_000_000  # of pictures; more outlasts a longer stall of the disk


class RecorderNode(Stage):
    options: RecorderOptions

    def setup(self) -> None:
        live = self.options.live
        self._bytes_received = self._bytes_taken = 0  # each is written by one thread
        self.connect(RECORDED if live else AUDITED, None, with_receipts=not live)
        self._recorder = (LiveRecorder if live else PlaybackRecorder)(self, self.options)

    def run(self) -> None:
        for folder, report in self._recorder.record():
            counts = report["counts"]
            self.get_logger().info(f"Wrote {folder}: {counts['frames']} frames, {counts['flagged_frames']} to review")

    def receive(self, message: RedactedFrame) -> None:
        """Nothing waits for a live recorder, so it has to bound its own queue."""
        ticket = message.ticket
        if _picture_bytes(message) and self._bytes_received - self._bytes_taken >= MAX_WAITING_BYTES:
            self.meter.drop(Drop.SLOW_DISK)
            ticket.left_out, message = Drop.SLOW_DISK.value, RedactedFrame(ticket=ticket)
        self._bytes_received += _picture_bytes(message)
        super().receive(message)

    def take(self, message: RedactedFrame, picture: Picture | None) -> None:
        self._bytes_taken += _picture_bytes(message)
        super().take(message, picture)
        self._recorder.take(message)

    def process(self, message: RedactedFrame, picture: Picture | None) -> None:
        self.publish_result(message)

    def health(self) -> Health:
        if not isinstance(self._recorder, LiveRecorder):
            return super().health()
        return max(self._recorder.health(), super().health(), key=lambda health: health[0])

    def figures(self) -> dict[str, object]:
        return super().figures() | (self._recorder.side.figures() if isinstance(self._recorder, LiveRecorder) else {})


def _picture_bytes(message: RedactedFrame) -> int:
    """Only a live frame brings a picture."""
    return sum(len(image.data) for image in (*message.picture.image, *message.picture.compressed))
