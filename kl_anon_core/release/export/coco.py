"""One COCO file for the whole output. Videos, frames and tracks have the keys of TAO and CocoVID."""

import json
import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from kl_anon_core.release.export.boxes import CLASSES, NOTICE, ExportedBox, Sequences
from kl_anon_core.version import __version__


def write(sequences: Sequences, folder: Path) -> None:
    """The two long lists grow side by side in two files, and so take no memory."""
    image_ids, box_ids, videos, last_track = count(1), count(1), list[dict[str, object]](), 0
    with (folder / "instances.json").open("w") as file, TemporaryFile("w+", dir=folder) as annotations:
        file.write('{"images": [')
        for video_id, sequence in enumerate(sequences, 1):
            videos.append({"id": video_id, "name": sequence.recording, "stream": sequence.stream})
            tracks_before = last_track
            for frame, image_id in zip(sequence.frames, image_ids, strict=False):
                image = {"id": image_id, "file_name": frame.name, "width": frame.size[0], "height": frame.size[1]}
                image |= {"video_id": video_id, "frame_id": frame.position, "stamp_ns": frame.stamp_ns}
                file.write(_item(image, image_id))
                for box, box_id in zip(frame.boxes, box_ids, strict=False):
                    last_track = max(last_track, track := tracks_before + box.track)
                    annotations.write(_item({"id": box_id, "image_id": image_id} | _annotation(box, track), box_id))
        file.write('\n], "annotations": [')
        annotations.seek(0)
        shutil.copyfileobj(annotations, file)
        rest = {
            "info": {"description": NOTICE, "contributor": f"kl-anon {__version__}"},
            "licenses": [],
            "categories": [{"id": number, "name": name, "supercategory": ""} for number, name in enumerate(CLASSES, 1)],
            "videos": videos,
        }
        file.write("\n], " + json.dumps(rest).removeprefix("{"))


def _item(values: dict[str, object], number: int) -> str:
    return ("\n" if number == 1 else ",\n") + json.dumps(values)


def _annotation(box: ExportedBox, track: int) -> dict[str, object]:
    return {
        "category_id": box.class_id,
        "bbox": box.xywh,
        "area": round(box.xywh[2] * box.xywh[3], 2),
        "segmentation": [],
        "iscrowd": 0,
        "score": box.score,
        "track_id": track,
        "attributes": {"track_id": track, "masked": box.is_masked, "origin": box.origin},
    }
