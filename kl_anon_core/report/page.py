"""Renders report.html: the JSON report for people, in one file that runs no script and loads nothing."""

import base64
import hashlib
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from more_itertools import unique_everseen

from kl_anon_core import geometry
from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import FrameId, Rgb
from kl_anon_core.media.recording import Action, WithheldError
from kl_anon_core.report import wording
from kl_anon_core.report.summary import Report
from kl_anon_core.report.templates import template_environment
from kl_anon_core.store.layout import read_still
from kl_anon_core.store.ledger import is_photos
from kl_anon_core.store.omissions import Omissions

ASSETS = files(__package__) / "assets"
# The page lists this many of each. The JSON report has them all.
MOST = {"pictures": 48, "events": 300, "cameras": 24, "rows": 200, "files": 20}
_CROP = (400, 300)  # pixels of an event's picture
_SURROUNDINGS = 1.35  # the picture spans at least this many times the event's box
_MIN_SCALE = 0.4  # frame pixels for each of the picture's; less enlarges a small event into a blur
_JPEG_QUALITY = 78  # higher makes the page larger
_MARK, _MARK_WIDTH, _MARK_GAP = (40, 190, 255), 2, 3  # the outline: BGR, pixels, and pixels outside the box


def render_page(report: Report, folder: Path) -> str:
    """`folder` is the output folder, whose stills the pictures are cut from."""
    recordings = report["recordings"]
    events = [event for recording in recordings for event in _events(recording)]
    events.sort(key=lambda event: (bool(event["decision"]), -event["risk"]))
    for event in events[: MOST["pictures"]]:
        event["picture"] = _crop(folder, event)
    style = "".join((ASSETS / name).read_text(encoding="utf-8") for name in ("base.css", "report.css"))
    environment = template_environment()
    environment.filters |= {"reason": wording.reason, "level": wording.level, "clock": wording.clock}
    environment.filters |= {"counted": wording.counted, "number": "{:,}".format, "deed": wording.deed}
    environment.filters |= {"percent": wording.percent, "bound": wording.bound, "overlay": wording.overlay}
    return environment.get_template("report.html").render(
        {"verdict_counts": {}} | asdict(Omissions()) | report,  # an earlier release's report lacks them
        most=MOST,
        events=events,
        noun="photo" if recordings and all(map(is_photos, recordings)) else "frame",
        photo_streams={one["name"] for _, one in _gather(recordings, "plan") if one["type"] == "stills"},
        by_events=sorted(recordings, key=lambda recording: -recording["counts"].get("events", 0)),
        cameras=_gather(recordings, "cameras"),
        streams=[stream for recording in recordings for stream in _streams(recording)],
        notes=_gather(recordings, "notes"),
        identifiers=_gather(recordings, "identifiers_left"),
        overlays=_gather(recordings, "overlays"),
        trail=_gather(recordings, "review"),
        files=[file for recording in recordings for file in recording.get("files_written", ())],
        models=[*unique_everseen((model for _, model in _gather(recordings, "models")), repr)],
        setups=[*unique_everseen((recording["settings"] for recording in recordings), repr)],
        style=style,
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
    )


def _gather(recordings: list[Report], part: str) -> list[tuple[str, Any]]:
    return [(recording["name"], item) for recording in recordings for item in recording.get(part, ())]


def _events(recording: Report) -> list[Report]:
    starts = {camera["stream"]: camera["first_stamp_ns"] for camera in recording["cameras"]}
    shared = {"recording": recording["name"], "settings": recording["settings"]}
    return [event | shared | {"start_ns": starts.get(event["stream"])} for event in recording["events"]]


def _streams(recording: Report) -> list[Report]:
    """Each topic, stream or file with its treatment and its counts; those that need a look come first."""
    rows = {one["name"]: one for one in recording["plan"]}
    for name, tally in recording["streams"].items():
        rows[name] = rows.get(name, {"name": name}) | tally
    ordered = sorted(rows.values(), key=lambda row: row.get("action") == Action.COPY and not row.get("left_out"))
    return [row | {"recording": recording["name"]} for row in ordered]


def _crop(folder: Path, event: Report) -> str | None:
    """The event and its surroundings in its anonymised still, as a JPEG in Base64."""
    if not event["still"]:
        return None
    frame = FrameId(event["stream"], event["frame"], event["stamp_ns"])
    try:
        rgb = read_still(folder, event["still"], frame, event["settings"]).picture.rgb()
    except (OSError, WithheldError, KlAnonError):  # someone has moved it, which the rest of the report survives
        return None
    return outlined_crop(rgb, np.array(event["box"]), _CROP, _SURROUNDINGS, _MARK_WIDTH)


def outlined_crop(rgb: Rgb, box: np.ndarray, most: tuple[int, int], surroundings: float, line_width: int) -> str:
    """A box and what is round it in at `most` these pixels, as a JPEG in Base64."""
    size = np.array(rgb.shape[1::-1])
    scale = max(surroundings * (geometry.sizes(box) / most).max(), _MIN_SCALE)
    extent = np.minimum(np.multiply(most, scale), size)
    corner = (geometry.centres(box) - extent / 2).clip(0, size - extent)
    left, top, right, bottom = geometry.round_outwards(np.concatenate([corner, corner + extent]))
    zoom = (most / extent).min()
    shape = np.rint(extent * zoom).clip(1).astype(int).tolist()
    crop = cv2.resize(rgb[top:bottom, left:right], shape, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC)
    crop = cv2.cvtColor(crop, cv2.COLOR_RGB2BGR)
    corners = np.rint((box.reshape(2, 2) - (left, top)) * zoom + [[-_MARK_GAP], [_MARK_GAP]]).astype(int).tolist()
    cv2.rectangle(crop, *corners, _MARK, line_width)
    _, jpeg = cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
    return base64.b64encode(jpeg).decode()
