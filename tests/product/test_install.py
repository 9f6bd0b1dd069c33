"""Installs the package outside the checkout by the manual's own commands, and runs it with no network."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
import tomllib
import venv
import zipfile
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement

from kl_anon_core import __version__, demo, load_settings
from kl_anon_core.media.opening import open_recording
from kl_anon_core.media.recording import Account
from tests.bags.reading import rows
from tests.core.test_real_models import WATCHER, detail
from tests.product.manual import ROOT, starting_with, text_of

FROM_GIT, FROM_WHEEL, BUILD, ADD_EXTRAS = starting_with("python -m pip ")
PROJECT = tomllib.loads(text_of("pyproject.toml"))["project"]
# pip reads the second as "isolate the build: no".
OFFLINE_PIP = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_CONFIG_FILE": os.devnull}
NO_NETWORK = ["unshare", "--net", *(["--map-root-user"] if os.getuid() else [])]
STRACE = [
    "strace",
    "--follow-forks",
    "--seccomp-bpf",
    "-qq",
    "--signal=none",
    "--trace=connect,sendto,sendmsg,sendmmsg",
]
CALLS_ITSELF = """
import contextlib, socket
with socket.create_server(("127.0.0.1", 0)) as server, contextlib.suppress(OSError):
    socket.socket().connect(server.getsockname())
"""


class Machine:
    """An empty environment. It borrows only the declared dependencies, so an undeclared one is missing."""

    def __init__(self, folder, shell):
        self.folder = folder
        venv.create(folder / "venv", symlinks=True)
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "venv"}))
        self.shell = shell | {"PATH": f"{folder / 'venv/bin'}:{shell['PATH']}"}
        self.borrow(["pip", "setuptools", *PROJECT["dependencies"]])

    def borrow(self, requirements):
        waiting, seen = [*map(Requirement, requirements)], set()
        while waiting:
            wanted = waiting.pop()
            if (key := (wanted.name, *sorted(wanted.extras))) in seen:
                continue
            seen.add(key)
            lender = distribution(wanted.name)
            for name in {file.parts[0] for file in lender.files} - {"..", "__pycache__"}:
                with suppress(FileExistsError):  # packages may share a folder
                    (self.packages / name).symlink_to(lender.locate_file(name))
            for need in map(Requirement, lender.requires or ()):
                if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *wanted.extras)):
                    waiting.append(need)

    def pip(self, command, cwd):
        shell = self.shell | OFFLINE_PIP
        done = subprocess.run(["bash", "-c", command], cwd=cwd, env=shell, capture_output=True, text=True)
        assert done.returncode == 0 and "does not provide" not in done.stderr, done.stdout + done.stderr

    def attempts_of(self, *command, isolate=NO_NETWORK):
        """Runs the command, and gives each try to reach an address. Name look-ups are among them."""
        log = self.folder / "attempts"
        isolate = isolate if works(*isolate) else []
        if works(*STRACE):
            subprocess.run([*isolate, *STRACE, "-o", log, *command], cwd=self.folder, env=self.shell, check=True)
            return re.findall(r".*(?:AF_INET|/resolve).*", log.read_text())
        (self.packages / "watcher.py").write_text(WATCHER)  # which cannot see into native libraries
        (self.packages / "watcher.pth").write_text("import watcher")
        subprocess.run([*isolate, *command], cwd=self.folder, env=self.shell | {"ATTEMPTS": str(log)}, check=True)
        return log.read_text().splitlines()

    def anonymises_a_bag_offline(self, *options):
        bag, out = self.folder / "ride", self.folder / "out"
        demo.write_sample_bag(bag, 2)
        assert (self.packages / "kl_anon_core/cli").is_dir()
        assert self.attempts_of(self.folder / "venv/bin/kl-anon", "run", "ride", "-o", "out", *options) == []

        assert rows(out / "ride", "/temperature") == rows(bag, "/temperature")
        written = open_recording(out / "ride", load_settings(device="cpu")).frames(Account())
        for index, (frame, raw) in enumerate(zip(written, demo.sample_frames(2), strict=True)):
            for left, top, right, bottom in demo.sample_parts(index):
                part = np.s_[top:bottom, left:right]
                assert detail(frame.picture.rgb()[part]) < 0.2 * detail(raw[part])
        assert "<style>" in (out / "report.html").read_text()
        return json.loads((out / "qc_summary_report.json").read_text())["recordings"][0]["settings"]["profile"]


def works(*wrapper):
    return bool(wrapper and shutil.which(wrapper[0])) and not subprocess.run([*wrapper, "true"]).returncode


@pytest.fixture
def machine(tmp_path, bare_shell):
    return Machine(tmp_path, bare_shell)


@pytest.fixture
def clone(tmp_path):
    """A repository of today's sources, without what git would ignore."""
    folder = tmp_path / "clone"
    for name in "kl_anon_core", "docs":
        shutil.copytree(ROOT / name, folder / name)
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in ["init", "-q"], ["add", "."], ["commit", "-qm", "Sources"], ["clean", "-qxdf"]:
        subprocess.run([*git, *step], cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return folder


def test_from_a_wheel(machine, clone):
    sources = {str(file.relative_to(clone)) for file in (clone / "kl_anon_core").rglob("*") if file.is_file()}
    machine.pip(BUILD, clone)
    with zipfile.ZipFile(clone / f"dist/kl_anon-{__version__}-py3-none-any.whl") as wheel:
        about = f"kl_anon-{__version__}.dist-info"
        assert {name for name in wheel.namelist() if not name.startswith(about)} == sources
        assert wheel.read(f"{about}/licenses/LICENSE") == (ROOT / "LICENSE").read_bytes()
        assert b"CC BY" in wheel.read(f"{about}/licenses/docs/training-data.md")
    machine.pip(FROM_WHEEL, clone)
    shutil.rmtree(clone)
    assert machine.anonymises_a_bag_offline() == "fast"

    machine.borrow([*PROJECT["optional-dependencies"]["ray"], *PROJECT["optional-dependencies"]["ultralytics"]])
    machine.pip(ADD_EXTRAS, machine.folder)


def test_from_a_git_url(machine, clone):
    machine.pip(FROM_GIT, clone)
    shutil.rmtree(clone)
    machine.borrow(PROJECT["optional-dependencies"]["grounded"])
    # This profile also loads torch, transformers and the hub's client.
    assert machine.anonymises_a_bag_offline("--profile", "grounded") == "grounded"


def test_an_attempt_would_be_seen(machine):
    [attempt] = machine.attempts_of("python", "-c", CALLS_ITSELF, isolate=[])
    assert "127.0.0.1" in attempt


def test_the_ros_packages_have_the_same_version():
    files = [*ROOT.glob("ros2_ws/src/*/package.xml"), *ROOT.glob("ros2_ws/src/*/setup.py")]
    assert {re.search(r'(<version>|\bversion=")(\d+\.\d+\.\d+)', file.read_text())[2] for file in files} == {
        __version__
    }
