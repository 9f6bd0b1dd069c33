"""`kl-anon` with the colour detector. It says so and stands still at the frame and pass that STALL names: `find:3`."""

import itertools
import os
import sys
import time

from kl_anon_core import cli, pipeline
from kl_anon_core.detect import stage
from kl_anon_core.settings.loading import PROFILES
from tests.core.stand_ins import PADDINGS, ColourDetector


def stalling(function, at):
    calls = itertools.count()

    def wrapped(*arguments):
        if next(calls) == at:
            print("stalled", flush=True)
            time.sleep(60)
        return function(*arguments)

    return wrapped


if __name__ == "__main__":
    where, frame = os.environ["STALL"].split(":")
    name = {"find": "contain", "hide": "redact"}[where]
    setattr(pipeline, name, stalling(getattr(pipeline, name), int(frame)))
    stage.Finder = lambda *_: ColourDetector()
    PROFILES["fast"] |= PADDINGS
    sys.exit(cli.main())
