"""The lines of a SHA256SUMS file, as sha256sum writes and reads them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_LINE = re.compile(rb"(\\?)([0-9a-f]{64})  (.+)\n")
_ESCAPES = {b"\\": b"\\\\", b"\n": b"\\n", b"\r": b"\\r"}
_UNESCAPES = {escape: plain for plain, escape in _ESCAPES.items()}


def line_for(name: str, sha256: str) -> bytes:
    escaped, escapes = re.subn(rb"[\\\n\r]", lambda found: _ESCAPES[found[0]], os.fsencode(name))
    return b"%b%b  %b\n" % (b"\\" * bool(escapes), sha256.encode(), escaped)


def read_checksums(path: Path) -> Iterator[tuple[str, str]]:
    """Each name with its hash. Nothing if there is no such file."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        for is_escaped, sha256, name in (line.groups() for line in map(_LINE.fullmatch, file) if line):
            plain = re.sub(rb"\\[\\nr]", lambda found: _UNESCAPES[found[0]], name) if is_escaped else name
            yield os.fsdecode(plain), sha256.decode()
