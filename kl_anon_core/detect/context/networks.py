"""Detectors from `transformers` and Ultralytics as torch modules with one kind of input and output."""

import os
import re
from pathlib import Path
from typing import Any

import cv2
import torch
from PIL import Image
from torch import Tensor, nn

from kl_anon_core.detect.batches import Normalise
from kl_anon_core.detect.checkpoints import checkpoint_hash, find_checkpoint, load_checkpoint, load_image_processor
from kl_anon_core.detect.context.coding import LABELS, Coding
from kl_anon_core.detect.runtime import cache_folder, weights_hash
from kl_anon_core.detections import Label
from kl_anon_core.errors import KlAnonError

# The names in COCO, VOC, Objects365, Open Images and the driving data sets. Bicycles carry no plate.
CLASS_NAMES = {
    Label.VEHICLE: re.compile(
        r"((land|motor|other) )?vehicle|((sports|race|police) )?car|motor ?(cycle|bike)?|moped|scooter|(mini)?(bus|van)"
        r"|((pickup|fire|heavy) )?truck|lorry|trailer|suv|taxi|ambulance|limousine|(auto )?rickshaw"
    ),
    Label.PERSON: re.compile(r"person|people|pedestrian|human|rider|(motor)?cyclist|man|woman|boy|girl|child"),
}


class Network(nn.Module):
    """Takes n x height x width x 3 pixels from 0 to 255. Gives a score for each of `LABELS` and a box, for `Coding`."""

    coding: Coding
    members: Tensor

    def __init__(self, model: nn.Module, names: dict[int, str]) -> None:
        super().__init__()
        self.model = model
        plain = [re.sub("[-_]", " ", names.get(index, "").lower()) for index in range(max(names) + 1)]
        members = torch.tensor([[bool(CLASS_NAMES[label].fullmatch(name)) for label in LABELS] for name in plain])
        for label, known in zip(LABELS, members.any(0), strict=True):
            if not known:
                raise ValueError(f"none of its classes is a {label.name.lower()}")
        self.register_buffer("members", members.float())

    def best_member(self, probabilities: Tensor) -> Tensor:
        return (probabilities[..., None] * self.members).amax(-2)


class TransformersNetwork(Network):
    def __init__(self, name: str) -> None:
        from transformers import AutoModelForObjectDetection

        folder = find_checkpoint(name)
        model = load_checkpoint(AutoModelForObjectDetection, folder)
        super().__init__(model, model.config.id2label)
        processor = load_image_processor(folder)
        self.normalise = Normalise(processor)
        sizes = ((processor.size["width"], processor.size["height"]),) if processor.size.get("width") else ()
        self.coding = Coding(checkpoint_hash(folder), sizes, max_iou=0.8)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model(pixel_values=self.normalise(pixels.permute(0, 3, 1, 2).float()))
        logits = output.logits.float()
        if logits.shape[-1] == len(self.members):
            return self.best_member(logits.sigmoid()), output.pred_boxes.float()
        # The extra class is "nothing". What may be a car or a truck is the more surely a vehicle.
        return (logits.softmax(-1)[..., :-1, None] * self.members).sum(-2), output.pred_boxes.float()


class UltralyticsNetwork(Network):
    def __init__(self, name: str) -> None:
        model, file = _load_ultralytics(name)
        super().__init__(model, model.names)
        self.coding = Coding(weights_hash(file), (), max_iou=0.7)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        candidates = self.model(pixels.permute(0, 3, 1, 2).float() / 255)[0].float().transpose(1, 2)
        across, down = candidates[..., 0:4:2] / pixels.shape[2], candidates[..., 1:4:2] / pixels.shape[1]
        return self.best_member(candidates[..., 4:]), torch.stack([across, down], -1).flatten(2)


def load_network(name: str) -> Network:
    if name.endswith((".yaml", ".yml")):
        raise KlAnonError(f"{name} describes a model but holds no weights, so it would find nothing; give a .pt file")
    return (UltralyticsNetwork if name.endswith(".pt") else TransformersNetwork)(name).eval()


def import_ultralytics() -> Any:
    """The library, without its telemetry and without what it does to other libraries."""
    folder = cache_folder() / "ultralytics"
    folder.mkdir(parents=True, exist_ok=True)
    # Offline, it sends no events and probes no DNS server. It still downloads the weights that it is asked for.
    os.environ.update(YOLO_CONFIG_DIR=str(folder), YOLO_OFFLINE="true", YOLO_VERBOSE="false")
    open_image, threads = Image.open, cv2.getNumThreads()
    import ultralytics

    Image.open = open_image  # its own turns a damaged image's error into a missing module
    cv2.setNumThreads(threads)
    return ultralytics


def _load_ultralytics(name: str) -> tuple[Any, Path]:
    ultralytics = import_ultralytics()
    file = Path(name).expanduser()
    if not file.is_file():
        if name not in ultralytics.utils.downloads.GITHUB_ASSETS_NAMES:
            raise FileNotFoundError("there is no such file")
        file = cache_folder() / "ultralytics" / name
    model = ultralytics.YOLO(file).model
    head = model.model[-1]
    head.dynamic = True  # its anchors follow the input's shape
    head.end2end = False  # every candidate, with all its scores
    if type(head).__name__ not in ("Detect", "v10Detect") or head.end2end:
        raise ValueError("it is not a YOLO detection model as training saves it")
    return model.float().fuse(verbose=False).eval().requires_grad_(False), file
