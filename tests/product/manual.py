"""Reads the commands and examples out of the README and the manual."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *(f"docs/{page.name}" for page in sorted(ROOT.glob("docs/*.md")))]

_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
_NOT_SHELL = "python", "yaml", "json", "text"
# In running text, code is a command if it starts with one of these programs and gives it an argument.
_INLINE = re.compile(r"(\w+=\S+ )*(kl-anon|make|python3?|pip|jupyter|ros2|docker|ray|sbatch|srun|ssh) \S.*")


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, *languages):
    return [code for language, code in _FENCED.findall(text_of(page)) if language in languages]


def commands(page):
    """The lines of the page's scripts in order, those after a prompt in a `text` block, and commands in sentences."""
    script = "".join(code for language, code in _FENCED.findall(text_of(page)) if language not in _NOT_SHELL)
    script += "".join(re.findall(r"^\w*\$ +(.*\n)", "".join(blocks(page, "text")), re.MULTILINE))
    lines = [re.sub(r"(^|\s+)#.*", "", line).strip() for line in re.sub(r"\s*\\\n\s*", " ", script).splitlines()]
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", _FENCED.sub("", text_of(page)))]
    return list(dict.fromkeys([*filter(None, lines), *filter(_INLINE.fullmatch, spans)]))


def services():
    return yaml.safe_load(text_of("docker-compose.yml"))["services"]


def starting_with(start):
    """Such commands from all pages, and from the containers with each variable at its default."""
    contained = [re.sub(r"\$\{\w+:-(.*?)\}", r"\1", service["command"]).strip() for service in services().values()]
    every = [*(command for page in PAGES for command in commands(page)), *contained]
    return [command for command in dict.fromkeys(every) if command.startswith(start)]
