"""The whole path with real networks: the finder, the miniature Grounding DINO and an Ultralytics auditor."""

import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from kl_anon_core import Pipeline, anonymise, anonymise_frames, demo, load_settings
from kl_anon_core.detections import Label
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from tests.bags.reading import rows
from tests.core.stand_ins import covered, entries_in, write_stills
from tests.models.miniature import miniature_folder, scenes

ROOT = Path(__file__).parents[2]
# Records and stops every attempt of Python code to look up a name or to send. Its children inherit it.
WATCHER = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "socket.sendmsg"):
        with open(os.environ["ATTEMPTS"], "a") as file:
            print(event, arguments, file=file)
        raise OSError("no network in this test")

open(os.environ["ATTEMPTS"], "a").close()
sys.addaudithook(watch)
"""


@pytest.fixture(scope="module")
def fast():
    return Pipeline(load_settings(profile="fast", device="cpu"))


@pytest.fixture(scope="module")
def demo_folder(tmp_path_factory):
    """The demo has run here, with an empty cache."""
    folder = tmp_path_factory.mktemp("demo")
    (folder / "sitecustomize.py").write_text(WATCHER)
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("_OFFLINE", "CI"))}
    environment |= {"PYTHONPATH": str(folder), "ATTEMPTS": str(folder / "attempts"), "CUDA_VISIBLE_DEVICES": ""}
    environment["XDG_CACHE_HOME"] = str(folder / "cache")
    subprocess.run([sys.executable, "-m", "kl_anon_core.demo", folder], env=environment, check=True)
    return folder


def test_nothing_leaves_the_machine(demo_folder):
    assert (demo_folder / "attempts").read_text() == ""


def test_the_demo_hides_its_face_and_plates(demo_folder):
    bag, out = demo_folder / "sample_bag", demo_folder / "anonymised"
    written = list(open_recording(out / bag.name, load_settings(device="cpu")).frames(Account()))
    assert len(written) == 12 and rows(out / bag.name, "/temperature") == rows(bag, "/temperature")
    for index, (frame, entry, raw) in enumerate(zip(written, entries_in(out), demo.sample_frames(), strict=True)):
        masked = covered(entry.masks, demo.SIZE)
        assert masked.mean() < 0.25
        for left, top, right, bottom in demo.sample_parts(index):
            part = np.s_[top:bottom, left:right]
            assert masked[part].mean() >= 0.9
            assert detail(frame.picture.rgb()[part]) < 0.2 * detail(raw[part])
    assert (demo_folder / "before_and_after.png").is_file()


def detail(rgb):
    return np.abs(cv2.Laplacian(rgb[..., 1], cv2.CV_32F)).mean()


def test_grounded_masks_all_that_fast_masks(fast):
    frames = demo.sample_frames(4)
    frames[2] = cv2.GaussianBlur(frames[2], (0, 0), 6)  # so that persistence has a gap to fill
    frames += [scenes()[0].image] * 3  # the last is a key frame
    grounded = Pipeline(load_settings(profile="grounded", device="cpu", grounding_model=miniature_folder()))
    less, more = (
        [covered(result.masks, result.pixels.shape[1::-1]) for result in anonymise_frames(frames, one, rate=10)]
        for one in (fast, grounded)
    )
    assert all(masked.any() for masked in less[:4])
    assert [np.count_nonzero(few & ~many) for few, many in zip(less, more, strict=True)] == [0] * len(frames)
    assert all(masked[50:114, 350:404].all() for masked in more[4:])  # the drawn head, which the miniature knows


def test_the_paper_profile_with_grounding_dino_and_an_ultralytics_auditor(tmp_path):
    from tests.models.random_yolo import save_yolo_that_sees_cars

    save_yolo_that_sees_cars(tmp_path / "cars.pt")
    models = {"grounding_model": miniature_folder(), "auditor_model": tmp_path / "cars.pt"}
    shown = [scenes()[0], scenes()[3]]
    source = write_stills(tmp_path / "ride", [one.image for one in shown])
    report = anonymise(source, tmp_path / "out", load_settings(profile="paper", device="cpu", **models))

    street, empty = entries_in(tmp_path / "out")
    for left, top, right, bottom in shown[0].boxes[shown[0].labels != Label.VEHICLE].astype(int):
        assert covered(street.masks, (480, 288))[top:bottom, left:right].all()
    assert len(street.masks) == 2 and not len(empty.masks)
    assert empty.verdict.paper_vehicle_findings and empty.still.startswith("review_required/")
    assert [model["role"] for model in report["recordings"][0]["models"]][-1] == "auditor"
