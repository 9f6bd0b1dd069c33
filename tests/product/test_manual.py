"""Runs the commands and examples of the README and the manual, taken from the pages themselves."""

import re

import pytest

from tests.product.manual import PAGES, ROOT, blocks, commands, starting_with, text_of
from tests.product.reader import Reader

# The first pattern that matches a whole command says what is done with it.
RULES = {
    # Only named in a sentence.
    r"kl-anon \w+": Reader.check_name,
    r"ros2 (launch|topic list|bag play|bag record --all|param describe|param set)|pip download": Reader.skip,
    # Left to test_install.py, and to tests/ros/test_manual.py.
    r"python -m pip .*": Reader.skip,
    r"kl-anon --help": Reader.skip,  # and to tests/core/test_command_line.py
    r"ros2 (launch|run) kl_anon_nodes .*|python -m benchmarks\.live .*|\. \.venv-ros/ros\.bash": Reader.skip,
    # Not run, for the reason given.
    r"kl-anon pool .*": Reader.check_parsing,  # dozens of public repositories; tests/finding has one of its own
    r"kl-anon train .* --rebuild .*": Reader.check_arguments,  # minutes of a GPU, and thousands of photos
    r"(\w+=\S+ )*python (benchmarks/|-m benchmarks\.).*": Reader.check_benchmark,  # minutes each, or public data
    r"(\w+=\S+ )*docker compose .*": Reader.check_compose,  # a Docker engine
    r"make (lint|test|test-ros|settings-table)": Reader.check_target,  # these tests; a change to the checkout
    r"pip install .*kl-anon\[.*": Reader.check_extras,  # a package index
    r"jupyter lab .*": Reader.check_paths,  # a person; test_notebook.py runs the notebook
    r"sudo apt install .*|\. /opt/ros/jazzy/.*|.*\.venv-jazzy.*": Reader.check_paths,  # Ubuntu with Jazzy
    r"kl-anon run /shared/.*": Reader.check_arguments,  # Slurm or a cluster; tests/fleet has both on one machine
    r"ray start .*": Reader.check_ray,  # the same
    r"ssh -L \S+": Reader.skip,  # a second machine
    # Run.
    r"make demo": Reader.make_demo,
    r"\. \.venv/bin/activate": Reader.run_in_shell,
    r"cp -r models/\. ~/\.cache": Reader.unpack_models,
    r"kl-anon review \w+": Reader.open_review,
    r"kl-anon train .*": Reader.train_briefly,
    # Nothing that needs a shell, a path outside the test's folder, another host or YOLOv8's published weights.
    r"(?!.*( /|~|--ray|--profile paper))kl-anon [^$|&;<>]*": Reader.run,
}


def rule_for(command):
    return next((rule for pattern, rule in RULES.items() if re.fullmatch(pattern, command)), None)


def test_every_command_is_run_or_listed():
    assert [(page, command) for page in PAGES for command in commands(page) if not rule_for(command)] == []


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_of_a_page_work_one_after_another(page, kl_anon, user_shell):
    reader = Reader(page, kl_anon, user_shell)
    for command in commands(page):
        print("$", command)
        rule_for(command)(reader, command)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_examples_of_a_page_work_one_after_another(page, kl_anon, capsys):
    code = "\n".join(blocks(page, "python"))
    exec(code, {})
    printed = capsys.readouterr().out
    # A comment after `print` says what it prints, if that is an array or an error.
    promised = re.findall(r"print\((?:error\)  # |.*\)  # (?=\[))(.*)", code)
    assert [shown for shown in promised if shown not in printed] == []


def test_the_containers_prepare_their_models(kl_anon, user_shell):
    preparing = starting_with("kl-anon prepare --profile")
    assert "kl-anon prepare --profile grounded --device cuda" in preparing
    for command in preparing:
        Reader("docker-compose.yml", kl_anon, user_shell).check_arguments(command)


@pytest.mark.parametrize("page", [*PAGES, "examples/stages.ipynb"])
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], file


def test_the_readme_names_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text_of("README.md")] == []


def test_the_papers_table_names_code_that_exists():
    section = text_of("docs/architecture.md").partition("## The paper and our code")[2].replace("`kl_anon_core/`", "")
    named = re.findall(r"`(\w+/[\w/.]*)`((?:[:,] `\w+`)*)", section)
    assert len(named) >= 9
    for file, functions in named:
        source = text_of(f"kl_anon_core/{file}")
        assert all(f"def {function}(" in source for function in re.findall(r"\w+", functions)), file
