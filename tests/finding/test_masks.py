"""Masks' outlines, and what drawing them does to the pixels."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_anon_core import load_settings
from kl_anon_core.detections import Detections, Findings, Label, Origin
from kl_anon_core.frames import Frame, FrameId, Plane, RgbPicture
from kl_anon_core.stages.masks import painted, shapes_of
from kl_anon_core.stages.redaction import redact

SIZE, SETTINGS = (160, 120), load_settings(device="cpu")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)
box = st.tuples(st.floats(-10, 150), st.floats(-10, 110), st.floats(1, 90), st.floats(1, 90))
thing = st.tuples(box, st.sampled_from([Label.HEAD, Label.PLATE]), st.sampled_from([0, 0, -30, 44]))


class WithChroma(RgbPicture):
    def __init__(self, pixels, chroma):
        super().__init__(pixels)
        self.chroma = chroma

    def planes(self):
        return [*super().planes(), Plane(self.chroma)]


def findings(*things):
    boxes = [(x, y, x + width, y + height) for (x, y, width, height), _, _ in things]
    _, labels, tilts = zip(*things, strict=True)
    return Findings(FrameId("", 0), SIZE, Detections.of(boxes, 0.9, labels, Origin.PART_FINDER, tilts=tilts))


def covered(found, chosen=SETTINGS):
    return painted(SIZE, *shapes_of(found, chosen))


def drawn(pixels, found, chosen=SETTINGS):
    return redact(Frame(found.id, RgbPicture(pixels.copy())), found, chosen).picture.rgb()


def noise(seed=0):
    return np.random.default_rng(seed).integers(1, 256, (*SIZE[::-1], 3), np.uint8)


@seeded
@given(st.lists(thing, min_size=1, max_size=4))
def test_what_is_said_to_be_covered_is_drawn_in_every_plane_and_nothing_outside_the_boxes(things):
    found, picture = findings(*things), WithChroma(noise(), np.ones((60, 80), np.uint16))
    masks = redact(Frame(found.id, picture), found, SETTINGS.model_copy(update={"redaction": "solid"})).masks
    black = ~picture.rgb().any(axis=2)
    assert (black == covered(found)).all() and not (black & ~painted(SIZE, masks, [None] * len(masks))).any()
    assert not picture.chroma.repeat(2, 0).repeat(2, 1)[black].any()


@seeded
@given(thing, st.integers(0, 99))
def test_a_fitted_mask_depends_on_what_it_hides_only_through_the_mean(thing, seed):
    found, pixels = findings(thing), noise(seed)
    shuffled = pixels.copy()
    shuffled[covered(found)] = np.random.default_rng(seed).permutation(pixels[covered(found)])
    assert (drawn(pixels, found) == drawn(shuffled, found)).all()


def test_a_head_gets_a_rounded_mask_that_covers_its_box_and_spares_the_shoulders():
    found = findings(((60, 30, 40, 48), Label.HEAD, 0))
    [(left, top, right, bottom)], _ = shapes_of(found, SETTINGS)
    assert covered(found)[30:78, 60:100].mean() > 0.95
    assert not covered(found)[[top + 2, bottom - 3]][:, [left + 2, right - 3]].any()
    assert covered(found, load_settings(device="cpu", profile="paper"))[21:87, 52:108].all()


def test_a_head_that_the_frame_cuts_has_no_rounded_corner_at_the_edge():
    assert covered(findings(((0, 30, 20, 48), Label.HEAD, 0)))[32:76, :8].all()


def test_the_soft_edge_lies_outside_what_is_covered():
    found, pixels = findings(((40, 20, 70, 80), Label.HEAD, 0)), noise()
    other = np.where(covered(found)[..., None], pixels, noise(1))
    assert (drawn(pixels, found) != pixels).any(axis=2)[~covered(found)].sum() > 200
    assert (
        np.abs(np.diff(drawn(other, found)[..., 0].astype(int), axis=1))[
            covered(found)[:, 1:] & covered(found)[:, :-1]
        ].max()
        < 25
    )


def test_neighbours_keep_their_own_colours():
    pixels = np.full((*SIZE[::-1], 3), 128, np.uint8)
    pixels[30:80, 30:70], pixels[30:80, 70:110] = (220, 40, 40), (40, 40, 220)
    result = drawn(pixels, findings(((30, 30, 40, 50), Label.HEAD, 0), ((70, 30, 40, 50), Label.HEAD, 0)))
    assert result[55, 50, 0] > 160 > 100 > result[55, 90, 0]


@pytest.mark.parametrize(("hide", "hidden"), [((), [0, 0]), ("person", [1, 0]), ("person,vehicle", [1, 1])])
def test_whole_people_and_vehicles_are_hidden_if_asked(hide, hidden):
    masked = covered(
        findings(((10, 10, 20, 60), Label.PERSON, 0), ((80, 40, 60, 40), Label.VEHICLE, 0)),
        load_settings(device="cpu", hide=hide),
    )
    assert [masked[10:70, 10:30].mean(), masked[40:80, 80:140].mean()] == hidden
