"""The paper's persistence: a box seen before and after a frame is set to their mean (Eq. 15)."""

from kl_anon_core.detections import Detections, Label, Origin
from kl_anon_core.stages.pairing import distances, pair

_SAME_OBJECT = 3.0  # the paper gives no matching rule; in box sizes between t-1 and t+1
_ALREADY_FOUND = 1.0


def bridge(before: Detections, present: Detections, after: Detections) -> Detections:
    """The plates and heads that `present` lacks."""
    bridged = []
    for label in (Label.PLATE, Label.HEAD):
        first, found, last = (frame[frame.accepted(label)] for frame in (before, present, after))
        pairs = pair(distances(first.boxes, last.boxes), _SAME_OBJECT)
        first, last = first[[row for row, _ in pairs]], last[[column for _, column in pairs]]
        means = Detections.of(
            (first.boxes + last.boxes) / 2, (first.scores + last.scores) / 2, label, Origin.INTERPOLATED
        )
        seen = {row for row, _ in pair(distances(means.boxes, found.boxes), _ALREADY_FOUND)}
        bridged.append(means[[row for row in range(len(means)) if row not in seen]])
    return Detections.join(*bridged)
