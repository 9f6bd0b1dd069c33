"""What a report says about the lines of text that cameras have burnt in."""

from typing import Any

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detections import Origin
from kl_anon_core.store.ledger import Ledger
from kl_anon_core.store.overview import Overview


def overlays_in(ledger: Ledger, overview: Overview) -> list[dict[str, Any]]:
    """Each line's camera and box, and in how many of the camera's frames it is hidden."""
    lines: dict[tuple[str, int], dict[str, Any]] = {}
    for findings in ledger.findings_with(Origin.OVERLAY):
        found, stream = findings.detections, findings.id.stream
        for row in np.flatnonzero(found.origins == Origin.OVERLAY):
            if (key := (stream, int(found.tracks[row]))) not in lines:
                box, frames = geometry.round_outwards(found.boxes[row]).tolist(), len(overview.cameras[stream].numbers)
                lines[key] = {"stream": stream, "box": box, "frames": frames, "hidden_frames": 0}
            lines[key]["hidden_frames"] += not found.rejected[row]
    return [*lines.values()]
