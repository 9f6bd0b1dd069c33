"""Other people's detectors of vehicles and people, which can back up the finder or the audit."""

from kl_anon_core.detect.checkpoints import loading
from kl_anon_core.extras import require
from kl_anon_core.models import Detector

_REMEDY = "check the name and the network, or give the path of a transformers or Ultralytics detector on this machine"


def load_context_detector(name: str, device: str, role: str = "context") -> Detector:
    """`name` is a `transformers` model or folder, or an Ultralytics `.pt` file. `role` is for the report."""
    require("ultralytics" if name.endswith(".pt") else "grounded", f"the model {name}")
    from kl_anon_core.detect.context.detector import ContextDetector

    with loading(name, _REMEDY):
        return ContextDetector(name, role, device)
