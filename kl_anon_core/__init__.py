"""Hides faces, heads and number plates in recordings. The public API is described in docs/python.md."""

import os

__version__ = "0.1.0"

# These libraries read their switches on import, and would otherwise call home.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    YOLO_AUTOINSTALL="false",
)
