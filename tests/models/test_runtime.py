import hashlib
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import openvino
import pytest
import torch

from kl_anon_core.detect.finder.network import FinderNetwork, Widths, save_network
from kl_anon_core.detect.runtime import CpuModel, cached, weights_hash
from kl_anon_core.errors import KlAnonError

# OpenVINO imports NumPy while it holds a lock of its own. Slow imports make sure that another thread comes meanwhile.
AT_ONCE = """
import builtins, sys, threading, time, numpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from kl_anon_core.detect.runtime import CpuModel
run, barrier = CpuModel(Path(sys.argv[1]), "first"), threading.Barrier(4)
def first(batch):
    barrier.wait()
    return len(run(batch))
quick = builtins.__import__
builtins.__import__ = lambda *names, **options: time.sleep(0.1) or quick(*names, **options)
print(*ThreadPoolExecutor(4).map(first, numpy.zeros((4, 1, 32, 32, 3), "uint8")))
"""
# OpenVINO and NNCF keep quiet under pytest and in CI, so this runs in a process that looks like a user's.
EXPORT = """
import sys
from pathlib import Path

def refuse(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
        print(event, details, flush=True)
        raise OSError(event)

sys.addaudithook(refuse)
import numpy as np
from kl_anon_core.detect.finder.network import load_network
from kl_anon_core.training.export import export_int8
inputs = np.random.default_rng(0).integers(0, 256, (4, 2, 64, 64, 3), np.uint8)
export_int8(load_network(Path("model.safetensors")), list(inputs), Path("model.xml"))
"""


def noise(*shape):
    return np.random.default_rng(1).integers(0, 256, (*shape, 3), np.uint8)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder, home = tmp_path_factory.mktemp("export"), tmp_path_factory.mktemp("home")
    torch.manual_seed(0)
    model = FinderNetwork(Widths(16, 16, 16, 16, 16))
    with torch.no_grad():
        for _ in range(30):  # which gives batch norm its statistics
            model(torch.tensor(noise(4, 64, 64)))
    save_network(model.eval(), folder / "model.safetensors")
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", EXPORT], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return model, folder, home, done.stdout + done.stderr


def test_export_is_quiet_and_neither_calls_home_nor_leaves_an_id(exported):
    _, folder, home, printed = exported
    assert printed == ""
    assert [file for file in home.rglob("*") if file.is_file()] == []
    assert sorted(file.name for file in folder.iterdir()) == ["model.bin", "model.safetensors", "model.xml"]


def test_an_int8_model_takes_any_shape_and_repeats_itself_across_threads(exported, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    model, folder, _, _ = exported
    assert 'element_type="i8"' in (folder / "model.xml").read_text()
    run = CpuModel(folder / "model.xml", "first")
    batches = [noise(1, 160, 32), noise(5, 32, 96)]
    first = [run(batch)[0] for batch in batches]
    for batch, output in zip(batches, first, strict=True):
        np.testing.assert_allclose(output, model(torch.tensor(batch))[0].detach(), atol=0.1)
    with ThreadPoolExecutor(4) as pool:
        for index, (output, *_) in enumerate(pool.map(run, batches * 10)):
            np.testing.assert_array_equal(output, first[index % 2])


def test_callers_may_begin_to_overlap_after_the_models_files_have_gone(exported, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    path, batch = shutil.copytree(exported[1], tmp_path / "model") / "model.xml", noise(1, 320, 320)
    compiled, imported = CpuModel(path, "first"), CpuModel(path, "first")
    expected = compiled(batch)[0]
    for folder in tmp_path.iterdir():
        shutil.rmtree(folder)
    with ThreadPoolExecutor(2) as pool:
        for run in compiled, imported:
            assert all((output == expected).all() for output, *_ in pool.map(run, [batch] * 8))


def test_the_first_runs_in_a_process_may_come_at_once(exported, tmp_path):
    command = [sys.executable, "-c", AT_ONCE, exported[1] / "model.xml"]
    printed = subprocess.check_output(command, env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)}, timeout=120)
    assert printed.split() == [b"5"] * 4


def test_the_hash_of_several_files_is_that_of_their_bytes_joined(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(name)
    assert weights_hash(tmp_path / "a", tmp_path / "b") == hashlib.sha256(b"ab").hexdigest()


def test_those_who_start_together_build_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.2)
        (folder / "made").write_text("whole")

    with ThreadPoolExecutor(3) as pool:
        contents = list(pool.map(lambda _: (cached("thing", build) / "made").read_text(), range(3)))
    assert contents == ["whole"] * 3 and len(builds) == 1


def test_an_interrupted_build_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", interrupted)
    assert [file.name for file in cached("thing", lambda folder: (folder / "whole").touch()).iterdir()] == ["whole"]


def test_an_unwritable_cache_names_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(KlAnonError, match="XDG_CACHE_HOME"):
        cached("thing", print)


def test_a_kept_model_gives_the_same_results_whatever_state_its_cache_is_in(exported, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    path, batch = exported[1] / "model.xml", noise(2, 64, 32)
    expected, *results = (CpuModel(path, "first")(batch)[0] for _ in range(2))
    [blob] = tmp_path.rglob("model.blob")
    for damaged in b"", b"not a model" * 99:
        blob.unlink()
        blob.write_bytes(damaged)
        results += CpuModel(path, "first")(batch)[:1]
    monkeypatch.setenv("XDG_CACHE_HOME", str(blob))  # a file, so nothing can be written below it
    results += CpuModel(path, "first")(batch)[:1]
    assert all((result == expected).all() for result in results)


def test_new_weights_under_an_old_name_are_compiled_anew(exported, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    path = shutil.copytree(exported[1], tmp_path / "model") / "model.xml"
    weights, batch = path.with_suffix(".bin"), noise(2, 64, 32)
    before, *_ = CpuModel(path, weights_hash(weights))(batch)
    original = openvino.Core().read_model(exported[1] / "model.xml")
    kernel = next(
        op.data for op in original.get_ops() if op.get_type_name() == "Constant" and op.data.shape[1:] == (3, 7, 7)
    )
    weights.write_bytes(weights.read_bytes().replace(kernel.tobytes(), kernel[::-1].tobytes()))
    assert not np.allclose(CpuModel(path, weights_hash(weights))(batch)[0], before)
