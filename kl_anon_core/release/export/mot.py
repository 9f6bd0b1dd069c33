"""A MOTChallenge sequence for each camera, with the list of classes that CVAT adds to that format."""

import csv
from configparser import ConfigParser
from pathlib import Path

from kl_anon_core.release.export.boxes import CLASSES, CameraSequence, Sequences


def write(sequences: Sequences, folder: Path) -> None:
    for sequence in sequences:
        (folder / sequence.name / "gt").mkdir(parents=True)
        _write_sequence(sequence, folder / sequence.name)


def _write_sequence(sequence: CameraSequence, folder: Path) -> None:
    first_ns = None
    with (folder / "gt/gt.txt").open("w") as file:
        rows = csv.writer(file, lineterminator="\n")
        for frame in sequence.frames:
            first_ns = frame.stamp_ns if first_ns is None else first_ns
            # Readers take the seventh column for whether a box counts, so it cannot be the score.
            rows.writerows([frame.position + 1, box.track, *box.xywh, 1, box.class_id, 1] for box in frame.boxes)
    (folder / "gt/labels.txt").write_text("".join(f"{name}\n" for name in CLASSES))
    elapsed_ns = (frame.stamp_ns or 0) - (first_ns or 0)
    info = ConfigParser(interpolation=None)
    info.optionxform = str  # type: ignore[assignment, method-assign]  # which keeps the keys' case
    info["Sequence"] = {
        "name": folder.name,
        "imDir": "img1",
        "frameRate": str(max(round(frame.position * 1e9 / elapsed_ns), 1) if elapsed_ns > 0 else 1),
        "seqLength": str(frame.position + 1),
        "imWidth": str(frame.size[0]),
        "imHeight": str(frame.size[1]),
        "imExt": ".jpg",
    }
    with (folder / "seqinfo.ini").open("w", encoding="utf-8") as file:
        info.write(file, space_around_delimiters=False)
