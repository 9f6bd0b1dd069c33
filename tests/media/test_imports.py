"""Importing changes no other library, and a photo loads only what it needs."""

import subprocess
import sys
import warnings
from io import BytesIO

import pytest
from PIL import Image

from kl_anon_core.media.image_files import decode_image
from kl_anon_core.media.recording import WithheldError
from tests.media.scenes import image_bytes

COMPARE = """
import importlib, logging, os, pathlib, warnings
import av, cv2, numpy, yaml, pillow_heif, apsw, jinja2, pydantic, natsort, tqdm, filelock, lap
import rosbags.rosbag2, rosbags.typesys
from PIL import Image, ImageFile

def state():
    return {
        "Pillow": (Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, Image.open, [*Image.OPEN], [*Image.SAVE]),
        "warnings": [*warnings.filters],
        "logging": [(one.level, [*one.handlers]) for one in map(logging.getLogger, ("", "PIL", "libav"))],
        "PyAV": av.logging.get_level(),
        "OpenCV": (cv2.getNumThreads(), cv2.useOptimized(), cv2.utils.logging.getLogLevel()),
        "NumPy": (numpy.geterr(), numpy.get_printoptions()),
        "YAML": repr((yaml.SafeLoader.yaml_implicit_resolvers, yaml.SafeLoader.yaml_constructors)),
        "environment": {name: value for name, value in os.environ.items() if not is_telemetry(name)},
    }

def is_telemetry(name):
    return "TELEMETRY" in name or name in ("YOLO_AUTOINSTALL", "RAY_USAGE_STATS_ENABLED")

class WithoutExtras:
    def find_spec(self, name, *_):
        if name in EXTRAS:
            raise ModuleNotFoundError(name=name)

import sys
EXTRAS = {"torch", "torchvision", "transformers", "ultralytics", "ray", "timm", "nncf"}
sys.meta_path.insert(0, WithoutExtras())
Image.init()
before = state()
root = pathlib.Path(importlib.import_module("kl_anon_core").__file__).parent
for file in sorted(set(root.rglob("*.py")) - {root / "__main__.py"}):
    name = ".".join(file.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")
    try:
        importlib.import_module(name)
    except Exception as error:
        assert (error.__cause__ or error).name in EXTRAS, error
    changed = [key for key, value in state().items() if value != before[key]]
    assert not changed, (name, changed)
print("kl_anon_core.media.videos.writing" in sys.modules)
"""


def printed(program, *arguments):
    return subprocess.check_output([sys.executable, "-c", program, *arguments], text=True).strip()


def test_no_module_changes_another_librarys_state():
    assert printed(COMPARE) == "True"


@pytest.mark.parametrize(("format", "unneeded"), [("JPEG", "PIL.TiffImagePlugin"), ("PNG", "av")])
def test_a_photo_loads_no_library_of_another_format(tmp_path, format, unneeded):
    (tmp_path / "photo").write_bytes(image_bytes(format))
    program = """
import pathlib, sys
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from kl_anon_core.settings import Settings
[frame] = open_recording(pathlib.Path(sys.argv[1]), Settings(device="cpu")).frames(Account())
frame.picture.encode(True)
print({sys.argv[2], "pillow_heif", "natsort", "zstandard", "mcap", "apsw"} & sys.modules.keys())
"""
    assert printed(program, tmp_path / "photo", unneeded) == "set()"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP", "AVIF"])
def test_an_image_above_pillows_limit_opens_and_the_limit_stays(monkeypatch, format):
    data = image_bytes(format)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    with warnings.catch_warnings(action="error"):
        assert decode_image(data).rgb().shape == (128, 192, 3)
    with pytest.raises(WithheldError):
        decode_image(data[:70])
    assert Image.MAX_IMAGE_PIXELS == 100


def test_a_panorama_of_180_megapixels_opens():
    file = BytesIO()
    Image.new("L", (60_000, 3_000)).save(file, "JPEG")
    assert decode_image(file.getvalue()).size == (60_000, 3_000)
