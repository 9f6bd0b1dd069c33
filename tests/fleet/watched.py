"""`kl-anon` with a slow colour detector, which notes in the file WATCH_LOG what each process does."""

import os
import sys
import time
import zlib
from pathlib import Path

from kl_anon_core import Pipeline, cli
from kl_anon_core.detect.stage import Detect
from kl_anon_core.run import running
from kl_anon_core.settings.loading import PROFILES
from kl_anon_core.store import journal
from kl_anon_core.store.output import Output
from tests.core.stand_ins import PADDINGS, ColourDetector

_draft = Output.draft


def note(deed, subject):
    with Path(os.environ["WATCH_LOG"]).open("a") as log:
        log.write(f"{deed} {os.getpid()} {subject}\n")


class SlowDetector(ColourDetector):
    def find(self, image):
        note("detect", zlib.crc32(image.tobytes()))
        time.sleep(float(os.environ.get("WATCH_SECONDS", "0.02")))
        return super().find(image)


def noting_draft(self, name, settings, models, before_commit, *more):
    note("begin", name)
    return _draft(self, name, settings, models, lambda: before_commit() or note("publish", name), *more)


class Watched(Pipeline):
    """It is made in the process that does the work, also on a cluster."""

    def __init__(self, settings):
        note("load", f"{os.environ.get('WATCH_NODE')} {os.environ.get('CUDA_VISIBLE_DEVICES')}")
        journal._COMMIT_SECONDS = 0.03  # as these bags take far less than a second
        Output.draft = noting_draft
        super().__init__(settings, Detect(settings, [SlowDetector()]))


if __name__ == "__main__":
    from tests.fleet import watched  # under the name by which a cluster's workers import it

    running.Pipeline = watched.Watched
    PROFILES["fast"] |= PADDINGS
    sys.exit(cli.main())
