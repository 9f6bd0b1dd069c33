"""A Grounding DINO of the true architecture, with BERT's tokenizer, small enough to be fitted to a few drawn scenes.

It is fitted through the stock forward pass, so it owes nothing to the code that it tests.
"""

import hashlib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kl_anon_core import geometry
from kl_anon_core.detect.runtime import cached
from kl_anon_core.detections import Label

TOKENIZER = "google-bert/bert-base-uncased"
PICTURE_SIZE = {"shortest_edge": 96, "longest_edge": 160}
STEPS = 600

VEHICLE, PLATE, HEAD = Label.VEHICLE, Label.PLATE, Label.HEAD
LAYOUTS = [
    ((480, 288), [(VEHICLE, 40, 110, 250, 250), (PLATE, 105, 200, 185, 232), (HEAD, 350, 50, 404, 114)]),
    ((480, 288), [(VEHICLE, 240, 60, 450, 220), (PLATE, 310, 165, 400, 200), (HEAD, 60, 100, 120, 170)]),
    (
        (288, 480),
        [(VEHICLE, 50, 270, 250, 430), (PLATE, 110, 375, 190, 410), (HEAD, 36, 50, 92, 116), (HEAD, 180, 80, 240, 150)],
    ),
    ((480, 288), []),
]


class Scene(NamedTuple):
    image: np.ndarray  # RGB
    boxes: np.ndarray
    labels: np.ndarray


def scenes():
    """Two wide scenes, an upright one, and a wide one with nothing in it."""
    return [_draw(size, objects) for size, objects in LAYOUTS]


def miniature_folder():
    """The checkpoint. It is fitted on first use, which takes about a minute."""
    recipe = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()
    return cached(f"miniature-{recipe[:12]}", _build)


def miniature_config(config_class=None, **changes):
    import transformers

    swin = {"embed_dim": 16, "depths": [2, 2, 2, 1], "num_heads": [1, 2, 4, 4], "window_size": 4, "drop_path_rate": 0.0}
    bert = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    sizes = {
        "backbone_config": transformers.SwinConfig(**swin, out_indices=[2, 3, 4]),
        "text_config": transformers.BertConfig(**bert),
        "d_model": 64,
        "num_queries": 12,
        "encoder_layers": 1,
        "decoder_layers": 2,
        "encoder_ffn_dim": 128,
        "decoder_ffn_dim": 128,
        "encoder_attention_heads": 4,
        "decoder_attention_heads": 4,
        "decoder_bbox_embed_share": False,
    }
    return (config_class or transformers.GroundingDinoConfig)(**sizes | changes)


def _draw(size, objects):
    """With NumPy alone. OpenCV's releases draw text differently, and the miniature knows only what it was shown."""
    width, height = size
    image = np.linspace((150, 190, 230), (90, 90, 90), height).astype(np.uint8)[:, None].repeat(width, axis=1)
    for label, left, top, right, bottom in objects:
        middle, half = ((left + right) // 2, (top + bottom) // 2), ((right - left) // 2, (bottom - top) // 2)
        if label == VEHICLE:
            image[top:bottom, left:right] = (190, 30, 40)
            image[top + 12 : middle[1] - 15, left + 25 : right - 25] = (40, 70, 110)
        elif label == PLATE:
            image[top:bottom, left:right] = (245, 245, 235)
            image[top + 7 : bottom - 7, left + 8 : right - 8][:, np.arange(right - left - 16) // 6 % 2 == 0] = 0
        else:
            image[bottom : bottom + 90, left - 8 : right + 8] = (30, 110, 60)
            rows, columns = np.ogrid[:height, :width]
            image[((columns - middle[0]) / half[0]) ** 2 + ((rows - middle[1]) / half[1]) ** 2 <= 1] = (225, 170, 125)
            image[np.hypot(np.abs(columns - middle[0]) - 11, rows - middle[1] + 7) <= 4] = (30, 20, 20)
    table = np.array(objects, np.float32).reshape(-1, 5)
    return Scene(image, table[:, 1:], table[:, 0].astype(np.int8))


def _build(folder):
    import torch
    import transformers

    from benchmarks.grounding_dino import save_checkpoint

    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # the same sums on any machine, and no slower at this size
    try:
        with torch.random.fork_rng([]), torch.enable_grad():
            torch.manual_seed(0)
            model = transformers.GroundingDinoForObjectDetection(miniature_config()).eval()
            _fit(model)
    finally:
        torch.set_num_threads(threads)
    save_checkpoint(model, folder, TOKENIZER, size=PICTURE_SIZE)


def _fit(model):
    import torch
    import transformers

    from kl_anon_core.detect.grounding_dino.prompt import make_prompt
    from kl_anon_core.settings.models import ModelSettings

    with torch.no_grad():
        model.model.encoder.layers[-1].text_enhancer_layer.layer_norm_after.weight *= 0.1
        for head in (*model.bbox_embed, model.model.encoder_output_bbox_embed):
            for layer in head.layers[:-1]:
                torch.nn.init.kaiming_normal_(layer.weight)

    prompt = make_prompt(ModelSettings(), transformers.AutoTokenizer.from_pretrained(TOKENIZER), 256)
    prepare = transformers.GroundingDinoImageProcessorPil(size=PICTURE_SIZE)
    lessons = []
    for image, boxes, labels in scenes():
        shares = boxes / np.tile(image.shape[1::-1], 2)
        truth = torch.tensor(np.hstack([geometry.centres(shares), geometry.sizes(shares)]), dtype=torch.float32)
        words = torch.tensor([[float(own == label) for own in prompt.labels] for label in labels])
        lessons.append((prepare(image, return_tensors="pt").pixel_values, truth, words.view(-1, len(prompt.ids))))

    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=STEPS, pct_start=0.1)
    for step in range(STEPS):
        pixels, truth, words = lessons[step % len(lessons)]
        noisy = pixels + 0.03 * torch.randn_like(pixels)  # so that it also knows the scenes after compression
        optimiser.zero_grad()
        _loss(model(noisy, torch.tensor([prompt.ids])), truth, words, pixels.shape[2:]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()


def _loss(output, truth, words, shape):
    """Each object belongs to the finest token at its centre, and to the query that starts nearest to it."""
    import torch
    from scipy.optimize import linear_sum_assignment
    from torchvision.ops import sigmoid_focal_loss

    rows, columns = shape[0] // 8, shape[1] // 8
    tokens = (truth[:, 1] * rows).long() * columns + (truth[:, 0] * columns).long()
    queries = linear_sum_assignment(torch.cdist(truth, output.init_reference_points[0].detach(), p=1))[1]
    loss = 0
    for logits, boxes, owners in (
        (output.enc_outputs_class[0], output.enc_outputs_coord_logits[0].sigmoid(), tokens),
        (output.logits[0], output.pred_boxes[0], queries),
    ):
        wanted = torch.zeros(len(logits), words.shape[1])
        wanted[owners] = words
        loss += sigmoid_focal_loss(logits[:, : words.shape[1]], wanted, alpha=0.5, reduction="sum") / 4
        loss += 5 * (boxes[owners] - truth).abs().sum()
    return loss
