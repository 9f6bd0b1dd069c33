"""Loads the page's template. Compiling it is most of the work for a small report, so the cache keeps it compiled."""

from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket

from kl_anon_core.detect.runtime import cache_folder


class _OptionalCache(jinja2.FileSystemBytecodeCache):
    """It only saves time, so a cache that is damaged or cannot be written is no fault."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


def template_environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "assets"),
        bytecode_cache=_OptionalCache(str(cache_folder()), "template-%s"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
