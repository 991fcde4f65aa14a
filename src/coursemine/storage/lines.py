"""Stream a UTF-8 file, compressed or not, line by line."""

import bz2
import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase, TextIOWrapper
from pathlib import Path

from coursemine.errors import CoursemineError

MAX_LINE_CHARACTERS = 64 * 2**20
DAMAGE = (EOFError, OSError, zlib.error, UnicodeError)  # what reading a broken file may raise


def open_binary(path: Path) -> BufferedIOBase:
    suffix = path.suffix.lower()
    if suffix == ".bz2":
        return bz2.open(path)
    return gzip.open(path) if suffix == ".gz" else path.open("rb")


def read_lines(path: Path) -> Iterator[str]:
    with explained_reading(path), TextIOWrapper(open_binary(path), "utf-8-sig") as file:  # type: ignore[type-var]
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS + 1), ""), 1):
            check_length(line, str(path), number)
            yield line


def check_length(line: str | bytes, place: str, number: int) -> None:
    if len(line) > MAX_LINE_CHARACTERS:
        raise CoursemineError(
            f"{place}, line {number}: is longer than the limit of {MAX_LINE_CHARACTERS:,} "
            f"{'bytes' if isinstance(line, bytes) else 'characters'}. Split the record."
        )


@contextmanager
def explained_reading(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise CoursemineError(f"{path}: is not UTF-8, or is cut off. Save it as UTF-8.") from None
    except DAMAGE as error:
        if isinstance(error, OSError) and error.strerror:  # a decompressor's errors have none
            raise CoursemineError(f"{path}: {error.strerror}. Check the path.") from None
        raise CoursemineError(f"{path}: is cut off or damaged. Fetch it again.") from None
