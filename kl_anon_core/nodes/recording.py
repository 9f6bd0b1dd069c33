"""A live ride's output. It is written in its final place, so that a power cut leaves what was recorded."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from kl_anon_core.detections import Findings, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Redacted
from kl_anon_core.media.bags import BagWriter, Topic, TopicVerdict, judge
from kl_anon_core.media.bags.verdict import BLANKED
from kl_anon_core.media.recording import Account, Action, Plan, Tally, Treatment, WithheldError
from kl_anon_core.models import ModelInfo
from kl_anon_core.nodes import Drop
from kl_anon_core.report.writing import write_report
from kl_anon_core.settings import Settings
from kl_anon_core.store.output import claim

_BAG = "bag"
_HOLDS_PICTURES = "it holds pictures, which are recorded only from a camera"


class LiveRecording:
    """A new folder inside `out`. Messages are serialised, and can be written while it is `open`."""

    def __init__(self, out: Path, settings: Settings) -> None:
        if settings.has_cuts:
            raise KlAnonError("a live ride cannot be cut; give hide_place, trim, from and to to kl-anon run afterwards")
        self.folder, self._settings = _new_folder(out), settings
        self.models: list[ModelInfo] = []
        self.notes: list[str] = []
        self.silent: dict[str, tuple[str, str]] = {}  # the type of each wanted topic, and why it may give nothing
        self.refusals: list[str] = []  # a sentence for each topic that is not recorded
        self.is_cut_short = False  # it ends while the cameras go on
        self._tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self._written: dict[str, Treatment] = {}  # the topics in the bag
        self._verdicts: dict[str, TopicVerdict] = {}  # on other people's topics
        self._image_topics: dict[str, str] = {}  # by camera
        self._sources: defaultdict[str, dict[int, Tally]] = defaultdict(dict)  # by camera and run
        self._failures: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by camera and reason
        self._earlier: Counter[str] = Counter()  # frames sent before this recording began, by camera

    @contextmanager
    def open(self) -> Iterator[None]:
        """At its end, the bag is finished and `report` is written."""
        with claim(self.folder) as output:
            with (
                output.live_draft(_BAG, self._settings) as self._draft,
                closing(BagWriter(self.folder / _BAG)) as self._bag,
            ):
                try:
                    yield
                finally:
                    self._update_ledger()
            self.report = write_report(output)

    def write(self, topic: Topic, payload: bytes, log_ns: int, action: Action = Action.COPY) -> None:
        """A message that is known to be safe."""
        if topic.name not in self._written:
            self._bag.add_topic(topic)
            self._written[topic.name] = Treatment(topic.name, topic.type, action)
        self._bag.write(topic.name, payload, log_ns)
        self._tallies[topic.name].read += 1
        self._tallies[topic.name].written += 1

    def write_frame(self, topic: Topic, payload: bytes, redacted: Redacted, found: Findings, verdict: Verdict) -> None:
        """The image message of `redacted`, whose stream is its camera."""
        self._image_topics[redacted.id.stream] = topic.name
        # The ledger names a frame as a reader of this bag would.
        frame = FrameId(topic.name, self._tallies[topic.name].written, redacted.id.stamp_ns)
        self.write(topic, payload, frame.stamp_ns or 0, Action.REDACT)
        self._draft.ledger.add(replace(found, id=frame))
        self._draft.add_frame(replace(redacted, id=frame), replace(verdict, id=frame))

    def copy(self, topic: Topic, payload: bytes, log_ns: int) -> None:
        """A message of any other topic, which is treated as the plan of a bag would treat it."""
        verdict = self._verdicts.get(topic.name) or self._judge(topic, payload)
        try:
            if verdict.action is Action.DROP:
                raise WithheldError(verdict.note)
            self.write(topic, bytes(verdict.cleaned(payload)), log_ns)
        except WithheldError as error:
            self.count_left_out(topic.name, str(error))

    def count_left_out(self, topic: str, reason: str, count: int = 1) -> None:
        self._tallies[topic].read += count
        self._tallies[topic].left_out[reason] += count

    def count_source(self, camera: str, run: int, read: int, dropped: Mapping[str, int]) -> None:
        """What one run of a camera's source has read and dropped so far."""
        if run not in self._sources[camera]:
            self._earlier[camera] += read - sum(dropped.values())
        self._sources[camera][run] = Tally(read, 0, Counter(dropped))

    def count_failure(self, camera: str, reason: str) -> None:
        self._failures[camera][reason] += 1

    def sync(self, split: bool = False) -> None:
        """Bring the bag and ledger up to date on the disk, and with `split` begin the bag's next file."""
        if split:
            self._bag.split()
        self._bag.flush()
        self._update_ledger()

    def _judge(self, topic: Topic, first: bytes) -> TopicVerdict:
        verdict = judge(topic, [first], self._settings)
        if verdict.action is Action.REDACT and verdict.is_cloud:  # no detector looks at it here
            verdict = replace(verdict, action=Action.COPY, note=BLANKED)
        elif verdict.action in (Action.REDACT, Action.REFUSE):
            verdict = replace(verdict, action=Action.DROP, note=_HOLDS_PICTURES, identifiers=())
            self.refusals.append(f"{topic.name} is not recorded: {_HOLDS_PICTURES}")
        self._verdicts[topic.name] = verdict
        return verdict

    def _update_ledger(self) -> None:
        account = Account(self._tallies.copy(), self.notes)
        for camera in dict.fromkeys([*self._sources, *self._failures]):
            account.tallies[self._image_topics.get(camera, camera)] = self._camera_tally(camera)
        treatments = self._written | {
            name: Treatment(name, type, Action.DROP, 0, why) for name, (type, why) in self.silent.items()
        }
        treatments |= {name: verdict.treatment() for name, verdict in self._verdicts.items()}
        identifiers = [f"{one.identifies}: {name}" for name, one in self._verdicts.items() if one.identifies]
        self._draft.ledger.set_facts(models=[vars(model) for model in self.models])
        self._draft.store_totals(Plan(tuple(treatments.values()), tuple(identifiers)), account)

    def _camera_tally(self, camera: str) -> Tally:
        """A frame that a source sent and that never came here was lost."""
        runs = self._sources[camera].values()
        left_out = sum((run.left_out for run in runs), self._failures[camera])
        written = self._tallies[self._image_topics[camera]].written if camera in self._image_topics else 0
        known = written + left_out.total()
        missing = max(sum(run.read for run in runs) - known, 0)  # a source's count is a moment behind
        earlier = min(self._earlier[camera], missing)
        reason = Drop.AFTER_RECORDING if self.is_cut_short else Drop.LOST
        unseen = Counter({Drop.BEFORE_RECORDING.value: earlier, reason.value: missing - earlier})
        return Tally(known + missing, written, left_out + unseen)


def _new_folder(out: Path) -> Path:
    """Numbered, as a small computer's clock may start from the same time at every boot."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        numbers = [int(found[1]) for path in out.iterdir() if (found := re.match(r"ride-(\d+)", path.name))]
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {out}: {error.strerror}") from error
    return out / f"ride-{max(numbers, default=0) + 1:04d}_{time.strftime('%Y-%m-%d_%H-%M-%S')}"
