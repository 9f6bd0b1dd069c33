"""Finds the input that each recording under review was made from."""

import logging
from collections.abc import Sequence
from pathlib import Path

from kl_anon_core.errors import KlAnonError
from kl_anon_core.review.subject import Subject

_MOST_WARNINGS = 8
log = logging.getLogger(__name__)


def find_sources(folder: Path, subjects: list[Subject], given: Sequence[Path]) -> None:
    """`given` are inputs that have moved since the run."""
    for path in given:
        if not path.exists():
            raise KlAnonError(f"{path} does not exist")
        if not _assign_source(path, subjects):
            raise KlAnonError(f"{path} is not an input of {folder}, or it has changed since the run")
    for subject in subjects:
        if not subject.source:
            subject.look_for_source()
    lacking = [subject for subject in subjects if "source" in subject.facts and not subject.source]
    for subject in lacking[:_MOST_WARNINGS]:
        log.warning("%s: masks can only be added, as %s", subject.name, subject.why_no_source)
    if more := lacking[_MOST_WARNINGS:]:
        log.warning("The same holds for %d more recordings", len(more))


def _assign_source(path: Path, subjects: list[Subject]) -> bool:
    """`path` is a whole tree, or else one recording. Tells whether any subject was made from it."""
    in_tree = [(one, path.joinpath(*Path(one.name).parts[1:])) for one in subjects]
    made = [(one, place) for one, place in in_tree if one.is_made_from(place)]
    if not made:
        nested = [one for one, place in in_tree if place != path]
        alike = [one for one in nested if Path(one.name).name == path.name]
        made = [(one, path) for one in alike or nested if one.is_made_from(path)]
    for subject, place in made:
        subject.source = place
    return bool(made)
