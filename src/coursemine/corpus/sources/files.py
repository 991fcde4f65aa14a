"""Open a source file, compressed or not."""

import bz2
import gzip
import zlib
from io import BufferedIOBase
from pathlib import Path

DAMAGE = (EOFError, OSError, zlib.error, UnicodeError)


def open_binary(path: Path) -> BufferedIOBase:
    suffix = path.suffix.lower()
    if suffix == ".bz2":
        return bz2.open(path)
    return gzip.open(path) if suffix == ".gz" else path.open("rb")
