"""What a run will do with a recording, and all that can be refused before any work is done."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.recording import Account, Action, Container, Plan, Recording
from kl_anon_core.run.inputs.source import Source
from kl_anon_core.settings import Settings
from kl_anon_core.settings.bags import is_named
from kl_anon_core.settings.section import for_camera
from kl_anon_core.store.layout import RESERVED

_NOT_IN_STILLS = "--stills writes only pictures"
_NAMES_SHOWN = 8


def plan_of(recording: Recording, settings: Settings) -> Plan:
    """An export as stills copies nothing."""
    if not (settings.stills and isinstance(recording, Container)):
        return recording.plan
    copied = Action.COPY, Action.COPY_UNINSPECTED
    treatments = recording.plan.treatments
    return Plan(
        tuple(
            replace(one, action=Action.DROP, note=_NOT_IN_STILLS) if one.action in copied else one for one in treatments
        )
    )


def cameras_of(recording: Recording) -> dict[str, int | None]:
    """The topics or streams with pictures, and how many each declares."""
    return {one.name: one.count for one in recording.plan.treatments if one.action == Action.REDACT}


def open_checked(source: Source, settings: Settings) -> Recording:
    recording = source.open(settings)
    for treatment in recording.plan.treatments:
        if treatment.action == Action.REFUSE:
            raise KlAnonError(f"{treatment.name} cannot be anonymised: {treatment.note}")
    if not isinstance(recording, Container):
        next(recording.frames(Account()))  # raises if not one of them can be read
    elif settings.stills and all(count == 0 for count in cameras_of(recording).values()):
        raise KlAnonError("it holds no pictures to export as stills")
    elif (top := PurePosixPath(source.name).parts[0]) in RESERVED:
        raise KlAnonError(f"the name {top} is needed in the output folder; rename the input")
    return recording


def check_names_in_settings(sources: Iterable[Source], settings: Settings) -> None:
    """A misspelt name would leave visible, or leave in, what the user asked to be rid of.

    Recordings are opened only until each name has been met.
    """
    named = {"rotate": {*settings.rotate}, "always_mask": {*settings.always_mask}}
    unmet = [(setting, name) for setting, values in named.items() for name in sorted(values - {"*"})]
    topics = [name for name in settings.drop_topics if "*" not in name]
    cameras: set[str] = set()
    has_recording = has_bag = False
    for source in sources:
        if not (unmet or topics):
            return
        with suppress(Exception):  # a recording that cannot be opened is reported when its turn comes
            recording = source.open(settings)
            own, has_recording = cameras_of(recording), True
            cameras.update(own)
            unmet = [pair for pair in unmet if not any(for_camera({pair[1]: True}, one, False) for one in own)]
            if topics and (missing := _missing_topics(recording, topics)) is not None:
                topics, has_bag = missing, True
    if unmet and has_recording:
        known = ", ".join(["*", *sorted(cameras)[:_NAMES_SHOWN]])
        raise KlAnonError(f"setting {unmet[0][0]}: no camera is named {unmet[0][1]}; choose from {known}")
    if topics and has_bag:
        raise KlAnonError(
            f"setting drop_topics: no topic is named {topics[0]}; kl-anon inspect lists them, "
            f"and '{topics[0]}*' also suits bags without it"
        )


def _missing_topics(recording: Recording, names: list[str]) -> list[str] | None:
    """None if it is no bag."""
    from kl_anon_core.media.bags import Bag

    if not isinstance(recording, Bag):
        return None
    topics = [one.name.removeprefix("attachment ") for one in recording.plan.treatments]
    return [name for name in names if not any(is_named(topic, [name]) for topic in topics)]
