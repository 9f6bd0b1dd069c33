"""Runs an executable with the colour detector in place of the finder: python -m tests.ros.stand_in EXECUTABLE ..."""

import sys

from kl_anon_nodes import entry

from kl_anon_core.detect import stage
from tests.core.stand_ins import ColourDetector


class ColourFinder(ColourDetector):
    def __init__(self, settings):
        super().__init__()
        self._threshold = settings.head_threshold

    def find(self, image):
        found = super().find(image)
        return found[found.scores >= self._threshold]


if __name__ == "__main__":
    stage.Finder, sys.argv = ColourFinder, sys.argv[1:]
    entry.main()
