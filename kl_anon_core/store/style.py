"""The settings that only say how detections are drawn, so that a result can change them without new detections."""

from kl_anon_core.errors import JobError
from kl_anon_core.settings import Settings
from kl_anon_core.store.provenance import STYLE, Facts

_STYLE_OF_0_1 = {"mask_shape": "rectangle", "head_padding": 0.2, "plate_padding": [0.25, 0.15]}


def style_changes(facts: Facts, wanted: Settings) -> Facts:
    """The new value of each that a ledger has otherwise. Raises if its result must not be changed so.

    Results of release 0.1 keep its default shape and paddings, which suit its boxes, unless others are named.
    """
    stored, named = facts["settings"], wanted.model_fields_set
    values = wanted.model_dump(mode="json", include={*STYLE})
    is_of_0_1 = "hide" not in stored
    if is_of_0_1:
        stored = _STYLE_OF_0_1 | stored
        values |= {name: old for name, old in _STYLE_OF_0_1.items() if stored[name] == old and name not in named}
    hidden = stored.get("hide", [])
    if {*hidden} == {*wanted.hide}:
        del values["hide"]
    elif is_of_0_1:
        raise JobError(
            f"setting hide: {facts['name']} was made by release 0.1, which did not look for people and vehicles "
            "in every frame; name a new output folder"
        )
    elif "hide" not in named:
        raise JobError(
            f"{facts['name']} was made with hide {' '.join(hidden)}; give that again, or --hide '' to show them"
        )
    return {name: value for name, value in values.items() if stored.get(name) != value}


def may_uncover(old: Settings, new: Settings) -> bool:
    """Whether a pixel can be hidden in the old style and not in the new."""
    paddings = zip((old.head_padding, *old.plate_padding), (new.head_padding, *new.plate_padding), strict=True)
    is_rounded = (old.mask_shape, new.mask_shape) == ("rectangle", "fitted")
    return is_rounded or any(after < before for before, after in paddings) or not {*old.hide} <= {*new.hide}
