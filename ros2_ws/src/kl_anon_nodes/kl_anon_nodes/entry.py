"""The entry point of every node's executable. A graph starts seven at once, and waits for all their imports."""

import sys
from importlib import import_module
from pathlib import Path

from kl_anon_core import quick_start


def main() -> None:
    executable = Path(sys.argv[0]).name
    with quick_start():
        from kl_anon_nodes import process

        if executable != "together":
            import_module(f"kl_anon_nodes.nodes.{executable}")
    process.main(executable)
