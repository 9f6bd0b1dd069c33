"""Rewrites the tables at the end of settings.md from the settings' declarations: `make settings-table`."""

from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from kl_anon_core.settings.loading import PROFILES, SECTIONS

PAGE = Path(__file__).with_name("settings.md")
MARK = "<!-- What follows is written by `make settings-table`. -->"


def current_page() -> str:
    lines = [PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    for section in SECTIONS:
        lines += ["", f"### {section.__doc__}", "", "| Setting | Default | Meaning |", "|---|---|---|"]
        for name, field in section.model_fields.items():
            defaults = [_shown(field.default)]
            defaults += [f"{profile}: {_shown(own[name])}" for profile, own in PROFILES.items() if name in own]
            meaning = " ".join(str(field.description).split()).replace("*", r"\*").replace("|", r"\|")
            if get_origin(field.annotation) is Literal:
                meaning += f" One of {', '.join(map(_shown, get_args(field.annotation)))}."
            lines.append(f"| `{name}` | {'<br>'.join(defaults)} | {meaning} |")
    return "\n".join(lines) + "\n"


def _shown(value: Any) -> str:
    if value in (None, (), {}):
        return "unset"
    if isinstance(value, tuple):
        return f"`[{', '.join(map(str, value))}]`"
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
