"""Writes the boxes of an output for other tools. Each format is a module with a `write` function."""

import shutil
from collections import Counter
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.folders import real_path
from kl_anon_core.release.export.boxes import NOTICE, Sequences
from kl_anon_core.report.verdict import check_is_output
from kl_anon_core.store.output import claim, refuse_half_applied_review

_README, _FILES = "README.txt", "annotations"


def export(out: Path, folder: Path, format: str) -> Counter[str]:
    """Replaces an earlier export in `folder`. Gives the numbers of frames and boxes."""
    check_is_output(out)
    _check_is_free(folder, out)
    with claim(out, shared=True):
        refuse_half_applied_review(out)
        sequences = Sequences(out)
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".unfinished-", dir=folder) as work:
            (stage := Path(work, _FILES)).mkdir()
            import_module(f"{__name__}.{format}").write(sequences, stage)
            (folder / _README).write_text(f"{NOTICE}\n", encoding="utf-8")
            if (folder / _FILES).exists():
                shutil.rmtree(folder / _FILES)
            stage.rename(folder / _FILES)
    return sequences.counts


def _check_is_free(folder: Path, out: Path) -> None:
    if real_path(folder).is_relative_to(real_path(out)):
        raise KlAnonError(f"the export {folder} would be inside the output {out}; name a folder outside it")
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")} if folder.exists() else set()
    is_export = _README in names and (folder / _README).read_bytes().startswith(NOTICE.partition(".")[0].encode())
    if names - ({_README, _FILES} if is_export else set()):
        raise KlAnonError(f"{folder} holds other things than an export; name a new or empty folder")
