"""Times Grounding DINO end to end, from frames in memory to boxes: stock `transformers` and each of our variants.

    python benchmarks/grounding_dino.py --device cuda --size base

Stock is the recipe of the paper's authors: float32, frames prepared in PIL, and batches of 8 on a GPU.
The weights are random and of the true size, unless --checkpoint names real ones.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that it runs where the package is not installed

import cv2
import numpy as np
import torch
import transformers
from PIL import Image
from torchvision.ops import nms

from kl_anon_core.detect.checkpoints import find_checkpoint, load_checkpoint
from kl_anon_core.detect.grounding_dino import GroundingDino
from kl_anon_core.detect.grounding_dino.prompt import LABELS, make_prompt
from kl_anon_core.detect.grounding_dino.runner import Variant
from kl_anon_core.frames import Rgb
from kl_anon_core.settings.models import ModelSettings

BACKBONES = {
    "tiny": {"embed_dim": 96, "depths": [2, 2, 6, 2], "num_heads": [3, 6, 12, 24], "window_size": 7},
    "base": {"embed_dim": 128, "depths": [2, 2, 18, 2], "num_heads": [4, 8, 16, 32], "window_size": 12},
}
BUSY_STREET = 100  # how many boxes random weights put above the threshold


class StockRecipe:
    """The model as `transformers` runs it."""

    def __init__(self, settings: ModelSettings) -> None:
        folder = find_checkpoint(settings.grounding_model)
        self.settings = settings
        self.batch_size = 8 if settings.device == "cuda" else 1
        self.model = load_checkpoint(transformers.AutoModelForZeroShotObjectDetection, folder).to(settings.device)
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        pictures = transformers.GroundingDinoImageProcessorPil.from_pretrained(folder)
        self.processor = transformers.GroundingDinoProcessor(pictures, tokenizer)
        self.text = ". ".join((*settings.vehicle_prompts, *settings.plate_prompts, *settings.head_prompts)) + "."
        self.prompt = make_prompt(settings, tokenizer, self.model.config.max_text_len)

    @torch.no_grad()
    def _forward(self, images: Sequence[Rgb]) -> Any:
        pictures = [Image.fromarray(image) for image in images]
        own = self.processor.image_processor.size
        longest = self.settings.grounding_size or own["longest_edge"]
        size = {"shortest_edge": round(own["shortest_edge"] * longest / own["longest_edge"]), "longest_edge": longest}
        inputs = self.processor(images=pictures, text=[self.text] * len(images), size=size, return_tensors="pt")
        return self.model(**inputs.to(self.model.device))

    def detect(self, images: Sequence[Rgb]) -> list[np.ndarray]:
        threshold, overlap = self.settings.grounding_threshold, self.settings.grounding_nms_iou
        results = self.processor.post_process_grounded_object_detection(
            self._forward(images), None, threshold, threshold, [image.shape[:2] for image in images]
        )
        return [found["boxes"][nms(found["boxes"], found["scores"], overlap)].cpu().numpy() for found in results]

    def predict(self, images: Sequence[Rgb]) -> list[np.ndarray]:
        output = self._forward(images)
        words = output.logits.sigmoid()
        spans = [[at for at, own in enumerate(self.prompt.labels) if own == label] for label in LABELS]
        scores = torch.stack([words[..., span].amax(-1) for span in spans], -1)
        return list(torch.cat([output.pred_boxes, scores], -1).cpu().numpy())


def randomise(model: Any) -> None:
    """A new model has many layers at zero, which would make every query alike and hide any fault."""
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            if name.endswith(("vision_param", "text_param")):
                parameter.uniform_(0.2, 0.5)
            elif "relative_position_bias" in name:
                parameter.normal_(0, 0.5)
            elif not parameter.any():
                parameter.normal_(0, 0.1 if "sampling_offsets" in name else 0.02)
        model.model.encoder.layers[-1].text_enhancer_layer.layer_norm_after.weight *= 0.1  # or every score is 0 or 1


def save_checkpoint(model: Any, folder: Path, tokenizer: str, **picture_options: Any) -> None:
    transformers.logging.disable_progress_bar()
    model.save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(tokenizer).save_pretrained(folder)
    transformers.GroundingDinoImageProcessorPil(**picture_options).save_pretrained(folder)


def random_model(size: str) -> Any:
    torch.manual_seed(0)
    backbone = transformers.SwinConfig(**BACKBONES[size], out_indices=[2, 3, 4])
    model = transformers.GroundingDinoForObjectDetection(transformers.GroundingDinoConfig(backbone_config=backbone))
    randomise(model)
    # Random proposals nearly tie, so rounding reorders them. With equal queries their order does not matter.
    queries = model.model.query_position_embeddings.weight.data
    queries[1:] = queries[0]
    return model


def draw_frames(count: int, width: int, height: int) -> list[Rgb]:
    coarse = np.random.default_rng(0).integers(0, 256, (count, height // 24, width // 24, 3), np.uint8)
    return [cv2.resize(picture, (width, height), interpolation=cv2.INTER_CUBIC) for picture in coarse]


def parity(ours: np.ndarray, stock: np.ndarray, size: tuple[int, int]) -> str:
    """Pairs each of stock's boxes with our nearest."""
    apart = np.abs((stock[:, None, :4] - ours[None, :, :4]) * np.tile(size, 2)).max(axis=-1)
    pixels = apart.min(axis=1)
    scores = np.abs(stock[:, 4:] - ours[apart.argmin(axis=1), 4:]).max(axis=1)
    medians = f"median {np.median(pixels):.4f} px and {np.median(scores):.6f} in score"
    return f"{(pixels < 1).mean():.1%} of boxes within 1 px, {medians}"


class Measurement(NamedTuple):
    rows: np.ndarray  # for the first frame
    first_batches: float  # seconds until full speed
    rate: float  # frames a second
    cost: float  # the process's CPU seconds for one frame


def measure(detector: Any, size: tuple[int, int], options: argparse.Namespace) -> Measurement:
    """`detect` returns boxes on the host, so the device's work is inside the time."""
    detector.settings = detector.settings.model_copy(update={"grounding_size": min(max(size), 1333)})
    frames = draw_frames(detector.batch_size, *size)
    began = time.perf_counter()
    rows = detector.predict(frames)[0]
    first_batches = time.perf_counter() - began
    if not options.checkpoint:
        threshold = float(np.sort(rows[:, 4:], axis=None)[-BUSY_STREET])
        detector.settings = detector.settings.model_copy(update={"grounding_threshold": threshold})
    if options.device == "cuda":
        detector.detect(frames)

    count, wall, processor = 0, time.perf_counter(), time.process_time()
    while not count or time.perf_counter() - wall < options.seconds:
        detector.detect(frames)
        count += len(frames)
    rate, cost = count / (time.perf_counter() - wall), (time.process_time() - processor) / count
    return Measurement(rows, first_batches, rate, cost)


def report(variant: Any, settings: ModelSettings, options: argparse.Namespace, stock: dict[Any, Measurement]) -> None:
    """Prints a line for each frame size, and notes stock's figures for the variants that follow."""
    began = time.perf_counter()
    detector: Any = StockRecipe(settings) if variant == "stock" else GroundingDino(settings, variant)
    detector.batch_size = options.batch or detector.batch_size
    load = time.perf_counter() - began
    for size in options.frames:
        rows, first_batches, rate, cost = measured = measure(detector, size, options)
        line = f"{variant:8} {size[0]:4}x{size[1]:<4} {rate:7.2f} frames/s, {cost:.3f} CPU s a frame"
        line += f", start-up {load:.1f} + {first_batches:.1f} s"
        if options.device == "cuda":
            line += f", {torch.cuda.max_memory_allocated() / 2**30:.1f} GiB"
            torch.cuda.reset_peak_memory_stats()
        if variant == "stock":
            stock[size] = measured
        elif size in stock:
            line += f"; {rate / stock[size].rate:.2f}x stock ({stock[size].cost / cost:.2f}x in CPU time)"
            line += f"; {parity(rows, stock[size].rows, size)}"
        print(line, flush=True)


def frame_size(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--size", choices=list(BACKBONES), default="base")
    parser.add_argument("--checkpoint", help="real weights, by name or folder")
    parser.add_argument("--tokenizer", default="google-bert/bert-base-uncased", help="BERT's, by name or folder")
    parser.add_argument(
        "--frames",
        type=frame_size,
        nargs="+",
        default=[(1920, 1080), (960, 544)],
        help="WIDTHxHEIGHT. The model sees at most 1333 px, so 1920x1080 is scaled to 1333x750.",
    )
    parser.add_argument("--variants", nargs="+", choices=["stock", *get_args(Variant)], help="stock comes first")
    parser.add_argument("--batch", type=int, help="8 on a GPU and 1 on a CPU by default")
    parser.add_argument("--seconds", type=float, default=2, help="the least time for which each variant runs")
    options = parser.parse_args()
    on_gpu = options.device == "cuda"
    options.variants = options.variants or (["stock", "autocast"] if on_gpu else ["stock", "float32"])

    hardware = torch.cuda.get_device_name() if on_gpu else f"{torch.get_num_threads()} CPU threads"
    weights = options.checkpoint or f"random {options.size} weights"
    print(f"{weights}, {hardware}, torch {torch.__version__}, transformers {transformers.__version__}", flush=True)
    transformers.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as folder:
        if not options.checkpoint:
            save_checkpoint(random_model(options.size), Path(folder), options.tokenizer)
        settings = ModelSettings(device=options.device, grounding_model=options.checkpoint or folder)
        stock: dict[Any, Measurement] = {}
        for variant in options.variants:
            try:
                report(variant, settings, options, stock)
            except Exception:
                print(f"{variant} FAILED\n{traceback.format_exc(limit=-6)[-2000:]}", flush=True)


if __name__ == "__main__":
    main()
