"""Measures how much of what is labelled a pipeline's masks cover."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId, Outline, Rgb, RgbPicture
from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.recording import WithheldError
from kl_anon_core.pipeline import Pipeline, failure
from kl_anon_core.prefetch import prefetched
from kl_anon_core.progress import progress_bar
from kl_anon_core.report.bounds import interval
from kl_anon_core.stages.masks import painted, shapes_of
from kl_anon_core.training.label_files import LabelledSet
from kl_anon_core.training.label_formats import Box

MIN_HEIGHT = {"head": 16, "plate": 10}  # pixels; anything smaller identifies nobody, and is not scored
MIN_COVER = {"head": 0.8, "plate": 0.9}
SIZE_BANDS = {"10-15": 16, "16-31": 32, "32-63": 64, "64+": np.inf}  # heights in pixels, and where each band ends


@dataclass(frozen=True)
class Target:
    """A labelled object that is scored."""

    group: str  # head, which takes in faces, or plate
    box: tuple[int, int, int, int]
    cover: float

    @property
    def is_hidden(self) -> bool:
        return self.cover >= MIN_COVER[self.group]

    @property
    def band(self) -> str:
        return next(name for name, end in SIZE_BANDS.items() if self.box[3] - self.box[1] < end)


@dataclass(frozen=True)
class Judged:
    """One image's result."""

    set: str
    image: Path
    masks: NDArray[np.int32] = field(repr=False)
    outlines: list[Outline | None] = field(repr=False)
    area: float  # the masked share
    targets: list[Target]

    @property
    def misses(self) -> list[Target]:
        return [target for target in self.targets if not target.is_hidden]


def evaluate(sets: Sequence[LabelledSet], pipeline: Pipeline, progress: bool = False) -> list[Judged]:
    judged = []
    total = sum(len(one.images) for one in sets)
    with progress_bar(pipeline.settings.profile, total, progress) as bar:
        for one in sets:
            paths = list(one.images)
            with closing(prefetched(_frames(one))) as frames:
                for findings in pipeline.find(frames, _give_up):
                    path, (masks, outlines) = paths[findings.id.index], shapes_of(findings, pipeline.settings)
                    area, targets = judge(one.images[path], painted(findings.size, masks, outlines))
                    judged.append(Judged(str(one.folder), path, masks, outlines, area, targets))
                    bar.update()
    return judged


def group_of(box: Box) -> str | None:
    """head or plate, or None if the box is not scored."""
    group = "plate" if box.kind == "plate" else "head"
    return None if box.ignored or round(box.edges[3] - box.edges[1]) < MIN_HEIGHT[group] else group


def judge(boxes: Iterable[Box], masked: NDArray[np.bool_]) -> tuple[float, list[Target]]:
    """The masked share of an image, and of the part of each box that lies in it."""
    targets = []
    for box in boxes:
        left, top = round(box.edges[0]), round(box.edges[1])
        right, bottom = left + round(box.edges[2] - box.edges[0]), top + round(box.edges[3] - box.edges[1])
        inside = masked[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]
        if (group := group_of(box)) and inside.size:
            targets.append(Target(group, (left, top, right, bottom), np.count_nonzero(inside) / inside.size))
    return np.count_nonzero(masked) / masked.size, targets


def summarise(judged: Sequence[Judged]) -> dict[str, Any]:
    by_set = defaultdict(list)
    for one in judged:
        by_set[one.set].append(one)
    misses = [
        {"image": str(one.image), "class": miss.group, "box": miss.box, "cover": round(miss.cover, 3)}
        for one in judged
        for miss in one.misses
    ]
    return _figures(judged) | {"sets": {name: _figures(own) for name, own in by_set.items()}, "misses": misses}


def read_rgb(path: Path) -> Rgb:
    try:
        return decode_image(path.read_bytes()).rgb()
    except WithheldError as error:
        raise KlAnonError(f"{path}: {error}") from error


def _figures(judged: Sequence[Judged]) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for group in MIN_HEIGHT:
        targets = [target for one in judged for target in one.targets if target.group == group]
        every, hidden = Counter(one.band for one in targets), Counter(one.band for one in targets if one.is_hidden)
        bands = {band: _share(hidden[band], every[band]) for band in SIZE_BANDS if every[band]}
        figures[f"{group}s"] = _share(hidden.total(), every.total()) | {"by_height": bands}
    figures["clean_frames"] = _share(sum(not one.misses for one in judged), len(judged))
    return figures | {
        "intervals": {name: interval(one["count"], one["of"]) if one["of"] else None for name, one in figures.items()},
        "masked_area": round(float(np.mean([one.area for one in judged])), 5),
    }


def _share(count: int, of: int) -> dict[str, Any]:
    return {"count": count, "of": of, "share": round(count / of, 4) if of else None}


def _frames(labelled: LabelledSet) -> Iterator[Frame]:
    for index, path in enumerate(labelled.images):
        yield Frame(FrameId(str(path.parent), index, name=path.name), RgbPicture(read_rgb(path)))


def _give_up(frame: FrameId, error: Exception) -> NoReturn:
    raise KlAnonError(f"{frame.name}: {failure(error)}") from error
