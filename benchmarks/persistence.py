"""Measures persistence on clips: a fifth of the confident detections are deleted, and should be masked all the same.

    python benchmarks/persistence.py ../shared/data/clips

CLIPS holds videos and folders of frames. A CVAT file beside a video (as in JAAD) gives its pedestrians.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.stage import Detect, load_auditor
from kl_anon_core.detections import Findings, Label, Origin
from kl_anon_core.frames import Frame, RgbPicture
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.settings import Settings, load_settings
from kl_anon_core.stages.containment import contain
from kl_anon_core.stages.masks import painted, shapes_of
from kl_anon_core.stages.persistence import Persistence
from kl_anon_core.stages.redaction import redact
from kl_anon_core.store.events import Events

CONFIDENT = 0.5
FOLDER_FPS = 24
OFFSETS = 5  # a clip has few frames at 2 FPS, so it is thinned from several starts


def frames_of(clip: Path, settings: Settings) -> Iterator[Frame]:
    for frame in open_recording(clip, settings).frames(Account()):
        stamp = frame.id.index * 10**9 // FOLDER_FPS if frame.id.stamp_ns is None else frame.id.stamp_ns
        yield Frame(replace(frame.id, stamp_ns=stamp), frame.picture)


def persisted(frames: list[Frame], findings: list[Findings], settings: Settings) -> list[Findings]:
    stage = Persistence(settings)
    pairs = zip(frames, findings, strict=True)
    return [done for frame, found in pairs for done in stage.update(frame.picture.rgb(), found)] + stage.reset()


def drawn(findings: Findings, settings: Settings) -> np.ndarray:
    return painted(findings.size, *shapes_of(findings, settings))


def cover(covered: np.ndarray, box: np.ndarray) -> float:
    left, top, right, bottom = geometry.round_outwards(box).clip(0)
    return float(covered[top:bottom, left:right].mean())


def deletion_test(frames: list[Frame], findings: list[Findings], settings: Settings, seed: int) -> Counter:
    """Vehicles and people are deleted too, so a part may lose its guide as well."""
    random = np.random.default_rng(seed)
    deleted = [
        (found.detections.scores >= CONFIDENT) & (random.random(len(found.detections)) < 0.2) for found in findings
    ]
    kept = [replace(found, detections=found.detections[~rows]) for found, rows in zip(findings, deleted, strict=True)]
    count: Counter = Counter()
    for whole, rows, before, after in zip(findings, deleted, kept, persisted(frames, kept, settings), strict=True):
        found, covered = whole.detections, drawn(after, settings)
        lost = found.boxes[rows & found.accepted(Label.PLATE, Label.HEAD) & (found.origins != Origin.LIKELY_PLACE)]
        count.update(deleted=len(lost), covered=sum(cover(covered, box) >= 0.9 for box in lost))
        count.update(before=np.count_nonzero(drawn(before, settings)), after=np.count_nonzero(covered))
    return count


def pedestrian_test(tracks: Path, findings: list[Findings], settings: Settings) -> Counter:
    """The head is the middle half of the top eighth of an unoccluded pedestrian at least 100 px tall."""
    heads = defaultdict(list)
    for number, track in enumerate(ElementTree.parse(tracks).iterfind("track")):
        for box in track.iterfind("box") if track.get("label") != "people" else ():
            left, top, right, bottom = (float(box.attrib[edge]) for edge in ("xtl", "ytl", "xbr", "ybr"))
            if (
                bottom - top >= 100
                and box.get("outside") == "0"
                and box.findtext("attribute[@name='occlusion']") == "none"
            ):
                inset = (right - left) / 4
                heads[int(box.attrib["frame"])].append(
                    (number, [left + inset, top, right - inset, top + (bottom - top) / 8])
                )
    results = defaultdict(list)
    for found in findings:
        covered = drawn(found, settings)
        for number, head in heads[found.id.index]:
            results[number].append(cover(covered, np.array(head)) >= 0.8)
    sightings = [hidden for seen in results.values() for hidden in seen]
    return Counter(
        people=len(results), always=sum(map(all, results.values())), heads=len(sightings), hidden=sum(sightings)
    )


def audit_test(frames: list[Frame], findings: list[Findings], settings: Settings) -> Counter:
    auditor, events = load_auditor(settings), Events()
    count = Counter(
        minutes=(findings[-1].id.stamp_ns - findings[0].id.stamp_ns) / 60e9 * len(findings) / (len(findings) - 1)
    )
    for frame, found in zip(frames, findings, strict=True):
        verdict = auditor.judge(redact(copied(frame), found, settings), found)
        events.update(verdict)
        count.update(frames=1, flagged=int(bool(verdict.flags)))
    return count + Counter(events=len(events.all))


def copied(frame: Frame) -> Frame:
    return Frame(frame.id, RgbPicture(frame.picture.rgb().copy()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clips", type=Path)
    options = parser.parse_args()
    safe = load_settings(profile="fast")
    rules = {"safe": safe, "paper": safe.model_copy(update={"rules": "paper"})}
    totals: dict[tuple[str, str], Counter] = defaultdict(Counter)
    for clip in sorted({*options.clips.rglob("*.mp4"), *(still.parent for still in options.clips.rglob("*.jpg"))}):
        frames = [copied(frame) for frame in frames_of(clip, safe)]
        step = round(5e8 * (len(frames) - 1) / (frames[-1].id.stamp_ns - frames[0].id.stamp_ns))
        runs = [
            ("full rate", slice(None)),
            *(("2 FPS", slice(start * step // OFFSETS, None, step)) for start in range(OFFSETS)),
        ]
        for seed, (rate, rows) in enumerate(runs):
            detect = Detect(safe)  # after thinning, as the rate decides how closely a frame is seen
            findings = [contain(detect([frame])[0], safe) for frame in frames[rows]]
            for name, settings in rules.items():
                total = totals[rate, name]
                total.update(deletion_test(frames[rows], findings, settings, seed))
                if clip.with_suffix(".xml").exists():
                    result = persisted(frames[rows], findings, settings)
                    total.update(pedestrian_test(clip.with_suffix(".xml"), result, settings))
                    total.update(audit_test(frames[rows], result, settings))
    for (rate, name), total in sorted(totals.items()):
        covered, added = total["covered"] / total["deleted"], total["after"] / total["before"] - 1
        print(f"{rate}, {name} rules: {covered:.1%} of {total['deleted']} deleted boxes covered, area +{added:.0%}")
        print("  {always} of {people} pedestrians always hidden, {hidden} of {heads} heads".format_map(total))
        print("  {flagged} of {frames} frames flagged, {events} events in {minutes:.2f} minutes".format_map(total))


if __name__ == "__main__":
    main()
