"""The name that a still has in the input's own tree, whatever its verdict."""

from pathlib import Path, PurePosixPath

from kl_anon_core.frames import FrameId
from kl_anon_core.store.layout import still_name
from kl_anon_core.store.provenance import Facts


def public_name(facts: Facts, frame: FrameId) -> str:
    """Like a recording's name, it begins with the input's. `facts` are those of the frame's ledger."""
    recording = facts["name"]
    if not frame.name:
        return still_name(recording, frame).as_posix()
    is_lone_photo = frame.name == PurePosixPath(recording).name and not Path(facts["source"]).is_dir()
    return recording if is_lone_photo else f"{recording}/{frame.name}"
