"""The kl-anon command. Each subcommand imports what is slow to load only when it runs."""

import argparse
import atexit
import logging
import signal
import sqlite3
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

from kl_anon_core.cli import commands
from kl_anon_core.cli.terminal import printable
from kl_anon_core.errors import KlAnonError
from kl_anon_core.startup import quick_exit, quick_imports, skip_model_conversion
from kl_anon_core.version import __version__


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise KlAnonError(f"{message} (see {self.prog} --help)")


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(record.getMessage())


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(
        "kl-anon", description="Hides faces, heads and number plates in recordings, and audits the result."
    )
    parser.add_argument("--version", action="version", version=__version__)
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    with quick_imports():
        for _, name, _ in iter_modules(commands.__path__):
            module = import_module(f"{commands.__name__}.{name}")
            command = choices.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
            command.set_defaults(main=module.main)
            module.add_arguments(command)
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("kl_anon_core").setLevel(logging.INFO)
    warnings.filterwarnings("ignore", module=r"PIL\.")  # it warns of damaged metadata, which is dropped
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a job stops in good order
    atexit.register(quick_exit)
    try:
        arguments = parser.parse_args(argv)
        if argv is None and arguments.command != "train":  # with `argv`, the process is a caller's
            skip_model_conversion()
        return arguments.main(arguments)
    except (KlAnonError, OSError, sqlite3.Error) as error:
        print(f"kl-anon: {printable(str(error))}", file=sys.stderr)
        return 1
    except MemoryError:
        print("kl-anon: out of memory", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("kl-anon: interrupted", file=sys.stderr)
        return 130
