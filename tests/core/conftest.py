import logging
import signal
from typing import NamedTuple

import pytest

from kl_anon_core import cli
from kl_anon_core.detect import stage
from kl_anon_core.settings.loading import PROFILES
from tests.core.stand_ins import PADDINGS, ColourDetector


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def is_refusal(self, *words):
        """One clear line with these words, and a status that says so."""
        assert self.status == 1 and self.err.startswith("kl-anon: ") and self.err.count("\n") == 1, self
        assert all(word in self.err for word in words), self.err
        return True


@pytest.fixture
def kl_anon(capsys, monkeypatch, tmp_path):
    """The real command line, in tmp_path and on the CPU, with the colour detector in place of the finder."""
    monkeypatch.setattr(stage, "Finder", lambda _: ColourDetector())
    monkeypatch.setattr("kl_anon_core.settings.loading.has_cuda", lambda: False)
    monkeypatch.setitem(PROFILES, "fast", PADDINGS | {"recheck": False})
    monkeypatch.chdir(tmp_path)
    on_sigterm, level = signal.getsignal(signal.SIGTERM), logging.getLogger("kl_anon_core").level

    def run(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(logging.root, "handlers", [])  # or the command would leave its messages to pytest's
            status = cli.main([*map(str, arguments)])
        out, err = capsys.readouterr()
        return Outcome(status, out, err.replace("Profile fast on the CPU\n", ""))

    yield run
    signal.signal(signal.SIGTERM, on_sigterm)
    logging.getLogger("kl_anon_core").setLevel(level)
