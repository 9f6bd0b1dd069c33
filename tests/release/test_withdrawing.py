import shutil
from pathlib import Path

import av
import pytest

from kl_anon_core.review.session import open_review
from tests.bags import building as b
from tests.bags.reading import rows
from tests.core.stand_ins import entries_in, pictures_in, report_in, scene, shows, stills_in, write_stills
from tests.release.trees import files_of, is_whole, write_tree
from tests.review import street

OUT, PUB = Path("out"), Path("pub")
RUN = "run", "data", "-o", "out", "--review-risk", "0"
RELEASE = "release", "out", "-o", "pub", "--unreviewed"
FLAGGED = "data/kitti/image_2/000001.png"


@pytest.fixture
def data(kl_anon):
    tree = write_tree(Path("data"))
    assert kl_anon(*RUN).status == kl_anon(*RELEASE).status == 0
    return tree


def mentions(folder, word):
    return [name for name, data in files_of(folder).items() if word in name or word.encode() in data]


def approve_all(session):
    for camera, (subject, stream) in enumerate(session.cameras):
        for event in subject.overview.events:
            if event.stream == stream and not event.decision:
                session.approve(camera, event.id)


@pytest.mark.parametrize(
    ("name", "word"), [("data/day1/dash.mp4", "dash.mp4"), ("data/day1/ride/", "day1/ride/"), ("data/kitti", "kitti")]
)
def test_what_is_withdrawn_leaves_no_trace_and_no_run_brings_it_back(kl_anon, data, name, word):
    with open_review(OUT) as session:
        approve_all(session)
        for camera in range(len(session.cameras)):
            session.drop(camera, 0)
        session.apply()
    before = files_of(data)
    assert "Withdrew 1 recording" in kl_anon("withdraw", "out", name).out
    assert not mentions(OUT, word) and kl_anon("review", "out", "--strict").status == 0
    assert kl_anon(*RUN, "--redo", "--strict").status == kl_anon(*RELEASE[:-1]).status == 0
    assert not mentions(OUT, word) + mentions(PUB, word) and is_whole(PUB) and files_of(data) == before
    assert len(report_in(OUT)["recordings"]) == 2
    assert kl_anon("withdraw", "out", name, "--undo").status == kl_anon(*RUN).status == 0
    assert len(report_in(OUT)["recordings"]) == 3


def test_a_withdrawn_photo_stays_out_when_its_folder_is_made_again(kl_anon, data):
    assert "Withdrew 1 picture" in kl_anon("withdraw", "out", FLAGGED).out
    assert not mentions(OUT / "review_required", "000001") and not report_in(OUT)["counts"]["events"]
    assert kl_anon(*RUN, "--strict").status == 0
    write_stills(data / "kitti/image_2", {"000002.png": scene()})
    assert kl_anon(*RUN, "--redo", "--strict").status == kl_anon(*RELEASE[:-1]).status == 0
    assert sorted(files_of(PUB / "data/kitti/image_2")) == ["000000.png", "000002.png"] and len(stills_in(OUT)) == 2
    assert not mentions(OUT / "qc_summary_report.json", "000001") and "000001.png" not in str(report_in(OUT))


def test_everything_can_be_withdrawn(kl_anon, data):
    assert kl_anon("withdraw", "out", "data").status == kl_anon(*RELEASE).status == 0
    assert files_of(PUB).keys() == {"SHA256SUMS", "STATEMENT.md"} and not pictures_in(OUT)
    assert kl_anon(*RUN).status == 0 and not report_in(OUT)["recordings"]


def shown(out):
    """The numbers of the street's pictures that the output holds, told by where the car is."""
    lefts = [int(((rgb[..., 2] > 180) & (rgb[..., 1] < 70)).any(axis=0).argmax()) for rgb in street.written(out)]
    return [round((left - street.car(0)[0]) / 9) for left in lefts]


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize(
    ("kind", "step"), [("mcap", 0.1), ("ros1", 0.1), ("h264_topic", 0.1), ("mp4", 0.04), ("avi", 0.04)]
)
def test_a_span_goes_and_the_review_of_the_rest_stays(kl_anon, kind, step, has_source):
    source = street.write(kind, Path())
    street.run(source, OUT)
    with open_review(OUT) as session:
        approve_all(session)
        session.apply()
    if not has_source:
        source.rename("moved")
    assert kl_anon("withdraw", "out", source.name, "--from", 8 * step, "--to", 11 * step).status == 0
    assert "Withdrew 2 pictures" in kl_anon("withdraw", "out", source.name, "--to", 2 * step).out
    kept = [at for at in range(2, street.COUNT) if at not in (8, 9, 10)]
    assert shown(OUT) == [entry.findings.id.index for entry in entries_in(OUT)] == kept
    assert not any(street.shows(rgb, at, street.SIGN) for rgb, at in zip(street.written(OUT), kept, strict=True))
    assert not stills_in(OUT)  # the event's still was of the span
    tally = report_in(OUT)["recordings"][0]["streams"][entries_in(OUT)[0].findings.id.stream]
    assert tally == {"read": street.COUNT, "written": len(kept), "left_out": {"withdrawn": 5}}
    assert kl_anon(*RELEASE[:-1]).status == 0 and is_whole(PUB)
    with open_review(OUT) as session:
        session.drop(0, 0)
        session.apply()
    assert shown(OUT) == kept[1:]
    if kind == "mcap":
        assert len(rows(OUT / source.name, "/imu")) == len(kept)


@pytest.mark.parametrize("kind", ["mcap", "mp4"])
def test_a_span_keeps_the_frames_that_thinning_chose(kl_anon, kind):
    source = street.write(kind, Path())
    street.run(source, OUT, fps={"mcap": 10, "mp4": 25}[kind] / 3)
    assert kl_anon("withdraw", "out", source.name, "--to", {"mcap": 0.1, "mp4": 0.04}[kind]).status == 0
    assert shown(OUT) == [3, 6, 9, 12, 15]


def test_a_span_stays_out_when_its_recording_is_made_again(kl_anon, data):
    kl_anon("withdraw", "out", "data/day1/ride", "--to", "0:00.3")
    kl_anon("withdraw", "out", "data/day1/dash.mp4", "--from", "0.2")
    before = rows(OUT / "data/day1/ride")
    shutil.rmtree(OUT / "data")
    assert kl_anon(*RUN, "--redo").status == kl_anon(*RELEASE).status == 0
    assert [row[:2] for row in rows(PUB / "data/day1/ride")] == [row[:2] for row in before]
    assert len(rows(PUB / "data/day1/ride", "/front")) == 7 and not rows(PUB / "data/day1/ride", "/fix")
    with av.open(PUB / "data/day1/dash.mp4") as video:
        assert len([*video.decode(video=0)]) == 5
    assert not any(map(shows, pictures_in(PUB)))


def test_static_transforms_outlive_a_span(kl_anon):
    static = b.ros_channel("/tf_static", "tf2_msgs/msg/TFMessage", [{}])
    street.run(b.write_bag(Path("drive"), "mcap", [street.camera(), static]), OUT)
    assert kl_anon("withdraw", "out", "drive", "--to", "0.5").status == 0
    assert len(rows(OUT / "drive", "/tf_static")) == 1 and shown(OUT)[0] == 5


def test_what_cannot_be_withdrawn_is_refused_with_nothing_changed(kl_anon, data):
    write_stills(data / "day1", [scene()])
    kl_anon(*RUN)
    before = files_of(Path())
    for arguments, words in {
        ("dash.mp4",): "did you mean data/day1/dash.mp4",
        ("data/day1/dash.mp4", "data/nothing"): "no recording or photo named data/nothing",
        (".",): "no recording",
        ("../out",): "no recording",
        ("data/kitti/image_2/9.png",): "no recording",
        ("data/day1",): "write data/day1/",
        ("data/day1/ride", "--from", "9"): "beyond the end",
        ("data/day1/ride", "--from", "0"): "nothing would be left",
        ("data/day1/ride", "--from", "0.5", "--to", "0.2"): "later than from",
        ("data/day1/ride", "--from", "soon"): "soon",
        ("data/kitti/image_2", "--to", "1"): "has no timed pictures",
        ("data/day1/ride", "--undo"): "nothing was withdrawn",
    }.items():
        assert kl_anon("withdraw", "out", *arguments).is_refusal(words)
    assert files_of(Path()) == before


def test_a_deleted_source_is_named_until_it_is_withdrawn(kl_anon, data):
    kl_anon("withdraw", "out", FLAGGED)
    assert kl_anon(*RUN, "--strict").status == 0
    (data / "day1/dash.mp4").unlink()
    outcome = kl_anon(*RUN, "--strict")
    assert outcome.status == 3 and "source is gone (kl-anon withdraw removes one): data/day1/dash.mp4" in outcome.out
    assert [one["name"] for one in report_in(OUT)["orphaned"]] == ["data/day1/dash.mp4"]
    assert "Source gone" in (OUT / "report.html").read_text() and "dash.mp4" in kl_anon(*RELEASE).err
    kl_anon("withdraw", "out", "data/day1/dash.mp4")
    assert not mentions(OUT, "dash.mp4") and kl_anon(*RUN, "--strict").status == 0
