"""Renders a finished recording again in another style, from its source and its ledger, which holds its review.

Flags stay as they are, because decisions refer to them. Where masks shrink, the audit runs again and may add some.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.stage import load_auditor
from kl_anon_core.detections import Flag, Verdict
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, Redacted
from kl_anon_core.media.recording import Recording
from kl_anon_core.progress import progress_bar
from kl_anon_core.reasons import FlagReason
from kl_anon_core.run.body_tracks import complete_body_tracks
from kl_anon_core.run.writing import keep_to_plan, redraw, write_recording
from kl_anon_core.stages.area import masked_share
from kl_anon_core.store.draft import write_still
from kl_anon_core.store.events import Events
from kl_anon_core.store.layout import by_verdict, inside, still_name
from kl_anon_core.store.ledger import Entry, Ledger, is_container
from kl_anon_core.store.provenance import Facts, settings_of
from kl_anon_core.store.style import may_uncover

_SAME_FLAG_IOU = 0.5  # from which a doubt is one that the first audit had; lower takes a neighbour's for it


class Restyling:
    def __init__(self, ledger: Ledger, stage: Path, changes: Facts, progress: bool) -> None:
        """`ledger` is a copy in `stage`, which is laid out as the output folder is."""
        self._ledger, self._stage, self._progress = ledger, stage, progress
        self._facts = facts = ledger.facts()
        before = settings_of(facts)
        facts["settings"] |= changes
        self._settings = settings_of(facts)
        had_recheck = any(model["role"] == "recheck" for model in facts["models"])
        self._auditor = load_auditor(self._settings, had_recheck) if may_uncover(before, self._settings) else None
        self._new_events = Events()
        self._rendered = 0

    def write(self, recording: Recording) -> None:
        name, ledger = self._facts["name"], self._ledger
        keep_to_plan(recording, self._facts)
        complete_body_tracks(recording, ledger, self._settings, self._progress)
        target = inside(self._stage, name) if is_container(self._facts) else None
        frames = sum(1 for _ in ledger.masked_areas())
        with progress_bar(f"{name}: writing", frames, self._progress) as self._writing:
            account = write_recording(recording, target, self._redact)
        before = self._facts["streams"] if target else {}
        lost = [stream for stream, tally in before.items() if account.tallies[stream].written < tally["written"]]
        if lost or self._rendered < frames:
            raise KlAnonError(f"not all of {min(lost, default=name)} could be written again; nothing was changed")
        ledger.set_facts(settings=self._facts["settings"], files_written=[])

    def _redact(self, frame: Frame) -> Redacted:
        redacted, entry = redraw(frame, self._ledger, self._facts, self._settings)
        if not entry:
            return redacted
        flags, still = self._new_flags(redacted, entry), entry.still
        peaked = self._new_events.update(Verdict(frame.id, flags))
        if still and flags:
            still = by_verdict(Path(*Path(still).parts[1:]), needs_review=True)
        elif any(event.frames == [frame.id.index] for event in peaked):
            still = by_verdict(still_name(self._facts["name"], frame.id), needs_review=True)
        if still:
            inside(self._stage, still)
            write_still(self._stage, still, redacted)
        area = masked_share(entry.findings.size, redacted.masks, redacted.outlines)
        verdict = replace(entry.verdict, flags=entry.verdict.flags + flags, masked_area=area)
        self._ledger.complete(redacted.masks, verdict, still)
        self._rendered += 1
        self._writing.update()
        return redacted

    def _new_flags(self, redacted: Redacted, entry: Entry) -> tuple[Flag, ...]:
        """They have a reason of their own and no track, so that none joins an event that has been decided."""
        flags = self._auditor.judge(redacted, entry.findings).flags if self._auditor else ()
        boxes, known = (np.reshape([flag.box for flag in some], (-1, 4)) for some in (flags, entry.verdict.flags))
        was_masked = geometry.intersections(boxes, entry.masks).any(axis=1)
        is_new = was_masked & ~(geometry.iou(boxes, known) > _SAME_FLAG_IOU).any(axis=1)
        return tuple(
            Flag(FlagReason.MASK_SHRUNK.value, flag.box, flag.risk)
            for flag, new in zip(flags, is_new, strict=True)
            if new and flag.reason != FlagReason.MASKED_AREA_JUMP
        )
