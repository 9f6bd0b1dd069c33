"""The layers of the encoder and the decoder, for frames without padding and one prompt."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from kl_anon_core.detect.grounding_dino.deformable import Atlas, DeformableAttention
from kl_anon_core.detect.grounding_dino.operations import (
    Stock,
    attend,
    feed_forward,
    full_precision,
    in_chunks,
    sine_table,
)


class TokenPositions(NamedTuple):
    """Where the tokens of the image and of the text are."""

    image: Tensor  # 1 x token x channel
    centres: Tensor  # 1 x token x 2, in shares of the frame
    text: Tensor
    same_phrase: Tensor  # text token x text token


def fuse(stock: Stock, image: Tensor, text: Tensor) -> tuple[Tensor, Tensor]:
    """Attention both ways between image and text.

    The projections of the image's 20,000 tokens are linear, so they are applied to the text's 30 instead.
    """
    attention, heads = stock.attn, stock.attn.num_heads

    def per_head(rows: Tensor) -> Tensor:
        return rows.unflatten(-1, (heads, -1)).transpose(1, 2)

    def split(parameter: Tensor) -> Tensor:
        return parameter.unflatten(0, (heads, -1))

    with full_precision(image):  # trained weights give logits too large for half precision
        image, text = stock.layer_norm_vision(image), stock.layer_norm_text(text)
        keys = per_head(attention.text_proj(text)) * attention.scale
        logits = torch.baddbmm(
            (keys @ split(attention.vision_proj.bias)[..., None]).flatten(1, 2),
            (keys @ split(attention.vision_proj.weight)).flatten(1, 2),
            image.transpose(1, 2),
        )  # batch x (head, text token) x image token
        answers = per_head(attention.values_text_proj(text)) @ split(attention.out_vision_proj.weight.T)
        answers = (answers + attention.out_vision_proj.bias / heads) * stock.vision_param

    heard = logits.unflatten(1, (heads, -1)).softmax(2).flatten(1, 2).transpose(1, 2) @ answers.flatten(1, 2)
    seen = (logits.softmax(2) @ image).float().unflatten(1, (heads, -1))

    with full_precision(image):
        seen = (seen @ split(attention.values_vision_proj.weight).transpose(1, 2)).transpose(1, 2).flatten(2)
        text = text + stock.text_param * attention.out_text_proj(seen + attention.values_vision_proj.bias)
    return image + heard, text


class EncoderLayer(nn.Module):
    def __init__(self, stock: Stock) -> None:
        super().__init__()
        self.fusion, self.text, self.image = stock.fusion_layer, stock.text_enhancer_layer, stock.deformable_layer
        self.look = DeformableAttention(self.image.self_attn)

    def forward(self, image: Tensor, text: Tensor, places: TokenPositions, atlas: Atlas) -> tuple[Tensor, Tensor]:
        image, text = fuse(self.fusion, image, text)
        with full_precision(text):
            placed = text + places.text
            text = text + attend(self.text.self_attn, placed, placed, text, places.same_phrase)
            text = self.text.layer_norm_before(text)
            text = self.text.layer_norm_after(text + self.text.fc2(self.text.activation(self.text.fc1(text))))
        table = self.look.tabulate(image, atlas)

        def enhance(tokens: Tensor, positions: Tensor, centres: Tensor) -> Tensor:
            tokens = self.image.self_attn_layer_norm(tokens + self.look(tokens + positions, centres, table, atlas))
            return self.image.final_layer_norm(tokens + feed_forward(self.image, tokens))

        return in_chunks(enhance, image, places.image, places.centres), text


class DecoderLayer(nn.Module):
    def __init__(self, stock: Stock, place_head: Stock, box_head: Stock) -> None:
        super().__init__()
        self.stock, self.place_head, self.box_head = stock, place_head, box_head
        self.look = DeformableAttention(stock.encoder_attn)

    def forward(
        self, queries: Tensor, boxes: Tensor, image: Tensor, text: Tensor, atlas: Atlas
    ) -> tuple[Tensor, Tensor]:
        """The queries and their boxes after this layer."""
        stock = self.stock
        across, down, width, height = sine_table(boxes, queries.shape[-1] // 2).unbind(2)
        places = self.place_head(torch.cat([down, across, width, height], -1))
        placed = queries + places
        queries = stock.self_attn_layer_norm(queries + attend(stock.self_attn, placed, placed, queries))
        heard = attend(stock.encoder_attn_text, queries + places, text, text)
        queries = stock.encoder_attn_text_layer_norm(queries + heard)
        seen = self.look(queries + places, boxes, self.look.tabulate(image, atlas), atlas)
        queries = stock.encoder_attn_layer_norm(queries + seen)
        queries = stock.final_layer_norm(queries + feed_forward(stock, queries))
        with full_precision(queries):
            return queries, refine(self.box_head, queries, boxes)


def refine(head: Stock, queries: Tensor, boxes: Tensor) -> Tensor:
    return (head(queries) + boxes.logit(eps=1e-5)).sigmoid()
