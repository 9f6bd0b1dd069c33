"""Checks our forward pass against that of `transformers`, whose parts it uses and whose releases may change them."""

import hashlib
import logging
from contextlib import suppress

import cv2
import numpy as np
import torch
import transformers
from torch import Tensor, nn

from kl_anon_core.detect.grounding_dino.network import DinoNetwork
from kl_anon_core.detect.grounding_dino.operations import Stock
from kl_anon_core.detect.grounding_dino.prompt import LABELS, Prompt
from kl_anon_core.detect.runtime import cache_folder, cached
from kl_anon_core.errors import KlAnonError, brief
from kl_anon_core.version import __version__

log = logging.getLogger(__name__)
_SIZE = (320, 256)  # which has more tokens than a checkpoint has queries
_TOLERANCE = 0.005  # in shares of the picture, and in score
_AGREEING = 0.9  # the share of the boxes that must be within it, as rounding reorders proposals that nearly tie


class StockNetwork(nn.Module):
    """The model as `transformers` runs it, with the input and output of ours."""

    ids: Tensor
    members: Tensor

    def __init__(self, stock: Stock, prompt: Prompt) -> None:
        super().__init__()
        self.stock = stock
        self.register_buffer("ids", torch.tensor([prompt.ids]))
        self.register_buffer("members", torch.tensor([[float(own == one) for one in LABELS] for own in prompt.labels]))

    def plan(self, *_: int) -> None:
        """It works nothing out ahead."""

    def forward(self, pixels: Tensor, _: object = None) -> Tensor:
        output = self.stock(pixel_values=pixels, input_ids=self.ids.expand(len(pixels), -1))
        words = output.logits[..., : len(self.members)].float().sigmoid()
        return torch.cat([output.pred_boxes.float(), (words[..., None] * self.members).amax(2)], -1)


@torch.no_grad()
def checked_network(stock: Stock, prompt: Prompt, sha256: str) -> DinoNetwork | StockNetwork:
    """Ours if it gives what the stock one gives. A pass is remembered for these weights, terms and releases."""
    identity = repr((sha256, prompt.ids, __version__, torch.__version__, transformers.__version__))
    name = f"checked-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    plain = StockNetwork(stock, prompt).eval()
    if (cache_folder() / name).is_dir():
        return DinoNetwork(stock, prompt)
    pixels = _drawn_picture()
    expected = plain(pixels)[0]
    try:
        tuned = DinoNetwork(stock, prompt).eval()
        apart = torch.cdist(expected, tuned(pixels, tuned.plan(1, *pixels.shape[2:]))[0], p=torch.inf).amin(1)
        if not (apart < _TOLERANCE).float().mean() >= _AGREEING:
            raise ValueError("its boxes differ")
    except Exception as error:
        text = "Grounding DINO runs as transformers %s has it, several times slower, as our own pass fails there (%s)"
        log.warning(text, transformers.__version__, brief(error))
        return plain
    with suppress(KlAnonError):  # without a cache it is checked each time
        cached(name, lambda _: None)
    return tuned


def _drawn_picture() -> Tensor:
    coarse = np.random.default_rng(0).normal(size=(8, 10, 3)).astype(np.float32)
    picture = cv2.resize(coarse, _SIZE, interpolation=cv2.INTER_CUBIC)
    picture[60:200, 40:180], picture[150:175, 80:140] = -1, 2
    return torch.from_numpy(picture).permute(2, 0, 1)[None]
