"""Fetch and prepare the models that these settings need, so that later runs need no network."""

import argparse
import shutil
import tempfile
from pathlib import Path
from shlex import quote

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.terminal import printable, table
from kl_anon_core.errors import KlAnonError

_HUB = Path("huggingface", "hub")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-o DIR] [options]"
    parser.add_argument(
        "-o", "--out", type=Path, metavar="DIR", help="also copy them into this new folder, for another machine"
    )
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    settings, out = settings_from(arguments), arguments.out
    if out and out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise KlAnonError(f"{out} is not an empty folder; name a new one")
    import numpy as np

    from kl_anon_core.arrays import anonymise_frames
    from kl_anon_core.pipeline import Pipeline

    pipeline = Pipeline(settings)
    # A model that loads but cannot run must fail now, and not on the road.
    next(anonymise_frames([np.zeros((288, 512, 3), np.uint8)], pipeline, camera="trial"))

    pretrained = settings.context_model, settings.auditor_model, settings.grounding_model
    own = {name for name in (*pretrained, settings.part_finder) if name and Path(name).expanduser().exists()}
    rows, cached = [("ROLE", "MODEL", "SHA-256", "WHERE")], dict[Path, Path]()
    for model in pipeline.models:
        if model.name in own:
            where = "your own files, which you must carry too"
        elif model.name in pretrained:
            where = "cached"
            cached |= _cached_files(model.name)
        else:
            where = "in an installed package"
        rows.append((model.role, model.name, model.sha256[:12], where))
    print(f"Profile {settings.profile} on the {'GPU' if settings.device == 'cuda' else 'CPU'} needs no network now.")
    print(table(rows), "Cached files:", table([[path] for path in cached.values() or ["none"]]), sep="\n")
    if out:
        _copy(cached, out)
        print(printable(f"Copied to {out}. Carry that folder to the other machine, and run there:"))
        print(printable(f"  cp -r {quote(out.resolve().name)}/. ~/.cache"))
    else:
        print("To carry them to another machine, add -o DIR.")
    print("Prepare for the profile and device that it will use: auto is grounded with a CUDA GPU, and fast without.")
    return 0


def _cached_files(name: str) -> dict[Path, Path]:
    """For each of the model's files and folders in a cache: its place below `~/.cache`, and its path here."""
    from kl_anon_core.detect.checkpoints import local_checkpoint
    from kl_anon_core.detect.runtime import cache_folder

    if name.endswith(".pt"):
        return {Path("kl-anon", "ultralytics", name): cache_folder() / "ultralytics" / name}
    snapshot = local_checkpoint(name)
    assert snapshot  # it has just been loaded
    return {_HUB / path.relative_to(snapshot.parents[2]): path for path in (snapshot, snapshot.parents[1] / "refs")}


def _copy(files: dict[Path, Path], out: Path) -> None:
    """Links become files, so that any file system can hold the copy. It gets its name once it is whole."""
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, out.name)
        draft.mkdir()
        for place, path in files.items():
            (draft / place).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if path.is_dir() else shutil.copyfile)(path, draft / place)
        draft.rename(out)
