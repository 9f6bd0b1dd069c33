"""Other projects' bags come out as they went in, as independent readers see them."""

import io
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image
from rosbags.highlevel import AnyReader

from kl_anon_core.media.recording import Action
from kl_anon_core.stages.redaction import render
from tests.bags.building import deserialise
from tests.bags.reading import actions, anonymise, payloads, read_file, snapshot, storage_files

FORMATS = Path(__file__).parents[3] / "shared/data/formats"
FOLDERS = sorted(path for kind in ("db3", "mcap", "ros1") for path in FORMATS.glob(f"{kind}_*"))
BARE = [file for path in FOLDERS if not (path / "metadata.yaml").exists() for file in storage_files(path)]
SHORT_IMAGES = {"/test/sensor_msgs/image", "/test/sensor_msgs/compressed_image"}

pytestmark = pytest.mark.skipif(not FOLDERS, reason="../shared/data/formats is absent")


def hide_corner(frame):
    return render(frame, np.array([[0, 0, 64, 64]], np.int32), "solid")


def described(folder):
    return yaml.safe_load((folder / "metadata.yaml").read_bytes())["rosbag2_bagfile_information"]


@pytest.mark.parametrize("source", FOLDERS + BARE, ids=lambda path: path.name)
def test_all_but_the_pictures_stays(tmp_path, source):
    folder = source if source.is_dir() else source.parent
    before = snapshot(folder)
    result = anonymise(source, tmp_path / "out", hide_corner)
    assert snapshot(folder) == before
    redacted = {name for name, action in actions(result.bag).items() if action is Action.REDACT}

    def comparable(rows):
        return [row._replace(data=b"") if row.topic in redacted else row for row in rows]

    read, written = Counter(), Counter()
    assert [file.name for file in storage_files(result.path)] == [file.name for file in storage_files(source)]
    for original, copy in zip(storage_files(source), storage_files(result.path), strict=True):
        given, got = read_file(original), read_file(copy)
        assert comparable(got.rows) == comparable(row for row in given.rows if row.topic not in SHORT_IMAGES)
        assert (got.topics, got.layout) == (given.topics, given.layout)
        assert original.read_bytes()[:4] == copy.read_bytes()[:4]
        read.update(row.topic for row in given.rows)
        written.update(row.topic for row in got.rows)
    assert +Counter({name: tally.read for name, tally in result.account.tallies.items()}) == read
    assert +Counter({name: tally.written for name, tally in result.account.tallies.items()}) == written
    assert all("SOURCES.md" in note for note in result.account.notes)

    if (source / "metadata.yaml").exists():
        given, got = described(source), described(result.path)
        for key in given.keys() - {"topics_with_message_count", "relative_file_paths", "files"}:
            assert got[key] == given[key] or key in ("message_count", "duration", "starting_time")
        topics = [[entry["topic_metadata"] for entry in side["topics_with_message_count"]] for side in (given, got)]
        assert topics[0] == topics[1]
        assert (
            +Counter({e["topic_metadata"]["name"]: e["message_count"] for e in got["topics_with_message_count"]})
            == written
        )
        assert all((result.path / Path(name).name).exists() for name in got["relative_file_paths"])


@pytest.mark.parametrize("name", ["db3_split_no_metadata", "mcap_split_no_metadata"])
def test_a_bag_without_metadata_gets_one_that_others_read(tmp_path, name):
    from rosbags.typesys import Stores, get_typestore

    result = anonymise(FORMATS / name, tmp_path / "out")
    with AnyReader([result.path], default_typestore=get_typestore(Stores.ROS2_HUMBLE)) as reader:
        assert sum(1 for _ in reader.messages()) == reader.message_count == 3177


def test_real_raw_images_change_under_the_mask_only(tmp_path):
    for name, topic, serialization in [
        ("ros1_ctu_images/raw.bag", "/spot/camera/hand_color/image", "ros1"),
        ("mcap_amber_image/soccer_goal_12.mcap", "/camera/image_raw", "cdr"),
    ]:
        result = anonymise(FORMATS / name, tmp_path / serialization, hide_corner)
        given, got = (payloads(path, topic)[0] for path in (FORMATS / name, result.path))
        pixels = deserialise("sensor_msgs/msg/Image", given, serialization).data.reshape(480, 640, 3).copy()
        pixels[:64, :64] = 0
        assert got == given[: -pixels.size] + pixels.tobytes()


def test_a_real_jpeg_keeps_its_quality(tmp_path):
    source, topic = FORMATS / "ros1_ctu_images/compressed.bag", "/spot/camera/hand_color/image/compressed"
    result = anonymise(source, tmp_path / "out", hide_corner)
    given, got = (
        Image.open(io.BytesIO(deserialise("sensor_msgs/msg/CompressedImage", payloads(path, topic)[0], "ros1").data))
        for path in (source, result.path)
    )
    assert got.quantization == given.quantization
    assert np.asarray(got)[:60, :60].max() < 10 < np.asarray(given)[:60, :60].max()
