"""Someone who types the manual's commands, with files of the names that it uses."""

import argparse
import json
import re
import runpy
import shlex
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch
from urllib.request import ProxyHandler, build_opener

import av
import cv2
import pytest
from rosbags import rosbag2

from kl_anon_core import demo, geometry
from kl_anon_core.cli.flags import settings_from
from tests.product.manual import ROOT, blocks, services, text_of


def write_bag(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    demo.write_sample_bag(path, 1)


def write_rig(path):
    """A bag with the topics of the example settings."""
    write_bag(path.with_name("plain"))
    with rosbag2.Reader(path.with_name("plain")) as plain, rosbag2.Writer(path, version=8) as rig:
        (camera, now, picture), (other, _, reading) = plain.messages()
        for topic, like, data in (
            ("/front/image", camera, picture),
            ("/rear/image", camera, picture),
            ("/audio", other, reading),
        ):
            rig.write(rig.add_connection(topic, like.msgtype, msgdef=like.msgdef.data, rihs01=like.digest), now, data)


def write_video(path):
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", 10, width=demo.SIZE[0], height=demo.SIZE[1])
        for image in demo.sample_frames(2):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
        video.mux(stream.encode())


def write_photos(path):
    path.mkdir()
    cv2.imwrite(str(path / "a.jpg"), demo.sample_frames(1)[0][..., ::-1])


def write_labelled(path):
    write_photos(path)
    boxes = [[*box[:2].tolist(), *geometry.sizes(box).tolist()] for box in demo.sample_parts(0)]
    labels = {
        "images": [{"id": 1, "file_name": "a.jpg"}],
        "categories": [{"id": 0, "name": "face"}, {"id": 1, "name": "plate"}],
        "annotations": [{"image_id": 1, "category_id": min(row, 1), "bbox": box} for row, box in enumerate(boxes)],
    }
    (path / "labels.json").write_text(json.dumps(labels))


FILES = {
    r"my_bag|ride|ride_\d+|RIDE/bag": write_bag,
    r"\w+\.mp4": write_video,
    "photos": write_photos,
    "my_sets": write_labelled,
    "OUT": lambda path: path.symlink_to("out"),
}


class Reader:
    """Its methods each take one command. Those named `check_` do not run it."""

    def __init__(self, page, kl_anon, shell):
        self._kl_anon, self._shell = kl_anon, shell
        if page == "docs/settings.md":
            Path("bike.yaml").write_text(*blocks(page, "yaml"))
            write_rig(Path("ride"))

    def _words(self, command):
        words = shlex.split(command)
        for word in words:
            for pattern, write in FILES.items():
                if re.fullmatch(pattern, word) and not Path(word).exists():
                    write(Path(word))
        return words

    def run(self, command):
        words = self._words(command)
        assert self._kl_anon(*words[1:]) in ((0, 3) if "--strict" in words else (0,))
        if words[1] == "run":
            report = Path(words[words.index("-o") + 1], "qc_summary_report.json")
            assert json.loads(report.read_text())["counts"]["masks"]

    def train_briefly(self, command):
        with patch("kl_anon_core.training.recipe._CALIBRATION_CROPS", 8):
            self.run(re.sub(r"--minutes \S+", "--minutes 0.01", command))

    def run_in_shell(self, command):
        self._words(command)
        subprocess.run(["bash", "-ec", command], env=self._shell, check=True)

    def unpack_models(self, command):
        subprocess.run(["bash", "-c", command], env=self._shell | {"HOME": str(Path.cwd())}, check=True)
        assert any(Path(".cache/kl-anon").glob("*/coding.json"))

    def open_review(self, command):
        with subprocess.Popen(self._words(command), env=self._shell, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().removeprefix("Review at ")
                with build_opener(ProxyHandler({})).open(address) as page:
                    assert b"<html" in page.read()
            finally:
                server.terminate()
                server.communicate()
        assert server.returncode == 0

    def make_demo(self, command):
        """In the environment that is there, as a new one takes gigabytes."""
        Path(".venv").symlink_to(sys.prefix)
        self.run_in_shell(f"{command} --file {shlex.quote(str(ROOT / 'Makefile'))} --old-file .venv/.installed")
        assert Path("demo/before_and_after.png").is_file()

    def check_name(self, command):
        assert find_spec(f"kl_anon_core.cli.commands.{command.split()[1]}")

    def check_arguments(self, command):
        words = shlex.split(command[command.index("kl-anon ") :])
        with (
            patch(f"kl_anon_core.cli.commands.{words[1]}.main", lambda arguments: settings_from(arguments) and 0),
            patch("kl_anon_core.settings.loading.has_cuda", lambda: True),
        ):
            assert self._kl_anon(*words[1:]) == 0

    def check_target(self, command):
        subprocess.run([*command.split(), "--dry-run"], cwd=ROOT, check=True, capture_output=True)

    def check_benchmark(self, command):
        parse_benchmark(command)

    def check_compose(self, command):
        variables, _, arguments = command.partition("docker compose ")
        assert all(f"${{{name}:-" in text_of("docker-compose.yml") for name in re.findall(r"(\w+)=", variables))
        assert {word for word in arguments.split()[1:] if not word.startswith("-")} <= services().keys()

    def check_ray(self, command):
        from ray.scripts.scripts import cli as ray

        _, name, *arguments = shlex.split(command)
        ray.commands[name].make_context(name, arguments)

    def check_extras(self, command):
        extras = tomllib.loads(text_of("pyproject.toml"))["project"]["optional-dependencies"]
        assert set(re.search(r"\[(.*)\]", command)[1].split(",")) <= extras.keys()

    def check_paths(self, command):
        assert all((ROOT / path).exists() for path in re.findall(r"\b(?:docker|examples)/\S+|ros2_ws", command))

    def skip(self, command):
        """Another test has it, or nothing in it is ours."""


def parse_benchmark(command):
    name, arguments = re.search(r"benchmarks[/.](\w+)(?:\.py)?(.*)", command).groups()
    script, parse = ROOT / f"benchmarks/{name}.py", argparse.ArgumentParser.parse_args
    assert script.is_file()
    if not arguments:
        return

    def parse_and_stop(parser):
        parse(parser, shlex.split(arguments))
        raise StopIteration

    with patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop), pytest.raises(StopIteration):
        runpy.run_path(str(script), run_name="__main__")
