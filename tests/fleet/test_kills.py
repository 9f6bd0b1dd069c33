"""Jobs that are killed, that share an output, or that fill the disk."""

import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing, suppress

import pytest

from tests.core.stand_ins import report_in, write_bag, write_stills
from tests.fleet.fleets import COMMAND, FRAMES, PLAIN, content, environment, logged, pictures, wait_until, write_fleet


def start(fleet, out, log, seconds=0.02, **options):
    command = [*COMMAND, "run", fleet, "-o", out, *PLAIN]
    return subprocess.Popen(
        command, env=environment(log, WATCH_SECONDS=str(seconds)), stderr=subprocess.PIPE, text=True, **options
    )


def finish(process):
    error = process.communicate(timeout=300)[1]
    return process.returncode, error


def journalled(out):
    count = 0
    for path in out.glob(".unfinished/work/*/journal.sqlite"):
        with closing(sqlite3.connect(path)) as journal, suppress(sqlite3.OperationalError):  # it may be empty yet
            count += journal.execute("SELECT count(*) FROM finds").fetchone()[0]
    return count


def test_twenty_bags_killed_five_times_come_out_as_if_never_stopped(tmp_path):
    fleet, out, chance = write_fleet(tmp_path / "fleet", 20), tmp_path / "out", random.Random(8)
    assert finish(start(fleet, tmp_path / "straight", tmp_path / "straight.log"))[0] == 0
    order = [frame for _, frame in logged(tmp_path / "straight.log", "detect")]
    assert len(set(order)) == len(order) == 20 * FRAMES

    safe, recalled = 0, 0  # frames whose detections are on the disk, and those of them in half-done bags
    for run, moment in enumerate([*sorted(chance.sample(order[: -2 * FRAMES], 5), key=order.index), None]):
        log = tmp_path / f"{run}.log"
        process = start(fleet, out, log)
        if moment:
            due = set(order[order.index(moment) :])
            wait_until(lambda: any(frame in due for _, frame in logged(log, "detect")))  # noqa: B023
            time.sleep(chance.uniform(0, 0.1))
            process.kill()
        assert finish(process)[0] == (-signal.SIGKILL if moment else 0)
        detected = [frame for _, frame in logged(log, "detect")]
        assert detected == order[safe : safe + len(detected)]  # none was found twice that had been kept
        is_committed = (out / ".unfinished/commit/moves.json").exists()
        tops = out / "ledger", *[out / ".unfinished/commit/new/ledger"] * is_committed
        finished = {str(path.relative_to(top).with_suffix("")) for top in tops for path in top.glob("*/*/*.sqlite")}
        half_done = 0 if logged(log, "begin")[-1][1] in finished else journalled(out)
        safe, recalled = len(finished) * FRAMES + half_done, recalled + half_done
    assert recalled > 0
    assert content(out) == content(tmp_path / "straight")
    assert list(out.glob("review_required/fleet/*/*/*/*.jpg")) and report_in(out)["counts"]["frames"] == 20 * FRAMES


def test_a_kill_before_any_rename_or_deletion_can_be_resumed(kl_anon, tmp_path, monkeypatch):
    fleet, out, states = write_fleet(tmp_path / "fleet", 1), tmp_path / "out", []
    write_stills(fleet / "photos", pictures(3, 1) + pictures(4, 1))

    def after_a_copy(change):
        def changing(*paths, **options):
            if "dir_fd" not in options and out.exists():  # what rmtree deletes is of no use any more
                states.append(shutil.copytree(out, tmp_path / f"state{len(states)}"))
            return change(*paths, **options)

        return changing

    with monkeypatch.context() as patch:
        for name in "rename", "replace", "unlink", "rmdir":
            patch.setattr(os, name, after_a_copy(getattr(os, name)))
        assert kl_anon("run", fleet, "-o", out, *PLAIN).status == 0
    assert sum((state / ".unfinished/commit/moves.json").exists() for state in states) > 6
    for state in states:
        assert kl_anon("run", fleet, "-o", state, *PLAIN).status == 0
        assert content(state) == content(out), state


def test_a_recording_on_which_runs_keep_dying_goes_last(kl_anon, tmp_path):
    fleet, out = write_fleet(tmp_path / "fleet", 2), tmp_path / "out"
    for run in range(3):
        log = tmp_path / f"{run}.log"
        process = start(fleet, out, log, seconds=60)
        wait_until(lambda: logged(log, "detect"))  # noqa: B023
        process.kill()
        finish(process)
    done = kl_anon("run", fleet, "-o", out, *PLAIN)
    assert done.status == 0 and "[2/2] fleet/day0/ride0 is written" in done.err and not (out / ".unfinished").exists()


def test_the_tasks_of_an_array_share_one_job(kl_anon, tmp_path):
    fleet, out, log = write_fleet(tmp_path / "fleet", 10), tmp_path / "out", tmp_path / "log"
    write_bag(fleet / "bad", {"/front": [b"\xff\xd8\xff\xe0 damaged"] * 4})
    doomed = start(fleet, out, log, seconds=600)
    wait_until(lambda: logged(log, "detect"))
    tasks = [start(fleet, out, log) for _ in range(2)]
    try:
        wait_until(lambda: len(logged(log, "publish")) == 9)
        assert kl_anon("review", out, "--apply").is_refusal("another run is writing")
        assert [task.poll() for task in tasks] == [None, None]
    finally:
        doomed.kill()
        finish(doomed)
    assert all(status == 1 and "10 of 11 inputs are in" in error for status, error in map(finish, tasks))
    assert [*Counter(name for _, name in logged(log, "publish")).values()] == [1] * 10
    assert [name for _, name in logged(log, "begin")].count("fleet/bad") == 1
    assert kl_anon("run", fleet, "-o", "alone", *PLAIN).status == 1
    assert content(out) == content(tmp_path / "alone")


@pytest.mark.parametrize("limit", [4_000, 60_000], ids=["at the ledger", "at the bag"])
def test_a_full_disk_stops_the_job_with_one_line_and_it_goes_on_later(kl_anon, tmp_path, limit):
    fleet, out, log = write_fleet(tmp_path / "fleet", 3), tmp_path / "out", tmp_path / "log"
    cramped = start(fleet, out, log, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    status, error = finish(cramped)
    assert status == 1 and len(logged(log, "begin")) == 1 and not (out / "fleet").exists()
    assert error.splitlines()[1].startswith("kl-anon: fleet/day0/ride0 was not written: the disk is full")
    assert error.count("\n") == 2 and journalled(out) == (FRAMES if limit > 4_000 else 0)
    assert kl_anon("run", fleet, "-o", out, *PLAIN).status == kl_anon("run", fleet, "-o", "roomy", *PLAIN).status == 0
    assert content(out) == content(tmp_path / "roomy")
