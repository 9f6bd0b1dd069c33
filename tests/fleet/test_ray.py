"""Real Ray, in namespaces of its own: it reaches nothing but loopback, and none of its processes outlives a test."""

import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec

import pytest

from tests.fleet.fleets import COMMAND, PLAIN, content, environment, logged, write_fleet

UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--kill-child", "--mount-proc"]
ALONE = [*UNSHARE, "sh", "-c", 'ip link set lo up && "$@"', "sh"]


@pytest.fixture
def alone(tmp_path):
    if not find_spec("ray"):
        pytest.skip("the ray extra is not installed")
    if not shutil.which("unshare") or subprocess.run([*ALONE, "true"], capture_output=True).returncode:
        pytest.skip("no private network can be made here")
    with tempfile.TemporaryDirectory(prefix="ray") as short:  # as the paths of sockets must be

        def run(*command, **more):
            values = environment(tmp_path / "log", RAY_TMPDIR=short, RAY_USAGE_STATS_ENABLED="0", **more)
            return subprocess.run([*ALONE, *map(str, command)], env=values, capture_output=True, text=True, timeout=400)

        yield run


def test_with_a_node_killed_every_bag_is_written_once_and_as_it_is_locally(kl_anon, alone, tmp_path):
    fleet, out, log = write_fleet(tmp_path / "fleet", 10), tmp_path / "out", tmp_path / "log"
    assert kl_anon("run", fleet, "-o", "local", *PLAIN).status == 0
    command = sys.executable, "-m", "tests.fleet.two_nodes", "run", fleet, "-o", out, *PLAIN
    done = alone(*command, WATCH_SECONDS="0.1")
    assert done.returncode == 0 and "has died, so another takes it" in done.stderr, done.stderr
    assert content(out) == content(tmp_path / "local")

    published, begun = logged(log, "publish"), [name for _, name in logged(log, "begin")]
    assert len(published) == len({name for _, name in published}) == 10 and len(begun) == 11
    assert len({process for process, _ in published}) == len(logged(log, "load")) == 2


def test_a_local_ray_calls_nobody_reports_a_bad_bag_and_resumes_without_ray(kl_anon, alone, tmp_path):
    fleet, out = write_fleet(tmp_path / "fleet", 2), tmp_path / "out"
    (fleet / "cut.mcap").write_bytes(b"\x89MCAP0\r\n")
    trace = tmp_path / "trace"
    tracer = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect", "-o", trace] if shutil.which("strace") else []
    done = alone(*tracer, *COMMAND, "run", fleet, "-o", out, *PLAIN, "--ray", "local")
    if tracer:
        calls = re.findall(r'connect\(.*inet_\w+\([^"]*"([^"]+)"', trace.read_text())
        assert calls and set(calls) <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
    assert done.returncode == 1 and "kl-anon: fleet/cut.mcap was not written" in done.stderr, done.stderr
    assert kl_anon("run", fleet, "-o", "local", *PLAIN).status == 1
    assert content(out) == content(tmp_path / "local")
    assert "2 done already" in kl_anon("run", fleet, "-o", out, *PLAIN).out

    solid = *PLAIN, "--redaction", "solid"
    assert "2 written" in alone(*COMMAND, "run", fleet, "-o", out, *solid, "--ray", "local").stdout
    assert kl_anon("run", fleet, "-o", "local", *solid).status == 1 and content(out) == content(tmp_path / "local")


def test_a_cluster_that_is_not_there_is_one_clear_line(alone, tmp_path):
    fleet = write_fleet(tmp_path / "fleet", 1)
    done = alone(*COMMAND, "run", fleet, "-o", tmp_path / "out", *PLAIN, "--ray", "127.0.0.1:6379")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "cannot reach Ray at 127.0.0.1:6379" in done.stderr
    assert not (tmp_path / "out").exists()


def test_without_the_extra_the_remedy_is_named(kl_anon, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert kl_anon("run", write_fleet(tmp_path / "fleet", 1), "-o", "out", "--ray", "local").is_refusal("kl-anon[ray]")
