"""Settings that choose and tune the large pretrained models."""

from typing import Annotated, Literal

from pydantic import Field

from kl_anon_core.settings.section import Section, Share


class ModelSettings(Section):
    """Models"""

    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where models run. auto is a CUDA GPU if there is one."""
    context_model: str | None = None
    """A transformers or Ultralytics model, by name or path, whose vehicles and people are added to the finder's."""
    auditor_model: str | None = None
    """A second detector of vehicles and people for the audit, which otherwise uses the finder's boxes."""
    grounding_model: str = "IDEA-Research/grounding-dino-base"
    """The Grounding DINO checkpoint, by name or folder."""
    vehicle_prompts: tuple[str, ...] = ("vehicle", "car", "motorcycle", "bus", "truck")
    """Grounding DINO's terms for vehicles."""
    plate_prompts: tuple[str, ...] = ("license plate", "number plate", "motorcycle license plate")
    """Grounding DINO's terms for plates."""
    head_prompts: tuple[str, ...] = ("human face", "head", "helmet")
    """Grounding DINO's terms for heads, and for anything else that must be hidden wherever it is."""
    grounding_size: Annotated[int, Field(ge=64, le=4096)] | None = None
    """The longest side, in pixels, at which Grounding DINO sees a frame. The checkpoint's own (1333) if unset."""
    grounding_threshold: Share = 0.2
    """The score from which a Grounding DINO box counts."""
    grounding_nms_iou: Share = 0.4
    """The overlap above which the weaker of two Grounding DINO boxes of one class is dropped."""
