"""The one way in which a recording is written from its ledger: by a run, by playback and by a review."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, Redacted
from kl_anon_core.media.recording import Account, Container, Reason, Recording, WithheldError
from kl_anon_core.prefetch import prefetched
from kl_anon_core.settings import Settings
from kl_anon_core.stages.redaction import redact, render
from kl_anon_core.store.ledger import Entry, Ledger, topic_of
from kl_anon_core.store.overview import DROPPED_IN_REVIEW
from kl_anon_core.store.provenance import Facts


def write_recording(
    recording: Recording,
    target: Path | None,
    redact_frame: Callable[[Frame], Any],
    is_done: Callable[[], bool] = lambda: False,
) -> Account:
    """As the bag or video `target`. Without one, `redact_frame` keeps each frame as a still, until it `is_done`."""
    if target:
        assert isinstance(recording, Container)
        target.parent.mkdir(parents=True, exist_ok=True)
        return recording.rewrite(target.parent, redact_frame)
    account = Account()
    with closing(prefetched(recording.frames(account))) as frames:
        for frame in frames:
            tally = account.tallies[frame.id.stream]
            try:
                redact_frame(frame)
                tally.written += 1
            except WithheldError as error:
                tally.left_out[str(error)] += 1
                if frame.id.name and str(error) != Reason.WITHDRAWN:
                    account.notes.append(f"{frame.id.name} is left out: {error}")
            if is_done():
                break
    return account


def keep_to_plan(recording: Recording, facts: Facts) -> None:
    """Withdrawn spans stay out, and a video keeps the tracks that it had, though a later release may take more."""
    if isinstance(recording, Container):
        from kl_anon_core.media.videos.video import Video

        recording.withdraw(facts.get("withdrawn", ()))
        if isinstance(recording, Video):
            recording.keep_only([one["name"] for one in facts["plan"]])


def redraw(frame: Frame, ledger: Ledger, facts: Facts, settings: Settings) -> tuple[Redacted, Entry | None]:
    """A frame of a finished recording's source, with the masks that its ledger has for it."""
    if entry := ledger.entry(frame.id):
        if (entry.findings.id, entry.findings.size) != (frame.id, frame.picture.size):
            raise KlAnonError(f"the source of {facts['name']} is not what was anonymised; nothing was changed")
        return redact(frame, entry.findings, settings), entry
    tally = facts["streams"].get(topic_of(facts, frame.id.stream), {})
    if not tally.get("written") or tally["left_out"] or ledger.findings(frame.id):
        raise WithheldError(DROPPED_IN_REVIEW)
    # It was copied by a release that did not know it for a picture, such as a cloud's colour. No detector has seen it.
    return render(frame, np.array([[0, 0, *frame.picture.size]], np.int32), "solid"), None
