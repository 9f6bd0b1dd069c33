"""Measures on labelled photos what hidden shares do not tell: the audit, legibility, and what is left of the scene.

    pip install onnxruntime rapidocr
    python benchmarks/photos.py SETS --street dashcam_faces_plates --read MALAYSIAN_PHOTOS

It needs the grounded extra: DETR stands for a user's detector. Plates are read with rapidocr.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

import cv2
import numpy as np

from kl_anon_core import Pipeline, geometry, load_settings
from kl_anon_core.detect.context import load_context_detector
from kl_anon_core.detections import HIDDEN, Findings, Label, Verdict
from kl_anon_core.frames import Frame, FrameId, Rgb, RgbPicture
from kl_anon_core.stages.masks import painted
from kl_anon_core.stages.pairing import pair
from kl_anon_core.training.evaluation import judge, read_rgb
from kl_anon_core.training.label_files import read_sets

PLATE_LIKE = re.compile(r"[A-Z]{1,4}\d{2,4}[A-Z]?")  # Malaysia's pattern


class Reader:
    def __init__(self) -> None:
        from rapidocr import RapidOCR

        self._ocr = RapidOCR(params={"Global.log_level": "error", "Det.limit_type": "max"})

    def lines(self, image: Rgb) -> list[str]:
        return [re.sub(r"[^A-Z0-9]", "", text.upper()) for text in self._ocr(image[..., ::-1].copy()).txts or ()]

    def reads(self, image: Rgb, box: list[float], text: str) -> bool:
        """Whether four characters in a row, or all of a shorter plate, can be read round its box."""
        x, y, width, height = box
        left, top, right, bottom = geometry.round_outwards(
            geometry.grow(np.array([x, y, x + width, y + height]), 0.5)
        ).clip(0)
        crop = image[top:bottom, left:right]
        read = "".join(self.lines(cv2.resize(crop, None, fx=320 / crop.shape[1], fy=320 / crop.shape[1])))
        return SequenceMatcher(None, read, text).find_longest_match().size >= min(4, len(text))


def find(pipeline: Pipeline, image: Rgb) -> Findings:
    def fail(_: Frame, error: Exception) -> None:
        raise error

    return next(pipeline.find([Frame(FrameId("", 0), RgbPicture(image))], fail))


def hide(pipeline: Pipeline, image: Rgb, findings: Findings) -> tuple[Rgb, np.ndarray, Verdict]:
    redacted, verdict = pipeline.hide(Frame(findings.id, RgbPicture(image.copy())), findings)
    return redacted.picture.rgb(), painted(findings.size, redacted.masks, list(redacted.outlines)), verdict


def without(findings: Findings, box: tuple[int, ...]) -> Findings:
    """As if detection had never seen the object: weak candidates on it go too."""
    found = findings.detections
    on_it = np.isin(found.labels, HIDDEN) & (geometry.share_inside(np.array([box]), found.boxes)[0] > 0.15)
    return replace(findings, detections=found[~on_it])


def tally(count: Counter, kind: str, verdict: Verdict) -> None:
    count[kind, "frames"] += 1
    count[kind, "flagged"] += bool(verdict.flags)
    count[kind, "flagged by the paper's rules"] += bool(verdict.paper_vehicle_findings + verdict.paper_person_findings)


def known_texts(folder: Path) -> dict[str, list[dict]]:
    content = json.loads((folder / "labels.json").read_bytes())
    plates = [box for box in content["annotations"] if box.get("text")]
    return {
        image["file_name"]: [box for box in plates if box["image_id"] == image["id"]] for image in content["images"]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "sets", type=Path, help="sets with a COCO labels.json; a plate's `text` is used where it has one"
    )
    parser.add_argument("--street", required=True, help="the set of street scenes")
    parser.add_argument("--read", type=Path, help="unlabelled photos in which Malaysian plates are searched by OCR")
    options = parser.parse_args()
    pipeline, reader = Pipeline(load_settings(profile="fast")), Reader()
    context = load_context_detector("facebook/detr-resnet-50", pipeline.settings.device)
    random = np.random.default_rng(0)
    count: Counter = Counter()
    for labelled in read_sets(options.sets):
        texts, is_street = known_texts(labelled.folder), labelled.folder.name == options.street
        for path, boxes in labelled.images.items():
            image = read_rgb(path)
            findings = find(pipeline, image)
            safe, masked, verdict = hide(pipeline, image, findings)
            targets = judge(boxes, masked)[1]
            kind = "clean" if all(target.is_hidden for target in targets) else "leaky"
            for name in (kind, f"{kind} street") if is_street else (kind,):
                tally(count, name, verdict)
            if targets:
                lost = without(findings, targets[random.integers(len(targets))].box)
                tally(count, "one mask deleted", hide(pipeline, image, lost)[2])
            for plate in texts[path.name]:
                count["plates with known text", "all"] += 1
                for when, pixels in ("read before", image), ("read after", safe):
                    count["plates with known text", when] += reader.reads(pixels, plate["bbox"], plate["text"])
            finds = context.detect([image, safe]) if is_street else []
            for label in (Label.VEHICLE, Label.PERSON) if is_street else ():
                before, after = (one[one.labels == label] for one in finds)
                for least in 0.5, 0.9:
                    wanted, kept = before.boxes[before.scores >= least], after.boxes[after.scores >= 0.5]
                    name = f"{label.name.lower()} scored {least} or more"
                    count[name, "before"] += len(wanted)
                    count[name, "after"] += len(pair(1 - geometry.iou(wanted, kept), 0.5))
    for path in sorted(options.read.glob("*.jpg")) if options.read else ():
        image = read_rgb(path)
        count["unlabelled photos", "all"] += 1
        for when, pixels in ("before", image), ("after", hide(pipeline, image, find(pipeline, image))[0]):
            read = [line for line in reader.lines(pixels) if PLATE_LIKE.fullmatch(line)]
            count["unlabelled photos", f"with a plate-like line {when}"] += bool(read)
            if read and when == "after":
                print(f"look at {path.name}")
    for kind in sorted({kind for kind, _ in count}):
        print(f"{kind}:", ", ".join(f"{value} {what}" for (own, what), value in count.items() if own == kind))


if __name__ == "__main__":
    main()
