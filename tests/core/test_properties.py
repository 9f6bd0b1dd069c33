"""Seeded properties of box arithmetic and of drawing."""

from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import connected_components

from kl_anon_core import geometry
from kl_anon_core.frames import Frame, FrameId, Picture, Plane, RgbPicture
from kl_anon_core.stages.pairing import pair
from kl_anon_core.stages.redaction import render
from tests.core.stand_ins import covered

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)
STYLES = ["smooth", "gaussian", "pixelate", "solid"]
DTYPES = ["u1", "i1", "<u2", ">u2", "<i2", "<i4", "<u4", "<f2", "<f4", ">f4", "<f8"]
spans = st.tuples(st.integers(0, 40), st.integers(0, 24))
box = st.builds(lambda across, down: (across[0], down[0], sum(across), sum(down)), spans, spans)
boxes = st.lists(box, min_size=1, max_size=5).map(lambda rows: np.array(rows, np.int32))
sizes = st.tuples(st.integers(1, 48), st.integers(1, 48))
seeds = st.integers(0, 1000)


def pixels_of(one):
    return covered([one], (64, 64))


@seeded
@given(boxes, boxes)
def test_overlaps_are_those_of_the_boxes_pixels(first, second):
    shared = np.array([[(pixels_of(a) & pixels_of(b)).sum() for b in second] for a in first])
    united = np.array([[(pixels_of(a) | pixels_of(b)).sum() for b in second] for a in first])
    assert (geometry.intersections(first, second) == shared).all()
    assert geometry.iou(first, second) == pytest.approx(shared / united.clip(1))
    assert geometry.share_inside(first, second) == pytest.approx(shared / geometry.areas(first).clip(1)[:, None])


@seeded
@given(boxes, st.floats(0, 1), sizes)
def test_growing_rounding_and_clipping_lose_no_pixel(rows, share, size):
    grown = geometry.grow(rows, share)
    assert geometry.centres(grown) == pytest.approx(geometry.centres(rows))
    assert geometry.sizes(grown) == pytest.approx(geometry.sizes(rows) * (1 + 2 * share))
    slack = (geometry.round_outwards(grown) - grown) * [-1, -1, 1, 1]
    assert ((slack >= 0) & (slack <= 1)).all()
    masks = geometry.round_outwards(geometry.clip(grown, size))
    assert (covered(masks, size) >= covered(rows, size)).all() and (masks <= np.tile(size, 2)).all()


@seeded
@given(boxes, seeds)
def test_suppression_drops_a_box_only_for_a_better_one_of_its_label(rows, seed):
    rows = (rows + [0, 0, 1, 1]).astype(np.float32)  # noqa: RUF005
    random = np.random.default_rng(seed)
    scores, labels = random.random(len(rows)), random.integers(0, 2, len(rows))
    kept = geometry.suppress(rows, scores, labels, 0.33)
    beaten_by = (geometry.iou(rows, rows) > 0.33) & (labels[:, None] == labels) & (scores[:, None] < scores)
    assert sorted(kept) == np.flatnonzero(~beaten_by[:, kept].any(axis=1)).tolist()


@dataclass
class Subsampled(Picture):
    samples: np.ndarray
    size: tuple = (0, 0)

    def planes(self):
        return [Plane(self.samples)]

    def rgb(self):
        raise NotImplementedError


def noise(shape, dtype, seed):
    dtype, random = np.dtype(dtype), np.random.default_rng(seed)
    if dtype.kind == "f":
        return random.normal(0, 50, shape).astype(dtype)
    return random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, endpoint=True).astype(dtype)


def drawn(samples, masks, style, size=None):
    copy = samples.copy()
    render(Frame(FrameId("", 0), Subsampled(copy, size or samples.shape[1::-1])), masks, style)
    return copy


def under(masks, size, steps, flipped=False):
    """Which samples show a masked pixel. A picture that is stored flipped has its odd samples at the start."""
    pixels = covered(masks, size)
    padding = [(0, -length % step)[:: -1 if flipped else 1] for length, step in zip(pixels.shape, steps, strict=True)]
    pixels = np.pad(pixels, padding)
    return pixels.reshape(-1, steps[0], pixels.shape[1] // steps[1], steps[1]).any(axis=(1, 3))


subsamplings = st.sampled_from([(1, 1), (1, 2), (2, 1), (2, 2), (1, 4)])
channels = st.sampled_from([(), (1,), (2,), (3,), (4,)])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("style", STYLES)
@seeded
@given(boxes, sizes, subsamplings, channels, st.sampled_from(DTYPES), seeds)
def test_samples_outside_the_masks_are_untouched(style, masks, shape, steps, depth, dtype, seed):
    size = shape[1] * steps[1], shape[0] * steps[0]
    samples, outside = noise((*shape, *depth), dtype, seed), ~under(masks, size, steps)
    assert (drawn(samples, masks, style, size)[outside] == samples[outside]).all()


@seeded
@given(boxes, sizes, subsamplings, st.booleans())
def test_every_sample_under_a_mask_is_drawn_at_odd_sizes_too(masks, size, steps, flipped):
    inside = under(masks, size, steps, flipped)
    assert not drawn(np.ones(inside.shape, np.uint8), masks, "solid", size)[inside].any()


@seeded
@given(boxes, subsamplings, channels, st.sampled_from(DTYPES[:7]), seeds)
def test_the_default_keeps_only_the_mean_of_masks_that_overlap(masks, steps, depth, dtype, seed):
    size = (64, 64)
    masks = np.vstack([np.minimum(masks[:, :2], 30).T, np.maximum(masks[:, 2:], 31).T]).T  # all share one pixel
    inside = under(masks, size, steps)
    samples = noise((*inside.shape, *depth), dtype, seed)
    shuffled = samples.copy()
    shuffled[inside] = np.random.default_rng(seed).permutation(samples[inside])
    assert (drawn(samples, masks, "smooth", size) == drawn(shuffled, masks, "smooth", size)).all()


@seeded
@given(boxes, seeds)
def test_no_mask_shows_a_neighbours_hidden_pixels_at_its_rim(masks, seed):
    masks = np.vstack([masks[0], masks[0] + geometry.sizes(masks[0])[0] * np.array([1, 0, 1, 0])])
    samples = noise((64, 96, 3), "u1", seed)
    mirrored = samples.copy()
    for left, top, right, bottom in masks:
        mirrored[top:bottom, left:right] = samples[top:bottom, left:right][::-1, ::-1]
    assert (drawn(samples, masks, "smooth") == drawn(mirrored, masks, "smooth")).all()


def test_the_default_shows_the_mean_colour_in_the_middle():
    samples = np.full((80, 80, 3), 200, np.uint8)
    samples[10:70, 10:40], samples[10:70, 40:70] = (100, 0, 40), (0, 60, 40)
    assert drawn(samples, np.array([[10, 10, 70, 70]]), "smooth")[40, 40].tolist() == pytest.approx(
        (50, 30, 40), abs=20
    )


@pytest.mark.parametrize("style", STYLES)
def test_samples_that_are_no_numbers_are_hidden_too(style):
    samples = np.tile(np.float32([np.nan, 1, np.inf, 2]), (16, 4))
    assert np.isfinite(drawn(samples, np.array([[2, 2, 14, 14]]), style)[2:14, 2:14]).all()


def test_masks_are_clipped_and_empty_ones_dropped():
    frame = Frame(FrameId("", 0), RgbPicture(np.ones((10, 10, 3), np.uint8)))
    masks = np.array([[-5, -5, 3, 3], [20, 0, 30, 5], [6, 6, 4, 4]], np.int32)
    assert render(frame, masks, "solid").masks.tolist() == [[0, 0, 3, 3]]
    assert (frame.picture.rgb() == 0).sum() == 27


@seeded
@given(st.lists(box, min_size=1, max_size=12).map(np.array))
def test_groups_are_the_chains_of_overlaps(rows):
    _, expected = connected_components(geometry.intersections(rows, rows) > 0)
    found = geometry.groups(geometry.intersections(rows, rows) > 0)
    assert ((found[:, None] == found) == (expected[:, None] == expected)).all()


@seeded
@given(st.integers(0, 7), st.integers(0, 7), seeds)
def test_pairing_is_the_cheapest_one_to_one(rows, columns, seed):
    costs = np.random.default_rng(seed).random((rows, columns)) * 2
    costs[costs > 1.8] = np.inf
    best = zip(*linear_sum_assignment(np.minimum(costs, 1)), strict=True)
    assert pair(costs, 1) == [(row, column) for row, column in best if costs[row, column] < 1]


@pytest.mark.parametrize("count", [0, 1, 700])
def test_overlapping_pairs_are_those_of_the_whole_matrix(count):
    random = np.random.default_rng(count)
    first, second = (
        geometry.around(random.uniform(0, 600, (n, 2)), random.uniform(1, 90, (n, 2))) for n in (count, 400)
    )
    pairs = sorted(zip(*geometry.overlapping(first, second, 0.4), strict=True))
    assert pairs == sorted(zip(*np.nonzero(geometry.iou(first, second) > 0.4), strict=True))
