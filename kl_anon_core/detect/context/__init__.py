"""The context detector, which finds vehicles and people."""

from kl_anon_core.detect.base import Detector
from kl_anon_core.detect.checkpoints import loading

REMEDY = "check the name and the network, or give the path of a transformers or Ultralytics detector on this machine"


def load_context_detector(name: str, device: str, role: str = "context") -> Detector:
    """`name` is a `transformers` model or folder, or an Ultralytics `.pt` file. `role` is for the report."""
    with loading(name, REMEDY):
        if device == "cpu":
            from kl_anon_core.detect.context.quantised import QuantisedDetector

            return QuantisedDetector(name, role)
        from kl_anon_core.detect.context.in_torch import TorchDetector

        return TorchDetector(name, role, device)
