"""A spot check under way: a seeded random order of the output's frames, and the reviewer's answers."""

import secrets
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from kl_anon_core.errors import KlAnonError
from kl_anon_core.review.subject import Subject
from kl_anon_core.store.corrections import now
from kl_anon_core.store.spot_checks import Answer, SpotCheck, SpotChecks, version_of

_SEEDS = 1_000_000
Place = tuple[int, int]  # a camera and a position


class Sampler:
    """A frame's turn depends on the seed and its own name alone, so dropping another one does not change it."""

    def __init__(self, folder: Path, cameras: Sequence[tuple[Subject, str]], on_change: Callable[[], None]) -> None:
        self._folder, self._cameras, self._on_change = folder, cameras, on_change
        self.checks = SpotChecks.read(folder)
        self.check: SpotCheck | None = None  # the latest, if it is of these very recordings
        if self.checks.checks and self.checks.checks[-1].versions == self._versions():
            self._resume(self.checks.checks[-1])

    def start(self, target: float, seed: int | None = None) -> None:
        frames = sum(len(subject.overview.cameras[stream].numbers) for subject, stream in self._cameras)
        seed = secrets.randbelow(_SEEDS) if seed is None else seed
        check = SpotCheck(seed=seed, target=target, started_at=now(), frames=frames, versions=self._versions())
        self.checks.checks.append(check)
        self._resume(check)
        self._store()

    def aim(self, target: float) -> None:
        self._running().target = target
        self._store()

    def next_place(self) -> Place | None:
        if self.check:
            answered = {(one.recording, one.stream, one.frame) for one in self.check.answers}
            for turn in self._order:
                camera = int(self._starts.searchsorted(turn, "right")) - 1
                (subject, stream), position = self._cameras[camera], int(turn - self._starts[camera])
                if (subject.name, stream, subject.overview.cameras[stream].numbers[position]) not in answered:
                    return camera, position
        return None

    def answer(self, place: Place, is_leak: bool, by: str) -> None:
        """No frame can be passed over, or the sample would not be random."""
        check = self._running()
        if place != self.next_place():
            raise KlAnonError("this is not the frame that the spot check asks about")
        subject, stream = self._cameras[place[0]]
        frame = subject.entry(stream, place[1]).findings.id
        held = max((step["id"] for step in subject.overview.trail), default=0)
        where: dict[str, Any] = {"recording": subject.name, "stream": stream, "frame": frame.index, "name": frame.name}
        check.answers.append(Answer(**where, is_leak=is_leak, at=now(), by=by, after=held))
        self._store()

    def take_back(self) -> None:
        """The latest answer."""
        if not self._running().answers:
            raise KlAnonError("there is no answer to take back")
        self._running().answers.pop()
        self._store()

    def clear(self, recording: str, stream: str, frame: int) -> None:
        """On a second look, a frame that was found to leak may be released. It still counts in the rate."""
        for answer in (one for check in self.checks.checks for one in check.answers):
            answer.is_cleared |= (answer.recording, answer.stream, answer.frame) == (recording, stream, frame)
        self._store()

    def _store(self) -> None:
        self.checks.store(self._folder)
        self._on_change()

    def _running(self) -> SpotCheck:
        if not self.check:
            raise KlAnonError("no spot check has been started")
        return self.check

    def _versions(self) -> dict[str, str]:
        return {subject.name: version_of(subject.path) for subject in {subject for subject, _ in self._cameras}}

    def _resume(self, check: SpotCheck) -> None:
        lots = [np.empty(0)]
        for subject, stream in self._cameras:
            numbers = np.asarray(subject.overview.cameras[stream].numbers)
            name = zlib.crc32(f"{subject.name}\n{stream}".encode(errors="surrogateescape"))
            lots.append(np.random.default_rng([check.seed, name]).random(numbers[-1] + 1)[numbers])
        self.check, self._order = check, np.argsort(np.concatenate(lots))
        self._starts = np.cumsum([len(one) for one in lots])
