"""Grounding DINO's forward pass over the weights of a `transformers` model.

All that depends on the prompt alone is worked out once, and all that depends on the input's shape is in a `SizeLayout`.
So `forward` never waits for the device or copies to it.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from kl_anon_core.detect.grounding_dino.deformable import Atlas, Shapes, plan_atlas
from kl_anon_core.detect.grounding_dino.layers import DecoderLayer, EncoderLayer, TokenPositions, refine
from kl_anon_core.detect.grounding_dino.operations import Stock, full_precision, linear, sine_table
from kl_anon_core.detect.grounding_dino.prompt import LABELS, Prompt
from kl_anon_core.detect.grounding_dino.swin import SwinBlock, Windows, plan_windows


class SizeLayout(NamedTuple):
    windows: list[tuple[Windows, Windows]]  # plain and shifted, for each stage of the backbone
    grids: Shapes  # the height and width of each stage
    places: TokenPositions
    encoder_atlas: Atlas
    decoder_atlas: Atlas
    proposals: Tensor  # token x 4: the logits of the box that each token starts from; infinite at the frame's edge


class DinoNetwork(nn.Module):
    text: Tensor
    text_places: Tensor
    same_phrase: Tensor
    members: Tensor

    @torch.no_grad()
    def __init__(self, stock: Stock, prompt: Prompt) -> None:
        super().__init__()
        self.config, model = stock.config, stock.model
        if not self.config.two_stage or self.config.backbone_config.model_type != "swin":
            raise ValueError("it is not a two-stage model with a Swin backbone")
        backbone = model.backbone.conv_encoder.model
        stages = backbone.swin.encoder.layers
        self.patches, self.level_norms = backbone.swin.embeddings, backbone.hidden_states_norms
        self.stages: Stock = nn.ModuleList(nn.ModuleList(map(SwinBlock, stage.blocks)) for stage in stages)
        self.merges = nn.ModuleList(stage.downsample for stage in stages[:-1])
        self.projections, self.level_places = model.input_proj_vision, model.level_embed
        self.grid_places = model.backbone.position_embedding
        self.encoder = nn.ModuleList(map(EncoderLayer, model.encoder.layers))
        self.proposal, self.proposal_norm = model.enc_output, model.enc_output_norm
        self.proposal_classes, self.proposal_boxes = model.encoder_output_class_embed, model.encoder_output_bbox_embed
        self.queries = model.query_position_embeddings.weight
        self.decoder = nn.ModuleList(
            DecoderLayer(layer, model.decoder.reference_points_head, box_head)
            for layer, box_head in zip(model.decoder.layers, model.decoder.bbox_embed, strict=True)
        )
        self.final_norm, self.classes, self.boxes = (
            model.decoder.layer_norm,
            stock.class_embed[-1],
            stock.bbox_embed[-1],
        )

        ids, phrases, positions = torch.tensor([prompt.ids, prompt.phrases, prompt.positions], device=stock.device)
        self.register_buffer("same_phrase", phrases[:, None] == phrases)
        words = model.text_backbone(ids[None], self.same_phrase[None, None], 0 * ids[None], positions[None])[0]
        self.register_buffer("text", model.text_projection(words))
        self.register_buffer("text_places", sine_table(positions[None].float(), self.config.d_model))
        members = [[float(own == label) for label in LABELS] for own in prompt.labels]
        self.register_buffer("members", torch.tensor(members, device=stock.device))

    def forward(self, pixels: Tensor, plan: SizeLayout) -> Tensor:
        """For normalised pixels: batch x query x (a box's centre and size in shares, then a score for each label)."""
        image = self._look(pixels, plan)
        text = self.text.repeat(len(pixels), 1, 1)
        for layer in self.encoder:
            image, text = layer(image, text, plan.places, plan.encoder_atlas)

        every_word = torch.ones_like(text[..., 0], dtype=torch.bool)
        with full_precision(image):
            inner = image.masked_fill(plan.proposals[:, :1].isinf(), 0)
            candidates = self.proposal_norm(linear(self.proposal, inner))
            likeness = self.proposal_classes(candidates, text, every_word)[..., : text.shape[1]].amax(-1)
            best = likeness.topk(min(len(self.queries), likeness.shape[1])).indices
            chosen = candidates.gather(1, best[..., None].expand(-1, -1, candidates.shape[-1]))
            boxes = (self.proposal_boxes(chosen) + plan.proposals[best]).sigmoid()

        queries = self.queries[: best.shape[1]].repeat(len(pixels), 1, 1)
        for layer in self.decoder:
            earlier_boxes = boxes
            queries, boxes = layer(queries, boxes, image, text, plan.decoder_atlas)

        with full_precision(image):
            queries = self.final_norm(queries)
            words = self.classes(queries, text, every_word)[..., : text.shape[1]].sigmoid()
            scores = (words[..., None] * self.members).amax(2)
            return torch.cat([refine(self.boxes, queries, earlier_boxes), scores], -1)

    def _look(self, pixels: Tensor, plan: SizeLayout) -> Tensor:
        """The tokens of all levels, finest first."""
        tokens = self.patches(pixels)[0]
        maps = []
        for index, (blocks, windows, grid) in enumerate(zip(self.stages, plan.windows, plan.grids, strict=True)):
            if index:
                tokens = self.merges[index - 1](tokens, plan.grids[index - 1])
            tokens = tokens.float().contiguous()
            for depth, block in enumerate(blocks):
                tokens = block(tokens, windows[depth % 2])
            if (name := f"stage{index + 1}") in self.level_norms:
                maps.append(self.level_norms[name](tokens).unflatten(1, grid).permute(0, 3, 1, 2))
        levels: list[Tensor] = []
        for index, (convolve, norm) in enumerate(self.projections):
            source = maps[min(index, len(maps) - 1)] if index <= len(maps) else levels[-1]
            levels.append(norm(convolve(source).float()))
        return torch.cat([level.flatten(2).transpose(1, 2) for level in levels], 1).contiguous()

    @torch.no_grad()
    def plan(self, batch: int, height: int, width: int) -> SizeLayout:
        config, swin, device = self.config, self.config.backbone_config, self.text.device

        def grid(stage: int) -> tuple[int, int]:
            stride = swin.patch_size * 2**stage
            return math.ceil(height / stride), math.ceil(width / stride)

        def windows(stage: int, shift: int) -> Windows:
            return plan_windows(batch, *grid(stage), swin.window_size, shift, device)

        stages = range(len(self.stages))
        shown = [stage for stage in stages if f"stage{stage + 1}" in self.level_norms]
        shown += range(shown[-1] + 1, shown[-1] + 1 + len(self.projections) - len(shown))
        shapes = [grid(stage) for stage in shown]

        places, starts = [], []
        for level, (rows, columns) in enumerate(shapes):
            cells = torch.ones(1, rows, columns, device=device)
            places.append(self.grid_places(cells, cells).flatten(2).transpose(1, 2) + self.level_places[level])
            across, down = (cells.cumsum(2) - 0.5) / columns, (cells.cumsum(1) - 0.5) / rows
            side = cells * 0.05 * 2**level
            starts.append(torch.stack([across, down, side, side], -1).view(-1, 4))
        start = torch.cat(starts)
        inside = ((start > 0.01) & (start < 0.99)).all(-1, keepdim=True)

        return SizeLayout(
            [(windows(stage, 0), windows(stage, swin.window_size // 2)) for stage in stages],
            [grid(stage) for stage in stages],
            TokenPositions(torch.cat(places, 1), start[None, :, :2].contiguous(), self.text_places, self.same_phrase),
            plan_atlas(batch, shapes, config.encoder_attention_heads, config.encoder_n_points, device),
            plan_atlas(batch, shapes, config.decoder_attention_heads, config.decoder_n_points, device),
            start.logit().masked_fill(~inside, math.inf),
        )
