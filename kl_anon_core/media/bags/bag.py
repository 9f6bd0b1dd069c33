"""A bag as a recording: one storage file, or a folder of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import apsw

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame
from kl_anon_core.media.bags.cutting import with_cuts
from kl_anon_core.media.bags.identifiers import Identifier, is_odometry
from kl_anon_core.media.bags.judging import judge_all, judge_attachment
from kl_anon_core.media.bags.reading import FrameReader
from kl_anon_core.media.bags.rewriting import Rewriter
from kl_anon_core.media.bags.storage import description
from kl_anon_core.media.bags.storage.base import Samples
from kl_anon_core.media.bags.storage.compression import is_packed, is_zstd
from kl_anon_core.media.bags.storage.description import Description, Written
from kl_anon_core.media.bags.storage.finding import Contents, find_files, storage_kind
from kl_anon_core.media.bags.topics import Topic
from kl_anon_core.media.bags.verdict import TopicVerdict, dropped_topics
from kl_anon_core.media.cuts import Cut
from kl_anon_core.media.kinds import METADATA
from kl_anon_core.media.recording import Account, Action, Container, Plan, Reason, Redact, Treatment
from kl_anon_core.settings import Settings
from kl_anon_core.settings.bags import is_named

_ACTIONS_BY_WEIGHT = (Action.COPY, Action.COPY_UNINSPECTED, Action.REDACT, Action.DROP, Action.REFUSE)


@contextmanager
def _clear_errors(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, apsw.Error) as error:
        raise KlAnonError(f"cannot {doing} {path}: {getattr(error, 'strerror', None) or error}") from error
    except MemoryError:
        raise KlAnonError(f"cannot {doing} {path}: one of its chunks or messages does not fit into memory") from None


class Bag(Container):
    def __init__(self, path: Path, settings: Settings) -> None:
        self.path, self._settings = path, settings
        self._notes: list[str] = []
        self._withdrawn: list[Cut] = []
        self._description: Description | None = None
        with _clear_errors("read", path):
            self.contents = self._find_files()
            samples = self._survey()
            self.verdicts = judge_all({topic: samples.of[topic] for topic in self.topics}, settings)
            self._packs_messages = any(is_zstd(data) for kept in samples.of.values() for data in kept)
            self.plan = self._plan()
            if settings.has_cuts and all(one.action is not Action.REFUSE for one in self.plan.treatments):
                self.verdicts = with_cuts(path, self.contents.files, self.verdicts, settings)

    @property
    def topics(self) -> list[Topic]:
        return list(dict.fromkeys(topic for file in self.contents.files for topic in file.topics.values()))

    def _frames(self, account: Account, stream: str | None, start_ns: int | None) -> Iterator[Frame]:
        self._check_plan()
        # A stream is a topic, or a field of one.
        named = (topic for topic in self.verdicts if stream is None or stream.startswith(topic.name))
        topics = {topic for topic in named if self.verdicts[topic].may_have_frames}
        channels = {
            file: {channel for channel, topic in file.topics.items() if topic in topics and file.counts[channel]}
            for file in self.contents.files
        }
        files = [file for file in channels if channels[file] or stream is None]
        if any(channels.values()):
            with _clear_errors("read", self.path):
                reader = FrameReader(self.verdicts, self._settings, account)
                steps = reader.steps(files, None if stream is None and start_ns is None else channels, start_ns)
                yield from (step[1] for step in steps if isinstance(step, tuple))
        account.notes += self._all_notes()

    def withdraw(self, spans: Iterable[tuple[int, int]]) -> None:
        if cuts := [Cut(*span, Reason.WITHDRAWN) for span in spans]:
            self._withdrawn += cuts
            with _clear_errors("read", self.path):
                self.verdicts = with_cuts(
                    self.path, self.contents.files, self.verdicts, self._settings, self._withdrawn
                )

    def rewrite(self, folder: Path, redact: Redact) -> Account:
        self._check_plan()
        rewriter = Rewriter(self.verdicts, self._settings, redact)
        with _clear_errors("copy", self.path):
            if self.path.is_dir():
                folder /= self.path.name if self.path.name not in ("", "..") else self.path.resolve().name
                folder.mkdir()
            written = rewriter.write(self.contents.files, folder)
            if described := self._describe(written):
                (folder / METADATA).write_text(description.dump(described), encoding="utf-8")
        if located := sorted({topic.name for topic in rewriter.located}):
            self.plan = replace(
                self.plan, identifiers=(*self.plan.identifiers, f"{Identifier.POSITIONS}: {', '.join(located)}")
            )
        return self._reconcile(rewriter.account)

    def _find_files(self) -> Contents:
        if not self.path.is_dir():
            if kind := storage_kind(self.path):
                return Contents([kind(self.path)])
            raise KlAnonError(f"{self.path} is no bag")
        if (self.path / METADATA).is_file():
            self._description = description.read(self.path / METADATA)
            self._notes += [] if self._description else [f"{METADATA} cannot be read, and is made again"]
        return find_files(self.path, description.listed_files(self._description or {}))

    def _survey(self) -> Samples:
        """One split that cannot be read does not take the others with it."""
        samples, contents, errors = Samples(), self.contents, []
        for file in list(contents.files):
            try:
                file.survey(samples)
                if file.damage and not file.counts.total():
                    raise KlAnonError(f"{file.path} holds no whole message: {next(reversed(file.damage))}")
            except KlAnonError as error:
                errors.append(error)
                contents.files.remove(file)
                contents.unreadable.append(file.path.name)
        if not contents.files:
            raise errors[0] if errors else KlAnonError(f"{self.path} holds no storage file that can be read")
        self._notes += [f"{name} cannot be read, and its messages are lost" for name in contents.unreadable]
        self._notes += [f"{METADATA} lists {name}, which is missing" for name in contents.missing]
        return samples

    def _plan(self) -> Plan:
        counts: Counter[tuple[str, str]] = Counter()
        for file in self.contents.files:
            for channel, topic in file.topics.items():
                counts[topic.name, topic.type] += file.counts[channel]
        verdicts: dict[tuple[str, str], TopicVerdict] = {}
        identifying = defaultdict(list)
        # Publishers of one topic may differ in QoS or definition. The weightiest verdict is shown.
        for verdict in sorted(self.verdicts.values(), key=lambda verdict: _ACTIONS_BY_WEIGHT.index(verdict.action)):
            verdicts[verdict.topic.name, verdict.topic.type] = verdict
        for key in counts:
            if verdicts[key].identifiers and counts[key]:
                identifying[verdicts[key].identifies].append(key[0])
            is_kept = counts[key] and verdicts[key].action is not Action.DROP
            if is_kept and self._settings.hide_place and is_odometry(verdicts[key].topic):
                identifying[Identifier.ODOMETRY].append(key[0])
        treatments = [verdicts[key].treatment(count) for key, count in counts.items()]
        attached = Counter(
            judge_attachment(found, self._settings) for file in self.contents.files for found in file.attachments()
        )
        for treatment, count in attached.items():
            treatments.append(replace(treatment, count=count))
            if treatment.action is Action.COPY:
                identifying["attachments"].append(treatment.name.removeprefix("attachment "))
        treatments += [Treatment(name, "file", Action.DROP, note="no part of the bag") for name in self.contents.others]
        treatments += [Treatment(name, "file", Action.DROP, note="cannot be read") for name in self.contents.unreadable]
        return Plan(tuple(treatments), tuple(f"{kind}: {', '.join(names)}" for kind, names in identifying.items()))

    def _check_plan(self) -> None:
        for treatment in self.plan.treatments:
            if treatment.action is Action.REFUSE:
                raise KlAnonError(f"{self.path}: topic {treatment.name}: {treatment.note}")

    def _all_notes(self) -> list[str]:
        notes = [f"{file.path.name}: {note}" for file in self.contents.files for note in file.damage | file.omissions]
        notes += [f"{name} is no part of the bag, and is not copied" for name in self.contents.others]
        names = [treatment.name.removeprefix("attachment ") for treatment in self.plan.treatments]
        unused = [name for name in self._settings.drop_topics if not any(is_named(found, [name]) for found in names)]
        return self._notes + notes + [f"--drop-topics {name} matches no topic" for name in unused]

    def _describe(self, written: list[Written]) -> Description | None:
        files, given = self.contents.files, self._description or {}
        is_one_ros2_bag = self.path.is_dir() and all(file.is_ros2 and type(file) is type(files[0]) for file in files)
        if not given and not is_one_ros2_bag:
            return None
        blank = description.blank(files[0].identifier, self.topics, is_packed(files[0].path), self._packs_messages)
        described = given if "storage_identifier" in given else blank
        if all(file.identifier == files[0].identifier for file in files):
            described = described | {"storage_identifier": files[0].identifier}
        dropped = dropped_topics(self.verdicts)
        dropped |= {name for name in description.stated_counts(described) if is_named(name, self._settings.drop_topics)}
        return description.restate(described, written, dropped)

    def _reconcile(self, account: Account) -> Account:
        contents = self.contents
        is_damaged = any(file.damage for file in contents.files)
        if is_damaged and all(tally.read == tally.left_out[Reason.LOST] for tally in account.tallies.values()):
            raise KlAnonError(f"{self.path} is damaged, and holds no whole message")
        account.notes += self._all_notes()
        for name, stated in description.stated_counts(self._description or {}).items():
            found = account.tallies[name].read
            if stated > found and (is_damaged or contents.unreadable or contents.missing):
                account.tallies[name].lose(Reason.LOST, stated - found)
            elif stated != found:
                account.notes.append(f"{METADATA} gives {stated} messages for {name}, but the files hold {found}")
        return account
