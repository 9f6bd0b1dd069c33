"""Measures how much of what a run on every frame hides is still hidden with key frames.

python -m benchmarks.skipping CLIPS

CLIPS is a folder of videos. A CVAT file beside one (as in JAAD) gives its pedestrians. For scale, the run on every
frame is also compared with itself on a copy that has been through JPEG at quality 95, which looks the same.

The last lines are for visitors: the clips' own surest heads and plates, pasted in so that they enter from an edge, come
out from behind a wall, pass a gap, or show for one to three frames. Their true boxes are known.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np

from benchmarks.persistence import copied, cover, drawn, frames_of, pedestrian_test
from kl_anon_core import Pipeline, geometry, load_settings
from kl_anon_core.detections import Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, Rgb, RgbPicture
from kl_anon_core.training import evaluation

MIN_COVER = {Label[name.upper()]: share for name, share in evaluation.MIN_COVER.items()}
MIN_HEIGHT = {Label[name.upper()]: pixels for name, pixels in evaluation.MIN_HEIGHT.items()}
SCORES = (0, 0.35, 0.5, 0.7)
WAYS = ("edge", "wall", "gap", "flash")
VISIT_FRAMES = 13  # from one visitor to the next; no multiple of the key frames' period
Visit = tuple[str, Label, np.ndarray]


def found_by(pipeline: Pipeline, frames: list[Frame]) -> list[Findings]:
    def give_up(frame: FrameId, error: Exception) -> None:
        raise error

    return list(pipeline.find(frames, give_up))


def through_jpeg(frame: Frame) -> Frame:
    data = cv2.imencode(".jpg", frame.picture.rgb(), [cv2.IMWRITE_JPEG_QUALITY, 95])[1]
    return Frame(frame.id, RgbPicture(cv2.imdecode(data, cv2.IMREAD_COLOR)))


def agreement(reference: list[Findings], other: list[Findings], pipeline: Pipeline) -> Counter:
    """Of the heads and plates that the reference saw, at a size that could identify someone."""
    count: Counter = Counter()
    for seen, findings in zip(reference, other, strict=True):
        theirs, ours, found = drawn(seen, pipeline.settings), drawn(findings, pipeline.settings), seen.detections
        count.update(frames=1, keys=not findings.skipped, pixels=theirs.sum(), shared=(theirs & ours).sum())
        count.update(area=ours.sum())
        parts = found[found.accepted(*MIN_COVER) & np.isin(found.origins, (Origin.PART_FINDER, Origin.SECOND_LOOK))]
        for box, score, label in zip(geometry.clip(parts.boxes, seen.size), parts.scores, parts.labels, strict=True):
            if geometry.sizes(box)[1] >= MIN_HEIGHT[label]:
                is_hidden = cover(ours, box) >= MIN_COVER[label]
                count.update((least, is_hidden) for least in SCORES if score >= least)
    return count


def cutouts(frames: list[Frame], findings: list[Findings]) -> Iterator[tuple[Rgb, Label]]:
    for frame, seen in zip(frames[::10], findings[::10], strict=True):
        found = seen.detections
        sure = found[(found.origins == Origin.PART_FINDER) & (found.scores > 0.9)]
        for box, label in zip(sure.boxes, sure.labels, strict=True):
            left, top, right, bottom = geometry.round_outwards(geometry.clip(geometry.grow(box, 0.25), seen.size))
            if bottom - top >= 30:
                yield frame.picture.rgb()[top:bottom, left:right].copy(), Label(label)


def paste_visitors(frames: list[Frame], patches: list[tuple[Rgb, Label]], seed: int) -> dict[int, list[Visit]]:
    """Gives each frame's visitors that are wholly in view."""
    random, visits = np.random.default_rng(seed), defaultdict(list)
    width, height = frames[0].picture.size
    for start, way in zip(range(3, len(frames), VISIT_FRAMES), cycle(WAYS)):
        patch, label = patches[random.integers(len(patches))]
        patch = cv2.resize(patch, None, fx=(zoom := random.uniform(1, 2.5)), fy=zoom)
        tall, wide = patch.shape[:2]
        speed, top = int(random.integers(8, 80)), int(random.integers(height // 4, height - tall))
        wall = 0 if way == "edge" else int(random.integers(width // 8, width // 2))
        end = min(wall + 2 * wide, width) if way == "gap" else width
        length = int(random.integers(1, 4)) if way == "flash" else VISIT_FRAMES
        for step, frame in enumerate(frames[start : start + length]):
            left = wall if way == "flash" else wall - wide + (step + 1) * speed
            first, last = max(left, wall), min(left + wide, end)
            if first < last:
                frame.picture.rgb()[top : top + tall, first:last] = patch[:, first - left : last - left]
            box = geometry.grow(np.array([left, top, left + wide, top + tall]), -1 / 6)
            if wall <= box[0] and box[2] <= end:
                visits[frame.id.index].append((way, label, box))
    return visits


def visitor_test(frames: list[Frame], visits: dict[int, list[Visit]], every: Pipeline, keyed: Pipeline) -> Counter:
    count: Counter = Counter()
    for both in zip(found_by(every, frames), found_by(keyed, frames), strict=True):
        for way, label, box in visits[both[0].id.index]:
            count[way, *(cover(drawn(one, every.settings), box) >= MIN_COVER[label] for one in both)] += 1
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clips", type=Path)
    every = Pipeline(load_settings(profile="fast", key_interval=0))
    keyed = Pipeline(load_settings(profile="fast"))
    totals, visitors = defaultdict(Counter), Counter()
    for seed, clip in enumerate(sorted(parser.parse_args().clips.rglob("*.mp4"))):
        frames = [copied(frame) for frame in frames_of(clip, every.settings)]
        reference = found_by(every, frames)
        runs = {"every frame": reference, "key frames": found_by(keyed, frames)}
        runs["every frame, after JPEG"] = found_by(every, [*map(through_jpeg, frames)])
        for name, findings in runs.items():
            totals[name].update(agreement(reference, findings, every))
            if clip.with_suffix(".xml").exists():
                totals[name].update(pedestrian_test(clip.with_suffix(".xml"), findings, every.settings))
        if patches := list(cutouts(frames, reference)):
            visitors.update(visitor_test(frames, paste_visitors(frames, patches, seed), every, keyed))
    for name, total in totals.items():
        print(f"{name}: {total['keys']} of {total['frames']} frames looked at")
        for least in SCORES:
            hidden, count = total[least, True], total[least, True] + total[least, False]
            print(f"  scored {least} or more: {hidden} of {count} hidden ({hidden / max(count, 1):.2%})")
        print(
            f"  {total['shared'] / total['pixels']:.1%} of its pixels, at {total['area'] / total['pixels']:.2f} times"
        )
        print("  {hidden} of {heads} pedestrians' head places".format_map(total))
    for way in WAYS:
        both, lost, gained, neither = (visitors[way, a, b] for a, b in [(1, 1), (1, 0), (0, 1), (0, 0)])
        print(f"{way}: both hide {both}, only every frame {lost}, only key frames {gained}, neither {neither}")


if __name__ == "__main__":
    main()
