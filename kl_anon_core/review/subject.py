"""One recording of an output folder while it is under review."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from kl_anon_core.detections import Flag
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Container, Recording
from kl_anon_core.media.videos.video import Video
from kl_anon_core.report.verdict import event_decisions
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.run.writing import keep_to_plan
from kl_anon_core.settings import Settings
from kl_anon_core.settings.cuts import NO_CUTS
from kl_anon_core.store.corrections import Decision
from kl_anon_core.store.events import Event
from kl_anon_core.store.layout import inside, recording_of
from kl_anon_core.store.ledger import Entry, Ledger, is_container, is_photos, topic_of
from kl_anon_core.store.overview import Overview
from kl_anon_core.store.provenance import chosen_files, settings_of


class Subject:
    def __init__(self, folder: Path, path: Path, open_ledger: Callable[[Path], Ledger]) -> None:
        """`path` is its ledger, which `open_ledger` keeps open or not, as an output may have thousands."""
        self.folder, self.path, self._open_ledger = folder, path, open_ledger
        self._reading = Lock()
        self.name = recording_of(folder, path)
        self.overview = Overview(self.ledger)
        self.facts = self.overview.facts
        if "streams" not in self.facts or self.facts["name"] != self.name:
            raise KlAnonError(f"{path} is unfinished, or has been renamed")
        # What the verdict needs to know.
        self.told = self.facts | {"events": [*map(vars, self.overview.events)], "review": self.overview.trail}
        self.is_container = is_container(self.facts)
        self.settings = settings_of(self.facts)
        self.source: Path | None = None
        self.why_no_source = "it was recorded live, so there is no source"

    @property
    def ledger(self) -> Ledger:
        return self._open_ledger(self.path)

    def entry(self, stream: str, position: int) -> Entry:
        """By its place among a camera's frames in the output."""
        return self.entry_of(stream, self.overview.cameras[stream].numbers[position])

    def entry_of(self, stream: str, number: int) -> Entry:
        with self._reading:  # threads would share the connection's prepared statement
            entry = self.ledger.entry(FrameId(stream, number))
        assert entry
        return entry

    def flags(self, entry: Entry) -> list[tuple[str, Flag]]:
        """Each with its event."""
        event_ids = self.overview.event_ids.get((entry.findings.id.stream, entry.findings.id.index), [])
        return list(zip(event_ids, entry.verdict.flags, strict=True))

    def decided_events(self, pending: Sequence[Decision]) -> Iterator[tuple[Event, str | None]]:
        """Each with its decision once `pending` is applied."""
        return zip(self.overview.events, event_decisions(self.told, pending), strict=True)

    def topic_of(self, stream: str) -> str:
        return topic_of(self.facts, stream)

    def is_made_from(self, source: Path) -> bool:
        """A copy counts, though its times differ."""
        return "source" in self.facts and source.exists() and self._source_at(source).is_copy(self.facts)

    def look_for_source(self) -> None:
        """Where it was at the run."""
        if "source" not in self.facts:
            return
        source = Path(self.facts["source"])
        if not source.exists():
            self.why_no_source = "its source is gone (if it has moved, name it with --source)"
        elif not self._source_at(source).is_unchanged(self.facts):
            self.why_no_source = "its source has changed since the run (if it was only copied, name it with --source)"
        else:
            self.source = source

    @contextmanager
    def open_source(self, **changed_settings: object) -> Iterator[Recording]:
        assert self.source
        with TemporaryDirectory() as links:
            # Streams and outputs are named after the input, which may have been renamed since.
            path = self.source.absolute()
            if path.name != Path(self.facts["source"]).name:
                path = Path(links, Path(self.name).name)
                path.symlink_to(self.source.absolute())
            recording = self._source_at(path).open(self.settings.model_copy(update=changed_settings))
            keep_to_plan(recording, self.facts)
            yield recording

    def _source_at(self, path: Path) -> Source:
        return Source(path, self.name, is_photos(self.facts), tuple(path / name for name in chosen_files(self.facts)))

    def output_settings(self) -> Settings:
        """Those with which the output reads as the ledger describes it."""
        rotate = dict(self.settings.rotate)
        if "source" not in self.facts:  # a live camera is set by its name, and recorded on a topic under that name
            for camera, rotation in self.settings.rotate.items():
                topic = re.compile(rf".*/{re.escape(camera)}/image(/compressed)?")
                rotate |= dict.fromkeys(filter(topic.fullmatch, self.overview.cameras), rotation)
        return self.settings.model_copy(update=NO_CUTS | {"fps": None, "drop_topics": (), "rotate": rotate})

    def open_output(self) -> Container:
        path = inside(self.folder, self.name)
        for file in path.rglob("*"):
            inside(self.folder, file.relative_to(self.folder))
        recording = open_recording(path, self.output_settings())
        if not isinstance(recording, Container):
            raise KlAnonError(f"{path} is not the bag or video that was written")
        if isinstance(recording, Video):
            recording.name_tracks([one["name"] for one in self.facts["plan"] if one["name"] in self.overview.cameras])
        return recording
