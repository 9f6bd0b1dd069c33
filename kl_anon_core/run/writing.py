"""The one way in which a recording is written from its ledger: by a run, by playback and by a review."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from kl_anon_core.frames import Frame
from kl_anon_core.media.recording import Account, Container, Recording, WithheldError
from kl_anon_core.prefetch import prefetched


def write_recording(
    recording: Recording,
    target: Path | None,
    redact: Callable[[Frame], Any],
    is_done: Callable[[], bool] = lambda: False,
) -> Account:
    """As the bag or video `target`. Without one, `redact` keeps each frame as a still, until it `is_done`."""
    if target:
        assert isinstance(recording, Container)
        target.parent.mkdir(parents=True, exist_ok=True)
        return recording.rewrite(target.parent, redact)
    account = Account()
    with closing(prefetched(recording.frames(account))) as frames:
        for frame in frames:
            tally = account.tallies[frame.id.stream]
            try:
                redact(frame)
                tally.written += 1
            except WithheldError as error:
                tally.left_out[str(error)] += 1
                account.notes += [f"{frame.id.name} is left out: {error}"] if frame.id.name else []
            if is_done():
                break
    return account
