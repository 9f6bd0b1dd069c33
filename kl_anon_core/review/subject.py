"""One recording of an output folder while it is under review."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kl_anon_core.detections import Flag
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId
from kl_anon_core.inputs import Selection
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Container, Recording
from kl_anon_core.report.hashes import chosen_files, fingerprint
from kl_anon_core.report.layout import inside
from kl_anon_core.report.ledger import Entry, Ledger
from kl_anon_core.report.output import is_container
from kl_anon_core.report.overview import Overview
from kl_anon_core.settings import Settings

log = logging.getLogger(__name__)


class Subject:
    def __init__(self, folder: Path, path: Path) -> None:
        """`path` is its ledger."""
        self.folder, self.path = folder, path
        self.name = path.name.removesuffix(".sqlite")
        self.ledger = Ledger(path)
        self.overview = Overview(self.ledger)
        self.facts = self.overview.facts
        if "streams" not in self.facts or self.facts["name"] != self.name:
            raise KlAnonError(f"{path} is unfinished, or has been renamed")
        self.is_container = is_container(self.facts)
        known = {name: value for name, value in self.facts["settings"].items() if name in Settings.model_fields}
        self.settings = Settings(**known)
        self.source: Path | None = None
        self.why_no_source = "it was recorded live, so there is no source"

    def entry(self, stream: str, position: int) -> Entry:
        """By its place among a camera's frames in the output."""
        entry = self.ledger.entry(FrameId(stream, self.overview.cameras[stream].numbers[position]))
        assert entry
        return entry

    def flags(self, entry: Entry) -> list[tuple[str, Flag]]:
        """Each with its event."""
        owners = self.overview.owners.get((entry.findings.id.stream, entry.findings.id.index), [])
        return list(zip(owners, entry.verdict.flags, strict=True))

    def topic_of(self, stream: str) -> str:
        """A stream is a topic, or a field of one."""
        names = (one["name"] for one in self.facts["plan"])
        return max((name for name in names if stream.startswith(name)), key=len, default=stream)

    def is_made_from(self, source: Path) -> bool:
        """A copy counts, though its times differ."""
        if "source" not in self.facts or not source.exists():
            return False
        if "source_fingerprint" not in self.facts:
            return source.name == self.name
        found = fingerprint(source, chosen_files(self.facts))
        return found["sample_sha256"] == self.facts["source_fingerprint"]["sample_sha256"]

    def look_for_source(self) -> None:
        """Where it was at the run."""
        if "source" not in self.facts:
            return
        source, expected = Path(self.facts["source"]), self.facts.get("source_fingerprint")
        if not source.exists():
            self.why_no_source = "its source is gone (if it has moved, name it with --source)"
        elif expected and fingerprint(source, chosen_files(self.facts)) != expected:
            self.why_no_source = "its source has changed since the run (if it was only copied, name it with --source)"
        else:
            self.source = source
            return
        log.warning("%s: masks can only be added, as %s", self.name, self.why_no_source)

    @contextmanager
    def open_source(self) -> Iterator[Recording]:
        assert self.source
        with TemporaryDirectory() as links:
            # Streams and outputs are named after the input, which may have been renamed since.
            path = self.source.absolute()
            if path.name != Path(self.facts["source"]).name:
                path = Path(links, self.name)
                path.symlink_to(self.source.absolute())
            chosen = [path / name for name in chosen_files(self.facts)]
            yield Selection(chosen, self.settings) if chosen else open_recording(path, self.settings)

    def output_settings(self) -> Settings:
        """Those with which the output reads as the ledger describes it."""
        rotate = dict(self.settings.rotate)
        for camera, turn in self.settings.rotate.items() if "source" not in self.facts else ():
            # A live camera is set by its name, and recorded on a topic under that name.
            topic = re.compile(rf".*/{re.escape(camera)}/image(/compressed)?")
            rotate |= dict.fromkeys(filter(topic.fullmatch, self.overview.cameras), turn)
        return self.settings.model_copy(update={"fps": None, "drop_topics": (), "rotate": rotate})

    def open_output(self) -> Container:
        path = inside(self.folder, self.name)
        for file in path.rglob("*"):
            inside(self.folder, file.relative_to(self.folder))
        recording = open_recording(path, self.output_settings())
        if not isinstance(recording, Container):
            raise KlAnonError(f"{path} is not the bag or video that was written")
        return recording
