"""Writes the anonymised bag and the report: a copy of the played bag, or a live ride."""

from kl_anon_msgs.msg import Picture, RedactedFrame

from kl_anon_nodes.component import ERROR, Health
from kl_anon_nodes.options import RecorderOptions
from kl_anon_nodes.recording.live import LiveRecorder
from kl_anon_nodes.recording.playback import PlaybackRecorder
from kl_anon_nodes.stage import Stage
from kl_anon_nodes.topics import AUDITED, RECEIPTS


class RecorderNode(Stage):
    options: RecorderOptions

    def setup(self) -> None:
        self.connect(AUDITED, RECEIPTS)
        self._recorder = (LiveRecorder if self.options.live else PlaybackRecorder)(self, self.options)

    def run(self) -> None:
        if report := self._recorder.record():
            counts = report["counts"]
            self.get_logger().info(
                f"Wrote {self._recorder.folder}: {counts['frames']} frames, {counts['flagged_frames']} to review"
            )
        if self.options.live:  # with the disk full, the sources still need their receipts
            super().run()

    def take(self, message: RedactedFrame, picture: Picture | None) -> None:
        super().take(message, picture)
        self._recorder.take(message)

    def process(self, message: RedactedFrame, picture: Picture | None) -> None:
        self.publish_result(message)

    def health(self) -> Health:
        return (ERROR, fault) if (fault := self._recorder.fault()) else super().health()
