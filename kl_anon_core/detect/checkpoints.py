"""Finds `transformers` checkpoints on disk or on the model hub, and loads them quietly."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from kl_anon_core.detect.runtime import weights_hash
from kl_anon_core.errors import KlAnonError

log = logging.getLogger(__name__)
_LONGEST_WAIT = 86_400  # seconds; a timeout of years, as mirrors set it, overflows in the hub's client


@contextmanager
def loading(name: str, remedy: str) -> Iterator[None]:
    """Turns whatever a library raises while it loads a model into one line."""
    try:
        yield
    except KlAnonError:
        raise
    except Exception as error:
        cause = re.split(r"\.?\n|\. |\.$", str(error).strip())[0][:200] or type(error).__name__
        raise KlAnonError(f"cannot load the model {name} ({cause}); {remedy}") from error


def local_checkpoint(name: str) -> Path | None:
    """The folder of this name, or the hub model's folder if all of it has been downloaded. Asks no server."""
    from huggingface_hub import try_to_load_from_cache

    if (folder := Path(name).expanduser()).is_dir():
        return folder
    with suppress(ValueError):  # no name that the hub could have
        config = try_to_load_from_cache(name, "config.json")
        if isinstance(config, str) and _weight_files(Path(config).parent):
            return Path(config).parent
    return None


def find_checkpoint(name: str) -> Path:
    """The checkpoint's folder, which is downloaded if need be."""
    from huggingface_hub import constants, snapshot_download

    if folder := local_checkpoint(name):
        return folder
    if name.startswith(("/", ".", "~")) or Path(name).exists():
        raise FileNotFoundError("there is no such folder")
    log.info("Downloading %s from the model hub", name)
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
    # The weights come last, so that a folder which has them is complete.
    for patterns in (["*.json", "*.txt"], ["model*.safetensors"], ["pytorch_model*.bin"]):
        folder = Path(snapshot_download(name, allow_patterns=patterns))
        if _weight_files(folder):
            return folder
    raise FileNotFoundError("the hub has no weights under this name")


def checkpoint_hash(folder: Path) -> str:
    return weights_hash(*_weight_files(folder))


def load_checkpoint(model_class: Any, folder: Path, **options: Any) -> Any:
    """The model in float32. Weights that the checkpoint lacks are an error, as they would be left random."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if not (folder / "config.json").is_file():
        raise FileNotFoundError("the folder has no config.json")
    model, report = model_class.from_pretrained(
        folder, dtype=torch.float32, output_loading_info=True, trust_remote_code=False, **options
    )
    if missing := set(report["missing_keys"]) & dict(model.named_parameters()).keys():
        raise ValueError(f"its weights lack {min(missing)}")
    return model.eval().requires_grad_(False)


def load_image_processor(folder: Path) -> Any:
    from transformers import AutoImageProcessor

    return AutoImageProcessor.from_pretrained(folder, trust_remote_code=False)


def _weight_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("model*.safetensors")) or sorted(folder.glob("pytorch_model*.bin"))
