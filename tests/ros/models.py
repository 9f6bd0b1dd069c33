"""The two detectors that the tests use. Run as a module, it puts them into the cache."""

from kl_anon_core.detect.stage import Detect
from kl_anon_core.settings import load_settings
from tests.models.miniature import miniature_folder

FAST = {"profile": "fast", "device": "cpu"}


def miniature():
    return FAST | {"detectors": ["grounding_dino"], "grounding_model": str(miniature_folder())}


if __name__ == "__main__":
    miniature()
    Detect(load_settings(**FAST))
