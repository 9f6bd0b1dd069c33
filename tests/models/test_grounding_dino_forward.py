"""Our forward pass against the stock one."""

from contextlib import nullcontext

import numpy as np
import pytest
import torch
import transformers
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from benchmarks.grounding_dino import BACKBONES, StockRecipe, draw_frames, randomise, save_checkpoint
from kl_anon_core.detect.grounding_dino import GroundingDino, operations
from kl_anon_core.detect.grounding_dino.network import DinoNetwork
from kl_anon_core.detect.grounding_dino.prompt import make_prompt
from kl_anon_core.detections import Label
from kl_anon_core.settings.models import ModelSettings
from tests.models.miniature import miniature_config, miniature_folder, scenes


def swin(stages=(2, 3, 4), **sizes):
    return transformers.SwinConfig(**sizes | {"depths": [2, 2, 2, 2]}, out_indices=list(stages))


TRUE_WIDTHS = {"d_model": 256, "encoder_attention_heads": 8, "decoder_attention_heads": 8, "encoder_layers": 2}
CONFIGS = {
    "tiny": lambda: miniature_config(backbone_config=swin(**BACKBONES["tiny"]), **TRUE_WIDTHS),
    "base": lambda: miniature_config(
        backbone_config=swin(**BACKBONES["base"]), decoder_bbox_embed_share=True, **TRUE_WIDTHS
    ),
    "mm": lambda: miniature_config(
        transformers.MMGroundingDinoConfig,
        backbone_config=swin([1, 2, 3, 4], embed_dim=16, num_heads=[1, 2, 4, 4]),
        num_feature_levels=5,
        decoder_n_points=2,
    ),
}


@pytest.fixture(scope="module")
def prompt():
    return make_prompt(ModelSettings(), transformers.AutoTokenizer.from_pretrained(miniature_folder()), 256)


@pytest.fixture
def network(prompt):
    stock = transformers.GroundingDinoForObjectDetection.from_pretrained(miniature_folder())
    return DinoNetwork(stock.requires_grad_(False), prompt)


@pytest.mark.parametrize("kind", CONFIGS)
def test_equals_stock_transformers_on_random_weights(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(operations, "CHUNK_ROWS", 200)
    torch.manual_seed(0)
    model = transformers.AutoModelForZeroShotObjectDetection.from_config(CONFIGS[kind]())
    randomise(model)
    save_checkpoint(model, tmp_path, miniature_folder(), size={"shortest_edge": 107, "longest_edge": 400})
    settings = ModelSettings(device="cpu", grounding_model=str(tmp_path))
    ours, stock = GroundingDino(settings), StockRecipe(settings)
    ours.batch_size = 2
    for size in ((213, 107), (107, 150)):  # neither side scales these, and no window fits them evenly
        frames = draw_frames(2, *size)
        expected = np.array(stock.predict(frames))
        assert np.abs(expected[0] - expected[1]).max() > 0.05
        np.testing.assert_allclose(ours.predict(frames), expected, atol=1e-4)


def test_scales_frames_as_stock_does():
    settings = ModelSettings(device="cpu", grounding_model=str(miniature_folder()))
    ours, stock = GroundingDino(settings), StockRecipe(settings)
    for image, boxes, _ in scenes():
        found, expected = (model.predict([image])[0][: len(boxes)] for model in (ours, stock))
        np.testing.assert_allclose(np.sort(found, axis=0), np.sort(expected, axis=0), atol=0.005)


def test_a_vehicles_name_does_not_count_for_its_plate(prompt):
    words = transformers.AutoTokenizer.from_pretrained(miniature_folder()).convert_ids_to_tokens(prompt.ids)
    plate_words = [word for word, label in zip(words, prompt.labels, strict=True) if label == Label.PLATE]
    assert plate_words == ["license", "plate", "number", "plate", "license", "plate"]


def test_forward_neither_reads_from_the_device_nor_copies_to_it(network, monkeypatch):
    """The meta device holds no values, so reading one raises."""
    monkeypatch.setattr(torch, "autocast", lambda *_, **__: nullcontext())  # which that device lacks
    devices = set()

    class NoteDevices(TorchDispatchMode):
        def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
            devices.update(leaf.device.type for leaf in tree_leaves((args, kwargs)) if torch.is_tensor(leaf))
            return operation(*args, **kwargs or {})

    plan = network.to("meta").plan(2, 96, 160)
    with NoteDevices():
        assert network(torch.empty(2, 3, 96, 160, device="meta"), plan).shape == (2, 12, 7)
    assert devices == {"meta"}
