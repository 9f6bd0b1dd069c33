"""Grounding DINO, which finds whatever its prompt names."""

from kl_anon_core.detect.grounding_dino.detector import GroundingDino

__all__ = ["GroundingDino"]
