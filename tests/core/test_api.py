import numpy as np
import pytest

import kl_anon_core
from kl_anon_core import KlAnonError, anonymise_frames, anonymise_image
from kl_anon_core.detections import Label
from tests.core.stand_ins import COLOURS, OVERLOOKED, covered, pipeline, poisoned, scene, shows


def test_every_public_name_is_there_and_no_other():
    assert [getattr(kl_anon_core, name).__name__ for name in kl_anon_core.__all__] == kl_anon_core.__all__
    assert not hasattr(kl_anon_core, "Detect")


@pytest.mark.parametrize("size", [(1, 1), (2, 500), (500, 3)])
def test_tiny_and_thin_images(size):
    images = [np.full((*size, 3), 99, np.uint8)] * 3
    assert [result.pixels.shape[:2] for result in anonymise_frames(images, pipeline(), rate=10)] == [size] * 3


@pytest.mark.parametrize("turn", [0, 90])
def test_an_image_is_copied_and_changed_only_under_its_masks(turn):
    image = np.rot90(scene(), turn // 90)
    result = anonymise_image(image, pipeline(rotate=turn))
    outside = ~np.rot90(covered(result.masks), turn // 90)
    assert shows(image) and not shows(result.pixels) and (result.pixels[outside] == image[outside]).all()


def test_frames_carry_masks_and_may_share_one_buffer():
    def camera(buffer=scene()):  # noqa: B008
        for at, head in enumerate([COLOURS[Label.HEAD], OVERLOOKED, COLOURS[Label.HEAD]]):
            buffer[:] = scene(3 * at, head=head)
            yield buffer

    results = list(anonymise_frames(camera(), pipeline(), rate=10))
    assert [(result.pixels[-1] == scene(3 * at)[-1]).all() for at, result in enumerate(results)] == [True] * 3
    assert not any(shows(result.pixels) or shows(result.pixels, OVERLOOKED) for result in results)


def test_an_endless_camera_gives_results_after_the_look_ahead():
    taken = []
    endless = (taken.append(1) or scene() for _ in range(10**9))
    next(anonymise_frames(endless, pipeline(look_ahead=0.5), rate=10))
    assert len(taken) <= 7


def test_a_cameras_regions_are_not_ignored():
    masking = pipeline(always_mask={"front": [(0, 0, 1, 0.1)]})
    [result] = anonymise_frames([scene()], masking, camera="front")
    assert [0, 0, 320, 24] in result.masks.tolist()
    with pytest.raises(KlAnonError, match="camera="):
        anonymise_image(scene(), masking)


@pytest.mark.parametrize("image", [scene()[..., 0], scene() / 255, scene()[:0], "photo.jpg", poisoned()])
def test_what_cannot_be_anonymised_is_never_handed_back(image):
    with pytest.raises(KlAnonError, match=r"height x width x 3|out of luck"):
        anonymise_image(image, pipeline())
