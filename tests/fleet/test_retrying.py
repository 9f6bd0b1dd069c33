"""Faults that pass, such as a lack of memory: the run says so, and the next one mends what they cost."""

import errno
import os
from pathlib import Path

import pytest
from PIL import Image

from kl_anon_core.media.images import jpeg
from kl_anon_core.review import views
from kl_anon_core.review.session import open_review
from kl_anon_core.run import passes
from kl_anon_core.stages.audit import Auditor
from kl_anon_core.transient import is_transient
from tests.bags.reading import snapshot
from tests.core.stand_ins import ColourDetector, poisoned, report_in, scene, stills_in, write_recording, write_stills
from tests.fleet.fleets import FRAMES, PLAIN, content, pictures
from tests.review.street import outstanding
from tests.review.test_applying import assert_hashes_hold

FLAGS = [*PLAIN, "--key-interval", "0"]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def failing(patch, owner, name, error, at):
    """Its call of this number raises. Gives the list of its calls."""
    function, calls = getattr(owner, name), []

    def counting(*arguments, **options):
        calls.append(arguments)
        if len(calls) == at:
            raise error
        return function(*arguments, **options)

    patch.setattr(owner, name, counting)
    return calls


def starve_decoder(patch, at):
    failing(patch, jpeg, "read", MemoryError(), at)


FAULTS = {
    "detector": lambda patch: failing(patch, ColourDetector, "find", MemoryError(), 4),
    "GPU": lambda patch: failing(patch, ColourDetector, "find", RuntimeError("CUDA out of memory. Tried to"), 4),
    "audit": lambda patch: failing(patch, Auditor, "judge", RuntimeError("std::bad_alloc"), 4),
    "first decoding": lambda patch: starve_decoder(patch, 4),
    "second decoding": lambda patch: starve_decoder(patch, FRAMES + 4),
    "encoder": lambda patch: failing(patch, Image.Image, "save", MemoryError(), 4),
}
CASES = [
    *((kind, fault) for kind in ("photos", "bag", "video", "export") for fault in ("detector", "audit")),
    *((kind, fault) for kind in ("photos", "bag") for fault in ("first decoding", "second decoding")),
    ("photos", "GPU"),
    ("photos", "encoder"),
]


@pytest.mark.parametrize(("kind", "fault"), CASES)
def test_the_next_run_gives_what_an_unhindered_one_does(kl_anon, tmp_path, out, monkeypatch, kind, fault):
    if kind == "photos":
        source = write_stills(tmp_path / "ride", {f"{at}.jpg": one for at, one in enumerate(pictures(1))})
    else:
        source = write_recording("bag" if kind == "export" else kind, tmp_path, pictures(1))
    flags = [*FLAGS, "--sequence", "no", *["--stills"] * (kind == "export")]
    with monkeypatch.context() as patch:
        FAULTS[fault](patch)
        first = kl_anon("run", source, "-o", out, *flags)
    assert first.is_refusal("run the same command to try again") and "damaged" not in first.err + first.out
    if kind in ("photos", "export"):
        assert "is incomplete: it lacks 1 picture" in first.err and len(stills_in(out)) == FRAMES - 1
        assert [one["name"] for one in report_in(out)["failed"]] == ["ride"]
    else:
        assert not (out / source.name).exists()

    with monkeypatch.context() as patch:
        detected = failing(patch, ColourDetector, "find", None, 0)
        assert kl_anon("run", source, "-o", out, *flags).status == 0 and len(detected) <= 1
    assert kl_anon("run", source, "-o", "straight", *flags).status == 0
    again, straight = content(out), content(tmp_path / "straight")
    for files in again, straight:  # the order of a ledger's rows means nothing
        files |= {name: sorted(rows) for name, rows in files.items() if name.endswith(".sqlite")}
    assert again == straight


def test_the_other_photos_and_their_review_stay_as_they_are(kl_anon, tmp_path, out, monkeypatch):
    command = "run", write_stills(tmp_path / "ride", pictures(0, 5)), "-o", out, *FLAGS
    with monkeypatch.context() as patch:
        FAULTS["detector"](patch)
        assert kl_anon(*command).status == 1
    with open_review(out) as session:
        session.draw(0, 0, (120, 50, 310, 230))
        session.drop(0, 1)
        session.apply()
        session.drop(0, 0)
        shown = len(views.overall(session)["events"])
    before = snapshot(out / "high_confidence") | snapshot(out / "review_required")
    assert report_in(out)["failed"] and kl_anon(*command).status == 0
    assert all(path.read_bytes() == data for path, data in before.items()) and outstanding(out)[1] == 1
    assert sorted(stills_in(out)) == ["0.png", "2.png", "3.png", "4.png"]
    [recording] = report_in(out)["recordings"]
    assert recording["streams"]["ride"] == {"read": 5, "written": 4, "left_out": {"dropped in review": 1}}
    assert len(recording["review"]) == 2 and len(recording["events"]) > shown and not report_in(out)["failed"]
    assert_hashes_hold(out)
    assert "1 done already" in kl_anon(*command).out


@pytest.mark.parametrize("number", [errno.EIO, errno.ESTALE, errno.EACCES])
def test_a_photo_that_cannot_be_read_for_now_fails_each_run_until_it_can(kl_anon, tmp_path, out, monkeypatch, number):
    photos, opened = write_stills(tmp_path / "ride", [scene()] * 3), Path.open

    def open_file(path, *arguments, **options):
        if path == photos / "1.png":
            raise OSError(number, os.strerror(number))
        return opened(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_file)
        for _ in range(2):
            failed = kl_anon("run", photos, "-o", out)
            assert failed.status == 1 and os.strerror(number) in failed.err
    (photos / "1.png").chmod(0o644)
    assert kl_anon("run", photos, "-o", out).status == 0 and len(stills_in(out)) == 3


def test_a_bag_that_the_first_release_wrote_with_such_a_gap_is_not_called_done(kl_anon, tmp_path, out, monkeypatch):
    command = "run", write_recording("bag", tmp_path, pictures(1)), "-o", out, *FLAGS
    with monkeypatch.context() as patch:
        FAULTS["detector"](patch)
        patch.setattr(passes, "_refuse_gaps", lambda _: None)
        kl_anon(*command)
    assert kl_anon(*command).is_refusal("it lacks 1 picture", "--redo")
    assert kl_anon(*command, "--redo").status == 0 and report_in(out)["counts"]["frames"] == FRAMES


def test_a_fault_of_the_photo_itself_is_final(kl_anon, tmp_path, out):
    photos = write_stills(tmp_path / "ride", [scene(), poisoned()])
    (photos / "2.jpg").write_bytes(b"\xff\xd8\xff\xe0 damaged")
    assert kl_anon("run", photos, "-o", out).status == 0
    assert "1 done already" in kl_anon("run", photos, "-o", out).out


@pytest.mark.parametrize(
    "words",
    [
        "_ArrayMemoryError: Unable to allocate 1.07 GiB for an array",
        "error: (-4:Insufficient memory) Failed to allocate 576000000 bytes in function 'OutOfMemoryError'",
        "RuntimeError: DefaultCPUAllocator: can't allocate memory",
        "Fail: Failed to allocate memory for requested buffer of size 99",
        "OSError: [Errno 24] Too many open files",
        "RuntimeError: can't start new thread",
    ],
)
def test_each_library_is_understood(words):
    assert is_transient(words)
