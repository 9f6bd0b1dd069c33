"""The ROS package's place in the architecture, read from its source so that no ROS is needed."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "ros2_ws" / "src" / "kl_anon_nodes"
MAX_CORE_MODULES = 10


def nodes_in(path, *kinds):
    return [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, kinds)]


def imports_of(path):
    """Pairs of a module and the name taken from it. Imports for types alone count too."""
    pairs = [(alias.name, "") for node in nodes_in(path, ast.Import) for alias in node.names]
    for node in nodes_in(path, ast.ImportFrom):
        for alias in node.names:
            whole = f"{node.module}.{alias.name}"
            is_module = any((root / f"{whole.replace('.', '/')}.py").is_file() for root in (ROOT, PACKAGE))
            pairs.append((whole, "") if is_module else (node.module, alias.name))
    return pairs


def modules():
    paths = (PACKAGE / "kl_anon_nodes").rglob("*.py")
    return {".".join(path.relative_to(PACKAGE).with_suffix("").parts): path for path in paths}


def test_it_has_no_import_circle():
    imports = {name: {module for module, _ in imports_of(path)} for name, path in modules().items()}
    assert {*TopologicalSorter(imports).static_order()} > imports.keys() > {"kl_anon_nodes.stage"}


def test_it_uses_only_the_documented_api_of_the_core():
    section = (ROOT / "docs" / "python.md").read_text(encoding="utf-8").partition("## Nodes")[2]
    rows = re.findall(r"^\| `(kl_anon_core[\w.]*)` \|(.*)", section, re.MULTILINE)
    documented = {(module, name) for module, text in rows for name in ["", *re.findall(r"`(\w+)", text)]}
    used = {pair for path in modules().values() for pair in imports_of(path) if pair[0].startswith("kl_anon_core")}
    assert used and not used - documented
    assert len(dict(rows)) <= MAX_CORE_MODULES


def test_no_class_name_is_defined_twice_in_it_and_the_core():
    paths = *modules().values(), *(ROOT / "kl_anon_core").rglob("*.py")
    names = Counter(node.name for path in paths for node in nodes_in(path, ast.ClassDef))
    assert {"Stage", "Pipeline"} < names.keys() and not [name for name, count in names.items() if count > 1]
