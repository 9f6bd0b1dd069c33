"""A cloud's colour is reviewed like any camera, and a run leaves depth maps as they are."""

import cv2
import numpy as np
import pytest

from kl_anon_core.media.bags.messages import opened
from kl_anon_core.review.session import open_review
from tests.bags import building as b
from tests.bags.reading import payloads
from tests.bags.test_clouds import CLOUD, cloud
from tests.media.deep_images import encoded
from tests.review import street
from tests.review.street import PEAK, SIGN, picture, plate, shows


def clouds(name, count):
    return b.ros_channel(name, CLOUD, [cloud(picture(index)) for index in range(count)])


def points(payload):
    return b.deserialise(CLOUD, payload).data.reshape(street.HEIGHT, street.WIDTH, -1)


@pytest.mark.parametrize("has_source", [True, False])
def test_a_drawn_mask_reaches_a_clouds_colour(tmp_path, has_source):
    channel = clouds("/camera", 2)
    source = b.write_bag(tmp_path / "drive", "mcap", [channel])
    street.run(source, tmp_path / "out")
    if not has_source:
        source.rename(tmp_path / "elsewhere")
    with open_review(tmp_path / "out") as session:
        session.draw(0, 1, plate(1))
        session.apply()
    rgb = street.written(tmp_path / "out")[1]
    assert not shows(rgb, 1, plate(1)) and not shows(rgb, 1, SIGN)
    assert np.array_equal(points(payloads(tmp_path / "out/drive")[1])[..., :19], points(channel.payloads[1])[..., :19])


def test_an_output_whose_clouds_were_copied_can_still_be_corrected(tmp_path, monkeypatch):
    source = b.write_bag(tmp_path / "drive", "mcap", [street.camera(), clouds("/points", 1)])
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(opened, "coloured_cloud", lambda part: None)
        street.run(source, tmp_path / "out")
    with open_review(tmp_path / "out") as session:
        session.draw(0, PEAK, plate(PEAK))
        session.apply()
    assert payloads(tmp_path / "out/drive", "/points") == b.ros_channel("", CLOUD, [cloud(0 * picture(0))]).payloads


def test_no_mask_passes_from_photos_to_the_depth_maps_between_them(tmp_path):
    (tmp_path / "scene").mkdir()
    for index in range(3):
        depth = cv2.cvtColor(picture(index), cv2.COLOR_RGB2GRAY).astype(np.uint16) * 30 + 500
        (tmp_path / f"scene/{index}.color.png").write_bytes(b.compress(picture(index), "png"))
        (tmp_path / f"scene/{index}.depth.png").write_bytes(encoded(depth))
    street.run(tmp_path / "scene", tmp_path / "out")
    kept = {
        file.name: file.read_bytes() == (tmp_path / "scene" / file.name).read_bytes()
        for file in (tmp_path / "out").rglob("*.png")
    }
    assert kept == {f"{index}.{kind}.png": kind == "depth" for index in range(3) for kind in ("color", "depth")}
