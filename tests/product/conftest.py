import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kl_anon_core import cli
from kl_anon_core.settings.models import ModelSettings
from tests.models.miniature import miniature_folder


@pytest.fixture(scope="session")
def carried(tmp_path_factory):
    """The home of another machine, whose only models are those that `kl-anon prepare` has packed for it.

    The miniature stands in that cache under Grounding DINO's name, so that documented commands run as they are written.
    """
    home = tmp_path_factory.mktemp("home")
    prepare = [sys.executable, "-m", "kl_anon_core", "prepare", "--device", "cpu", "-o", "my models"]
    said = subprocess.run(prepare, cwd=home, stdout=subprocess.PIPE, text=True, check=True).stdout
    [advice] = [line for line in said.splitlines() if line.startswith("  cp ")]
    subprocess.run(["bash", "-c", advice], cwd=home, env=os.environ | {"HOME": str(home)}, check=True)
    shutil.rmtree(home / "my models")

    model = home / ".cache/huggingface/hub" / f"models--{ModelSettings().grounding_model.replace('/', '--')}"
    shutil.copytree(miniature_folder(), model / "snapshots/miniature")
    (model / "refs").mkdir()
    (model / "refs/main").write_text("miniature")
    yield home
    shutil.rmtree(home)


@pytest.fixture(scope="session")
def bare_shell(carried):
    """The variables of that machine: none tells a library that it is offline, or that it is under test."""
    return {"HOME": str(carried), "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "CUDA_VISIBLE_DEVICES": ""}


@pytest.fixture(scope="session")
def user_shell(bare_shell):
    """The same with the test environment activated, and no way to a download that a page might start."""
    return bare_shell | {"PATH": f"{Path(sys.executable).parent}:{bare_shell['PATH']}", "HF_HUB_OFFLINE": "1"}


@pytest.fixture
def kl_anon(carried, monkeypatch, tmp_path, caplog):
    """The command line of that machine, in tmp_path. It runs in this process, which has imported torch already."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(carried / ".cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(carried / ".cache/huggingface/hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("kl_anon_core.settings.loading.has_cuda", lambda: False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    caplog.set_level(logging.INFO, "kl_anon_core")  # which puts the level back afterwards
    return lambda *arguments: cli.main([*map(str, arguments)])
