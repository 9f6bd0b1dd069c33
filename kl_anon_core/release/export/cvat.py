"""A CVAT 1.1 file for each camera: tracks for a bag or video, and images for photos."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryFile
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, tostring

from more_itertools import peekable

from kl_anon_core.detections import Origin
from kl_anon_core.release.export.boxes import CLASSES, NOTICE, ExportedBox, LabelledFrame, Sequences

_ATTRIBUTES = {  # each one's input type and values
    "score": ("number", ["0", "1", "0.0001"]),
    "masked": ("checkbox", ["false"]),
    "origin": ("select", [origin.name.lower() for origin in Origin]),
}
_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(sequences: Sequences, folder: Path) -> None:
    for sequence in sequences:
        (folder / sequence.name).mkdir(parents=True)
        frames = peekable(sequence.frames)
        first: LabelledFrame = frames.peek()
        with (
            (folder / sequence.name / "annotations.xml").open("w", encoding="utf-8") as file,
            TemporaryFile("w+", encoding="utf-8", dir=folder) as body,
        ):
            length = (_write_images if first.stamp_ns is None else _write_tracks)(frames, body)
            file.write('<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n<version>1.1</version>\n')
            file.write(_text(_meta(sequence.name, length, first)))
            body.seek(0)
            shutil.copyfileobj(body, file)
            file.write("</annotations>\n")


def _write_images(frames: Iterator[LabelledFrame], file: TextIO) -> int:
    for frame in frames:
        width, height = map(str, frame.size)
        image = Element("image", id=str(frame.position), name=frame.name, width=width, height=height)
        image.extend(_box(box, label=CLASSES[box.label], source="auto") for box in frame.boxes)
        file.write(_text(image))
    return frame.position + 1


def _write_tracks(frames: Iterator[LabelledFrame], file: TextIO) -> int:
    """CVAT carries a box on until one is marked as outside. The boxes are sorted by track on the disk."""
    with closing(sqlite3.connect("")) as db:
        db.execute("CREATE TABLE boxes (track, label, position, xml, PRIMARY KEY (track, position))")
        before: list[ExportedBox] = []
        for frame in frames:
            present = {box.track for box in frame.boxes}
            for box in *frame.boxes, *(box for box in before if box.track not in present):
                element = _box(box, frame=str(frame.position), keyframe="1", outside=str(int(box.track not in present)))
                row = box.track, CLASSES[box.label], frame.position, _text(element)
                db.execute("INSERT INTO boxes VALUES (?, ?, ?, ?)", row)
            before = frame.boxes
        rows = db.execute("SELECT track, label, xml FROM boxes ORDER BY track, position")
        for (track, label), own in groupby(rows, lambda row: row[:2]):
            file.write(f'<track id="{track}" label="{label}" source="auto">\n')
            file.writelines(xml for *_, xml in own)
            file.write("</track>\n")
    return frame.position + 1


def _box(box: ExportedBox, **attributes: str) -> Element:
    corners = dict(zip(("xtl", "ytl", "xbr", "ybr"), map(str, box.corners), strict=True))
    element = Element("box", attributes | corners, occluded="0", z_order="0")
    for name, value in zip(_ATTRIBUTES, (box.score, box.is_masked, box.origin), strict=True):
        SubElement(element, "attribute", name=name).text = str(value).lower()
    return element


def _meta(name: str, length: int, first: LabelledFrame) -> Element:
    meta, mode = Element("meta"), "annotation" if first.stamp_ns is None else "interpolation"
    task = _add(meta, "task", name=name, size=length, mode=mode, start_frame=0, stop_frame=length - 1)
    labels = _add(task, "labels")
    for label in CLASSES:
        attributes = _add(_add(labels, "label", name=label), "attributes")
        for key, (kind, values) in _ATTRIBUTES.items():
            choices = {"default_value": values[0], "values": "\n".join(values)}
            _add(attributes, "attribute", name=key, mutable=True, input_type=kind, **choices)
    if first.stamp_ns is not None:
        _add(task, "original_size", width=first.size[0], height=first.size[1])
    SubElement(meta, "source").text = NOTICE
    return meta


def _add(parent: Element, tag: str, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        SubElement(element, name).text = str(value)
    return element


def _text(element: Element) -> str:
    return _NOT_IN_XML.sub("\ufffd", tostring(element, encoding="unicode")) + "\n"
